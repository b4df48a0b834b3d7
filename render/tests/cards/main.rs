//! Share cards, as their files show them.

mod built_in;
mod reading;
#[path = "../../examples/cards/samples.rs"]
mod samples;
mod templates;
mod text;
