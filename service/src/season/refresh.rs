//! Follows the changes that can alter a club's tables. Subscribers are woken at once. A job then
//! stores the records, computes the tables and ratings before anyone asks, and tells webhooks.

use std::sync::Arc;

use podium_entity::season::{Column, Entity};
use podium_entity::{directory_entry, season_tournament, tournament_record};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};

use super::derived::fingerprint;
use super::settings::of_club;
use super::{History, Season, View, record};
use crate::account::{Player, PlayerChanged, SamePerson};
use crate::club::{ClubChanged, MembershipChanged, StaffChanged};
use crate::desk::{self, PokerTournamentChanged};
use crate::id::{ClubId, DeskId, PlayerId, TournamentId};
use crate::platform::caller::{Deleted, Target};
use crate::platform::job::{Job, Queue};
use crate::platform::notifier::Topic;
use crate::platform::write::Write;
use crate::tournament::{Header, Status, TournamentChanged};
use crate::{App, Result};

/// How many rows of a table its news has.
const LEADERS: usize = 10;

/// The news that a season's table has changed. Private tournaments are left out of that table.
pub(crate) struct TableChanged {
    pub season: Season,
    pub leaders: Vec<Leader>,
}

pub(crate) struct Leader {
    pub rank: u32,
    pub player: Arc<Player>,
    pub points: f64,
    pub events: usize,
}

/// The job that runs [`refresh`].
#[derive(Debug, Serialize, Deserialize)]
pub struct RefreshSeasons {
    pub club: ClubId,
}

impl Job for RefreshSeasons {
    const KIND: &'static str = "refresh_seasons";
    const QUEUE: Queue = Queue::Slow;
}

#[crate::boxed]
pub async fn refresh(app: &App, club: ClubId) -> Result<()> {
    // The seasons are read first, so that `announce` notices a job that has seen later results.
    let seasons = of_club(club).all(&app.db.reader).await?;
    let history = History::of(app, club).await?;
    record::store(app, club, &history.events).await?;
    history.clone().ratings(app).await?;
    let shown = history.filter(|event| !event.is_private());
    for row in seasons {
        let announced = row.announced.clone();
        announce(app, View::of(app, Season::of(row)?, shown.clone()).await?, announced).await?;
    }
    Ok(())
}

/// Publishes a season's table, unless it is the one that was `announced` before.
async fn announce(app: &App, view: View, announced: Option<String>) -> Result<()> {
    let table = view.table(app).await?;
    let rows = table.value.iter().map(|it| (it.rank, it.player, it.points, it.finishes.len()));
    let hash = hex::encode(fingerprint(&[], &Vec::from_iter(rows))?);
    let hash = Some(hash).filter(|_| !table.value.is_empty());
    if hash == announced {
        return Ok(());
    }
    let leaders =
        table.top(app, LEADERS as u32).await?.into_iter().take(LEADERS).map(|it| Leader {
            rank: it.rank,
            player: it.player,
            points: it.row.points.as_f64(),
            events: it.row.finishes.len(),
        });
    let news = TableChanged { season: view.season, leaders: leaders.collect() };

    let write = Write::begin(app).await?;
    let is_same = announced.map_or(Column::Announced.is_null(), |it| Column::Announced.eq(it));
    let update = Entity::update_many().col_expr(Column::Announced, Expr::value(hash));
    let update = update.filter(Column::Id.eq(news.season.id)).filter(is_same);
    match update.exec(&write.txn).await?.rows_affected {
        // Another job has announced a table meanwhile, and there is no telling which is the later.
        0 => write.enqueue(&RefreshSeasons { club: news.season.club }, app.clock.now()).await?,
        _ => write.publish(&news).await?,
    }
    write.commit().await
}

pub(super) fn topic(club: ClubId) -> Topic {
    Topic::new("seasons", club)
}

pub(super) async fn club_changed(write: &Write<'_>, club: ClubId) -> Result<()> {
    write.signal(topic(club));
    write.enqueue(&RefreshSeasons { club }, write.app.clock.now()).await
}

/// Only a complete tournament has points, so a running one's results wake nobody.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let (before, after) = (&*change.before.header, &*change.after.header);
    let Some(club) = after.club_id else { return Ok(()) };
    let listing = |it: &Header| (it.status, it.visibility, it.name.clone());
    if [before.status, after.status].contains(&Status::Complete) {
        club_changed(write, club).await?;
    } else if listing(before) != listing(after) {
        write.signal(topic(club));
    }
    Ok(())
}

pub(crate) async fn poker_tournament_changed(
    write: &Write<'_>,
    PokerTournamentChanged { events }: &PokerTournamentChanged,
) -> Result<()> {
    let Some(header) = events.first().map(|event| &event.subject.header) else { return Ok(()) };
    let has = |kind| events.iter().any(|event| event.facts.kind == kind);
    if header.status == Status::Complete || has(desk::Kind::Reopened) {
        club_changed(write, header.club_id).await?;
    } else if header.status == Status::Cancelled
        || has(desk::Kind::Updated)
        || has(desk::Kind::LevelStarted)
    {
        write.signal(topic(header.club_id));
    }
    Ok(())
}

/// Publishing the league changes which tournaments count for the public.
pub(crate) async fn settings_changed(write: &Write<'_>, news: &ClubChanged) -> Result<()> {
    write.signal(topic(news.0));
    Ok(())
}

/// Unlisted tournaments count only while a player is in the club.
pub(crate) async fn membership_changed(write: &Write<'_>, news: &MembershipChanged) -> Result<()> {
    write.signal(topic(news.1));
    Ok(())
}

/// New staff raise the revision of every tournament, so every record is out of date.
pub(crate) async fn staff_changed(write: &Write<'_>, news: &StaffChanged) -> Result<()> {
    club_changed(write, news.0).await
}

pub(crate) async fn player_changed(write: &Write<'_>, news: &PlayerChanged) -> Result<()> {
    regular_changed(write, news.0).await
}

pub(crate) async fn same_person(write: &Write<'_>, news: &SamePerson) -> Result<()> {
    regular_changed(write, news.into).await
}

async fn regular_changed(write: &Write<'_>, player: PlayerId) -> Result<()> {
    use directory_entry::{Column, Entity};
    for entry in Entity::find().filter(Column::PlayerId.eq(player)).all(&write.txn).await? {
        club_changed(write, entry.club_id).await?;
    }
    Ok(())
}

/// Takes a deleted tournament out of its seasons.
pub(crate) async fn target_deleted(write: &Write<'_>, &Deleted(target): &Deleted) -> Result<()> {
    let id = match target {
        Target::Tournament(TournamentId(id)) | Target::Poker(DeskId(id)) => id,
        Target::Club(club) => {
            write.signal(topic(club));
            return Ok(());
        }
    };
    let is_own = || season_tournament::Column::TournamentId.eq(id);
    let links = season_tournament::Entity::find().filter(is_own()).find_also_related(Entity);
    if let Some((_, Some(season))) = links.one(&write.txn).await? {
        season_tournament::Entity::delete_many().filter(is_own()).exec(&write.txn).await?;
        club_changed(write, season.club_id).await?;
    }
    tournament_record::Entity::delete_by_id(id).exec(&write.txn).await?;
    Ok(())
}
