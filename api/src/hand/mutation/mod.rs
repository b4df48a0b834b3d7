mod entering;
mod importing;
mod library;
mod sharing;

use std::sync::Arc;

use async_graphql::{Context, ID, MergedObject, SimpleObject};
use podium_service::Caller;
use podium_service::hand::{self, Key};

use super::Hand;
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

#[derive(Default, MergedObject)]
pub(crate) struct HandMutation(
    entering::HandEditMutation,
    importing::HandImportMutation,
    library::HandLibraryMutation,
    sharing::HandSharingMutation,
);

/// A hand after a change.
#[derive(SimpleObject)]
struct HandPayload {
    /// The hand.
    hand: Hand,
}

fn payload(hand: Arc<hand::Hand>) -> Result<Option<HandPayload>> {
    Ok(Some(HandPayload { hand: Hand(hand) }))
}

/// Returns the signed-in caller and the parsed key of a hand.
fn caller_and_hand<'a>(ctx: &'a Context<'_>, hand_id: &ID) -> Result<(&'a Caller, Key)> {
    Ok((ctx.signed_in_viewer()?, target(hand_id, "hand")?))
}
