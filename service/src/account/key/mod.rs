//! API keys, for bots and overlays.
//!
//! An API key is signed like a token and revoked through the same list, so recognising one needs no
//! database. The `api_keys` table exists only so that owners can list their keys. What a key may do
//! is decided in `platform::key_access` and nowhere else.

mod manage;
mod secret;

pub use self::manage::{MAX_KEYS, StoredKey, create, list, revoke};
pub(super) use self::secret::{PREFIX, recognise};
