//! Creating, finding, changing and deleting seasons. Anyone may see a season, and its club's staff
//! run it.

use podium_bracket::MAX_TEAMS;
use podium_entity::season::{Column, Entity, Model};
use podium_entity::{card, season_tournament};
use podium_season::{BadFormula, Points, Scoring, Terms};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, Select,
};

use super::{AnyTournamentId, refresh};
use crate::club::{self, Role};
use crate::id::{ClubId, SeasonId};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, MAX_PAGE_SIZE, Page, PageRequest, Result};

const MAX_SEASONS: u64 = 200;
/// The size of the made-up tournament on which a formula is tried before it is accepted.
const TRIAL_ENTRANTS: u32 = 8;

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Season {
    pub id: SeasonId,
    pub club: ClubId,
    pub name: String,
    pub scoring: Scoring,
    pub terms: Terms,
    pub is_over: bool,
}

/// Settings of a season. A field that is `None` keeps its value, or in a new season has its default.
#[derive(Debug, Clone, Default, serde::Serialize)]
pub struct Settings {
    pub name: Option<String>,
    pub points_by_place: Option<Vec<f64>>,
    pub points_formula: Option<String>,
    /// `Some(None)` counts every result.
    pub best_results: Option<Option<i32>>,
    pub attendance_points: Option<f64>,
    pub min_events: Option<i32>,
    pub is_over: Option<bool>,
}

/// Creates a season. If the club has one that was created with the same `key`, that is returned.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    club: ClubId,
    new: Settings,
    key: Option<&str>,
) -> Result<Season> {
    let write = Write::begin(app).await?;
    club::lock(&write, caller, club, Role::Staff).await?;
    let retry = key.map(|key| IdempotencyKey::new(key, &new)).transpose()?;
    if let Some(retry) = &retry
        && let Some(first) =
            of_club(club).filter(Column::IdempotencyKey.eq(&retry.key)).one(&write.txn).await?
    {
        retry.require_same(first.request_hash.as_deref())?;
        return Season::of(first);
    }
    if of_club(club).count(&write.txn).await? >= MAX_SEASONS {
        return Err(Error::LimitExceeded(format!("A club has at most {MAX_SEASONS} seasons.")));
    }
    let (name, scoring, terms) = Default::default();
    let season =
        new.apply(Season { id: app.new_id(), club, name, scoring, terms, is_over: false })?;
    let (idempotency_key, request_hash) = retry.map(|it| (it.key, it.hash)).unzip();
    write.insert(Entity, [Model { idempotency_key, request_hash, ..season.row()? }]).await?;
    write.commit().await?;
    Ok(season)
}

#[crate::boxed]
pub async fn update(app: &App, caller: &Caller, id: SeasonId, changes: Settings) -> Result<Season> {
    let (write, season) = lock(Write::begin(app).await?, caller, id).await?;
    let season = changes.apply(season)?;
    let mut row = season.row()?.into_active_model().reset_all();
    for kept in [Column::Announced, Column::IdempotencyKey, Column::RequestHash] {
        row.not_set(kept);
    }
    row.update(&write.txn).await?;
    commit(write, season).await
}

/// Deletes a season with its share cards. Its tournaments stay.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: SeasonId) -> Result<()> {
    let (write, season) = lock(Write::begin(app).await?, caller, id).await?;
    Entity::delete_by_id(id).exec(&write.txn).await?;
    let cards = card::Entity::delete_many().filter(card::Column::Subject.eq(id.0));
    cards.filter(card::Column::Tournament.eq(season.club.to_string())).exec(&write.txn).await?;
    commit(write, season).await.map(drop)
}

/// Locks a season's club, for one of its staff, and returns the season.
pub(super) async fn lock<'a>(
    write: Write<'a>,
    caller: &Caller,
    id: SeasonId,
) -> Result<(Write<'a>, Season)> {
    caller.signed_in()?;
    let read =
        async || Entity::find_by_id(id).one(&write.txn).await?.ok_or(Error::NotFound("season"));
    club::lock(&write, caller, read().await?.club_id, Role::Staff).await?;
    let season = Season::of(read().await?)?;
    Ok((write, season))
}

pub(super) async fn commit(write: Write<'_>, season: Season) -> Result<Season> {
    refresh::club_changed(&write, season.club).await?;
    write.commit().await?;
    Ok(season)
}

#[crate::boxed]
pub async fn find(app: &App, id: SeasonId) -> Result<Option<Season>> {
    Entity::find_by_id(id).one(&app.db.reader).await?.map(Season::of).transpose()
}

/// Lists a club's seasons, newest first.
#[crate::boxed]
pub async fn list(app: &App, club: ClubId, request: PageRequest<SeasonId>) -> Result<Page<Season>> {
    let mut seasons = all(app, of_club(club)).await?;
    seasons.retain(|season| request.after.is_none_or(|after| season.id < after));
    Ok(request.page(seasons))
}

/// The newest of a club's seasons that is not over.
#[crate::boxed]
pub async fn current(app: &App, club: ClubId) -> Result<Option<Season>> {
    Ok(all(app, of_club(club).filter(Column::IsOver.eq(false))).await?.into_iter().next())
}

/// The seasons that a tournament counts towards, newest first.
#[crate::boxed]
pub async fn of_tournament(app: &App, id: AnyTournamentId) -> Result<Vec<Season>> {
    let links = season_tournament::Entity::find().find_also_related(Entity);
    let links = links.filter(season_tournament::Column::TournamentId.eq(id.uuid()));
    let rows = links.order_by_desc(Column::Id).all(&app.db.reader).await?;
    rows.into_iter().filter_map(|(_, row)| row).map(Season::of).collect()
}

pub(super) fn of_club(club: ClubId) -> Select<Entity> {
    Entity::find().filter(Column::ClubId.eq(club))
}

async fn all(app: &App, query: Select<Entity>) -> Result<Vec<Season>> {
    query.order_by_desc(Column::Id).all(&app.db.reader).await?.into_iter().map(Season::of).collect()
}

/// The points that the settings would give for each place in a made-up tournament.
pub fn preview(settings: Settings, entrants: i32, buy_in: f64) -> Result<Vec<Points>> {
    let entrants =
        u32::try_from(entrants).ok().filter(|&it| (1..=MAX_PAGE_SIZE as u32).contains(&it));
    let entrants = entrants
        .ok_or_else(|| Error::invalid("entrants", format!("must be from 1 to {MAX_PAGE_SIZE}")))?;
    Ok(settings.scoring()?.unwrap_or_default().sample(entrants, buy_in)?)
}

impl Settings {
    fn apply(self, mut season: Season) -> Result<Season> {
        let at_least = |field: &str, least: u32, number: i32| {
            let number = u32::try_from(number).ok().filter(|&it| it >= least);
            number.ok_or_else(|| Error::invalid(field, format!("must be at least {least}")))
        };
        season.name = text::name("name", self.name.as_ref().unwrap_or(&season.name))?;
        season.scoring = self.scoring()?.unwrap_or(season.scoring);
        season.is_over = self.is_over.unwrap_or(season.is_over);
        if let Some(best) = self.best_results {
            season.terms.best_results =
                best.map(|it| at_least("bestResults", 1, it)).transpose()?;
        }
        if let Some(attendance) = self.attendance_points {
            season.terms.attendance = points("attendancePoints", attendance)?;
        }
        if let Some(events) = self.min_events {
            season.terms.min_events = at_least("minEvents", 0, events)?;
        }
        Ok(season)
    }

    fn scoring(&self) -> Result<Option<Scoring>> {
        const BY_PLACE: &str = "pointsByPlace";
        let scoring = match (&self.points_by_place, &self.points_formula) {
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => Err(Error::invalid(BY_PLACE, "can't go with `pointsFormula`"))?,
            (Some(places), None) if !(1..=MAX_TEAMS).contains(&places.len()) => {
                Err(Error::invalid(BY_PLACE, format!("must have from 1 to {MAX_TEAMS} places")))?
            }
            (Some(places), None) => Scoring::ByPlace(
                places.iter().map(|&it| points(BY_PLACE, it)).collect::<Result<_>>()?,
            ),
            (None, Some(formula)) => Scoring::Formula(formula.clone()),
        };
        scoring.sample(TRIAL_ENTRANTS, 10.0)?;
        Ok(Some(scoring))
    }
}

pub(super) fn points(field: &str, points: f64) -> Result<Points> {
    Points::new(points)
        .ok_or_else(|| Error::invalid(field, format!("must be within ±{}", Points::LIMIT)))
}

impl Season {
    pub(super) fn of(row: Model) -> Result<Self> {
        let Model { id, club_id, name, scoring, terms, is_over, .. } = row;
        let (scoring, terms) = (serde_json::from_value(scoring)?, serde_json::from_value(terms)?);
        Ok(Self { id, club: club_id, name, scoring, terms, is_over })
    }

    fn row(&self) -> Result<Model> {
        Ok(Model {
            id: self.id,
            club_id: self.club,
            name: self.name.clone(),
            scoring: serde_json::to_value(&self.scoring)?,
            terms: serde_json::to_value(self.terms)?,
            is_over: self.is_over,
            announced: None,
            idempotency_key: None,
            request_hash: None,
        })
    }
}

impl From<BadFormula> for Error {
    fn from(BadFormula { problem, columns }: BadFormula) -> Self {
        let message = format!("The formula {problem}.");
        Self::Unreadable { field: "pointsFormula", message, line: None, columns }
    }
}
