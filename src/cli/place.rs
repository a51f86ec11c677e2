//! What the viewer and `export` share: which game to show, and where in it.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::{Context, Failure};
use crate::examples::{self, Example};
use crate::input::Source;
use crate::locale::{Locale, t};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::expansion;
use crate::puzzles::turret::Phase;
use crate::text::joined;

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(super) struct Which {
    pub(super) file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "case"], hide_possible_values = true)]
    #[arg(value_parser = Suggesting(|| examples::ALL.iter().map(|example| example.name).collect()))]
    pub(super) example: Option<String>,
    #[arg(long, value_name = "N")]
    pub(super) case: Option<NonZeroUsize>,
}

impl Which {
    /// The example that `--example` names.
    pub(super) fn example(
        &self,
        Context { locale, only }: Context,
    ) -> Result<Option<&'static Example>, Failure> {
        let Some(name) = &self.example else {
            return Ok(None);
        };
        let example = Example::named(name).ok_or_else(|| {
            let wanted = examples::ALL
                .iter()
                .filter(|example| only.is_none_or(|kind| kind == example.kind));
            let names = joined(wanted.map(|example| example.name), ", ");
            Failure::Said(t!(locale, "no-such-example", name = name, names = names))
        })?;
        match only.filter(|&kind| kind != example.kind) {
            Some(kind) => Err(Failure::Said(t!(
                locale,
                "example-other-puzzle",
                name = name,
                puzzle = kind.id()
            ))),
            None => Ok(Some(example)),
        }
    }

    /// The example, or else a case of the file or of standard input.
    pub(super) fn puzzle(&self, context: Context) -> Result<Puzzle, Failure> {
        match self.example(context)? {
            Some(example) => Ok(example.puzzle()),
            None => Ok(context
                .read_case(&Source::new(self.file.as_deref()), self.case)?
                .puzzle()),
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(super) struct When {
    #[arg(long, value_name = "N")]
    pub(super) turn: Option<u32>,
    #[arg(long, hide_possible_values = true, value_parser = Suggesting(|| Phase::ALL.map(Phase::id).into()))]
    pub(super) step: Option<String>,
}

impl When {
    /// A turn alone is the end of that turn, and a step alone is in the first turn.
    pub(super) fn moment(&self, kind: Kind, locale: Locale) -> Result<Option<Moment>, Failure> {
        let (turn, step) = match (self.turn, self.step.as_deref()) {
            (None, None) => return Ok(None),
            (Some(0), None) => return Ok(Some(Moment::Start)),
            (Some(0), Some(_)) => return Err(Failure::Said(t!(locale, "step-of-start"))),
            (turn, step) => (turn.unwrap_or(1), step),
        };
        Ok(Some(match kind {
            Kind::Turret => Moment::Phase {
                turn,
                phase: step.map_or(Ok(Phase::Repair), |step| phase(step, locale))?,
            },
            Kind::Expansion => Moment::Move {
                round: turn,
                player: step.map_or(Ok(u8::MAX), |step| player(step, locale))?,
            },
        }))
    }
}

fn phase(step: &str, locale: Locale) -> Result<Phase, Failure> {
    Phase::ALL
        .into_iter()
        .find(|phase| phase.id().eq_ignore_ascii_case(step))
        .ok_or_else(|| {
            Failure::Said(t!(
                locale,
                "step-of-turret",
                step = step,
                phases = joined(Phase::ALL.map(Phase::id), ", ")
            ))
        })
}

fn player(step: &str, locale: Locale) -> Result<u8, Failure> {
    let player = step
        .parse()
        .ok()
        .filter(|&player: &u8| expansion::PLAYERS.check(player.into()).is_ok());
    player.ok_or_else(|| Failure::Said(t!(locale, "step-of-expansion", step = step)))
}

/// Offers words to shell completion but takes any text, since the right words depend on the puzzle.
#[derive(Clone)]
struct Suggesting(fn() -> Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0().into_iter().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(kind: Kind, turn: Option<u32>, step: Option<&str>) -> Result<Option<Moment>, String> {
        let when = When {
            turn,
            step: step.map(str::to_owned),
        };
        when.moment(kind, Locale::En)
            .map_err(|failure| format!("{failure:?}"))
    }

    #[test]
    fn a_turn_alone_is_its_end_and_a_step_alone_is_in_turn_one() {
        assert_eq!(moment(Kind::Turret, None, None), Ok(None));
        assert_eq!(moment(Kind::Turret, Some(0), None), Ok(Some(Moment::Start)));
        assert_eq!(
            moment(Kind::Turret, Some(3), None),
            Ok(Some(Moment::Phase {
                turn: 3,
                phase: Phase::Repair
            }))
        );
        assert_eq!(
            moment(Kind::Expansion, None, Some("2")),
            Ok(Some(Moment::Move {
                round: 1,
                player: 2
            }))
        );
    }

    #[test]
    fn a_step_of_the_other_puzzle_is_refused() {
        assert!(
            moment(Kind::Turret, Some(1), Some("2"))
                .unwrap_err()
                .contains("attacker, victim, attack")
        );
        for step in ["attack", "0", "10"] {
            assert!(
                moment(Kind::Expansion, Some(1), Some(step))
                    .unwrap_err()
                    .contains("player's number")
            );
        }
    }
}
