//! Just enough of the grammar that C, C++ and Java share to find the targets of writes.
//!
//! Matching brackets copes with macros such as `FOR(i, n)`, where a real parser fails. A wrong
//! guess costs only the recording: the copy does not build, or its log misses a write, which shows.

use std::ops::Range;

const OPERATORS: [&str; 22] = [
    ">>>=", "<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "==", "!=",
    "<=", ">=", "->", "::", "&&", "<<", ">>",
];
/// Words that an expression may follow.
const LEADS: [&str; 3] = ["else", "do", "return"];
const KEYWORDS: &str = "else do return if for while switch case new delete operator auto void bool char int long sizeof";

pub(super) struct Token {
    pub(super) text: String,
    /// In characters, not bytes.
    pub(super) span: Range<usize>,
    pub(super) line: usize,
    /// The matching bracket.
    pub(super) partner: usize,
}

pub(super) struct Tokens {
    pub(super) all: Vec<Token>,
    /// Macros that stand for the head of a loop.
    loop_macros: Vec<String>,
    is_java: bool,
}

impl Tokens {
    /// Reads code that has blanks for its comments and strings. Gives nothing if its brackets do
    /// not match.
    pub(super) fn new(code: &str, is_java: bool) -> Option<Self> {
        let mut tokens = Self {
            all: Vec::new(),
            loop_macros: Vec::new(),
            is_java,
        };
        let (mut start, mut open, mut is_continued) = (0, Vec::new(), false);
        let mut directive = Vec::new();
        for (line, text) in (1..).zip(code.split('\n')) {
            let is_directive = is_continued || text.trim_start().starts_with('#');
            is_continued = is_directive && text.trim_end().ends_with('\\');
            if is_directive {
                directive.extend(text.split(|c| !is_word(c)).filter(|word| !word.is_empty()));
            }
            if let (false, ["define", name, body @ ..]) = (is_continued, &directive[..]) {
                tokens
                    .loop_macros
                    .extend(body.contains(&"for").then(|| (*name).to_owned()));
            }
            directive.retain(|_| is_continued);
            let mut rest = text;
            while let Some(first) = rest.chars().next() {
                let operator = OPERATORS
                    .iter()
                    .find(|operator| rest.starts_with(**operator));
                let length = match operator {
                    Some(operator) => operator.len(),
                    None if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
                    None => first.len_utf8(),
                };
                let (text, span) = (
                    rest[..length].to_owned(),
                    start..start + rest[..length].chars().count(),
                );
                (rest, start) = (&rest[length..], span.end);
                if is_directive || first.is_whitespace() {
                    continue;
                }
                let (at, mut partner) = (tokens.all.len(), tokens.all.len());
                if "([{".contains(first) {
                    open.push(at);
                } else if ")]}".contains(first) {
                    partner = open.pop()?;
                    tokens.all[partner].partner = at;
                }
                tokens.all.push(Token {
                    text,
                    span,
                    line,
                    partner,
                });
            }
            start += 1;
        }
        open.is_empty().then_some(tokens)
    }

    /// Empty before the first token and after the last.
    pub(super) fn text(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &token.text)
    }

    pub(super) fn before(&self, at: usize) -> &str {
        self.text(at.wrapping_sub(1))
    }

    pub(super) fn is_loop(&self, at: usize) -> bool {
        let text = self.text(at);
        matches!(text, "for" | "while") || self.loop_macros.iter().any(|name| name == text)
    }

    pub(super) fn is_name(&self, at: usize) -> bool {
        let text = self.text(at);
        text.starts_with(|c: char| is_word(c) && !c.is_ascii_digit())
            && !KEYWORDS.split(' ').any(|word| word == text)
            && !self.is_loop(at)
    }

    fn is_member_access(&self, at: usize) -> bool {
        self.text(at) == "." || !self.is_java && matches!(self.text(at), "->" | "::")
    }

    /// The tokens from one on, without what is inside brackets or closes them. It ends where its
    /// own brackets do.
    pub(super) fn level(&self, from: usize) -> impl Iterator<Item = usize> + Clone {
        let all = std::iter::successors(Some(from), |&at| Some(self.all.get(at)?.partner + 1));
        all.take_while(|&at| self.all.get(at).is_some_and(|token| token.partner >= at))
    }

    /// The first token of the operand that ends at this one: `a` of `a.b(c)[d]`.
    pub(super) fn operand_start(&self, mut at: usize) -> Option<usize> {
        loop {
            let start = self.all.get(at)?.partner;
            let before = start.wrapping_sub(1);
            at = match self.text(at) {
                "]" => before,
                ")" if self.is_name(before) || self.text(before) == "]" => before,
                // `get<0>(item)`
                ")" if self.text(before) == ">" && self.before(before - 1) == "<" => {
                    start.checked_sub(4)?
                }
                ")" => return Some(start),
                _ if !self.is_name(at) => return None,
                _ if self.is_member_access(before) => before.checked_sub(1)?,
                _ => return Some(at),
            };
        }
    }

    /// The last token of the operand that starts at this one.
    pub(super) fn operand_end(&self, start: usize) -> Option<usize> {
        let goes_on = |&at: &usize| {
            matches!(self.text(at), "[" | "(")
                || self.is_member_access(at)
                || self.is_name(at) && (at == start || self.is_member_access(at - 1))
        };
        self.level(start)
            .take_while(goes_on)
            .last()
            .map(|last| self.all[last].partner)
    }

    /// The token after the expression that goes on at this one.
    pub(super) fn expression_end(&self, from: usize) -> usize {
        let (mut angles, mut questions, mut end) = (0, 0, from);
        for at in self.level(from) {
            match self.text(at) {
                ";" => break,
                // The comma of `pair<int, int>(r, c)` ends nothing.
                "," if angles <= 0 => break,
                ":" if questions == 0 => break,
                "<" => angles += 1,
                ">" => angles -= 1,
                ">>" => angles -= 2,
                "?" => questions += 1,
                ":" => questions -= 1,
                _ => {}
            }
            end = self.all[at].partner + 1;
        }
        end
    }

    /// Whether what starts at a token is being declared, as `a[3]` is in `int n, a[3] = {}`.
    pub(super) fn is_declared(&self, at: usize) -> bool {
        let is_type = |text: &str| text.starts_with(is_word) && !LEADS.contains(&text);
        if self.before(at) != "," {
            return is_type(self.before(at))
                || matches!(self.before(at), ">" | ">>" | "*" | "&" | "]" | ".");
        }
        let mut first = at;
        while first > 0 && !matches!(self.before(first), ";" | "{" | "(" | "[") {
            // A brace closes the statement before, unless it closes a list of values.
            if self.before(first) == "}" && self.text(first) != "," {
                break;
            }
            first = self.all[first - 1].partner;
        }
        let second = self.text(first + 1);
        is_type(self.text(first))
            && (is_type(second)
                || matches!(second, "<" | "*" | "&" | "::")
                || second == "[" && self.text(first + 2) == "]")
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}
