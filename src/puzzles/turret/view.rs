//! A step as the viewer and pictures show it.

use super::state::State;
use super::{Attack, Candidate, Change, Choice, Key, Phase, Turn, explain, tiles};
use crate::puzzles::Replay;
use crate::view::{
    Block, Caption, Card, Effect, Message, Row, Section, StepView, ToMessage, Tone, msg,
};

pub(super) fn view(state: &State) -> StepView<'static> {
    let turns = state.history.case().turns();
    let headline = match &state.playing {
        Some((turn, _)) => msg!("panel-turn", turn = turn.number(), turns),
        None if state.over => msg!("panel-over-turns", turn = state.history.turns(), turns),
        None => msg!("panel-start"),
    };
    let focus = state
        .playing
        .as_ref()
        .and_then(|(turn, phase)| match state.search_wave {
            Some(wave) => turn.search.wave(wave).next(),
            None if *phase == Phase::Attacker => Some(turn.attacker()),
            None => Some(turn.victim()),
        });
    let effects = match &state.playing {
        Some((
            Turn {
                attack: Attack::Laser { path, .. },
                ..
            },
            Phase::Attack,
        )) => vec![Effect::Beam(path.clone())],
        _ => Vec::new(),
    };
    let board = Box::new(tiles::board(state));
    StepView {
        headline,
        board,
        effects,
        focus,
        stats: stats(state),
        why: why(state),
        caption: caption(state),
    }
}

fn attack_tone(turn: &Turn) -> Tone {
    if turn.is_laser() {
        Tone::Path
    } else {
        Tone::Area { hit: true }
    }
}

fn stats(state: &State) -> Vec<Block> {
    let searching = state.search_wave.map(|_| Phase::Attack);
    let latest = searching.or(state.playing.as_ref().map(|&(_, phase)| phase));
    let phases = Phase::ALL.map(|phase| {
        let marked = |mark: char| mark.to_message().then(explain::phase_name(phase));
        match Some(phase).cmp(&latest) {
            std::cmp::Ordering::Less => marked('✓').muted(),
            std::cmp::Ordering::Equal => marked('▸').badge(Tone::Right),
            std::cmp::Ordering::Greater => marked('∙').muted(),
        }
    });
    let row = |label: Message, value: Option<Message>| {
        Block::Pair(label.muted(), value.unwrap_or('–'.to_message()).strong())
    };
    let marked = |mark: char, tone, label| mark.to_message().badge(tone).then(' ').then(label);
    let turret = |change: Change, done: bool| {
        let sum = done.then(|| format!("{}{:+} → ", change.before, change.by));
        let power = if done { change.after() } else { change.before };
        change
            .cell
            .to_message()
            .then(' ')
            .then(sum.unwrap_or_default().to_message().optional())
            .then(power)
    };
    let (attacked, (lasers, bombs)) = (state.reached(Phase::Attack), state.attacks());
    let attack = attacked.map(|turn| {
        let name = explain::attack_name(turn).toned(attack_tone(turn));
        let Attack::Laser { path, .. } = &turn.attack else {
            return name;
        };
        name.then(
            ", ".to_message()
                .then(msg!("panel-steps", steps = path.len()))
                .muted(),
        )
    });
    let damage = attacked.map(|turn| {
        let half = turn
            .splashes
            .first()
            .map(|splash| msg!("panel-half", half = -splash.by).muted());
        Message::list([turn.damage().to_message()].into_iter().chain(half), ", ")
    });
    let count =
        |label: Message, count: u32| label.muted().then(' ').then(count.to_message().strong());
    vec![
        Block::Text(if state.over {
            Message::answer(state.history.answer())
        } else {
            Message::list(phases, " ")
        }),
        Block::Gap,
        row(
            marked('A', Tone::Actor, msg!("panel-attacker")),
            state
                .reached(Phase::Attacker)
                .map(|turn| turret(turn.boost, true)),
        ),
        row(
            marked('V', Tone::Target, msg!("panel-victim")),
            state
                .reached(Phase::Victim)
                .map(|turn| turret(turn.strike, attacked.is_some())),
        ),
        row(msg!("panel-attack"), attack),
        row(msg!("panel-damage"), damage),
        Block::Pair(
            count(msg!("panel-lasers"), lasers),
            count(msg!("panel-bombs"), bombs),
        ),
    ]
}

fn why(state: &State) -> Option<Section> {
    let Some((turn, phase)) = state.playing.as_ref().map(|(turn, phase)| (turn, *phase)) else {
        let ending = explain::ending(state.history.turns(), state.history.case().turns());
        let answer = msg!("ending-turret", answer = state.history.answer());
        return state
            .over
            .then(|| Section::of_text(msg!("ending-title"), [ending, answer]));
    };
    if let Some(wave) = state.search_wave {
        return Some(Section::of_text(
            msg!("title-search"),
            explain::search(turn, wave),
        ));
    }
    let (title, tone) = match phase {
        Phase::Attacker => (msg!("title-attacker", cell = turn.attacker()), Tone::Actor),
        Phase::Victim => (msg!("title-victim", cell = turn.victim()), Tone::Target),
        Phase::Attack => (
            msg!(format!("title-{}", turn.attack.id())),
            attack_tone(turn),
        ),
        Phase::Broken => (msg!("title-broken"), Tone::Removed),
        Phase::Repair => (msg!("title-repair"), Tone::Gain),
    };
    let mut reasons = explain::why(turn, phase);
    // The boost follows the choice, and must not push the candidates out of a short pane.
    let boost = reasons.pop_if(|_| phase == Phase::Attacker);
    let mut section = Section::of_text(title, reasons);
    section.blocks.push(Block::Gap);
    let sums = explain::sums(turn, phase).into_iter().enumerate();
    let sums = sums.map(|(index, sum)| {
        sum.toned(if index == 0 && phase == Phase::Attack {
            Tone::Target
        } else {
            tone
        })
    });
    section.blocks.extend(match phase {
        Phase::Attacker => ranking(&turn.weakest, tone),
        Phase::Victim => ranking(&turn.strongest, tone),
        _ => vec![Block::Items(sums.collect())],
    });
    section.blocks.extend(
        boost
            .into_iter()
            .flat_map(|boost| [Block::Gap, Block::Text(boost)]),
    );
    Some(section)
}

/// The chosen turret over its closest rivals. The key that decided is in brackets.
fn ranking(choice: &Choice, tone: Tone) -> Vec<Block> {
    let row = |candidate: &Candidate, decided: Option<Key>| {
        let is_chosen = *candidate == choice.chosen;
        let value = |key: Key| {
            let value = match (key, candidate.value(key)) {
                (Key::LastAttack, 0) => msg!("never"),
                (_, value) => value.to_message(),
            };
            match decided {
                Some(decided) if decided == key && is_chosen => {
                    '['.to_message().then(value).then(']')
                }
                // Keys after the one that decided play no part.
                Some(decided) if key > decided => value.then(' ').muted(),
                _ => value.then(' '),
            }
        };
        let name = if is_chosen { '▸' } else { ' ' }
            .to_message()
            .then(candidate.cell);
        let cells = [name].into_iter().chain(Key::ALL.map(value));
        Row::of(cells.map(|cell| if is_chosen { cell.toned(tone) } else { cell }))
    };
    let headings = Key::ALL.map(|key| msg!(format!("column-{key}")).muted());
    let mut rows = vec![
        Row::of(["".to_message()].into_iter().chain(headings)),
        row(&choice.chosen, choice.deciding_key()),
    ];
    let rivals = choice.runners_up.iter().take(choice.tied.len().max(1));
    rows.extend(rivals.map(|rival| row(rival, choice.key_against(rival))));
    let count = choice.tied.len().saturating_sub(choice.runners_up.len());
    let more = (count > 0).then(|| Block::Text(msg!("more-tied", count).muted()));
    [Block::Table(rows)].into_iter().chain(more).collect()
}

fn caption(state: &State) -> Caption {
    let sentences = match (&state.playing, state.search_wave) {
        (Some((turn, _)), Some(wave)) => explain::search(turn, wave),
        (Some((turn, phase)), None) => short_reasons(turn, *phase),
        _ if state.over => vec![explain::ending(
            state.history.turns(),
            state.history.case().turns(),
        )],
        _ => vec![msg!("picture-turret-start")],
    };
    let attack = state.reached(Phase::Attack);
    let attack_tone = attack.map_or(Tone::Path, attack_tone);
    let present = state.playing.as_ref().map(|&(_, phase)| phase);
    let tones = [
        Tone::Actor,
        Tone::Target,
        attack_tone,
        Tone::Removed,
        Tone::Gain,
    ];
    let part = |(phase, tone)| {
        (
            explain::phase_name(phase),
            (present == Some(phase)).then_some(tone),
        )
    };
    let (lasers, bombs) = state.attacks();
    let plain = Tone::Heat(0);
    Caption {
        parts: Phase::ALL.into_iter().zip(tones).map(part).collect(),
        sentences,
        cards: vec![
            Card::new(
                msg!("phase-attacker"),
                state.reached(Phase::Attacker).map(Turn::attacker),
                Tone::Actor,
            ),
            Card::new(
                msg!("phase-victim"),
                state.reached(Phase::Victim).map(Turn::victim),
                Tone::Target,
            ),
            Card::new(
                msg!("picture-damage"),
                attack.map(Turn::damage),
                attack_tone,
            ),
            Card::new(msg!("picture-live"), Some(state.live()), plain),
            Card::new(msg!("picture-strongest"), Some(state.strongest()), plain),
            Card::new(
                msg!("picture-attacks"),
                Some(format!("{lasers} / {bombs}")),
                plain,
            ),
        ],
    }
}

/// A picture has room for two sentences: what happened, and the sums.
fn short_reasons(turn: &Turn, phase: Phase) -> Vec<Message> {
    let mut sentences = explain::why(turn, phase);
    if sentences.len() > 2 {
        sentences.drain(1..sentences.len() - 1);
    }
    if let (Phase::Attack, Attack::Laser { path, .. }) = (phase, &turn.attack) {
        sentences[0] = match (path.len(), turn.attack.wraps()) {
            (steps, 0) => msg!("picture-path", steps),
            (steps, wraps) => msg!("picture-wrapping-path", steps, wraps),
        };
    }
    sentences
}
