//! Creating a club, and changing its settings.

use std::sync::Arc;

use podium_entity::{club, club_member, desk, tournament};
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, SqlErr};

use super::{Club, Role, lock, members, role};
use crate::id::{ClubId, DeskId, TournamentId};
use crate::platform::rate::{self, Key, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account};

const MAX_SLUG: usize = 60;

/// Changes to a club's settings. A field that is `None` is left as it is.
#[derive(Debug, Clone, Default)]
pub struct ClubChanges {
    pub name: Option<String>,
    pub slug: Option<String>,
    pub publishes_league: Option<bool>,
    /// The public id of one of the club's tournaments.
    pub current_tournament: Option<Option<String>>,
}

/// Creates a club with the caller as its admin. The slug is made from the name.
#[crate::boxed]
pub async fn create(app: &App, caller: &Caller, name: &str) -> Result<Arc<Club>> {
    let session = caller.signed_in()?;
    let name = text::name("name", name)?;
    let write = Write::begin(app).await?;
    let player_id = account::lock_player(&write, session).await?.id;
    account::require_may_create(&write, player_id).await?;
    members::require_below_club_limit(&write, player_id).await?;

    let words: String = text::words(&name).join("-").chars().take(MAX_SLUG - 9).collect();
    let mut slug = valid_slug(words.trim_end_matches('-')).unwrap_or_else(|_| "club".into());
    if club::Entity::find().filter(club::Column::Slug.eq(&slug)).one(&write.txn).await?.is_some() {
        slug = format!("{slug}-{}", hex::encode(app.random.bytes::<4>()));
    }
    let id = app.new_id();
    let now = app.clock.now();
    let club = Club {
        id,
        name,
        slug,
        invite_code: app.random.text::<12>(),
        current_tournament: None,
        publishes_league: false,
        created_at: now,
    };
    club::Entity::insert(club.clone().into_active_model())
        .exec_without_returning(&write.txn)
        .await
        .map_err(slug_taken)?;
    write
        .insert(
            club_member::Entity,
            [club_member::Model { club_id: id, player_id, role: Role::Admin, joined_at: now }],
        )
        .await?;
    rate::take(app, Limit::Tournaments, Key::Player(player_id), 1).await?;
    write.commit().await?;
    Ok(Arc::new(club))
}

/// The news that a club's settings have changed.
pub(crate) struct ClubChanged(pub ClubId);

/// Changes a club's settings. Staff may choose the current tournament, and only admins may change
/// the other settings.
#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: ClubId,
    changes: ClubChanges,
) -> Result<Arc<Club>> {
    let is_for_admins =
        changes.name.is_some() || changes.slug.is_some() || changes.publishes_league.is_some();
    let min_role = if is_for_admins { Role::Admin } else { Role::Staff };
    let write = Write::begin(app).await?;
    let mut club = lock(&write, caller, id, min_role).await?;
    if let Some(name) = changes.name {
        club.name = text::name("name", &name)?;
    }
    if let Some(slug) = changes.slug {
        club.slug = valid_slug(&slug)?;
    }
    club.publishes_league = changes.publishes_league.unwrap_or(club.publishes_league);
    if let Some(current) = changes.current_tournament {
        if let Some(current) = &current
            && owner_of(&write, current).await? != Some(id)
        {
            return Err(Error::NotFound("tournament in this club"));
        }
        club.current_tournament = current;
    }
    write.publish(&ClubChanged(id)).await?;
    save(write, club).await
}

/// The code that lets anyone join, or `None` unless the caller is staff.
#[crate::boxed]
pub async fn invite_code(app: &App, caller: &Caller, club: &Club) -> Result<Option<String>> {
    Ok((role(app, caller, club.id).await? >= Some(Role::Staff)).then(|| club.invite_code.clone()))
}

#[crate::boxed]
pub async fn reset_invite_code(app: &App, caller: &Caller, id: ClubId) -> Result<Arc<Club>> {
    let write = Write::begin(app).await?;
    let club = lock(&write, caller, id, Role::Admin).await?;
    save(write, Club { invite_code: app.random.text::<12>(), ..club }).await
}

async fn owner_of(write: &Write<'_>, tournament: &str) -> Result<Option<ClubId>> {
    if let Ok(id) = tournament.parse::<TournamentId>() {
        return Ok(tournament::Entity::find_by_id(id)
            .one(&write.txn)
            .await?
            .and_then(|row| row.club_id));
    }
    if let Ok(id) = tournament.parse::<DeskId>() {
        return Ok(desk::Entity::find_by_id(id).one(&write.txn).await?.map(|row| row.club_id));
    }
    Ok(None)
}

async fn save(write: Write<'_>, club: Club) -> Result<Arc<Club>> {
    let club = store(&write, club).await?;
    write.commit().await?;
    Ok(Arc::new(club))
}

pub(crate) async fn store(write: &Write<'_>, club: Club) -> Result<Club> {
    club.into_active_model().reset_all().update(&write.txn).await.map_err(slug_taken)
}

fn slug_taken(error: sea_orm::DbErr) -> Error {
    match error.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => {
            Error::conflict("Another club has just taken that slug.")
        }
        _ => error.into(),
    }
}

pub(super) fn valid_slug(slug: &str) -> Result<String> {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if slug.len() <= MAX_SLUG && slug.split('-').all(is_word) {
        return Ok(slug.to_ascii_lowercase());
    }
    Err(Error::invalid(
        "slug",
        format!(
            "must be at most {MAX_SLUG} letters a to z and digits, with single hyphens between"
        ),
    ))
}
