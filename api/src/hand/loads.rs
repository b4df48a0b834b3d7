//! The batch loaders for hands.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use podium_service::desk::ActionId;
use podium_service::hand::video::{self, Video};
use podium_service::hand::{self, Collection, Handle, Totals};
use podium_service::id::{CollectionId, HandId, PlayerId};

use crate::batch::Loads;
use crate::error::{Failure, Result};

/// Defines a key that wraps one value, and loads it with a service function over those values.
macro_rules! load {
    ($key:ident($inner:ty) -> $value:ty, $find:path) => {
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub(super) struct $key(pub $inner);

        impl Loader<$key> for Loads {
            type Value = $value;
            type Error = Failure;

            async fn load(&self, keys: &[$key]) -> Result<HashMap<$key, $value>> {
                let inner: Vec<$inner> = keys.iter().map(|key| key.0).collect();
                Ok($find(&self.0, &inner)
                    .await?
                    .into_iter()
                    .map(|(key, it)| ($key(key), it))
                    .collect())
            }
        }
    };
}

load!(TagsOf(HandId) -> Vec<String>, hand::tags);
load!(TotalsOf(CollectionId) -> Totals, hand::totals);
load!(VideoOf(Handle) -> Arc<Video>, video::latest);

impl Loader<CollectionId> for Loads {
    type Value = Collection;
    type Error = Failure;

    async fn load(&self, ids: &[CollectionId]) -> Result<HashMap<CollectionId, Collection>> {
        Ok(hand::find_collections(&self.0, ids).await?)
    }
}

/// The key for whether the viewer likes a hand. All the keys of a batch have the same viewer, which
/// is also true of [`HandsOnBust`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct LikeOf(pub PlayerId, pub Handle);

impl Loader<LikeOf> for Loads {
    type Value = ();
    type Error = Failure;

    async fn load(&self, keys: &[LikeOf]) -> Result<HashMap<LikeOf, ()>> {
        let Some(&LikeOf(viewer, _)) = keys.first() else { return Ok(HashMap::new()) };
        let hands: Vec<Handle> = keys.iter().map(|key| key.1).collect();
        Ok(hand::liked(&self.0, viewer, &hands)
            .await?
            .into_iter()
            .map(|it| (LikeOf(viewer, it), ()))
            .collect())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct HandsOnBust(pub Option<PlayerId>, pub ActionId);

impl Loader<HandsOnBust> for Loads {
    type Value = Vec<Arc<hand::Hand>>;
    type Error = Failure;

    async fn load(&self, keys: &[HandsOnBust]) -> Result<HashMap<HandsOnBust, Self::Value>> {
        let viewer = keys.first().and_then(|key| key.0);
        let busts: Vec<ActionId> = keys.iter().map(|key| key.1).collect();
        let found = hand::attached(&self.0, viewer, &busts).await?;
        Ok(found.into_iter().map(|(bust, hands)| (HandsOnBust(viewer, bust), hands)).collect())
    }
}
