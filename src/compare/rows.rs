//! Finds everything in a log that has as many cells as a row of the board.

use std::borrow::Cow;
use std::ops::Range;

use super::expected::Expected;
use super::tokens::{self, Token};
use crate::grid::Size;
use crate::puzzles::logs::{DOT, HASH, WORD};

/// A list that is broken over lines is followed for this many bytes a cell. Further than that it is
/// not a row.
const MAX_CELL_BYTES: usize = 40;
/// Brackets deeper than this hold no row, which also keeps the time linear.
const MAX_DEPTH: usize = 5;

/// How rows are laid out. All but `Usual` could misread an ordinary log, so they are tried only
/// when it finds no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowLayout {
    Usual,
    /// Blank or ruled lines stand between the rows.
    Spaced,
    /// Each cell is a list that happens to be as long as a row.
    ListCells,
    /// Each row has this many spare cells on its left and on its right, as in an array counted from
    /// 1.
    Padded(usize, usize),
}

impl RowLayout {
    pub(super) const UNUSUAL: [Self; 5] = [
        Self::Spaced,
        Self::ListCells,
        Self::Padded(1, 0),
        Self::Padded(1, 1),
        Self::Padded(0, 1),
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

pub(super) fn find(expected: &Expected, log: &str, layout: RowLayout) -> Rows {
    let (size, (left, right)) = match layout {
        RowLayout::Padded(left, right) => (expected.size, (left, right)),
        _ => (expected.size, (0, 0)),
    };
    let mut finder = Finder {
        size,
        is_map: expected.is_map(),
        layout,
        width: left + size.cols + right,
        kept: left..left + size.cols,
        found: Rows::default(),
        line: 0,
        heading: 0,
        last_style: None,
    };
    // Some programs echo their input. On a narrow board, the lines above the board would look like
    // rows.
    let input = expected.case.to_string();
    let header_lines = 1 + expected.case.puzzle().format().lines_above_board;
    let mut header = input.lines().take(header_lines).peekable();
    let (mut lines, mut tokens) = ((1..).zip(log.lines()), Vec::new());
    while let Some((number, line)) = lines.next() {
        let is_echo = |next: &&str| line.split_whitespace().eq(next.split(' '));
        if !finder.found.rows.is_empty() || header.next_if(is_echo).is_none() {
            finder.line = number;
            finder.read(&unwrapped(line, &mut lines, finder.width), &mut tokens);
        }
    }
    finder.found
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
            if whole.len() > line.len() + MAX_CELL_BYTES * width {
                break;
            }
        }
    }
    line.into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowStyle {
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
    /// Each cell is one symbol, so a row may be one word.
    is_map: bool,
    layout: RowLayout,
    /// The cells in a printed row, and which of them are the board's.
    width: usize,
    kept: Range<usize>,
    found: Rows,
    line: u32,
    heading: u32,
    /// Of the row just before, unless something came between.
    last_style: Option<RowStyle>,
}

impl Finder {
    fn read(&mut self, line: &str, tokens: &mut Vec<Token>) {
        tokens::read(line, tokens);
        let letters = tokens.iter().flat_map(|token| match token {
            Token::Word(at) => line[at.clone()].bytes(),
            _ => "".bytes(),
        });
        let mix = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        let label = letters.filter(|byte| !byte.is_ascii_digit()).fold(0, mix);
        if label != 0 {
            self.heading = label;
        }

        let before = self.found.rows.len();
        self.scan(line, tokens, 0);
        if self.found.rows.len() == before && !self.by_columns(line) {
            let is_text = |token: &Token| matches!(token, Token::Value { .. } | Token::Word(_));
            let has_brackets = tokens.iter().any(|token| *token != Token::Colon);
            let may_be_within_a_grid = has_brackets || self.layout == RowLayout::Spaced;
            if tokens.iter().any(is_text) || !may_be_within_a_grid {
                self.last_style = None;
            }
        }
    }

    fn scan(&mut self, line: &str, tokens: &[Token], depth: usize) {
        let style = match depth {
            0 => RowStyle::Plain,
            _ => RowStyle::Bracketed,
        };
        // Nearly every row is bare numbers, which need none of the care below.
        let is_bare = |token: &Token| match token {
            Token::Value { cell, quoted, .. } => cell.is_some() && !quoted,
            _ => false,
        };
        if tokens.len() == self.width && tokens.iter().all(is_bare) {
            return self.push(style, tokens.iter().filter_map(Token::cell));
        }
        let (items, labelled) = self.items(tokens);
        let is_row = items.len() == self.width && !(labelled && self.width == 1);
        let is_unpadded = self.width == self.size.cols;
        let is_flat_board = items.len() == self.size.area() && is_unpadded && self.width > 1;
        let are_cells = || items.iter().all(|item| item.cell.is_some()) && !self.holds_rows(&items);
        if (is_row || is_flat_board) && are_cells() {
            for row in items.chunks(self.width) {
                self.push(style, row.iter().filter_map(|item| item.cell));
            }
        } else if !items.is_empty() && items.iter().all(|item| item.packed.is_some()) {
            for text in items.into_iter().filter_map(|item| item.packed) {
                self.push(RowStyle::Packed, line[text].bytes().map(symbol));
            }
        } else if depth < MAX_DEPTH {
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
        let is_row = |inside| self.items(inside).0.len() == self.width;
        match items {
            [only] => only.inside.is_some(),
            _ if self.layout == RowLayout::ListCells || items.len() != self.size.rows => false,
            _ => items.iter().all(|item| item.inside.is_some_and(is_row)),
        }
    }

    /// The items after the last label, and whether there was one.
    fn items<'a>(&self, mut tokens: &'a [Token]) -> (Vec<Item<'a>>, bool) {
        let (mut items, mut labelled) = (Vec::with_capacity(tokens.len()), false);
        while let Some((token, rest)) = tokens.split_first() {
            tokens = rest;
            let (mut cell, mut packed, mut inside) = (token.cell(), None, None);
            match token {
                Token::Value { text, quoted, .. } => {
                    if self.is_map && self.width > 1 && text.len() == self.width {
                        (cell, packed) = (cell.filter(|_| !quoted), Some(text.clone()));
                    }
                    items.push(Item {
                        cell,
                        packed,
                        inside,
                    });
                }
                Token::Open { round, glued } => {
                    let contents;
                    (contents, tokens) = bracket(rest);
                    let is_tuple = *round && !contents.contains(&Token::Close);
                    cell = contents.iter().find_map(Token::cell);
                    inside = (!is_tuple).then_some(contents);
                    items.extend((!glued).then_some(Item {
                        cell,
                        packed,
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
        let is_allowed = |byte: u8| byte.is_ascii_digit() || b" \t-,:".contains(&byte);
        if width < 2 || !line.bytes().all(is_allowed) {
            return false;
        }
        let words = line.split_whitespace().map(tokens::leading_number);
        let first_numbers: Option<Vec<i32>> = words.map(|number| Some(number?.0)).collect();
        let fixed_width = || {
            let each =
                Some(line.len() / width).filter(|&each| each >= 2 && each * width == line.len())?;
            let fields = (0..width).map(|col| line[col * each..][..each].trim());
            fields.map(|field| field.parse().ok()).collect()
        };
        let cells = first_numbers
            .filter(|cells| cells.len() == width)
            .or_else(fixed_width);
        cells
            .map(|cells| self.push(RowStyle::Plain, cells.into_iter()))
            .is_some()
    }

    fn push(&mut self, style: RowStyle, cells: impl Iterator<Item = i32>) {
        let kept = cells.skip(self.kept.start).take(self.kept.len());
        self.found.cells.extend(kept);
        self.found.rows.push(Row {
            line: self.line,
            heading: std::mem::take(&mut self.heading).wrapping_add(style as u32),
            follows: self.last_style.replace(style) == Some(style),
        });
    }
}

fn symbol(byte: u8) -> i32 {
    match byte {
        b'0'..=b'9' => (byte - b'0').into(),
        b'.' => DOT,
        b'#' => HASH,
        _ => WORD,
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
