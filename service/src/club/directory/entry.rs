//! Creating, reading and changing one directory entry.

use std::collections::HashSet;
use std::sync::Arc;

use podium_entity::directory_entry::{Column, Entity, Model};
use podium_entity::player;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter,
    QuerySelect,
};
use uuid::Uuid;

use super::{Change, ChangeKind, Record, audit};
use crate::account::{self, Player};
use crate::club::{self, Role};
use crate::id::{ClubId, DirectoryEntryId, PlayerId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::rate::{self, Key, Limit};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

const BADGE_PREFIX: &str = "podium://player/";

#[derive(Debug, Clone)]
pub struct DirectoryEntry {
    pub row: Model,
    pub player: Arc<Player>,
}

impl DirectoryEntry {
    pub(super) fn joined((row, player): (Model, Option<player::Model>)) -> Option<Self> {
        Some(Self { row, player: Arc::new(player?.into()) })
    }

    /// The text of the entry's QR code. The text identifies the entry to the club's staff, and
    /// grants no access.
    pub fn badge_text(&self) -> String {
        format!("{BADGE_PREFIX}{}", self.row.badge)
    }
}

/// Changes to a directory entry. A field that is `None` is left as it is, and `Some(None)` clears
/// it.
#[derive(Debug, Clone, Default)]
pub struct DirectoryEntryChanges {
    pub name: Option<String>,
    pub nickname: Option<Option<String>>,
    pub email: Option<Option<String>>,
    pub phone: Option<Option<String>>,
    pub notes: Option<Option<String>>,
}

/// Finds a directory entry. Returns `None` unless the caller is on the staff of its club.
#[crate::boxed]
pub async fn find(
    app: &App,
    caller: &Caller,
    id: DirectoryEntryId,
) -> Result<Option<DirectoryEntry>> {
    for_staff(app, caller, Column::Id.eq(id)).await
}

/// The entry of this club whose QR code has `text`.
#[crate::boxed]
pub async fn find_by_badge(
    app: &App,
    caller: &Caller,
    club: ClubId,
    text: &str,
) -> Result<Option<DirectoryEntry>> {
    let text = text.trim().to_ascii_lowercase();
    let Some(badge) = text.strip_prefix(BADGE_PREFIX).and_then(|uuid| uuid.parse::<Uuid>().ok())
    else {
        return Ok(None);
    };
    Ok(for_staff(app, caller, Column::Badge.eq(badge))
        .await?
        .filter(|entry| entry.row.club_id == club))
}

async fn for_staff(app: &App, caller: &Caller, condition: Expr) -> Result<Option<DirectoryEntry>> {
    let Some(entry) = one(&app.db.reader, condition).await? else { return Ok(None) };
    Ok((club::role(app, caller, entry.row.club_id).await? >= Some(Role::Staff)).then_some(entry))
}

pub(super) async fn one(
    db: &impl ConnectionTrait,
    condition: Expr,
) -> Result<Option<DirectoryEntry>> {
    Ok(Entity::find()
        .filter(condition)
        .find_also_related(player::Entity)
        .one(db)
        .await?
        .and_then(DirectoryEntry::joined))
}

/// Creates a directory entry. Unlike an import, this accepts a name that is already in the
/// directory, because two people may have the same name.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    club: ClubId,
    record: Record,
) -> Result<DirectoryEntry> {
    let write = Write::begin(app).await?;
    club::lock(&write, caller, club, Role::Staff).await?;
    let record = record.checked()?;
    count_new(app, caller, 1).await?;
    let id = insert(&write, club, vec![record.clone()]).await?[0];
    let change = Change { entry: Some(id), after: Some(record), ..ChangeKind::Created.into() };
    audit::record(&write, caller, club, change).await?;
    commit(write, id).await
}

#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: DirectoryEntryId,
    changes: DirectoryEntryChanges,
) -> Result<DirectoryEntry> {
    let (write, entry) = begin_edit(app, caller, id, None, Role::Staff).await?;
    let before = Record::of(&entry.row);
    let kept = before.clone();
    let after = Record {
        name: changes.name.unwrap_or(kept.name),
        nickname: changes.nickname.unwrap_or(kept.nickname),
        email: changes.email.unwrap_or(kept.email),
        phone: changes.phone.unwrap_or(kept.phone),
        notes: changes.notes.unwrap_or(kept.notes),
    };
    let after = after.checked()?;
    if after.name != before.name && !entry.row.is_claimed {
        account::rename(&write, entry.player.id, &after.name).await?;
    }
    let mut row = entry.row;
    after.clone().write_to(&mut row);
    let club = row.club_id;
    save(&write, row).await?;
    let change = Change {
        entry: Some(id),
        before: vec![before],
        after: Some(after),
        ..ChangeKind::Updated.into()
    };
    audit::record(&write, caller, club, change).await?;
    commit(write, id).await
}

/// Begins a write that changes a directory entry. It locks the entry's player, the player of the
/// `other` entry if there is one, and the club. Anyone who is not on the club's staff is told that
/// the entry was not found.
pub(super) async fn begin_edit<'a>(
    app: &'a App,
    caller: &Caller,
    id: DirectoryEntryId,
    other: Option<DirectoryEntryId>,
    min_role: Role,
) -> Result<(Write<'a>, DirectoryEntry)> {
    caller.signed_in()?;
    let missing = || Error::NotFound("directory entry");
    let row = find(app, caller, id).await?.ok_or_else(missing)?.row;
    let mut players = vec![row.player_id];
    if let Some(other) = other {
        players.extend(find(app, caller, other).await?.map(|entry| entry.row.player_id));
    }
    let write = Write::begin(app).await?;
    account::lock_players(&write, players).await?;
    club::lock(&write, caller, row.club_id, min_role).await?;
    let entry = one(&write.txn, Column::Id.eq(id)).await?.ok_or_else(missing)?;
    Ok((write, entry))
}

pub(super) async fn save(write: &Write<'_>, row: Model) -> Result<()> {
    Model { is_typed_in: false, ..row }.into_active_model().reset_all().update(&write.txn).await?;
    Ok(())
}

/// Commits the write, and returns the entry with its changes.
pub(super) async fn commit(write: Write<'_>, id: DirectoryEntryId) -> Result<DirectoryEntry> {
    let entry =
        one(&write.txn, Column::Id.eq(id)).await?.ok_or(Error::NotFound("directory entry"))?;
    write.commit().await?;
    Ok(entry)
}

/// Counts new directory entries against the caller's daily limit.
pub(super) async fn count_new(app: &App, caller: &Caller, count: usize) -> Result<()> {
    rate::take(app, Limit::DirectoryEntries, Key::Player(caller.signed_in()?.player), count).await
}

/// Stores new players, each with an entry that has only their name. `actor` must be on the staff, and
/// the write must have locked the club.
pub(crate) async fn add_players(
    write: &Write<'_>,
    actor: PlayerId,
    club: ClubId,
    players: Vec<player::Model>,
) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    rate::take(write.app, Limit::DirectoryEntries, Key::Player(actor), players.len()).await?;
    let records = players.iter().map(|it| Record { name: it.name.clone(), ..Record::default() });
    let records = Vec::from_iter(records);
    let ids =
        insert_for(write, club, players.into_iter().zip(records.clone()).collect(), true).await?;
    let changes = ids.into_iter().zip(records).map(|(id, record)| Change {
        entry: Some(id),
        after: Some(record),
        ..ChangeKind::Created.into()
    });
    audit::record_all(write, actor, club, changes.collect()).await
}

/// Stores records that have been validated, each with a new player.
pub(super) async fn insert(
    write: &Write<'_>,
    club: ClubId,
    records: Vec<Record>,
) -> Result<Vec<DirectoryEntryId>> {
    let people =
        records.into_iter().map(|it| (account::placeholder(write.app, it.name.clone()), it));
    insert_for(write, club, people.collect(), false).await
}

async fn insert_for(
    write: &Write<'_>,
    club_id: ClubId,
    people: Vec<(player::Model, Record)>,
    is_typed_in: bool,
) -> Result<Vec<DirectoryEntryId>> {
    let app = write.app;
    let now = write.app.clock.now();
    // These badges share their first byte, so that they go into a few pages of their index.
    let [first_byte] = app.random.bytes();
    let rows = |(player, record): (player::Model, Record)| {
        let mut badge = app.random.bytes();
        badge[0] = first_byte;
        let mut entry = Model {
            id: app.new_id(),
            club_id,
            player_id: player.id,
            is_claimed: false,
            is_typed_in,
            name: String::new(),
            nickname: None,
            email: None,
            phone: None,
            notes: None,
            sort_name: String::new(),
            sort_key: Vec::new(),
            search_words: String::new(),
            badge: uuid::Builder::from_random_bytes(badge).into_uuid(),
            claim_code: None,
            claim_expires_at: None,
            last_active_at: now,
            created_at: now,
        };
        record.write_to(&mut entry);
        (player, entry)
    };
    let (players, entries): (Vec<_>, Vec<_>) = people.into_iter().map(rows).unzip();
    let ids = entries.iter().map(|entry| entry.id).collect();
    write.insert(player::Entity, players).await?;
    write.insert(Entity, entries).await?;
    Ok(ids)
}

/// Those among `players` who are in a club's directory.
pub(crate) async fn players_of(
    write: &Write<'_>,
    club: ClubId,
    players: &[PlayerId],
) -> Result<HashSet<PlayerId>> {
    let mut found = HashSet::new();
    for players in players.chunks(ROWS_PER_STATEMENT) {
        let query =
            Entity::find().select_only().column(Column::PlayerId).filter(Column::ClubId.eq(club));
        let query = query.filter(Column::PlayerId.is_in(players.to_vec()));
        found.extend(query.into_tuple::<PlayerId>().all(&write.txn).await?);
    }
    Ok(found)
}

/// If this player is the placeholder of an unclaimed directory entry, returns the entry's club.
pub(crate) async fn unclaimed_in(
    db: &impl ConnectionTrait,
    player: PlayerId,
) -> Result<Option<ClubId>> {
    let query =
        Entity::find().filter(Column::PlayerId.eq(player)).filter(Column::IsClaimed.eq(false));
    Ok(query.one(db).await?.map(|entry| entry.club_id))
}

/// Marks the directory entries of `players` as active now, which moves them to the top of the
/// club's directory.
pub(crate) async fn note_activity(
    write: &Write<'_>,
    club: ClubId,
    players: &[PlayerId],
) -> Result<()> {
    for players in players.chunks(ROWS_PER_STATEMENT) {
        let touch = Entity::update_many()
            .col_expr(Column::LastActiveAt, Expr::value(write.app.clock.now()));
        touch
            .filter(Column::ClubId.eq(club))
            .filter(Column::PlayerId.is_in(players.to_vec()))
            .exec(&write.txn)
            .await?;
    }
    Ok(())
}
