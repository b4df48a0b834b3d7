//! The desk's mutations, which are all for the club's staff. Each command adds one action to the
//! tournament's log.

mod clock;
mod entries;
mod floor;
mod prizes;
mod tournament;

use std::sync::Arc;

use async_graphql::{Context, ID, MergedObject, SimpleObject};
use podium_desk::{ActionNumber, Command};
use podium_service::desk::{self, ActionId};
use podium_service::id::{DeskId, PlayerId};

use super::floor::PokerAdvice;
use super::template::PokerTemplateMutation;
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
    PokerTemplateMutation,
);

/// A poker tournament after a step.
#[derive(SimpleObject)]
struct PokerPayload {
    /// The tournament.
    tournament: PokerTournament,
    /// What was recorded; pass its id to `pokerUndo`. Null on creation, and on an update that changes no term.
    action: Option<PokerAction>,
    /// What staff could now do about the tables, if anything.
    advice: Option<PokerAdvice>,
}

impl PokerPayload {
    fn of(
        ctx: &Context<'_>,
        whole: Arc<desk::PokerTournament>,
        action: Option<ActionNumber>,
    ) -> Option<Self> {
        let tournament = PokerTournament::new(ctx.app(), whole);
        let action = action.and_then(|number| tournament.action_at(number));
        Some(Self { advice: PokerAdvice::of(&tournament), tournament, action })
    }
}

/// The desk of one tournament, for a caller who is signed in.
struct DeskHandle<'a> {
    ctx: &'a Context<'a>,
    id: DeskId,
    /// The actions to undo in the same commit as the command, and before it.
    undo_first: Vec<ActionNumber>,
}

fn desk_of<'a>(ctx: &'a Context<'a>, tournament: &ID) -> Result<DeskHandle<'a>> {
    ctx.signed_in_viewer()?;
    Ok(DeskHandle { ctx, id: target(tournament, "poker tournament")?, undo_first: Vec::new() })
}

/// The desk that an action belongs to, and the action's number. `kind` names the action in an error.
fn desk_with<'a>(
    ctx: &'a Context<'a>,
    action: &ID,
    kind: &'static str,
) -> Result<(DeskHandle<'a>, ActionNumber)> {
    ctx.signed_in_viewer()?;
    let ActionId { tournament, number } = target(action, kind)?;
    Ok((DeskHandle { ctx, id: tournament, undo_first: Vec::new() }, number))
}

impl DeskHandle<'_> {
    async fn act(
        self,
        command: Command<PlayerId>,
        key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let Self { ctx, id, undo_first } = self;
        let (whole, number) =
            desk::act(ctx.app(), ctx.viewer()?, id, undo_first, command, key.as_deref()).await?;
        Ok(PokerPayload::of(ctx, whole, Some(number)))
    }
}

fn player(id: &ID) -> Result<PlayerId> {
    target(id, "player")
}
