//! Finds which of a program's stores are writes to its board, and to which cells.
//!
//! Some sites show the cell by their indices, or by their order. They bind a place in memory to
//! that cell, and from then on any store to the place is a write to the cell: through a reference,
//! a parameter or an object's field. An old value that differs from the latest new one shows a
//! write that the log missed, and spoils the whole reading.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use itertools::Itertools;

use super::log::{Log, Site, Store};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::judge::{Origin, Write};

/// How indices give a cell. `margin` is the number of unused rows and columns around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Rows {
        margin: i64,
    },
    Columns {
        margin: i64,
    },
    /// One index, row after row.
    Flat {
        margin: i64,
    },
    /// One index, which counts the cells that the puzzle lists.
    Numbered {
        first: i64,
    },
    /// No useful index: one site makes an item for every cell in reading order.
    EveryCell,
    /// The same, for the cells that the puzzle lists.
    Listed,
}

const SHAPES: [Shape; 10] = [
    Shape::Rows { margin: 0 },
    Shape::Rows { margin: 1 },
    Shape::Columns { margin: 0 },
    Shape::Columns { margin: 1 },
    Shape::Flat { margin: 0 },
    Shape::Flat { margin: 1 },
    Shape::EveryCell,
    Shape::Listed,
    Shape::Numbered { first: 0 },
    Shape::Numbered { first: 1 },
];

impl Shape {
    /// A path's indices that choose the cell, and those that choose a field within it.
    fn split(self, path: &[i64]) -> Option<(&[i64], &[i64])> {
        path.split_at_checked(match self {
            Self::Rows { .. } | Self::Columns { .. } => 2,
            Self::Flat { .. } | Self::Numbered { .. } => 1,
            Self::EveryCell | Self::Listed => path.len().min(1),
        })
    }
}

/// Where a program keeps its board.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    shape: Shape,
    /// The sites that bind places to cells.
    binders: BTreeSet<usize>,
    field: Vec<i64>,
    /// The loop whose passes are the game's turns, or its rounds.
    pub(super) main_loop: Option<usize>,
    tally: Option<Tally>,
}

/// Counters, one of which a program raises with each write to its board.
#[derive(Clone, Debug)]
struct Tally {
    name: String,
    comes_first: bool,
}

/// What a layout finds in a log.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) writes: Vec<Write>,
    /// For each write, the index of its store.
    pub(super) stores: Vec<usize>,
    /// The sites that bind, and those that stored anything on the board or in its tally.
    pub(super) sites: HashSet<usize>,
    /// How many passes the main loop began.
    pub(super) passes: u32,
}

impl Layout {
    /// Every layout that a log suggests: first by a variable's name, then by a single site.
    pub(super) fn candidates(log: &Log, sites: &[Site]) -> Vec<Self> {
        // A board that is passed to a function has a second name there.
        let mut names = HashMap::<_, BTreeSet<&str>>::new();
        for store in log
            .stores
            .iter()
            .filter(|store| store.place != 0 && store.path.len() > 1)
        {
            names
                .entry((store.place, &store.path[..2]))
                .or_default()
                .insert(&sites[store.site].name);
        }
        let aliases: HashSet<_> = names.into_values().collect();
        let namesakes = |site: usize| -> BTreeSet<usize> {
            let name = &*sites[site].name;
            let is_alias = |other: &str| {
                other == name
                    || aliases
                        .iter()
                        .any(|set| set.contains(name) && set.contains(other))
            };
            (0..sites.len())
                .filter(|&other| is_alias(&sites[other].name))
                .collect()
        };

        let mut candidates = Vec::new();
        for shape in SHAPES {
            let mut fields = BTreeMap::<_, usize>::new();
            for store in &log.stores {
                if let Some((_, field)) = shape
                    .split(&store.path)
                    .filter(|(_, field)| field.len() < 2)
                {
                    *fields.entry((store.site, field)).or_default() += 1;
                }
            }
            let mut found = BTreeSet::new();
            for ((site, field), _) in fields.into_iter().filter(|&(_, count)| count > 2) {
                found.insert((true, [site].into(), field));
                if !matches!(shape, Shape::EveryCell | Shape::Listed) {
                    found.insert((false, namesakes(site), field));
                }
            }
            let layout = |(_, binders, field): (_, _, &[i64])| Self {
                shape,
                binders,
                field: field.to_vec(),
                main_loop: None,
                tally: None,
            };
            candidates.extend(found.into_iter().map(layout));
        }
        candidates
    }

    /// Whether the program's own indices give the row and the column.
    pub(super) fn is_indexed(&self) -> bool {
        use Shape::{Columns, Flat, Rows};
        matches!(self.shape, Rows { .. } | Columns { .. } | Flat { .. })
    }

    /// This layout with each tally that a log suggests.
    pub(super) fn with_tallies(&self, log: &Log, sites: &[Site]) -> Vec<Self> {
        let raises = log.stores.iter().filter(|store| raised(store).is_some());
        let names = raises.map(|store| sites[store.site].name.clone()).unique();
        let with = |(name, comes_first)| Self {
            tally: Some(Tally { name, comes_first }),
            ..self.clone()
        };
        names.cartesian_product([false, true]).map(with).collect()
    }

    /// Gives nothing if the log missed a write.
    pub(super) fn read(
        &self,
        log: &Log,
        sites: &[Site],
        size: Size,
        listed: &[Cell],
    ) -> Option<Reading> {
        let passes = self
            .main_loop
            .and_then(|site| log.passes.get(&site))
            .map_or(&[][..], Vec::as_slice);
        let mut unmade: Box<dyn Iterator<Item = Cell>> = match self.shape {
            Shape::Listed => Box::new(listed.iter().copied()),
            _ => Box::new(size.cells()),
        };
        let (mut cells, mut places) = (HashMap::new(), Grid::filled(size, 0));
        let (mut values, mut reading) = (Grid::filled(size, None), Reading::default());
        reading.sites.extend(&self.binders);
        reading.passes = passes.len() as u32;
        let (mut tally, mut untallied) = (None, 0);
        for (at, store) in log.stores.iter().enumerate() {
            if let Some(counters) = self
                .tally
                .as_ref()
                .filter(|tally| tally.name == sites[store.site].name)
            {
                reading.sites.insert(store.site);
                tally = raised(store).or(tally);
                if !counters.comes_first && raised(store).is_some() {
                    reading.writes[untallied..]
                        .iter_mut()
                        .for_each(|write| write.tally = tally);
                    untallied = reading.writes.len();
                }
            }
            let known = cells
                .get(&store.place)
                .copied()
                .filter(|_| store.place != 0);
            let bound = self.indices(store).and_then(|indices| match self.shape {
                // An item is made with a value, not changed from one.
                Shape::EveryCell | Shape::Listed if store.old.is_some_and(|old| old != 0) => None,
                Shape::Listed if store.new <= 0 => None,
                Shape::EveryCell | Shape::Listed => known.or_else(|| unmade.next()),
                Shape::Numbered { first } => listed
                    .get(usize::try_from(indices[0] - first).ok()?)
                    .copied(),
                _ => self.cell(indices, size),
            });
            let Some(cell) = bound.or(known) else {
                continue;
            };
            let pass = passes.partition_point(|&before| before <= at) as u32;
            // A list that is made anew in play may leave out the broken, and so shift its numbers.
            let is_remade = pass > 0 && bound.is_some() && store.old.is_none();
            if is_remade && matches!(self.shape, Shape::Numbered { .. }) {
                return None;
            }
            // A board may be copied into a new table, which then takes its place.
            let is_moved = known != Some(cell) && values[cell] == Some(store.new);
            let old = store.old.filter(|&old| !is_moved || old != 0);
            if known != Some(cell) {
                cells.remove(&std::mem::replace(&mut places[cell], store.place));
                cells.insert(store.place, cell);
            }
            reading.sites.insert(store.site);
            let (latest, is_reread) = (values[cell], store.old.is_none() && bound.is_none());
            if latest.is_some_and(|latest| {
                latest != old.unwrap_or(if is_reread { store.new } else { latest })
            }) {
                return None;
            }
            // A new table of zeros may yet be filled where the log cannot see, as by `Arrays.fill`.
            if latest.is_none() && store.old.is_none() && store.new == 0 {
                continue;
            }
            values[cell] = Some(store.new);
            let caller = Some(store.caller).filter(|&line| line > 0);
            reading.stores.push(at);
            reading.writes.push(Write {
                cell,
                before: old.or(latest).unwrap_or(0),
                after: store.new,
                is_fraction: store.is_fraction,
                tally,
                pass,
                origin: Origin {
                    caller,
                    ..sites[store.site].origin.clone()
                },
            });
        }
        Some(reading)
    }

    /// The indices of a binder's store to our field, or to a whole cell, as in `board[r][c] =
    /// null`.
    fn indices<'a>(&self, store: &'a Store) -> Option<&'a [i64]> {
        let (indices, field) = self.shape.split(&store.path)?;
        (self.binders.contains(&store.site) && self.field.starts_with(field)).then_some(indices)
    }

    fn cell(&self, indices: &[i64], size: Size) -> Option<Cell> {
        let (row, col, margin) = match (self.shape, indices) {
            (Shape::Rows { margin }, &[row, col]) | (Shape::Columns { margin }, &[col, row]) => {
                (row, col, margin)
            }
            (Shape::Flat { margin }, &[index]) => {
                let width = size.cols as i64 + 2 * margin;
                (index / width, index % width, margin)
            }
            _ => return None,
        };
        let cell = Cell::new(
            (row - margin).try_into().ok()?,
            (col - margin).try_into().ok()?,
        );
        size.contains(cell).then_some(cell)
    }
}

/// The index of the counter, if a store raises one.
fn raised(store: &Store) -> Option<i64> {
    store
        .path
        .first()
        .copied()
        .filter(|_| store.path.len() == 1 && store.old.is_some_and(|old| old < store.new))
}

/// The loop that is in its first pass at the first write of play: the outermost that goes round
/// again, for a loop over test cases does not.
pub(super) fn main_loop(log: &Log, first_store: usize) -> Option<usize> {
    let begun = log
        .passes
        .iter()
        .filter(|(_, passes)| passes.partition_point(|&before| before <= first_store) == 1);
    let order =
        |&(&site, passes): &(&usize, &Vec<usize>)| (passes.len() == 1, log.depths.get(&site), site);
    begun.min_by_key(order).map(|(&site, _)| site)
}
