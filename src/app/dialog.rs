//! Modal dialogs that ask for the puzzle size or a step number.

use std::sync::Arc;

use strum::VariantArray;

use super::action::DialogAction;
use super::playback::Playback;
use super::text_field::TextField;
use super::validation;
use crate::i18n::Lang;
use crate::parse;
use crate::puzzle::josephus::{JosephusConfig, Passwords};
use crate::text::{SeekTarget, sanitize_text};

// The field indexes of the circle dialog.
const PEOPLE_FIELD: usize = 0;
const COUNT_FIELD: usize = 1;
const PASSWORDS_FIELD: usize = 2;

// The visible placeholders for control characters pasted into a field.
const LINE_BREAK_SYMBOL: &str = "¶";
const TAB_SYMBOL: &str = "→";

/// The value that a dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    /// The number of discs.
    DiscCount,
    /// The number of people, the initial M and the passwords.
    CircleConfig,
    /// A step number to seek to.
    Seek {
        /// The largest valid step number.
        max_step: u128,
    },
}

/// The app state that is needed to validate a dialog's fields.
#[derive(Clone, Copy)]
pub(super) struct ValidationContext<'a> {
    pub(super) lang: Lang,
    /// Supplies the settings that the circle dialog does not ask for.
    pub(super) current_config: &'a JosephusConfig,
    /// The seed for random passwords, unless `current_config` already has one.
    pub(super) password_seed: u64,
    pub(super) max_people: u32,
}

/// The validated result of a dialog.
pub(super) enum DialogValue {
    DiscCount(u8),
    CircleConfig(JosephusConfig),
    Seek(SeekTarget),
}

/// A validation failure, with the field to focus.
struct FieldError {
    field_index: usize,
    message: String,
}

/// A modal dialog with one or more text fields.
#[derive(Clone, Debug)]
pub struct Dialog {
    /// The value that the dialog asks for.
    pub kind: DialogKind,
    /// The text fields, from top to bottom.
    pub fields: Vec<TextField>,
    /// The index of the field that receives keyboard input.
    pub focused_index: usize,
    /// The translated error from the last submission. The next edit clears it.
    pub error: Option<String>,
}

impl Dialog {
    /// Creates the disc count dialog, prefilled with `disc_count`.
    pub(super) fn for_disc_count(disc_count: u8) -> Self {
        Self::new(DialogKind::DiscCount, [disc_count.to_string()])
    }

    /// Creates the seek dialog, prefilled with the current position of `playback`.
    pub(super) fn for_seek(playback: &Playback) -> Self {
        let kind = DialogKind::Seek { max_step: playback.total_count() };
        Self::new(kind, [playback.completed_count().to_string()])
    }

    /// Creates the circle dialog, prefilled from `config`.
    pub(super) fn for_circle_config(config: &JosephusConfig, lang: Lang) -> Self {
        let passwords = match &config.passwords {
            Passwords::None => String::new(),
            Passwords::Listed(list) => {
                list.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
            }
            Passwords::Random(..) => lang.random_keyword_label().into(),
        };
        let texts = [config.people_count.to_string(), config.initial_count.to_string(), passwords];
        Self::new(DialogKind::CircleConfig, texts)
    }

    fn new(kind: DialogKind, texts: impl IntoIterator<Item = String>) -> Self {
        let fields = texts.into_iter().map(TextField::new).collect();
        Self { kind, fields, focused_index: 0, error: None }
    }

    /// Applies `action`. Returns the dialog's value if the action submitted valid fields.
    pub(super) fn handle_action(
        &mut self,
        action: DialogAction,
        context: ValidationContext,
    ) -> Option<DialogValue> {
        let field_count = self.fields.len();
        match action {
            DialogAction::Edit(request) => {
                self.fields[self.focused_index].apply_edit(request);
                self.clear_stale_state();
            }
            DialogAction::NextField => self.focus_field((self.focused_index + 1) % field_count),
            DialogAction::PreviousField => {
                self.focus_field((self.focused_index + field_count - 1) % field_count);
            }
            DialogAction::Submit => match self.validate_fields(context) {
                Ok(value) => return Some(value),
                Err(FieldError { field_index, message }) => {
                    self.focus_field(field_index);
                    // A long password list is easier to correct than to retype.
                    self.fields[field_index].set_selected(field_index != PASSWORDS_FIELD);
                    self.error = Some(message);
                }
            },
        }
        None
    }

    /// Inserts `text` into the focused field. Line breaks and tabs become visible symbols, so that
    /// a pasted table keeps its structure.
    pub(super) fn paste_text(&mut self, text: &str) {
        let text = text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n");
        let escaped = text.replace(['\r', '\n'], LINE_BREAK_SYMBOL).replace('\t', TAB_SYMBOL);
        self.fields[self.focused_index].paste_text(&sanitize_text(&escaped));
        self.clear_stale_state();
    }

    fn focus_field(&mut self, index: usize) {
        self.focused_index = index;
        self.fields[index].set_selected(true);
    }

    /// Clears the error after an edit, and a prefilled password list if the people count changed.
    fn clear_stale_state(&mut self) {
        self.error = None;
        if let [people, _, passwords] = &mut self.fields[..]
            && people.is_modified()
            && !passwords.is_modified()
            && !is_random_keyword(passwords.text().trim())
        {
            passwords.clear();
        }
    }

    fn get_trimmed_text(&self, field_index: usize) -> &str {
        self.fields[field_index].text().trim()
    }

    fn validate_fields(&self, context: ValidationContext) -> Result<DialogValue, FieldError> {
        let (lang, text) = (context.lang, self.get_trimmed_text(0));
        let value = match self.kind {
            DialogKind::DiscCount => {
                validation::parse_disc_count(lang, text).map(DialogValue::DiscCount)
            }
            DialogKind::Seek { max_step } => {
                validation::parse_step_number(lang, lang.step_number_label(), text, max_step)
                    .map(|step| DialogValue::Seek(SeekTarget::Step(step)))
            }
            DialogKind::CircleConfig => {
                return self.parse_circle_config(context).map(DialogValue::CircleConfig);
            }
        };
        value.map_err(|message| FieldError { field_index: 0, message })
    }

    fn parse_circle_config(
        &self,
        context: ValidationContext,
    ) -> Result<JosephusConfig, FieldError> {
        let ValidationContext { lang, current_config, password_seed, max_people } = context;
        let error_in = |field_index| move |message| FieldError { field_index, message };
        let mut people_count =
            validation::parse_people_count(lang, self.get_trimmed_text(PEOPLE_FIELD), max_people)
                .map_err(error_in(PEOPLE_FIELD))?;
        let initial_count =
            validation::parse_initial_count(lang, self.get_trimmed_text(COUNT_FIELD))
                .map_err(error_in(COUNT_FIELD))?;
        let passwords = match (self.get_trimmed_text(PASSWORDS_FIELD), &current_config.passwords) {
            ("", _) => Passwords::None,
            (text, Passwords::Random(_, seed)) if is_random_keyword(text) => {
                Passwords::random(people_count, *seed)
            }
            (text, _) if is_random_keyword(text) => Passwords::random(people_count, password_seed),
            (text, _) => {
                let text = text.replace(LINE_BREAK_SYMBOL, "\n").replace(TAB_SYMBOL, "\t");
                let expected_count =
                    self.fields[PEOPLE_FIELD].is_modified().then_some(people_count);
                let list = parse::parse_passwords(
                    parse::LineReader::with_chunking(text.as_bytes()),
                    expected_count,
                    max_people,
                )
                .map_err(|error| error_in(PASSWORDS_FIELD)(lang.describe_parse_error(&error)))?;
                people_count = validation::resolve_people_count(lang, &list, expected_count)
                    .map_err(error_in(PASSWORDS_FIELD))?;
                Passwords::Listed(Arc::new(list))
            }
        };
        Ok(JosephusConfig { initial_count, ..current_config.with_people(people_count, passwords) })
    }
}

/// Returns whether `text` is the keyword that requests random passwords, in any language.
fn is_random_keyword(text: &str) -> bool {
    Lang::VARIANTS.iter().any(|lang| text.eq_ignore_ascii_case(lang.random_keyword_label()))
}
