//! Recaps of complete tournaments of either kind, and of seasons.
//!
//! A bracket's recap is derived from its matches. A job caches the derived facts with the
//! tournament's sequence number. A read uses the cache if there has been no event since, and
//! otherwise works the facts out itself. Names, reactions, predictions and badges are added on
//! every read.

mod bracket;
mod crowd;
mod poker;
mod precompute;
mod season;
mod source;

use std::sync::Arc;

use chrono::NaiveDate;
use podium_badge::Badge;
use podium_bracket::{MatchKey, Seed};
use podium_recap::Block as Wording;
use uuid::Uuid;

pub use self::poker::{has_poker_recap, has_poker_recap_of};
pub(crate) use self::precompute::tournament_changed;
pub use self::precompute::{PrecomputeRecaps, precompute};
pub use self::season::of_season;
use crate::account::Player;
use crate::hand::Hand;
use crate::id::PlayerId;
use crate::platform::caller::Target;
use crate::season::AnyTournamentId;
use crate::tournament::InTournament;
use crate::{App, Caller, Result};

/// Whose recap is asked for.
#[derive(Debug, Clone, Copy)]
pub enum Whose {
    Overall,
    /// `None` stands for an id that is not a player's. It gets the same error as a player who is
    /// not in the tournament.
    Player(Option<PlayerId>),
}

#[derive(Debug, Clone)]
pub struct Recap {
    /// The recap's tournament, or the club of its season.
    pub(crate) scope: Target,
    /// The id of the recap's player, or else of its tournament or season.
    pub(crate) subject: Uuid,
    /// The tournaments that a season's recap counts.
    pub(crate) counted: Vec<Uuid>,
    /// The name of the tournament or season.
    pub title: String,
    /// The day on which the tournament started, in its own time zone.
    pub date: Option<NaiveDate>,
    pub is_private: bool,
    /// The player's place, and the size of the field.
    pub place: Option<[u32; 2]>,
    /// Missing from an overall recap.
    pub player: Option<Arc<Player>>,
    /// The name of the player's team.
    pub team: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Clone)]
pub struct Block {
    /// The block's text. What it refers to is resolved in the other fields.
    pub wording: Wording,
    pub team: Option<InTournament<Seed>>,
    pub player: Option<Arc<Player>>,
    pub r#match: Option<InTournament<MatchKey>>,
    pub badge: Option<&'static Badge>,
    pub hand: Option<Arc<Hand>>,
}

#[crate::boxed]
pub async fn read(app: &App, caller: &Caller, of: AnyTournamentId, whose: Whose) -> Result<Recap> {
    caller.require_known()?;
    find(app, caller, of, whose).await
}

/// Reads a recap for anyone who can see the tournament, even a caller with no credential.
pub(crate) async fn find(
    app: &App,
    caller: &Caller,
    of: AnyTournamentId,
    whose: Whose,
) -> Result<Recap> {
    match of {
        AnyTournamentId::Bracket(id) => bracket::read(app, caller, id, whose).await,
        AnyTournamentId::Poker(id) => poker::read(app, caller, id, whose).await,
    }
}

impl From<Wording> for Block {
    /// A block that links to nothing.
    fn from(wording: Wording) -> Self {
        Self { wording, team: None, player: None, r#match: None, badge: None, hand: None }
    }
}
