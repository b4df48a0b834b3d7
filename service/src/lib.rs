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
pub mod share;
pub mod tournament;
pub mod webhook;

/// Has an `async fn` return a boxed future. A plain `async fn` is compiled again in every crate that awaits
/// it, with all that it awaits in turn, so those that other crates call have this attribute. So do a few large
/// ones that many use cases share, which would be compiled once in each codegen unit.
pub use async_recursion::async_recursion as boxed;

pub use app::{App, Config, Creators};
pub use platform::clock::Clock;
pub use platform::error::{Error, Result};
pub use platform::files::{Download, Files};
pub use platform::page::{MAX_PAGE_SIZE, Page, PageRequest};
pub use platform::random::Random;
pub use podium_entity::id;
