//! Why a phase of a turret turn went as it did.

use ratatui::text::{Line, Span};

use super::style::{self, muted};
use super::why::Note;
use crate::locale::{Locale, t};
use crate::messages;
use crate::puzzles::turret::{Choice, Key, Phase, Standing, Turn};
use crate::scene::Role;
use crate::scene::palette::{self, MUTED, Rgb, TEXT, WHITE};
use crate::text;
use crate::timeline::TurretNow;

/// There is none at the start and at the end.
pub(super) fn note(locale: Locale, now: &TurretNow, width: u16) -> Option<Note> {
    let (turn, phase) = now.playing.as_ref().map(|(turn, phase)| (turn, *phase))?;
    if let Some(wave) = now.search_wave {
        let mut note = Note::new(t!(locale, "title-search"), width);
        note.say(TEXT, messages::turret::search(locale, turn, wave));
        return Some(note);
    }
    let mut note = Note::new(messages::turret::title(locale, turn, phase), width);
    let mut reasons = messages::turret::why(locale, turn, phase);
    // The boost follows the choice, and must not push the candidates out of a short pane.
    let boost = reasons.pop_if(|_| phase == Phase::Attacker);
    note.say(TEXT, reasons);
    note.gap();
    note.lines.extend(match phase {
        Phase::Attacker => candidates(locale, &turn.weakest, Role::Attacker),
        Phase::Victim => candidates(locale, &turn.strongest, Role::Victim),
        _ => sums(turn, phase, width),
    });
    note.gap();
    note.say(TEXT, boost);
    Some(note)
}

fn sums(turn: &Turn, phase: Phase, width: u16) -> Vec<Line<'static>> {
    let ink = |index: usize| match phase {
        Phase::Attack if index == 0 => palette::RED,
        Phase::Attack if turn.is_laser() => palette::SKY,
        Phase::Attack => palette::VIOLET,
        Phase::Repair => palette::GREEN,
        _ => WHITE,
    };
    let sums = messages::turret::sums(turn, phase).into_iter().enumerate();
    style::columns(
        &sums
            .map(|(index, sum)| Span::styled(sum, style::ink(ink(index))).into())
            .collect::<Vec<_>>(),
        width,
    )
}

/// The chosen turret over its closest rivals. The key that decided is in brackets.
fn candidates(locale: Locale, choice: &Choice, role: Role) -> Vec<Line<'static>> {
    let headings =
        Key::ALL.map(|key| t!(locale, format!("column-{}", messages::turret::key_id(key))));
    let widths = headings.each_ref().map(|heading| text::width(heading) + 1);
    let cell = |text: &str, index: usize| {
        " ".repeat(
            widths[index]
                .max([7, 7, 5, 5][index])
                .saturating_sub(text::width(text)),
        ) + text
    };
    let row = |standing: &Standing, decided: Option<Key>, ink: Rgb, mark: char| {
        let mut spans = vec![Span::styled(
            format!("{mark}{:<7}", standing.cell.to_string()),
            style::ink(ink),
        )];
        for (index, key) in Key::ALL.into_iter().enumerate() {
            let value = match (key, standing.value(key)) {
                (Key::LastAttack, 0) => t!(locale, "never"),
                (_, value) => value.to_string(),
            };
            spans.push(match decided {
                Some(decided) if decided == key && mark != ' ' => {
                    Span::styled(cell(&format!("[{value}]"), index), style::ink(ink).bold())
                }
                // Keys after the one that decided play no part.
                Some(decided) if index > decided as usize => Span::styled(
                    cell(&format!("{value} "), index),
                    style::ink(palette::FAINT.toward(MUTED, 96)),
                ),
                _ => Span::styled(cell(&format!("{value} "), index), style::ink(ink)),
            });
        }
        Line::from(spans)
    };
    let heading: String = headings
        .iter()
        .enumerate()
        .map(|(index, heading)| cell(heading, index))
        .collect();
    let mut lines = vec![Line::from(muted(format!("{:8}{heading}", "")))];
    lines.push(row(
        &choice.chosen,
        choice.deciding_key(),
        palette::swatch(role).paper,
        '▸',
    ));
    let rivals = choice.runners_up.iter().take(choice.tied.len().max(1));
    lines.extend(rivals.map(|rival| row(rival, choice.key_against(rival), TEXT, ' ')));
    if let Some(count @ 1..) = choice.tied.len().checked_sub(choice.runners_up.len()) {
        lines.push(muted(t!(locale, "more-tied", count = count)).into());
    }
    lines
}
