//! Who may see what of a poker tournament, and who may run it.
//!
//! The club's staff run the tournament. Anyone who has its id can see a public or unlisted
//! tournament, and only the staff and its players can see a private one. What a player has paid and
//! been paid is shown only to the staff and that player.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::{ActionNumber, Balance, CashSheet, Command, EntrantId, Seat};
use uuid::Uuid;

use super::model::newest_first;
use super::{PokerTournament, Visibility};
use crate::id::{DeskId, PlayerId};
use crate::platform::aggregate;
use crate::platform::caller::Target;
use crate::platform::event::{Audience, Guarded, Role};
use crate::{App, Caller, Error, Page, PageRequest, Result};

/// Finds a tournament, or returns `None` if it doesn't exist or the caller may not see it.
#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: DeskId) -> Result<Option<Arc<PokerTournament>>> {
    let found = aggregate::current::<PokerTournament>(app, id).await?;
    Ok(found.filter(|tournament| tournament.is_visible_to(caller)))
}

/// Does what [`find`] does, but asks who the caller is only if the tournament is private or missing.
#[crate::boxed]
pub async fn find_lazily<'a>(
    app: &App,
    id: DeskId,
    caller: &(dyn Fn() -> Option<&'a Caller> + Sync),
) -> Result<Option<Arc<PokerTournament>>> {
    let found = aggregate::current::<PokerTournament>(app, id).await?;
    if found.as_ref().is_some_and(|it| it.header.visibility != Visibility::Private) {
        return Ok(found);
    }
    Ok(caller().and_then(|caller| found.filter(|it| it.is_visible_to(caller))))
}

impl Guarded for PokerTournament {
    fn key(&self) -> Uuid {
        self.id().0
    }

    fn is_visible_to(&self, caller: &Caller) -> bool {
        let seeing = || caller.viewer_of(Target::Poker(self.id()), Some(self.header.club_id));
        self.header.visibility != Visibility::Private
            || self.audience(&seeing()).role != Role::Public
    }

    fn audience(&self, caller: &Caller) -> Audience {
        let role = match caller.player() {
            Some(player) if self.has_on_staff(player) => Role::Staff,
            Some(player) if self.entrant(player) != EntrantId::NEW => Role::Player,
            _ => Role::Public,
        };
        Audience { of: self.key(), role }
    }
}

impl PokerTournament {
    pub(crate) fn has_on_staff(&self, player: PlayerId) -> bool {
        self.staff.contains(&player)
    }

    /// Whether what an entrant has paid and been paid may be shown. `viewer` is called only if the
    /// audience is the tournament's players. The answer for the public or the staff then doesn't
    /// depend on the viewer, so one response can be shared among them.
    pub fn shows_sums_of<'a, E>(
        &self,
        entrant: EntrantId,
        audience: Audience,
        viewer: impl FnOnce() -> Result<&'a Caller, E>,
    ) -> Result<bool, E> {
        if audience == (Audience { of: self.key(), role: Role::Player }) {
            return Ok(viewer()?.player() == Some(self.player(entrant).id));
        }
        Ok(self.is_staff(audience))
    }

    /// Returns who recorded an action, or `None` unless the audience is staff.
    pub fn actor(&self, action: ActionNumber, audience: Audience) -> Option<PlayerId> {
        self.actors.get(action.0 as usize - 1).copied().filter(|_| self.is_staff(audience))
    }

    pub fn cash_sheet(&self, now: DateTime<Utc>, audience: Audience) -> Option<CashSheet> {
        self.is_staff(audience).then(|| self.desk.cash_sheet(now))
    }

    pub fn refunds(&self, audience: Audience) -> Option<Vec<Balance>> {
        self.is_staff(audience).then(|| self.desk.refunds())
    }

    /// Lists the actions that have receipts, newest first, or returns `None` unless the audience is
    /// staff.
    pub fn sales(
        &self,
        request: PageRequest<u32>,
        audience: Audience,
    ) -> Option<Page<ActionNumber>> {
        let sales = self.desk.records().filter(|record| record.receipt.is_some());
        self.is_staff(audience).then(|| newest_first(sales, request))
    }

    pub fn suggested_seat(&self, app: &App, audience: Audience) -> Option<Seat> {
        let is_asked = self.is_staff(audience) && self.desk.ended_at(app.clock.now()).is_none();
        is_asked.then(|| self.desk.suggest_seat(&mut app.random.fork()).ok())?
    }

    /// Checks that the caller may give a command. Staff may give any command. A staff member's
    /// `REPORT` API key may give only the commands that run the floor, which are listed here.
    pub(super) fn require_allowed(&self, caller: &Caller, step: &Command<PlayerId>) -> Result<()> {
        use Command::*;
        match step {
            Bust { .. }
            | CountChips { .. }
            | Move { .. }
            | AcceptMove { .. }
            | BreakTable { .. }
            | Redraw
            | SetButton { .. }
            | Clock { .. } => self.require_staff(
                &caller.staff_of(Target::Poker(self.id()), Some(self.header.club_id)),
            ),
            _ => self.require_staff(caller),
        }
    }

    pub(crate) fn require_staff(&self, caller: &Caller) -> Result<()> {
        caller.signed_in()?;
        if self.is_staff(self.audience(caller)) {
            Ok(())
        } else if self.is_visible_to(caller) {
            Err(Error::Forbidden("Only the club's staff can do that."))
        } else {
            Err(Error::NotFound("poker tournament"))
        }
    }
}
