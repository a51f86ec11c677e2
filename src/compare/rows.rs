//! Finds everything in a log that has as many cells as a row of the board.

use std::borrow::Cow;
use std::ops::Range;

use super::tokens::{self, DOT, HASH, Token};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle};

/// Brackets deeper than this hold no row, which also keeps the time linear.
const DEEPEST: usize = 5;

/// A way to read a log. All but `Usual` could misread an ordinary log, so they are tried only when it finds no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Usual,
    /// Blank or ruled lines stand between the rows.
    Spaced,
    /// Each cell is a list that happens to be as long as a row.
    ListCells,
    /// Each row has spare cells at its ends, as in an array counted from 1.
    Padded {
        left: usize,
        right: usize,
    },
}

impl Reading {
    pub(super) const UNUSUAL: [Self; 5] = [
        Self::Spaced,
        Self::ListCells,
        Self::Padded { left: 1, right: 0 },
        Self::Padded { left: 1, right: 1 },
        Self::Padded { left: 0, right: 1 },
    ];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) line: u32,
    /// Stands for the label above the row, without its numbers, and for the row's style.
    pub(super) heading: u32,
    /// It comes straight after another row of the same style.
    pub(super) follows: bool,
}

#[derive(Debug, Default)]
pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    /// Row after row.
    pub(super) cells: Vec<i32>,
}

pub(super) fn find(puzzle: &Puzzle, log: &str, reading: Reading) -> Rows {
    let (size, kind) = (puzzle.size(), puzzle.kind());
    let (left, right) = if let Reading::Padded { left, right } = reading {
        (left, right)
    } else {
        (0, 0)
    };
    let (kept, width) = (left..left + size.cols, left + size.cols + right);
    let found = Rows::default();
    let mut finder = Finder {
        size,
        kind,
        reading,
        kept,
        width,
        found,
        line: 0,
        heading: 0,
        last_style: None,
    };
    let mut echo = echoed_header(puzzle);
    let (mut lines, mut tokens) = ((1..).zip(log.lines()), Vec::new());
    while let Some((number, line)) = lines.next() {
        if finder.found.rows.is_empty()
            && echo
                .last()
                .is_some_and(|next| line.split_whitespace().eq(next.split(' ')))
        {
            echo.pop();
            continue;
        }
        finder.line = number;
        finder.read(&unwrapped(line, &mut lines, width), &mut tokens);
    }
    finder.found
}

/// The lines above the board in the input, last first. On a narrow board they would pass for rows.
fn echoed_header(puzzle: &Puzzle) -> Vec<String> {
    let Size { rows, cols } = puzzle.size();
    match puzzle {
        Puzzle::Turret(puzzle) => vec![format!("{rows} {cols} {}", puzzle.turns())],
        Puzzle::Expansion(puzzle) => {
            vec![
                crate::text::joined(puzzle.speeds(), " "),
                format!("{rows} {cols} {}", puzzle.speeds().len()),
            ]
        }
    }
}

/// Joins a list that numpy, pprint or Node broke over several lines.
fn unwrapped<'a>(
    line: &'a str,
    rest: &mut (impl Iterator<Item = (u32, &'a str)> + Clone),
    width: usize,
) -> Cow<'a, str> {
    if line.bytes().rfind(|byte| matches!(byte, b'[' | b']')) == Some(b'[') {
        let (mut ahead, mut whole) = (rest.clone(), line.to_owned());
        while let Some((_, next)) = ahead.next().filter(|(_, next)| !next.contains('[')) {
            whole.extend([" ", next]);
            if next.contains(']') {
                *rest = ahead;
                return whole.into();
            }
            if whole.len() > line.len() + 40 * width {
                break;
            }
        }
    }
    line.into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Plain,
    Bracketed,
    Packed,
}

/// What stands for one cell: a value, or a bracket with its first value.
struct Item<'a> {
    cell: Option<i32>,
    /// The text of a value that could be a whole row.
    packed: Option<Range<usize>>,
    inside: Option<&'a [Token]>,
}

struct Finder {
    size: Size,
    kind: Kind,
    reading: Reading,
    /// The cells in a printed row, and which of them are the board's.
    width: usize,
    kept: Range<usize>,
    found: Rows,
    line: u32,
    heading: u32,
    /// Of the row just before, unless something came between.
    last_style: Option<Style>,
}

impl Finder {
    fn read(&mut self, line: &str, tokens: &mut Vec<Token>) {
        tokens::read(line, tokens);
        let words = tokens.iter().filter_map(|token| {
            if let Token::Word(at) = token {
                Some(at.clone())
            } else {
                None
            }
        });
        let letters = words
            .flat_map(|at| line[at].bytes())
            .filter(|byte| !byte.is_ascii_digit());
        let label = letters.fold(0, |hash: u32, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        if label != 0 {
            self.heading = label;
        }

        let before = self.found.rows.len();
        self.scan(line, tokens, 0);
        if self.found.rows.len() == before && !self.by_columns(line) {
            let has_text = tokens
                .iter()
                .any(|token| matches!(token, Token::Value { .. } | Token::Word(_)));
            let only_brackets = !has_text && tokens.iter().any(|token| *token != Token::Colon);
            if !only_brackets && (has_text || self.reading != Reading::Spaced) {
                self.last_style = None;
            }
        }
    }

    fn scan(&mut self, line: &str, tokens: &[Token], depth: usize) {
        let style = if depth == 0 {
            Style::Plain
        } else {
            Style::Bracketed
        };
        // Nearly every row is bare numbers, which need none of the care below.
        let bare = |token: &Token| {
            if let Token::Value {
                cell,
                quoted: false,
                ..
            } = token
            {
                *cell
            } else {
                None
            }
        };
        if tokens.len() == self.width && tokens.iter().all(|token| bare(token).is_some()) {
            return self.push(style, tokens.iter().filter_map(bare));
        }
        let (items, labelled) = self.items(tokens);
        let is_row = items.len() == self.width && !(labelled && self.width == 1);
        let is_flat_board =
            items.len() == self.size.area() && self.width == self.size.cols && self.width > 1;
        if (is_row || is_flat_board)
            && items.iter().all(|item| item.cell.is_some())
            && !self.holds_rows(&items)
        {
            for row in items.chunks(self.width) {
                self.push(style, row.iter().filter_map(|item| item.cell));
            }
        } else if !items.is_empty() && items.iter().all(|item| item.packed.is_some()) {
            for text in items.into_iter().filter_map(|item| item.packed) {
                self.push(Style::Packed, line[text].bytes().map(symbol));
            }
        } else if depth < DEEPEST {
            let mut rest = tokens;
            while let Some(open) = rest
                .iter()
                .position(|token| matches!(token, Token::Open { .. }))
            {
                let inside;
                (inside, rest) = bracket(&rest[open + 1..]);
                self.scan(line, inside, depth + 1);
            }
        }
    }

    /// Whether the items are brackets around rows, rather than cells with several parts.
    fn holds_rows(&self, items: &[Item]) -> bool {
        let is_row = |item: &Item| {
            item.inside
                .is_some_and(|inside| self.items(inside).0.len() == self.width)
        };
        match items {
            [only] => only.inside.is_some(),
            _ => {
                self.reading != Reading::ListCells
                    && items.len() == self.size.rows
                    && items.iter().all(is_row)
            }
        }
    }

    /// The items after the last label, and whether there was one.
    fn items<'a>(&self, mut tokens: &'a [Token]) -> (Vec<Item<'a>>, bool) {
        let (mut items, mut labelled) = (Vec::with_capacity(tokens.len()), false);
        while let Some((token, rest)) = tokens.split_first() {
            tokens = rest;
            match *token {
                Token::Value {
                    cell,
                    ref text,
                    quoted,
                } => {
                    let fits =
                        self.kind == Kind::Expansion && self.width > 1 && text.len() == self.width;
                    let cell = cell.filter(|_| !(fits && quoted));
                    items.push(Item {
                        cell,
                        packed: fits.then(|| text.clone()),
                        inside: None,
                    });
                }
                Token::Open { round, glued } => {
                    let inside;
                    (inside, tokens) = bracket(rest);
                    let first = |token: &Token| {
                        if let Token::Value { cell, .. } = token {
                            *cell
                        } else {
                            None
                        }
                    };
                    let is_tuple = round && !inside.contains(&Token::Close);
                    let (cell, inside) =
                        (inside.iter().find_map(first), (!is_tuple).then_some(inside));
                    items.extend((!glued).then_some(Item {
                        cell,
                        packed: None,
                        inside,
                    }));
                }
                // A word before a bracket is the name of a class.
                Token::Word(_) if matches!(rest.first(), Some(Token::Open { .. })) => {}
                Token::Word(_) | Token::Colon => {
                    items.clear();
                    labelled = true;
                }
                Token::Close => {}
            }
        }
        (items, labelled)
    }

    /// Reads cells that only their columns tell apart: `9:1 0:0`, or `%4d` run together.
    fn by_columns(&mut self, line: &str) -> bool {
        let width = self.width;
        if width < 2
            || !line
                .bytes()
                .all(|byte| byte.is_ascii_digit() || b" \t-,:".contains(&byte))
        {
            return false;
        }
        let first_numbers = || {
            let numbers = line
                .split_whitespace()
                .map(|word| Some(tokens::leading_number(word)?.0));
            numbers
                .collect::<Option<Vec<_>>>()
                .filter(|cells| cells.len() == width)
        };
        let fixed_width = || {
            let each =
                Some(line.len() / width).filter(|&each| each >= 2 && each * width == line.len())?;
            (0..width)
                .map(|col| line[col * each..][..each].trim().parse().ok())
                .collect::<Option<Vec<i32>>>()
        };
        first_numbers()
            .or_else(fixed_width)
            .map(|cells| self.push(Style::Plain, cells.into_iter()))
            .is_some()
    }

    fn push(&mut self, style: Style, cells: impl Iterator<Item = i32>) {
        self.found
            .cells
            .extend(cells.skip(self.kept.start).take(self.kept.len()));
        let heading = std::mem::take(&mut self.heading).wrapping_add(style as u32);
        self.found.rows.push(Row {
            line: self.line,
            heading,
            follows: self.last_style.replace(style) == Some(style),
        });
    }
}

fn symbol(byte: u8) -> i32 {
    match byte {
        b'0'..=b'9' => (byte - b'0').into(),
        b'.' => DOT,
        b'#' => HASH,
        _ => tokens::WORD,
    }
}

/// What is inside a bracket that has just opened, and what follows it.
fn bracket(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut depth = 1;
    let close = tokens.iter().position(|token| {
        depth += i32::from(matches!(token, Token::Open { .. })) - i32::from(*token == Token::Close);
        depth == 0
    });
    close.map_or((tokens, &[]), |close| {
        (&tokens[..close], &tokens[close + 1..])
    })
}
