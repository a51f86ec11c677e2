//! The files of `assets/record`, which are built or run beside a copy of the user's source.

use crate::runner::Language;

/// A file's name and its text.
type File = (&'static str, String);

macro_rules! asset {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../assets/record/", $name)).to_owned(),
        )
    };
}
pub(super) use asset;

/// A runtime for C and C++, named so that it is built in the program's own language, and its header.
pub(super) fn c_runtime((_, text): File, language: Language) -> Vec<File> {
    let name = match language {
        Language::C => "gridstep_runtime.c",
        _ => "gridstep_runtime.cpp",
    };
    vec![(name, text), asset!("gridstep_signals.h")]
}
