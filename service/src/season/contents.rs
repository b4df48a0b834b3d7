//! Changing what counts in a season: its tournaments, and the adjustments that staff make.

use podium_entity::season_adjustment::{Column, Entity};
use podium_entity::{desk, season_tournament, tournament};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter};

use super::settings::{commit, lock, points};
use super::{Adjustment, AnyTournamentId, Season};
use crate::id::{AdjustmentId, PlayerId, SeasonId};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account, club};

const MAX_WEIGHT: f64 = 100.0;
const MAX_ADJUSTMENTS: u64 = 1000;
const MAX_REASON: usize = 500;

/// Adds one of the club's tournaments to a season. If it is there already, only its weight changes,
/// and only if one is given.
#[crate::boxed]
pub async fn add_tournament(
    app: &App,
    caller: &Caller,
    id: SeasonId,
    added: AnyTournamentId,
    weight: Option<f64>,
) -> Result<Season> {
    use season_tournament::{Column, Entity, Model};
    let (write, season) = lock(Write::begin(app).await?, caller, id).await?;
    let club = match added {
        AnyTournamentId::Bracket(id) => {
            tournament::Entity::find_by_id(id).one(&write.txn).await?.and_then(|it| it.club_id)
        }
        AnyTournamentId::Poker(id) => {
            desk::Entity::find_by_id(id).one(&write.txn).await?.map(|it| it.club_id)
        }
    };
    if club != Some(season.club) {
        return Err(Error::NotFound("tournament in the season's club"));
    }
    let mut if_there = OnConflict::columns([Column::SeasonId, Column::TournamentId]);
    match weight {
        None => if_there.do_nothing(),
        Some(0.0..=MAX_WEIGHT) => if_there.update_column(Column::Weight),
        Some(_) => return Err(Error::invalid("weight", format!("must be from 0 to {MAX_WEIGHT}"))),
    };
    let row = Model { season_id: id, tournament_id: added.uuid(), weight: weight.unwrap_or(1.0) };
    write.upsert(Entity, [row], &if_there).await?;
    commit(write, season).await
}

/// Takes a tournament out of a season, if it is in it.
#[crate::boxed]
pub async fn remove_tournament(
    app: &App,
    caller: &Caller,
    id: SeasonId,
    removed: AnyTournamentId,
) -> Result<Season> {
    let (write, season) = lock(Write::begin(app).await?, caller, id).await?;
    season_tournament::Entity::delete_by_id((id, removed.uuid())).exec(&write.txn).await?;
    commit(write, season).await
}

/// Gives a player points, or takes some away. A retry with the same `key` does nothing.
#[crate::boxed]
pub async fn adjust(
    app: &App,
    caller: &Caller,
    id: SeasonId,
    player_id: PlayerId,
    amount: f64,
    reason: &str,
    key: Option<&str>,
) -> Result<Season> {
    let write = Write::begin(app).await?;
    account::lock_players_shared(&write, caller.signed_in()?, [player_id]).await?;
    let (write, season) = lock(write, caller, id).await?;
    let hundredths = points("points", amount)?.0;
    if hundredths == 0 {
        return Err(Error::invalid("points", "must not be 0"));
    }
    let reason = text::line("reason", reason, MAX_REASON)?;
    let retry =
        key.map(|it| IdempotencyKey::new(it, &(player_id, hundredths, &reason))).transpose()?;
    let own = || Entity::find().filter(Column::SeasonId.eq(id));
    if let Some(retry) = &retry
        && let Some(first) =
            own().filter(Column::IdempotencyKey.eq(&retry.key)).one(&write.txn).await?
    {
        retry.require_same(first.request_hash.as_deref())?;
        return Ok(season);
    }
    // Staff could otherwise put any stranger's name in a public table.
    if crate::tournament::known_to(&write, season.club, &[player_id]).await?.is_empty()
        && !club::includes(&write.txn, season.club, player_id).await?
    {
        return Err(Error::NotFound("player in the club"));
    }
    if own().count(&write.txn).await? >= MAX_ADJUSTMENTS {
        let message = format!("A season has at most {MAX_ADJUSTMENTS} adjustments.");
        return Err(Error::LimitExceeded(message));
    }
    let (idempotency_key, request_hash) = retry.map(|it| (it.key, it.hash)).unzip();
    let row = Adjustment {
        id: app.new_id(),
        season_id: id,
        player_id,
        hundredths,
        reason,
        created_at: app.clock.now(),
        idempotency_key,
        request_hash,
    };
    write.insert(Entity, [row]).await?;
    commit(write, season).await
}

/// Deletes an adjustment, if the season has it.
#[crate::boxed]
pub async fn remove_adjustment(
    app: &App,
    caller: &Caller,
    id: SeasonId,
    adjustment: AdjustmentId,
) -> Result<Season> {
    let (write, season) = lock(Write::begin(app).await?, caller, id).await?;
    Entity::delete_by_id(adjustment).filter(Column::SeasonId.eq(id)).exec(&write.txn).await?;
    commit(write, season).await
}
