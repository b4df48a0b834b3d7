//! The ways to get a token.

use std::net::IpAddr;

use podium_entity::{account, player};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, SqlErr};
use uuid::Uuid;

use super::credential::{self, Kind, Proof};
use super::{Profile, lock_player, password, player as players, sign_out, token};
use crate::id::PlayerId;
use crate::platform::rate::{self, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

pub struct SignedIn {
    pub token: String,
    pub profile: Profile,
}

impl std::fmt::Debug for SignedIn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SignedIn").field("profile", &self.profile).finish_non_exhaustive()
    }
}

impl SignedIn {
    pub(super) fn new(
        app: &App,
        player: player::Model,
        account: Option<account::Model>,
        session: Uuid,
        proof: Option<Proof>,
    ) -> Result<Self> {
        let (token, session) = token::issue(app, &player, session, proof)?;
        Ok(Self { token, profile: Profile::new(app, player, account, session) })
    }
}

#[crate::boxed]
pub async fn create_guest(app: &App, address: IpAddr, name: &str) -> Result<SignedIn> {
    let name = text::name("name", name)?;
    rate::take(app, Limit::NewPlayers, address.into(), 1).await?;
    let write = Write::begin(app).await?;
    let player = players::insert(&write, name, true).await?;
    write.commit().await?;
    SignedIn::new(app, player, None, app.new_id(), None)
}

/// Gives the calling guest an account, or without a token makes a new player who has one. The user
/// name is private, so a new player who gives no `name` gets a made-up one.
#[crate::boxed]
pub async fn create_account(
    app: &App,
    caller: &Caller,
    username: &str,
    password: &str,
    name: Option<&str>,
) -> Result<SignedIn> {
    caller.require_no_key()?;
    let name = name.map(|name| text::name("name", name)).transpose()?;
    let taken = || Error::conflict("That user name is taken.");
    let username = password::valid_username(username)?;
    let username_key = password::username_key(&username);
    if find_account(app, &username_key).await?.is_some() {
        return Err(taken());
    }
    let password_hash = password::hash(app, caller.into(), "password", password).await?;

    let write = Write::begin(app).await?;
    let player = match &caller.session {
        Some(session) => {
            let guest = credential::lock_with_proof(&write, session).await?;
            if account::Entity::find_by_id(guest.id).one(&write.txn).await?.is_some() {
                return Err(Error::conflict(
                    "You already have an account. To make another, send no token.",
                ));
            }
            let player =
                player::Model { is_guest: false, name: name.unwrap_or(guest.name), ..guest };
            players::save(&write, &player).await?;
            player
        }
        None => {
            rate::take(app, Limit::NewPlayers, caller.address.into(), 1).await?;
            players::insert(&write, name.unwrap_or_else(|| made_up_name(app)), false).await?
        }
    };
    let created_at = app.clock.now();
    let account = account::Model {
        player_id: player.id,
        username,
        username_key,
        password_hash,
        approved: false,
        created_at,
    };
    let inserted = account::Entity::insert(account.clone().into_active_model())
        .exec_without_returning(&write.txn)
        .await;
    inserted.map_err(|error| match error.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => taken(),
        _ => error.into(),
    })?;
    write.commit().await?;
    let session = caller.session.as_ref().map_or_else(|| app.new_id(), |session| session.id);
    SignedIn::new(app, player, Some(account), session, Proof::now(app, Kind::Password))
}

fn made_up_name(app: &App) -> String {
    format!("Player {}", 1000 + u16::from_le_bytes(app.random.bytes()) % 9000)
}

#[crate::boxed]
pub async fn sign_in(
    app: &App,
    address: IpAddr,
    username: &str,
    password: &str,
) -> Result<SignedIn> {
    let key = password::username_key(username);
    let found = find_account(app, &key).await?;
    let stored = found.as_ref().map(|(account, _)| account.password_hash.as_str());
    let is_right = password::verify(app, address, &key, password, stored).await?;
    let (account, player) = found
        .filter(|_| is_right)
        .ok_or(Error::Unauthenticated("The user name or the password is wrong."))?;
    SignedIn::new(app, player, Some(account), app.new_id(), Proof::now(app, Kind::Password))
}

/// Changes the password, signs the player out everywhere, and removes their other credentials
/// except those in `keep`. Returns a new token, which is the only one that works.
#[crate::boxed]
pub async fn change_password(
    app: &App,
    caller: &Caller,
    current: &str,
    new: &str,
    keep: &[String],
) -> Result<SignedIn> {
    let session = caller.signed_in()?;
    let (_, account) = app.db.while_up(players::with_account(&app.db.reader, session)).await?;
    let account = account
        .ok_or_else(|| Error::conflict("You have no password. Use `accountCreate` to set one."))?;
    if !password::verify(
        app,
        caller.address,
        &account.username_key,
        current,
        Some(&account.password_hash),
    )
    .await?
    {
        return Err(Error::Unauthenticated("The current password is wrong."));
    }
    let hash = password::hash(app, caller.into(), "newPassword", new).await?;

    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    store_password(&write, player.id, hash).await?;
    let removed = credential::to_remove_with_new_password(&write, &player, keep).await?;
    let player = sign_out::commit_new_generation(write, player, removed).await?;
    SignedIn::new(app, player, Some(account), app.new_id(), Proof::now(app, Kind::Password))
}

/// Issues a token for the same session with a new expiry. The old token works until it expires.
#[crate::boxed]
pub async fn refresh_token(app: &App, caller: &Caller) -> Result<SignedIn> {
    let session = caller.signed_in()?;
    let (player, account) = app.db.while_up(players::with_account(&app.db.reader, session)).await?;
    SignedIn::new(app, player, account, session.id, session.proof)
}

/// Finds an account and its player. One statement reads both rows, so that an old password is never
/// paired with a new generation of tokens.
pub(super) async fn find_account(
    app: &App,
    username_key: &str,
) -> Result<Option<(account::Model, player::Model)>> {
    let query = account::Entity::find().filter(account::Column::UsernameKey.eq(username_key));
    let found = query.find_also_related(player::Entity).one(&app.db.reader).await?;
    Ok(found.and_then(|(account, player)| Some((account, player?))))
}

pub(super) async fn store_password(
    write: &Write<'_>,
    player: PlayerId,
    hash: String,
) -> Result<()> {
    account::Entity::update_many()
        .col_expr(account::Column::PasswordHash, Expr::value(hash))
        .filter(account::Column::PlayerId.eq(player))
        .exec(&write.txn)
        .await?;
    Ok(())
}
