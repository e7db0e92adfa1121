//! `hanoi man`: the man page, generated from the clap definition and the key bindings.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::app::{Binding, InputMode, format_all_keys, iter_bindings};
use crate::cli::args::build_command;
use crate::i18n::Lang;

/// Writes one roff page that covers all subcommands.
pub fn write_man_page(writer: &mut impl Write) -> io::Result<()> {
    let command = build_command();
    let man = Man::new(command.clone());
    man.render_title(writer)?;
    man.render_name_section(writer)?;
    man.render_synopsis_section(writer)?;
    man.render_options_section(writer)?;

    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for subcommand in command.get_subcommands() {
        add_subcommand_section(&mut roff, subcommand);
    }
    add_keys_section(&mut roff);
    roff.control("SH", ["NOTES"]).control("nf", []);
    roff.text([roman(command.get_after_help().unwrap_or_default().to_string())]).control("fi", []);
    writer.write_all(roff.render().as_bytes())
}

/// Lists the own arguments of `subcommand`, and names the groups of shared options that it takes.
fn add_subcommand_section(roff: &mut Roff, subcommand: &Command) {
    roff.control("SS", [format!("hanoi {}", subcommand.get_name()).as_str()]);
    roff.text([roman(subcommand.get_about().unwrap_or_default().to_string())]);
    let mut groups = Vec::new();
    for arg in subcommand.get_arguments().filter(|arg| !arg.is_hide_set()) {
        match arg.get_help_heading() {
            Some(heading) => groups.push(heading.to_lowercase()),
            None => {
                add_entry(roff, format_usage(arg), arg.get_help().unwrap_or_default().to_string());
            }
        }
    }
    groups.dedup();
    if !groups.is_empty() {
        let note = format!("These groups of options apply too: {}.", groups.join(", "));
        roff.control("PP", []).text([roman(note)]);
    }
}

/// Returns the flag and value of `arg`, such as `--seed S` or `--format text|json`.
fn format_usage(arg: &Arg) -> String {
    let flag = arg
        .get_long()
        .map(|long| format!("--{long}"))
        .or(arg.get_short().map(|short| format!("-{short}")));
    let choices: Vec<_> =
        arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    let value_name = arg
        .get_value_names()
        .map_or(arg.get_id().as_str().to_uppercase(), |names| names[0].to_string());
    let value = arg
        .get_action()
        .takes_values()
        .then(|| if choices.is_empty() { value_name } else { choices.join("|") });
    flag.into_iter().chain(value).collect::<Vec<_>>().join(" ")
}

/// Lists each key binding once, under the first mode that has it.
fn add_keys_section(roff: &mut Roff) {
    roff.control("SH", ["KEYS"]);
    let mut listed_bindings: Vec<&Binding> = Vec::new();
    for (mode, heading) in [
        (InputMode::Watch, "Towers"),
        (InputMode::Manual, "Playing by hand"),
        (InputMode::Circle, "Circle"),
        (InputMode::Editor, "Writing the program"),
        (InputMode::Page, "The lesson"),
        (InputMode::SelectAnswer, "A question in the lesson"),
        (InputMode::FirstResults, "Teaching the lesson"),
        (InputMode::Score, "The score"),
        (InputMode::Dialog, "Dialogs"),
    ] {
        roff.control("SS", [heading]);
        for binding in iter_bindings(mode) {
            if !listed_bindings.iter().any(|&listed| std::ptr::eq(listed, binding)) {
                add_entry(
                    roff,
                    format_all_keys(binding.key_actions),
                    (binding.help)(Lang::En).into(),
                );
                listed_bindings.push(binding);
            }
        }
    }
}

fn add_entry(roff: &mut Roff, term: String, description: String) {
    roff.control("TP", []).text([bold(term)]).text([roman(description)]);
}
