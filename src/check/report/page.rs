//! The report as a page, in two parts: what the small boards showed, and the close once the largest have run.

use std::time::Duration;

use anstyle::Style;

use super::layout::{BAD, BOLD, DIM, DOUBT, GOOD, LINK, Line, PLAIN, indented};
use super::{Report, Tried, Verdict, complaint};
use crate::check::findings::{Finding, Status};
use crate::check::greeting::Obstacle;
use crate::check::subject::{Extra, Outcome};
use crate::locale::{Locale, t};
use crate::mistakes::Rule;
use crate::runner::{self, Language, SourceLine};
use crate::text::{clip, joined, pad, printable, width};

const MOST_COMPILER_LINES: usize = 14;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub(crate) locale: Locale,
    pub(crate) columns: usize,
}

pub(super) fn seconds(time: Duration) -> String {
    let text = if time < Duration::from_millis(10) {
        format!("{:.3}", time.as_secs_f64())
    } else {
        format!("{:.2}", time.as_secs_f64())
    };
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn mark(status: Status) -> (&'static str, Style) {
    match status {
        Status::Passed => ("✓", GOOD),
        Status::Failed => ("✗", BAD),
        Status::Warning => ("!", DOUBT),
        Status::Unknown => ("?", DOUBT),
    }
}

/// Paragraphs with a blank line after each.
fn text(paragraphs: impl IntoIterator<Item = Vec<Line>>) -> String {
    let paragraphs = paragraphs.into_iter().filter(|lines| !lines.is_empty());
    joined(paragraphs.map(|lines| joined(lines, "\n") + "\n"), "\n")
}

/// The rule on which the largest boards have a say, so that it is reported last.
fn is_late(finding: &Finding) -> bool {
    finding.rule == Some(Rule::Limits)
}

impl Page {
    /// The program, any trouble in running it, the checklist, and a case for each broken rule.
    pub(crate) fn opening(self, report: &Report) -> String {
        let puzzle = report
            .kind
            .map(|kind| t!(self.locale, format!("puzzle-{}", kind.id())));
        let about = joined(
            puzzle
                .into_iter()
                .chain(report.language.as_ref().map(Language::to_string)),
            ", ",
        );
        let title = Line::of(
            BOLD,
            clip(&report.name, self.columns.saturating_sub(width(&about) + 2)),
        )
        .and(DIM, format!("  {about}"));
        let early: Vec<&Finding> = report
            .findings
            .iter()
            .filter(|finding| !is_late(finding))
            .collect();
        let head = [
            vec![title],
            self.troubles(report, &early),
            self.checklist(report, early.is_empty()),
        ]
        .concat();
        // With no case before it, the last rule follows on from the checklist.
        let gap = if early.is_empty() && report.compile_error.is_none() {
            ""
        } else {
            "\n"
        };
        text(
            [head]
                .into_iter()
                .chain(early.iter().map(|finding| self.finding(finding))),
        ) + gap
    }

    /// The limits, the verdict, and how to see each case.
    pub(crate) fn close(self, report: &Report) -> String {
        let late = report.findings.iter().filter(|finding| is_late(finding));
        let mut limits: Vec<Vec<Line>> = late
            .map(|finding| [self.finding(finding), self.complaints(&[finding], "")].concat())
            .collect();
        let mut summary = self.summary(report);
        if limits.is_empty() && report.tried.probes > 0 && !report.is_hopeless {
            let row = self.row(report, Rule::Limits, report.findings.is_empty());
            if report.findings.is_empty() {
                limits.push(row);
            } else {
                summary = [row, summary].concat();
            }
        }
        text(limits.into_iter().chain([summary]))
    }

    fn said(self, status: Status, words: String) -> Vec<Line> {
        let (mark, style) = mark(status);
        Line::of(style, format!("{mark} "))
            .and(PLAIN, words)
            .wrapped(self.columns, 2)
    }

    fn code(self, place: Option<&SourceLine>) -> Vec<Line> {
        let quote = |place: &SourceLine| {
            let name = format!("  {place}  ");
            let code = clip(
                &place.code,
                self.columns.saturating_sub(width(&name)).max(20),
            );
            Line::of(LINK, name).and(PLAIN, code)
        };
        place.map(quote).into_iter().collect()
    }

    fn troubles(self, report: &Report, findings: &[&Finding]) -> Vec<Line> {
        let locale = self.locale;
        if let Some(error) = &report.compile_error {
            let quoted = error
                .lines
                .iter()
                .take(MOST_COMPILER_LINES)
                .map(|line| Line::of(PLAIN, line.clone()));
            let heading = self.said(Status::Failed, locale.say(&error.heading()));
            return [heading, indented(quoted.collect(), 2)].concat();
        }
        let mut lines = self.complaints(findings, "✗");
        let hang = findings
            .iter()
            .find_map(|finding| match finding.case.reply.outcome {
                Outcome::Stalled(time) => {
                    Some(t!(locale, "check-trouble-stalled", seconds = seconds(time)))
                }
                Outcome::Flooded => Some(t!(locale, "check-trouble-flooded")),
                _ => None,
            });
        lines.extend(
            hang.into_iter()
                .flat_map(|words| self.said(Status::Failed, words)),
        );
        lines.extend(match &report.obstacle {
            Some(Obstacle::ReadsFile(place)) => [
                self.said(Status::Failed, t!(locale, "check-reads-file")),
                self.code(Some(place)),
            ]
            .concat(),
            Some(Obstacle::ExpectsCount) => {
                self.said(Status::Failed, t!(locale, "check-expects-count"))
            }
            Some(Obstacle::UnknownPuzzle) => {
                self.said(Status::Unknown, t!(locale, "check-unknown-puzzle"))
            }
            Some(Obstacle::NeverFinishes) => {
                self.said(Status::Unknown, t!(locale, "check-never-finishes"))
            }
            None if report.is_hopeless => self.said(Status::Failed, t!(locale, "check-hopeless")),
            None => Vec::new(),
        });
        let extra = report.noisy.as_ref().and_then(|case| {
            Some(match case.reply.extra.as_ref()? {
                Extra::Text(line) => t!(locale, "check-extra-output", line = line),
                Extra::Form(output) => t!(
                    locale,
                    "check-wrong-form",
                    output = output,
                    right = case.right
                ),
            })
        });
        lines.extend(
            extra
                .into_iter()
                .flat_map(|words| self.said(Status::Failed, words)),
        );
        if let Some(fault) = report
            .undefined
            .as_ref()
            .filter(|_| findings.iter().all(|it| complaint(&it.case).is_none()))
        {
            lines.extend(self.said(
                Status::Warning,
                t!(locale, "check-undefined", message = fault),
            ));
            lines.extend(self.code(fault.place.as_ref()));
        }
        lines
    }

    /// Each different thing that the program or the sanitizer said, with its line.
    fn complaints(self, findings: &[&Finding], mark: &str) -> Vec<Line> {
        let mut faults: Vec<_> = findings
            .iter()
            .filter_map(|finding| complaint(&finding.case))
            .collect();
        faults.dedup_by(|later, first| {
            later == first || (later.place.is_some() && later.place == first.place)
        });
        let lines = |fault: &runner::RuntimeError| {
            let words = t!(self.locale, "check-trouble-crashed", message = fault);
            let said = Line::of(BAD, pad(mark, 2))
                .and(PLAIN, words)
                .wrapped(self.columns, 2);
            [said, self.code(fault.place.as_ref())].concat()
        };
        faults.into_iter().flat_map(lines).collect()
    }

    /// A row a rule when there is room, and otherwise their names in columns.
    fn checklist(self, report: &Report, is_roomy: bool) -> Vec<Line> {
        if report.tried.probes == 0 || report.is_hopeless {
            return Vec::new();
        }
        let rules: Vec<Rule> = report
            .rules()
            .iter()
            .copied()
            .filter(|&rule| rule != Rule::Limits)
            .collect();
        if is_roomy {
            let rows = rules.iter().flat_map(|&rule| self.row(report, rule, true));
            return [Line::default()].into_iter().chain(rows).collect();
        }
        let cell = self.name_width(report) + 3;
        let across = rules
            .len()
            .div_ceil(rules.len().div_ceil((self.columns / cell).max(1)));
        let entry = |line: Line, &rule: &Rule| {
            let (status, name) = (report.status(rule), rule.name(self.locale));
            let (mark, style) = mark(status);
            line.and(style, format!("{mark} ")).and(
                if status == Status::Failed {
                    style
                } else {
                    PLAIN
                },
                pad(&name, cell - 2),
            )
        };
        let mut lines: Vec<Line> = rules
            .chunks(across)
            .map(|row| row.iter().fold(Line::default(), entry))
            .collect();
        if rules
            .iter()
            .any(|&rule| report.status(rule) == Status::Unknown)
        {
            let key = Line::of(DIM, format!("(? {})", t!(self.locale, "check-hidden")));
            match lines.pop_if(|last| last.width() + key.width() <= self.columns) {
                Some(last) => lines.push(last.then(key)),
                None => lines.push(key),
            }
        }
        lines
    }

    fn name_width(self, report: &Report) -> usize {
        report
            .rules()
            .iter()
            .map(|rule| width(&rule.name(self.locale)))
            .max()
            .unwrap_or(0)
            + 1
    }

    fn row(self, report: &Report, rule: Rule, is_aligned: bool) -> Vec<Line> {
        let (status, name) = (report.status(rule), rule.name(self.locale));
        let words = match (status, report.slowest) {
            (Status::Unknown, _) => t!(self.locale, "check-hidden"),
            (_, Some(time)) if rule == Rule::Limits => {
                t!(self.locale, "check-slowest", seconds = seconds(time))
            }
            _ => rule.words(self.locale),
        };
        let (mark, style) = mark(status);
        let name = pad(
            &name,
            if is_aligned {
                self.name_width(report)
            } else {
                width(&name) + 1
            } + 1,
        );
        let hang = width(&name) + 2;
        Line::of(style, format!("{mark} "))
            .and(PLAIN, name)
            .and(DIM, words)
            .wrapped(self.columns, hang)
    }

    fn summary(self, report: &Report) -> Vec<Line> {
        let (locale, verdict) = (self.locale, report.verdict());
        let Tried {
            saved,
            saved_passing,
            probes,
            random,
            large,
        } = report.tried;
        let words = match (
            verdict,
            report
                .noisy
                .as_ref()
                .and_then(|case| case.reply.extra.as_ref()),
        ) {
            (Verdict::ExtraOutput, Some(Extra::Form(_))) => t!(locale, "check-only-the-form"),
            _ => t!(locale, format!("check-verdict-{}", verdict.id())),
        };
        let style = if verdict == Verdict::Passed {
            GOOD
        } else {
            BAD
        };
        let mut line = Line::of(style, words);
        if probes > 0 {
            line = line.and(
                DIM,
                format!(
                    "  {}",
                    t!(
                        locale,
                        "check-tried",
                        probes = probes,
                        random = random,
                        large = large
                    )
                ),
            );
        }
        let mut lines = line.wrapped(self.columns, 0);
        if saved > 0 {
            lines.extend(
                Line::of(
                    DIM,
                    t!(
                        locale,
                        "check-tried-saved",
                        passing = saved_passing,
                        saved = saved
                    ),
                )
                .wrapped(self.columns, 0),
            );
        }
        if let Some((folder, cause)) = &report.unsaved {
            lines.extend(self.said(
                Status::Warning,
                t!(
                    locale,
                    "check-unsaved",
                    folder = folder.display(),
                    cause = cause
                ),
            ));
        }
        if let Some(folder) = report.saved.first().and_then(|saved| saved.path.parent()) {
            let folder = printable(&folder.to_string_lossy());
            lines.extend(
                Line::of(
                    PLAIN,
                    t!(
                        locale,
                        "check-saved",
                        folder = folder,
                        count = report.saved.len()
                    ),
                )
                .wrapped(self.columns, 0),
            );
            lines.extend(
                report
                    .saved
                    .iter()
                    .map(|saved| Line::of(LINK, format!("  {}", saved.command()))),
            );
        }
        lines
    }
}
