//! The keymap, and the manual's table of it.

use super::*;

#[test]
fn no_key_is_bound_twice() {
    let keys: Vec<_> = keymap::all_keys().map(|(key, _)| key).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key} is bound twice");
    }
}

#[test]
fn the_manuals_key_table_is_the_keymap() {
    let row = |binding: &keymap::Binding| {
        let keys = text::joined(binding.keys().map(|key| format!("`{key}`")), " ");
        format!(
            "| {keys} | {} | {} |\n",
            Locale::ENGLISH.say(&binding.help()),
            Locale::KOREAN.say(&binding.help())
        )
    };
    let table = format!(
        "|---|---|---|\n{}\n",
        keymap::bindings().map(row).collect::<String>()
    );
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/usage.md")).unwrap();
    assert!(
        manual.replace('\r', "").contains(&table),
        "docs/usage.md should hold:\n{table}"
    );
}
