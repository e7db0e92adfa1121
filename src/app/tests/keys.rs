//! Tests of key bindings and of switching tabs.

use strum::VariantArray;

use super::build_classic_app;
use crate::app::*;

#[test]
fn no_key_is_bound_twice_in_one_mode() {
    for &mode in InputMode::VARIANTS {
        let keys: Vec<_> = iter_bindings(mode).flat_map(Binding::iter_keys).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key} in {mode:?}");
        }
    }
}

#[test]
fn full_width_and_uppercase_characters_act_like_their_ascii_keys() {
    let action = |character| find_key_action(Key::from_char(character, false), InputMode::Manual);
    for (typed, ascii) in
        [('ｑ', 'q'), ('？', '?'), ('３', '3'), ('\u{3000}', ' '), ('【', '['), ('R', 'r')]
    {
        assert_eq!(action(typed), Some(action(ascii).unwrap()));
    }
}

#[test]
fn each_tab_keeps_its_position() {
    let mut app = build_classic_app(3);
    let counts = ["space space", "tab", "space", "tab", "tab"]
        .map(|keys| app.count_completed_after_keys(keys));
    assert_eq!(counts, [2, 0, 1, 2, 1]);
}

#[test]
fn each_tab_keeps_its_panel() {
    let mut app = build_classic_app(3);
    app.press_keys("e e e tab e tab");
    assert_eq!(app.scenes().towers().panel(), TowersPanel::Map);
    assert_eq!(app.scenes().circle().panel(), CirclePanel::Recursion);
}
