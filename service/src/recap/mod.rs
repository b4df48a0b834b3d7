//! Recaps of complete tournaments, of either kind.
//!
//! A bracket's recap is derived from its matches. A job caches the derived facts with the
//! tournament's sequence number. A read uses the cache if there has been no event since, and
//! otherwise works the facts out itself. Names, reactions, predictions and badges are added on
//! every read.

mod bracket;
mod crowd;
mod poker;
mod precompute;
mod source;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::NaiveDate;
use podium_badge::Badge;
use podium_bracket::{MatchKey, Seed};
use podium_recap::Block as Wording;
use uuid::Uuid;

pub use self::poker::{has_poker_recap, has_poker_recap_of};
pub(crate) use self::precompute::tournament_changed;
pub use self::precompute::{PrecomputeRecaps, precompute};
use crate::account::Player;
use crate::hand::Hand;
use crate::id::{DeskId, MalformedId, PlayerId, TournamentId};
use crate::tournament::InTournament;
use crate::{App, Caller, Result};

/// A tournament of either kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnyTournamentId {
    Bracket(TournamentId),
    Poker(DeskId),
}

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
    pub of: AnyTournamentId,
    /// The tournament's name.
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

impl Recap {
    /// The id of the recap's player, or of its tournament for an overall recap.
    pub(crate) fn subject(&self) -> Uuid {
        match (&self.player, self.of) {
            (Some(player), _) => player.id.0,
            (
                None,
                AnyTournamentId::Bracket(TournamentId(id)) | AnyTournamentId::Poker(DeskId(id)),
            ) => id,
        }
    }
}

impl From<Wording> for Block {
    /// A block that links to nothing.
    fn from(wording: Wording) -> Self {
        Self { wording, team: None, player: None, r#match: None, badge: None, hand: None }
    }
}

impl FromStr for AnyTournamentId {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        text.parse().map(Self::Bracket).or_else(|_| text.parse().map(Self::Poker))
    }
}

impl fmt::Display for AnyTournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bracket(id) => id.fmt(f),
            Self::Poker(id) => id.fmt(f),
        }
    }
}
