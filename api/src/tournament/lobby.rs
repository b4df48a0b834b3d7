//! Lobbies for the matches that are played on this server as live games.

use async_graphql::{InputObject, SimpleObject};
use chrono::TimeDelta;
use podium_service::game::Rules;
use podium_service::tournament::{self, Lobby};

use crate::error::{Failure, Result};
use crate::game::MancalaVariant;
use crate::scalar::DateTime;

/// How a tournament's matches are to be played as live games.
#[derive(InputObject)]
pub(super) struct PlayedHereInput {
    /// The rules.
    #[graphql(default_with = "MancalaVariant::Kalah")]
    variant: MancalaVariant,
    /// How long a player has for each move, from 1 to 86,400. Null for no limit.
    #[graphql(default = 60)]
    move_limit_seconds: Option<i32>,
    /// How long a player has to get ready before they forfeit, from 1 to 604,800.
    #[graphql(default = 300)]
    no_show_seconds: i32,
}

impl TryFrom<PlayedHereInput> for tournament::PlayedHere {
    type Error = Failure;

    fn try_from(input: PlayedHereInput) -> Result<Self> {
        let rules = Rules::new(input.variant.into(), input.move_limit_seconds)?;
        Ok(Self { rules, no_show_after: TimeDelta::seconds(input.no_show_seconds.into()) })
    }
}

/// How a tournament's matches are played as live games.
#[derive(SimpleObject)]
pub(super) struct PlayedHere {
    /// The rules.
    variant: MancalaVariant,
    /// How long a player has for each move, if there is a limit.
    move_limit_seconds: Option<i32>,
    /// How long a player has to get ready before they forfeit.
    no_show_seconds: i64,
}

impl From<tournament::PlayedHere> for PlayedHere {
    fn from(tournament::PlayedHere { rules, no_show_after }: tournament::PlayedHere) -> Self {
        Self {
            variant: rules.variant.into(),
            move_limit_seconds: rules.move_limit_seconds(),
            no_show_seconds: no_show_after.num_seconds(),
        }
    }
}

/// Two players getting ready for their next game.
#[derive(SimpleObject)]
pub(super) struct MatchLobby {
    /// Whether the home player is ready.
    is_home_ready: bool,
    /// Whether the away player is.
    is_away_ready: bool,
    /// When whoever is not ready forfeits.
    deadline_at: DateTime,
}

impl MatchLobby {
    /// Returns `None` while the match's game is being played.
    pub fn of(
        Lobby { is_ready: [is_home_ready, is_away_ready], deadline, .. }: Lobby,
    ) -> Option<Self> {
        Some(Self { is_home_ready, is_away_ready, deadline_at: DateTime(deadline?) })
    }
}
