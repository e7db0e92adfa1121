//! Checks the documentation against the program and its source.

use std::collections::BTreeSet;
use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use hanoi_tui::app::{Binding, InputMode, Key, iter_bindings};
use hanoi_tui::cli::build_command;
use strum::VariantArray;

use crate::{build_hanoi_command, run_expecting_success};

/// Returns the files with `extension` under `directory`, which is relative to the repository.
fn find_files(directory: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory).read_dir().unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .flat_map(|path| if path.is_dir() { find_files(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|actual| actual == extension))
        .collect()
}

fn read_page(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn read_all_pages() -> String {
    let docs = find_files(Path::new("docs"), "md").into_iter().map(read_page);
    docs.chain(["README.md", "README.zh.md"].map(read_page)).collect()
}

/// Returns the code spans in the first table of `page` whose header row starts with `header`.
fn extract_table_code_spans<'a>(page: &'a str, header: &str) -> Vec<&'a str> {
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with(header))
        .take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect()
}

fn collect_bound_keys() -> BTreeSet<String> {
    let bindings = InputMode::VARIANTS.iter().copied().flat_map(iter_bindings);
    bindings.flat_map(Binding::iter_keys).map(|key| key.to_string()).collect()
}

#[test]
fn usage_page_lists_exactly_the_bound_keys() {
    let page = read_page("docs/usage.md");
    let documented_keys = extract_table_code_spans(&page, "| Keys").into_iter().map(String::from);
    assert_eq!(documented_keys.collect::<BTreeSet<_>>(), collect_bound_keys());
}

#[test]
fn readmes_list_only_bound_keys() {
    let bound_keys = collect_bound_keys();
    for (path, header) in [("README.md", "| Key"), ("README.zh.md", "| 按键")] {
        let page = read_page(path);
        let documented_keys = extract_table_code_spans(&page, header);
        assert!(!documented_keys.is_empty(), "{path} has no key table");
        for key in documented_keys {
            assert!(bound_keys.contains(key), "{path} lists the unbound key {key}");
        }
    }
}

#[test]
fn recording_page_lists_every_key_name() {
    let page = read_page("docs/recording.md");
    for name in Key::iter_names() {
        assert!(page.contains(&format!("`{name}`")), "{name} is missing");
    }
}

#[test]
fn usage_page_lists_exactly_the_subcommands() {
    let page = read_page("docs/usage.md");
    let usages = extract_table_code_spans(&page, "| Command");
    let documented: BTreeSet<_> =
        usages.iter().filter_map(|usage| usage.split(' ').nth(1)).collect();
    let command = build_command();
    let expected = command.get_subcommands().map(clap::Command::get_name).chain(["[N]"]).collect();
    assert_eq!(documented, expected);
}

#[test]
fn every_option_appears_in_docs_man_page_and_completions() {
    let command = build_command();
    let options: BTreeSet<_> = command
        .get_subcommands()
        .chain([&command])
        .flat_map(clap::Command::get_arguments)
        .filter_map(|arg| Some(format!("--{}", arg.get_long()?)))
        .collect();
    let man_page = run_expecting_success("man").replace("\\-", "-").replace("\\fB", " ");
    for (source, text) in [
        ("docs", read_all_pages()),
        ("man page", man_page),
        ("completions", run_expecting_success("completions bash")),
    ] {
        let words: BTreeSet<_> =
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').collect();
        for option in &options {
            assert!(words.contains(option.as_str()), "{option} is missing from the {source}");
        }
    }
}

/// Returns the `hanoi` command lines in `text`, without prompts, pipes or trailing descriptions.
fn extract_examples(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.contains(['`', '<', '[']))
        .filter_map(|line| {
            line.trim_start_matches([' ', '$']).rsplit("| ").next()?.split("  ").next()
        })
        .filter(|line| line.starts_with("hanoi "))
}

/// Runs `example` in an environment that stops it after validation: it has no terminal and no
/// input, its recording cannot be created, and its port is in use. Returns any other error.
fn validate_example(example: &str) -> Result<(), String> {
    const ENVIRONMENT_ERRORS: [&str; 5] =
        ["needs a terminal", "standard input: ", "(os error 2)", "in use", "needs a build with"];
    let directory = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut args = shlex::split(example).ok_or("unbalanced quotes")?.split_off(1);
    for index in 1..args.len() {
        match args[index - 1].as_str() {
            "--record" => args[index].insert_str(0, "missing/"),
            "--serve"
                if args[index].parse::<SocketAddr>().is_ok()
                    || args[index].parse::<u16>().is_ok() =>
            {
                args[index] = listener.local_addr().unwrap().to_string();
            }
            "--serve" => return Err(format!("{} is not a numeric address", args[index])),
            _ => {}
        }
    }
    let output = build_hanoi_command("").args(args).current_dir(&directory).output().unwrap();
    // With several files, a missing one is reported on standard output.
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    let is_valid =
        output.status.success() || ENVIRONMENT_ERRORS.iter().any(|error| text.contains(error));
    if is_valid { Ok(()) } else { Err(text) }
}

#[test]
fn every_documented_example_is_valid() {
    let mut text = read_all_pages() + &run_expecting_success("--help");
    for subcommand in build_command().get_subcommands() {
        text += &run_expecting_success(&format!("{} --help", subcommand.get_name()));
    }
    let examples: BTreeSet<_> = extract_examples(&text).collect();
    assert!(examples.len() > 20, "found only {examples:?}");
    for example in examples {
        assert_eq!(validate_example(example), Ok(()), "{example}");
    }
}

#[test]
fn example_validation_rejects_invalid_values() {
    for example in [
        "hanoi --speed banana",
        "hanoi 3 --at 8",
        "hanoi josephus --step tower",
        "hanoi 64 --record legend.gif",
        #[cfg(feature = "serve")]
        "hanoi --serve 2222 --max-viewers 0",
        "hanoi check -n 3 answer.txt --pegs a,b",
    ] {
        assert_ne!(validate_example(example), Ok(()), "{example}");
    }
}

#[test]
fn layers_import_only_earlier_layers() {
    let architecture = read_page("docs/architecture.md");
    let layers: Vec<_> = architecture
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .skip(1)
        .collect();
    assert_eq!(layers.first(), Some(&"puzzle"));
    assert_eq!(layers.last(), Some(&"cli"));
    for (index, layer) in layers.iter().enumerate() {
        // A unit test may exercise its layer through a later one.
        let paths = find_files(&Path::new("src").join(layer), "rs").into_iter();
        for path in paths.filter(|path| !path.ends_with("tests.rs")) {
            let source = read_page(&path);
            let import_groups =
                source.split("use crate::{").skip(1).filter_map(|rest| rest.split('}').next());
            for later_layer in &layers[index + 1..] {
                let is_imported = source.contains(&format!("crate::{later_layer}"))
                    || import_groups.clone().any(|group| group.contains(later_layer));
                assert!(!is_imported, "{} imports {later_layer}", path.display());
            }
        }
    }
}
