//! What is written around the board at a position.

use crate::locale::{Locale, t};
use crate::messages;
use crate::puzzle::Answer;
use crate::puzzles::turret::{Attack, Phase, Turn};
use crate::scene::Role;
use crate::scene::palette::{self, GREEN, RED, Rgb, SKY, TEXT, VIOLET, YELLOW};
use crate::text::joined;
use crate::timeline::{ExpansionNow, Now, TurretNow};

/// A game has as many steps, cards and legends at one position as at any other, so its pictures are one size.
pub(super) struct Caption {
    pub(super) title: String,
    pub(super) title_ink: Rgb,
    pub(super) subtitle: String,
    /// The steps of a turn. The present one has a colour.
    pub(super) steps: Vec<(String, Option<Rgb>)>,
    pub(super) sentences: Vec<String>,
    /// Each player's part of the open cells.
    pub(super) shares: Vec<(Rgb, f32)>,
    pub(super) cards: Vec<Card>,
    pub(super) legend: Vec<Legend>,
}

pub(super) struct Card {
    pub(super) label: String,
    pub(super) value: String,
    pub(super) ink: Rgb,
    /// Written small after the value.
    pub(super) aside: String,
}

pub(super) struct Legend {
    pub(super) role: Role,
    pub(super) symbol: Option<char>,
    pub(super) meaning: String,
}

impl Card {
    fn new(label: String, value: Option<impl ToString>, ink: Rgb) -> Self {
        let (value, ink) = value.map_or(("–".to_owned(), palette::FAINT), |value| {
            (value.to_string(), ink)
        });
        Self {
            label,
            value,
            ink,
            aside: String::new(),
        }
    }
}

impl Legend {
    fn new(role: Role, meaning: String) -> Self {
        Self {
            role,
            symbol: role.symbol(),
            meaning,
        }
    }
}

impl Caption {
    pub(super) fn new(locale: Locale, now: &Now, answer: &Answer) -> Self {
        let (caption, over) = match now {
            Now::Turret(now) => (turret(locale, now), now.over),
            Now::Expansion(now) => (expansion(locale, now), now.over),
        };
        if !over {
            return caption;
        }
        let title = format!("{}  {}", t!(locale, "answer"), joined(&answer.0, "  "));
        Self {
            title,
            title_ink: GREEN,
            subtitle: String::new(),
            steps: Vec::new(),
            ..caption
        }
    }
}

fn turret(locale: Locale, now: &TurretNow) -> Caption {
    let (puzzle, played) = (now.history.case(), now.history.turns());
    let since = |phase| {
        now.playing
            .as_ref()
            .filter(|&&(_, latest)| latest >= phase)
            .map(|(turn, _)| turn)
    };
    let (title, subtitle, sentences) = match &now.playing {
        Some((turn, phase)) => {
            let sentences = match now.search_wave {
                Some(wave) => messages::turret::search(locale, turn, wave),
                None => reasons(locale, turn, *phase),
            };
            (
                t!(locale, "picture-turn", turn = turn.number()),
                format!("/ {}", puzzle.turns()),
                sentences,
            )
        }
        None if now.over => (
            String::new(),
            String::new(),
            vec![messages::turret::ending(locale, played, puzzle.turns())],
        ),
        None => (
            t!(locale, "puzzle-turret"),
            puzzle.size().to_string(),
            vec![t!(locale, "picture-turret-start")],
        ),
    };

    let attack = since(Phase::Attack);
    let attack_ink = if attack.is_some_and(|turn| !turn.is_laser()) {
        VIOLET
    } else {
        SKY
    };
    let name = |phase| messages::turret::phase_name(locale, phase);
    let present = now.playing.as_ref().map(|&(_, phase)| phase);
    let step = |(phase, ink)| (name(phase), (present == Some(phase)).then_some(ink));
    let (lasers, bombs) = now.attacks();
    Caption {
        title,
        title_ink: palette::WHITE,
        subtitle,
        steps: Phase::ALL
            .into_iter()
            .zip([YELLOW, RED, attack_ink, TEXT, GREEN])
            .map(step)
            .collect(),
        sentences,
        shares: Vec::new(),
        cards: vec![
            Card::new(
                name(Phase::Attacker),
                since(Phase::Attacker).map(Turn::attacker),
                YELLOW,
            ),
            Card::new(
                name(Phase::Victim),
                since(Phase::Victim).map(Turn::victim),
                RED,
            ),
            Card::new(
                t!(locale, "picture-damage"),
                attack.map(Turn::damage),
                attack_ink,
            ),
            Card::new(t!(locale, "picture-live"), Some(now.live()), TEXT),
            Card::new(t!(locale, "picture-strongest"), Some(now.strongest()), TEXT),
            Card::new(
                t!(locale, "picture-attacks"),
                Some(format!("{lasers} / {bombs}")),
                TEXT,
            ),
        ],
        legend: vec![
            Legend::new(Role::Attacker, name(Phase::Attacker)),
            Legend::new(Role::Victim, name(Phase::Victim)),
            Legend::new(Role::Tied, t!(locale, "picture-tied")),
            Legend {
                symbol: Some('▸'),
                ..Legend::new(Role::Path, t!(locale, "picture-laser"))
            },
            Legend::new(Role::Blast { hit: true }, t!(locale, "picture-bomb")),
            Legend::new(Role::Breaking, name(Phase::Broken)),
            Legend::new(Role::Repaired, name(Phase::Repair)),
        ],
    }
}

/// There is room for two sentences: what happened, and the sums.
fn reasons(locale: Locale, turn: &Turn, phase: Phase) -> Vec<String> {
    let mut sentences = messages::turret::why(locale, turn, phase);
    if sentences.len() > 2 {
        sentences.drain(1..sentences.len() - 1);
    }
    // The viewer's sentence spells the path out in arrows, which a picture has no need of.
    if let (Phase::Attack, Attack::Laser { path, .. }) = (phase, &turn.attack) {
        sentences[0] = match turn.attack.wraps() {
            0 => t!(locale, "picture-path", steps = path.len()),
            wraps => t!(
                locale,
                "picture-wrapping-path",
                steps = path.len(),
                wraps = wraps
            ),
        };
    }
    sentences
}

fn expansion(locale: Locale, now: &ExpansionNow) -> Caption {
    let history = now.history;
    let (title, subtitle, sentences) = match now.playing {
        Some(made) => {
            let mut sentences = messages::expansion::why(locale, made, history.speed(made.player));
            if let Some(wave) = now.partway() {
                sentences.truncate(1);
                sentences.push(t!(locale, "picture-wave", wave = wave, waves = made.waves));
            }
            let rounds = history.round_of(history.moves());
            (
                t!(locale, "picture-round", round = made.round),
                format!("/ {rounds}"),
                sentences,
            )
        }
        None if now.over => (
            String::new(),
            String::new(),
            vec![messages::expansion::ending(locale, history.unreached())],
        ),
        None => (
            t!(locale, "puzzle-expansion"),
            history.size().to_string(),
            vec![t!(locale, "picture-expansion-start")],
        ),
    };

    let mover = now.playing.map(|made| made.player);
    let step = |player: u8| {
        (
            player.to_string(),
            (mover == Some(player)).then(|| palette::player(player)),
        )
    };
    let share =
        |player| history.castles(player, now.time) as f32 / history.open_cells().max(1) as f32;
    let card = |player| {
        let standing = history.standing(player, now.time);
        let label = t!(
            locale,
            "picture-player",
            player = player,
            speed = history.speed(player)
        );
        let aside = match standing {
            _ if now.over => format!("{:.0}%", share(player) * 100.0),
            _ if standing.gain > 0 => format!("+{}", standing.gain),
            _ if standing.frontier == 0 => t!(locale, "picture-out"),
            _ => String::new(),
        };
        Card {
            aside,
            ..Card::new(label, Some(standing.castles), palette::player(player))
        }
    };
    let castle = |fresh, frontier| Role::Castle {
        player: mover.unwrap_or(1),
        fresh,
        frontier,
    };
    Caption {
        title,
        title_ink: palette::WHITE,
        subtitle,
        steps: history.players().map(step).collect(),
        sentences,
        shares: history
            .players()
            .map(|player| (palette::player(player), share(player)))
            .collect(),
        cards: history.players().map(card).collect(),
        legend: vec![
            Legend::new(castle(false, false), t!(locale, "picture-castle")),
            Legend::new(castle(true, false), t!(locale, "picture-claimed")),
            Legend::new(castle(false, true), t!(locale, "picture-frontier")),
            Legend {
                symbol: Some('#'),
                ..Legend::new(Role::Wall, t!(locale, "picture-wall"))
            },
            Legend::new(Role::Unreachable, t!(locale, "picture-unreachable")),
        ],
    }
}
