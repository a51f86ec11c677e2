//! `gridstep export`

use std::io::{self, ErrorKind, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::place::{StyleArgs, When, Which};
use super::{Context, Failure, Outcome};
use crate::export::{self, Animation, Options, Progress, WIDTHS};
use crate::locale::{Locale, t};
use crate::puzzles::Moment;
use crate::save::{self, Replace};
use crate::timeline::{Seek, Timeline};

/// Browsers slow down any frame that is shorter than a fiftieth of a second.
const SPEEDS: RangeInclusive<f64> = 0.1..=50.0;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    which: Which,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    turns: Option<String>,
    #[command(flatten)]
    when: When,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    speed: Option<f64>,
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    #[command(flatten)]
    style: StyleArgs,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let locale = context.locale;
    let animation = args.animation(locale)?;
    let options = Options {
        theme: args.style.theme(),
        locale,
        width: within(locale, "--width", args.width, &WIDTHS)?,
    };
    let replace = if args.force {
        Replace::Allowed
    } else {
        Replace::Never
    };
    save::check(&args.output, replace).map_err(|error| args.cannot_save(locale, &error))?;
    if args.which.file.is_none() && args.which.example.is_none() && io::stdin().is_terminal() {
        return Err(Failure::Said(t!(locale, "export-no-input")));
    }

    let mut timeline = Timeline::of(&*args.which.case(context)?);
    let (bytes, sampling) = if let Some(animation) = animation {
        // A game of no turns still has its start and its answer.
        if *animation.turns.start() > 1 {
            played(locale, &timeline, *animation.turns.start())?;
        }
        let bar = progress_bar(locale);
        export::gif(
            timeline,
            options,
            &animation,
            |Progress { done, frames }| {
                bar.set_length(frames as u64);
                bar.set_position(done as u64);
            },
        )?
    } else {
        args.seek(&mut timeline, context)?;
        (export::still(&timeline, options)?, None)
    };
    save::write_atomically(&args.output, &bytes, replace)
        .map_err(|error| args.cannot_save(locale, &error))?;
    if let Some(sampling) = sampling {
        context.note(&t!(locale, "export-sampled", sampled = sampling.words()));
    }
    context.note(&t!(
        locale,
        "export-saved",
        name = args.output.display(),
        size = bytes.len().div_ceil(1000)
    ));
    Ok(Outcome::Fine)
}

impl Args {
    /// What a GIF is to show. A PNG has none.
    fn animation(&self, locale: Locale) -> Result<Option<Animation>, Failure> {
        let given = |flags: [(&'static str, bool); 2]| {
            flags.into_iter().find_map(|(flag, is)| is.then_some(flag))
        };
        let for_gif = given([
            ("--turns", self.turns.is_some()),
            ("--speed", self.speed.is_some()),
        ]);
        let for_png = given([
            ("--turn", self.when.turn.is_some()),
            ("--step", self.when.step.is_some()),
        ]);
        let extension = self
            .output
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        Err(Failure::Said(
            match (extension.to_str(), for_gif, for_png) {
                (Some("png"), None, _) => return Ok(None),
                (Some("gif"), _, None) => {
                    let text = self.turns.as_deref().unwrap_or("1-");
                    let turns = turns(text).ok_or_else(|| {
                        Failure::Said(t!(locale, "export-bad-turns", value = text))
                    })?;
                    return Ok(Some(Animation {
                        turns,
                        has_motion: !self.style.no_motion,
                        speed: within(locale, "--speed", self.speed, &SPEEDS)?,
                    }));
                }
                (Some("png"), Some(flag), _) => t!(locale, "export-gif-only", flag = flag),
                (Some("gif"), _, Some(flag)) => t!(locale, "export-png-only", flag = flag),
                _ => t!(locale, "export-format", name = self.output.display()),
            },
        ))
    }

    /// Goes to the step that a PNG shows, which is the answer unless one is named.
    fn seek(&self, timeline: &mut Timeline, context: Context) -> Result<(), Failure> {
        let (locale, puzzle, parts) = (
            context.locale,
            timeline.game().puzzle,
            timeline.game().parts(),
        );
        let moment = self.when.moment(puzzle, locale)?.unwrap_or(Moment::End);
        moment
            .turn()
            .map_or(Ok(()), |turn| played(locale, timeline, turn))?;
        timeline.seek(Seek::To(moment));
        if let (Moment::Step { turn, part, .. }, Some(_)) = (moment, &self.when.step) {
            // Only a puzzle whose parts can be missing or idle has these messages.
            if part > parts {
                return Err(Failure::Said(t!(
                    locale,
                    format!("export-no-such-part-{}", puzzle.id()),
                    part,
                    parts
                )));
            } else if timeline.moment() != moment {
                context.note(&t!(
                    locale,
                    format!("export-idle-part-{}", puzzle.id()),
                    part,
                    turn
                ));
            }
        }
        Ok(())
    }

    fn cannot_save(&self, locale: Locale, error: &io::Error) -> Failure {
        let name = self.output.display();
        Failure::Said(match error.kind() {
            ErrorKind::AlreadyExists => t!(locale, "export-exists", name = name),
            _ => t!(
                locale,
                "export-cannot-save",
                name,
                cause = save::cause(error)
            ),
        })
    }
}

/// Reads `A-B`, `A-`, `-B` or `A`. Turn 0, the starting board, comes with turn 1.
fn turns(text: &str) -> Option<RangeInclusive<u32>> {
    let (first, last) = text.split_once(['-', '~']).unwrap_or((text, text));
    let number = |part: &str, otherwise| {
        if part.is_empty() {
            Some(otherwise)
        } else {
            part.parse().ok()
        }
    };
    let turns = number(first, 1)?.max(1)..=number(last, u32::MAX)?;
    (!turns.is_empty() && text.contains(|c: char| c.is_ascii_digit())).then_some(turns)
}

fn played(locale: Locale, timeline: &Timeline, turn: u32) -> Result<(), Failure> {
    let (word, last) = (
        timeline.game().puzzle.info().turn_word,
        timeline.game().turns(),
    );
    if turn <= last {
        return Ok(());
    }
    Err(Failure::Said(t!(
        locale,
        format!("export-beyond-{word}"),
        turn = turn,
        last = last
    )))
}

fn within<T>(
    locale: Locale,
    flag: &str,
    value: Option<T>,
    range: &RangeInclusive<T>,
) -> Result<Option<T>, Failure>
where
    T: PartialOrd + crate::view::ToMessage,
{
    match value {
        Some(value) if !range.contains(&value) => {
            let (low, high) = (range.start(), range.end());
            Err(Failure::Said(t!(
                locale,
                "export-out-of-range",
                flag = flag,
                value = value,
                low = low,
                high = high
            )))
        }
        value => Ok(value),
    }
}

/// It shows only on a terminal, and is wiped when dropped.
fn progress_bar(locale: Locale) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}");
    let style = style
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ");
    ProgressBar::new(1)
        .with_style(style)
        .with_message(t!(locale, "export-drawing"))
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_end_of_the_turns_may_be_left_out() {
        assert_eq!(
            ["3-7", "3~7", "3", "3-", "-7", "0-7"].map(turns),
            [3..=7, 3..=7, 3..=3, 3..=u32::MAX, 1..=7, 1..=7].map(Some)
        );
        for text in ["", "-", "0", "7-3", "1-2-3", "a-b", "99999999999"] {
            assert_eq!(turns(text), None, "{text}");
        }
    }
}
