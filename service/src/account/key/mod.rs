//! API keys, for bots and overlays.
//!
//! A key is signed like a token and revoked through the same list, so recognising one needs no
//! database. The table only lets its owner list it. `access` alone decides what a key may do.

mod access;
mod manage;
mod pass;

pub use self::manage::{ApiKey, MAX_KEYS, create, list, revoke};
pub(super) use self::pass::PREFIX;
pub use self::pass::{Pass, Target};
