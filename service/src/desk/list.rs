//! Lists of poker tournaments, newest first.

use std::sync::Arc;

use podium_entity::desk::{Column, Entity};
use podium_entity::desk_entrant;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
};

use super::{PokerTournament, Status, Visibility, cache};
use crate::club::{self, Role};
use crate::id::{ClubId, DeskId, PlayerId};
use crate::platform::caller::Target;
use crate::{App, Caller, Page, PageRequest, Result, Session};

/// Which tournaments a list has.
#[derive(Debug, Clone, Copy)]
pub enum Scope<'a> {
    Public,
    /// All of a club's tournaments if the caller is on its staff, and otherwise its public ones.
    Club(ClubId, &'a Caller),
    /// The tournaments that the session's player has entered.
    Own(&'a Session),
}

#[crate::boxed]
pub async fn list<'a>(
    app: &'a App,
    scope: Scope<'a>,
    status: Option<Status>,
    request: PageRequest<DeskId>,
) -> Result<Page<Arc<PokerTournament>>> {
    let is_public = Column::Visibility.eq(Visibility::Public);
    let scope = match scope {
        Scope::Public => Condition::all().add(is_public),
        Scope::Club(club, caller) => {
            let caller = caller.viewer_of(Target::Club(club), None);
            let is_staff = club::role(app, &caller, club).await? >= Some(Role::Staff);
            Condition::all()
                .add(Column::ClubId.eq(club))
                .add_option((!is_staff).then_some(is_public))
        }
        Scope::Own(session) => Condition::all().add(has_entrant(session.player)),
    };
    let condition = scope
        .add_option(status.map(|status| Column::Status.eq(status)))
        .add_option(request.after.map(|after| Column::Id.lt(after)));
    let query = Entity::find().filter(condition).order_by_desc(Column::Id);
    let page = request.page(query.limit(request.rows_to_fetch() as u64).all(&app.db.reader).await?);
    let items = cache::load_all(app, &page.items).await?;
    Ok(Page { items, has_next: page.has_next, has_previous: page.has_previous })
}

/// An SQL condition that selects the tournaments in which `player` has an entrant number.
pub(super) fn has_entrant(player: PlayerId) -> Expr {
    let desks = desk_entrant::Entity::find().select_only().column(desk_entrant::Column::DeskId);
    Column::Id.in_subquery(desks.filter(desk_entrant::Column::PlayerId.eq(player)).into_query())
}
