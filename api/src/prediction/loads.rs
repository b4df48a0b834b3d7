//! The batch loaders for predictions.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use podium_service::id::{PlayerId, StageId};
use podium_service::prediction::{self, Board};

use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::tournament::Whole;

/// The key for a stage's leaderboard: a tournament at one revision, and the stage's index in it.
#[derive(Clone)]
pub(super) struct BoardOf(pub Whole, pub usize);

impl PartialEq for BoardOf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) && self.1 == other.1
    }
}

impl Eq for BoardOf {}

impl Hash for BoardOf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.stages[self.1].id.hash(state);
    }
}

impl Loader<BoardOf> for Loads {
    type Value = Arc<Board>;
    type Error = Failure;

    #[expect(clippy::mutable_key_type, reason = "a key's hash and equality ignore its caches")]
    async fn load(&self, keys: &[BoardOf]) -> Result<HashMap<BoardOf, Arc<Board>>> {
        let mut boards = HashMap::new();
        for key in keys {
            boards.extend(
                prediction::board(&self.0, &key.0, key.1).await?.map(|it| (key.clone(), it)),
            );
        }
        Ok(boards)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct CountOf(pub StageId);

impl Loader<CountOf> for Loads {
    type Value = i64;
    type Error = Failure;

    async fn load(&self, keys: &[CountOf]) -> Result<HashMap<CountOf, i64>> {
        let counts = prediction::count(&self.0, keys.iter().map(|key| key.0).collect()).await?;
        Ok(counts.into_iter().map(|(stage, count)| (CountOf(stage), count)).collect())
    }
}

/// The key for the viewer's own prediction of a stage. All the keys of a batch have the same
/// viewer.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct OwnPredictionOf(pub PlayerId, pub StageId);

impl Loader<OwnPredictionOf> for Loads {
    type Value = podium_bracket::Prediction;
    type Error = Failure;

    async fn load(
        &self,
        keys: &[OwnPredictionOf],
    ) -> Result<HashMap<OwnPredictionOf, Self::Value>> {
        let Some(&OwnPredictionOf(viewer, _)) = keys.first() else { return Ok(HashMap::new()) };
        let found =
            prediction::own(&self.0, viewer, keys.iter().map(|key| key.1).collect()).await?;
        Ok(found
            .into_iter()
            .map(|(stage, picks)| (OwnPredictionOf(viewer, stage), picks))
            .collect())
    }
}
