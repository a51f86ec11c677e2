//! A step as the viewer and pictures show it: a row for each player, and why the move stopped.

use super::state::State;
use super::{PlayerStats, explain};
use crate::text::short;
use crate::view::{Block, Effect, Message, Row, Section, StepView, ToMessage, Tone, msg};

pub(super) fn view(state: State<'_>) -> StepView<'_> {
    let State {
        history,
        time,
        since,
        ..
    } = state;
    let players: Vec<_> = history
        .players()
        .map(|player| history.player_stats(player, time))
        .collect();
    let taken: usize = players.iter().map(|stats| stats.castles as usize).sum();
    let summary = match state.playing {
        Some(made) => {
            let name = msg!("player", player = made.player).toned(Tone::team(made.player));
            let (gain, waves) = (history.claimed_between(since, time), time - since);
            name.then("  ").then(msg!("result-move", gain, waves))
        }
        None if state.is_over() => explain::ending(history.unreached()),
        None => msg!("summary-expansion-start"),
    };
    let is_whole_move = state.playing.is_some() && state.position.wave.is_none();
    StepView {
        board: Box::new(state),
        before: None,
        effects: is_whole_move
            .then_some(Effect::Spread(time - since))
            .into_iter()
            .collect(),
        focus: history.wave(time).next().filter(|_| time > since),
        summary,
        figures: msg!("figures-empty", count = history.open_cells() - taken),
        stats: vec![table(state, &players)],
        why: why(state),
    }
}

fn table(state: State, players: &[PlayerStats]) -> Block {
    let most = players
        .iter()
        .map(|stats| stats.castles)
        .max()
        .unwrap_or(0)
        .max(1);
    let row = |stats: &PlayerStats| {
        let tone = Tone::team(stats.player);
        let is_moving = state
            .playing
            .is_some_and(|made| made.player == stats.player);
        let gain = state.history.claimed_between(state.since, state.time);
        // Padded, so that the columns hold still as the gain moves from row to row.
        let gain = format!(
            "{:<5}",
            if is_moving {
                format!("+{}", short(gain.into()))
            } else {
                String::new()
            }
        );
        let cells = [
            format!(" {} ", stats.player).to_message().badge(tone),
            short(state.history.speed(stats.player)).to_message(),
            if stats.frontier == 0 {
                msg!("column-out").muted()
            } else {
                short(stats.frontier as u64).to_message()
            },
            stats.castles.to_message().strong(),
            gain.to_message().toned(tone),
        ];
        let bar = Some((tone, f64::from(stats.castles) / f64::from(most)));
        Row {
            bar,
            highlight: is_moving.then_some(tone),
            ..Row::of(cells)
        }
    };
    let headings = [
        "".to_message(),
        msg!("column-speed"),
        msg!("column-frontier"),
        msg!("column-castles"),
    ];
    let rows = [Row::of(headings.map(Message::muted))]
        .into_iter()
        .chain(players.iter().map(row));
    Block::Table {
        rows: rows.collect(),
        left: 1,
    }
}

fn why(state: State) -> Option<Section> {
    let Some(made) = state.playing else {
        let ending = explain::ending(state.history.unreached())
            .then(' ')
            .then(msg!("ending-expansion"));
        return state
            .is_over()
            .then(|| Section::of_text(msg!("ending-title"), [ending]));
    };
    let (player, speed) = (made.player, state.history.speed(made.player));
    let (title, sentences) = if let Some(wave) = state.position.wave {
        let count = state.history.wave(state.time).len();
        (
            msg!("title-wave", wave, player),
            vec![msg!("why-wave", wave, count, speed)],
        )
    } else {
        let incidents = explain::incidents(&state.incidents().collect::<Vec<_>>(), player);
        (
            msg!("title-move", player),
            [explain::stop(made, speed)]
                .into_iter()
                .chain(incidents)
                .collect(),
        )
    };
    Some(Section::of_text(
        title,
        [Message::list(sentences, " ").key_words(Tone::team(player))],
    ))
}
