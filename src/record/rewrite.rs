//! Makes the copy of a source that logs its stores. Text is only inserted, and never a line break.
//!
//! ```text
//!         a[i][j] -= v
//! C, C++  written(target(site, …, a[key(site, 0, i)][key(site, 1, j)]) -= v)
//! Java    written(site, owner(site, …, a[key(site, 0, i)])[key(site, 1, j)] -= v)
//! ```
//!
//! Python's own `ast` module rewrites Python, in `assets/record/gridstep_rewrite.py`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::Unrecorded;
use super::log::{MAX_SITES, Site};
use super::runtime::{asset, c_runtime};
use super::tokens::Tokens;
use crate::puzzles::judge::Origin;
use crate::runner::{Language, Rewritten, SourceFile, Standards};

/// The copy and its sites. Python's sites come with its log.
pub(super) fn rewrite(
    source: &SourceFile,
    standards: Standards,
) -> Result<(Rewritten, Vec<Site>), Unrecorded> {
    let (head, files) = match source.language {
        Language::Python => {
            let original = ("gridstep_original.txt", source.text.clone());
            let files = vec![
                asset!("gridstep_log.py"),
                asset!("gridstep_rewrite.py"),
                original,
            ];
            let text = "exec(__import__('gridstep_log').start(__file__))\n".to_owned();
            return Ok((
                Rewritten {
                    text,
                    files,
                    standards,
                },
                Vec::new(),
            ));
        }
        Language::Java => ("", vec![asset!("GridstepLog.java")]),
        language @ (Language::C | Language::Cpp) => {
            let runtime = c_runtime(asset!("gridstep_log.c"), language);
            (
                "#include \"gridstep_log.h\"\n#line 1\n",
                [vec![asset!("gridstep_log.h")], runtime].concat(),
            )
        }
        Language::JavaScript | Language::Rust => return Err(Unrecorded::Unsupported),
    };
    let is_java = source.language == Language::Java;
    let tokens = Tokens::new(&source.code(false), is_java).ok_or(Unrecorded::DoesNotBuild)?;
    let rewriter = Rewriter::run(&tokens, is_java);
    if rewriter.sites.len().max(rewriter.functions.len()) >= MAX_SITES {
        return Err(Unrecorded::DoesNotBuild);
    }
    let mut inserts = rewriter.inserts.iter().sorted().peekable();
    let mut text = head.to_owned();
    for (at, c) in source.text.chars().enumerate() {
        text.extend(
            inserts
                .peeking_take_while(|insert| insert.at == at)
                .map(|insert| &*insert.text),
        );
        text.push(c);
    }
    Ok((
        Rewritten {
            text,
            files,
            standards,
        },
        rewriter.sites,
    ))
}

/// At one place, brackets close first, and then the widest opens.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Insert {
    at: usize,
    opens: Option<Reverse<usize>>,
    text: String,
}

#[derive(Clone)]
struct Function<'a> {
    name: &'a str,
    /// The bracket that opens its parameters.
    head: usize,
    /// From its opening brace to its closing one.
    body: Range<usize>,
    /// It has a `this`.
    is_method: bool,
}

struct Rewriter<'a> {
    tokens: &'a Tokens,
    is_java: bool,
    /// What comes before the name of a hook.
    prefix: &'static str,
    functions: Vec<Function<'a>>,
    classes: HashSet<&'a str>,
    fields: HashSet<&'a str>,
    /// Plain names that may stand for a part of the board: references in C++, and arrays in Java.
    aliases: HashSet<&'a str>,
    sites: Vec<Site>,
    inserts: Vec<Insert>,
}

impl<'a> Rewriter<'a> {
    fn run(tokens: &'a Tokens, is_java: bool) -> Self {
        let mut rewriter = Self {
            tokens,
            is_java,
            prefix: if is_java {
                "gridstep.GridstepLog."
            } else {
                "gridstep_"
            },
            functions: Vec::new(),
            classes: HashSet::new(),
            fields: HashSet::new(),
            aliases: HashSet::new(),
            sites: Vec::new(),
            inserts: Vec::new(),
        };
        rewriter.find_declarations(0, false);
        for at in 1..tokens.all.len() {
            let names = match (tokens.before(at), tokens.text(at), tokens.text(at + 1)) {
                (.., "[") if is_java => vec![at],
                // `auto &[power, last] = …`
                ("&" | "&&", "[", _) => tokens.level(at + 1).collect(),
                ("&" | "&&", _, "=" | ":" | "," | ")") if !is_java => vec![at],
                _ => continue,
            };
            rewriter
                .aliases
                .extend(names.into_iter().map(|at| tokens.text(at)));
        }
        for function in rewriter.functions.clone() {
            let calls_itself = |at| tokens.text(at) == function.name && rewriter.is_call(at);
            if function.body.clone().any(calls_itself) {
                rewriter.count_steps(&function, function.head, function.body.start);
            }
            for at in function.body.clone() {
                rewriter.visit(&function, at);
            }
        }
        rewriter
    }

    /// Goes through the file, or through the body of a class.
    fn find_declarations(&mut self, from: usize, is_class: bool) {
        let tokens = self.tokens;
        let mut head: Vec<usize> = Vec::new();
        for at in tokens.level(from) {
            let has = |word| head.iter().any(|&at| tokens.text(at) == word);
            if is_class
                && tokens.is_name(at)
                && matches!(tokens.text(at + 1), ";" | "," | "=")
                && !has("static")
            {
                self.fields.insert(tokens.text(at));
            }
            let is_parameters =
                |&&at: &&usize| tokens.text(at) == "(" && tokens.before(at.wrapping_sub(1)) != "@";
            let class = head
                .iter()
                .find(|&&at| matches!(tokens.text(at), "class" | "struct" | "namespace"));
            match (tokens.text(at), head.iter().find(is_parameters), class) {
                ("{", Some(&open), _) if !has("constexpr") => self.functions.push(Function {
                    name: if tokens.is_name(open.wrapping_sub(1)) {
                        tokens.before(open)
                    } else {
                        ""
                    },
                    head: open,
                    body: at..tokens.all[at].partner,
                    is_method: !has("static")
                        && (is_class || tokens.before(open.wrapping_sub(1)) == "::"),
                }),
                ("{", None, Some(&class)) => {
                    self.classes.insert(tokens.text(class + 1));
                    self.find_declarations(at + 1, tokens.text(class) != "namespace");
                }
                _ => {}
            }
            head.push(at);
            if matches!(tokens.text(at), "{" | ";") {
                head.clear();
            }
        }
    }

    fn visit(&mut self, function: &Function, at: usize) -> Option<()> {
        let tokens = self.tokens;
        match tokens.text(at) {
            "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=" => {
                let mut start = tokens.operand_start(at - 1)?;
                start -= usize::from(tokens.before(start) == "*" && !tokens.is_declared(start - 1));
                if tokens.text(at) != "=" || !tokens.is_declared(start) {
                    self.watch(function, start..at, start..tokens.expression_end(at + 1));
                }
            }
            "++" | "--" if tokens.is_name(at + 1) || tokens.text(at + 1) == "(" => {
                let end = tokens.operand_end(at + 1)? + 1;
                self.watch(function, at + 1..end, at..end);
            }
            "++" | "--" => {
                let start = tokens.operand_start(at - 1)?;
                self.watch(function, start..at, start..at + 1);
            }
            "cin" => {
                let (start, mut targets, mut end) = (tokens.operand_start(at)?, Vec::new(), at + 1);
                while tokens.text(end) == ">>" {
                    targets.push(end + 1..tokens.operand_end(end + 1)? + 1);
                    end = targets.last()?.end;
                }
                for target in targets {
                    self.watch(function, target, start..end);
                }
            }
            "scanf" | "scanf_s" if tokens.text(at + 1) == "(" => {
                let whole = tokens.operand_start(at)?..tokens.all[at + 1].partner + 1;
                for sign in tokens
                    .level(at + 2)
                    .filter(|&sign| tokens.text(sign) == "&")
                {
                    self.watch(
                        function,
                        sign + 1..tokens.operand_end(sign + 1)? + 1,
                        whole.clone(),
                    );
                }
            }
            "do" => self.count_steps(function, at, at + 1),
            _ if tokens.is_loop(at) && tokens.text(at + 1) == "(" => {
                self.count_steps(function, at, tokens.all[at + 1].partner + 1);
            }
            // Java reads the calling line from its stack.
            name if !self.is_java && self.is_call(at) => {
                let (callee, line) = (self.function_number(name)?, tokens.all[at].line);
                let call = tokens.operand_start(at)?..tokens.all[at + 1].partner + 1;
                self.wrap(&call, format!("(gridstep_call({callee}, {line}), "));
            }
            _ => {}
        }
        None
    }

    fn is_call(&self, at: usize) -> bool {
        let tokens = self.tokens;
        let is_declared = tokens
            .operand_start(at)
            .is_none_or(|start| tokens.is_declared(start));
        tokens.text(at + 1) == "(" && !is_declared && !self.classes.contains(tokens.text(at))
    }

    fn function_number(&self, name: &str) -> Option<usize> {
        self.functions
            .iter()
            .position(|function| function.name == name)
    }

    /// Counts each pass of the loop, or each call of the function, whose body starts at a token.
    fn count_steps(&mut self, function: &Function, head: usize, body: usize) {
        let (tokens, site) = (self.tokens, self.sites.len());
        let (at, text) = match tokens.text(body) {
            ";" => return,
            "{" => (
                tokens.all[body].span.end,
                format!("{}tick({site});", self.prefix),
            ),
            _ => (
                tokens.all[body].span.start,
                format!(" if ({}tick({site})) {{}} else ", self.prefix),
            ),
        };
        self.add_site(function, head, String::new());
        self.inserts.push(Insert {
            at,
            opens: Some(Reverse(usize::MAX)),
            text,
        });
    }

    /// Logs the target's value before and after the whole expression, if the target could be on a
    /// board.
    fn watch(&mut self, function: &Function, target: Range<usize>, whole: Range<usize>) {
        let (tokens, site, prefix) = (self.tokens, self.sites.len(), self.prefix);
        let parts: Vec<_> = tokens
            .level(target.start)
            .take_while(|&at| at < target.end)
            .collect();
        let keys: Vec<_> = parts
            .iter()
            .copied()
            .filter(|&at| tokens.text(at) == "[")
            .collect();
        let (first, last, rank) = (
            tokens.text(target.start),
            tokens.before(target.end),
            keys.len(),
        );
        let is_plain = target.len() == 1 || target.len() == 3 && self.classes.contains(first);
        let is_own_field = function.is_method && self.fields.contains(last);
        if rank > 3 || first == "super" || is_plain && !is_own_field && !self.aliases.contains(last)
        {
            return;
        }
        let mut written = format!("{prefix}written({site}, ");
        if !self.is_java {
            let function = self.function_number(function.name).unwrap_or(0);
            self.wrap(
                &target,
                format!("{prefix}target({site}, {function}, {rank}, "),
            );
            written = format!("{prefix}written(");
        } else if is_own_field && target.len() == 1 || target.len() == 3 && first == "this" {
            written = format!("{prefix}written({prefix}self({site}, \"{last}\", this), ");
        } else if let Some(&key) = keys.last().filter(|_| last == "]") {
            self.wrap(
                &(target.start..key),
                format!("{prefix}owner({site}, {rank}, null, "),
            );
        } else if !is_plain {
            self.wrap(
                &(target.start..target.end - 2),
                format!("{prefix}owner({site}, {rank}, \"{last}\", "),
            );
        }
        self.wrap(&whole, written);
        for (axis, &key) in keys
            .iter()
            .enumerate()
            .filter(|&(_, &key)| tokens.text(key + 1) != "{")
        {
            let span = tokens.all[key].span.end..tokens.all[tokens.all[key].partner].span.start;
            self.wrap_text(span, format!("{prefix}key({site}, {axis}, "));
        }
        let names = parts
            .into_iter()
            .filter(|&at| tokens.is_name(at) && tokens.text(at) != "this");
        let name = names.map(|at| tokens.text(at)).join(".");
        self.add_site(
            function,
            target.start,
            if name.is_empty() {
                "*".to_owned()
            } else {
                name
            },
        );
    }

    fn add_site(&mut self, function: &Function, at: usize, name: String) {
        let (line, function) = (self.tokens.all[at].line, function.name.into());
        self.sites.push(Site {
            name,
            origin: Origin {
                line,
                function,
                ..Origin::default()
            },
        });
    }

    /// The bracket closes just before the next token, as a string at the end is not a token.
    fn wrap(&mut self, range: &Range<usize>, opening: String) {
        let all = &self.tokens.all;
        self.wrap_text(
            all[range.start].span.start..all[range.end].span.start,
            opening,
        );
    }

    fn wrap_text(&mut self, span: Range<usize>, opening: String) {
        self.inserts.push(Insert {
            at: span.start,
            opens: Some(Reverse(span.len())),
            text: opening,
        });
        self.inserts.push(Insert {
            at: span.end,
            opens: None,
            text: ")".to_owned(),
        });
    }
}
