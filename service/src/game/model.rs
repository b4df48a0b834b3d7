//! A game at one moment.

use std::fmt;
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use podium_mancala::{IllegalMove, Played, Position, Side, Variant};
use serde::{Deserialize, Serialize};

use super::{EndReason, Listing, strength_of};
use crate::account::Player;
use crate::id::{GameId, PlayerId};
use crate::{Error, Result};

const MAX_MOVE_LIMIT: i32 = 86_400;

#[derive(Debug, Clone)]
pub struct Game {
    pub id: GameId,
    pub rules: Rules,
    /// The players in order of side, as they were when they joined. A waiting game has only its
    /// creator.
    pub players: Vec<Arc<Player>>,
    pub moves: Vec<Move>,
    pub created_at: DateTime<Utc>,
    pub started_at: Option<DateTime<Utc>>,
    pub ending: Option<Ending>,
    pub spectator_counts: SpectatorCounts,
    pub listing: Listing,
    pub(super) offer: Offer,
    pub(super) is_cancelled: bool,
    /// Whether each player is online, in the same order as `players`.
    pub(super) presence: [Presence; 2],
    /// When subscribers were last told the spectator counts.
    pub(super) counted_at: Option<DateTime<Utc>>,
    /// Whether the spectator counts have changed since `counted_at`.
    pub(super) counts_changed: bool,
    /// When the next deadline job is due.
    pub(super) deadline_job_at: Option<DateTime<Utc>>,
    /// The game's version in the journal. A saved game has `i32::MAX`.
    pub(super) version: i32,
}

/// Something that only one open game can have at a time. A unique constraint in the journal
/// enforces that across nodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Slot {
    /// Having this person as a player.
    Player(PlayerId),
    /// Being the rematch of a finished game.
    Rematch(GameId),
    /// Waiting for a quick match with these rules.
    QuickMatch(Variant, Option<i32>),
}

/// Formats the slot's name as it is stored in the journal.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Player(player) => write!(f, "{player}"),
            Self::Rematch(game) => write!(f, "rematch of {game}"),
            Self::QuickMatch(Variant::Kalah, limit) => {
                write!(f, "quick kalah {}", limit.unwrap_or(0))
            }
            Self::QuickMatch(Variant::Mangala, limit) => {
                write!(f, "quick mangala {}", limit.unwrap_or(0))
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub variant: Variant,
    move_limit_seconds: Option<i32>,
}

impl Rules {
    pub fn new(variant: Variant, move_limit_seconds: Option<i32>) -> Result<Self> {
        if move_limit_seconds.is_some_and(|seconds| !(1..=MAX_MOVE_LIMIT).contains(&seconds)) {
            return Err(Error::invalid(
                "moveLimitSeconds",
                format!("must be from 1 to {MAX_MOVE_LIMIT}, or null for none"),
            ));
        }
        Ok(Self { variant, move_limit_seconds })
    }

    pub fn move_limit_seconds(&self) -> Option<i32> {
        self.move_limit_seconds
    }

    pub(super) fn quick_match(&self) -> Slot {
        Slot::QuickMatch(self.variant, self.move_limit_seconds)
    }

    pub(super) fn move_limit(&self) -> Option<TimeDelta> {
        self.move_limit_seconds.map(|seconds| TimeDelta::seconds(seconds.into()))
    }
}

/// Who may take a waiting game's second seat, and which side they will play.
#[derive(Debug, Clone, Copy)]
pub(super) struct Offer {
    pub is_quick_match: bool,
    pub rematch_of: Option<GameId>,
    pub invited: Option<PlayerId>,
    pub creator_moves_first: bool,
}

impl Offer {
    pub const OPEN: Self =
        Self { is_quick_match: false, rematch_of: None, invited: None, creator_moves_first: true };
}

#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub played: Played,
    pub at: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy)]
pub struct Ending {
    pub reason: EndReason,
    pub winner: Option<Side>,
    pub at: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SpectatorCounts {
    pub present: u32,
    pub peak: u32,
    pub distinct: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Presence {
    pub is_online: bool,
    pub since: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Live,
    Finished,
    Cancelled,
}

/// How a game ended for one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    NoResult,
}

impl Game {
    /// Creates a game that is waiting, with nobody online.
    pub(super) fn new(
        id: GameId,
        rules: Rules,
        players: Vec<Arc<Player>>,
        now: DateTime<Utc>,
    ) -> Self {
        Self {
            id,
            rules,
            players,
            moves: Vec::new(),
            created_at: now,
            started_at: None,
            ending: None,
            spectator_counts: SpectatorCounts::default(),
            listing: Listing::default(),
            offer: Offer::OPEN,
            is_cancelled: false,
            presence: [Presence { is_online: false, since: now }; 2],
            counted_at: None,
            counts_changed: false,
            deadline_job_at: None,
            version: 0,
        }
    }

    pub fn status(&self) -> Status {
        match (self.started_at, self.ending) {
            _ if self.is_cancelled => Status::Cancelled,
            (None, _) => Status::Waiting,
            (Some(_), None) => Status::Live,
            (Some(_), Some(_)) => Status::Finished,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.status(), Status::Waiting | Status::Live)
    }

    /// Returns the slots that the game takes while it is open. The computer takes no slot, because
    /// it can play any number of games at once.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        let people = self.players.iter().map(|it| it.id).filter(|&id| strength_of(id).is_none());
        let is_offered = self.offer.is_quick_match && self.status() == Status::Waiting;
        people
            .map(Slot::Player)
            .chain(self.offer.rematch_of.map(Slot::Rematch))
            .chain(is_offered.then(|| self.rules.quick_match()))
            .filter(|_| self.is_open())
    }

    pub fn position(&self) -> Position {
        self.moves
            .last()
            .map_or_else(|| Position::start(self.rules.variant), |last| last.played.after)
    }

    /// The position after move `number`, 0 being the start.
    pub fn position_after(&self, number: i32) -> Result<Position> {
        let played = self.moves.len();
        match usize::try_from(number) {
            Ok(0) => Ok(Position::start(self.rules.variant)),
            Ok(number) if number <= played => Ok(self.moves[number - 1].played.after),
            _ => Err(Error::invalid(
                "moveNumber",
                format!("must be from 0 to {played}, the number of moves"),
            )),
        }
    }

    /// The side to move, while the game is live.
    pub fn turn(&self) -> Option<Side> {
        self.position().turn().filter(|_| self.status() == Status::Live)
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        let seat = self.players.iter().position(|seated| seated.id == player)?;
        let waits_as_north = self.started_at.is_none() && !self.offer.creator_moves_first;
        Some(if waits_as_north { Side::North } else { Side::BOTH[seat] })
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<&Arc<Player>> {
        self.side_of(player)?;
        self.players.iter().find(|seated| seated.id != player)
    }

    /// Whether each of `players` is online. Nobody is online in a game that has ended.
    pub fn online(&self) -> impl Iterator<Item = bool> {
        (0..self.players.len()).map(|seat| self.is_online(seat) && self.is_open())
    }

    pub(super) fn is_online(&self, seat: usize) -> bool {
        self.presence[seat].is_online || strength_of(self.players[seat].id).is_some()
    }

    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.ending.map(|ending| match ending.winner {
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
            None if ending.reason == EndReason::Completed => Outcome::Draw,
            None => Outcome::NoResult,
        })
    }

    /// The number of the game's latest numbered event. Each move is one such event, and so is an
    /// ending that no move caused.
    pub fn sequence(&self) -> i32 {
        self.moves.len() as i32
            + i32::from(self.ending.is_some_and(|ending| ending.reason != EndReason::Completed))
    }

    /// Plays a pit for the side that is to move.
    pub(super) fn play(&mut self, pit: usize, at: DateTime<Utc>) -> Result<(), IllegalMove> {
        let played = self.position().play(pit)?;
        self.moves.push(Move { played, at });
        if played.after.turn().is_none() {
            self.end(EndReason::Completed, played.after.leader(), at);
        }
        Ok(())
    }

    /// Returns each move's pit and its time in microseconds, which is all that is stored of a move.
    pub(super) fn pits(&self) -> Vec<(usize, i64)> {
        self.moves.iter().map(|it| (it.played.pit, it.at.timestamp_micros())).collect()
    }

    /// Rebuilds the game's moves from what [`Self::pits`] returned.
    pub(super) fn replay(&mut self, pits: Vec<(usize, i64)>) -> Result<()> {
        for (pit, at) in pits {
            self.play(pit, DateTime::from_timestamp_micros(at).unwrap_or_default())
                .map_err(|_| Error::internal(format!("{} has an illegal move", self.id)))?;
        }
        Ok(())
    }

    pub(super) fn end(&mut self, reason: EndReason, winner: Option<Side>, at: DateTime<Utc>) {
        self.ending = Some(Ending { reason, winner, at });
    }
}
