//! Finds the line of a C or C++ crash that names none, with no debugger.
//!
//! Only the sanitizer gives a line, and MinGW has none. So a second copy of the source notes each
//! statement as it begins, and prints the latest from a signal handler. It is built only after such
//! a crash.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use itertools::Itertools;

use super::runtime::{asset, c_runtime};
use super::tokens::Tokens;
use crate::puzzles::CaseRef;
use crate::runner::{
    Build, Keep, Language, Options, Program, Rewritten, RuntimeError, SourceFile, Standards,
    Termination,
};

const LIMIT: Duration = Duration::from_secs(4);
const DECLARATIONS: &str = "extern volatile int gridstep_line;
int gridstep_reach(int);
void gridstep_leave(int *);
#line 1
";
const ASSERTIONS: &str = "#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
";
const OPENS_A_BLOCK: &str =
    "int gridstep_outer __attribute__((cleanup(gridstep_leave))) = gridstep_line;";

pub(crate) struct CrashFinder {
    path: Option<PathBuf>,
    /// The library's assertions are on in the copy if they were in the build that crashed.
    checked: OnceLock<Option<Program>>,
    plain: OnceLock<Option<Program>>,
}

impl CrashFinder {
    pub(crate) fn new(path: Option<&Path>) -> Self {
        Self {
            path: path.map(Path::to_owned),
            checked: OnceLock::new(),
            plain: OnceLock::new(),
        }
    }

    /// The same error with its line, if it had none and the copy crashes in the same way.
    pub(crate) fn placed(&self, error: &RuntimeError, case: &CaseRef) -> Option<RuntimeError> {
        if error.place.is_some() || error.is_memory_limit() {
            return None;
        }
        let (copy, head) = if error.is_message() {
            (&self.checked, ASSERTIONS)
        } else {
            (&self.plain, "")
        };
        let copy = copy.get_or_init(|| self.build(head)).as_ref()?;
        let options = Options::new(LIMIT, Build::Plain, Keep::Tail);
        let run = copy.run(case.to_string().as_bytes(), options).ok()?;
        let stderr = run.stderr.text();
        let mut marked = stderr.lines().filter_map(|it| it.strip_prefix('\u{1}'));
        let line = marked.next_back()?.parse().ok()?;
        let Termination::Crashed(mut again) = run.termination else {
            return None;
        };
        again.place = Some(copy.source_line(line)?);
        again.is_like(error).then_some(again)
    }

    fn build(&self, head: &str) -> Option<Program> {
        let source = SourceFile::read(self.path.as_ref()?).ok()??;
        if !matches!(source.language, Language::C | Language::Cpp) {
            return None;
        }
        let marks = marks(&Tokens::new(&source.code(false), false)?);
        let mut text = format!("{head}{DECLARATIONS}");
        for (at, c) in source.text.chars().enumerate() {
            text.extend(marks.get(&at).into_iter().flatten().map(String::as_str));
            text.push(c);
        }
        let files = c_runtime(asset!("gridstep_crash.c"), source.language);
        let copy = Rewritten {
            text,
            files,
            standards: Standards::All,
        };
        let built = Program::prepare_rewritten(source, copy);
        built.map_err(super::failed).ok()
    }
}

/// The text to put before each character.
fn marks(tokens: &Tokens) -> HashMap<usize, Vec<String>> {
    let mut marks = Vec::new();
    for open in (0..tokens.all.len()).filter(|&at| is_block(tokens, at)) {
        // A `case` may not jump past a variable.
        if tokens.before(tokens.all[open - 1].partner) != "switch" {
            marks.push((tokens.all[open].span.end, OPENS_A_BLOCK.to_owned()));
        }
        let mut open_loops = 0;
        for (previous, at) in [open]
            .into_iter()
            .chain(tokens.level(open + 1))
            .tuple_windows()
        {
            let (word, token) = (tokens.text(at), &tokens.all[at]);
            let reach = format!("gridstep_reach({})", token.line);
            let is_next = tokens.text(previous) == ";" || is_block(tokens, previous);
            let head = previous.wrapping_sub(1);
            let is_body = tokens.text(previous) == "else"
                || tokens.text(previous) == "("
                    && (tokens.text(head) == "if" || tokens.is_loop(head));
            match word {
                "while" if is_next && open_loops > 0 => open_loops -= 1,
                "else" | "catch" | "{" | ";" => {}
                _ if is_next => marks.push((token.span.start, format!("{reach};"))),
                _ if is_body => marks.push((token.span.start, format!(" if ({reach}) {{}} else "))),
                _ => {}
            }
            open_loops += usize::from(word == "do");
        }
    }
    marks.extend((1..tokens.all.len()).filter_map(|at| condition_mark(tokens, at)));
    marks.into_iter().into_group_map()
}

/// A condition that goes on in another line notes that line after its `&&` or `||`.
fn condition_mark(tokens: &Tokens, at: usize) -> Option<(usize, String)> {
    let (operand, sign, operator) = match (tokens.before(at), tokens.text(at)) {
        (_, "&&") => (at - 1, "!", "&&"),
        ("|", "|") => (at.checked_sub(2)?, "", "||"),
        _ => return None,
    };
    let next = tokens.all.get(at + 1)?;
    let mark = format!("{sign}gridstep_reach({}) {operator} ", next.line);
    (next.line > tokens.all[operand].line).then_some((next.span.start, mark))
}

/// Whether a brace opens statements, and not a class or a list of values.
fn is_block(tokens: &Tokens, at: usize) -> bool {
    let leads = [")", "else", "do", "try", "const", ";", "{", "}", ":"];
    tokens.text(at) == "{"
        && leads.contains(&tokens.before(at))
        && (at..tokens.all[at].partner).any(|inside| tokens.text(inside) == ";")
}
