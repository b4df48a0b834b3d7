//! API keys, for bots and overlays.
//!
//! A key is signed like a token and revoked through the same list, so recognising one needs no
//! database. The table only lets its owner list it. `platform::key_access` alone decides what a key may do.

mod manage;
mod secret;

pub use self::manage::{MAX_KEYS, StoredKey, create, list, revoke};
pub(super) use self::secret::{PREFIX, recognise};
