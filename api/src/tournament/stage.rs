use async_graphql::{ID, List, Object, SimpleObject};
use podium_bracket::{Bracket, Format, Plan, Section, Seed, Swiss, group_name};
use podium_service::tournament::{self, InTournament};

use super::enums::{MatchSection, MatchStatus, StageFormat, StageStatus, TieBreaker};
use super::standing::{Standing, points};
use super::{Match, Team, Tournament, Whole};
use crate::prediction::PredictionPool;

pub(crate) struct Stage {
    whole: Whole,
    index: usize,
}

impl From<InTournament<usize>> for Stage {
    fn from((whole, index): InTournament<usize>) -> Self {
        Self { whole, index }
    }
}

impl Stage {
    pub fn new(whole: &Whole, index: usize) -> Self {
        Self { whole: whole.clone(), index }
    }

    fn plan(&self) -> &Plan {
        &self.whole.stages[self.index].plan
    }

    fn bracket(&self) -> Option<&Bracket> {
        self.whole.bracket(self.index)
    }

    fn swiss(&self) -> Option<Swiss> {
        if let Format::Swiss(swiss) = self.plan().format { Some(swiss) } else { None }
    }

    fn teams(&self, seeds: &[Seed]) -> List<Team> {
        seeds.iter().map(|&seed| Team::new(&self.whole, seed)).collect()
    }
}

/// A part of a tournament that is played in one format.
#[Object]
impl Stage {
    /// It belongs to the stage at this position.
    pub async fn id(&self) -> ID {
        self.whole.stages[self.index].id.into()
    }

    /// The tournament that it is part of.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// Counts from 1 in order of play.
    async fn number(&self) -> usize {
        self.index + 1
    }

    /// The organiser's name for it, or else one such as "Group stage" or "Play-off".
    async fn name(&self) -> &str {
        self.whole.stage_name(self.index)
    }

    /// How far it has got.
    async fn status(&self) -> StageStatus {
        self.whole.stage_status(self.index).into()
    }

    /// How it is played.
    async fn format(&self) -> StageFormat {
        tournament::Format::from(self.plan().format).into()
    }

    /// Whether the beaten semi-finalists play for third place.
    async fn third_place_match(&self) -> bool {
        self.plan().format == Format::Single { third_place: true }
    }

    /// Whether the unbeaten team has to lose the grand final twice. Null outside double elimination.
    async fn grand_final_reset(&self) -> Option<bool> {
        if let Format::Double { reset } = self.plan().format { Some(reset) } else { None }
    }

    /// How many groups it has. Null outside round robin.
    async fn group_count(&self) -> Option<u32> {
        if let Format::RoundRobin { groups, .. } = self.plan().format { Some(groups) } else { None }
    }

    /// How often two teams of a group meet. Null outside round robin.
    async fn meetings(&self) -> Option<u32> {
        if let Format::RoundRobin { meetings, .. } = self.plan().format {
            Some(meetings)
        } else {
            None
        }
    }

    /// How many rounds a Swiss stage has at most, or a round robin once it has started. Null for
    /// elimination, and while a Swiss stage leaves it to the number of teams.
    async fn rounds(&self) -> Option<u32> {
        match (self.swiss(), self.bracket()) {
            (Some(swiss), Some(bracket)) => Some(bracket.swiss_rounds(swiss)),
            (Some(swiss), None) => swiss.rounds,
            (None, bracket) => Some(bracket?.layout().rounds(Section::Group)).filter(|&it| it > 0),
        }
    }

    /// The wins with which a team is through a Swiss stage.
    async fn through_at_wins(&self) -> Option<u32> {
        self.swiss()?.through_at
    }

    /// The losses with which a team is out of a Swiss stage.
    async fn out_at_losses(&self) -> Option<u32> {
        self.swiss()?.out_at
    }

    /// Whether a match may end level.
    async fn allows_draws(&self) -> bool {
        self.plan().scoring.allows_draws
    }

    /// Null if teams rank by wins.
    async fn points(&self) -> Option<StagePoints> {
        let it = self.plan().scoring.points?;
        Some(StagePoints { win: points(it.win), draw: points(it.draw), loss: points(it.loss) })
    }

    /// In the order in which they apply. Elimination has none.
    async fn tie_breakers(&self) -> List<TieBreaker> {
        self.plan().scoring.tie_breakers.iter().map(|&it| it.into()).collect()
    }

    /// How many of each group go on. Null for the last stage, and where all who are through do.
    async fn advancing(&self) -> Option<u32> {
        self.plan().advance().filter(|_| self.index + 1 < self.whole.stages.len())
    }

    /// The most games in a match, unless `roundBestOf` says otherwise.
    async fn best_of(&self) -> u32 {
        self.plan().best_of.usual
    }

    /// The rounds that have another length. `Match.bestOf` has the outcome for each match.
    async fn round_best_of(&self) -> List<RoundBestOf> {
        let rounds = self.plan().best_of.rounds.iter();
        rounds
            .map(|it| RoundBestOf {
                section: it.section.into(),
                round: it.round,
                best_of: it.best_of,
            })
            .collect()
    }

    /// Its teams, the top seed first: as it started, or as is proposed while it is READY. Before the
    /// tournament's start, the first stage has all the teams. Otherwise null.
    async fn seeding(&self) -> Option<List<Team>> {
        match &self.whole.draw {
            Some(draw) => Some(self.teams(draw.seeding(self.index)?)),
            None if self.index > 0 => None,
            None => Some(
                self.whole.teams.iter().map(|(seed, _)| Team::new(&self.whole, seed)).collect(),
            ),
        }
    }

    /// The seeding that follows from the previous stage's results, whatever this stage was started
    /// with. Null for the first stage, and until the previous one is complete.
    async fn proposed_seeding(&self) -> Option<List<Team>> {
        Some(self.teams(self.whole.draw.as_ref()?.proposed_seeding(self.index)?))
    }

    /// The seeding that would be proposed now, if a correction has changed that since the stage
    /// started, and otherwise null. It keeps the teams that the stage was started with. To use it,
    /// undo the stage's start, and call `stageStart` with these as `teamIds` and with
    /// `proposedSeeding` as `shownSeeding`.
    async fn corrected_seeding(&self) -> Option<List<Team>> {
        Some(self.teams(self.whole.draw.as_ref()?.corrected_seeding(self.index)?))
    }

    /// The Swiss rounds that teams sit out, in the order in which that was decided.
    async fn absences(&self) -> List<StageAbsence> {
        let all =
            self.whole.bracket(self.index).into_iter().flat_map(|it| &it.amendments().absences);
        all.map(|&(team, round)| StageAbsence { team: Team::new(&self.whole, team), round })
            .collect()
    }

    /// The order that an organiser has ruled for teams that are level, best first.
    async fn ruling(&self) -> List<Team> {
        self.teams(self.bracket().map_or(&[], Bracket::ruling))
    }

    /// In order of play, byes included. Empty before its start.
    async fn matches(
        &self,
        #[graphql(desc = "Only those with this status.")] status: Option<MatchStatus>,
        #[graphql(desc = "Only those of the group with this number.")] group: Option<i32>,
        #[graphql(desc = "Only those of this round, in each section.")] round: Option<i32>,
    ) -> List<Match> {
        let Some(competition) = self.whole.draw.as_ref().map(|draw| &draw.competition) else {
            return List::default();
        };
        super::charge_for_scan(&self.whole);
        let wanted = competition.matches_of(self.index).filter(|&(key, state)| {
            let address = competition.fixture(key).address;
            status.is_none_or(|status| status == state.status().into())
                && group.is_none_or(|group| group == address.group as i32)
                && round.is_none_or(|round| round == address.round as i32)
        });
        Match::all(&self.whole, wanted.map(|(key, _)| key))
    }

    /// Of this stage alone, best first, with its groups merged by record. Empty before its start.
    async fn standings(&self) -> List<Standing> {
        Standing::all(
            &self.whole,
            Some(self.index),
            self.whole.draw.as_ref().map_or(&[], |it| it.standings_of(self.index)),
        )
    }

    /// Null unless it is an elimination stage that has been drawn.
    async fn predictions(&self) -> Option<PredictionPool> {
        PredictionPool::of(&self.whole, self.index)
    }

    /// A round robin's tables, from its start. Other formats have `standings` alone.
    async fn groups(&self) -> List<StageGroup> {
        let bracket =
            self.bracket().filter(|it| matches!(it.plan().format, Format::RoundRobin { .. }));
        let group = |number| StageGroup { whole: self.whole.clone(), stage: self.index, number };
        (1..=bracket.map_or(0, |it| it.layout().groups())).map(group).collect()
    }
}

struct StageGroup {
    whole: Whole,
    stage: usize,
    number: u32,
}

/// Teams that share a table.
#[Object]
impl StageGroup {
    /// Counts from 1.
    async fn number(&self) -> u32 {
        self.number
    }

    /// A to Z, and then AA.
    async fn name(&self) -> String {
        group_name(self.number)
    }

    /// Best first, with places within the group.
    async fn standings(&self) -> List<Standing> {
        let table = self
            .whole
            .draw
            .as_ref()
            .and_then(|it| it.tables(self.stage).get(self.number as usize - 1));
        Standing::all(&self.whole, Some(self.stage), table.map_or(&[], Vec::as_slice))
    }
}

/// What a result is worth.
#[derive(SimpleObject)]
struct StagePoints {
    /// For a win, a Swiss bye, or an opponent's forfeit.
    win: f64,
    /// For a draw.
    draw: f64,
    /// For a loss. A forfeit earns nothing.
    loss: f64,
}

/// The length of the matches in some rounds.
#[derive(SimpleObject)]
struct RoundBestOf {
    /// Their section.
    section: MatchSection,
    /// From 1, or back from −1, the section's last. Null for all of its rounds.
    round: Option<i32>,
    /// The most games in each.
    best_of: u32,
}

/// A Swiss round that a team sits out.
#[derive(SimpleObject)]
struct StageAbsence {
    /// The team.
    team: Team,
    /// The round's number, from 1.
    round: u32,
}
