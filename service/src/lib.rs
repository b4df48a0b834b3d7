//! Podium's use cases: who may do what, and the transaction that does it.
//!
//! A use case is a free function, marked `#[crate::boxed]`, that takes the [`App`] and the
//! [`Caller`]. A write checks permission, locks its aggregate, asks the rules, and stores the
//! change, its numbered event and its jobs in one commit. Subscribers and workers are woken after
//! that.
//!
//! The modules are in layers, and a module imports only from the lines below its own:
//!
//! ```text
//! app
//! wiring
//! privacy
//! share
//! recap         notification   webhook
//! prediction    reaction       badge      season      hand
//! tournament    desk
//! club          game
//! account
//! platform
//! ```
//!
//! `tests/service/layers.rs` reads that list and fails on any other import. When a module has news
//! for a higher one, it publishes a value, and [`wiring`] lists who follows it. `CONTRIBUTING.md`
//! goes through adding a feature.

pub mod account;
mod app;
pub mod badge;
pub mod club;
pub mod desk;
pub mod game;
pub mod hand;
pub mod notification;
pub mod platform;
pub mod prediction;
pub mod privacy;
pub mod reaction;
pub mod recap;
pub mod season;
pub mod share;
pub mod tournament;
pub mod webhook;
pub mod wiring;

/// Makes an `async fn` return a boxed future. A plain `async fn` is compiled again in every crate
/// that awaits it, together with all that it awaits. Functions that other crates call therefore have
/// this attribute, and so do a few large ones that would be compiled once in each codegen unit.
pub use async_recursion::async_recursion as boxed;

pub use app::Config;
pub use platform::app::App;
pub use platform::caller::{Caller, Session};
pub use platform::clock::Clock;
pub use platform::error::{Error, Result};
pub use platform::files::{Download, Files};
pub use platform::page::{MAX_PAGE_SIZE, Page, PageRequest};
pub use platform::random::Random;
pub use podium_entity::id;
