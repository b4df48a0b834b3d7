//! API keys, for bots and overlays.
//!
//! A key is signed like a token and revoked through the same list, so recognising one needs no
//! database. The table only lets its owner list it. `access` alone decides what a key may do.

mod manage;
mod secret;

pub use self::manage::{ApiKey, MAX_KEYS, create, list, revoke};
pub(crate) use self::secret::PREFIX;
pub use self::secret::{Pass, Target};
