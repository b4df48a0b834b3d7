//! A snapshot of a poker tournament at one moment, so that all the fields read from it agree.

use std::sync::{Arc, OnceLock};

use async_graphql::{Context, List};
use chrono::{DateTime, Utc};
use podium_desk::{ActionNumber, Desk, EntrantId, Standings};
use podium_service::platform::event::Audience;
use podium_service::{App, Page, desk};

use super::action::{PokerAction, PokerActionConnection};
use super::entry::PokerEntry;
use crate::account::Player;
use crate::error::Result;
use crate::scope::Scoped;

#[derive(Clone)]
pub(crate) struct PokerTournament {
    pub(super) whole: Arc<desk::PokerTournament>,
    pub(super) now: DateTime<Utc>,
    standings: Arc<OnceLock<Standings>>,
}

impl PokerTournament {
    pub fn new(app: &App, whole: Arc<desk::PokerTournament>) -> Self {
        Self { whole, now: app.clock.now(), standings: Arc::default() }
    }

    pub(super) fn desk(&self) -> &Desk {
        &self.whole.desk
    }

    pub(super) fn player_of(&self, entrant: EntrantId) -> Player {
        Player(self.whole.player(entrant).clone())
    }

    pub(super) fn players_of(&self, entrants: &[EntrantId]) -> List<Player> {
        entrants.iter().map(|&entrant| self.player_of(entrant)).collect()
    }

    pub(super) fn entry_of(&self, entrant: EntrantId) -> Option<PokerEntry> {
        let standings = self.standings.get_or_init(|| self.desk().standings(self.now));
        Some(PokerEntry { of: self.clone(), row: standings.of(entrant)? })
    }

    pub fn action_at(&self, number: ActionNumber) -> Option<PokerAction> {
        Some(PokerAction { of: self.clone(), record: self.desk().record(number)?.clone() })
    }

    pub(super) fn actions_on(&self, page: Page<ActionNumber>) -> PokerActionConnection {
        page.filter_map(|number| self.action_at(number)).into()
    }

    pub(super) fn audience(&self, ctx: &Context<'_>) -> Result<Audience> {
        ctx.audience(&*self.whole)
    }

    /// Returns `value` if the caller may see the entrant's sums of money, and otherwise `None`.
    pub(super) fn private<T>(
        &self,
        ctx: &Context<'_>,
        entrant: EntrantId,
        value: T,
    ) -> Result<Option<T>> {
        Ok(self
            .whole
            .shows_sums_of(entrant, self.audience(ctx)?, || ctx.viewer())?
            .then_some(value))
    }
}
