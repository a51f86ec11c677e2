//! The steps worth jumping to.

use std::ops::Range;

use super::game::{History, step_of};
use crate::puzzles::expansion::Incident;
use crate::puzzles::turret::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Break,
    Bomb,
    TieBreak,
    Wrap,
    Out,
    Meet,
    Lead,
}

/// For each kind of event in the puzzle, its steps in order.
#[derive(Debug)]
pub(crate) struct Events(Vec<(Event, Vec<u32>)>);

impl Events {
    pub(super) fn of(history: &History) -> Self {
        let kinds = match history {
            History::Turret(_) => &[Event::Break, Event::Bomb, Event::TieBreak, Event::Wrap][..],
            History::Expansion(_) => &[Event::Out, Event::Meet, Event::Lead],
        };
        let mut events = Self(kinds.iter().map(|&kind| (kind, Vec::new())).collect());
        match history {
            History::Turret(history) => {
                for turn in 1..=history.turns() {
                    let (before, after) = (history.summary(turn - 1), history.summary(turn));
                    let candidates = [
                        (after.tie_breaks[0], Event::TieBreak, Phase::Attacker),
                        (after.tie_breaks[1], Event::TieBreak, Phase::Victim),
                        (after.lasers == before.lasers, Event::Bomb, Phase::Attack),
                        (after.wrapped, Event::Wrap, Phase::Attack),
                        (after.live < before.live, Event::Break, Phase::Broken),
                    ];
                    for (_, event, phase) in
                        candidates.into_iter().filter(|&(happened, ..)| happened)
                    {
                        events.add(event, step_of(turn, phase) as u32);
                    }
                }
            }
            History::Expansion(history) => {
                for &(step, incident) in history.incidents() {
                    let event = match incident {
                        Incident::Meet(..) => Event::Meet,
                        Incident::TakesLead(_) => Event::Lead,
                        Incident::Out(_) => Event::Out,
                    };
                    events.add(event, step);
                }
            }
        }
        events
    }

    fn add(&mut self, event: Event, step: u32) {
        if let Some((_, steps)) = self.0.iter_mut().find(|(kind, _)| *kind == event) {
            steps.push(step);
        }
    }

    /// The puzzle's kinds of event, and how many there are of each.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (Event, usize)> {
        self.0.iter().map(|(kind, steps)| (*kind, steps.len()))
    }

    /// For each kind asked for, its first step in the range.
    pub(crate) fn within(
        &self,
        only: Option<Event>,
        range: Range<usize>,
    ) -> impl Iterator<Item = (usize, Event)> {
        self.of_kind(only).filter_map(move |(kind, steps)| {
            let step =
                *steps.get(steps.partition_point(|&step| (step as usize) < range.start))? as usize;
            (step < range.end).then_some((step, *kind))
        })
    }

    pub(super) fn first_in(
        &self,
        only: Option<Event>,
        range: Range<usize>,
    ) -> Option<(usize, Event)> {
        self.within(only, range).min_by_key(|&(step, _)| step)
    }

    pub(super) fn last_before(&self, only: Option<Event>, end: usize) -> Option<usize> {
        let last = |steps: &[u32]| {
            steps[..steps.partition_point(|&step| (step as usize) < end)]
                .last()
                .copied()
        };
        self.of_kind(only)
            .filter_map(|(_, steps)| last(steps))
            .max()
            .map(|step| step as usize)
    }

    fn of_kind(&self, only: Option<Event>) -> impl Iterator<Item = &(Event, Vec<u32>)> {
        self.0
            .iter()
            .filter(move |(kind, _)| only.is_none_or(|only| only == *kind))
    }
}
