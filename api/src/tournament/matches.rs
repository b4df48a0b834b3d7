use async_graphql::{ID, Object, SimpleObject};
use podium_bracket::{Fixture, MatchIndex, Next, Seed, Side};
use podium_service::tournament::{Draw, InTournament};

use super::enums::{MatchSection, MatchSide, MatchStatus};
use super::{Team, Tournament, Whole};
use crate::scalar::DateTime;

pub(crate) struct Match {
    whole: Whole,
    draw: Draw,
    index: MatchIndex,
}

impl Match {
    /// `None` before the tournament's start.
    pub fn new(whole: &Whole, index: MatchIndex) -> Option<Self> {
        Some(Self { whole: whole.clone(), draw: whole.draw.clone()?, index })
    }

    pub fn found((whole, index): InTournament<MatchIndex>) -> Option<Self> {
        Self::new(&whole, index)
    }

    fn state(&self) -> &podium_bracket::Match {
        &self.draw.bracket[self.index]
    }

    fn fixture(&self) -> &Fixture {
        &self.draw.bracket.layout()[self.index]
    }

    fn team(&self, seed: Option<Seed>) -> Option<Team> {
        Some(Team::new(&self.whole, seed?))
    }

    fn link(&self, next: Next) -> Option<MatchLink> {
        let Next::Match(index, side) = next else { return None };
        Some(MatchLink { r#match: Self::new(&self.whole, index)?, side: side.into() })
    }
}

/// One box of the bracket.
#[Object]
impl Match {
    /// It lasts unless the start is undone.
    pub async fn id(&self) -> ID {
        self.draw.id(self.index).into()
    }

    /// The tournament that it is part of.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// How far it has got.
    async fn status(&self) -> MatchStatus {
        self.state().status().into()
    }

    /// Single elimination is WINNERS, and the reset is GRAND_FINAL round 2.
    async fn section(&self) -> MatchSection {
        self.fixture().address.section.into()
    }

    /// Counts from 1 within its section, rounds of byes included.
    async fn round(&self) -> u32 {
        self.fixture().address.round
    }

    /// Counts from 1 at the top of its round.
    async fn position(&self) -> u32 {
        self.fixture().address.position
    }

    /// The name of its round, such as "Losers Semi-Final".
    async fn label(&self) -> String {
        self.draw.bracket.layout().label(self.index)
    }

    /// Counts from 1 in order of play. Null for a bye.
    async fn number(&self) -> Option<u32> {
        self.fixture().number
    }

    /// Whether one side can never be filled, so that a team which gets here passes through.
    async fn is_bye(&self) -> bool {
        self.fixture().is_bye()
    }

    /// Null while it is not known, and on the empty side of a bye.
    async fn home(&self) -> Option<Team> {
        self.team(self.state().team(Side::Home))
    }

    /// Null while it is not known, and on the empty side of a bye.
    async fn away(&self) -> Option<Team> {
        self.team(self.state().team(Side::Away))
    }

    /// The home team's seed.
    async fn home_seed(&self) -> Option<u32> {
        self.state().team(Side::Home).map(|seed| seed.0)
    }

    /// The away team's seed.
    async fn away_seed(&self) -> Option<u32> {
        self.state().team(Side::Away).map(|seed| seed.0)
    }

    /// The running score, and then the result.
    async fn home_score(&self) -> Option<u32> {
        self.state().play.score.map(|score| score.home)
    }

    /// The running score, and then the result.
    async fn away_score(&self) -> Option<u32> {
        self.state().play.score.map(|score| score.away)
    }

    /// How many periods of overtime were played.
    async fn overtimes(&self) -> u32 {
        self.state().play.score.map_or(0, |score| score.overtimes)
    }

    /// Null until it has ended. A bye has none.
    async fn winner(&self) -> Option<Team> {
        self.team(self.state().winner())
    }

    /// Null until it has ended. A bye has none.
    async fn loser(&self) -> Option<Team> {
        self.team(self.state().loser())
    }

    /// Null if it was reported without being started.
    async fn started_at(&self) -> Option<DateTime> {
        self.state().play.started_at.map(DateTime)
    }

    /// When its result was first reported.
    async fn ended_at(&self) -> Option<DateTime> {
        self.state().play.ended_at.map(DateTime)
    }

    /// Where the winner goes. From a grand final that is the reset, if it is needed.
    async fn winner_to(&self) -> Option<MatchLink> {
        self.link(self.fixture().winner)
    }

    /// Where the loser goes. Null when the loser is out.
    async fn loser_to(&self) -> Option<MatchLink> {
        self.link(self.fixture().loser)
    }
}

/// A line of the bracket, to one side of a later match.
#[derive(SimpleObject)]
struct MatchLink {
    /// The later match.
    r#match: Match,
    /// The side that the team takes in it.
    side: MatchSide,
}
