//! Players, and how they prove who they are.
//!
//! A player keeps one id for life, whether they start as a guest, with an account or with a legacy
//! key. Recognising a token needs no database: it is signed, and revocations are held in memory.

pub mod admin;
mod authenticate;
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
mod token;

use futures_util::future::BoxFuture;
use tokio::sync::OnceCell;

pub use self::legacy::sign_in_with_legacy_key;
pub use self::player::{
    Creators, DELETED_NAME, Player, Profile, ProfileChanges, find_players,
    player_or_token_fallback, profile, update_profile,
};
pub(crate) use self::player::{
    find_player, lock_player, lock_players, lock_players_shared, placeholder, players_on, rename,
    require_may_create, time_zone_of,
};
pub use self::revocation::is_deleted;
pub use self::sign_in::{
    SignedIn, change_password, create_account, create_guest, refresh_token, sign_in,
};
pub use self::sign_out::{sign_out, sign_out_everywhere};
pub use self::token::recognise;
use crate::id::PlayerId;
use crate::platform::caller::Target;
use crate::platform::turns::Turns;
use crate::{App, Caller, Result};

/// The news that a player's name, picture or anything else that others see has changed.
pub(crate) struct PlayerChanged(pub PlayerId);

/// The news that a player has been signed out on every device, or banned.
pub(crate) struct SignedOutEverywhere(pub PlayerId);

/// The news that `from`, a name that somebody typed in and that can't sign in, is the same person
/// as `into`. The follower moves everything that refers to `from` over to `into`, and deletes
/// `from`.
pub(crate) struct SamePerson {
    pub from: PlayerId,
    pub into: PlayerId,
}

/// What this module needs from the modules above it. `wiring` provides it.
pub(crate) struct Hooks {
    /// Fails unless the caller runs the target that they want an API key for.
    pub require_staff: for<'a> fn(&'a App, &'a Caller, Target) -> BoxFuture<'a, Result<()>>,
    /// Called on each node when it learns that a player has just been deleted.
    pub on_deleted: fn(&App, PlayerId),
}

/// What this feature keeps in memory.
pub(crate) struct State {
    keys: token::Keys,
    revoked: revocation::Revoked,
    hashing: Turns,
    legacy_pepper: OnceCell<String>,
    issuer: Option<oidc::Issuer>,
    creators: Creators,
    hooks: Hooks,
}

impl State {
    pub fn new(
        secret: &str,
        oidc: Option<oidc::Settings>,
        creators: Creators,
        hooks: Hooks,
    ) -> Self {
        Self {
            keys: token::Keys::new(secret),
            revoked: revocation::Revoked::default(),
            hashing: password::hashing_turns(),
            legacy_pepper: OnceCell::new(),
            issuer: oidc.map(oidc::Issuer::new),
            creators,
            hooks,
        }
    }
}

impl App {
    fn accounts(&self) -> &State {
        self.states.get()
    }
}
