//! Tests of the circle's widgets.

mod fixtures;
mod panels;
mod picture;
mod screens;
