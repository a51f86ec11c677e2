//! A game's state at any turn, without keeping one for every turn.

use std::sync::{Mutex, PoisonError};

/// On a 40×40 board over 100,000 turns this keeps 10 MB, and playing from one takes under a frame.
const INTERVAL: u32 = 128;

#[derive(Debug)]
pub(crate) struct Checkpoints<State> {
    /// The state before the first turn, and after every `INTERVAL` turns.
    states: Vec<State>,
    /// The turn last asked for, and its state. Every frame of a step asks for it again.
    latest: Mutex<(u32, State)>,
}

impl<State: Clone> Checkpoints<State> {
    pub(crate) fn new(start: &State) -> Self {
        Self {
            states: vec![start.clone()],
            latest: Mutex::new((0, start.clone())),
        }
    }

    /// Call after each turn. Says whether the state was kept.
    pub(crate) fn offer(&mut self, turn: u32, state: &State) -> bool {
        let is_due = turn.is_multiple_of(INTERVAL);
        self.states.extend(is_due.then(|| state.clone()));
        is_due
    }

    /// The state after a turn, played from the nearest known one before it.
    pub(crate) fn after(&self, turn: u32, play_turn: impl Fn(&mut State)) -> State {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let checkpoint = turn - turn % INTERVAL;
        if !(checkpoint..=turn).contains(&latest.0) {
            *latest = (checkpoint, self.states[(turn / INTERVAL) as usize].clone());
        }
        (latest.0..turn).for_each(|_| play_turn(&mut latest.1));
        latest.0 = turn;
        latest.1.clone()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::Checkpoints;

    #[test]
    fn only_the_turns_since_the_nearest_known_state_are_played() {
        let mut checkpoints = Checkpoints::new(&0);
        for turn in 1..=300 {
            checkpoints.offer(turn, &turn);
        }
        let asked_and_played = [(200, 72), (200, 0), (201, 1), (199, 71), (260, 4), (0, 0)];
        for (turn, expected) in asked_and_played {
            let played = Cell::new(0);
            let state = checkpoints.after(turn, |state| {
                *state += 1;
                played.set(played.get() + 1);
            });
            assert_eq!((state, played.get()), (turn, expected));
        }
    }
}
