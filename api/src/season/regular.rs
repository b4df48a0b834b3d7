//! Ratings, a regular's past, and the past of a match's two sides.

use async_graphql::{Context, List, Object, SimpleObject};
use podium_bracket::Side;
use podium_service::season::{self, Appearance, Ranked, Tally};

use super::types::ClubEvent;
use crate::account::Player;
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::tournament::MatchSide;

/// A player's strength. Lists and seeds are in order of `value` less `uncertainty`.
#[derive(SimpleObject)]
struct Rating {
    /// The best guess, which starts at 1,500.
    value: i32,
    /// One standard deviation, which starts at 350.
    uncertainty: i32,
    /// How many matches it comes from.
    match_count: u32,
}

impl From<season::Rating> for Rating {
    fn from(season::Rating { value, uncertainty, matches }: season::Rating) -> Self {
        let [value, uncertainty] = [value, uncertainty].map(|it| it.round() as i32);
        Self { value, uncertainty, match_count: matches }
    }
}

connection!(RatedPlayerConnection, RatedPlayerEdge, RatedPlayer, |it: Ranked<season::Rating>| (
    it.cursor(),
    RatedPlayer { rank: it.rank, player: Player(it.player), rating: it.row.into() }
));

/// A row of a list of ratings.
#[derive(SimpleObject)]
struct RatedPlayer {
    /// From 1.
    rank: u32,
    /// Who they are.
    player: Player,
    /// Their rating.
    rating: Rating,
}

pub(crate) struct Regular(pub season::Regular);

/// A player's past in a club, from the tournaments that count for the caller.
#[Object]
impl Regular {
    /// Who they are.
    async fn player(&self) -> Player {
        Player(self.0.player.clone())
    }

    /// Their rating from the club's matches. Null if they have played none.
    async fn rating(&self) -> Option<Rating> {
        self.0.rating.map(Into::into)
    }

    /// The tournaments that they have played or are playing, newest first.
    #[graphql(directive = weight::apply(100))]
    async fn events(
        &self,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<RegularEventConnection> {
        Ok(page_request(first, after)?.of_list(&self.0.appearances, |it| it.event.id)?.into())
    }

    /// Their record against each opponent, with those met most often first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn opponents(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<OpponentConnection> {
        Ok(self.0.opponents(ctx.app(), page_request(first, after)?).await?.into())
    }
}

connection!(RegularEventConnection, RegularEventEdge, RegularEvent, |it: Appearance| (
    it.event.id,
    it.into()
));

/// A regular's part in one tournament.
#[derive(SimpleObject)]
struct RegularEvent {
    /// The tournament.
    event: ClubEvent,
    /// How many teams it had, or at poker how many players.
    entrants: u32,
    /// Null until the tournament is complete, and if they never played in it.
    place: Option<u32>,
    /// Null at poker.
    seed: Option<u32>,
    /// Their rating afterwards. Null if they played no match that is rated.
    rating: Option<Rating>,
    /// How much the tournament changed its value.
    rating_change: Option<i32>,
}

impl From<Appearance> for RegularEvent {
    fn from(Appearance { event, entrants, place, seed, rating }: Appearance) -> Self {
        let (rating, rating_change) = rating.map(|(it, by)| (it.into(), by.round() as i32)).unzip();
        Self { event: event.into(), entrants, place, seed, rating, rating_change }
    }
}

connection!(OpponentConnection, OpponentEdge, Opponent, |it: Ranked<Tally>| (
    it.cursor(),
    it.into()
));

/// A regular's record against one player. Forfeits are not in it.
#[derive(SimpleObject)]
struct Opponent {
    /// The opponent.
    player: Player,
    /// The matches that the regular won.
    wins: u32,
    /// Those that were drawn.
    draws: u32,
    /// Those that the opponent won.
    losses: u32,
}

impl From<Ranked<Tally>> for Opponent {
    fn from(Ranked { player, row: Tally { wins, draws, losses }, .. }: Ranked<Tally>) -> Self {
        Self { player: Player(player), wins, draws, losses }
    }
}

/// The club's earlier matches between exactly these two sets of players. Home and away are always
/// this match's, whichever side each had then.
#[derive(SimpleObject)]
pub(crate) struct MatchHistory {
    /// From 0 to 1, by the ratings from before this tournament. Null if a side had none.
    home_chance: Option<f64>,
    /// How many the home side won.
    home_wins: u32,
    /// How many were drawn.
    draws: u32,
    /// How many the away side won.
    away_wins: u32,
    /// The latest 20, newest first.
    meetings: List<Meeting>,
}

/// An earlier match between two sides.
#[derive(SimpleObject)]
struct Meeting {
    /// Its tournament.
    event: ClubEvent,
    /// Null for a draw.
    winner: Option<MatchSide>,
    /// Null if only the winner was reported.
    home_score: Option<u32>,
    /// Null if only the winner was reported.
    away_score: Option<u32>,
}

impl From<season::HeadToHead> for MatchHistory {
    fn from(season::HeadToHead { home_chance, tally, meetings }: season::HeadToHead) -> Self {
        let meetings = meetings.into_iter().map(|(event, meeting)| Meeting {
            event: event.into(),
            winner: meeting.winner.map(|side| Side::BOTH[usize::from(side)].into()),
            home_score: meeting.score.map(|[home, _]| home),
            away_score: meeting.score.map(|[_, away]| away),
        });
        let Tally { wins: home_wins, draws, losses: away_wins } = tally;
        Self { home_chance, home_wins, draws, away_wins, meetings: meetings.collect() }
    }
}
