//! The rules with their signs, as rows or in columns.

use itertools::Itertools;

use super::{Report, Status, seconds};
use crate::locale::t;
use crate::puzzles::mistakes::RuleRef;
use crate::report::style::{BAD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Line, Page};
use crate::text::joined;
use crate::view::{Message, msg};

impl Status {
    pub(super) fn sign(self) -> Line {
        match self {
            Self::Passed => Line::of(GOOD, "✓ "),
            Self::Failed => Line::of(BAD, "✗ "),
            Self::Warning => Line::of(WARNING, "! "),
            Self::Unknown => Line::of(WARNING, "? "),
        }
    }

    pub(super) fn say(self, page: &mut Page, message: &Message) {
        page.hang(self.sign(), page.text(PLAIN, message));
    }
}

impl Report {
    pub(super) fn rules_but_limits(&self) -> impl Iterator<Item = RuleRef> {
        let rules = self.rules().iter().copied();
        rules.filter(|&rule| rule != RuleRef::LIMITS)
    }

    pub(super) fn has_checklist(&self) -> bool {
        self.tried.probes > 0 && !self.is_nearly_all_wrong
    }

    /// The rules' names in columns, which leaves the screen to the cases.
    pub(super) fn short_checklist(&self, page: &mut Page) {
        let rules = self.rules_but_limits().collect_vec();
        // Each entry has a sign before its name, and a gap after it.
        let entry_width = self.name_width(page) + 4;
        let rows = rules.len().div_ceil((page.columns / entry_width).max(1));
        let entry = |&rule: &RuleRef| {
            let status = self.status(rule);
            let style = if status == Status::Failed { BAD } else { PLAIN };
            status
                .sign()
                .then(page.text(style, &rule.name()))
                .padded(entry_width)
        };
        let rows = rules.chunks(rules.len().div_ceil(rows));
        let mut lines: Vec<Line> = rows.map(|row| row.iter().map(entry).collect()).collect();
        // Some consoles draw both signs as empty boxes, so the failures are also given in words.
        let with = |status| {
            rules
                .iter()
                .filter(move |&&rule| self.status(rule) == status)
        };
        let failed = joined(
            with(Status::Failed).map(|rule| page.locale.say(&rule.name())),
            ", ",
        );
        let failed = (!failed.is_empty()).then(|| t!(page.locale, "check-failed", rules = failed));
        let hidden = with(Status::Unknown)
            .next()
            .map(|_| format!("? {}", t!(page.locale, "check-hidden")));
        let key = joined(failed.into_iter().chain(hidden), "; ");
        let key = (!key.is_empty()).then(|| Line::of(DIM, format!("({key})")));
        let key_width = key.as_ref().map_or(0, Line::width);
        let last = lines.pop_if(|last| key.is_some() && last.width() + key_width <= page.columns);
        page.lines.extend(lines.into_iter().map(Line::trimmed));
        if let Some(key) = key {
            match last {
                Some(last) => page.lines.push(last.then(key)),
                None => page.hang(Line::default(), key),
            }
        }
    }

    pub(super) fn name_width(&self, page: &Page) -> usize {
        let names = self
            .rules()
            .iter()
            .map(|rule| page.text(PLAIN, &rule.name()));
        names.map(|name| name.width()).max().unwrap_or(0)
    }

    /// One rule, with its status and what it says.
    pub(super) fn row(&self, page: &mut Page, rule: RuleRef, name_width: usize) {
        let (status, is_failing) = (self.status(rule), !self.findings.is_empty());
        let summary = match self.slowest.filter(|_| rule == RuleRef::LIMITS) {
            _ if status == Status::Unknown && rule == RuleRef::LIMITS && is_failing => {
                msg!("check-limits-hidden")
            }
            _ if status == Status::Unknown => msg!("check-hidden"),
            Some(time) => msg!("check-slowest", seconds = seconds(time)),
            None => rule.summary(),
        };
        let name = page.text(PLAIN, &rule.name()).padded(name_width);
        let label = status.sign().then(name).and(PLAIN, "  ");
        page.hang(label, page.text(DIM, &summary));
    }
}
