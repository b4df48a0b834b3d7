//! A player's name and picture.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use podium_entity::{account, player};
use sea_orm::sea_query::LockType;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter,
    QueryOrder, QuerySelect,
};

use serde::{Deserialize, Serialize};

use super::{PlayerChanged, token};
use crate::id::PlayerId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::write::Write;
use crate::platform::{text, time_zone};
use crate::{App, Caller, Error, Page, Result, Session};

/// The name that a deleted player is shown under.
pub const DELETED_NAME: &str = "Deleted player";

/// Who may create tournaments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Creators {
    Anyone,
    Accounts,
    Approved,
}

/// What anyone may know of a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub avatar_url: Option<String>,
    pub is_guest: bool,
}

impl From<player::Model> for Player {
    fn from(row: player::Model) -> Self {
        Self { id: row.id, name: row.name, avatar_url: row.avatar_url, is_guest: row.is_guest }
    }
}

/// What a player may know of themself.
#[derive(Debug, Clone)]
pub struct Profile {
    pub player: Arc<Player>,
    pub session: Session,
    pub username: Option<String>,
    pub can_create: bool,
    pub is_admin: bool,
    pub time_zone: Option<String>,
}

impl Profile {
    pub(super) fn new(
        app: &App,
        player: player::Model,
        account: Option<account::Model>,
        session: Session,
    ) -> Self {
        Self {
            can_create: creation_policy(app, player.is_guest, account.as_ref()).is_ok(),
            is_admin: player.is_admin,
            time_zone: player.time_zone.clone(),
            player: Arc::new(player.into()),
            session,
            username: account.map(|account| account.username),
        }
    }
}

/// Changes to a profile. A field that is `None` is left as it is.
#[derive(Debug, Clone, Default)]
pub struct ProfileChanges {
    pub name: Option<String>,
    pub avatar_url: Option<Option<String>>,
    pub time_zone: Option<Option<String>>,
}

#[crate::boxed]
pub async fn profile(app: &App, session: &Session) -> Result<Profile> {
    let (player, account) = app.db.while_up(with_account(&app.db.reader, session)).await?;
    Ok(Profile::new(app, player, account, session.clone()))
}

/// Returns the session's player from the database or, if the database doesn't answer within 250 ms,
/// from the details in the token.
#[crate::boxed]
pub async fn player_or_token_fallback(app: &App, session: &Session) -> Result<Arc<Player>> {
    let lookup = app.db.while_up(find_player(&app.db.reader, session.player));
    Ok(Arc::new(match tokio::time::timeout(Duration::from_millis(250), lookup).await {
        Ok(Ok(row)) => check_session(row, session)?.into(),
        _ => Player {
            id: session.player,
            name: session.name.clone(),
            avatar_url: None,
            is_guest: session.is_guest,
        },
    }))
}

#[crate::boxed]
pub async fn update_profile(
    app: &App,
    caller: &Caller,
    changes: ProfileChanges,
) -> Result<Profile> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let mut player = lock_player(&write, session).await?;
    if let Some(name) = changes.name {
        player.name = text::name("name", &name)?;
    }
    if let Some(url) = changes.avatar_url {
        player.avatar_url = url.map(|url| text::web_url("avatarUrl", &url)).transpose()?;
    }
    if let Some(zone) = changes.time_zone {
        player.time_zone = zone.map(|zone| time_zone::checked(&zone)).transpose()?;
    }
    save(&write, &player).await?;
    let account = account::Entity::find_by_id(player.id).one(&write.txn).await?;
    write.commit().await?;
    Ok(Profile::new(app, player, account, session.clone()))
}

/// The default time zone for a player's new tournaments.
pub(crate) async fn time_zone_of(db: &impl ConnectionTrait, player: PlayerId) -> Result<String> {
    let own = find_player(db, player).await?.and_then(|it| it.time_zone);
    Ok(own.unwrap_or_else(|| time_zone::DEFAULT.into()))
}

/// Fails unless the operator lets this player create tournaments.
pub(crate) async fn require_may_create(write: &Write<'_>, player: PlayerId) -> Result<()> {
    let found = player::Entity::find_by_id(player).one(&write.txn).await?;
    let is_guest = found.is_none_or(|player| player.is_guest);
    let account =
        if is_guest { None } else { account::Entity::find_by_id(player).one(&write.txn).await? };
    creation_policy(write.app, is_guest, account.as_ref())
}

fn creation_policy(app: &App, is_guest: bool, account: Option<&account::Model>) -> Result<()> {
    match app.accounts().creators {
        Creators::Accounts if is_guest => Err(Error::Forbidden(
            "On this server only accounts can create tournaments and clubs. Use `accountCreate` first.",
        )),
        Creators::Approved if !account.is_some_and(|account| account.approved) => {
            Err(Error::Forbidden(
                "On this server only accounts that its operator has approved can create tournaments and clubs.",
            ))
        }
        _ => Ok(()),
    }
}

/// Loads players by id. It checks no permission, so the ids must come from something that the
/// caller may see.
#[crate::boxed]
pub async fn find_players(app: &App, ids: &[PlayerId]) -> Result<HashMap<PlayerId, Arc<Player>>> {
    let mut found = HashMap::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let query = player::Entity::find().filter(player::Column::Id.is_in(ids.to_vec()));
        found.extend(
            query.all(&app.db.reader).await?.into_iter().map(|row| (row.id, Arc::new(row.into()))),
        );
    }
    Ok(found)
}

/// Turns a page of player ids into a page of players. It checks no permission.
pub(crate) async fn players_on(app: &App, page: Page<PlayerId>) -> Result<Page<Arc<Player>>> {
    let mut players = find_players(app, &page.items).await?;
    Ok(page.filter_map(|id| players.remove(&id)))
}

pub(crate) async fn find_player(
    db: &impl ConnectionTrait,
    id: PlayerId,
) -> Result<Option<player::Model>> {
    Ok(player::Entity::find_by_id(id).one(db).await?)
}

/// Locks the session's player. A write that also locks a tournament takes this lock first.
pub(crate) async fn lock_player(write: &Write<'_>, session: &Session) -> Result<player::Model> {
    let query = player::Entity::find_by_id(session.player).lock(LockType::NoKeyUpdate);
    check_session(query.one(&write.txn).await?, session)
}

/// Locks players who may be about to be renamed or merged. Take these locks before locking a club.
pub(crate) async fn lock_players(write: &Write<'_>, ids: Vec<PlayerId>) -> Result<()> {
    let query = player::Entity::find().filter(player::Column::Id.is_in(ids));
    query.order_by_asc(player::Column::Id).lock(LockType::NoKeyUpdate).all(&write.txn).await?;
    Ok(())
}

/// Takes shared locks on the session's player and `others`, so that they can't change until `write`
/// ends, and returns those players. Take these locks before locking a tournament. Shared locks
/// don't block each other.
pub(crate) async fn lock_players_shared(
    write: &Write<'_>,
    session: &Session,
    others: impl IntoIterator<Item = PlayerId>,
) -> Result<HashMap<PlayerId, Arc<Player>>> {
    let ids: Vec<_> = others.into_iter().chain([session.player]).collect();
    let mut rows = HashMap::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let query =
            player::Entity::find().filter(player::Column::Id.is_in(ids.to_vec())).lock_shared();
        let found = query.order_by_asc(player::Column::Id).all(&write.txn).await?;
        rows.extend(found.into_iter().map(|row| (row.id, row)));
    }
    check_session(rows.get(&session.player).cloned(), session)?;
    Ok(rows.into_iter().map(|(id, row)| (id, Arc::new(row.into()))).collect())
}

pub(crate) async fn with_account(
    db: &impl ConnectionTrait,
    session: &Session,
) -> Result<(player::Model, Option<account::Model>)> {
    let player = check_session(find_player(db, session.player).await?, session)?;
    let account =
        if player.is_guest { None } else { account::Entity::find_by_id(player.id).one(db).await? };
    Ok((player, account))
}

/// Checks the session against the player's row. If another process has just changed the row, the
/// row is more recent than the revocations in memory.
fn check_session(player: Option<player::Model>, session: &Session) -> Result<player::Model> {
    let player = player.ok_or(token::INVALID)?;
    if player.banned_at.is_some() {
        return Err(token::BANNED);
    }
    let is_current = session.generation.is_none_or(|it| it == player.token_generation);
    if is_current && player.deleted_at.is_none() { Ok(player) } else { Err(token::REVOKED) }
}

pub(super) async fn insert(
    write: &Write<'_>,
    name: String,
    is_guest: bool,
) -> Result<player::Model> {
    let player = player::Model { is_guest, ..placeholder(write.app, name) };
    write.insert(player::Entity, [player.clone()]).await?;
    Ok(player)
}

/// Stores a change to what others see of a player.
pub(crate) async fn save(write: &Write<'_>, player: &player::Model) -> Result<()> {
    player.clone().into_active_model().reset_all().update(&write.txn).await?;
    write.publish(&PlayerChanged(player.id)).await
}

/// Makes the row of a placeholder: a player who can't sign in, because someone else typed in their
/// name.
pub(crate) fn placeholder(app: &App, name: String) -> player::Model {
    player::Model {
        id: app.new_id(),
        name,
        avatar_url: None,
        is_guest: true,
        token_generation: 0,
        created_at: app.clock.now(),
        is_admin: false,
        banned_at: None,
        ban_reason: None,
        deleted_at: None,
        time_zone: None,
    }
}

pub(crate) async fn rename(write: &Write<'_>, id: PlayerId, name: &str) -> Result<()> {
    let player = find_player(&write.txn, id).await?.ok_or(Error::NotFound("player"))?;
    save(write, &player::Model { name: name.to_owned(), ..player }).await
}
