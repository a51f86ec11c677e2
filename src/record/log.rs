//! The log that a rewritten program writes to its standard error, and the settings that it is
//! given.
//!
//! A site is a numbered place in the source: a target of a write, or a loop. Each line of the log
//! starts with byte 1, which sets it apart from the program's own messages.
//!
//! | line | meaning |
//! |---|---|
//! | `@ LINE NAME FUNCTION` | the next site; only Python rewrites itself, so only Python says this |
//! | `= SITE CALLER PLACE OLD NEW PATH…` | a write; OLD is `-` if unknown, and CALLER and PLACE are 0 if unknown; NEW ends in `.` if a positive fraction was cut off |
//! | `+ SITE` | a pass of a loop |
//! | `^ SITE DEPTH` | how deep in calls a loop is, at its first pass |
//! | `?` | half of the steps are spent, so each loop that still runs gives its depth again |
//! | `!` | all the steps are spent, and the program stops |
//! | `~` | there is no room for more writes |
//! | `.` | the program ended, perhaps by a crash, and nothing is missing |

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::grid::Size;
use crate::puzzles::judge::Origin;

/// The environment variable that holds the settings.
pub(super) const SETTINGS: &str = "GRIDSTEP_RECORD";

/// The runtimes have room for this many.
pub(super) const MAX_SITES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Site {
    /// `board.power` for `board[r][c].power`. A loop has none.
    pub(super) name: String,
    pub(super) origin: Origin,
}

/// How many lines each site may log, and how many writes all of them may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Room {
    pub(super) site: usize,
    pub(super) all: usize,
}

/// `STEPS SIDE SITE_ROOM ROOM MUTED`. The program is stopped once its loops make STEPS passes with
/// no logged write, or sooner if they are slow. An index above SIDE is not logged, so clearing a
/// large table takes no room. A list may have an item for each cell, so the first index goes up to
/// SIDE² for an item's first six fields. MUTED has a 1 for each silent site.
pub(super) fn settings(steps: usize, size: Size, room: Room, muted: &[bool]) -> String {
    let side = size.rows.max(size.cols) + 2;
    let muted = muted.iter().map(|&muted| u8::from(muted)).join("");
    format!("{steps} {side} {} {} {muted}0", room.site, room.all)
}

/// One number that was stored. Storing a list or an object logs each number in it.
#[derive(Debug)]
pub(super) struct Store {
    pub(super) site: usize,
    pub(super) caller: usize,
    /// The same for every write to the same memory, by whatever name.
    pub(super) place: u64,
    pub(super) old: Option<i64>,
    pub(super) new: i64,
    pub(super) is_fraction: bool,
    /// The indices in the target, and then those within the value: `[r, c, 0]` for the 7 of
    /// `a[r][c] = [7, 9]`.
    pub(super) path: Vec<i64>,
}

#[derive(Debug, Default)]
pub(super) struct Log {
    pub(super) sites: Vec<Site>,
    pub(super) stores: Vec<Store>,
    /// For each loop, how many stores came before each of its passes.
    pub(super) passes: BTreeMap<usize, Vec<usize>>,
    pub(super) depths: BTreeMap<usize, i64>,
    /// If the steps ran out: the depth and the site of each loop that was still running.
    stopped_in: Vec<(i64, usize)>,
    /// No write is missing.
    pub(super) is_whole: bool,
}

impl Log {
    /// The outermost loop that was running when the steps ran out: in the outermost function, the
    /// first in the source. In a recursive function, depths depend on when they were taken.
    pub(super) fn endless_loop<'a>(&self, sites: &'a [Site]) -> Option<&'a Origin> {
        let origin = |&(_, site): &(i64, usize)| Some(&sites.get(site)?.origin);
        let function = &origin(self.stopped_in.iter().min()?)?.function;
        let running = self.stopped_in.iter().filter_map(origin);
        let inside = running.filter(|origin| origin.function == *function);
        inside.min_by_key(|origin| origin.line)
    }

    pub(super) fn parse(stderr: &str) -> Self {
        let (mut log, mut running, mut is_full) = (Self::default(), Vec::new(), false);
        // A program that was killed may have left half a line.
        let lines = stderr[..stderr.rfind('\n').map_or(0, |last| last + 1)].lines();
        for line in lines.filter_map(|line| line.strip_prefix('\u{1}')) {
            let words: Vec<&str> = line.split(' ').collect();
            let number = |word: &str| word.parse::<usize>().ok();
            match words[..] {
                ["=", ref fields @ ..] => log.stores.extend(Store::parse(fields)),
                ["+", site] => {
                    if let Some(site) = number(site) {
                        log.passes.entry(site).or_default().push(log.stores.len());
                    }
                }
                ["^", site, depth] => running.extend(depth.parse::<i64>().ok().zip(number(site))),
                ["@", line, name, function] => log.sites.push(Site {
                    name: name.to_owned(),
                    origin: Origin {
                        line: number(line).unwrap_or(0),
                        function: function.into(),
                        ..Origin::default()
                    },
                }),
                ["?"] => log
                    .depths
                    .extend(running.drain(..).map(|(depth, site)| (site, depth))),
                ["!"] => (log.stopped_in, log.is_whole) = (running.clone(), !is_full),
                ["~"] => is_full = true,
                ["."] => log.is_whole = !is_full,
                _ => {}
            }
        }
        log.depths
            .extend(running.into_iter().map(|(depth, site)| (site, depth)));
        log
    }
}

impl Store {
    fn parse(fields: &[&str]) -> Option<Self> {
        let [site, caller, place, old, new, path @ ..] = fields else {
            return None;
        };
        // Programs use huge numbers for "none". Cutting them down keeps every later sum in range.
        let value = |word: &str| {
            Some(
                word.parse::<i64>()
                    .ok()?
                    .clamp(i32::MIN.into(), i32::MAX.into()),
            )
        };
        Some(Self {
            site: site.parse().ok()?,
            caller: caller.parse().ok()?,
            place: place.parse().ok()?,
            old: value(old),
            new: value(new.trim_end_matches('.'))?,
            is_fraction: new.ends_with('.'),
            path: path.iter().filter_map(|index| value(index)).collect(),
        })
    }
}
