//! Plays an expansion game into its history, and notices the incidents on the way.

use super::engine::Wave;
use super::history::Record;
use super::{Engine, ExpansionCase, History, Incident, Land, Ownership, Time};

const CELLS_PER_REPORT: usize = 1 << 16;

/// For each player, a bit for every player whose castles they have touched. Index 0 stands for nobody.
type Contacts = [u16; 10];

impl History {
    /// Plays the whole game. `on_progress` hears how much is done, from 0 to 1; returning false cancels.
    pub(crate) fn record(
        case: ExpansionCase,
        mut on_progress: impl FnMut(f32) -> bool,
    ) -> Option<Self> {
        let mut engine = Engine::new(case.clone());
        let mut history = Self::at_start(case);
        let mut contacts = history.starting_contacts();
        let mut leader = sole_leader(engine.castles());
        let (mut next_report, mut wanted) = (CELLS_PER_REPORT, true);
        while let Some(made) = engine.step_watching(|wave| {
            history.add_wave(wave, &mut contacts);
            if history.claimed.len() >= next_report {
                next_report += CELLS_PER_REPORT;
                wanted &= on_progress(history.claimed.len() as f32 / history.open_cells as f32);
            }
        }) {
            wanted.then_some(())?;
            let index = usize::from(made.player) - 1;
            let (end, castles) = (history.now(), engine.castles()[index]);
            history.records.push(Record {
                round: made.round,
                end,
                castles,
                player: made.player,
                stop: made.stop,
            });
            history.last_moves[index] = history.moves();
            if leader != Some(made.player) && sole_leader(engine.castles()) == Some(made.player) {
                history.incidents.extend(
                    leader.map(|_| (history.moves() as u32, Incident::TakesLead(made.player))),
                );
                leader = Some(made.player);
            }
        }
        history.add_outs();
        Some(history)
    }

    fn at_start(case: ExpansionCase) -> Self {
        let by_symbol: [Ownership; 256] =
            std::array::from_fn(|symbol| match Land::from_symbol(symbol as u8) {
                Some(Land::Empty) => Ownership::UNREACHED,
                Some(Land::Castle(player)) => Ownership::castle(player, 0),
                Some(Land::Wall) | None => Ownership::WALL,
            });
        let ownerships: Vec<Ownership> = case
            .text
            .iter()
            .map(|&symbol| by_symbol[usize::from(symbol)])
            .collect();
        let open_cells = ownerships
            .iter()
            .filter(|&&ownership| ownership != Ownership::WALL)
            .count();
        Self {
            ownerships,
            claimed: Vec::with_capacity(open_cells),
            claimed_by: vec![0],
            records: Vec::new(),
            last_moves: vec![0; case.speeds.len()],
            incidents: Vec::new(),
            open_cells,
            case,
        }
    }

    fn now(&self) -> Time {
        self.claimed_by.len() as Time - 1
    }

    fn starting_contacts(&self) -> Contacts {
        let mut contacts = Contacts::default();
        for player in self.players() {
            contacts[usize::from(player)] =
                1 | 1 << player | self.owners_beside(self.newest(player, 0));
        }
        contacts
    }

    fn owners_beside(&self, offsets: &[u32]) -> u16 {
        offsets
            .iter()
            .flat_map(|&offset| self.ownerships_beside(offset))
            .fold(0, |owners, ownership| owners | 1 << ownership.owner())
    }

    fn add_wave(&mut self, wave: Wave, contacts: &mut Contacts) {
        let ownership = Ownership::castle(wave.player, self.now() + 1);
        for &offset in wave.offsets {
            self.ownerships[offset as usize] = ownership;
        }
        self.claimed.extend_from_slice(wave.offsets);
        self.claimed_by.push(self.claimed.len() as u32);

        let strangers = self.owners_beside(wave.offsets) & !contacts[usize::from(wave.player)];
        if strangers != 0 {
            contacts[usize::from(wave.player)] |= strangers;
            for other in self.players().filter(|other| strangers & 1 << other != 0) {
                contacts[usize::from(other)] |= 1 << wave.player;
                self.incidents
                    .push((self.moves() as u32 + 1, Incident::Meet(wave.player, other)));
            }
        }
    }

    /// A player is out once their last castles are built and everything beside those is taken.
    fn add_outs(&mut self) {
        for player in self.players() {
            let beside = self
                .newest(player, self.now())
                .iter()
                .flat_map(|&offset| self.ownerships_beside(offset));
            let surrounded = self.move_at(beside.map(Ownership::time).max().unwrap_or(0));
            let number = surrounded.max(self.last_moves[usize::from(player) - 1]);
            self.incidents
                .extend((number > 0).then_some((number as u32, Incident::Out(player))));
        }
        self.incidents.sort_by_key(|&(number, _)| number);
    }
}

fn sole_leader(castles: &[u32]) -> Option<u8> {
    let most = castles.iter().max()?;
    let mut leaders = (1..).zip(castles).filter(|&(_, count)| count == most);
    let (first, _) = leaders.next()?;
    leaders.next().is_none().then_some(first)
}
