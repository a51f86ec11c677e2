//! What is wrong with a program apart from its answers: errors, hangs, and how it reads and prints.

use itertools::Itertools;

use super::text::quote;
use super::{Report, Status, seconds};
use crate::check::detect::Obstacle;
use crate::check::findings::Finding;
use crate::check::solution::{Behaviour, ExtraOutput};
use crate::report::style::PLAIN;
use crate::report::{Line, Page, indented};
use crate::runner::RuntimeError;
use crate::view::msg;

/// With the heading and the verdict, these fit a terminal of 24 rows.
const MAX_COMPILER_LINES: usize = 14;

impl Report {
    pub(super) fn troubles(&self, page: &mut Page, findings: &[&Finding]) {
        if let Some(error) = &self.compile_error {
            Status::Failed.say(page, &error.heading());
            let lines = error.lines.iter().take(MAX_COMPILER_LINES);
            let lines = lines.map(|line| Line::of(PLAIN, line)).collect();
            return page.lines.extend(indented(lines, 2));
        }
        // The advice about a file says all that a crash on its line would.
        let is_advised = |finding: &&Finding| {
            let place = finding
                .trial
                .reply
                .error()
                .and_then(|error| error.place.clone());
            place.is_some_and(|place| self.obstacle == Some(Obstacle::ReadsFile(place)))
        };
        let unadvised = findings
            .iter()
            .copied()
            .filter(|it| !is_advised(it))
            .collect_vec();
        let crashed = runtime_errors(page, &unadvised, &Status::Failed.sign());
        let hang = |finding: &&Finding| match finding.trial.reply.behaviour {
            Behaviour::TimedOut(time) => {
                let seconds = seconds(time.max(self.longest_wait));
                Some(msg!("check-trouble-timed-out", seconds))
            }
            Behaviour::Flooded => Some(msg!("check-trouble-flooded")),
            _ => None,
        };
        if let Some(hang) = findings.iter().find_map(hang) {
            Status::Failed.say(page, &hang);
        }
        if let Some(obstacle) = &self.obstacle {
            let status = match obstacle {
                Obstacle::ReadsFile(_) | Obstacle::WritesFile(_) | Obstacle::ExpectsCaseCount => {
                    Status::Failed
                }
                Obstacle::UnknownPuzzle | Obstacle::NeverFinishes => Status::Unknown,
            };
            let advice = match obstacle {
                Obstacle::UnknownPuzzle if crashed => msg!("check-obstacle-crashes"),
                _ => msg!(format!("check-obstacle-{}", <&str>::from(obstacle))),
            };
            status.say(page, &advice);
        } else if self.is_nearly_all_wrong {
            let advice = match &self.constant {
                Some(answer) => msg!("check-constant", answer),
                None if crashed => msg!("check-nearly-all-crash"),
                None => msg!("check-nearly-all-wrong"),
            };
            Status::Failed.say(page, &advice);
        }
        if let Some(Obstacle::ReadsFile(line) | Obstacle::WritesFile(line)) = &self.obstacle {
            quote(page, Some(line));
        }
        if let Some(trial) = &self.extra_output {
            let message = trial.reply.extra.as_ref().map(|extra| match extra {
                ExtraOutput::Text(line) => msg!("check-extra-output", line),
                ExtraOutput::Form(output) => {
                    msg!("check-wrong-form", output, right = trial.expected)
                }
            });
            message.inspect(|message| Status::Failed.say(page, message));
        }
        if let Some(error) = self.undefined().filter(|_| !crashed) {
            Status::Warning.say(page, &msg!("check-undefined", message = error));
            quote(page, error.place.as_ref());
        }
    }
}

/// Shows each different crash or sanitizer message, with its source line. Says whether there was
/// one.
pub(super) fn runtime_errors(page: &mut Page, findings: &[&Finding], label: &Line) -> bool {
    let errors = findings
        .iter()
        .filter_map(|finding| finding.trial.reply.error());
    let all = errors.collect_vec();
    let is_new =
        |&(at, error): &(usize, &&RuntimeError)| !all[..at].iter().any(|it| it.is_like(error));
    let errors = all
        .iter()
        .enumerate()
        .filter(is_new)
        .map(|(_, &error)| error)
        .collect_vec();
    for message in &errors {
        let text = page.text(PLAIN, &msg!("check-trouble-crashed", message));
        page.hang(label.clone(), text);
        quote(page, message.place.as_ref());
    }
    !errors.is_empty()
}
