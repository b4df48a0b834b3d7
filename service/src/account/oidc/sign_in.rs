//! Exchanges an issuer's ID token for a Podium token.

use std::net::IpAddr;

use podium_entity::identity::{Column, Entity, Model};
use podium_entity::{account, player};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};
use serde::Deserialize;
use uuid::Uuid;

use super::Issuer;
use super::id_token::{self, Names, Payload};
use super::moving::{check_issuer, of_issuer};
use crate::account::credential::{self, Kind, Proof};
use crate::account::{SignedIn, lock_player, player as players};
use crate::id::PlayerId;
use crate::platform::rate::{self, Limit};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, Session};

/// Signs in the identity's player. An identity that is new here goes to the `session`'s player if
/// that is a guest, and otherwise to a new player.
#[crate::boxed]
pub async fn sign_in(
    app: &App,
    address: IpAddr,
    session: Option<&Session>,
    id_token: &str,
    nonce: Option<&str>,
    access_token: Option<&str>,
) -> Result<SignedIn> {
    let payload = id_token::verify(app, id_token, nonce).await?;
    if let Some(player) = holder(&app.db.reader, &payload).await? {
        return signed_in(app, player, app.new_id()).await;
    }
    let name = match (payload.names.display_name(), access_token) {
        (None, Some(token)) => name_from_user_info(app, &payload, token).await,
        (name, _) => name,
    };
    let write = Write::begin(app).await?;
    let mut guest = None;
    if let Some(session) = session
        && lock_player(&write, session).await?.is_guest
    {
        guest = Some((credential::lock_with_proof(&write, session).await?, session.id));
    }
    let (player, session) = match guest {
        Some(guest) => guest,
        None => {
            rate::take(app, Limit::NewPlayers, address.into(), 1).await?;
            (
                players::insert(&write, name.unwrap_or_else(|| "Player".into()), false).await?,
                app.new_id(),
            )
        }
    };
    let id = player.id;
    let holder = attach(write, player, &payload).await?;
    signed_in(app, holder, if holder == id { session } else { app.new_id() }).await
}

/// Asks the UserInfo endpoint for a name, because some issuers put none in an ID token. If the
/// request fails, the sign-in continues without a name.
async fn name_from_user_info(app: &App, payload: &Payload, access_token: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct UserInfo {
        sub: String,
        #[serde(flatten)]
        names: Names,
    }

    let issuer = Issuer::of(app).ok()?;
    let endpoint = issuer.metadata(app).await.ok()?.provider.userinfo_endpoint.clone()?;
    let info =
        issuer.read(&endpoint, vec![("authorization", format!("Bearer {access_token}"))]).await;
    let info: UserInfo =
        info.inspect_err(|error| tracing::warn!(%error, "could not read UserInfo")).ok()?;
    info.names.display_name().filter(|_| info.sub == payload.sub)
}

/// Adds an identity to the caller's credentials. Linking the same identity again changes nothing.
#[crate::boxed]
pub async fn link(
    app: &App,
    caller: &Caller,
    id_token: &str,
    nonce: Option<&str>,
) -> Result<SignedIn> {
    let session = caller.signed_in()?;
    let payload = id_token::verify(app, id_token, nonce).await?;
    let write = Write::begin(app).await?;
    let player = credential::lock_with_proof(&write, session).await?;
    let own = Entity::find().filter(Column::PlayerId.eq(player.id));
    let own = own.filter(of_issuer(&payload.iss)).one(&write.txn).await?;
    if own.is_some_and(|own| own.subject != payload.sub) {
        return Err(Error::conflict("You are linked to another identity already."));
    }
    if attach(write, player, &payload).await? != session.player {
        return Err(Error::conflict("That identity is another player's. Sign in with it instead."));
    }
    signed_in(app, session.player, session.id).await
}

/// Gives the identity to `player` and commits, unless another player has it already. Returns the
/// player who has the identity.
async fn attach(write: Write<'_>, player: player::Model, payload: &Payload) -> Result<PlayerId> {
    let row = Model {
        issuer: payload.iss.clone(),
        subject: payload.sub.clone(),
        player_id: player.id,
        created_at: write.app.clock.now(),
    };
    // A server that started while its database was down has not checked the issuer yet.
    check_issuer(write.app, &write.txn).await?;
    if holder(&write.txn, payload).await?.is_none() {
        write.upsert(Entity, [row], OnConflict::new().do_nothing()).await?;
    }
    let holder = holder(&write.txn, payload).await?;
    let holder = holder.ok_or_else(|| Error::internal("an identity was not stored"))?;
    if holder != player.id {
        write.txn.rollback().await?;
        return Ok(holder);
    }
    if player.is_guest {
        players::save(&write, &player::Model { is_guest: false, ..player }).await?;
    }
    write.commit().await?;
    Ok(holder)
}

async fn holder(db: &impl ConnectionTrait, payload: &Payload) -> Result<Option<PlayerId>> {
    let found = Entity::find()
        .filter(of_issuer(&payload.iss))
        .filter(Column::Subject.eq(&payload.sub))
        .one(db)
        .await?;
    Ok(found.map(|identity| identity.player_id))
}

async fn signed_in(app: &App, id: PlayerId, session: Uuid) -> Result<SignedIn> {
    let player = players::find_player(&app.db.reader, id).await?;
    let player = player.filter(|it| it.deleted_at.is_none()).ok_or(Error::NotFound("player"))?;
    let account = account::Entity::find_by_id(id).one(&app.db.reader).await?;
    SignedIn::new(app, player, account, session, Proof::now(app, Kind::Identity))
}
