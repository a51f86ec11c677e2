//! `--help` and usage errors, in the user's language. None of this runs for a command line that parses.

mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::builder::Styles;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command, CommandFactory, ValueEnum};

use super::{Cli, Context, Failure, Outcome};
use crate::locale::{Lang, Locale, t};
use crate::text::joined;

const HEADING: Style = AnsiColor::Green.on_default().bold();
const LITERAL: Style = AnsiColor::Cyan.on_default().bold();

/// Answers a command line that did not parse, which includes one that asks for help or the version.
pub(super) fn explain(error: &clap::Error) -> ExitCode {
    let line: Vec<OsString> = std::env::args_os().collect();
    let words = || {
        line.iter()
            .skip(1)
            .filter_map(|word| word.to_str())
            .take_while(|&word| word != "--")
    };
    let locale = Locale::of(chosen_lang(words()).unwrap_or_else(Lang::of_system));
    let result = match error.kind() {
        ErrorKind::DisplayVersion => print(error),
        ErrorKind::DisplayHelp => print(
            described(locale)
                .try_get_matches_from(&line)
                .err()
                .as_ref()
                .unwrap_or(error),
        ),
        _ => {
            let cli = Cli::command();
            let command = words().find(|word| cli.find_subcommand(word).is_some());
            let command = joined(["gridstep"].into_iter().chain(command), " ");
            let more = t!(locale, "usage-more", command = command);
            Err(Failure::Said(format!(
                "{}\n{more}",
                usage::words(locale, error)
            )))
        }
    };
    Context { locale, only: None }.exit_code(result)
}

fn print(text: &clap::Error) -> Result<Outcome, Failure> {
    text.print()?;
    Ok(Outcome::Fine)
}

/// clap stops at `--help` or at a mistake, so it may never have reached `--lang`.
fn chosen_lang<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Lang> {
    let rest = words.find_map(|word| word.strip_prefix("--lang"))?;
    Lang::from_str(rest.strip_prefix('=').or_else(|| words.next())?, false).ok()
}

/// The whole command line, with its help from the catalogue.
pub(super) fn described(locale: Locale) -> Command {
    let options = t!(locale, "heading-options");
    let flag = |name: &'static str, short, action, help: String| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(help)
            .help_heading(&options)
    };
    describe(Cli::command(), locale)
        .mut_subcommands(|command| describe(command, locale))
        .bin_name("gridstep")
        .styles(
            Styles::plain()
                .header(HEADING)
                .literal(LITERAL)
                .placeholder(AnsiColor::Cyan.on_default()),
        )
        .max_term_width(120)
        .subcommand_help_heading(t!(locale, "heading-commands"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            flag("help", 'h', ArgAction::Help, t!(locale, "flag-help"))
                .global(true)
                .display_order(LAST + 1),
        )
        .arg(
            flag(
                "version",
                'V',
                ArgAction::Version,
                t!(locale, "flag-version"),
            )
            .display_order(LAST + 2),
        )
}

/// The flags that every command has come after its own.
const LAST: usize = 100;

fn describe(command: Command, locale: Locale) -> Command {
    let name = command.get_name().to_owned();
    let heading = |text: String| format!("{HEADING}{text}:{HEADING:#}");
    let examples = t!(locale, format!("help-{name}-example"));
    let examples = joined(examples.lines().map(|line| format!("  {line}")), "\n");
    let usage = heading(t!(locale, "heading-usage"));
    command
        .about(t!(locale, format!("help-{name}")))
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(format!(
            "{}\n{examples}",
            heading(t!(locale, "heading-examples"))
        ))
        .mut_args(|arg| describe_argument(arg, &name, locale))
}

fn describe_argument(arg: Arg, command: &str, locale: Locale) -> Arg {
    // The key that ends in `example` is the command's own example.
    let id = if arg.get_id() == "example" {
        "example-name".to_owned()
    } else {
        arg.get_id().as_str().replace('_', "-")
    };
    // Several commands share these, with one text.
    let is_shared = ["theme", "no-motion", "ascii", "colors"].contains(&id.as_str());
    let command = if is_shared { "gridstep" } else { command };
    let mut help = t!(locale, format!("help-{command}-{id}"));
    let takes_value = arg.get_action().takes_values();
    let choices = arg.get_possible_values();
    if takes_value && !choices.is_empty() && !arg.is_hide_possible_values_set() {
        help = format!(
            "{help} [{}]",
            joined(
                choices.iter().map(clap::builder::PossibleValue::get_name),
                ", "
            )
        );
    }
    let heading = if arg.is_positional() {
        t!(locale, "heading-arguments")
    } else {
        t!(locale, "heading-options")
    };
    let arg = if arg.is_global_set() {
        arg.display_order(LAST)
    } else {
        arg
    };
    // clap would add these in English.
    arg.help(help)
        .help_heading(heading)
        .hide_possible_values(takes_value)
        .hide_default_value(takes_value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        for locale in [Locale::ENGLISH, Locale::KOREAN] {
            let cli = described(locale);
            cli.clone().debug_assert();
            for command in cli.get_subcommands().chain([&cli]) {
                let texts = command
                    .get_arguments()
                    .map(Arg::get_help)
                    .chain([command.get_about()]);
                for text in texts.map(|text| text.unwrap().to_string()) {
                    assert!(!text.starts_with("help-"), "{text} is missing");
                    assert_eq!(
                        text.contains(|c| ('가'..='힣').contains(&c)),
                        locale == Locale::KOREAN,
                        "{text}"
                    );
                }
                assert!(
                    command
                        .get_after_help()
                        .unwrap()
                        .to_string()
                        .contains("gridstep")
                );
            }
        }
    }

    #[test]
    fn every_example_in_the_help_parses() {
        for locale in [Locale::ENGLISH, Locale::KOREAN] {
            let cli = described(locale);
            for command in cli.get_subcommands().chain([&cli]) {
                assert!(calls_parse(&command.get_after_help().unwrap().to_string()) > 0);
            }
        }
    }

    #[test]
    fn every_command_in_the_manual_parses_and_every_command_is_there() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let read = |path| std::fs::read_to_string(root.join(path)).unwrap();
        let docs = root
            .join("docs")
            .read_dir()
            .unwrap()
            .map(|page| page.unwrap().path());
        let pages: Vec<String> = docs
            .chain(["README.md".into(), "README.ko.md".into()])
            .map(read)
            .collect();
        let blocks = pages
            .iter()
            .flat_map(|page| page.split("```").skip(1).step_by(2));
        assert!(blocks.map(calls_parse).sum::<usize>() > 20);
        for command in Cli::command().get_subcommands() {
            assert!(
                read("docs/usage.md".into())
                    .contains(&format!("`gridstep {} ", command.get_name()))
            );
        }
    }

    /// Fails on a call of gridstep that would be refused, and counts the calls.
    fn calls_parse(script: &str) -> usize {
        let calls = script
            .split(['\n', '|', '('])
            .filter(|call| call.split_whitespace().next() == Some("gridstep"));
        let parse = |call: &&str| {
            _ = Cli::command()
                .try_get_matches_from(call.split_whitespace())
                .expect(call);
        };
        calls
            .filter_map(|call| call.split(['>', '<', '#', ')', ';']).next())
            .inspect(parse)
            .count()
    }

    #[test]
    fn the_language_is_found_in_either_spelling() {
        let locale = |line: &str| chosen_lang(line.split(' '));
        assert_eq!(
            ["-h --lang ko", "--lang=ko -h"].map(locale),
            [Some(Lang::Ko); 2]
        );
        assert_eq!(["-h", "--lang", "--lang fr", "ko"].map(locale), [None; 4]);
    }
}
