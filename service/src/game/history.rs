//! A player's finished games, from the journal and the database together.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Datelike, Utc};
use podium_entity::game;
use podium_entity::game_seat::{Column, Entity};
use podium_entity::journal::game::Column::Players;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use super::{Game, archive, journal};
use crate::id::{GameId, MalformedId};
use crate::{App, Error, Page, PageRequest, Result, Session};

/// Where a game is in a history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor(DateTime<Utc>, GameId);

impl Cursor {
    pub fn of(game: &Game) -> Self {
        Self(game.ending.map_or(game.created_at, |ending| ending.at), game.id)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0.timestamp_micros(), self.1)
    }
}

impl FromStr for Cursor {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (micros, id) = text.split_once('.').ok_or(MalformedId)?;
        let time = micros.parse().ok().and_then(DateTime::from_timestamp_micros);
        Ok(Self(
            time.filter(|time| (1970..=9999).contains(&time.year())).ok_or(MalformedId)?,
            id.parse()?,
        ))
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

    let older = request.after.map(|Cursor(at, id)| {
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
