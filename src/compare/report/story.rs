//! What the true game did between the last right board and the first wrong one.

use super::{closing, exactly_when, heading, say};
use crate::compare::truth::turn_of;
use crate::compare::{Comparison, Difference, Value, Verdict};
use crate::grid::Cell;
use crate::locale::t;
use crate::messages;
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret::{self, Phase, Turn};
use crate::report::style::{BOLD, DIM, PLAIN};
use crate::report::{Line, Page};
use crate::text::{pad, width};

const MOST_CELLS: usize = 6;
const MOST_MOVES: usize = 3;

pub(super) fn tell(
    page: &mut Page,
    puzzle: &Puzzle,
    comparison: &Comparison,
    difference: &Difference,
) {
    let locale = page.locale;
    page.gap();
    match puzzle {
        Puzzle::Turret(puzzle) => turret_story(page, puzzle, comparison, difference),
        Puzzle::Expansion(puzzle) => expansion_story(page, puzzle, comparison, difference),
    }
    if comparison.focus().due == Moment::End {
        say(page, &closing(puzzle, comparison, locale));
        if comparison.verdict == Verdict::Differs {
            say(page, &t!(locale, "compare-print-more"));
        }
    }
    if let Some(moment) = difference.equals {
        say(
            page,
            &t!(
                locale,
                "compare-equals",
                when = exactly_when(moment, locale)
            ),
        );
    }
}

/// A line for each of the first wrong cells: both values, and how the true one came about.
fn cells(
    page: &mut Page,
    comparison: &Comparison,
    difference: &Difference,
    cause: impl Fn(Cell) -> String,
) {
    let (locale, board) = (page.locale, comparison.focus());
    let shown: Vec<Cell> = board.differing().take(MOST_CELLS).collect();
    let label = |&cell: &Cell| {
        let ours = Value::new(
            comparison.kind,
            difference.expected[cell.row * comparison.size.cols + cell.col],
        );
        format!(
            "  {cell} {}",
            t!(
                locale,
                "compare-cell",
                theirs = board.value(cell).to_string(),
                ours = ours.to_string()
            )
        )
    };
    let widest = shown
        .iter()
        .map(|cell| width(&label(cell)))
        .max()
        .unwrap_or(0);
    for cell in &shown {
        page.hang(
            Line::of(PLAIN, pad(&label(cell), widest + 2)),
            Line::of(DIM, cause(*cell)),
        );
    }
    let more = board.differing().count() - shown.len();
    if more > 0 {
        page.hang(
            Line::of(DIM, "  "),
            Line::of(DIM, t!(locale, "compare-more-cells", count = more)),
        );
    }
}

fn turret_story(
    page: &mut Page,
    puzzle: &turret::TurretCase,
    comparison: &Comparison,
    difference: &Difference,
) {
    let locale = page.locale;
    let mut engine = turret::Engine::new(puzzle);
    let (Moment::Phase { phase: last, .. }, Some(turn)) = (
        comparison.focus().due,
        std::iter::from_fn(|| engine.step()).find(|turn| turn.number() == difference.turn),
    ) else {
        cells(page, comparison, difference, |_| String::new());
        page.gap();
        return say(
            page,
            &messages::turret::ending(locale, comparison.turns, puzzle.turns()),
        );
    };
    let done = match difference.since {
        Moment::Phase { turn, phase } if turn == difference.turn => Some(phase),
        _ => None,
    };
    let phases: Vec<Phase> = Phase::ALL
        .into_iter()
        .filter(|&phase| Some(phase) > done && phase <= last)
        .collect();
    cells(page, comparison, difference, |cell| {
        turret_cause(locale, &turn, last, cell)
    });

    heading(
        page,
        &t!(locale, "compare-story-turn", turn = difference.turn),
    );
    let name = |phase| format!("  {}  ", messages::turret::phase_name(locale, phase));
    let widest = phases
        .iter()
        .map(|&phase| width(&name(phase)))
        .max()
        .unwrap_or(0);
    for phase in phases
        .into_iter()
        .filter(|&phase| phase != Phase::Broken || turn.breaks().next().is_some())
    {
        let sentences = messages::turret::why(locale, &turn, phase);
        page.hang(
            Line::of(BOLD, pad(&name(phase), widest)),
            Line::of(PLAIN, as_prose(&sentences)),
        );
    }
}

/// A cell's one change in a turn, as far as the turn has come.
fn turret_cause(locale: crate::locale::Locale, turn: &Turn, last: Phase, cell: Cell) -> String {
    let changes = Phase::ALL.into_iter().filter(|&phase| phase <= last);
    let mut changes = changes.flat_map(|phase| {
        turn.changes(phase)
            .into_iter()
            .map(move |change| (phase, change))
    });
    let Some((phase, change)) = changes.find(|(_, change)| change.cell == cell) else {
        return if turn.before[cell] == 0 {
            t!(locale, "compare-cause-broken")
        } else {
            t!(locale, "compare-cause-none")
        };
    };
    let role = match phase {
        Phase::Attacker => "attacker",
        Phase::Repair => "repair",
        _ if cell == turn.victim() => "victim",
        _ => turn.attack.id(),
    };
    let sign = if change.by < 0 { '-' } else { '+' };
    let sum = format!(
        "{} {sign} {} = {}",
        change.before,
        change.by.abs(),
        change.sum()
    );
    t!(locale, format!("compare-cause-{role}"), sum = sum)
}

fn expansion_story(
    page: &mut Page,
    puzzle: &expansion::ExpansionCase,
    comparison: &Comparison,
    difference: &Difference,
) {
    let (locale, board) = (page.locale, comparison.focus());
    let Some(history) = expansion::History::record(puzzle.clone(), |_| true) else {
        return;
    };
    cells(page, comparison, difference, |cell| {
        match (history.claim(cell), puzzle.land(cell)) {
            (Some(claim), _) => {
                let player = history.ownership(cell).owner();
                t!(
                    locale,
                    "compare-cause-claimed",
                    player = player,
                    round = claim.round,
                    wave = claim.wave
                )
            }
            (None, Land::Empty) => t!(locale, "compare-cause-unreached"),
            (None, Land::Wall | Land::Castle(_)) => t!(locale, "compare-cause-fixed"),
        }
    });
    let moves_at = |moment| match moment {
        Moment::Move { round, player } | Moment::Wave { round, player, .. } => {
            history.moves_until(round, player)
        }
        _ => 0,
    };
    let Some(round) = turn_of(board.due) else {
        page.gap();
        return say(
            page,
            &messages::expansion::ending(locale, history.unreached()),
        );
    };

    let last = moves_at(board.due);
    let mut moves: Vec<_> = ((moves_at(difference.since) + 1).min(last)..=last)
        .filter_map(|n| history.get(n))
        .collect();
    // With many players, tell of those whose cells are in question.
    let concerns = |player| {
        board.differing().any(|cell| {
            history.ownership(cell).owner() == player
                || board.value(cell) == Value::Land(Land::Castle(player))
        })
    };
    if moves.len() > MOST_MOVES && moves.iter().any(|made| concerns(made.player())) {
        moves.retain(|made| concerns(made.player()));
    }
    heading(page, &t!(locale, "compare-story-round", round = round));
    for made in moves {
        say(
            page,
            &as_prose(&messages::expansion::why(
                locale,
                made,
                history.speed(made.player()),
            )),
        );
    }
}

/// The sentences in a row. One that ends in a laser's arrows has no full stop of its own.
fn as_prose(sentences: &[String]) -> String {
    let closed = |sentence: &String| {
        if sentence.ends_with('.') {
            sentence.clone()
        } else {
            format!("{sentence}.")
        }
    };
    sentences.iter().map(closed).collect::<Vec<_>>().join(" ")
}
