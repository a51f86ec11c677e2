//! The turret board at a position.

use super::{Arrow, Detail, Label, Patch, Role, Tile, Window, patches};
use crate::grid::{Cell, Grid};
use crate::puzzles::turret::{Attack, Phase, Turn};
use crate::timeline::TurretNow;

/// A turret board is small enough to work out whole.
pub(crate) struct TurretScene {
    tiles: Grid<Tile>,
    pub(super) focus: Option<Cell>,
    pub(super) digits: u16,
}

impl TurretScene {
    pub(super) fn new(now: &TurretNow) -> Self {
        let strongest = now.strongest();
        let tiles = Grid::from_fn(now.board.size(), |cell| match now.board[cell] {
            power @ 1.. if now.over && power == strongest => Tile {
                role: Role::Strongest,
                ..Tile::of_power(power, power)
            },
            power => Tile::of_power(power, strongest),
        });
        let mut scene = Self {
            tiles,
            focus: None,
            digits: now.history.digits(),
        };
        if let Some((turn, phase)) = &now.playing {
            scene.show_phase(turn, *phase, now.search_wave);
        }
        scene
    }

    fn show_phase(&mut self, turn: &Turn, phase: Phase, search_wave: Option<u16>) {
        self.focus = Some(if phase == Phase::Attacker {
            turn.attacker()
        } else {
            turn.victim()
        });
        match (phase, search_wave) {
            (_, Some(wave)) => self.show_search(turn, wave),
            (Phase::Attacker, _) => {
                self.cast(turn.weakest.tied.iter().map(|rival| rival.cell), Role::Tied);
            }
            (Phase::Victim, _) => self.cast(
                turn.strongest.tied.iter().map(|rival| rival.cell),
                Role::Tied,
            ),
            (Phase::Attack, _) => self.show_attack(turn),
            (Phase::Broken, _) => {}
            (Phase::Repair, _) => self.cast(
                turn.repairs.iter().map(|repair| repair.cell),
                Role::Repaired,
            ),
        }
        self.tiles[turn.attacker()].role = Role::Attacker;
        if phase >= Phase::Victim && (phase < Phase::Repair || turn.strike.after() > 0) {
            self.tiles[turn.victim()].role = Role::Victim;
        }
        if phase == Phase::Broken {
            for broken in turn.breaks() {
                self.tiles[broken.cell] = Tile::plain(Role::Breaking, Label::Number(0));
            }
        }
        for change in turn.changes(phase) {
            let tile = &mut self.tiles[change.cell];
            (tile.label, tile.detail) = (
                Label::Number(change.sum().into()),
                Some(Detail::Change(change.by)),
            );
        }
    }

    fn show_search(&mut self, turn: &Turn, waves: u16) {
        for cell in self.tiles.size().cells() {
            if let Some(distance) = turn
                .search
                .distance(cell)
                .filter(|&distance| distance <= waves)
            {
                let power = if cell == turn.attacker() {
                    turn.damage()
                } else {
                    turn.before[cell]
                };
                let searched = Tile::plain(
                    Role::Searched {
                        newest: distance == waves,
                    },
                    Label::Number(distance.into()),
                );
                self.tiles[cell] = Tile {
                    detail: Some(Detail::Power(power)),
                    ..searched
                };
            }
        }
        self.focus = turn.search.wave(waves).next();
    }

    fn show_attack(&mut self, turn: &Turn) {
        match &turn.attack {
            Attack::Laser { path, .. } => {
                for hop in path {
                    let tile = &mut self.tiles[hop.from];
                    tile.role = Role::Path;
                    tile.arrow = Some(Arrow {
                        direction: hop.direction,
                        wraps_to: hop.wraps.then_some(hop.to),
                    });
                }
            }
            Attack::Bomb { blast } => {
                self.cast(blast.iter().copied(), Role::Blast { hit: false });
                self.cast(
                    turn.splashes.iter().map(|splash| splash.cell),
                    Role::Blast { hit: true },
                );
            }
        }
    }

    fn cast(&mut self, cells: impl Iterator<Item = Cell>, role: Role) {
        for cell in cells {
            self.tiles[cell].role = role;
        }
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    pub(super) fn patches(&self, window: Window) -> Grid<Patch> {
        patches::by_weight(self.tiles.size(), window, |cell| self.tiles[cell].role)
    }
}
