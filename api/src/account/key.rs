use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use podium_service::Error;
use podium_service::account::key;

use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;

/// What an API key may do. It is never more than its owner may do at the time.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum ApiKeyScope {
    /// Reads and follows, as a spectator, all that is public and the private tournaments that its
    /// owner can see.
    Read,
    /// Reads what is public and its target, and runs that target's matches or poker floor.
    Report,
}

pub(super) struct ApiKey(pub key::StoredKey);

/// A key for a bot or an overlay.
#[Object]
impl ApiKey {
    /// Pass it to `apiKeyRevoke`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What its owner calls it.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// What it may do.
    async fn scope(&self) -> ApiKeyScope {
        if self.0.target.is_some() { ApiKeyScope::Report } else { ApiKeyScope::Read }
    }

    /// The tournament, poker tournament or club that it reports for, to be found with `node`.
    async fn target_id(&self) -> Option<ID> {
        self.0.target.clone().map(ID)
    }

    /// When it was made.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }
}

/// A new API key.
#[derive(SimpleObject)]
struct ApiKeyCreatePayload {
    /// The key.
    api_key: ApiKey,
    /// Sent as `Authorization: Bearer …`. It is shown this once, and lasts until it is revoked.
    secret: String,
}

/// The end of an API key.
#[derive(SimpleObject)]
struct ApiKeyRevokePayload {
    /// The key as it was.
    api_key: ApiKey,
}

#[derive(Default)]
pub(super) struct ApiKeyMutation;

#[Object]
impl ApiKeyMutation {
    /// Makes a key for a bot or an overlay. It needs fresh proof, and a player has at most 50.
    async fn api_key_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "At most 100 characters.")] name: String,
        #[graphql(desc = "What it may do.")] scope: ApiKeyScope,
        #[graphql(
            desc = "For REPORT: a tournament, poker tournament or club that the caller runs."
        )]
        target_id: Option<ID>,
    ) -> Result<Option<ApiKeyCreatePayload>> {
        let caller = ctx.signed_in_viewer()?;
        if (scope == ApiKeyScope::Report) != target_id.is_some() {
            let problem = "must be given for a REPORT key, and left out for a READ key";
            return Err(Error::invalid("targetId", problem).into());
        }
        let of = target_id.map(|id| target(&id, "tournament or club")).transpose()?;
        let (key, secret) = key::create(ctx.app(), caller, &name, of).await?;
        Ok(Some(ApiKeyCreatePayload { api_key: ApiKey(key), secret }))
    }

    /// Stops one of the caller's keys for good, and ends its subscriptions.
    async fn api_key_revoke(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The key's id, not its secret.")] api_key_id: ID,
    ) -> Result<Option<ApiKeyRevokePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let key = key::revoke(ctx.app(), caller, target(&api_key_id, "API key")?).await?;
        Ok(Some(ApiKeyRevokePayload { api_key: ApiKey(key) }))
    }
}
