//! The desk's mutations, which are all for the club's staff. Each command adds one action to the
//! tournament's log.

mod clock;
mod entries;
mod floor;
mod prizes;
mod tournament;

use async_graphql::{Context, ID, MergedObject, SimpleObject};
use podium_desk::Command;
use podium_service::desk;
use podium_service::id::{DeskId, PlayerId};

use super::floor::PokerAdvice;
use super::{PokerAction, PokerTournament};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

#[derive(Default, MergedObject)]
pub(crate) struct DeskMutation(
    tournament::PokerTournamentMutation,
    entries::PokerEntryMutation,
    floor::PokerFloorMutation,
    clock::PokerClockMutation,
    prizes::PokerPrizeMutation,
);

/// A poker tournament after a step.
#[derive(SimpleObject)]
struct PokerPayload {
    /// The tournament.
    tournament: PokerTournament,
    /// What was recorded; pass its id to `pokerUndo`. Null on creation and on an update.
    action: Option<PokerAction>,
    /// What staff could now do about the tables, if anything.
    advice: Option<PokerAdvice>,
}

impl PokerPayload {
    fn of(tournament: PokerTournament, action: Option<PokerAction>) -> Option<Self> {
        Some(Self { advice: PokerAdvice::of(&tournament), tournament, action })
    }
}

/// The desk of one tournament, for a caller who is signed in.
struct DeskHandle<'a> {
    ctx: &'a Context<'a>,
    id: DeskId,
}

fn desk_of<'a>(ctx: &'a Context<'a>, tournament: &ID) -> Result<DeskHandle<'a>> {
    ctx.signed_in_viewer()?;
    Ok(DeskHandle { ctx, id: target(tournament, "poker tournament")? })
}

impl DeskHandle<'_> {
    async fn act(
        self,
        command: Command<PlayerId>,
        key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let app = self.ctx.app();
        let caller = self.ctx.viewer()?;
        let (whole, number) = desk::act(app, caller, self.id, command, key.as_deref()).await?;
        let tournament = PokerTournament::new(app, whole);
        let action = tournament.action_at(number);
        Ok(PokerPayload::of(tournament, action))
    }
}

fn player(id: &ID) -> Result<PlayerId> {
    target(id, "player")
}
