//! A game's state at any turn, without keeping one for every turn.

/// On a 40×40 board over 100,000 turns this keeps 10 MB, and playing from one takes under a frame.
const INTERVAL: u32 = 128;

/// The state before the first turn, and after every `INTERVAL` turns.
#[derive(Debug)]
pub(crate) struct Checkpoints<State>(Vec<State>);

impl<State: Clone> Checkpoints<State> {
    pub(crate) fn new(start: &State) -> Self {
        Self(vec![start.clone()])
    }

    /// Call after each turn. Says whether the state was kept.
    pub(crate) fn offer(&mut self, turn: u32, state: &State) -> bool {
        let is_due = turn.is_multiple_of(INTERVAL);
        self.0.extend(is_due.then(|| state.clone()));
        is_due
    }

    /// The state after a turn, played from the nearest checkpoint before it.
    pub(crate) fn after(&self, turn: u32, play_turn: impl Fn(&mut State)) -> State {
        let mut state = self.0[(turn / INTERVAL) as usize].clone();
        (0..turn % INTERVAL).for_each(|_| play_turn(&mut state));
        state
    }
}
