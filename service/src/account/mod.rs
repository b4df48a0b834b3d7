//! Players, and how they prove who they are.
//!
//! A player keeps one id for life, whether they start as a guest, with an account or with a legacy
//! key. Recognising a token needs no database: it is signed, and revocations are held in memory.

pub mod admin;
pub mod ban;
pub mod credential;
pub mod failed_jobs;
pub mod key;
mod legacy;
pub mod oidc;
pub(crate) mod password;
pub(crate) mod player;
pub mod revocation;
mod sign_in;
pub(crate) mod sign_out;
mod throttle;
pub(crate) mod token;

use tokio::sync::OnceCell;

pub use self::legacy::sign_in_with_legacy_key;
pub use self::player::{
    Player, Profile, ProfileChanges, best_known, find_players, profile, update_profile,
};
pub(crate) use self::player::{
    find_player, hold_players, lock_player, lock_players, may_create, placeholder, players_on,
    rename, time_zone_of,
};
pub use self::sign_in::{
    SignedIn, change_password, create_account, create_guest, refresh_token, sign_in,
};
pub use self::sign_out::{sign_out, sign_out_everywhere};
pub use self::token::recognise;
pub use super::platform::caller::{Caller, Session};

/// What this feature keeps in memory.
pub(crate) struct State {
    keys: token::Keys,
    revoked: revocation::Revoked,
    hashers: password::Hashers,
    legacy_pepper: OnceCell<String>,
    issuer: Option<oidc::Issuer>,
}

impl State {
    pub fn new(secret: &str, oidc: Option<oidc::Settings>) -> Self {
        Self {
            keys: token::Keys::new(secret),
            revoked: revocation::Revoked::default(),
            hashers: password::Hashers::default(),
            legacy_pepper: OnceCell::new(),
            issuer: oidc.map(oidc::Issuer::new),
        }
    }
}
