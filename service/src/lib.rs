//! Podium's use cases: who may do what, and the transaction that does it.
//!
//! A use case is a free function, marked `#[crate::boxed]`, that takes the [`App`] and the
//! [`Caller`](account::Caller). A write checks permission, locks its aggregate, asks the rules, and
//! stores the change, its numbered event and its jobs in one commit. Subscribers and workers are
//! woken after that.
//!
//! To add a feature, give it a module with the name that it has in every layer, and copy the shape
//! of [`tournament`]: a model, one place that decides access, an `Edit` that every write goes
//! through, and a file for each group of use cases.

pub mod account;
mod aggregate;
mod app;
pub mod badge;
pub mod card;
mod clock;
pub mod club;
pub mod cluster;
pub mod collation;
pub mod db;
pub mod desk;
pub mod directory;
mod error;
pub mod event;
pub mod export;
mod files;
pub mod game;
pub mod hand;
pub mod import;
pub mod job;
pub mod lfg;
pub mod notification;
pub mod outbound;
mod page;
pub mod prediction;
pub mod preview;
mod random;
pub mod rate;
pub mod reaction;
pub mod recap;
pub mod retry;
pub mod secret;
pub mod text;
mod time_zone;
pub mod tournament;
pub mod webhook;
mod write;

/// Has an `async fn` return a boxed future. A plain `async fn` is compiled again in every crate that awaits
/// it, with all that it awaits in turn, so those that other crates call have this attribute. So do a few large
/// ones that many use cases share, which would be compiled once in each codegen unit.
pub use async_recursion::async_recursion as boxed;

pub use app::{App, Config, Creators};
pub use clock::Clock;
pub use error::{Error, Result};
pub use files::{Download, Files};
pub use page::{MAX_PAGE_SIZE, Page, PageRequest};
pub use podium_entity::id;
pub use random::Random;
