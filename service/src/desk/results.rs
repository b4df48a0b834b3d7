//! Keeps the stored results of each complete poker tournament in step with its log.

use podium_desk::{Money, PointsFormula};
use podium_entity::desk;
use podium_entity::desk_result::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
};

use super::{PokerTournament, Status, load};
use crate::id::DeskId;
use crate::platform::write::Write;
use crate::{App, Result};

/// How many tournaments get their missing results in one commit. Other writes may wait for it.
const TOURNAMENTS_PER_COMMIT: usize = 10;

/// Stores, changes or deletes a tournament's results, if a write has changed them.
pub(super) async fn update(
    write: &Write<'_>,
    before: &PokerTournament,
    after: &PokerTournament,
) -> Result<()> {
    let results = results_of(write.app, after);
    if results == results_of(write.app, before) {
        return Ok(());
    }
    Entity::delete_many().filter(Column::DeskId.eq(after.id())).exec(&write.txn).await?;
    write.insert(Entity, results).await
}

/// Stores the results that are missing for the tournaments that `which` selects. Those are the ones
/// that were completed before the table existed.
pub(super) async fn backfill(app: &App, which: Condition) -> Result<()> {
    let own = Expr::col((Entity, Column::DeskId)).equals((desk::Entity, desk::Column::Id));
    let results = Entity::find().select_only().column(Column::DeskId).filter(own);
    let missing = desk::Entity::find().filter(which).filter(Expr::not_exists(results.into_query()));
    let ids: Vec<DeskId> =
        missing.select_only().column(desk::Column::Id).into_tuple().all(&app.db.reader).await?;
    for ids in ids.chunks(TOURNAMENTS_PER_COMMIT) {
        let write = Write::begin(app).await?;
        let headers = desk::Entity::find().filter(desk::Column::Id.is_in(ids.to_vec()));
        let headers = headers.order_by_asc(desk::Column::Id).lock_shared().all(&write.txn).await?;
        let tournaments = load::whole(&write.txn, headers).await?;
        let results = tournaments.iter().flat_map(|it| results_of(app, it)).collect::<Vec<_>>();
        let mut if_stored = OnConflict::columns([Column::DeskId, Column::PlayerId]);
        write.upsert(Entity, results, if_stored.do_nothing()).await?;
        write.commit().await?;
    }
    Ok(())
}

fn results_of(app: &App, tournament: &PokerTournament) -> Vec<Model> {
    if tournament.header.status != Status::Complete {
        return Vec::new();
    }
    let desk = &tournament.desk;
    let rows = desk.rankings(app.clock.now(), |entrant| entrant).into_iter();
    rows.filter_map(|row| {
        let position = row.position?;
        let points = |formula: PointsFormula| formula.points(position, desk.entrant_count()) as i32;
        Some(Model {
            desk_id: tournament.id(),
            player_id: tournament.player(row.entrant).id,
            position: position as i32,
            wins: (position == 1).into(),
            cashes: (row.prize > Money::ZERO).into(),
            knockouts: row.bounties_collected as i32,
            points: points(desk.config().points),
            linear_points: points(PointsFormula::Linear),
            square_root_points: points(PointsFormula::SquareRoot),
            top_ten_points: points(PointsFormula::TopTen),
        })
    })
    .collect()
}
