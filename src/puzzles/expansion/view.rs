//! A step as the viewer and pictures show it.

use super::state::State;
use super::{PlayerStats, explain};
use crate::puzzles::Replay;
use crate::text::short;
use crate::view::{
    Block, Caption, Card, Effect, Message, Row, Section, StepView, ToMessage, Tone, msg,
};

pub(super) fn view(state: State<'_>) -> StepView<'_> {
    let State {
        history,
        time,
        since,
        ..
    } = state;
    let rounds = history.round_of(history.moves());
    let headline = match state.playing {
        Some(made) => msg!("panel-round", round = made.round, rounds),
        None if state.is_over() => msg!("panel-over-rounds", rounds),
        None => msg!("panel-start"),
    };
    let players: Vec<_> = history
        .players()
        .map(|player| history.player_stats(player, time))
        .collect();
    StepView {
        headline,
        board: Box::new(state),
        effects: state
            .position
            .wave
            .map(|_| Effect::Spread)
            .into_iter()
            .collect(),
        focus: history.wave(time).next().filter(|_| time > since),
        stats: stats(state, &players),
        why: why(state),
        caption: caption(state, &players),
    }
}

fn stats(state: State, players: &[PlayerStats]) -> Vec<Block> {
    let first_line = match state.playing {
        Some(made) => Block::Pair(
            msg!("panel-mover", player = made.player).toned(Tone::team(made.player)),
            msg!(
                "panel-wave",
                wave = state.time - state.since,
                waves = made.waves
            )
            .muted(),
        ),
        None if state.is_over() => Block::Text(Message::answer(state.history.answer())),
        None => Block::Text(msg!("panel-nobody-moved").muted()),
    };
    let row = |stats: &PlayerStats| {
        let is_moving = state
            .playing
            .is_some_and(|made| made.player == stats.player);
        let has_gain = stats.gain > 0 && !state.is_over();
        let numbers = [
            short(state.history.speed(stats.player)).to_message(),
            stats.castles.to_message(),
            if has_gain {
                format!("+{}", short(stats.gain.into()))
            } else {
                String::new()
            }
            .to_message(),
            if stats.frontier == 0 {
                msg!("panel-out")
            } else {
                short(stats.frontier as u64).to_message()
            },
            format!("{:.0}%", stats.share * 100.0).to_message(),
        ];
        let numbers = numbers.map(|number| match (is_moving, stats.frontier) {
            (true, _) => number.strong(),
            (false, 0) if !state.is_over() => number.muted(),
            (false, _) => number,
        });
        let name = if is_moving { '▸' } else { ' ' }
            .to_message()
            .then(badge(stats.player));
        Row {
            bar: Some((Tone::team(stats.player), stats.share)),
            ..Row::of([name].into_iter().chain(numbers))
        }
    };
    let headings = ["speed", "castles", "gain", "frontier", "share"]
        .map(|name| msg!(format!("panel-{name}")).muted());
    let headings = Row::of(["".to_message()].into_iter().chain(headings));
    vec![
        first_line,
        Block::Table(
            [headings]
                .into_iter()
                .chain(players.iter().map(row))
                .collect(),
        ),
    ]
}

pub(super) fn badge(player: u8) -> Message {
    format!("P{player}").to_message().badge(Tone::team(player))
}

fn why(state: State) -> Option<Section> {
    let Some(made) = state.playing else {
        let ending = [
            explain::ending(state.history.unreached()),
            msg!("ending-expansion"),
        ];
        return state
            .is_over()
            .then(|| Section::of_text(msg!("ending-title"), ending));
    };
    let (player, speed) = (made.player, state.history.speed(made.player));
    if let Some(wave) = state.position.wave {
        let claimed = msg!(
            "why-wave",
            wave,
            count = state.history.wave(state.time).len(),
            speed
        );
        return Some(Section::of_text(
            msg!("title-wave", wave, player),
            [claimed, msg!("why-wave-numbers").muted()],
        ));
    }
    let mut section = Section::of_text(msg!("title-move", player), explain::why(made, speed));
    section.blocks.push(Block::Gap);
    section.blocks.extend(
        state
            .incidents()
            .map(|incident| Block::Text(explain::incident(incident).toned(Tone::Actor))),
    );
    Some(section)
}

fn caption(state: State, players: &[PlayerStats]) -> Caption {
    let history = state.history;
    let mut sentences = match state.playing {
        Some(made) => explain::why(made, history.speed(made.player)),
        None if state.is_over() => vec![explain::ending(history.unreached())],
        None => vec![msg!("picture-expansion-start")],
    };
    if let (Some(made), Some(wave)) = (state.playing, state.position.wave) {
        sentences[1] = msg!("picture-wave", wave, waves = made.waves);
    }
    let mover = state.playing.map(|made| made.player);
    let part = |player: u8| {
        (
            player.to_message(),
            (mover == Some(player)).then_some(Tone::team(player)),
        )
    };
    let card = |stats: &PlayerStats| {
        let label = msg!(
            "picture-player",
            player = stats.player,
            speed = history.speed(stats.player)
        );
        let aside = match stats.gain {
            _ if state.is_over() => Some(format!("{:.0}%", stats.share * 100.0).to_message()),
            0 => (stats.frontier == 0).then(|| msg!("picture-out")),
            gain => Some(format!("+{gain}").to_message()),
        };
        Card {
            aside,
            share: Some(stats.share),
            ..Card::new(label, Some(stats.castles), Tone::team(stats.player))
        }
    };
    Caption {
        parts: history.players().map(part).collect(),
        sentences,
        cards: players.iter().map(card).collect(),
    }
}
