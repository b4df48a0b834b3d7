use async_graphql::{Context, ID, InputObject, MaybeUndefined, Object};
use podium_service::account::{self, ProfileChanges};

use super::types::{AuthPayload, Player, PlayerPayload, SignOutPayload, ViewerPayload};
use crate::error::Result;
use crate::scalar::never_null;
use crate::scope::Scoped;

/// Changes to the caller. What is left out is kept.
#[derive(InputObject)]
struct PlayerUpdateInput {
    /// At most 100 characters.
    name: MaybeUndefined<String>,
    /// An http or https URL of at most 2,000 characters. Null clears it.
    avatar_url: MaybeUndefined<String>,
    /// An IANA name such as `America/Los_Angeles`, for the tournaments that they create. Null clears it.
    time_zone: MaybeUndefined<String>,
}

fn texts(ids: Vec<ID>) -> Vec<String> {
    ids.into_iter().map(|id| id.0).collect()
}

#[derive(Default)]
pub(super) struct PlayerMutation;

#[Object]
impl PlayerMutation {
    /// Makes a player who has nothing but the token. They can make an account later.
    async fn guest_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "At most 100 characters.")] name: String,
    ) -> Result<Option<AuthPayload>> {
        Ok(Some(account::create_guest(ctx.app(), ctx.viewer_address()?, &name).await?.into()))
    }

    /// Called with a guest's token, turns that guest into an account and keeps its id. Without a
    /// token it makes a new player, and for a player who can sign in already it needs fresh proof.
    async fn account_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "At most 64 letters, digits and `._-@+`. Case is ignored. It stays private."
        )]
        username: String,
        #[graphql(desc = "8 to 256 characters.", secret)] password: String,
        #[graphql(
            desc = "The name that others see. Left out, a new player gets one such as “Player 4821”."
        )]
        name: Option<String>,
    ) -> Result<Option<AuthPayload>> {
        let caller = ctx.viewer()?;
        Ok(Some(
            account::create_account(ctx.app(), caller, &username, &password, name.as_deref())
                .await?
                .into(),
        ))
    }

    /// A wrong user name or password is UNAUTHENTICATED.
    async fn account_sign_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Case is ignored.")] username: String,
        #[graphql(desc = "The account's password.", secret)] password: String,
    ) -> Result<Option<AuthPayload>> {
        Ok(Some(
            account::sign_in(ctx.app(), ctx.viewer_address()?, &username, &password).await?.into(),
        ))
    }

    /// Signs in an older mobile client. The same key always gives the same player.
    async fn legacy_key_sign_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The client's secret, of 8 to 512 characters.", secret)] user_key: String,
        #[graphql(desc = "The player's name if the key is new. At most 100 characters.")]
        name: String,
    ) -> Result<Option<AuthPayload>> {
        Ok(Some(
            account::sign_in_with_legacy_key(ctx.app(), ctx.viewer_address()?, &user_key, &name)
                .await?
                .into(),
        ))
    }

    /// Signs the caller out everywhere, closes their other ways in, and returns the one token that still works.
    async fn account_change_password(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The password until now.", secret)] current_password: String,
        #[graphql(desc = "8 to 256 characters.", secret)] new_password: String,
        #[graphql(desc = "The ids of the `credentials` that are to stay beside the password.")]
        keep: Option<Vec<ID>>,
    ) -> Result<Option<AuthPayload>> {
        let keep = texts(keep.unwrap_or_default());
        let caller = ctx.viewer()?;
        Ok(Some(
            account::change_password(ctx.app(), caller, &current_password, &new_password, &keep)
                .await?
                .into(),
        ))
    }

    /// Gives a token with another 90 days. The old one lasts until it expires.
    async fn token_refresh(&self, ctx: &Context<'_>) -> Result<Option<AuthPayload>> {
        Ok(Some(account::refresh_token(ctx.app(), ctx.viewer()?).await?.into()))
    }

    /// Voids the caller's token, and those it was renewed from or into. A guest can't come back.
    async fn session_sign_out(&self, ctx: &Context<'_>) -> Result<Option<SignOutPayload>> {
        Ok(Some(SignOutPayload {
            player: Player(account::sign_out(ctx.app(), ctx.viewer()?).await?),
        }))
    }

    /// Voids every token of the caller, on every device, and closes the ways in that they don't keep.
    async fn session_sign_out_everywhere(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "The ids of the `credentials` that are to stay. Left out, the one that the caller signed in with."
        )]
        keep: Option<Vec<ID>>,
    ) -> Result<Option<SignOutPayload>> {
        let keep = keep.map(texts);
        Ok(Some(SignOutPayload {
            player: Player(
                account::sign_out_everywhere(ctx.app(), ctx.viewer()?, keep.as_deref()).await?,
            ),
        }))
    }

    /// Deletes the caller for good. Their results stay, under "Deleted player". It is refused during
    /// a live game, and when it would leave a club or an unfinished tournament with nobody to run it.
    async fn account_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The caller's password or, if they have none, their name.", secret)]
        confirmation: String,
    ) -> Result<Option<PlayerPayload>> {
        let deleted =
            Box::pin(podium_service::privacy::delete(ctx.app(), ctx.viewer()?, &confirmation));
        Ok(Some(PlayerPayload { player: Player(deleted.await?) }))
    }

    /// Changes the caller's name, avatar or time zone.
    async fn player_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The changes.")] input: PlayerUpdateInput,
    ) -> Result<Option<ViewerPayload>> {
        let changes = ProfileChanges {
            name: never_null("name", input.name)?,
            avatar_url: input.avatar_url.into(),
            time_zone: input.time_zone.into(),
        };
        Ok(Some(ViewerPayload {
            viewer: account::update_profile(ctx.app(), ctx.viewer()?, changes).await?.into(),
        }))
    }
}
