//! The functions that need no database. Unit tests would have the whole crate compiled a second time.

#![allow(clippy::unwrap_used)]

mod amount;
mod collation;
mod discord;
mod layers;
mod outbound;
mod rate;
mod text;
