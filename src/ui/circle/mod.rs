//! The widgets of the circle: the picture, the elimination order and the explanation panels.

mod center;
mod elimination_order;
mod geometry;
mod layout;
mod linked_list;
mod list_diagram;
mod list_program;
mod node_table;
mod people;
mod picture;
mod position_table;
mod recurrence;
mod seat_labels;
mod seat_layout;
mod seated_circle;
mod shortcut;
#[cfg(test)]
mod tests;
mod text;
mod view;
