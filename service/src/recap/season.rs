//! The recap of a season, and the blocks of a bracket's recap that come from its club's history.

use std::sync::Arc;

use itertools::Itertools;
use podium_recap::season::Leader;

use super::bracket::linked;
use super::source::Source;
use super::{Block, Recap, Wording};
use crate::id::PlayerId;
use crate::platform::caller::Target;
use crate::season::{AnyTournamentId, ClubEvent, History, Row, View};
use crate::tournament::{Tournament, Visibility};
use crate::{App, Result, account, club};

/// The most players that the podium names. A wider tie says nothing about anyone.
const MAX_ON_PODIUM: usize = 8;

/// Returns a season's recap, or `None` until it has a result. A recap is made to be shared, so it
/// counts private tournaments for nobody.
#[crate::boxed]
pub async fn of_season(app: &App, view: &View) -> Result<Option<Recap>> {
    let mut view = view.clone();
    view.history = view.history.filter(|event| event.is_complete() && !event.is_private());
    if view.history.events.is_empty() {
        return Ok(None);
    }
    let table = view.table(app).await?;
    let mut blocks = Vec::new();
    let podium = table.top(app, 3).await?;
    for top in podium.into_iter().filter(|it| it.row.is_qualified).take(MAX_ON_PODIUM) {
        let (points, events) = (top.row.points.as_f64(), top.row.finishes.len());
        let wording =
            Wording::season_place(&top.player.name, top.rank, points, events, view.season.is_over);
        blocks.push(Block { player: Some(top.player), ..wording.into() });
    }

    let sole_best = |count: fn(&Row) -> usize| {
        let best = table.value.iter().max_set_by_key(|row| count(row));
        best.into_iter().exactly_one().ok().map(|row| (row.player, count(row)))
    };
    let titles = sole_best(|row| row.finishes.iter().filter(|it| it.place == 1).count());
    let rated = view.history.clone().ratings(app).await?.value.ranking().first().copied();
    let leaders = [
        titles.map(|(player, count)| (player, Leader::Titles(count))),
        rated.map(|(player, rating)| (player, Leader::Rating(rating.value))),
        sole_best(|row| row.finishes.len()).map(|(player, count)| (player, Leader::Events(count))),
    ];
    let ids = Vec::from_iter(leaders.iter().flatten().map(|it| it.0));
    let players = account::find_players(app, &ids).await?;
    blocks.extend(leaders.into_iter().flatten().filter_map(|(id, leader)| {
        let player = players.get(&id)?.clone();
        let wording = Wording::season_leader(&player.name, leader);
        Some(Block { player: Some(player), ..wording.into() })
    }));
    blocks.extend(Wording::season_size(table.events.len(), table.value.len()).map(Block::from));

    Ok(Some(Recap {
        scope: Target::Club(view.season.club),
        subject: view.season.id.0,
        counted: table.events.iter().map(|event| event.id.uuid()).collect(),
        title: view.season.name,
        date: None,
        is_private: false,
        place: None,
        player: None,
        team: None,
        blocks,
    }))
}

/// The team that most outdid its seed, in a club's tournament.
pub(super) fn outdid_seed(tournament: &Arc<Tournament>, source: &Source<'_>) -> Option<Block> {
    tournament.header.club_id?;
    Some(linked(tournament, Wording::outdid_seed(source, &source.places())?))
}

/// What a club's tournament did to a player's rating. A recap is the same for every reader, so the
/// rating comes from this tournament and from those that are at least as visible.
pub(super) async fn rating_change(
    app: &App,
    tournament: &Tournament,
    player: PlayerId,
) -> Result<Option<Block>> {
    let Some(club) = tournament.header.club_id else { return Ok(None) };
    let publishes = club::find_one(app, club).await?.is_some_and(|it| it.publishes_league);
    let counts_unlisted = publishes || tournament.header.visibility != Visibility::Public;
    let is_own = |event: &ClubEvent| event.id == AnyTournamentId::Bracket(tournament.id());
    let history = History::of(app, club).await?;
    let rated =
        history.filter(|it| it.is_listed(counts_unlisted) || is_own(it)).ratings(app).await?;
    let step =
        rated.events.iter().position(|it| is_own(it)).and_then(|at| rated.value.step(player, at));
    Ok(step.map(|step| Wording::rating_change(step.after.value, step.change).into()))
}
