//! Random keys, clicks and resizes.

use super::*;
use crate::random::Random;
use crate::samples;
use crate::tui::keys::Key;
use crate::tui::popup::Popup;

const AWKWARD: [&str; 7] = [
    "1 1 0\n0\n",
    "1 2 9\n1 1000000\n",
    "1 2 1\n1\n##\n",
    "2 1 2\n1000000000000000000 1\n1\n.\n",
    "1 10 9\n1 1 1 1 1 1 1 1 1\n123456789.\n",
    "3 3 4\n11 11 11\n11 11 11\n11 11 11\n\n1 3 1\n1\n1.#\n",
    "not a puzzle",
];

pub(super) fn event(random: &mut Random, keys: &[Key], area: ratatui::layout::Rect) -> Event {
    let mut up_to = |most: u16| random.range(0..=most.into()) as u16;
    let (column, row, size) = (
        up_to(area.width),
        up_to(area.height),
        (up_to(90), up_to(32)),
    );
    match random.range(0..=99) {
        0..2 => Event::Resize(size.0, size.1 / 2),
        2..8 => Event::Resize(64 + size.0, 16 + size.1),
        8..10 => Event::Paste(random.pick(&AWKWARD).to_owned()),
        10..25 => {
            use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
            let kind = random.pick(&[
                Down(MouseButton::Left),
                Down(MouseButton::Right),
                Drag(MouseButton::Left),
                ScrollUp,
                ScrollDown,
            ]);
            Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            })
        }
        25..35 => Event::Key(
            random
                .pick(&[KeyCode::Enter, KeyCode::Esc, KeyCode::Backspace])
                .into(),
        ),
        35..45 => Event::Key(
            KeyCode::Char(random.pick(&['1', '2', '9', '#', '가', 'r', '<', '>'])).into(),
        ),
        _ => Event::Key(match random.pick(keys) {
            Key::Char(c) => KeyCode::Char(c).into(),
            Key::Ctrl(c) => KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL),
            Key::Named(code) => code.into(),
        }),
    }
}

/// The screen follows the terminal's size: it reaches the bottom, or else asks for a larger terminal.
fn assert_suits(screen: &Buffer, (columns, rows): (u16, u16)) {
    assert_eq!((screen.area.width, screen.area.height), (columns, rows));
    let symbols = |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>();
    let text = symbols(&screen.content);
    let asks = text.contains("64×20") || text.contains("64x20");
    if (columns >= 64 && rows >= 20) || (columns >= 110 && rows >= 16) {
        // The lower half, since a pop-up stands in the middle of a tall screen.
        let bottom = symbols(&screen.content[usize::from(columns) * usize::from(rows / 2)..]);
        assert!(!asks && !bottom.trim().is_empty(), "{screen:?}");
    } else if columns >= 20 && rows >= 4 {
        // In a smaller terminal the request itself is cut.
        assert!(asks, "{screen:?}");
    }
}

#[test]
fn nothing_a_user_does_panics() {
    let keys: Vec<Key> = keymap::all_keys().map(|&(key, _)| key).collect();
    let others = [
        "3 4 2\n_@__\n_@__\n_@_@\n".to_owned(),
        field(150),
        format!("40 40 5\n{}", ("7 1000000 ".repeat(20) + "\n").repeat(40)),
        format!("1 300 1\n7\n1{}\n", ".".repeat(299)),
    ];
    let texts: Vec<String> = samples::cases(4)
        .map(|puzzle| puzzle.to_string())
        .chain(others)
        .chain(AWKWARD[..6].iter().map(|&text| text.into()))
        .collect();
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, text) in (0..).zip(texts.iter().cycle().take(texts.len() * rounds)) {
        let (mut viewer, random) = (Viewer::of(text), &mut Random::new(seed));
        viewer.app.locale = random.pick(&[Locale::ENGLISH, Locale::KOREAN]);
        viewer.app.capabilities.ascii = random.chance(30);
        viewer.app.has_motion = random.chance(70);
        let printed =
            crate::compare::compare(viewer.app.tab().case(), &text.replace('7', "8")).ok();
        let printed = printed.filter(|_| random.chance(40));
        viewer.app.latest = printed.as_ref().map(Yours::of_log);
        let mut size = (80, 24);
        for _ in 0..120 {
            let event = event(random, &keys, viewer.app.area);
            if let Event::Resize(columns, rows) = event {
                size = (columns, rows);
            }
            viewer.send(event).pass(Duration::from_millis(100));
            assert_suits(&viewer.buffer(), size);
            // What lies outside the test's own folder differs from one run to the next.
            let home = viewer.folder.path();
            viewer
                .app
                .popup
                .take_if(|popup| matches!(popup, Popup::Picker(picker) if picker.folder() != home));
        }
    }
}
