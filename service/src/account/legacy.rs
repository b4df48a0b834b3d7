//! Sign-in by the secret key that older mobile clients hold.
//!
//! Only an HMAC of the legacy key is stored. The HMAC's key, called the pepper, is kept in the
//! database instead of being derived from `--secret`, which an operator may change. The player's id
//! is random, and does not depend on the legacy key.

use std::net::IpAddr;

use hmac::{Hmac, KeyInit, Mac};
use podium_entity::{account, legacy_key, player};
use sea_orm::{EntityTrait, IntoActiveModel, SqlErr};
use sha2::Sha256;

use super::credential::{Kind, Proof};
use super::throttle::Attempt;
use super::{SignedIn, player as players};
use crate::platform::rate::{self, Limit};
use crate::platform::write::Write;
use crate::platform::{secret, text};
use crate::{App, Error, Result};

const MIN_KEY: usize = 8;
const MAX_KEY: usize = 512;
const PEPPER: &str = "legacy_key_pepper";

/// Signs in the player who has this legacy key. If the key is new, it creates a player called
/// `name`.
#[crate::boxed]
pub async fn sign_in_with_legacy_key(
    app: &App,
    address: IpAddr,
    user_key: &str,
    name: &str,
) -> Result<SignedIn> {
    if !(MIN_KEY..=MAX_KEY).contains(&user_key.chars().count()) {
        return Err(Error::invalid(
            "userKey",
            format!("must be {MIN_KEY} to {MAX_KEY} characters long"),
        ));
    }
    let attempt = Attempt::begin(app, address, None).await?;
    let key_hash = keyed_hash(app, user_key).await?;
    if let Some(existing) = sign_in_existing(app, &key_hash).await? {
        attempt.succeeded(app).await;
        return Ok(existing);
    }
    // A new key looks just like a wrong guess, so the attempt stays counted as a failure.
    let name = text::name("name", name)?;
    if name.contains(user_key.trim()) {
        return Err(Error::invalid("name", "must not contain the key, because names are public"));
    }
    rate::take(app, Limit::NewPlayers, address.into(), 1).await?;

    let write = Write::begin(app).await?;
    let player = players::insert(&write, name, true).await?;
    let row = legacy_key::Model { key_hash: key_hash.clone(), player_id: player.id };
    match legacy_key::Entity::insert(row.into_active_model())
        .exec_without_returning(&write.txn)
        .await
    {
        Ok(_) => {
            write.commit().await?;
            SignedIn::new(app, player, None, app.new_id(), Proof::now(app, Kind::LegacyKey))
        }
        // Another request from the same client has just created the player.
        Err(error) if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) => {
            write.txn.rollback().await?;
            sign_in_existing(app, &key_hash).await?.ok_or_else(|| error.into())
        }
        Err(error) => Err(error.into()),
    }
}

async fn sign_in_existing(app: &App, key_hash: &str) -> Result<Option<SignedIn>> {
    let db = &app.db.reader;
    let found =
        legacy_key::Entity::find_by_id(key_hash).find_also_related(player::Entity).one(db).await?;
    let Some((_, Some(player))) = found else { return Ok(None) };
    let account = account::Entity::find_by_id(player.id).one(db).await?;
    SignedIn::new(app, player, account, app.new_id(), Proof::now(app, Kind::LegacyKey)).map(Some)
}

async fn keyed_hash(app: &App, user_key: &str) -> Result<String> {
    let pepper =
        app.accounts().legacy_pepper.get_or_try_init(|| secret::stored(app, PEPPER)).await?;
    let mac = Hmac::<Sha256>::new_from_slice(pepper.as_bytes()).map_err(Error::internal)?;
    Ok(hex::encode(mac.chain_update(user_key).finalize().into_bytes()))
}
