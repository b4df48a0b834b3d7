//! Trading an ID token for a token.

use std::net::IpAddr;

use podium_entity::identity::{Column, Entity, Model};
use podium_entity::{account, player};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};
use uuid::Uuid;

use super::id_token::{self, Claims};
use crate::account::credential::{self, Kind, Proof};
use crate::account::{Caller, Session, SignedIn, lock_player, player as players};
use crate::id::PlayerId;
use crate::rate::{self, Meter};
use crate::write::Write;
use crate::{App, Error, Result};

/// Signs in the identity's player. An identity that is new here goes to the `session`'s player if
/// that is a guest, and otherwise to a new player.
pub async fn sign_in(
    app: &App,
    address: IpAddr,
    session: Option<&Session>,
    id_token: &str,
    nonce: Option<&str>,
) -> Result<SignedIn> {
    let claims = id_token::verify(app, id_token, nonce).await?;
    if let Some(player) = holder(&app.db.reader, &claims).await? {
        return signed_in(app, player, app.new_id()).await;
    }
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
            rate::take(app, Meter::NewPlayers, address.into(), 1).await?;
            (players::insert(&write, claims.display_name(), false).await?, app.new_id())
        }
    };
    let (id, holder) = (player.id, attach(write, player, &claims).await?);
    signed_in(app, holder, if holder == id { session } else { app.new_id() }).await
}

/// Gives the caller this way to sign in. Linking the same identity again changes nothing.
pub async fn link(
    app: &App,
    caller: &Caller,
    id_token: &str,
    nonce: Option<&str>,
) -> Result<SignedIn> {
    let session = caller.signed_in()?;
    let claims = id_token::verify(app, id_token, nonce).await?;
    let write = Write::begin(app).await?;
    let player = credential::lock_with_proof(&write, session).await?;
    let own = Entity::find().filter(Column::PlayerId.eq(player.id));
    let own = own.filter(Column::Issuer.eq(&claims.iss)).one(&write.txn).await?;
    if own.is_some_and(|own| own.subject != claims.sub) {
        return Err(Error::conflict("You are linked to another identity already."));
    }
    if attach(write, player, &claims).await? != session.player {
        return Err(Error::conflict("That identity is another player's. Sign in with it instead."));
    }
    signed_in(app, session.player, session.id).await
}

/// Gives the identity to `player` and commits, unless it is another's. Returns whose it is.
async fn attach(write: Write<'_>, player: player::Model, claims: &Claims) -> Result<PlayerId> {
    let row = Model {
        issuer: claims.iss.clone(),
        subject: claims.sub.clone(),
        player_id: player.id,
        created_at: write.app.clock.now(),
    };
    write.upsert(Entity, [row], OnConflict::new().do_nothing()).await?;
    let holder = holder(&write.txn, claims).await?;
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

async fn holder(db: &impl ConnectionTrait, claims: &Claims) -> Result<Option<PlayerId>> {
    let found = Entity::find_by_id((claims.iss.clone(), claims.sub.clone())).one(db).await?;
    Ok(found.map(|identity| identity.player_id))
}

async fn signed_in(app: &App, id: PlayerId, session: Uuid) -> Result<SignedIn> {
    let player = players::find_player(&app.db.reader, id).await?;
    let player = player.filter(|it| it.deleted_at.is_none()).ok_or(Error::NotFound("player"))?;
    let account = account::Entity::find_by_id(id).one(&app.db.reader).await?;
    SignedIn::new(app, player, account, session, Proof::now(app, Kind::Identity))
}
