//! The time to seek, draw and encode one frame, without a terminal. Budget: 1 ms at 200x60.

use std::time::Duration;

use hanoi_tui::app::{
    Action, App, CirclePanel, CircleScene, InitialLayout, PlaybackAction, Tab, TowersPanel,
    TowersScene,
};
use hanoi_tui::i18n::Lang;
use hanoi_tui::puzzle::hanoi::{Peg, Puzzle, Rule};
use hanoi_tui::puzzle::josephus::JosephusConfig;
use hanoi_tui::session::{Session, TerminalLink};
use hanoi_tui::text::SeekTarget;
use hanoi_tui::ui::RenderOptions;
use ratatui::layout::Size;

use crate::measure::{compute_median, format_duration, measure_seconds, print_table_header};

const SCREEN_SIZES: [Size; 2] = [Size::new(80, 24), Size::new(200, 60)];
const FRAME_COUNT: usize = 200;

pub fn run_benchmarks() {
    print_table_header("Seek, draw and encode | 80x24 | 200x60");
    print_frame_times("3 discs", &build_towers_app(3, TowersPanel::Recursion));
    for panel in [TowersPanel::Recursion, TowersPanel::Tree, TowersPanel::Map] {
        print_frame_times(&format!("64 discs, panel {panel:?}"), &build_towers_app(64, panel));
    }
    print_frame_times("41 people", &build_circle_app(41));
    print_frame_times("1,000,000 people", &build_circle_app(1_000_000));
}

fn build_towers_scene(disc_count: u8) -> TowersScene {
    TowersScene::new(
        Puzzle { disc_count, rule: Rule::Classic, target: Peg::C },
        InitialLayout::Tower,
    )
}

fn build_towers_app(disc_count: u8, panel: TowersPanel) -> App {
    let towers = build_towers_scene(disc_count).with_panel(Some(panel));
    App::new(Lang::En, Tab::Towers, towers, CircleScene::new(JosephusConfig::textbook_example()), 0)
}

pub fn build_circle_app(people_count: u32) -> App {
    let circle = CircleScene::new(JosephusConfig::new(people_count, 3))
        .with_panel(Some(CirclePanel::Recursion));
    App::new(Lang::En, Tab::Circle, build_towers_scene(3), circle, 0)
}

/// Prints a table row with the median frame time of `app` at each screen size. Each frame follows
/// a seek to a random step, so most of the screen changes.
fn print_frame_times(label: &str, app: &App) {
    let mut rng = fastrand::Rng::with_seed(0);
    let durations = SCREEN_SIZES.map(|size| {
        let mut session =
            Session::new(app.clone(), RenderOptions::default(), size, TerminalLink::default());
        format_duration(compute_median((0..FRAME_COUNT).map(|_| {
            let target = SeekTarget::Step(rng.u128(..app.playback().total_count()));
            measure_seconds(|| {
                session
                    .apply_action(Action::Playback(PlaybackAction::Seek(target)), Duration::ZERO);
                session.render_output(Duration::ZERO)
            })
        })))
    });
    println!("| {label} | {} |", durations.join(" | "));
}
