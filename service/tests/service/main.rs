//! Tests of the service's functions that need no database. They are not unit tests, because unit
//! tests would compile the whole crate a second time.

#![allow(clippy::unwrap_used)]

mod amount;
mod collation;
mod discord;
mod layers;
mod outbound;
mod rate;
mod text;
mod turns;
