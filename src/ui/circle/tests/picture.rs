//! Tests of the circle's picture against a linked list.

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::Offset;
use ratatui::prelude::*;

use super::fixtures::{
    LARGE_PICTURE_SIZE, STANDARD_PICTURE_SIZE, build_frame_state, extract_numbers, list_rows,
    read_rect_text, render_picture,
};
use crate::app::fixtures::build_circle_app;
use crate::app::{CircleFrameState, CirclePanel, TurnPhase};
use crate::i18n::Lang::En;
use crate::puzzle::josephus::oracle::{LinkedList, any_small_circle};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Passwords, Seat};
use crate::testing::seeded;
use crate::ui::RenderOptions;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::circle::seat_labels::{SeatLabel, SeatLabels};
use crate::ui::circle::seat_layout::{PersonStyle, SeatLayout};
use crate::ui::circle::seated_circle::SeatedCircle;

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn ring_labels_match_a_real_list(config in any_small_circle()) {
        let history = &EliminationHistory::new(config.clone());
        let layout = SeatLayout::new(LARGE_PICTURE_SIZE.into(), &config);
        // Returns the numbers on the cells around the chip of `seat`.
        let read_label = |buf: &Buffer, seat| {
            let (mut buf, chip) = (buf.clone(), layout.get_seat_rect(seat));
            layout.slots.iter().for_each(|&slot| buf.clear_area(slot));
            extract_numbers(&read_rect_text(&buf, chip.outer(Margin::new(6, 1))))
        };
        let mut list = LinkedList::new(&config);
        for turn_index in 0..config.turn_count().saturating_sub(2) {
            let (old_seats, count) = (list.collect_seats_from_current(), list.count);
            let frame = build_frame_state(history, turn_index + 1, TurnPhase::Waiting);
            let buf = render_picture(history, frame, CirclePanel::List, LARGE_PICTURE_SIZE);
            for said_count in (1..=count).rev().take(old_seats.len()) {
                let seat = old_seats[(said_count - 1) as usize % old_seats.len()];
                prop_assert!(read_label(&buf, seat).contains(&said_count), "{:#?}", list_rows(&buf));
            }
            list.eliminate_next();
            let buf = render_picture(history, frame, CirclePanel::Recursion, LARGE_PICTURE_SIZE);
            for (position, seat) in (0..).zip(list.collect_seats_from_current()) {
                let old_position = old_seats.iter().position(|&other| other == seat).unwrap() as u64;
                let has_label = read_label(&buf, seat).windows(2).any(|pair| pair == [old_position, position]);
                prop_assert!(has_label, "{:?} in {:#?}", seat, list_rows(&buf));
            }
        }
    }
}

#[test]
fn each_remaining_person_is_a_numbered_chip_while_chips_fit() {
    for (size, max_people) in [(STANDARD_PICTURE_SIZE, 50), (LARGE_PICTURE_SIZE, 99)] {
        for people_count in (3..=max_people).rev().step_by(3) {
            let history = &EliminationHistory::new(JosephusConfig::new(people_count, 2));
            let eliminated_count = people_count / 3;
            let frame = build_frame_state(history, eliminated_count, TurnPhase::Waiting);
            let buf = render_picture(history, frame, CirclePanel::None, size);
            let layout = SeatLayout::new(size.into(), history.config());
            for seat in 1..=people_count {
                let rect = layout.get_seat_rect(Seat(seat));
                let is_eliminated = seat % 2 == 0 && seat <= 2 * eliminated_count;
                assert_eq!(
                    buf[rect.as_position()].bg == Color::Reset,
                    is_eliminated,
                    "{seat} of {people_count}"
                );
                if !is_eliminated {
                    assert_eq!(extract_numbers(&read_rect_text(&buf, rect)), [u64::from(seat)]);
                }
            }
        }
    }
}

#[test]
fn each_remaining_person_is_a_dot_when_chips_do_not_fit() {
    let history = &EliminationHistory::new(JosephusConfig::new(170, 2));
    let layout = SeatLayout::new(STANDARD_PICTURE_SIZE.into(), history.config());
    assert_eq!(layout.person_style, PersonStyle::DotBand);
    let frame = build_frame_state(history, 30, TurnPhase::Waiting);
    let buf = render_picture(history, frame, CirclePanel::None, STANDARD_PICTURE_SIZE);
    for seat in 1..=170 {
        let expected = if seat <= 60 && seat % 2 == 0 { "·" } else { "●" };
        assert_eq!(
            buf[layout.get_seat_rect(Seat(seat)).as_position()].symbol(),
            expected,
            "{seat}"
        );
    }
}

#[test]
fn hand_rests_on_the_eliminated_person_only_when_stepping_by_person() {
    for (step_name, expected) in [("person", " 3  is out"), ("count", " 4  starts")] {
        let mut app = build_circle_app(En, JosephusConfig::new(170, 3));
        app.set_step_size_by_name(step_name).unwrap();
        app.press_keys("g 1 enter");
        let circle = app.scenes().circle();
        let frame = circle.compute_frame_state();
        let buf = render_picture(circle.history(), frame, CirclePanel::None, STANDARD_PICTURE_SIZE);
        assert!(list_rows(&buf).concat().contains(expected), "{:#?}", list_rows(&buf));
    }
}

#[test]
fn hand_points_at_the_person_who_is_counting() {
    let history = &EliminationHistory::new(JosephusConfig::new(13, 13));
    let layout = SeatLayout::new(LARGE_PICTURE_SIZE.into(), history.config());
    let accent_color = RenderOptions::default().accent_color();
    for count in 1..=13 {
        let frame = build_frame_state(history, 0, TurnPhase::Counting(count.into()));
        let buf = render_picture(history, frame, CirclePanel::List, LARGE_PICTURE_SIZE);
        assert_eq!(buf[layout.get_seat_rect(Seat(count)).as_position()].bg, accent_color);
        let mut pointed_seats: Vec<_> = buf
            .area
            .positions()
            .filter(|&cell| buf[cell].modifier.contains(Modifier::BOLD) && is_braille(&buf[cell]))
            .filter_map(|cell| layout.find_seat_near(cell))
            .collect();
        pointed_seats.dedup();
        assert_eq!(pointed_seats, [Seat(count)]);
    }
}

#[test]
fn every_count_refers_to_one_person() {
    let small_size = Size::new(38, 5);
    for (people_count, m, size) in [
        (41, 3, STANDARD_PICTURE_SIZE),
        (41, 12, STANDARD_PICTURE_SIZE),
        (24, 9, STANDARD_PICTURE_SIZE),
        (13, 3, STANDARD_PICTURE_SIZE),
        (13, 3, small_size),
    ] {
        let history = &EliminationHistory::new(JosephusConfig::new(people_count, m));
        for eliminated_count in 0..people_count - 1 {
            let case = format!("{people_count} people, M = {m}, {eliminated_count} out, {size}");
            let frame = build_frame_state(history, eliminated_count, TurnPhase::Counting(m));
            let layout = SeatLayout::new(size.into(), history.config());
            let circle = SeatedCircle::new(
                history,
                frame,
                CirclePanel::List,
                layout,
                RenderOptions::default(),
            );
            let (labels, counts) =
                (SeatLabels::new(&circle, En).labels, circle.list_counted_seats(12));
            assert_eq!(labels[0].seat, circle.focused_seat, "{case}");
            assert!(m > 3 || size == small_size || labels.len() == counts.len(), "{case}");
            for SeatLabel { seat, rect, line } in labels {
                let text = line.to_string();
                assert!(counts.contains(&(seat, extract_numbers(&text)[0])), "{case}");
                let first_cell = Rect { width: 1, ..rect };
                let neighborhoods = match text.chars().find(|symbol| !symbol.is_ascii()) {
                    Some('←') => vec![first_cell.offset(Offset::new(-2, 0))],
                    Some('↑') => vec![first_cell.offset(Offset::new(0, -1))],
                    Some('↓') => vec![first_cell.offset(Offset::new(0, 1))],
                    Some(_) => vec![first_cell.offset(Offset::new(i32::from(rect.width) + 1, 0))],
                    None => vec![rect.outer(Margin::new(3, 0)), rect.outer(Margin::new(0, 1))],
                };
                let is_adjacent = |&other: &Seat| {
                    neighborhoods
                        .iter()
                        .any(|area| area.intersects(circle.layout.get_seat_rect(other)))
                };
                let adjacent_seats: Vec<_> =
                    (1..=people_count).map(Seat).filter(is_adjacent).collect();
                assert_eq!(adjacent_seats, [seat], "{case}");
            }
        }
    }
}

#[test]
fn text_is_centered_in_every_chip() {
    for passwords in [Passwords::None, Passwords::random(13, 1)] {
        let history =
            &EliminationHistory::new(JosephusConfig { passwords, ..JosephusConfig::new(13, 3) });
        for size in [Size::new(20, 5), STANDARD_PICTURE_SIZE, LARGE_PICTURE_SIZE] {
            let frame = build_frame_state(history, 0, TurnPhase::Waiting);
            let buf = render_picture(history, frame, CirclePanel::List, size);
            for chip in SeatLayout::new(size.into(), history.config()).slots {
                let middle_row = chip.rows().nth(usize::from(chip.height / 2)).unwrap();
                let text: String = middle_row.positions().map(|cell| buf[cell].symbol()).collect();
                assert_eq!(text.trim_start().len(), text.trim_end().len(), "{text:?} at {size}");
                assert!(chip.positions().all(|cell| buf[cell].bg != Color::Reset), "{text:?}");
            }
        }
    }
}

#[test]
fn outline_is_symmetric() {
    let history = &EliminationHistory::new(JosephusConfig::new(1, 1));
    for size in [STANDARD_PICTURE_SIZE, LARGE_PICTURE_SIZE] {
        let frame = build_frame_state(history, 0, TurnPhase::Waiting);
        let buf = render_picture(history, frame, CirclePanel::List, size);
        let outline: Vec<_> = buf
            .area
            .positions()
            .filter(|&cell| is_braille(&buf[cell]) && buf[cell].modifier == Modifier::DIM)
            .collect();
        let columns = outline.iter().map(|cell| cell.x);
        let [left_count, right_count] = [columns.clone().min(), columns.max()]
            .map(|column| outline.iter().filter(|cell| Some(cell.x) == column).count());
        assert!(left_count > 1 && left_count == right_count, "{:#?}", list_rows(&buf));
    }
}

#[test]
fn hand_reaches_the_focused_dot_through_a_band() {
    let history = &EliminationHistory::new(JosephusConfig::new(100, 100));
    let layout = SeatLayout::new(STANDARD_PICTURE_SIZE.into(), history.config());
    for count in 1..=100 {
        let frame = build_frame_state(history, 0, TurnPhase::Counting(count.into()));
        let buf = render_picture(history, frame, CirclePanel::List, STANDARD_PICTURE_SIZE);
        // The dots of the band cover parts of the hand.
        let surroundings = layout.get_seat_rect(Seat(count)).outer(Margin::new(3, 3));
        let mut cells = surroundings.intersection(buf.area).positions();
        assert!(cells.any(|cell| is_braille(&buf[cell])), "{:#?}", list_rows(&buf));
    }
}

#[test]
fn moving_password_covers_no_text_and_m_changes_when_the_person_leaves() {
    let history = &EliminationHistory::new(JosephusConfig::textbook_example());
    let turn = history.get_turn(0).unwrap();
    let render_text = |eliminated_count, phase| {
        let frame = CircleFrameState {
            turn: Some((turn, phase)),
            ..build_frame_state(history, eliminated_count, TurnPhase::Waiting)
        };
        list_rows(&render_picture(history, frame, CirclePanel::List, STANDARD_PICTURE_SIZE))
            .join("\n")
    };
    for step in 0..20 {
        let text = render_text(0, TurnPhase::ReadingPassword(f64::from(step) / 20.0));
        assert_eq!(text.matches("(8)").count(), 2, "{text}");
        assert!([" M = 20 ", "7 remain", "6 (8)"].iter().all(|line| text.contains(line)), "{text}");
    }
    let text = render_text(1, TurnPhase::Eliminated);
    assert!(["new M = 8", "6 remain"].iter().all(|line| text.contains(line)), "{text}");
}

fn is_braille(cell: &Cell) -> bool {
    cell.symbol() > "\u{2800}"
}
