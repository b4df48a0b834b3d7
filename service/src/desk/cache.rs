//! A poker tournament as a cached aggregate.

use std::sync::Arc;

use chrono::TimeDelta;
use podium_entity::desk::{Column, Entity};
use podium_entity::event;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::{Facts, Header, Kind, PokerTournament, Status, list, load};
use crate::account::PlayerChanged;
use crate::club::StaffChanged;
use crate::id::DeskId;
use crate::platform::aggregate::{self, Aggregate, Cache, Version};
use crate::platform::db::Txn;
use crate::platform::event::Appended;
use crate::platform::write::Write;
use crate::{App, Result};

impl Aggregate for PokerTournament {
    type Headers = Entity;
    const NAME: &'static str = "poker tournament";
    const ID: Column = Column::Id;
    const REVISION: Column = Column::Revision;

    fn cache(app: &App) -> &Cache<Self> {
        &app.desks().cache
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn version(header: &Header) -> Version<DeskId> {
        Version { id: header.id, revision: header.revision }
    }

    fn weight(&self) -> usize {
        (self.desk.action_count() + self.desk.next_entrant().0) as usize
    }

    async fn load(txn: &Txn, headers: Vec<Header>) -> Result<Vec<Arc<Self>>> {
        load::whole(txn, headers).await
    }
}

/// Loads the whole tournament for each header, in the order of the headers.
pub(super) async fn load_all(app: &App, headers: &[Header]) -> Result<Vec<Arc<PokerTournament>>> {
    let wanted = headers.iter().map(PokerTournament::version).collect();
    let mut found = aggregate::load_all::<PokerTournament>(app, wanted).await?;
    Ok(headers.iter().filter_map(|header| found.remove(&header.id)).collect())
}

/// Invalidates the cached copies of the tournaments that show a player. Those that may be on a screen
/// also get an event, which tells their subscribers to read the rankings again.
pub(crate) async fn player_changed(
    write: &Write<'_>,
    &PlayerChanged(player): &PlayerChanged,
) -> Result<()> {
    aggregate::invalidate::<PokerTournament>(write, list::has_entrant(player)).await?;
    let now = write.app.clock.now();
    let is_recent = Column::Status.is_in([Status::Registration, Status::Running]);
    let is_recent = is_recent.or(Column::StartedAt.gt(now - TimeDelta::days(2)));
    let raise =
        Entity::update_many().col_expr(Column::Sequence, Expr::col(Column::Sequence).add(1));
    let raise = raise.filter(list::has_entrant(player)).filter(is_recent);
    let body = serde_json::to_value(Facts { changed: None, ..Kind::Updated.into() })?;
    for Header { id, sequence, .. } in raise.exec_with_returning(&write.txn).await? {
        let row =
            event::Model { topic: id.to_string(), sequence, body: body.clone(), created_at: now };
        write.insert(event::Entity, [row]).await?;
        write.signal(Appended::<PokerTournament>(id, sequence..=sequence));
    }
    Ok(())
}

/// Invalidates the cached copies of a club's tournaments.
pub(crate) async fn staff_changed(
    write: &Write<'_>,
    &StaffChanged(club): &StaffChanged,
) -> Result<()> {
    aggregate::invalidate::<PokerTournament>(write, Column::ClubId.eq(club)).await
}
