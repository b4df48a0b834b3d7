//! One player's past in a club, and two sides' past against each other.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use podium_bracket::MatchKey;
use podium_season::{Meeting, Rating, Tally};

use super::ranking::{self, RankCursor, Ranked};
use super::{AnyTournamentId, ClubEvent, History, record};
use crate::account::{self, Player};
use crate::club::{self, Club};
use crate::id::PlayerId;
use crate::tournament::Tournament;
use crate::{App, Caller, Page, PageRequest, Result};

/// How many earlier meetings are listed for a match.
const MAX_MEETINGS: usize = 20;

#[derive(Debug)]
pub struct Regular {
    pub player: Arc<Player>,
    pub rating: Option<Rating>,
    /// Newest first.
    pub appearances: Vec<Appearance>,
    opponents: Vec<(RankCursor, Tally)>,
}

/// A player's part in one tournament.
#[derive(Debug, Clone)]
pub struct Appearance {
    pub event: Arc<ClubEvent>,
    pub entrants: u32,
    pub place: Option<u32>,
    pub seed: Option<u32>,
    /// The rating afterwards, and how much it changed. `None` if no match was rated.
    pub rating: Option<(Rating, f64)>,
}

#[derive(Debug)]
pub struct HeadToHead {
    /// The home side's chance, by the ratings from before this tournament.
    pub home_chance: Option<f64>,
    /// `tally` and `meetings` take this match's home side as the home side.
    pub tally: Tally,
    /// The latest meetings, newest first.
    pub meetings: Vec<(Arc<ClubEvent>, Meeting)>,
}

/// Returns a player's past in a club, or `None` unless they are in a tournament that counts for the
/// caller.
#[crate::boxed]
pub async fn regular(
    app: &App,
    caller: &Caller,
    club: &Club,
    id: PlayerId,
) -> Result<Option<Regular>> {
    let rated = History::for_caller(app, caller, club).await?.ratings(app).await?;
    let (mut appearances, mut tallies) = (Vec::new(), HashMap::new());
    for (index, record) in rated.records.iter().enumerate().rev() {
        let Some(entry) = record.entry(id) else { continue };
        record.tally_opponents(id, &mut tallies);
        appearances.push(Appearance {
            event: rated.events[index].clone(),
            entrants: record.entrants,
            place: entry.place,
            seed: entry.seed,
            rating: rated.value.step(id, index).map(|step| (step.after, step.change)),
        });
    }
    let mut opponents = Vec::from_iter(tallies);
    opponents.sort_unstable_by_key(|(_, tally)| Reverse(tally.played()));
    let opponents = ranking::ranked(opponents, |tally| tally.played());
    let player = account::find_players(app, &[id]).await?.remove(&id);
    let player = player.filter(|_| !appearances.is_empty());
    Ok(player.map(|player| Regular { player, rating: rated.value.get(id), appearances, opponents }))
}

impl Regular {
    /// Lists the player's record against each opponent, with those met most often first.
    #[crate::boxed]
    pub async fn opponents(
        &self,
        app: &App,
        request: PageRequest<RankCursor>,
    ) -> Result<Page<Ranked<Tally>>> {
        ranking::page(app, &self.opponents, request).await
    }
}

/// Returns what the two sides of a match have played before it. Returns `None` unless the
/// tournament is a club's and both teams are known.
#[crate::boxed]
pub async fn head_to_head(
    app: &App,
    caller: &Caller,
    tournament: &Tournament,
    key: MatchKey,
) -> Result<Option<HeadToHead>> {
    let Some((club, draw)) = tournament.header.club_id.zip(tournament.draw.as_ref()) else {
        return Ok(None);
    };
    let club = club::find_one(app, club).await?;
    let Some((club, teams)) = club.zip(draw[key].teams()) else { return Ok(None) };
    let [home, away] = teams.map(|seed| record::lineup(&tournament.teams[seed], draw.id(key)));

    let history = History::of(app, club.id).await?;
    let own = history.events.iter().find(|it| it.id == AnyTournamentId::Bracket(tournament.id()));
    let own = Vec::from_iter(own.cloned());
    let earlier = history.before(tournament.id()).seen_by(app, caller, &club).await?;
    let rated = earlier.ratings(app).await?;
    let mut meetings = Vec::new();
    for (event, record) in rated.events.iter().zip(&rated.records) {
        meetings.extend(record.meetings_of(&home, &away).map(|it| (event.clone(), it)));
    }
    let number = draw.competition.position_of(key) as u32;
    for (event, record) in own.iter().zip(record::of(app, &own).await?) {
        let before = record.meetings_of(&home, &away).take_while(|it| it.number != number);
        meetings.extend(before.map(|it| (event.clone(), it)));
    }

    let mut tally = Tally::default();
    meetings.iter().for_each(|(_, meeting)| tally.add(meeting));
    let meetings = meetings.into_iter().rev().take(MAX_MEETINGS).collect();
    Ok(Some(HeadToHead { home_chance: rated.value.chance(&home, &away), tally, meetings }))
}
