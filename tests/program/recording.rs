//! End-to-end tests of `--record`.

use std::fs;

use crate::{build_hanoi_command, run_expecting_error};

#[test]
fn recordings_are_independent_of_environment_variables() {
    let directory = tempfile::tempdir().unwrap();
    for (command, file_name) in [
        ("4 --duration 1", "a.gif"),
        ("josephus 9 --random --duration 1", "b.cast"),
        ("play --shuffle --duration 1", "c.cast"),
        ("replay --duration 1", "d.cast"),
        ("play --shuffle", "e.png"),
        ("josephus 9 --random --at 2", "f.svg"),
    ] {
        let path = directory.path().join(file_name);
        let record_with_env = |variables: &[(&str, &str)]| {
            let mut hanoi =
                build_hanoi_command(&format!("{command} --size 50x14 --font-size 8 --record"));
            hanoi
                .arg(&path)
                .envs(variables.iter().copied())
                .write_stdin("A->C")
                .assert()
                .success()
                .stdout("")
                .stderr("");
            fs::read(&path).unwrap()
        };
        assert!(
            record_with_env(&[("TERM", "xterm-256color")])
                == record_with_env(&[("TERM", "linux"), ("NO_COLOR", "1"), ("LC_ALL", "C")])
        );
    }
    assert_eq!(directory.path().read_dir().unwrap().count(), 6);
}

#[test]
fn invalid_recording_is_rejected_and_creates_no_file() {
    let directory = tempfile::tempdir().unwrap();
    for (args, file_name, expected) in [
        ("", "a.mp4", ".gif, .cast, .png or .svg"),
        ("", "missing/a.gif", "cannot write"),
        ("64", "a.gif", "use --duration 20, --speed 1e17 or --until 596"),
        ("--duration 601", "a.gif", "from 1 to 600"),
        ("--duration 5 --speed 2", "a.gif", "cannot be used with"),
        ("--keys 1e99s", "a.cast", "10 minutes"),
        ("--keys spacebar", "a.cast", "\"spacebar\""),
        ("--size 401x30", "a.cast", "400x200"),
        ("--size 400x200 --font-size 99", "a.gif", "--font-size"),
        ("--size 400x200 --font-size 99", "a.png", "--font-size"),
        ("--once", "a.cast", "--once is for a GIF"),
        ("--once", "a.png", "--once is for a GIF"),
        ("--duration 5", "a.png", "--duration is for a .gif or a .cast"),
        ("--until 5", "a.svg", "--until is for"),
        ("--auto", "a.svg", "--auto is for"),
        ("", "a.png/", "cannot write"),
        ("--at now", "a.cast", "differ"),
    ] {
        let error = run_expecting_error(
            &format!("{args} --record {}", directory.path().join(file_name).display()),
            "",
        );
        assert!(error.contains(expected), "{args}: {error}");
    }
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
}

/// Returns the contents of the file `file_name` that `hanoi args` records, with an optional
/// `--keys` script.
pub fn record_to_bytes(args: &str, keys: Option<&str>, file_name: &str) -> Vec<u8> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(file_name);
    let keys = keys.map(|keys| format!("--keys={keys}"));
    build_hanoi_command(args).args(keys).arg("--record").arg(&path).assert().success().stderr("");
    fs::read(path).unwrap()
}

/// Records `hanoi args` as an SVG, and returns its text elements, one on each line.
pub fn record_svg_text(args: &str, keys: Option<&str>) -> String {
    let svg = String::from_utf8(record_to_bytes(args, keys, "a.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let text_elements = document.descendants().filter(|node| node.has_tag_name("text"));
    text_elements.map(|node| node.text().unwrap().to_owned() + "\n").collect()
}

#[test]
fn still_shows_final_screen_without_key_indicator() {
    assert!(record_svg_text("64 --at 1000", None).contains("Move 1,000 /"));
    assert!(record_svg_text("3", Some("space space")).contains("Move 2 /"));
    assert!(record_svg_text("3 --until 5", Some("a 20s")).contains("Move 5 /"));
    // The last key of a number is pressed just before the script ends.
    for (command, keys, equivalent_keys) in
        [("3", "n 12", "n 12 5s"), ("josephus", "space q", "space 9s")]
    {
        assert_eq!(
            record_svg_text(command, Some(keys)),
            record_svg_text(command, Some(equivalent_keys))
        );
    }
}

#[test]
fn still_defaults_to_empty_script_and_extension_ignores_case() {
    assert!(record_to_bytes("play", None, "a.PNG") == record_to_bytes("play", Some(""), "a.png"));
}

#[test]
fn svg_text_elements_exclude_drawing_characters() {
    assert!(record_svg_text("3", Some("n < & >")).contains("<&>"));
    let text = record_svg_text("4 --at 5 --panel map --lang zh", None);
    assert!(text.contains('汉'), "{text}");
    assert!(!text.contains(|c| matches!(c, '─'..='▟' | '⠀'..='⣿')), "{text}");
}

#[test]
fn png_matches_gif_pixels_and_has_even_dimensions() {
    let args = "5 --at 12 --size 81x25 --background light --lang zh";
    let mut png = png::Decoder::new(std::io::Cursor::new(record_to_bytes(args, None, "a.png")));
    png.set_transformations(png::Transformations::ALPHA);
    let mut png = png.read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    let info = png.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height), (914, 622));

    let (gif, mut options) = (record_to_bytes(args, Some(""), "a.gif"), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    assert!(
        *options.read_info(&gif[..]).unwrap().read_next_frame().unwrap().unwrap().buffer == pixels
    );
}

#[test]
fn gif_loops_unless_once_is_given() {
    let is_looping = |args| {
        record_to_bytes(args, Some(""), "a.gif").windows(8).any(|bytes| bytes == b"NETSCAPE")
    };
    assert!(is_looping("3"));
    assert!(!is_looping("3 --once"));
}

#[cfg(unix)]
mod destinations {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::path::Path;
    use std::process::Command;

    use super::{build_hanoi_command, record_to_bytes, run_expecting_error};

    fn record_to(path: &Path) {
        build_hanoi_command("3 --record").arg(path).assert().success().stderr("").stdout("");
    }

    fn read_permission_bits(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o7777
    }

    #[test]
    fn symlink_chain_is_preserved_and_target_is_created_or_replaced() {
        let directory = tempfile::tempdir().unwrap();
        let [first_link, second_link, target, reference_file] =
            ["first.svg", "inner/second", "target", "reference"]
                .map(|file_name| directory.path().join(file_name));
        fs::create_dir(second_link.parent().unwrap()).unwrap();
        symlink("inner/second", &first_link).unwrap();
        symlink("../target", &second_link).unwrap();
        fs::write(&reference_file, "").unwrap();
        for expected_mode in [read_permission_bits(&reference_file), 0o640] {
            record_to(&first_link);
            assert!(first_link.is_symlink());
            assert!(second_link.is_symlink());
            assert!(fs::read(&target).unwrap() == record_to_bytes("3", None, "a.svg"));
            assert_eq!(read_permission_bits(&target), expected_mode);
            fs::write(&target, "old").unwrap();
            fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
        }
    }

    #[test]
    fn unresolvable_symlink_is_rejected_and_preserved() {
        let directory = tempfile::tempdir().unwrap();
        for (file_name, target, suffix) in [
            ("loop.svg", "loop.svg", ""),
            ("lost.svg", "missing/file", ""),
            ("directory.svg", ".", ""),
            ("slash.svg", "missing", "/"),
        ] {
            let link = directory.path().join(file_name);
            symlink(target, &link).unwrap();
            assert!(
                run_expecting_error(&format!("--record {}{suffix}", link.display()), "")
                    .contains("cannot write")
            );
            assert_eq!(link.read_link().unwrap(), Path::new(target));
        }
        assert_eq!(directory.path().read_dir().unwrap().count(), 4);
    }

    #[test]
    fn named_pipe_is_written_and_preserved() {
        let directory = tempfile::tempdir().unwrap();
        let pipe = directory.path().join("pipe.gif");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = std::thread::spawn({
            let pipe = pipe.clone();
            || fs::read(pipe).unwrap()
        });
        record_to(&pipe);
        assert!(pipe.metadata().unwrap().file_type().is_fifo());
        assert!(reader.join().unwrap() == record_to_bytes("3", None, "a.gif"));
    }

    /// The device is the test's own terminal, so that a bug cannot replace `/dev/null`.
    #[test]
    fn symlinked_device_is_written_and_preserved() {
        use crate::pty::{SimulatedLink, Terminal};
        let directory = tempfile::tempdir().unwrap();
        let link = directory.path().join("device.svg");
        let script = format!(
            "L={}; ln -s $(tty) $L; hanoi 3 --record $L && test -L $L && test -c $L && echo stays",
            link.display()
        );
        let mut terminal = Terminal::spawn(&script, (80, 24), SimulatedLink::LOCAL);
        assert!(terminal.wait_for_text("stays").get_screen_text().contains("</svg>"));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs asciinema, which .ci/run installs"]
fn asciinema_plays_cast_to_final_screen() {
    use crate::pty::{SimulatedLink, Terminal};
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("demo.cast");
    build_hanoi_command("4 --duration 1 --size 80x24 --record").arg(&path).assert().success();
    let script = format!("HOME={} asciinema play {}", directory.path().display(), path.display());
    let mut terminal = Terminal::spawn(&script, (80, 24), SimulatedLink::LOCAL);
    assert!(terminal.wait_for_text("Move 15 / 15").wait_for_exit().success());
    assert!(terminal.get_screen_text().contains("done"));
    assert!(!terminal.screen().hide_cursor());
    assert_eq!(terminal.screen().cursor_position(), (23, 0));
}

#[test]
fn only_option_records_one_part_and_needs_a_panel_to_show() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("still.svg");
    for (args, expected, omitted) in
        [("--only picture", "Towers", "Binary"), ("--only panel", "Binary", "Towers")]
    {
        let mut hanoi = build_hanoi_command(&format!("4 --panel digits {args} --record"));
        hanoi.arg(&path).assert().success();
        let image = fs::read_to_string(&path).unwrap();
        assert!(image.contains(expected), "{args}");
        for text in [omitted, "Josephus", "quit"] {
            assert!(!image.contains(text), "{text} with {args}");
        }
    }
    for args in ["--panel none", "josephus --panel none", "josephus --panel map"] {
        let error = run_expecting_error(&format!("{args} --only panel"), "");
        assert!(error.contains("--only panel has nothing to show"), "{error}");
    }
}
