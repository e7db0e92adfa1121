//! The widgets of the towers: the picture, the move counters and the explanation panels.

mod call_stack;
mod call_tree;
mod code;
mod counter_strip;
mod counters;
mod digits;
mod disc_placement;
mod discs;
mod flourish;
mod geometry;
mod layout;
mod motion_blur;
mod move_count_table;
mod move_log;
mod pegs;
mod picture;
mod picture_box;
#[cfg(test)]
mod picture_tests;
mod recurrence;
mod stack_table;
mod state_graph;
#[cfg(test)]
mod tests;
mod view;
