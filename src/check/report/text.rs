//! The report as text. It has two parts, so that the first is read while the largest boards run.

use itertools::Itertools;

use super::troubles::runtime_errors;
use super::{OwnResult, Report, Status, Verdict};
use crate::check::findings::Finding;
use crate::check::solution::{Behaviour, ExtraOutput};
use crate::locale::t;
use crate::puzzles::READABLE_CELLS;
use crate::puzzles::mistakes::RuleRef;
use crate::report::style::{BAD, BOLD, DIM, GOOD, LINK, PLAIN, WARNING};
use crate::report::{Line, Page};
use crate::runner::{RuntimeError, SourceLine};
use crate::text::{clip, joined, width};
use crate::view::{Message, ToMessage, msg};

/// The rest of the user's own failing cases are only counted.
const MAX_OWN_FAILURES: usize = 3;
/// A source line is shown whole, unless it is as long as a whole program on one line.
const MAX_CODE_COLUMNS: usize = 240;

impl Report {
    /// The program, any trouble in running it, the checklist, and a case for each broken rule.
    pub(crate) fn opening(&self, mut page: Page) -> String {
        let puzzle = self
            .puzzle
            .map(|puzzle| t!(page.locale, format!("puzzle-{}", puzzle.id())));
        let language = self.language.map(|language| language.to_string());
        let about = joined(puzzle.into_iter().chain(language), ", ");
        let name = clip(&self.name, page.columns.saturating_sub(width(&about) + 2));
        let title = Line::of(BOLD, name).and(DIM, format!("  {about}"));
        page.lines.push(title.trimmed());

        let findings = self.findings_at_the_close(false);
        self.own_results(&mut page);
        self.troubles(&mut page, &findings);
        if self.has_checklist() && findings.is_empty() {
            page.gap();
            let name_width = self.name_width(&page);
            for rule in self.rules_but_limits() {
                self.row(&mut page, rule, name_width);
            }
        } else if self.has_checklist() {
            self.short_checklist(&mut page);
        }
        let crashes = findings.iter().filter_map(|it| it.trial.reply.error());
        let has_several_crashes = !crashes.map(|error| &error.place).all_equal();
        for finding in &findings {
            // Until the puzzle is known, the case may well be of the other one.
            if self.puzzle.is_some() {
                page.gap();
                finding.show(&mut page, has_several_crashes);
            } else if let Some(seen) = &finding.seen {
                seen.show(&mut page);
            }
        }
        // With no case in between, the row for the limits continues the checklist.
        if !findings.is_empty() || self.compile_error.is_some() {
            page.gap();
        }
        page.to_string()
    }

    /// The limits, the verdict, and how to see each case.
    pub(crate) fn close(&self, mut page: Page) -> String {
        let findings = self.findings_at_the_close(true);
        for finding in &findings {
            // The checklist is already printed, with a tick for this rule.
            if let Some(correction) = self.correction(finding) {
                // An opening with no case in it ends in no gap.
                let has_no_gap = self.findings_at_the_close(false).is_empty();
                page.lines.extend(has_no_gap.then(Line::default));
                page.say(WARNING, &correction);
            }
            finding.show(&mut page, false);
            runtime_errors(&mut page, &[finding], &Line::of(PLAIN, "  "));
            page.gap();
        }
        if self.has_checklist() && self.findings.is_empty() {
            let name_width = self.name_width(&page);
            self.row(&mut page, RuleRef::LIMITS, name_width);
            page.gap();
        } else if self.has_checklist() && findings.iter().all(|it| it.rule != Some(RuleRef::LIMITS))
        {
            self.row(&mut page, RuleRef::LIMITS, 0);
        }
        // A hang on a small board breaks a rule, whatever the limits are.
        let is_over_limit = |finding: &Finding| {
            let is_flood = finding.trial.reply.behaviour == Behaviour::Flooded;
            let is_big = finding.trial.case.size().area() > READABLE_CELLS;
            let is_stuck =
                (!is_big || finding.is_endless()) && self.has_checklist() && finding.seen.is_some();
            let is_limit = finding
                .rule
                .map_or(!is_stuck, |rule| rule == RuleRef::LIMITS);
            finding.trial.hung() && !is_flood && is_limit && !finding.is_warning()
        };
        if let Some(caveat) = &self.caveat
            && self.findings.iter().any(is_over_limit)
        {
            Status::Warning.say(&mut page, caveat);
        }
        if let Some(cause) = self.unrecorded {
            page.say(DIM, &cause.to_message());
        }
        self.summary(&mut page);
        self.saved_cases(&mut page);
        page.to_string()
    }

    /// What a finding from the largest cases changes in the checklist.
    fn correction(&self, finding: &Finding) -> Option<Message> {
        let Some(rule) = finding.rule else {
            let rules = self.doubted.iter().map(|rule| rule.name()).collect_vec();
            return (!rules.is_empty()).then(|| {
                msg!(
                    "check-doubted-after-all",
                    rules = Message::Joined(rules, ", ")
                )
            });
        };
        self.is_overturned(rule)
            .then(|| msg!("check-fails-after-all"))
    }

    /// Whether a rule that passed on the small cases has a finding from the largest.
    fn is_overturned(&self, rule: RuleRef) -> bool {
        let early = self.findings_at_the_close(false);
        rule != RuleRef::LIMITS
            && self.passed.contains(&rule)
            && early.iter().all(|it| it.rule != Some(rule))
    }

    /// Those about the limits, and any that the largest cases gave.
    fn findings_at_the_close(&self, wanted: bool) -> Vec<&Finding> {
        let early = self.findings.len() - usize::from(self.has_late_finding);
        let numbered = self.findings.iter().enumerate();
        let chosen = numbered
            .filter(|&(at, it)| (at >= early || it.rule == Some(RuleRef::LIMITS)) == wanted);
        chosen.map(|(_, finding)| finding).collect()
    }

    /// The user's own cases: how many pass, and what went wrong in the first few that do not.
    fn own_results(&self, page: &mut Page) {
        let is_right = |it: &&OwnResult| it.trial.as_ref().is_some_and(|trial| trial.is_right());
        let (right, others): (Vec<_>, Vec<_>) = self.own_cases.iter().partition(is_right);
        let (passing, count) = (right.len(), self.own_cases.len());
        if count > 0 {
            let status = if others.is_empty() {
                Status::Passed
            } else if others.iter().all(|other| other.trial.is_none()) {
                Status::Warning
            } else {
                Status::Failed
            };
            status.say(page, &msg!("check-own-cases", passing, count));
        }
        for OwnResult { own, trial, seen } in others.into_iter().take(MAX_OWN_FAILURES) {
            let result = trial
                .as_ref()
                .map_or(msg!("check-own-other-puzzle"), |trial| {
                    msg!(
                        "check-own-wrong",
                        right = trial.expected,
                        yours = trial.outcome()
                    )
                });
            let place = Line::of(LINK, format!("  {}:{}  ", own.file, own.line));
            page.hang(place, page.text(PLAIN, &result));
            seen.as_ref().inspect(|seen| seen.show(page));
        }
        if count > 0 {
            page.gap();
        }
    }

    fn summary(&self, page: &mut Page) {
        let (verdict, tried) = (self.verdict(), self.tried);
        let extra = self
            .extra_output
            .as_ref()
            .and_then(|trial| trial.reply.extra.as_ref());
        let mut errors = self
            .findings
            .iter()
            .filter_map(|finding| finding.trial.reply.error());
        let message = match (verdict, extra) {
            (Verdict::Crash, _) if errors.all(RuntimeError::is_memory_limit) => {
                msg!("check-over-memory")
            }
            (Verdict::ExtraOutput, Some(ExtraOutput::Form(_))) => msg!("check-only-the-form"),
            _ => msg!(format!("check-verdict-{verdict}")),
        };
        let style = if verdict == Verdict::Passed {
            GOOD
        } else {
            BAD
        };
        let mut line = page.text(style, &message);
        let (probes, random, large) = (tried.probes, tried.random, tried.large);
        if probes + random > 0 {
            let tried = page.text(DIM, &msg!("check-tried", probes, random, large));
            line = line.and(DIM, "  ").then(tried);
        }
        page.hang(Line::default(), line);
    }

    fn saved_cases(&self, page: &mut Page) {
        let (passing, saved) = (self.tried.saved_passing, self.tried.saved);
        if saved > 0 {
            page.say(DIM, &msg!("check-tried-saved", passing, saved));
        }
        if let Some((folder, error)) = &self.unsaved {
            let (folder, cause) = (folder.display(), crate::save::cause(error));
            Status::Warning.say(page, &msg!("check-unsaved", folder, cause));
        }
        if let Some(folder) = self.saved.first().and_then(|saved| saved.path.parent()) {
            let (folder, count) = (folder.display(), self.saved.len());
            page.say(PLAIN, &msg!("check-saved", folder, count));
        }
        for saved in &self.saved {
            let command = format!("  {}", saved.command());
            page.lines.push(Line::of(LINK, command));
        }
    }

    /// Points to the viewer, if it has a game of the program's to show.
    pub(crate) fn view_hint(&self, mut page: Page) -> String {
        if !self.saved.is_empty() && self.tried.recorded > 0 {
            page.say(PLAIN, &msg!("check-try-view"));
        }
        page.to_string()
    }
}

pub(super) fn quote(page: &mut Page, place: Option<&SourceLine>) {
    if let Some(place) = place {
        let code = Line::of(PLAIN, clip(&place.code, MAX_CODE_COLUMNS));
        let label = Line::of(LINK, format!("  {place}  "));
        // Beside a long path, the code would be broken into scraps.
        if label.width() > page.columns / 3 && label.width() + code.width() > page.columns {
            page.lines.push(label.trimmed());
            page.hang(Line::of(PLAIN, "    "), code);
        } else {
            page.hang(label, code);
        }
    }
}
