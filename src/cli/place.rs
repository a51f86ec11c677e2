//! What the viewer and `export` share: which game to show, where in it, and in what style.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::{Context, Failure};
use crate::examples::{self, ExampleRef};
use crate::input::Source;
use crate::locale::{Locale, t};
use crate::puzzles::{self, CaseRef, Moment, PuzzleRef};
use crate::text::joined;
use crate::view::{Theme, ThemeName};

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(super) struct Which {
    pub(super) file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "case"], hide_possible_values = true)]
    #[arg(value_parser = Suggesting(|| examples::all().map(|example| example.get().name).collect()))]
    pub(super) example: Option<String>,
    #[arg(long, value_name = "N")]
    pub(super) case: Option<NonZeroUsize>,
}

impl Which {
    /// The example that `--example` names.
    pub(super) fn example(
        &self,
        Context { locale, only }: Context,
    ) -> Result<Option<ExampleRef>, Failure> {
        let Some(name) = &self.example else {
            return Ok(None);
        };
        let example = examples::all()
            .find(|example| example.get().name == name)
            .ok_or_else(|| {
                let wanted = examples::all()
                    .filter(|example| only.is_none_or(|kind| kind == example.puzzle));
                let names = joined(wanted.map(|example| example.get().name), ", ");
                Failure::Said(t!(locale, "no-such-example", name = name, names = names))
            })?;
        match only.filter(|&kind| kind != example.puzzle) {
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
    pub(super) fn case(&self, context: Context) -> Result<CaseRef, Failure> {
        match self.example(context)? {
            Some(example) => Ok(example.case()),
            None => Ok(context
                .read_case(&Source::new(self.file.as_deref()), self.case)?
                .case),
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(super) struct When {
    #[arg(long, value_name = "N")]
    pub(super) turn: Option<u32>,
    #[arg(long, hide_possible_values = true, value_parser = Suggesting(named_parts))]
    pub(super) step: Option<String>,
}

impl When {
    /// A turn alone is the end of that turn, and a step alone is in the first turn.
    pub(super) fn moment(
        &self,
        puzzle: PuzzleRef,
        locale: Locale,
    ) -> Result<Option<Moment>, Failure> {
        let (turn, step) = match (self.turn, &self.step) {
            (None, None) => return Ok(None),
            (Some(0), None) => return Ok(Some(Moment::Start)),
            (Some(0), Some(_)) => return Err(Failure::Said(t!(locale, "step-of-start"))),
            (Some(turn), None) => return Ok(Some(Moment::end_of_turn(turn))),
            (turn, Some(step)) => (turn.unwrap_or(1), step),
        };
        let parts = puzzle.info().parts;
        // A number may be written `01` or `+1`.
        let name = step
            .parse()
            .map_or_else(|_| step.clone(), |number: u8| number.to_string());
        match parts
            .iter()
            .position(|part| part.eq_ignore_ascii_case(&name))
        {
            Some(index) => Ok(Some(Moment::after(turn, index as u8 + 1))),
            None => Err(Failure::Said(t!(
                locale,
                format!("step-of-{}", puzzle.id()),
                step,
                parts = parts.join(", ")
            ))),
        }
    }
}

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[group(skip)]
pub(super) struct StyleArgs {
    #[arg(long)]
    theme: Option<ThemeName>,
    #[arg(long)]
    pub(super) no_motion: bool,
}

impl StyleArgs {
    pub(super) fn theme(self) -> &'static Theme {
        self.theme.unwrap_or_default().theme()
    }
}

/// The parts of a turn that have a word for a name.
fn named_parts() -> Vec<&'static str> {
    let parts = puzzles::ALL
        .iter()
        .flat_map(|puzzle| puzzle.info().parts)
        .copied();
    parts
        .filter(|part| part.starts_with(char::is_alphabetic))
        .collect()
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

    fn moment(
        puzzle: PuzzleRef,
        turn: Option<u32>,
        step: Option<&str>,
    ) -> Result<Option<Moment>, String> {
        let when = When {
            turn,
            step: step.map(str::to_owned),
        };
        when.moment(puzzle, Locale::ENGLISH)
            .map_err(|failure| format!("{failure:?}"))
    }

    #[test]
    fn a_turn_alone_is_its_end_and_a_step_alone_is_in_turn_one() {
        assert_eq!(moment(&puzzles::turret::Turret, None, None), Ok(None));
        assert_eq!(
            moment(&puzzles::turret::Turret, Some(0), None),
            Ok(Some(Moment::Start))
        );
        assert_eq!(
            moment(&puzzles::turret::Turret, Some(3), None),
            Ok(Some(Moment::end_of_turn(3)))
        );
        assert_eq!(
            moment(&puzzles::expansion::Expansion, None, Some("2")),
            Ok(Some(Moment::after(1, 2)))
        );
    }

    #[test]
    fn a_step_of_the_other_puzzle_is_refused() {
        assert!(
            moment(&puzzles::turret::Turret, Some(1), Some("2"))
                .unwrap_err()
                .contains("attacker, victim, attack")
        );
        for step in ["attack", "0", "10"] {
            assert!(
                moment(&puzzles::expansion::Expansion, Some(1), Some(step))
                    .unwrap_err()
                    .contains("player's number")
            );
        }
    }
}
