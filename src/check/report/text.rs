//! The report as text. It has two parts, so that the first is read while the largest boards run.

use itertools::Itertools;

use super::{OwnResult, Report, Status, Verdict, seconds};
use crate::check::detect::Obstacle;
use crate::check::findings::Finding;
use crate::check::solution::{Behaviour, ExtraOutput};
use crate::locale::t;
use crate::puzzles::READABLE_CELLS;
use crate::puzzles::mistakes::RuleRef;
use crate::report::style::{BAD, BOLD, DIM, GOOD, LINK, PLAIN, WARNING};
use crate::report::{Line, Page, indented};
use crate::runner::{RuntimeError, SourceLine};
use crate::text::{clip, joined, width};
use crate::view::{Message, ToMessage, msg};

/// With the heading and the verdict, these fit a terminal of 24 rows.
const MAX_COMPILER_LINES: usize = 14;
/// The rest of the user's own failing cases are only counted.
const MAX_OWN_FAILURES: usize = 3;
/// A source line is shown whole, unless it is as long as a whole program on one line.
const MAX_CODE_COLUMNS: usize = 240;

impl Status {
    fn sign(self) -> Line {
        match self {
            Self::Passed => Line::of(GOOD, "✓ "),
            Self::Failed => Line::of(BAD, "✗ "),
            Self::Warning => Line::of(WARNING, "! "),
            Self::Unknown => Line::of(WARNING, "? "),
        }
    }

    fn say(self, page: &mut Page, message: &Message) {
        page.hang(self.sign(), page.text(PLAIN, message));
    }
}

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
            if finding.rule.is_some_and(|rule| self.is_overturned(rule)) {
                // An opening with no case in it ends in no gap.
                let has_no_gap = self.findings_at_the_close(false).is_empty();
                page.lines.extend(has_no_gap.then(Line::default));
                page.say(WARNING, &msg!("check-fails-after-all"));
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
            let is_stuck = !is_big && self.has_checklist() && finding.seen.is_some();
            let is_limit = finding
                .rule
                .map_or(!is_stuck, |rule| rule == RuleRef::LIMITS);
            finding.trial.hung() && !is_flood && is_limit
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

    fn rules_but_limits(&self) -> impl Iterator<Item = RuleRef> {
        let rules = self.rules().iter().copied();
        rules.filter(|&rule| rule != RuleRef::LIMITS)
    }

    fn has_checklist(&self) -> bool {
        self.tried.probes > 0 && !self.is_nearly_all_wrong
    }

    /// What is wrong with the program apart from its answers.
    fn troubles(&self, page: &mut Page, findings: &[&Finding]) {
        if let Some(error) = &self.compile_error {
            Status::Failed.say(page, &error.heading());
            let lines = error.lines.iter().take(MAX_COMPILER_LINES);
            let lines = lines.map(|line| Line::of(PLAIN, line)).collect();
            return page.lines.extend(indented(lines, 2));
        }
        // The advice about a file says all that a crash on its line would.
        let is_advised = |finding: &&Finding| {
            let place = finding
                .trial
                .reply
                .error()
                .and_then(|error| error.place.clone());
            place.is_some_and(|place| self.obstacle == Some(Obstacle::ReadsFile(place)))
        };
        let unadvised = findings
            .iter()
            .copied()
            .filter(|it| !is_advised(it))
            .collect_vec();
        let crashed = runtime_errors(page, &unadvised, &Status::Failed.sign());
        let hang = |finding: &&Finding| match finding.trial.reply.behaviour {
            Behaviour::TimedOut(time) => {
                Some(msg!("check-trouble-timed-out", seconds = seconds(time)))
            }
            Behaviour::Flooded => Some(msg!("check-trouble-flooded")),
            _ => None,
        };
        if let Some(hang) = findings.iter().find_map(hang) {
            Status::Failed.say(page, &hang);
        }
        if let Some(obstacle) = &self.obstacle {
            let status = match obstacle {
                Obstacle::ReadsFile(_) | Obstacle::WritesFile(_) | Obstacle::ExpectsCaseCount => {
                    Status::Failed
                }
                Obstacle::UnknownPuzzle | Obstacle::NeverFinishes => Status::Unknown,
            };
            status.say(
                page,
                &msg!(format!("check-obstacle-{}", <&str>::from(obstacle))),
            );
        } else if self.is_nearly_all_wrong {
            let advice = match &self.constant {
                Some(answer) => msg!("check-constant", answer),
                None if crashed => msg!("check-nearly-all-crash"),
                None => msg!("check-nearly-all-wrong"),
            };
            Status::Failed.say(page, &advice);
        }
        if let Some(Obstacle::ReadsFile(line) | Obstacle::WritesFile(line)) = &self.obstacle {
            quote(page, Some(line));
        }
        if let Some(trial) = &self.extra_output {
            let message = trial.reply.extra.as_ref().map(|extra| match extra {
                ExtraOutput::Text(line) => msg!("check-extra-output", line),
                ExtraOutput::Form(output) => {
                    msg!("check-wrong-form", output, right = trial.expected)
                }
            });
            message.inspect(|message| Status::Failed.say(page, message));
        }
        if let Some(error) = self.undefined.as_ref().filter(|_| !crashed) {
            Status::Warning.say(page, &msg!("check-undefined", message = error));
            quote(page, error.place.as_ref());
        }
    }

    /// The rules' names in columns, which leaves the screen to the cases.
    fn short_checklist(&self, page: &mut Page) {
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

    fn name_width(&self, page: &Page) -> usize {
        let names = self
            .rules()
            .iter()
            .map(|rule| page.text(PLAIN, &rule.name()));
        names.map(|name| name.width()).max().unwrap_or(0)
    }

    /// One rule, with its status and what it says.
    fn row(&self, page: &mut Page, rule: RuleRef, name_width: usize) {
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

/// Shows each different crash or sanitizer message, with its source line. Says whether there was
/// one.
fn runtime_errors(page: &mut Page, findings: &[&Finding], label: &Line) -> bool {
    let errors = findings
        .iter()
        .filter_map(|finding| finding.trial.reply.error());
    let all = errors.collect_vec();
    let is_same =
        |a: &RuntimeError, b: &RuntimeError| a == b || a.place.is_some() && a.place == b.place;
    let is_new =
        |&(at, error): &(usize, &&RuntimeError)| !all[..at].iter().any(|it| is_same(it, error));
    let errors = all
        .iter()
        .enumerate()
        .filter(is_new)
        .map(|(_, &error)| error)
        .collect_vec();
    for message in &errors {
        let text = page.text(PLAIN, &msg!("check-trouble-crashed", message));
        page.hang(label.clone(), text);
        quote(page, message.place.as_ref());
    }
    !errors.is_empty()
}

pub(super) fn quote(page: &mut Page, place: Option<&SourceLine>) {
    if let Some(place) = place {
        let code = Line::of(PLAIN, clip(&place.code, MAX_CODE_COLUMNS));
        page.hang(Line::of(LINK, format!("  {place}  ")), code);
    }
}
