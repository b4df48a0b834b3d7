use async_graphql::{ID, List, Object};
use podium_service::id::MatchId;
use podium_service::tournament::{self, InTournament};

use super::{Match, Tournament, Whole};
use crate::scalar::DateTime;

pub(crate) struct Station {
    whole: Whole,
    index: usize,
}

impl From<InTournament<usize>> for Station {
    fn from((whole, index): InTournament<usize>) -> Self {
        Self { whole, index }
    }
}

impl Station {
    pub fn new(whole: &Whole, index: usize) -> Self {
        Self { whole: whole.clone(), index }
    }

    fn get(&self) -> &tournament::Station {
        &self.whole.stations[self.index]
    }

    fn find(&self, id: &MatchId) -> Option<Match> {
        Match::by_id(&self.whole, *id)
    }
}

/// A table or a court. No team is on two at once.
#[Object]
impl Station {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.get().id.into()
    }

    /// The tournament that it belongs to.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.get().name
    }

    /// The match that is on it, which is ready or running. It leaves when it ends.
    async fn r#match(&self) -> Option<Match> {
        self.find(self.get().current.as_ref()?)
    }

    /// When that match's teams were last called.
    async fn called_at(&self) -> Option<DateTime> {
        self.get().called_at.map(DateTime)
    }

    /// The first of `queue`.
    async fn next_match(&self) -> Option<Match> {
        self.find(self.get().queue.first()?)
    }

    /// The matches that are to follow. When it is free it takes the first that can be played.
    async fn queue(&self) -> List<Match> {
        self.get().queue.iter().filter_map(|id| self.find(id)).collect()
    }
}
