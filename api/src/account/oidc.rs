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
    /// The id of the client to ask as.
    client_id: String,
    /// Where to send the browser.
    authorization_endpoint: String,
    /// Where a client without a secret may trade the code itself. `oidcTradeCode` works for any client.
    token_endpoint: String,
    /// Where to send the browser to sign out of the issuer, if it offers that.
    end_session_endpoint: Option<String>,
}

/// What the issuer gave for a code.
#[derive(SimpleObject)]
struct OidcTokens {
    /// For `oidcSignIn` or `oidcLink`, and as the hint when signing out of the issuer.
    id_token: String,
    /// For `oidcSignIn`.
    access_token: Option<String>,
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
    /// Trades the code that the issuer sent the browser back with, using the client's secret if it has one.
    async fn oidc_trade_code(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the redirect's query.", secret)] code: String,
        #[graphql(desc = "The PKCE verifier.", secret)] code_verifier: String,
        #[graphql(desc = "The one that the code was asked for with.")] redirect_uri: String,
    ) -> Result<Option<OidcTokens>> {
        // This call refuses an API key, as every step of a sign-in does.
        ctx.viewer_address()?;
        let oidc::Tokens { id_token, access_token } =
            oidc::exchange_code(ctx.app(), &code, &code_verifier, &redirect_uri).await?;
        Ok(Some(OidcTokens { id_token, access_token }))
    }

    /// Signs in the player whose identity this is. One that is new here is linked to the calling
    /// guest, who keeps their id, or else gets a new player.
    async fn oidc_sign_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the issuer that `oidcProvider` names.", secret)] id_token: String,
        #[graphql(desc = "If given, the ID token must have this nonce.")] nonce: Option<String>,
        #[graphql(
            desc = "Gets a new player's name from UserInfo, if the ID token has none.",
            secret
        )]
        access_token: Option<String>,
    ) -> Result<Option<AuthPayload>> {
        let address = ctx.viewer_address()?;
        let nonce = nonce.as_deref();
        let session = ctx.viewer().ok().and_then(|caller| caller.session.as_ref());
        Ok(Some(
            oidc::sign_in(ctx.app(), address, session, &id_token, nonce, access_token.as_deref())
                .await?
                .into(),
        ))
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
