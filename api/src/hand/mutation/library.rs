use async_graphql::{Context, ID, InputObject, MaybeUndefined, Object, SimpleObject};
use podium_service::hand::{self, Changes, Collection};

use super::{HandPayload, caller_and_hand, payload};
use crate::error::Result;
use crate::hand::HandCollection;
use crate::node::DeletePayload;
use crate::scalar::target;
use crate::scope::Scoped;

/// Changes to a hand's place in the library. What is left out stays as it is, and null clears.
#[derive(InputObject)]
struct HandUpdateInput {
    /// At most 100 characters. Its link and its videos show it, even when names are hidden.
    title: MaybeUndefined<String>,
    /// They replace those that it has. At most 20, of 30 characters each.
    tags: MaybeUndefined<Vec<String>>,
    /// A hand is in one collection at most.
    collection_id: MaybeUndefined<ID>,
}

/// A collection after a change.
#[derive(SimpleObject)]
struct HandCollectionPayload {
    /// The collection.
    collection: HandCollection,
}

fn collection(collection: Collection) -> Result<Option<HandCollectionPayload>> {
    Ok(Some(HandCollectionPayload { collection: HandCollection(collection) }))
}

#[derive(Default)]
pub(super) struct HandLibraryMutation;

#[Object]
impl HandLibraryMutation {
    /// Changes a hand's title, tags or collection.
    async fn hand_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "What changes.")] input: HandUpdateInput,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let changes = Changes {
            title: input.title.into(),
            tags: Option::<Option<_>>::from(input.tags).map(Option::unwrap_or_default),
            collection: input
                .collection_id
                .map_value(|id| target(&id, "collection"))
                .transpose()?
                .into(),
        };
        payload(hand::update(ctx.app(), caller, key, changes).await?)
    }

    /// Deletes a hand for good, with its link, comments, likes and videos.
    async fn hand_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
    ) -> Result<Option<DeletePayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        Ok(Some(DeletePayload { deleted_id: hand::delete(ctx.app(), caller, key).await?.into() }))
    }

    /// Makes an empty collection.
    async fn hand_collection_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "At most 100 characters.")] name: String,
    ) -> Result<Option<HandCollectionPayload>> {
        collection(hand::create_collection(ctx.app(), ctx.signed_in_viewer()?, &name).await?)
    }

    /// Gives a collection another name.
    async fn hand_collection_rename(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The collection.")] collection_id: ID,
        #[graphql(desc = "At most 100 characters.")] name: String,
    ) -> Result<Option<HandCollectionPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&collection_id, "collection")?;
        collection(hand::rename_collection(ctx.app(), caller, id, &name).await?)
    }

    /// Moves hands into a collection, all or none.
    async fn hand_collection_add(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The collection.")] collection_id: ID,
        #[graphql(desc = "Up to 1,000 of the caller's hands.")] hand_ids: Vec<ID>,
    ) -> Result<Option<HandCollectionPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&collection_id, "collection")?;
        let hands = hand_ids.iter().map(|id| target(id, "hand")).collect::<Result<Vec<_>>>()?;
        collection(hand::collect(ctx.app(), caller, id, &hands).await?)
    }

    /// Deletes a collection. Its hands stay in the library.
    async fn hand_collection_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The collection.")] collection_id: ID,
    ) -> Result<Option<DeletePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&collection_id, "collection")?;
        hand::delete_collection(ctx.app(), caller, id).await?;
        Ok(Some(DeletePayload { deleted_id: collection_id }))
    }
}
