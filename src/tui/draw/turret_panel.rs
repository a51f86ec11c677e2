//! The side panel of the turret puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style::{self, muted, spread, strong};
use crate::locale::{Locale, t};
use crate::messages;
use crate::puzzles::turret::{Attack, Change, Phase, Turn};
use crate::scene::Role;
use crate::scene::palette::{FAINT, GREEN, MUTED, SKY, VIOLET, WHITE};
use crate::timeline::TurretNow;

/// From this width the panel has margins, and all five phases fit on a line.
const ROOMY: u16 = 44;

/// Gives the room that is left for the chart, which carries the live count and the strongest power.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, locale: Locale, now: &TurretNow) -> Rect {
    let turns = now.history.case().turns();
    let title = match &now.playing {
        Some((turn, _)) => t!(locale, "panel-turn", turn = turn.number(), turns = turns),
        None if now.over => t!(
            locale,
            "panel-over-turns",
            turn = now.history.turns(),
            turns = turns
        ),
        None => t!(locale, "panel-start"),
    };
    let inside =
        style::pane(buffer, area, &title).inner(Margin::new(u16::from(area.width >= ROOMY), 0));
    let width = inside.width;
    let mut lines = if now.over {
        vec![
            Line::from(answer(locale, &now.history.answer().to_string())),
            Line::default(),
        ]
    } else {
        phases(locale, now, width)
    };
    let reached = |phase| {
        now.playing
            .as_ref()
            .filter(|(_, latest)| *latest >= phase)
            .map(|(turn, _)| turn)
    };
    // A narrow panel has room for the result of a sum, and not for the sum.
    let turret = |change: Change, done: bool| {
        let sum = if done && area.width >= ROOMY {
            format!(" {}{:+} → ", change.before, change.by)
        } else {
            " ".into()
        };
        vec![
            strong(change.cell),
            muted(sum),
            strong(if done { change.after() } else { change.before }),
        ]
    };
    let row = |role: Option<Role>, label: String, value: Option<Vec<Span<'static>>>| {
        let value = value.unwrap_or_else(|| vec![Span::styled("–", style::ink(FAINT))]);
        let badge =
            role.and_then(|role| Some(Span::styled(role.symbol()?.to_string(), style::role(role))));
        let badged = badge.map(|badge| {
            spread(
                vec![badge, muted(format!(" {label}"))],
                value.clone(),
                width,
            )
        });
        badged
            .filter(|line| line.width() <= width.into())
            .unwrap_or_else(|| spread(vec![muted(label)], value, width))
    };
    let (attacked, (lasers, bombs)) = (reached(Phase::Attack), now.attacks());
    lines.extend([
        row(
            Some(Role::Attacker),
            t!(locale, "panel-attacker"),
            reached(Phase::Attacker).map(|turn| turret(turn.boost, true)),
        ),
        row(
            Some(Role::Victim),
            t!(locale, "panel-victim"),
            reached(Phase::Victim).map(|turn| turret(turn.strike, attacked.is_some())),
        ),
        row(
            None,
            t!(locale, "panel-attack"),
            attacked.map(|turn| attack(locale, turn)),
        ),
        row(
            None,
            t!(locale, "panel-damage"),
            attacked.map(|turn| damage(locale, turn)),
        ),
        spread(
            vec![muted(t!(locale, "panel-lasers") + " "), strong(lasers)],
            vec![muted(t!(locale, "panel-bombs") + " "), strong(bombs)],
            width,
        ),
    ]);
    let used = (lines.len() as u16 + u16::from(inside.height >= 14)).min(inside.height);
    Text::from(lines).render(inside, buffer);
    Rect {
        y: inside.y + used,
        height: inside.height - used,
        ..inside
    }
}

pub(super) fn answer(locale: Locale, answer: &str) -> Vec<Span<'static>> {
    vec![
        Span::styled(format!(" {} ", t!(locale, "answer")), style::loud(GREEN)),
        strong(format!(" {answer}")),
    ]
}

fn phases(locale: Locale, now: &TurretNow, width: u16) -> Vec<Line<'static>> {
    let searching = now.search_wave.map(|_| Phase::Attack);
    let latest = searching.or(now.playing.as_ref().map(|&(_, phase)| phase));
    let step = |phase: Phase| {
        let (mark, look) = match Some(phase).cmp(&latest) {
            std::cmp::Ordering::Less => ('✓', style::ink(MUTED)),
            std::cmp::Ordering::Equal => ('▸', style::loud(WHITE)),
            std::cmp::Ordering::Greater => ('∙', style::ink(FAINT.toward(MUTED, 128))),
        };
        [
            Span::styled(
                format!("{mark}{}", messages::turret::phase_name(locale, phase)),
                look,
            ),
            Span::raw(" "),
        ]
    };
    let line = |phases: &[Phase]| phases.iter().copied().flat_map(step).collect::<Line>();
    let all = line(&Phase::ALL);
    if all.width() <= usize::from(width) + 1 {
        vec![all, Line::default()]
    } else {
        vec![line(&Phase::ALL[..2]), line(&Phase::ALL[2..])]
    }
}

fn attack(locale: Locale, turn: &Turn) -> Vec<Span<'static>> {
    let name = messages::turret::attack_name(locale, turn);
    match &turn.attack {
        Attack::Laser { path, .. } => {
            vec![
                Span::styled(name, style::ink(SKY).bold()),
                muted(format!(
                    ", {}",
                    t!(locale, "panel-steps", steps = path.len())
                )),
            ]
        }
        Attack::Bomb { .. } => vec![Span::styled(name, style::ink(VIOLET).bold())],
    }
}

fn damage(locale: Locale, turn: &Turn) -> Vec<Span<'static>> {
    let half = turn
        .splashes
        .first()
        .map(|splash| muted(format!(", {}", t!(locale, "panel-half", half = -splash.by))));
    [strong(turn.damage())].into_iter().chain(half).collect()
}
