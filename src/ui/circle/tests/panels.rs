//! Tests of the circle's panels against a linked list and the plain recurrence.

use std::collections::HashMap;
use std::iter::successors;

use proptest::prelude::*;
use ratatui::prelude::*;

use super::fixtures::{
    build_frame_state, extract_numbers, extract_row_numbers, list_rows, render_rows, render_widget,
};
use crate::app::TurnPhase;
use crate::app::fixtures::build_circle_app;
use crate::i18n::Lang::En;
use crate::puzzle::josephus::oracle::{LinkedList, any_small_circle, compute_survivor_position};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Passwords, Seat};
use crate::testing::seeded;
use crate::ui::RenderOptions;
use crate::ui::circle::linked_list::LinkedListPanel;
use crate::ui::circle::recurrence::RecurrencePanel;
use crate::ui::circle::shortcut::ShortcutPanel;

/// The contents of a rendered linked list panel. Nodes are identified by their seat numbers.
#[derive(Debug)]
struct DisplayedList {
    marked_line: String,
    prev: u64,
    p: u64,
    nodes: Vec<u64>,
    hidden_count: usize,
    /// The nodes above the two ends of the link that bypasses `p`.
    bypass: Option<[u64; 2]>,
}

impl DisplayedList {
    fn from_buffer(buf: &Buffer, config: &JosephusConfig) -> Self {
        let rows = list_rows(buf);
        let pointer_row = rows.iter().position(|row| row.contains(" List ")).unwrap() + 1;
        let bypass_row = pointer_row + 2 + usize::from(config.has_passwords());
        let find_column = |row: usize, needle: &str| {
            rows[row].find(needle).map(|offset| rows[row][..offset].chars().count())
        };
        let read_node = |column: usize| {
            let text: String = rows[pointer_row + 1].chars().skip(column - 2).take(4).collect();
            extract_numbers(&text)[0]
        };
        let marked_row =
            (0..pointer_row).find(|&row| buf[(1, row as u16)].bg != Color::Reset).unwrap();
        let bypass_columns = find_column(bypass_row, "╰").zip(find_column(bypass_row, "╯"));
        Self {
            marked_line: rows[marked_row].trim_matches(['│', ' ']).into(),
            prev: read_node(find_column(pointer_row, "prev").unwrap() + 2),
            p: read_node(find_column(pointer_row, " p ").unwrap() + 1),
            nodes: extract_numbers(&rows[pointer_row + 1]),
            hidden_count: extract_numbers(&rows[bypass_row + 1]).pop().unwrap_or(0) as usize,
            bypass: bypass_columns.map(|(start, end)| [start, end].map(read_node)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn marked_line_and_pointers_match_a_real_list(config in any_small_circle(), width in 34..100_u16) {
        let history = &EliminationHistory::new(config.clone());
        let mut list = LinkedList::new(&config);
        let seat_number = |seat| u64::from(config.get_seat_number(seat));
        let read_panel = |eliminated_count, phase| {
            let frame = build_frame_state(history, eliminated_count, phase);
            let panel = LinkedListPanel { history, frame, lang: En, options: RenderOptions::default() };
            DisplayedList::from_buffer(&render_widget(panel, width, 16), &config)
        };
        for turn_index in 0..history.count_base_eliminations() {
            for count in 1..=list.count {
                if count > 1 {
                    list.advance_pointers();
                }
                let displayed = read_panel(turn_index, TurnPhase::Counting(count));
                prop_assert_eq!([displayed.prev, displayed.p], [list.prev, list.p].map(seat_number));
                let expected_line = match (count, turn_index) {
                    (1, 0) => "repeat",
                    (1, _) => "p = p.next",
                    _ => "prev = p; p = p.next",
                };
                prop_assert!(displayed.marked_line.starts_with(expected_line), "{:?}", displayed);
                let two_laps: Vec<_> =
                    list.collect_seats_from_current().repeat(2).into_iter().map(seat_number).collect();
                prop_assert!(two_laps.windows(displayed.nodes.len()).any(|nodes| nodes == displayed.nodes));
                prop_assert_eq!(displayed.nodes.len() + displayed.hidden_count, list.len());
                prop_assert_eq!(displayed.bypass, None);
            }
            let (old_list, eliminated) = (list.collect_seats_from_current(), list.unlink_current());
            if turn_index + 1 == config.turn_count() {
                break;
            }
            for phase in [TurnPhase::Eliminated, TurnPhase::Waiting] {
                let displayed = read_panel(turn_index + 1, phase);
                prop_assert_eq!(&displayed.marked_line, "prev.next = p.next");
                prop_assert_eq!(displayed.p, seat_number(eliminated));
                // Executes the marked line on the displayed pointers, and traverses the result.
                let old_numbers = old_list.iter().copied().map(seat_number);
                let mut next: HashMap<_, _> = old_numbers.clone().zip(old_numbers.cycle().skip(1)).collect();
                next.insert(displayed.prev, next[&displayed.p]);
                let traversal = successors(Some(next[&displayed.prev]), |node| Some(next[node]));
                let expected: Vec<_> =
                    list.collect_seats_from_current().repeat(2).into_iter().map(seat_number).collect();
                prop_assert_eq!(traversal.take(expected.len()).collect::<Vec<_>>(), expected);
                prop_assert_eq!(displayed.bypass, Some([displayed.prev, next[&displayed.prev]]));
            }
        }
    }

    #[test]
    fn recurrence_panel_matches_the_plain_recurrence(config in any_small_circle()) {
        let history = &EliminationHistory::new(config.clone());
        let mut list = LinkedList::new(&config);
        let seat_number = |seat| u64::from(config.get_seat_number(seat));
        let render_panel = |eliminated_count| {
            let frame = build_frame_state(history, eliminated_count, TurnPhase::Waiting);
            let options = RenderOptions::default();
            render_rows(RecurrencePanel { history, frame, lang: En, options }, 60, 26)
        };
        let mut turn_counts = Vec::new();
        for eliminated_count in 1..=history.count_base_eliminations() {
            let previous_seats = list.collect_seats_from_current();
            let (m, n) = (list.count, list.len() as u64);
            turn_counts.push(m);
            list.eliminate_next();
            if eliminated_count < config.turn_count() {
                let (rows, seats) = (render_panel(eliminated_count), list.collect_seats_from_current());
                prop_assert_eq!(extract_row_numbers(&rows, &format!("J({n}) = ")), [n, n - 1, m, n]);
                let seat_numbers: Vec<_> = seats.iter().copied().map(seat_number).collect();
                prop_assert_eq!(extract_row_numbers(&rows, "│ seat "), seat_numbers);
                let previous_positions: Vec<_> = seats
                    .iter()
                    .map(|seat| previous_seats.iter().position(|other| other == seat).unwrap() as u64)
                    .collect();
                prop_assert_eq!(extract_row_numbers(&rows, "│ old place "), previous_positions);
            }
        }
        let rows = render_panel(config.turn_count());
        for (turn_index, &m) in turn_counts.iter().enumerate() {
            let n = u64::from(config.people_count) - turn_index as u64;
            let inner_position = compute_survivor_position(n - 1, &turn_counts[turn_index + 1..]);
            let position = compute_survivor_position(n, &turn_counts[turn_index..]);
            let equation = extract_row_numbers(&rows, &format!("J({n}) = "));
            prop_assert_eq!(equation, [n, inner_position, m, n, position]);
        }
        let survivor = seat_number(list.p);
        prop_assert_eq!(extract_row_numbers(&rows, "seat = ").pop(), Some(survivor));
        let column = extract_row_numbers(&rows, "│ seat ").iter().position(|&seat| seat == survivor);
        let expected_position = compute_survivor_position(config.people_count.into(), &turn_counts);
        prop_assert_eq!(extract_row_numbers(&rows, "│ place ")[column.unwrap()], expected_position);
    }

    #[test]
    fn shortcut_panel_lists_the_last_seat_for_each_size(config in any_small_circle()) {
        let config = config.with_people(config.people_count, Passwords::None);
        let history = &EliminationHistory::new(config.clone());
        let options = RenderOptions::default();
        let rows = render_rows(ShortcutPanel { history, eliminated_count: 0, lang: En, options }, 60, 30);
        let table: Vec<_> =
            rows.iter().filter(|row| row.contains(" n = ")).map(|row| extract_numbers(row)).collect();
        for people_count in config.start_seat.0..=config.people_count {
            let mut list = LinkedList::new(&config.with_people(people_count, Passwords::None));
            (1..people_count).for_each(|_| _ = list.eliminate_next());
            prop_assert!(table.contains(&vec![people_count.into(), config.get_seat_number(list.p).into()]));
        }
    }
}

#[test]
fn recurrence_panel_uses_no_term_before_the_narration_introduces_it() {
    let mut app = build_circle_app(En, JosephusConfig::textbook_example());
    app.press_keys("e");
    let (mut narrated, mut panel) = (String::new(), String::new());
    for step in 0..8 {
        app.advance_to_seconds(f64::from(step) * 10.0);
        narrated.extend(app.build_narration().into_iter().map(|message| message.text));
        let (history, frame) =
            (app.scenes().circle().history(), app.scenes().circle().compute_frame_state());
        panel = render_rows(
            RecurrencePanel { history, frame, lang: En, options: RenderOptions::default() },
            35,
            15,
        )
        .concat();
        for (term, introduction) in
            [("place", "place"), ("old place", "was place"), ("mod", "mod"), ("J(", "J(")]
        {
            assert!(
                !panel.contains(term) || narrated.contains(introduction),
                "{term} at step {step}"
            );
        }
        app.press_keys("space");
    }
    for people_count in 1..=7 {
        assert!(panel.contains(&format!("J({people_count}) = ")), "{panel}");
    }
    assert!(panel.contains("25 mod 7 = 4, as 25 = 3 × 7 + 4"), "{panel}");
}

#[test]
fn bit_rotation_accounts_for_the_start_seat_and_first_seat_number() {
    for (start_seat, first_seat_number, result) in [
        (1, 1, "last seat = 19 "),
        (1, 0, "last seat = 19 - 1 = 18 "),
        (2, 1, "last seat = 19 mod 41 + 1 = 20 "),
        (30, 0, "last seat = (19 + 28) mod 41 = 6 "),
    ] {
        let config = JosephusConfig {
            start_seat: Seat(start_seat),
            first_seat_number,
            ..JosephusConfig::new(41, 2)
        };
        let history = &EliminationHistory::new(config);
        let panel = ShortcutPanel {
            history,
            eliminated_count: 0,
            lang: En,
            options: RenderOptions::default(),
        };
        let text = render_rows(panel, 50, 8).join("\n");
        for expected in ["41 = 101001", "19 =  010011", result] {
            assert!(text.contains(expected), "{expected:?} in\n{text}");
        }
    }
}
