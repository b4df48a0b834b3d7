use std::sync::Arc;

use async_graphql::{Context, ID, List, Object, SimpleObject};
use futures_util::future::try_join_all;
use podium_bracket::{Bracket, Fixture, MatchKey, Next, Section, Seed, Side};
use podium_service::id::MatchId;
use podium_service::season;
use podium_service::tournament::{Draw, InTournament, MatchNote};

use super::enums::{MatchForfeit, MatchSection, MatchSide, MatchStatus};
use super::lobby::MatchLobby;
use super::score::{ResultProposal, Score};
use super::{Stage, Station, Team, Tournament, Whole};
use crate::account::Player;
use crate::error::Result;
use crate::game::Game;
use crate::prediction::PredictionSplit;
use crate::reaction::{self, Reaction};
use crate::scalar::DateTime;
use crate::schema::weight;
use crate::scope::Scoped;
use crate::season::{MatchHistory, WHOLE_CLUB};

pub(crate) struct Match {
    whole: Whole,
    draw: Arc<Draw>,
    key: MatchKey,
}

impl Match {
    /// Returns `None` if the tournament has not started.
    pub fn new(whole: &Whole, key: MatchKey) -> Option<Self> {
        Some(Self { whole: whole.clone(), draw: whole.draw.clone()?, key })
    }

    pub fn found((whole, key): InTournament<MatchKey>) -> Option<Self> {
        Self::new(&whole, key)
    }

    pub fn by_id(whole: &Whole, id: MatchId) -> Option<Self> {
        Self::new(whole, whole.key_of(id)?)
    }

    pub fn all(whole: &Whole, keys: impl IntoIterator<Item = MatchKey>) -> List<Self> {
        keys.into_iter().filter_map(|key| Self::new(whole, key)).collect()
    }

    fn state(&self) -> &podium_bracket::Match {
        &self.draw[self.key]
    }

    fn bracket(&self) -> &Bracket {
        &self.draw.competition.brackets()[self.key.stage]
    }

    fn fixture(&self) -> &Fixture {
        self.draw.competition.fixture(self.key)
    }

    /// Returns the match's note, or `None` unless the tournament is running.
    fn note(&self) -> Option<&MatchNote> {
        self.whole.running()?.note(self.key)
    }

    fn target(&self) -> podium_service::reaction::MatchInTournament {
        (self.whole.id(), self.draw.id(self.key))
    }

    fn lineup(&self, side: Side) -> List<Player> {
        let team = self.state().team(side).map(|seed| &self.whole.teams[seed]);
        team.iter().flat_map(|it| it.lineup(self.draw.id(self.key))).cloned().map(Player).collect()
    }

    fn seed(&self, side: Side) -> Option<usize> {
        Some(self.bracket().entrant(self.state().team(side)?)? + 1)
    }

    fn team(&self, seed: Option<Seed>) -> Option<Team> {
        Some(Team::new(&self.whole, seed?))
    }

    fn link(&self, next: Next) -> Option<MatchLink> {
        let Next::Match(index, side) = next else { return None };
        Some(MatchLink {
            r#match: Self::new(&self.whole, MatchKey { index, ..self.key })?,
            side: side.into(),
        })
    }
}

/// One box of the bracket.
#[Object]
impl Match {
    /// It lasts unless its stage is reset or unstarted, or its Swiss round is paired again.
    pub async fn id(&self) -> ID {
        self.draw.id(self.key).into()
    }

    /// The tournament that it is part of.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// The stage that it is part of.
    async fn stage(&self) -> Stage {
        Stage::new(&self.whole, self.key.stage)
    }

    /// Rises with each change to the match. Send it as `ifRevision`, so that a change which was
    /// decided before a later one can't overwrite that.
    async fn revision(&self) -> i32 {
        self.draw.revision(self.draw.id(self.key))
    }

    /// How far it has got.
    async fn status(&self) -> MatchStatus {
        self.state().status().into()
    }

    /// Single elimination is WINNERS, and the reset is GRAND_FINAL round 2.
    async fn section(&self) -> MatchSection {
        self.fixture().address.section.into()
    }

    /// The number of its group, from 1. Null in elimination.
    async fn group(&self) -> Option<u32> {
        let address = self.fixture().address;
        (address.section == Section::Group).then_some(address.group)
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
        self.draw.competition.label(self.key)
    }

    /// Counts from 1 in its stage's order of play. Null for a bye.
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

    /// The home team's seed in this stage.
    async fn home_seed(&self) -> Option<usize> {
        self.seed(Side::Home)
    }

    /// The away team's seed in this stage.
    async fn away_seed(&self) -> Option<usize> {
        self.seed(Side::Away)
    }

    /// Who plays it for the home team, or played it if it has ended.
    async fn home_players(&self) -> List<Player> {
        self.lineup(Side::Home)
    }

    /// Who plays it for the away team, or played it if it has ended.
    async fn away_players(&self) -> List<Player> {
        self.lineup(Side::Away)
    }

    /// The running score, and then the result: in a best of several, games won. Null after a forfeit,
    /// and for a win without a score.
    async fn home_score(&self) -> Option<u32> {
        self.state().play.score().map(|score| score.home)
    }

    /// The running score, and then the result: in a best of several, games won. Null after a forfeit,
    /// and for a win without a score.
    async fn away_score(&self) -> Option<u32> {
        self.state().play.score().map(|score| score.away)
    }

    /// How many periods of overtime were played.
    async fn overtimes(&self) -> u32 {
        self.state().play.score().map_or(0, |score| score.overtimes)
    }

    /// Null until it has ended. A bye, a draw and a double forfeit have none.
    async fn winner(&self) -> Option<Team> {
        self.team(self.state().winner())
    }

    /// Null until it has ended. A bye, a draw and a double forfeit have none.
    async fn loser(&self) -> Option<Team> {
        self.team(self.state().loser())
    }

    /// The most games that it has.
    async fn best_of(&self) -> u32 {
        self.bracket().best_of(self.key.index)
    }

    /// The scores of its games, in a best of several for which they were given.
    async fn games(&self) -> List<Score> {
        Score::games(self.state().play.shown())
    }

    /// Whether it ended level.
    async fn is_draw(&self) -> bool {
        self.state().outcome(Side::Home) == Some(podium_bracket::Outcome::Draw)
    }

    /// Who gave it up, if it ended so.
    async fn forfeit(&self) -> Option<MatchForfeit> {
        self.state().play.forfeit.map(Into::into)
    }

    /// Whether that was because a team had withdrawn or been disqualified.
    async fn is_walkover(&self) -> bool {
        self.state().play.is_walkover
    }

    /// A result that a team has reported, until the match ends.
    async fn proposal(&self) -> Option<ResultProposal> {
        let proposal = self.note()?.proposal.as_ref()?;
        Some(ResultProposal::new(self.team(self.state().team(proposal.by))?, proposal))
    }

    /// The side on which the caller plays.
    async fn viewer_side(&self, ctx: &Context<'_>) -> Result<Option<MatchSide>> {
        Ok(self.whole.side_of(self.key, ctx.viewer()?).map(Into::into))
    }

    /// The station that it is on, until it ends.
    async fn station(&self) -> Option<Station> {
        Some(Station::new(&self.whole, self.whole.station_of(self.draw.id(self.key))?))
    }

    /// The station in whose queue it is.
    async fn queued_for(&self) -> Option<Station> {
        Some(Station::new(&self.whole, self.whole.queue_of(self.draw.id(self.key))?))
    }

    /// When its teams were last called to `station`.
    async fn called_at(&self) -> Option<DateTime> {
        self.whole.stations[self.whole.station_of(self.draw.id(self.key))?].called_at.map(DateTime)
    }

    /// Where matches are played here: present while its players are to get ready.
    async fn lobby(&self) -> Option<MatchLobby> {
        MatchLobby::of(self.note()?.lobby?)
    }

    /// The live game that is being played for it.
    async fn live_game(&self, ctx: &Context<'_>) -> Result<Option<Game>> {
        let lobby =
            self.note().and_then(|note| note.lobby).filter(|lobby| lobby.deadline.is_none());
        let Some(lobby) = lobby else { return Ok(None) };
        Ok(ctx.batcher().load(lobby.game).await?.map(Game))
    }

    /// All the live games that were started for it, in order, drawn ones included.
    async fn live_games(&self, ctx: &Context<'_>) -> Result<List<Game>> {
        let ids = self.draw.note(self.key).into_iter().flat_map(|note| &note.games);
        let games = try_join_all(ids.map(|&id| ctx.batcher().load(id))).await?;
        Ok(games.into_iter().flatten().map(Game).collect())
    }

    /// How many reactions it has.
    async fn reaction_count(&self, ctx: &Context<'_>) -> Result<u32> {
        Ok(reaction::tally(ctx, self.target()).await?.total)
    }

    /// Its 32 most used emoji, the most used first. Of those that are level, the first used comes first.
    async fn reactions(&self, ctx: &Context<'_>) -> Result<List<Reaction>> {
        Ok(Reaction::all(reaction::tally(ctx, self.target()).await?))
    }

    /// The emoji that the caller has on it.
    async fn viewer_reactions(&self, ctx: &Context<'_>) -> Result<List<String>> {
        reaction::own(ctx, self.target()).await
    }

    /// What a correct pick of it scores. Null for a bye, a reset, and outside elimination.
    async fn prediction_points(&self) -> Option<u32> {
        self.bracket().pick_worth(self.key.index)
    }

    /// Who the crowd picked. Null until predictions are locked, and where it has no pick.
    async fn prediction_split(&self, ctx: &Context<'_>) -> Result<Option<PredictionSplit>> {
        PredictionSplit::of(ctx, &self.whole, self.key).await
    }

    /// Null if it was reported without being started.
    async fn started_at(&self) -> Option<DateTime> {
        self.state().play.started_at.map(DateTime)
    }

    /// When its result was first reported.
    async fn ended_at(&self) -> Option<DateTime> {
        self.state().play.ended_at.map(DateTime)
    }

    /// The sides' earlier meetings and chances. Null unless it is a club's match and both teams are
    /// known. It is too costly to ask for in a long list.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn head_to_head(&self, ctx: &Context<'_>) -> Result<Option<MatchHistory>> {
        let found = season::head_to_head(ctx.app(), ctx.viewer()?, &self.whole, self.key).await?;
        Ok(found.map(Into::into))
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
