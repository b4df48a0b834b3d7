use async_graphql::{Context, Object, SimpleObject};
use podium_service::account::oidc;

use super::types::AuthPayload;
use crate::error::Result;
use crate::scope::Scoped;

/// Where a front end gets an ID token, by the code flow with PKCE and the scopes `openid profile`.
#[derive(SimpleObject)]
struct OidcProvider {
    /// The issuer's URL, as its tokens have it.
    issuer: String,
    /// The id of the public client to ask as.
    client_id: String,
    /// Where to send the browser.
    authorization_endpoint: String,
    /// Where to trade the code for the ID token.
    token_endpoint: String,
    /// Where to send the browser to sign out of the issuer, if it offers that.
    end_session_endpoint: Option<String>,
}

#[derive(Default)]
pub(super) struct OidcQuery;

#[Object]
impl OidcQuery {
    /// Null if this server has no OpenID Connect issuer, and UNAVAILABLE if that can't be reached.
    async fn oidc_provider(&self, ctx: &Context<'_>) -> Result<Option<OidcProvider>> {
        Ok(oidc::provider(ctx.app()).await?.map(|it| OidcProvider {
            issuer: it.issuer,
            client_id: it.client_id,
            authorization_endpoint: it.authorization_endpoint,
            token_endpoint: it.token_endpoint,
            end_session_endpoint: it.end_session_endpoint,
        }))
    }
}

#[derive(Default)]
pub(super) struct OidcMutation;

#[Object]
impl OidcMutation {
    /// Signs in the player whose identity this is. One that is new here is linked to the calling
    /// guest, who keeps their id, or else gets a new player.
    async fn oidc_sign_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the issuer that `oidcProvider` names.", secret)] id_token: String,
        #[graphql(desc = "If given, the ID token must have this nonce.")] nonce: Option<String>,
    ) -> Result<Option<AuthPayload>> {
        let (address, nonce) = (ctx.viewer_address()?, nonce.as_deref());
        let session = ctx.viewer().ok().and_then(|caller| caller.session.as_ref());
        Ok(Some(oidc::sign_in(ctx.app(), address, session, &id_token, nonce).await?.into()))
    }

    /// Lets the caller, a guest or an account, sign in with this identity from now on. It needs
    /// fresh proof, and is a CONFLICT if the identity is another player's.
    async fn oidc_link(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the issuer that `oidcProvider` names.", secret)] id_token: String,
        #[graphql(desc = "If given, the ID token must have this nonce.")] nonce: Option<String>,
    ) -> Result<Option<AuthPayload>> {
        Ok(Some(oidc::link(ctx.app(), ctx.viewer()?, &id_token, nonce.as_deref()).await?.into()))
    }
}
