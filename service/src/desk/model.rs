//! A poker tournament in memory. Cloning one is cheap at any size.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::{ActionNumber, Desk, EntrantId, Record, Standing};

use super::Header;
use super::Status;
use crate::account::Player;
use crate::id::{DeskId, MalformedId, PlayerId};
use crate::platform::collation::sort_key;
use crate::{Page, PageRequest};

#[derive(Debug, Clone)]
pub struct PokerTournament {
    pub header: Arc<Header>,
    pub desk: Desk,
    /// The players, in order of entrant number.
    players: imbl::Vector<Arc<Player>>,
    numbers: imbl::HashMap<PlayerId, EntrantId>,
    /// Who recorded each action, in order of action number.
    pub(super) actors: imbl::Vector<PlayerId>,
    /// The staff of the tournament's club.
    pub(super) staff: Arc<Vec<PlayerId>>,
}

impl PokerTournament {
    /// Creates a tournament with no players or actors. If `desk` has a log, the caller must add
    /// them.
    pub(super) fn new(header: Header, desk: Desk, staff: Vec<PlayerId>) -> Self {
        Self {
            header: Arc::new(header),
            desk,
            players: imbl::Vector::new(),
            numbers: imbl::HashMap::new(),
            actors: imbl::Vector::new(),
            staff: Arc::new(staff),
        }
    }

    pub fn id(&self) -> DeskId {
        self.header.id
    }

    pub fn status(&self, now: DateTime<Utc>) -> Status {
        match self.desk.status(now) {
            podium_desk::Status::Pending => Status::Registration,
            podium_desk::Status::Running => Status::Running,
            podium_desk::Status::Complete => Status::Complete,
            podium_desk::Status::Cancelled => Status::Cancelled,
        }
    }

    /// Returns the player for an entrant number, which must be one from this tournament's log.
    pub fn player(&self, entrant: EntrantId) -> &Arc<Player> {
        &self.players[entrant.0 as usize - 1]
    }

    /// A player's number, or [`EntrantId::NEW`] if the log has never named them.
    pub fn entrant(&self, player: PlayerId) -> EntrantId {
        self.numbers.get(&player).copied().unwrap_or(EntrantId::NEW)
    }

    /// Returns the standings, best first, and by name among equals.
    pub fn rankings(&self, now: DateTime<Utc>) -> Vec<Standing> {
        self.desk.rankings(now, |entrant| sort_key(&self.player(entrant).name))
    }

    /// A page of the log, newest first: all of it, or the actions that name one entrant.
    pub fn log(&self, of: Option<EntrantId>, request: PageRequest<u32>) -> Page<ActionNumber> {
        match of {
            Some(entrant) => newest_first(self.desk.history(entrant), request),
            None => newest_first(self.desk.records(), request),
        }
    }

    pub fn action_id(&self, number: ActionNumber) -> ActionId {
        ActionId { tournament: self.id(), number }
    }

    /// Gives a player the next entrant number. After a merge a player can have several numbers, and
    /// `entrant` then returns the one that is entered in the tournament.
    pub(super) fn enrol(&mut self, player: Arc<Player>) {
        if !self.desk.includes(self.entrant(player.id)) {
            self.numbers.insert(player.id, EntrantId(self.players.len() as u32 + 1));
        }
        self.players.push_back(player);
    }

    pub(super) fn header_mut(&mut self) -> &mut Header {
        Arc::make_mut(&mut self.header)
    }
}

pub(super) fn newest_first<'a>(
    records: impl DoubleEndedIterator<Item = &'a Record>,
    request: PageRequest<u32>,
) -> Page<ActionNumber> {
    let numbers = records.rev().map(|record| record.number);
    let later = numbers.skip_while(|number| request.after.is_some_and(|after| number.0 >= after));
    request.page(later.take(request.rows_to_fetch()).collect())
}

/// An action's public id, which consists of its tournament's id and its number in the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ActionId {
    pub tournament: DeskId,
    pub number: ActionNumber,
}

impl fmt::Display for ActionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.tournament, self.number.0)
    }
}

impl FromStr for ActionId {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (tournament, number) = text.rsplit_once('_').ok_or(MalformedId)?;
        let number = number.parse().map(ActionNumber).map_err(|_| MalformedId)?;
        Ok(Self { tournament: tournament.parse()?, number })
    }
}
