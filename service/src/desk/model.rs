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
use crate::{Error, Page, PageRequest};

#[derive(Debug, Clone)]
pub struct PokerTournament {
    pub header: Arc<Header>,
    pub desk: Desk,
    /// By entrant number.
    players: imbl::Vector<Arc<Player>>,
    numbers: imbl::HashMap<PlayerId, EntrantId>,
    /// By action number.
    pub(super) actors: imbl::Vector<PlayerId>,
    /// The staff of its club.
    pub(super) staff: Arc<Vec<PlayerId>>,
}

impl PokerTournament {
    /// It has no players or actors yet, whatever `desk` has in its log.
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

    /// The player behind a number that the log has.
    pub fn player(&self, entrant: EntrantId) -> &Arc<Player> {
        &self.players[entrant.0 as usize - 1]
    }

    /// A player's number, or [`EntrantId::NEW`] if the log has never named them.
    pub fn entrant(&self, player: PlayerId) -> EntrantId {
        self.numbers.get(&player).copied().unwrap_or(EntrantId::NEW)
    }

    /// Best first, and by name among equals.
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

    /// The rules' refusal, as the caller is to see it.
    pub fn refusal(&self, error: podium_desk::Error) -> Error {
        match error {
            podium_desk::Error::Conflict { message, blocker: Some(number) } => {
                Error::Blocked { message, by: self.action_id(number).to_string() }
            }
            other => refusal(other),
        }
    }

    /// Gives a player the next number. Of several that a merge has left them, the one in play counts.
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

pub(super) fn refusal(error: podium_desk::Error) -> Error {
    match error {
        podium_desk::Error::Invalid { field, problem } => Error::InvalidInput { field, problem },
        podium_desk::Error::Conflict { message, .. } => Error::Conflict(message),
        podium_desk::Error::NotFound(what) => Error::NotFound(what),
    }
}

/// An action's public id: its tournament's, and its number there.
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
