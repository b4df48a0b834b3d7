//! Refusing a change to a match that was decided on an out-of-date view of it.

use podium_bracket::{MatchKey, Status};

use crate::id::MatchId;
use crate::tournament::Tournament;
use crate::{Error, Result};

/// The match that a change is for.
#[derive(Debug, Clone, Copy)]
pub struct MatchRef {
    pub id: MatchId,
    /// The revision that the caller has seen, if the change depends on it.
    pub if_revision: Option<i32>,
}

impl From<MatchId> for MatchRef {
    fn from(id: MatchId) -> Self {
        Self { id, if_revision: None }
    }
}

impl MatchRef {
    pub(crate) fn key_in(self, tournament: &Tournament) -> Result<MatchKey> {
        let found = tournament.key_of(self.id).zip(tournament.draw.as_ref());
        let (key, draw) = found.ok_or(Error::NotFound("match"))?;
        let revision = draw.revision(self.id);
        if self.if_revision.is_none_or(|seen| seen == revision) {
            return Ok(key);
        }
        let state = &draw[key];
        let score = state.play.score().map(|it| [it.home, it.away]);
        let figures = score.map(|[home, away]| format!(" at {home}–{away}")).unwrap_or_default();
        let now = match (state.status(), state.winner()) {
            (_, Some(team)) => format!("“{}” has won it{figures}", tournament.teams[team].name),
            (Status::Ended, None) => format!("It has ended{figures}"),
            (Status::Running, _) => format!("It is under way{figures}"),
            _ => "It has no result".to_owned(),
        };
        Err(Error::Stale {
            message: format!("This match has changed since you saw it. {now}."),
            revision,
            score,
            winner: state.winning_side(),
        })
    }
}
