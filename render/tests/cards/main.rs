//! Tests of share cards, which inspect the SVG and PNG files.

mod built_in;
mod reading;
#[path = "../../examples/cards/samples.rs"]
mod samples;
mod templates;
mod text;
