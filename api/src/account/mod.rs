//! Players and signing in.

mod admin;
mod credential;
mod key;
mod mutation;
mod oidc;
mod types;
mod viewer;

use async_graphql::{Context, MergedObject, Object};

pub(crate) use self::types::{Player, PlayerConnection, PlayerPayload, ViewerPayload};
pub(crate) use self::viewer::Viewer;
use crate::error::Result;
use crate::scope::Scoped;

#[derive(Default, MergedObject)]
pub(crate) struct AccountQuery(ViewerQuery, oidc::OidcQuery, admin::AdminQuery);

#[derive(Default, MergedObject)]
pub(crate) struct AccountMutation(
    mutation::PlayerMutation,
    oidc::OidcMutation,
    credential::CredentialMutation,
    key::ApiKeyMutation,
    admin::AdminMutation,
);

#[derive(Default)]
struct ViewerQuery;

#[Object]
impl ViewerQuery {
    /// The caller. Null without a token or with an API key, and UNAUTHENTICATED if either is no good.
    async fn viewer(&self, ctx: &Context<'_>) -> Result<Option<Viewer>> {
        Ok(ctx.viewer()?.session.clone().map(Viewer::of))
    }
}
