use std::sync::{Arc, OnceLock};

use async_graphql::{Context, List, Object, SimpleObject};
use podium_bracket::{AnswerKey, MAX_TEAMS, MatchKey, PredictionScore, Slot};
use podium_service::id::PlayerId;
use podium_service::prediction::RankedPrediction;

use crate::account::Player;
use crate::error::{Failure, Result};
use crate::page::connection;
use crate::schema::weight;
use crate::scope::Scoped;
use crate::tournament::{Match, Stage, Team, Whole};

connection!(PredictionConnection, PredictionEdge, Prediction, |it: Prediction| (it.player, it));

#[derive(Clone)]
pub(crate) struct Prediction {
    whole: Whole,
    stage: usize,
    player: PlayerId,
    picks: Arc<podium_bracket::Prediction>,
    rank: Option<u32>,
    marks: OnceLock<PredictionScore>,
}

impl Prediction {
    pub(super) fn ranked(whole: &Whole, stage: usize, ranked: RankedPrediction) -> Self {
        let RankedPrediction { player, prediction: picks, marks, rank } = ranked;
        Self { whole: whole.clone(), stage, player, picks, rank: Some(rank), marks: marks.into() }
    }

    /// Builds the viewer's own prediction when it is not read from a leaderboard, and so has no
    /// rank.
    pub(super) fn own(
        whole: &Whole,
        stage: usize,
        player: PlayerId,
        picks: podium_bracket::Prediction,
    ) -> Self {
        Self {
            whole: whole.clone(),
            stage,
            player,
            picks: picks.into(),
            rank: None,
            marks: OnceLock::new(),
        }
    }

    fn key(&self) -> Option<AnswerKey<'_>> {
        Some(self.whole.draw.as_ref()?.competition.answer_key(self.stage))
    }

    fn marks(&self) -> &PredictionScore {
        self.marks.get_or_init(|| self.key().map(|key| key.mark(&self.picks)).unwrap_or_default())
    }
}

/// One player's picks for an elimination stage, and how they stand.
#[Object]
impl Prediction {
    /// Whose it is.
    async fn player(&self, ctx: &Context<'_>) -> Result<Player> {
        let player = ctx.batcher().load(self.player).await?;
        player.map(Player).ok_or_else(|| Failure::internal("a prediction has no player"))
    }

    /// The stage that it is of.
    async fn stage(&self) -> Stage {
        Stage::new(&self.whole, self.stage)
    }

    /// By points, then calling the champion, then correct picks, and else shared. Null before the
    /// lock, and without a pick.
    async fn rank(&self) -> Option<u32> {
        self.rank
    }

    /// What its correct picks have scored.
    async fn points(&self) -> u32 {
        self.marks().points
    }

    /// How many picks have come true.
    async fn correct_picks(&self) -> u32 {
        self.marks().correct
    }

    /// `points`, and those of each pick that can still come true.
    async fn possible_points(&self) -> u32 {
        self.marks().possible
    }

    /// The pick for the final, or for the grand final.
    async fn champion(&self) -> Option<Team> {
        Some(Team::new(&self.whole, self.picks.champion(self.whole.bracket(self.stage)?)?))
    }

    /// Whether that team has won the stage.
    async fn called_champion(&self) -> bool {
        self.marks().called_champion
    }

    /// How many matches have a pick.
    async fn pick_count(&self) -> usize {
        self.picks.picks().len()
    }

    /// One for each match that can have a pick, in order of play.
    #[graphql(directive = weight::apply(MAX_TEAMS))]
    async fn picks(&self) -> List<PredictionPick> {
        let Some((bracket, key)) = self.whole.bracket(self.stage).zip(self.key()) else {
            return List::default();
        };
        let team = |seed| Team::new(&self.whole, seed);
        let known = |slot| if let Slot::Team(seed) = slot { Some(team(seed)) } else { None };
        let matches = bracket.matches().zip(self.picks.choices(bracket));
        let picks = matches.filter_map(|((index, _), [home, away])| {
            let picked = self.picks.pick(index);
            Some(PredictionPick {
                points: bracket.pick_worth(index)?,
                r#match: Match::new(&self.whole, MatchKey { stage: self.stage, index })?,
                choices: [home, away].into_iter().filter_map(known).collect(),
                home: known(home),
                away: known(away),
                team: picked.map(team),
                is_correct: picked.and_then(|team| key.verdict(index, team)),
            })
        });
        picks.collect()
    }
}

/// One match of a prediction.
#[derive(SimpleObject)]
struct PredictionPick {
    /// The match. A grand final stands for the title, whether or not there is a reset.
    r#match: Match,
    /// The team that the earlier picks send to its home side, once they do.
    home: Option<Team>,
    /// The same for its away side.
    away: Option<Team>,
    /// Those of the two that are known, which are the teams that can be picked.
    choices: List<Team>,
    /// The team that is picked to win it.
    team: Option<Team>,
    /// What it scores if that team does, whoever the opponent is.
    points: u32,
    /// Null without a pick, and while the pick can still come true.
    is_correct: Option<bool>,
}
