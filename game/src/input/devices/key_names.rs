//! The keys that can be played with, and what is printed on them on a US keyboard.
//!
//! The rest are left out because the menus, the system or the browser need them: Ctrl with W closes a tab.

use crate::language::say;

/// Keys that type a sign.
const SIGNS: [(&str, &str); 14] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("IntlBackslash", "<"),
    ("IntlRo", "Ro"),
    ("IntlYen", "Yen"),
];

/// Keys that are the same in every layout.
const OTHERS: [(&str, &str); 9] = [
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("NumpadAdd", "N+"),
    ("NumpadSubtract", "N-"),
    ("NumpadMultiply", "N*"),
    ("NumpadDivide", "N/"),
    ("NumpadDecimal", "N."),
];

/// Keys that have a word on them, and its phrase.
const NAMED: [(&str, &str); 8] = [
    ("ShiftLeft", "key-left-shift"),
    ("ShiftRight", "key-right-shift"),
    ("Insert", "key-insert"),
    ("Delete", "key-delete"),
    ("Home", "key-home"),
    ("End", "key-end"),
    ("PageUp", "key-page-up"),
    ("PageDown", "key-page-down"),
];

/// In the order of a key set.
pub(super) const ARROWS: [&str; 4] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/// Short keycap text, or `None` for a key that cannot be played with.
pub(super) fn usual_label(code: &str) -> Option<String> {
    let named = || look_up(&NAMED, code).map(|phrase| say!(phrase));
    let number_pad = || ending(code, "Numpad", u8::is_ascii_digit).map(|digit| format!("N{digit}"));
    character(code).or_else(|| look_up(&OTHERS, code)).map(String::from).or_else(number_pad).or_else(named)
}

/// Whether a key types a character that depends on the layout.
pub(super) fn is_character(code: &str) -> bool {
    character(code).is_some()
}

fn character(code: &str) -> Option<&str> {
    ending(code, "Key", u8::is_ascii_uppercase)
        .or_else(|| ending(code, "Digit", u8::is_ascii_digit))
        .or_else(|| look_up(&SIGNS, code))
}

/// The "A" of "KeyA".
fn ending<'a>(code: &'a str, start: &str, allowed: fn(&u8) -> bool) -> Option<&'a str> {
    code.strip_prefix(start).filter(|rest| matches!(rest.as_bytes(), [one] if allowed(one)))
}

fn look_up(table: &[(&str, &'static str)], code: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == code).map(|&(_, label)| label)
}
