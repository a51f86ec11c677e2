//! The report as text. It has two parts, so that the first is read while the largest boards run.

use std::time::Duration;

use anstyle::Style;

use super::{Report, Tried, Verdict, complaint};
use crate::check::findings::{Finding, Status};
use crate::check::greeting::Obstacle;
use crate::check::subject::{Extra, Outcome};
use crate::locale::t;
use crate::mistakes::Rule;
use crate::report::style::{BAD, BOLD, DIM, GOOD, LINK, PLAIN, WARNING};
use crate::report::{Line, Page, indented};
use crate::runner::SourceLine;
use crate::text::{clip, joined, pad, width};
use crate::view::{Message, msg};

/// With the heading and the verdict, these fit a terminal of 24 rows.
const MAX_COMPILER_LINES: usize = 14;
/// A source line beside a long path may run past the edge, rather than be cut to nothing.
const MIN_CODE_COLUMNS: usize = 20;

/// Two decimal places, or three where two would give 0.
pub(super) fn seconds(time: Duration) -> String {
    let places = if time.as_millis() < 10 { 3 } else { 2 };
    let text = format!("{:.places$}", time.as_secs_f64());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Status {
    pub(super) fn mark(self) -> (Style, &'static str) {
        match self {
            Self::Passed => (GOOD, "✓ "),
            Self::Failed => (BAD, "✗ "),
            Self::Warning => (WARNING, "! "),
            Self::Unknown => (WARNING, "? "),
        }
    }

    fn sign(self) -> Line {
        Line::of(self.mark().0, self.mark().1)
    }

    fn say(self, page: &mut Page, message: &Message) {
        page.hang(self.sign(), page.text(PLAIN, message));
    }
}

impl Report {
    /// The program, any trouble in running it, the checklist, and a case for each broken rule.
    pub(crate) fn opening(&self, mut page: Page) -> String {
        let puzzle = (self.kind).map(|it| t!(page.locale, format!("puzzle-{}", it.id())));
        let language = self.language.map(|language| language.to_string());
        let about = joined(puzzle.into_iter().chain(language), ", ");
        let name = clip(&self.name, page.columns.saturating_sub(width(&about) + 2));
        let title = Line::of(BOLD, name).and(DIM, format!("  {about}"));
        page.lines.push(title.trimmed());

        let findings = self.findings_about_limits(false);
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
        for finding in &findings {
            page.gap();
            finding.show(&mut page);
        }
        // With no case in between, the row for the limits continues the checklist.
        if !findings.is_empty() || self.compile_error.is_some() {
            page.gap();
        }
        page.to_string()
    }

    /// The limits, the verdict, and how to see each case.
    pub(crate) fn close(&self, mut page: Page) -> String {
        let findings = self.findings_about_limits(true);
        for finding in &findings {
            finding.show(&mut page);
            runtime_errors(&mut page, &[finding], &Line::of(PLAIN, "  "));
            page.gap();
        }
        if self.has_checklist() && self.findings.is_empty() {
            let name_width = self.name_width(&page);
            self.row(&mut page, Rule::Limits, name_width);
            page.gap();
        } else if self.has_checklist() && findings.is_empty() {
            self.row(&mut page, Rule::Limits, 0);
        }
        self.summary(&mut page);
        self.saved_cases(&mut page);
        page.to_string()
    }

    fn findings_about_limits(&self, wanted: bool) -> Vec<&Finding> {
        let is_wanted = |finding: &&Finding| (finding.rule == Some(Rule::Limits)) == wanted;
        self.findings.iter().filter(is_wanted).collect()
    }

    fn rules_but_limits(&self) -> impl Iterator<Item = Rule> {
        let rules = self.rules().iter().copied();
        rules.filter(|&rule| rule != Rule::Limits)
    }

    fn has_checklist(&self) -> bool {
        self.tried.probes > 0 && !self.is_hopeless
    }

    /// What is wrong with the program apart from its answers.
    fn troubles(&self, page: &mut Page, findings: &[&Finding]) {
        if let Some(error) = &self.compile_error {
            Status::Failed.say(page, &error.heading());
            let lines = error.lines.iter().take(MAX_COMPILER_LINES);
            let lines = lines.map(|line| Line::of(PLAIN, line)).collect();
            return page.lines.extend(indented(lines, 2));
        }
        let crashed = runtime_errors(page, findings, &Status::Failed.sign());
        let hang = |finding: &&Finding| match finding.case.reply.outcome {
            Outcome::Stalled(time) => Some(msg!("check-trouble-stalled", seconds = seconds(time))),
            Outcome::Flooded => Some(msg!("check-trouble-flooded")),
            _ => None,
        };
        if let Some(hang) = findings.iter().find_map(hang) {
            Status::Failed.say(page, &hang);
        }
        match &self.obstacle {
            Some(Obstacle::ReadsFile(place)) => {
                Status::Failed.say(page, &msg!("check-reads-file"));
                quote(page, Some(place));
            }
            Some(Obstacle::ExpectsCount) => Status::Failed.say(page, &msg!("check-expects-count")),
            Some(Obstacle::UnknownPuzzle) => {
                Status::Unknown.say(page, &msg!("check-unknown-puzzle"));
            }
            Some(Obstacle::NeverFinishes) => {
                Status::Unknown.say(page, &msg!("check-never-finishes"));
            }
            None if self.is_hopeless => Status::Failed.say(page, &msg!("check-hopeless")),
            None => {}
        }
        if let Some(case) = &self.noisy {
            let message = case.reply.extra.as_ref().map(|extra| match extra {
                Extra::Text(line) => msg!("check-extra-output", line),
                Extra::Form(output) => msg!("check-wrong-form", output, right = case.right),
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
        let rules: Vec<Rule> = self.rules_but_limits().collect();
        let (locale, name_width) = (page.locale, self.name_width(page) + 2);
        let rows = rules
            .len()
            .div_ceil((page.columns / (name_width + 2)).max(1));
        let entry = |&rule: &Rule| {
            let status = self.status(rule);
            let style = if status == Status::Failed { BAD } else { PLAIN };
            status
                .sign()
                .and(style, pad(&rule.name(locale), name_width))
        };
        let rows = rules.chunks(rules.len().div_ceil(rows));
        let mut lines: Vec<Line> = rows.map(|row| row.iter().map(entry).collect()).collect();
        if (rules.iter()).any(|&rule| self.status(rule) == Status::Unknown) {
            let key = Line::of(DIM, format!("(? {})", t!(locale, "check-hidden")));
            let last = lines.pop_if(|last| last.width() + key.width() <= page.columns);
            lines.push(last.unwrap_or_default().then(key));
        }
        page.lines.extend(lines.into_iter().map(Line::trimmed));
    }

    fn name_width(&self, page: &Page) -> usize {
        let widths = (self.rules().iter()).map(|rule| width(&rule.name(page.locale)));
        widths.max().unwrap_or(0)
    }

    /// One rule, with its status and what it says.
    fn row(&self, page: &mut Page, rule: Rule, name_width: usize) {
        let (status, locale) = (self.status(rule), page.locale);
        let words = match self.slowest.filter(|_| rule == Rule::Limits) {
            _ if status == Status::Unknown => t!(locale, "check-hidden"),
            Some(time) => t!(locale, "check-slowest", seconds = seconds(time)),
            None => rule.words(locale),
        };
        let name = pad(&rule.name(locale), name_width) + "  ";
        page.hang(status.sign().and(PLAIN, name), Line::of(DIM, words));
    }

    fn summary(&self, page: &mut Page) {
        let Tried {
            probes,
            random,
            large,
            ..
        } = self.tried;
        let extra = (self.noisy.as_ref()).and_then(|case| case.reply.extra.as_ref());
        let mut line = match (self.verdict(), extra) {
            (Verdict::Passed, _) => page.text(GOOD, &msg!("check-verdict-passed")),
            (Verdict::ExtraOutput, Some(Extra::Form(_))) => {
                page.text(BAD, &msg!("check-only-the-form"))
            }
            (verdict, _) => page.text(BAD, &msg!(format!("check-verdict-{}", verdict.id()))),
        };
        if probes > 0 {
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
        if let Some((folder, cause)) = &self.unsaved {
            let folder = folder.display();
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
}

/// Shows each different crash or sanitizer message, with its source line. Says whether there was one.
fn runtime_errors(page: &mut Page, findings: &[&Finding], label: &Line) -> bool {
    let errors = (findings.iter()).filter_map(|finding| complaint(&finding.case));
    let mut errors: Vec<_> = errors.collect();
    errors.dedup_by(|a, b| a == b || (a.place.is_some() && a.place == b.place));
    for message in &errors {
        let text = page.text(PLAIN, &msg!("check-trouble-crashed", message));
        page.hang(label.clone(), text);
        quote(page, message.place.as_ref());
    }
    !errors.is_empty()
}

fn quote(page: &mut Page, place: Option<&SourceLine>) {
    if let Some(place) = place {
        let name = Line::of(LINK, format!("  {place}  "));
        let room = page.columns.saturating_sub(name.width());
        let code = clip(&place.code, room.max(MIN_CODE_COLUMNS));
        page.lines.push(name.and(PLAIN, code).trimmed());
    }
}
