//! What can be asked of a game, in a form that can be sent to its home.

use std::sync::Arc;

use podium_mancala::{IllegalMove, Strength};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::draft::Draft;
use super::hall::Hall;
use super::play::{KEPT_FOR_ANOTHER, NO_GAME, NOT_A_PLAYER};
use super::{Game, Listing, Rules, strength_of};
use crate::account::Player;
use crate::account::deletion::is_deleted;
use crate::id::{GameId, PlayerId};
use crate::{Error, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Create(Arc<Player>, Rules, Listing),
    Join(Arc<Player>, GameId),
    QuickMatch(Arc<Player>, Rules),
    Challenge {
        player: Arc<Player>,
        rules: Rules,
        strength: Strength,
        moves_first: bool,
        listing: Listing,
    },
    Rematch(Arc<Player>, GameId),
    /// A game whose id and players, by side, were settled elsewhere.
    Arrange(GameId, Rules, [Arc<Player>; 2], Listing),
    Move {
        player: PlayerId,
        game: GameId,
        pit: i32,
        number: Option<i32>,
    },
    Leave(PlayerId, GameId),
    Cancel(PlayerId, GameId),
}

impl Command {
    /// The game that it names, which must exist.
    pub(super) fn game(&self) -> Option<GameId> {
        match *self {
            Self::Join(_, id) | Self::Rematch(_, id) | Self::Leave(_, id) | Self::Cancel(_, id) => {
                Some(id)
            }
            Self::Move { game, .. } => Some(game),
            _ => None,
        }
    }

    /// The open game that it would change, which decides where it has to run.
    pub(super) fn target<'a>(&self, hall: &'a Hall) -> Option<&'a Arc<Game>> {
        let game = match self {
            Self::QuickMatch(_, rules) => hall.quick_match(*rules),
            Self::Rematch(_, id) => hall.rematch_of(*id),
            Self::Arrange(id, ..) => hall.games.get(id),
            _ => hall.games.get(&self.game()?),
        };
        game.filter(|game| game.is_open())
    }

    /// Whether it may make a game, if it has none to change.
    pub(super) fn makes_a_game(&self) -> bool {
        matches!(self, Self::Rematch(..)) || self.game().is_none()
    }

    /// What no other node may act on meanwhile: the people whom it may seat, and the offer that it
    /// may make, so that two who look for each other don't both wait.
    pub(super) fn stakes(&self, hall: &Hall) -> Vec<Uuid> {
        let (players, offer) = match self {
            Self::Move { .. } | Self::Leave(..) | Self::Cancel(..) => return Vec::new(),
            Self::Create(player, ..) | Self::Join(player, _) | Self::Challenge { player, .. } => {
                (std::slice::from_ref(player), None)
            }
            Self::Arrange(_, _, players, _) => (&players[..], None),
            Self::Rematch(player, id) => (std::slice::from_ref(player), Some(id.0)),
            Self::QuickMatch(player, rules) => {
                let limit = rules.move_limit_seconds().unwrap_or(0) as u64;
                (
                    std::slice::from_ref(player),
                    Some(Uuid::from_u64_pair(1 + rules.variant as u64, limit)),
                )
            }
        };
        let seated = self.target(hall).into_iter().flat_map(|game| &game.players);
        let people = players.iter().chain(seated).filter(|it| strength_of(it.id).is_none());
        people.map(|player| player.id.0).chain(offer).collect()
    }

    /// `earlier` is the game that it names, as `find` gave it.
    pub(super) fn apply(
        self,
        draft: &mut Draft<'_>,
        earlier: Option<Arc<Game>>,
    ) -> Result<Arc<Game>> {
        match self {
            // The player may have been deleted since their request was let in.
            Self::Create(player, ..)
            | Self::Join(player, _)
            | Self::QuickMatch(player, _)
            | Self::Challenge { player, .. }
            | Self::Rematch(player, _)
                if is_deleted(draft.app, player.id) =>
            {
                Err(Error::conflict("This player has been deleted."))
            }
            Self::Create(player, rules, listing) => draft.create(player, rules, listing),
            Self::Join(player, id) => draft.join(player, id, earlier),
            Self::QuickMatch(player, rules) => draft.quick_match(player, rules),
            Self::Challenge { player, rules, strength, moves_first, listing } => {
                draft.challenge(player, rules, strength, moves_first, listing)
            }
            Self::Rematch(player, id) => draft.rematch(player, id, earlier),
            Self::Arrange(id, rules, players, listing) => {
                draft.arrange(id, rules, players, listing)
            }
            Self::Move { player, game, pit, number } => {
                draft.make_move(game, earlier, player, pit, number)
            }
            Self::Leave(player, id) => draft.leave(player, id, earlier),
            Self::Cancel(player, id) => draft.withdraw(player, id, earlier),
        }
    }
}

/// An [`Error`] of a command, as it is sent back.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    NoGame,
    NotAPlayer,
    KeptForAnother,
    Conflict(String),
    InProgress(GameId),
    NotYourTurn,
    Illegal(IllegalMove),
    Unavailable(String),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::NotFound(_) => Self::NoGame,
            Error::Forbidden(_) if error.to_string() == KEPT_FOR_ANOTHER.to_string() => {
                Self::KeptForAnother
            }
            Error::Forbidden(_) => Self::NotAPlayer,
            Error::Conflict(message) => Self::Conflict(message),
            Error::GameInProgress(game) => Self::InProgress(game),
            Error::NotYourTurn => Self::NotYourTurn,
            Error::IllegalMove(illegal) => Self::Illegal(illegal),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoGame => NO_GAME,
            Refusal::NotAPlayer => NOT_A_PLAYER,
            Refusal::KeptForAnother => KEPT_FOR_ANOTHER,
            Refusal::Conflict(message) => Self::Conflict(message),
            Refusal::InProgress(game) => Self::GameInProgress(game),
            Refusal::NotYourTurn => Self::NotYourTurn,
            Refusal::Illegal(illegal) => Self::IllegalMove(illegal),
            Refusal::Unavailable(cause) => Self::unavailable(cause),
        }
    }
}
