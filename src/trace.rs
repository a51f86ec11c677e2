//! A game as text: each step's reasons, and the board after it.

use std::io::{self, Write};

use crate::locale::{Locale, t};
use crate::puzzles::{Answer, Case, Trace};
use crate::report::TextBoard;
use crate::text::{pad, width};
use crate::view::{Board, Message};

pub(crate) fn write_text(out: &mut impl Write, case: &dyn Case, locale: Locale) -> io::Result<()> {
    writeln!(out, "{}", t!(locale, "trace-start"))?;
    case.trace(&mut Text { out, locale })
}

struct Text<W> {
    out: W,
    locale: Locale,
}

impl<W: Write> Trace for Text<W> {
    fn heading(&mut self, heading: &Message) -> io::Result<()> {
        match self.locale.say(heading).as_str() {
            "" => writeln!(self.out),
            heading => writeln!(self.out, "\n{heading}"),
        }
    }

    fn lines(&mut self, labels: &[Message], part: usize, lines: &[Message]) -> io::Result<()> {
        let labels: Vec<String> = labels.iter().map(|label| self.locale.say(label)).collect();
        let columns = labels
            .iter()
            .map(|label| width(label) + 2)
            .max()
            .unwrap_or(0);
        let mut label = labels.get(part).map(String::as_str);
        lines.iter().try_for_each(|line| {
            writeln!(
                self.out,
                "  {}{}",
                pad(label.take().unwrap_or(""), columns),
                self.locale.say(line)
            )
        })
    }

    fn board(&mut self, board: &dyn Board) -> io::Result<()> {
        TextBoard::new(board.size(), &|cell| board.tile(cell)).write_plain(&mut self.out, "  ")
    }

    fn end(&mut self, why: &Message, answer: &Answer) -> io::Result<()> {
        writeln!(
            self.out,
            "\n{}\n{}: {answer}",
            self.locale.say(why),
            t!(self.locale, "answer")
        )
    }
}
