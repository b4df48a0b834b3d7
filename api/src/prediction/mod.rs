//! Predictions of elimination stages.

mod loads;
mod mutation;
mod pool;
mod types;

pub(crate) use self::mutation::PredictionMutation;
pub(crate) use self::pool::{PredictionPool, PredictionSplit};
