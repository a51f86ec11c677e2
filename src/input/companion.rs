//! The JSON of Competitive Companion, which editors' plug-ins save too.

use serde::Deserialize;
use serde_json::value::RawValue;

/// The strings stay as written, so that an error can point into the file.
#[derive(Deserialize)]
pub(super) struct Test<'a> {
    #[serde(borrow)]
    input: &'a RawValue,
    #[serde(borrow, default)]
    output: Option<&'a RawValue>,
}

impl<'a> Test<'a> {
    pub(super) fn input(&self) -> &'a str {
        unquoted(self.input)
    }

    pub(super) fn output(&self) -> Option<&'a str> {
        self.output.map(unquoted)
    }
}

fn unquoted(value: &RawValue) -> &str {
    value
        .get()
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .unwrap_or(value.get())
}

/// The tests, if the text is such a file and has any.
pub(super) fn tests(text: &str) -> Option<Vec<Test<'_>>> {
    #[derive(Deserialize)]
    struct Problem<'a> {
        #[serde(borrow)]
        tests: Vec<Test<'a>>,
    }
    let text = text.trim_start();
    let tests = match text.strip_prefix('[') {
        Some(list) if list.trim_start().starts_with('{') => serde_json::from_str(text).ok()?,
        None if text.starts_with('{') => serde_json::from_str::<Problem>(text).ok()?.tests,
        _ => return None,
    };
    (!tests.is_empty()).then_some(tests)
}
