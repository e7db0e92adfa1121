//! Tests of the input that dialogs accept and reject.

use super::build_classic_app;
use crate::app::fixtures::{build_circle_app, count_three_config};
use crate::app::*;
use crate::i18n::Lang::En;
use crate::puzzle::josephus::{JosephusConfig, Passwords};

fn get_dialog_error(app: &App) -> Option<&str> {
    let Some(Overlay::Dialog(dialog)) = app.overlay() else { return None };
    dialog.error.as_deref()
}

#[test]
fn invalid_disc_count_shows_an_error_and_can_be_corrected() {
    let mut app = build_classic_app(3);
    assert_eq!(app.count_completed_after_keys("space n 65 enter"), 1);
    assert_eq!(
        get_dialog_error(&app),
        Some("the number of discs must be a whole number from 1 to 64, not \"65\"")
    );
    assert_eq!(app.count_completed_after_keys("8 enter"), 0);
    assert_eq!(app.playback().total_count(), 255);
    assert_eq!(app.input_mode(), InputMode::Watch);
}

#[test]
fn invalid_password_shows_an_error_and_leaves_the_circle_unchanged() {
    let mut app = build_circle_app(En, JosephusConfig::textbook_example());
    app.press_keys("space n tab tab 3,0 enter");
    assert!(get_dialog_error(&app).unwrap().starts_with("password 2 is 0"));
    assert_eq!(app.count_completed_after_keys("esc"), 1);
    assert_eq!(app.scenes().circle().config(), &JosephusConfig::textbook_example());
}

#[test]
fn pasted_password_table_is_parsed_like_a_file() {
    let submit_paste = |text| {
        let mut app = build_circle_app(En, JosephusConfig::textbook_example());
        app.press_keys("n up");
        app.paste_text(text);
        app.press_keys("enter");
        app
    };
    let with_heading = submit_paste("password\tseat\r\n5\t1\r\n9\t2\r\n4\t3\r\n");
    assert_eq!(
        with_heading.scenes().circle().config().passwords,
        Passwords::Listed(vec![5, 9, 4].into())
    );
    let without_heading = submit_paste("1\t5\r2\t9\r3\t4");
    assert!(get_dialog_error(&without_heading).unwrap().contains("table"));
}

#[test]
fn circle_dialog_derives_unchanged_fields_from_the_changed_ones() {
    let config_after = |keys| {
        let mut app = build_circle_app(En, JosephusConfig::textbook_example());
        app.press_keys(keys);
        get_dialog_error(&app)
            .map_or(Ok(app.scenes().circle().config().clone()), |error| Err(error.to_owned()))
    };
    assert_eq!(config_after("n 41 tab 3 enter"), Ok(count_three_config(41)));
    assert_eq!(
        config_after("] tab 6 enter"),
        Ok(JosephusConfig { initial_count: 6, ..JosephusConfig::textbook_example() })
    );
    assert_eq!(config_after("n up 5,6 enter").unwrap().people_count, 2);
    assert_eq!(
        config_after("n 3 up 5,6 enter"),
        Err("password 3 is missing; 3 people need one each".into())
    );
    assert_eq!(config_after("n up random enter ]").unwrap().passwords, Passwords::random(8, 0));
}

#[test]
fn people_limit_rejects_a_larger_circle() {
    let mut app = build_circle_app(En, count_three_config(9));
    app.prepare_for_viewer(Limits { max_people: 10, ..Limits::default() });
    app.press_keys("]");
    assert_eq!(app.limit_error(), None);
    app.press_keys("]");
    assert_eq!(app.limit_error(), Some(LimitError::TooManyPeople));
    app.press_keys("n 11 enter");
    assert!(get_dialog_error(&app).unwrap().contains("from 1 to 10"));
    assert_eq!(app.scenes().circle().config().people_count, 10);
}
