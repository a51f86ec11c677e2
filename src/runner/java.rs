//! What a Java source's text says of how to run it.

/// The names that `javac` and `java` need.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// The public class, which the file must be named after.
    pub(super) file: String,
    /// The class that holds `main`, with its package.
    pub(super) main: String,
}

/// Whether a table may be ordered by its keys' identity hashes. Only a new JVM gives the same ones
/// on every run.
pub(super) fn hashes_objects(code: &str) -> bool {
    let code: String = code.split_whitespace().collect();
    let mut keys = code.split("Set<").skip(1).chain(code.split("Map<").skip(1));
    let values = [">", "Integer", "Long", "Character", "String"];
    (code.contains("HashSet") || code.contains("HashMap"))
        && !code.contains("hashCode(")
        && keys.any(|key| !values.iter().any(|value| key.starts_with(value)))
}

/// A file may be called anything. This reads code that has no comments or strings.
pub(super) fn names(code: &str) -> Names {
    let spaced = code
        .replace('{', " { ")
        .replace('}', " } ")
        .replace(';', " ; ");
    let is_gap = |c: char| !(c.is_alphanumeric() || "_$.{};".contains(c));
    let words: Vec<&str> = spaced
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect();

    let (mut package, mut public, mut main) = (None, None, None);
    // A class's name for each open brace that is a class's.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("package", name) => package = Some(name),
            ("public", _) => is_public = open.is_empty(),
            ("class" | "interface" | "enum" | "record", name) => {
                declared = Some(name);
                public = public.or(is_public.then_some(name));
            }
            ("void", "main") if main.is_none() || open == [public] => {
                main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            ("{", _) => {
                open.push(declared.take());
                is_public = false;
            }
            ("}", _) => drop(open.pop()),
            (";", _) => declared = None,
            _ => {}
        }
    }
    let file = public.unwrap_or("Main").to_owned();
    let class = main
        .filter(|class| !class.is_empty())
        .unwrap_or_else(|| file.clone());
    Names {
        main: package.map_or_else(|| class.clone(), |package| format!("{package}.{class}")),
        file,
    }
}
