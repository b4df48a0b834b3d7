use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use podium_service::account::credential;

use super::types::AuthPayload;
use crate::error::Result;
use crate::scalar::DateTime;
use crate::scope::Scoped;

/// What sort of way in something is.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "credential::Kind")]
enum CredentialKind {
    /// The token of a guest who has nothing to sign in with.
    GuestToken,
    /// A user name and a password.
    Password,
    /// An identity at an OpenID Connect issuer.
    Identity,
    /// The secret of an older mobile client.
    LegacyKey,
    /// A key for a bot or an overlay. It can't sign in.
    ApiKey,
}

/// One of a player's ways in.
#[derive(SimpleObject)]
pub(super) struct Credential {
    /// Pass it to `credentialRemove`, or in `keep`. An API key has the same id as in `apiKeys`.
    id: ID,
    /// What sort it is.
    kind: CredentialKind,
    /// The user name, the issuer's URL, or what the API key is called.
    name: Option<String>,
    /// When it was added.
    created_at: DateTime,
    /// False for the last thing that the player can get in with.
    is_removable: bool,
}

impl From<credential::Credential> for Credential {
    fn from(it: credential::Credential) -> Self {
        Self {
            id: ID(it.id),
            kind: it.kind.into(),
            name: it.name,
            created_at: DateTime(it.created_at),
            is_removable: it.is_removable,
        }
    }
}

#[derive(Default)]
pub(super) struct CredentialMutation;

#[Object]
impl CredentialMutation {
    /// Removes one of the caller's ways in, but never the last. Unless it is an API key, this needs
    /// fresh proof and signs every device out, so go on with the token that it returns.
    async fn credential_remove(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From `viewer { credentials }`.")] credential_id: ID,
    ) -> Result<Option<AuthPayload>> {
        Ok(Some(credential::remove(ctx.app(), ctx.viewer()?, &credential_id).await?.into()))
    }
}
