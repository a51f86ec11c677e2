//! The side panel of the turret puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style::{self, muted, spread, strong};
use crate::messages::{self, Lang, t};
use crate::scene::Role;
use crate::scene::palette::{FAINT, GREEN, MUTED, SKY, VIOLET, WHITE};
use crate::timeline::TurretNow;
use crate::turret::{Attack, Phase, Turn};

/// From this width the panel has margins, and all five phases fit on a line.
const ROOMY: u16 = 44;

/// Gives the room that is left for the chart, which carries the live count and the strongest power.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, lang: Lang, now: &TurretNow) -> Rect {
    let turns = now.history.puzzle().turns();
    let title = match &now.playing {
        Some((turn, _)) => t!(lang, "panel-turn", turn = turn.number(), turns = turns),
        None if now.over => t!(lang, "panel-over-turns", turn = now.history.turns(), turns = turns),
        None => t!(lang, "panel-start"),
    };
    let inside = style::pane(buffer, area, &title).inner(Margin::new(u16::from(area.width >= ROOMY), 0));
    let width = inside.width;
    let mut lines = if now.over {
        vec![Line::from(answer(lang, &now.history.answer().to_string())), Line::default()]
    } else {
        phases(lang, now, width)
    };
    let reached = |phase| now.playing.as_ref().filter(|(_, latest)| *latest >= phase).map(|(turn, _)| turn);
    let row = |mark: Span<'static>, label: String, value: Option<Vec<Span<'static>>>| {
        let value = value.unwrap_or_else(|| vec![Span::styled("–", style::ink(FAINT))]);
        spread(vec![mark, muted(format!(" {label}"))], value, width)
    };
    let roomy = area.width >= ROOMY;
    let attacker = reached(Phase::Attacker).map(|turn| {
        let sum = if roomy { format!(" {}{:+} = ", turn.boost.before, turn.boost.by) } else { " ".to_owned() };
        vec![strong(turn.attacker()), muted(sum), strong(turn.damage())]
    });
    let victim = reached(Phase::Victim).map(|turn| match reached(Phase::Attack) {
        None => vec![strong(turn.victim()), muted(" "), strong(turn.strike.before)],
        Some(_) => {
            let sum = if roomy { format!(" {}{:+} → ", turn.strike.before, turn.strike.by) } else { " ".to_owned() };
            vec![strong(turn.victim()), muted(sum), strong(turn.strike.after())]
        }
    });
    let (lasers, bombs) = now.attacks();
    lines.extend([
        tight(row(Span::styled("A", style::role(Role::Attacker)), t!(lang, "panel-attacker"), attacker), width),
        tight(row(Span::styled("V", style::role(Role::Victim)), t!(lang, "panel-victim"), victim), width),
        spread(
            vec![muted(t!(lang, "panel-attack"))],
            reached(Phase::Attack).map_or_else(dash, |turn| attack(lang, turn)),
            width,
        ),
        spread(
            vec![muted(t!(lang, "panel-damage"))],
            reached(Phase::Attack).map_or_else(dash, |turn| damage(lang, turn)),
            width,
        ),
        spread(
            vec![muted(t!(lang, "panel-lasers") + " "), strong(lasers)],
            vec![muted(t!(lang, "panel-bombs") + " "), strong(bombs)],
            width,
        ),
    ]);
    let used = (lines.len() as u16 + u16::from(inside.height >= 14)).min(inside.height);
    Text::from(lines).render(inside, buffer);
    Rect { y: inside.y + used, height: inside.height - used, ..inside }
}

pub(super) fn answer(lang: Lang, answer: &str) -> Vec<Span<'static>> {
    vec![Span::styled(format!(" {} ", t!(lang, "answer")), style::loud(GREEN)), strong(format!(" {answer}"))]
}

fn dash() -> Vec<Span<'static>> {
    vec![Span::styled("–", style::ink(FAINT))]
}

/// A line too wide for the panel gives up the letter that starts it.
fn tight(mut line: Line<'static>, width: u16) -> Line<'static> {
    if line.width() > width.into() {
        line.spans[0] = Span::default();
        line.spans[1] = muted(line.spans[1].content.trim_start().to_owned());
    }
    line
}

fn phases(lang: Lang, now: &TurretNow, width: u16) -> Vec<Line<'static>> {
    let searching = now.search_wave.map(|_| Phase::Attack);
    let latest = searching.or(now.playing.as_ref().map(|&(_, phase)| phase));
    let step = |phase: Phase| {
        let (mark, look) = match Some(phase).cmp(&latest) {
            std::cmp::Ordering::Less => ('✓', style::ink(MUTED)),
            std::cmp::Ordering::Equal => ('▸', style::loud(WHITE)),
            std::cmp::Ordering::Greater => ('∙', style::ink(FAINT.toward(MUTED, 128))),
        };
        [Span::styled(format!("{mark}{}", messages::turret::phase_name(lang, phase)), look), Span::raw(" ")]
    };
    let line = |phases: &[Phase]| phases.iter().copied().flat_map(step).collect::<Line>();
    let all = line(&Phase::ALL);
    if all.width() <= usize::from(width) + 1 {
        vec![all, Line::default()]
    } else {
        vec![line(&Phase::ALL[..2]), line(&Phase::ALL[2..])]
    }
}

fn attack(lang: Lang, turn: &Turn) -> Vec<Span<'static>> {
    let name = messages::turret::attack_name(lang, turn);
    match &turn.attack {
        Attack::Laser { path, .. } => {
            vec![
                Span::styled(name, style::ink(SKY).bold()),
                muted(format!(", {}", t!(lang, "panel-steps", steps = path.len()))),
            ]
        }
        Attack::Bomb { .. } => vec![Span::styled(name, style::ink(VIOLET).bold())],
    }
}

fn damage(lang: Lang, turn: &Turn) -> Vec<Span<'static>> {
    let half = turn.splashes.first().map(|splash| muted(format!(", {}", t!(lang, "panel-half", half = -splash.by))));
    [strong(turn.damage())].into_iter().chain(half).collect()
}
