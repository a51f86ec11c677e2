//! Chooses, among the layouts that a sample's log suggests, the one that the puzzle's judge makes
//! most sense of.
//!
//! Programs keep copies of their board, and other grids of its shape. Choosing a stale copy would
//! blame a right program, so a layout must show some right writes, or give the answer that was
//! printed.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use super::Trial;
use super::layout::{self, Layout, Reading};
use super::log::Site;
use crate::puzzles::judge::{Encoding, End, Judge, Play, Verdict, Write};

/// What a sample taught about a program.
#[derive(Debug)]
pub(super) struct Board {
    layout: Layout,
    encoding: Encoding,
    /// By site, whether it has nothing to do with the board.
    pub(super) muted: Vec<bool>,
    fit: Fit,
}

/// How well a layout explains a sample. The fields are in order of weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    prints_its_board: bool,
    has_values: bool,
    right_cells: usize,
    /// A board that is copied from another is written by fewer lines.
    lines: usize,
}

impl Board {
    /// The best of an earlier sample's board and this one's. The earliest wins a tie.
    pub(super) fn best(
        earlier: Option<Self>,
        judge: &dyn Judge,
        sites: &[Site],
        trial: &Trial,
    ) -> Option<Self> {
        let recognise = |layout| Self::recognise(layout, judge, sites, trial);
        let layouts = Layout::candidates(&trial.log, sites);
        let mut boards: Vec<_> = layouts.into_iter().filter_map(recognise).collect();
        if boards.iter().all(|board| board.encoding.offset.is_none()) {
            let tallied = boards
                .iter()
                .flat_map(|board| board.layout.with_tallies(&trial.log, sites));
            boards.extend(tallied.filter_map(recognise).collect_vec());
        }
        let rated = boards
            .into_iter()
            .filter_map(|board| board.rated(judge, sites, trial));
        earlier
            .into_iter()
            .chain(rated)
            .min_by_key(|board| Reverse(board.fit))
    }

    /// Whether another sample is needless.
    pub(super) fn is_certain(&self) -> bool {
        self.fit.prints_its_board
    }

    pub(super) fn judge(
        &self,
        judge: &dyn Judge,
        sites: &[Site],
        trial: &Trial,
    ) -> Option<(Vec<Write>, Verdict)> {
        let Reading { writes, passes, .. } = read(&self.layout, judge, sites, trial)?;
        let mut play = Play::new(&writes, self.encoding, trial.end());
        play.passes = match trial.end() {
            _ if trial.log.is_whole => passes,
            End::Failed => endless_pass(&writes).unwrap_or(0),
            _ => 0,
        };
        let main_loop = self.layout.main_loop.and_then(|site| sites.get(site));
        play.main_loop = main_loop.map(|site| site.origin.clone());
        play.unusual_loop.clone_from(&trial.unusual_loop);
        let verdict = judge.verdict(trial.case, &play)?;
        // Without indices, a misread input is likelier our mistake than the program's.
        let is_misread = verdict.broken.iter().any(|found| found.turn == 0);
        (!is_misread || self.layout.is_indexed()).then_some((writes, verdict))
    }

    fn recognise(
        mut layout: Layout,
        judge: &dyn Judge,
        sites: &[Site],
        trial: &Trial,
    ) -> Option<Self> {
        let reading = read(&layout, judge, sites, trial)?;
        let (encoding, first) = judge.recognise(trial.case, &reading.writes)?;
        layout.main_loop = layout::main_loop(&trial.log, reading.stores[first]);
        // A site that has not run yet may still write to the board.
        let has_run: HashSet<_> = trial.log.stores.iter().map(|store| store.site).collect();
        let is_muted = |(at, site): (usize, &Site)| match site.name.as_str() {
            "" => layout.main_loop != Some(at),
            _ => has_run.contains(&at) && !reading.sites.contains(&at),
        };
        let muted = sites.iter().enumerate().map(is_muted).collect();
        Some(Self {
            layout,
            encoding,
            muted,
            fit: Fit::default(),
        })
    }

    fn rated(mut self, judge: &dyn Judge, sites: &[Site], trial: &Trial) -> Option<Self> {
        let (_, verdict) = self.judge(judge, sites, trial)?;
        let writes = || verdict.writes.iter();
        let right = writes().filter(|judged| judged.is_right == Some(true));
        let cells = right.map(|judged| (judged.moment.turn(), judged.write.cell));
        let lines = writes().map(|judged| judged.write.origin.line);
        self.fit = Fit {
            prints_its_board: verdict.prints_its_board,
            has_values: self.encoding.offset.is_some(),
            right_cells: cells.unique().count(),
            lines: lines.unique().count(),
        };
        // A right game that cannot be followed write by write would be blamed falsely once it goes
        // wrong.
        let is_followed = writes().all(|judged| judged.is_right.is_some());
        let is_opaque = trial.is_right() && verdict.broken.is_empty() && !is_followed;
        let fits = self.fit.prints_its_board || self.fit.right_cells > 0;
        (fits && !is_opaque).then_some(self)
    }
}

fn read(layout: &Layout, judge: &dyn Judge, sites: &[Site], trial: &Trial) -> Option<Reading> {
    let listed = judge.listed(trial.case);
    layout.read(&trial.log, sites, trial.case.size(), &listed)
}

/// A pass that made most of a full log is the one that never ends.
fn endless_pass(writes: &[Write]) -> Option<u32> {
    let (last, middle) = (writes.last()?, writes.get(writes.len() / 2)?);
    (last.pass == middle.pass).then_some(last.pass)
}
