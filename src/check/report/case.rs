//! One finding on the page: its heading, its board, and the two answers with their arithmetic.

use super::page::seconds;
use super::picture;
use crate::check::boards::{is_drawn, last_board};
use crate::check::findings::{Finding, Proof};
use crate::check::story::{self, Fork, Story};
use crate::check::subject::Outcome;
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::mistakes::{Fault, Mistake};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::Land;
use crate::report::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Line, Page, beside, indented, widest};
use crate::text::{joined, pad, width};

/// With less room than this beside a board, the words go under it.
const LEAST_BESIDE: usize = 46;
/// How many wrong cells of a printed board are listed.
const MOST_CELLS: usize = 4;

impl Finding {
    pub(super) fn show(&self, page: &mut Page) {
        let (locale, columns) = (page.locale, page.columns);
        page.lines.extend(Layout { locale, columns }.finding(self));
    }
}

#[derive(Clone, Copy)]
struct Layout {
    locale: Locale,
    columns: usize,
}

impl Layout {
    fn finding(self, finding: &Finding) -> Vec<Line> {
        let (story, room) = (Story::of(finding), self.columns.saturating_sub(2));
        let picture = self.picture(finding, &story);
        let left = widest(&picture) + 2;
        let is_beside = room >= left + LEAST_BESIDE;
        let notes = self.notes(finding, &story, if is_beside { room - left } else { room });
        let body = if is_beside {
            beside(picture, 2, notes)
        } else {
            [picture, notes].concat()
        };
        [self.headings(finding), indented(body, 2)].concat()
    }

    fn headings(self, finding: &Finding) -> Vec<Line> {
        let Some(rule) = finding.rule else {
            return Vec::new();
        };
        let (mark, style) = if finding.is_warning() {
            ("!", WARNING)
        } else {
            ("✗", BAD)
        };
        let lead = Line::of(style, format!("{mark} {}  ", rule.name(self.locale)));
        let named = |mistake: &Mistake| Line::of(BOLD, mistake.words(self.locale));
        let mut headings: Vec<Line> = finding.mistakes.iter().map(named).collect();
        if headings.is_empty() {
            headings.push(Line::of(
                BOLD,
                t!(self.locale, "check-unnamed", rule = rule.words(self.locale)),
            ));
        }
        let mut page = Page::new(self.locale, self.columns);
        for words in headings {
            page.hang(lead.clone(), words);
        }
        page.lines
    }

    fn picture(self, finding: &Finding, story: &Story) -> Vec<Line> {
        let locale = self.locale;
        match &finding.case.puzzle {
            puzzle if !is_drawn(puzzle) => {
                let header = puzzle
                    .to_string()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .to_owned();
                vec![
                    Line::of(DIM, header),
                    Line::of(PLAIN, t!(locale, "check-large-board", size = puzzle.size())),
                ]
            }
            Puzzle::Turret(puzzle) => {
                let board = picture::turrets(puzzle, story.attack.as_ref());
                match finding.blast {
                    Some(blast) => beside(
                        board,
                        2,
                        picture::blast(t!(locale, "check-your-blast"), blast),
                    ),
                    None => board,
                }
            }
            Puzzle::Expansion(puzzle) => {
                let speeds = puzzle.speeds().iter().map(|&speed| {
                    if speed == 1_000_000_000 {
                        "10^9".into()
                    } else {
                        speed.to_string()
                    }
                });
                let start = picture::lands(
                    Line::of(DIM, format!("S={}", joined(speeds, ","))),
                    &puzzle.board(),
                    None,
                );
                let right = last_board(puzzle, &[]);
                let wrong = if let Proof::Arithmetic(faults) = &finding.proof {
                    Some(last_board(puzzle, faults))
                } else {
                    None
                };
                let ends = [
                    Some(("check-right", &right, wrong.as_ref())),
                    wrong
                        .as_ref()
                        .map(|wrong| ("check-yours", wrong, Some(&right))),
                ];
                let is_idle = wrong.is_none() && right == puzzle.board();
                let ends =
                    ends.into_iter()
                        .flatten()
                        .filter(|_| !is_idle)
                        .map(|(key, board, other)| {
                            picture::lands(Line::of(DIM, t!(locale, key)), board, other)
                        });
                ends.fold(start, |row, end| {
                    if widest(&row) + widest(&end) + 5 > self.columns {
                        row
                    } else {
                        beside(row, 3, end)
                    }
                })
            }
        }
    }

    fn notes(self, finding: &Finding, story: &Story, columns: usize) -> Vec<Line> {
        let (locale, case) = (self.locale, &finding.case);
        let theirs = match &case.reply.outcome {
            Outcome::Printed(answer) => answer.to_string(),
            Outcome::Garbled(line) if line.is_empty() => t!(locale, "check-printed-nothing"),
            Outcome::Garbled(line) => format!("\"{line}\""),
            Outcome::Crashed(_) => t!(locale, "check-crashed"),
            Outcome::Stalled(time) => t!(locale, "check-stalled", seconds = seconds(*time)),
            Outcome::Flooded => t!(locale, "check-flooded"),
        };
        let (labels, answers) = (
            [t!(locale, "check-right"), t!(locale, "check-yours")],
            [case.right.to_string(), theirs],
        );
        let sums = match &finding.proof {
            Proof::Arithmetic(faults) => {
                let theirs = self
                    .arithmetic(finding, faults)
                    .map(|sum| t!(locale, "check-as-printed", sum = sum));
                [self.arithmetic(finding, &[]), theirs]
            }
            _ => [
                self.arithmetic(finding, &[])
                    .filter(|_| case.printed().is_some()),
                None,
            ],
        };
        let [label_width, answer_width] =
            [&labels, &answers].map(|pair| width(&pair[0]).max(width(&pair[1])) + 2);
        let mut page = Page::new(locale, columns);
        for (((label, answer), sum), style) in
            labels.iter().zip(&answers).zip(sums).zip([GOOD, BAD])
        {
            let label = Line::of(PLAIN, pad(label, label_width));
            let answer = Line::of(style, pad(answer, answer_width));
            match sum {
                Some(sum) if label_width + answer_width < columns / 2 => {
                    page.hang(label.then(answer), Line::of(PLAIN, sum));
                }
                _ => page.hang(label, answer.and(PLAIN, sum.unwrap_or_default())),
            }
        }
        let remark = match &finding.proof {
            Proof::Arithmetic(faults) => {
                let others = (faults.len() > 1).then(|| t!(locale, "check-with-the-others"));
                Some(joined(self.fork(story).into_iter().chain(others), " "))
            }
            Proof::Twins(trigger, count) => Some(t!(
                locale,
                format!("check-twins-{}", trigger.mistake().id()),
                count = count
            )),
            Proof::Near(_) => self
                .attack(story)
                .filter(|_| finding.rule.is_some() && finding.log.is_none()),
        };
        for remark in remark.into_iter().chain(self.log(finding)) {
            page.hang(Line::default(), Line::of(PLAIN, remark));
        }
        if let Some(legend) = self.legend(finding, story) {
            if story.attack.as_ref().is_some_and(|attack| attack.turn > 1) {
                page.say(DIM, &crate::view::msg!("check-legend-later"));
            }
            page.hang(Line::default(), legend);
        }
        page.lines
    }

    /// How the answer, or the first number in it that is wrong, adds up.
    fn arithmetic(self, finding: &Finding, faults: &[Fault]) -> Option<String> {
        let case = &finding.case;
        let (subject, terms) = match &case.puzzle {
            puzzle if !is_drawn(puzzle) => return None,
            Puzzle::Turret(puzzle) => {
                story::strongest(puzzle, faults).map(|(cell, terms)| (cell.to_string(), terms))?
            }
            Puzzle::Expansion(puzzle) => {
                let player =
                    case.right
                        .0
                        .iter()
                        .zip(&case.printed()?.0)
                        .position(|(right, theirs)| right != theirs)? as u8
                        + 1;
                (
                    t!(self.locale, "check-player", player = player),
                    story::castles(puzzle, faults, player),
                )
            }
        };
        let (first, rest) = terms.split_first().filter(|_| terms.len() <= 12)?;
        let sign = |term: &i64| format!(" {} {}", if *term < 0 { '−' } else { '+' }, term.abs());
        let total = if rest.is_empty() {
            String::new()
        } else {
            format!(" = {}", terms.iter().sum::<i64>())
        };
        Some(format!(
            "{subject}: {first}{}{total}",
            joined(rest.iter().map(sign), "")
        ))
    }

    fn fork(self, story: &Story) -> Option<String> {
        let locale = self.locale;
        let (turn, phase) = match story.moment {
            Moment::Phase { turn, phase } => (turn, t!(locale, format!("phase-{}", phase.id()))),
            Moment::Move { round, .. } => (round, String::new()),
            _ => (1, String::new()),
        };
        let cells = |cells: &[Cell]| {
            if cells.is_empty() {
                t!(locale, "check-nobody")
            } else {
                joined(cells, " ")
            }
        };
        Some(match story.fork.as_ref()? {
            Fork::Attacker([right, theirs]) => {
                t!(
                    locale,
                    "check-fork-attacker",
                    turn = turn,
                    right = right,
                    theirs = theirs
                )
            }
            Fork::Victim([right, theirs]) => t!(
                locale,
                "check-fork-victim",
                turn = turn,
                right = right,
                theirs = theirs
            ),
            Fork::Weapon { by_laser: true } => t!(locale, "check-fork-laser", turn = turn),
            Fork::Weapon { by_laser: false } => t!(locale, "check-fork-bomb", turn = turn),
            Fork::Splashed([right, theirs]) => {
                t!(
                    locale,
                    "check-fork-splashed",
                    turn = turn,
                    right = cells(right),
                    theirs = cells(theirs)
                )
            }
            Fork::Power(cell, [right, theirs]) => {
                t!(
                    locale,
                    "check-fork-power",
                    turn = turn,
                    phase = phase,
                    cell = cell,
                    right = right,
                    theirs = theirs
                )
            }
            Fork::PlaysOn(turn) => t!(locale, "check-fork-plays-on", turn = turn),
            Fork::Owner(cell, [Land::Castle(right), Land::Castle(theirs)]) => {
                t!(
                    locale,
                    "check-fork-owner",
                    round = turn,
                    cell = cell,
                    right = right,
                    theirs = theirs
                )
            }
            Fork::Owner(cell, [Land::Castle(right), _]) => {
                t!(
                    locale,
                    "check-fork-missed",
                    round = turn,
                    cell = cell,
                    right = right
                )
            }
            Fork::Owner(cell, _) => t!(locale, "check-fork-unreachable", cell = cell),
        })
    }

    /// The first of the program's own boards that is wrong.
    fn log(self, finding: &Finding) -> Option<String> {
        let log = finding.log.as_ref()?;
        let (turn, board) = (log.difference.as_ref()?.turn, log.focus());
        let more = if board.differing().count() > MOST_CELLS {
            " …"
        } else {
            ""
        };
        let cells = joined(board.differing().take(MOST_CELLS), " ") + more;
        Some(t!(
            self.locale,
            format!("check-log-{}", finding.case.puzzle.kind().id()),
            turn = turn,
            cells = cells
        ))
    }

    /// What truly happens in the turn that matters.
    fn attack(self, story: &Story) -> Option<String> {
        let attack = story.attack.as_ref()?;
        let (turn, attacker, victim) = (attack.turn, attack.attacker, attack.victim);
        Some(if attack.by_laser {
            t!(
                self.locale,
                "check-true-laser",
                turn = turn,
                attacker = attacker,
                victim = victim
            )
        } else {
            t!(
                self.locale,
                "check-true-bomb",
                turn = turn,
                attacker = attacker,
                victim = victim
            )
        })
    }

    fn legend(self, finding: &Finding, story: &Story) -> Option<Line> {
        let attack = story
            .attack
            .as_ref()
            .filter(|_| is_drawn(&finding.case.puzzle))?;
        let has_splash = !attack.splashed.is_empty() || finding.blast.is_some();
        let splashed =
            has_splash.then(|| format!("  {} {}", "*", t!(self.locale, "check-legend-splashed")));
        Some(Line::of(
            DIM,
            t!(self.locale, "check-legend", turn = attack.turn) + &splashed.unwrap_or_default(),
        ))
    }
}
