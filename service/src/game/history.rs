//! A player's finished games, from the journal and the database together.

use std::cmp::Reverse;
use std::sync::Arc;

use podium_entity::game;
use podium_entity::game_seat::{Column, Entity};
use podium_entity::journal::game::Column::Players;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use super::{Game, archive, journal};
use crate::id::GameId;
use crate::platform::page::TimeCursor;
use crate::{App, Error, Page, PageRequest, Result, Session};

/// Where a game is in a history.
pub type Cursor = TimeCursor<GameId>;

impl Cursor {
    pub fn of(game: &Game) -> Self {
        Self(game.ending.map_or(game.created_at, |ending| ending.at), game.id)
    }
}

/// Lists the finished games of the session's player, newest first.
#[crate::boxed]
pub async fn history(
    app: &App,
    session: &Session,
    request: PageRequest<Cursor>,
) -> Result<Page<Arc<Game>>> {
    // The journal is read before the database. A game that is saved between the two reads is then
    // found twice instead of being missed, and the duplicate is removed below.
    let mentions_player =
        Expr::col(Players).cast_as("TEXT").like(format!("%{}%", session.player.0));
    let mut games =
        journal::select(&app.journal, journal::unsaved().filter(mentions_player)).await?;
    games.retain(|game| {
        game.side_of(session.player).is_some()
            && request.after.is_none_or(|after| Cursor::of(game) < after)
    });

    let older = request.after.map(|TimeCursor(at, id)| {
        Expr::tuple([Expr::col(Column::EndedAt), Expr::col(Column::GameId)])
            .lt(Expr::tuple([Expr::value(at), Expr::value(id)]))
    });
    let page = Entity::find()
        .select_only()
        .column(Column::GameId)
        .filter(Column::PlayerId.eq(session.player))
        .apply_if(older, QueryFilter::filter)
        .order_by_desc(Column::EndedAt)
        .order_by_desc(Column::GameId)
        .limit(request.rows_to_fetch() as u64);
    let saved = archive::load(
        app,
        game::Entity::find().filter(game::Column::Id.in_subquery(page.into_query())),
    )
    .await;
    // While the database is down, the unsaved games still make a page. The request for the next
    // page is the one that fails.
    let is_partial = matches!(saved, Err(Error::Unavailable(_))) && !games.is_empty();
    if !is_partial {
        games.extend(saved?);
    }

    games.sort_by_key(|game| Reverse(Cursor::of(game)));
    games.dedup_by_key(|game| game.id);
    let page = request.page(games);
    Ok(Page { has_next: page.has_next || is_partial, ..page })
}
