//! Paths as people type them, and as terminals write a dropped file.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

/// Takes off quotes, escapes and `file://`, and expands `~`.
pub(super) fn parse(typed: &str) -> PathBuf {
    let text = plain(typed);
    match (text.strip_prefix('~'), std::env::home_dir()) {
        (Some(rest), Some(home)) if rest.chars().next().is_none_or(is_separator) => format!(
            "{}{MAIN_SEPARATOR}{}",
            home.display(),
            rest.trim_start_matches(is_separator)
        )
        .into(),
        _ => text.into(),
    }
}

fn plain(typed: &str) -> String {
    // PowerShell writes a dropped file as `& 'path'`.
    let typed = typed.trim().trim_start_matches("& ");
    if let Some(quote) = typed.chars().next().filter(|c| ['"', '\''].contains(c)) {
        let inside = &typed[1..];
        return inside
            .strip_suffix(quote)
            .unwrap_or(inside)
            .replace(r"'\''", "'");
    }
    if let Some(url) = typed.strip_prefix("file://") {
        let path = if cfg!(windows) {
            url.trim_start_matches('/')
        } else {
            url
        };
        return percent_encoding::percent_decode_str(path)
            .decode_utf8_lossy()
            .into_owned();
    }
    if cfg!(windows) {
        return typed.to_owned();
    }
    let mut characters = typed.chars();
    std::iter::from_fn(|| {
        characters.next().and_then(|c| {
            if c == '\\' {
                characters.next()
            } else {
                Some(c)
            }
        })
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_come_off() {
        for typed in [
            "'my cases/a.txt' ",
            "\"my cases/a.txt\"",
            "& 'my cases/a.txt'",
            "'my cases/a.txt",
            "my cases/a.txt",
        ] {
            assert_eq!(parse(typed), PathBuf::from("my cases/a.txt"), "{typed}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn escapes_and_urls_are_decoded() {
        assert_eq!(
            parse(r"/tmp/my\ cases/a\(1\).txt "),
            PathBuf::from("/tmp/my cases/a(1).txt")
        );
        assert_eq!(
            parse("file:///tmp/%EB%B0%98%EB%A1%80%201.txt"),
            PathBuf::from("/tmp/반례 1.txt")
        );
    }

    #[test]
    fn a_tilde_alone_is_home() {
        assert_eq!(
            parse("~/a.txt"),
            std::env::home_dir().unwrap().join("a.txt")
        );
        assert_eq!(parse("~a.txt"), PathBuf::from("~a.txt"));
    }
}
