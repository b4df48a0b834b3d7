//! A season as one caller sees it: its table, its CSV file and its subscription.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::StreamExt;
use podium_entity::{season_adjustment, season_tournament};
use podium_season::Points;
use podium_sheet::Cell;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use uuid::Uuid;

use super::derived::{Fingerprint, derive, fingerprint};
use super::ranking::{self, RankCursor, Ranked};
use super::{Adjustment, ClubEvent, History, Row, Season, Table, find, refresh};
use crate::id::{PlayerId, SeasonId};
use crate::platform::event::{Event, Events, Subject};
use crate::{App, Caller, Error, Result, club};

#[derive(Debug, Clone)]
pub struct View {
    pub season: Season,
    /// The season's tournaments that count for the caller.
    pub history: History,
    /// Oldest first.
    pub adjustments: Vec<Adjustment>,
    weights: HashMap<Uuid, f64>,
}

#[crate::boxed]
pub async fn view(app: &App, caller: &Caller, season: Season) -> Result<View> {
    let club = club::find_one(app, season.club).await?.ok_or(Error::NotFound("season"))?;
    let whole = View::of(app, season, History::of(app, club.id).await?).await?;
    Ok(View { history: whole.history.seen_by(app, caller, &club).await?, ..whole })
}

impl View {
    /// Finds a season, and returns it as the caller sees it.
    pub(crate) async fn find(app: &App, caller: &Caller, id: SeasonId) -> Result<Self> {
        view(app, caller, find(app, id).await?.ok_or(Error::NotFound("season"))?).await
    }

    /// The season with those of its tournaments that are in `history`.
    pub(super) async fn of(app: &App, season: Season, history: History) -> Result<Self> {
        use season_tournament::{Column, Entity};
        let weights = Entity::find().select_only().columns([Column::TournamentId, Column::Weight]);
        let weights = weights.filter(Column::SeasonId.eq(season.id)).into_tuple::<(Uuid, f64)>();
        let weights: HashMap<_, _> = weights.all(&app.db.reader).await?.into_iter().collect();
        let adjustments = season_adjustment::Entity::find()
            .filter(season_adjustment::Column::SeasonId.eq(season.id))
            .order_by_asc(season_adjustment::Column::Id)
            .all(&app.db.reader)
            .await?;
        let history = history.filter(|event| weights.contains_key(&event.id.uuid()));
        Ok(Self { season, history, adjustments, weights })
    }

    pub fn weight(&self, event: &ClubEvent) -> f64 {
        self.weights.get(&event.id.uuid()).copied().unwrap_or_default()
    }

    #[crate::boxed]
    pub async fn table(&self, app: &App) -> Result<Arc<Table>> {
        let events = self.history.clone().filter(ClubEvent::is_complete).events;
        let Season { scoring, terms, .. } = self.season.clone();
        let inputs = (scoring, terms, self.weights_of(&events), self.adjusted());
        derive(app, events, inputs.clone(), move |records| {
            let (scoring, terms, weights, adjustments) = inputs;
            let weighted = Vec::from_iter(records.into_iter().zip(weights));
            Ok(podium_season::table(&weighted, terms, adjustments, scoring.scorer()?))
        })
        .await
    }

    fn weights_of(&self, events: &[Arc<ClubEvent>]) -> Vec<f64> {
        events.iter().map(|event| self.weight(event)).collect()
    }

    fn adjusted(&self) -> Vec<(PlayerId, Points)> {
        self.adjustments.iter().map(|it| (it.player_id, Points(it.hundredths))).collect()
    }

    /// A hash that changes whenever anything in the view does.
    fn fingerprint(&self) -> Result<Fingerprint> {
        let History { events, is_partial } = &self.history;
        fingerprint(events, &(&self.season, is_partial, self.weights_of(events), self.adjusted()))
    }
}

impl Table {
    /// The rows down to a rank, with their players.
    pub(crate) async fn top(&self, app: &App, rank: u32) -> Result<Vec<Ranked<&Row>>> {
        let top = self.value.iter().take_while(|row| row.rank <= rank);
        let top = Vec::from_iter(top.map(|row| (RankCursor(row.rank, row.player), row)));
        ranking::with_names(app, &top).await
    }
}

/// Writes a season's table, as the caller sees it, as CSV.
#[crate::boxed]
pub async fn export(app: &App, caller: &Caller, id: SeasonId) -> Result<String> {
    const COLUMNS: [&str; 9] = [
        "Rank",
        "Name",
        "Points",
        "Events",
        "Events counted",
        "Best place",
        "Attendance points",
        "Adjustments",
        "Qualified",
    ];
    let table = View::find(app, caller, id).await?.table(app).await?;
    let number = |number: &dyn ToString| Cell::Number(number.to_string());
    let rows = table.top(app, u32::MAX).await?.into_iter().map(|Ranked { rank, player, row }| {
        let best = row.finishes.iter().map(|finish| finish.place).min();
        [
            number(&rank),
            Cell::Text(player.name.clone()),
            number(&row.points),
            number(&row.finishes.len()),
            number(&row.finishes.iter().filter(|finish| finish.is_counted).count()),
            best.map_or(Cell::Text(String::new()), |place| number(&place)),
            number(&row.attendance),
            number(&row.adjustment),
            Cell::Text(if row.is_qualified { "Yes" } else { "No" }.into()),
        ]
    });
    Ok(podium_sheet::write_csv(&COLUMNS, rows))
}

impl Subject for View {
    type Id = SeasonId;
    type Facts = ();
}

/// Streams a season now, and again whenever it has changed for the caller. The stream fails once
/// the season has been deleted.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, id: SeasonId) -> Result<Events<View>> {
    let (app, caller) = (app.clone(), caller.clone());
    let season = find(&app, id).await?.ok_or(Error::NotFound("season"))?;
    let mut listener = refresh::topic(season.club).listen(&app);
    let events = async_stream::try_stream! {
        let mut sent = None;
        loop {
            let view = app.db.retry_until_up(|| View::find(&app, &caller, id)).await?;
            let fingerprint = Some(view.fingerprint()?);
            if std::mem::replace(&mut sent, fingerprint) != fingerprint {
                yield Event::for_one(&app, view);
            }
            listener.notified().await;
        }
    };
    Ok(events.boxed())
}
