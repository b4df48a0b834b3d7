//! Players and signing in.

mod mutation;
mod types;
mod viewer;

use async_graphql::{Context, Object};

pub(crate) use self::mutation::AccountMutation;
pub(crate) use self::types::{Player, PlayerConnection, ViewerPayload};
pub(crate) use self::viewer::Viewer;
use crate::error::Result;
use crate::scope::Scoped;

#[derive(Default)]
pub(crate) struct AccountQuery;

#[Object]
impl AccountQuery {
    /// The caller. Null without a token, and UNAUTHENTICATED with one that is no good.
    async fn viewer(&self, ctx: &Context<'_>) -> Result<Option<Viewer>> {
        Ok(ctx.viewer()?.session.clone().map(Viewer::of))
    }
}
