//! Predictions of an elimination stage: what can be picked, and what a pick scores.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::{Bracket, Competition, MatchIndex, Next, Section, Seed, Side, Slot, Source, Status};

/// One player's picks of match winners. Each pick is one of the teams that the player's earlier
/// picks send to that match.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prediction(BTreeMap<MatchIndex, Seed>);

/// Why a pick is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadPick {
    #[error("is a bye or a bracket reset, and has no pick")]
    NoPick(MatchIndex),
    #[error("is not one that your earlier picks send to that match")]
    NotAChoice(MatchIndex),
}

/// A prediction's score so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PredictionScore {
    pub points: u32,
    pub correct: u32,
    /// The points so far, plus the points of every pick that can still come true.
    pub possible: u32,
    pub called_champion: bool,
}

impl PredictionScore {
    /// The key that ranks a leaderboard. A greater key ranks higher.
    pub fn ranking_key(&self) -> impl Ord + use<> {
        (self.points, self.called_champion, self.correct)
    }
}

impl Bracket {
    /// The points for a correct pick of a match, or `None` if the match can't be picked.
    pub fn pick_worth(&self, index: MatchIndex) -> Option<u32> {
        let fixture = &self.layout()[index];
        let doubled = |times: u32| 1_u32.checked_shl(times);
        match fixture.address.section {
            _ if fixture.is_bye() || fixture.is_reset() => None,
            Section::Group => None,
            Section::Winners => doubled(fixture.address.round - 1),
            Section::Losers | Section::ThirdPlace => Some(1),
            Section::GrandFinal => doubled(self.layout().rounds(Section::Winners)),
        }
    }

    /// The match whose pick is the predicted champion: the final, or the first grand final.
    pub fn title_match(&self) -> Option<MatchIndex> {
        let mut deciders = self.layout().fixtures().rev().filter(|(_, it)| {
            matches!(it.address.section, Section::Winners | Section::GrandFinal) && !it.is_reset()
        });
        deciders.next().map(|(index, _)| index)
    }
}

impl Prediction {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The picks, in order of play.
    pub fn picks(&self) -> impl ExactSizeIterator<Item = (MatchIndex, Seed)> {
        self.0.iter().map(|(&index, &team)| (index, team))
    }

    pub fn pick(&self, index: MatchIndex) -> Option<Seed> {
        self.0.get(&index).copied()
    }

    pub fn champion(&self, bracket: &Bracket) -> Option<Seed> {
        self.pick(bracket.title_match()?)
    }

    /// For each match, the teams that these picks send to its two sides.
    pub fn choices(&self, bracket: &Bracket) -> Vec<[Slot; 2]> {
        let mut choices = Vec::new();
        for (_, fixture) in bracket.layout().fixtures() {
            choices.push(self.slots(bracket, fixture.sources, &choices));
        }
        choices
    }

    /// Returns this prediction with `changes` applied, where `None` clears a pick. Any other pick
    /// that the changes make impossible is cleared too.
    pub fn with(
        &self,
        bracket: &Bracket,
        changes: &BTreeMap<MatchIndex, Option<Seed>>,
    ) -> Result<Self, BadPick> {
        let mut next = Self::default();
        let mut choices = Vec::new();
        for (index, fixture) in bracket.layout().fixtures() {
            let slots = next.slots(bracket, fixture.sources, &choices);
            let is_choice = |&team: &Seed| slots.contains(&Slot::Team(team));
            let pick = match changes.get(&index) {
                Some(_) if bracket.pick_worth(index).is_none() => {
                    return Err(BadPick::NoPick(index));
                }
                Some(Some(team)) if !is_choice(team) => return Err(BadPick::NotAChoice(index)),
                Some(&changed) => changed,
                None => self.pick(index).filter(is_choice),
            };
            next.0.extend(pick.map(|team| (index, team)));
            choices.push(slots);
        }
        Ok(next)
    }

    /// This prediction with each team's new seed, and without the picks of teams that have none.
    pub fn reseeded(&self, new_seed: impl Fn(Seed) -> Option<Seed>) -> Self {
        Self(self.picks().filter_map(|(index, team)| Some((index, new_seed(team)?))).collect())
    }

    /// The last round of each section that each team is picked to win. Unlike the picks themselves,
    /// this still means something after the stage has been drawn again.
    pub fn reach(&self, bracket: &Bracket) -> HashMap<(Seed, Section), u32> {
        let address = |index| bracket.layout()[index].address;
        self.picks()
            .map(|(index, team)| ((team, address(index).section), address(index).round))
            .collect()
    }

    /// Rebuilds a prediction for a new layout from the old prediction's [`reach`](Self::reach).
    /// Each match goes to the team that was predicted to get further. A match has no pick if both
    /// teams were predicted to get equally far.
    pub fn from_reach(bracket: &Bracket, reach: &HashMap<(Seed, Section), u32>) -> Self {
        let mut next = Self::default();
        let mut choices = Vec::new();
        for (index, fixture) in bracket.layout().fixtures() {
            let slots = next.slots(bracket, fixture.sources, &choices);
            let address = fixture.address;
            let [home, away] = slots.map(|slot| match slot {
                Slot::Team(team) => reach.get(&(team, address.section)).copied().unwrap_or(0),
                Slot::Pending | Slot::Empty => 0,
            });
            let is_picked = home != away && home.max(away) >= address.round;
            if let Slot::Team(team) = slots[usize::from(away > home)]
                && is_picked
                && bracket.pick_worth(index).is_some()
            {
                next.0.insert(index, team);
            }
            choices.push(slots);
        }
        next
    }

    /// The teams that the picks send to a match with these `sources`. `earlier` holds the slots of
    /// all the matches before that match.
    fn slots(&self, bracket: &Bracket, sources: [Source; 2], earlier: &[[Slot; 2]]) -> [Slot; 2] {
        let outcome = |from: MatchIndex| match (earlier[from.0], self.pick(from).map(Slot::Team)) {
            ([Slot::Empty, other] | [other, Slot::Empty], _) => [other, Slot::Empty],
            ([home, away], Some(picked)) => [picked, if picked == home { away } else { home }],
            (_, None) => [Slot::Pending; 2],
        };
        sources.map(|source| match source {
            Source::Entrant(entrant) => Slot::Team(bracket.seeding()[entrant]),
            Source::Bye => Slot::Empty,
            Source::Winner(from) => outcome(from)[0],
            Source::Loser(from) => outcome(from)[1],
        })
    }
}

/// Scores predictions against a stage's results so far.
#[derive(Debug)]
pub struct AnswerKey<'a> {
    bracket: &'a Bracket,
    title: Option<MatchIndex>,
    champion: Option<Seed>,
    /// Every pair of an open match and a team that can still win it.
    possible_wins: HashSet<(MatchIndex, Seed)>,
}

impl Competition {
    /// The answer key of `stage`, which must have started.
    pub fn answer_key(&self, stage: usize) -> AnswerKey<'_> {
        AnswerKey::new(&self.brackets()[stage], |team| self.is_withdrawn(team))
    }
}

impl<'a> AnswerKey<'a> {
    /// `has_left` says whether a team is to forfeit its remaining matches.
    fn new(bracket: &'a Bracket, has_left: impl Fn(Seed) -> bool) -> Self {
        let title = bracket.title_match();
        let mut possible_wins = HashSet::new();
        for &team in bracket.seeding().iter().filter(|&&team| !has_left(team)) {
            let mut ahead = Vec::from_iter(bracket.next_match(team));
            while let Some(index) = ahead.pop() {
                let fixture = &bracket.layout()[index];
                if possible_wins
                    .insert((title.filter(|_| fixture.is_reset()).unwrap_or(index), team))
                {
                    let can_lose =
                        !fixture.is_bye() && !bracket[index].slots.contains(&Slot::Empty);
                    let links =
                        [fixture.winner].into_iter().chain(can_lose.then_some(fixture.loser));
                    ahead.extend(links.filter_map(Next::match_index));
                }
            }
        }
        Self { bracket, title, champion: bracket.champion(), possible_wins }
    }

    /// Whether the pick of `team` for a match was right, or `None` while it can still come true.
    pub fn verdict(&self, index: MatchIndex, team: Seed) -> Option<bool> {
        let state = &self.bracket[index];
        let winner = match state.status() {
            _ if Some(index) == self.title => self.champion,
            // After a double forfeit, the team that passes through has won.
            Status::Skipped => Side::BOTH.into_iter().find_map(|side| state.team(side)),
            _ => state.winner(),
        };
        winner
            .map(|winner| winner == team)
            .or((!self.possible_wins.contains(&(index, team))).then_some(false))
    }

    pub fn mark(&self, prediction: &Prediction) -> PredictionScore {
        let mut marks = PredictionScore::default();
        for (index, team) in prediction.picks() {
            let worth = self.bracket.pick_worth(index).unwrap_or(0);
            let verdict = self.verdict(index, team);
            if verdict == Some(true) {
                (marks.points, marks.correct) = (marks.points + worth, marks.correct + 1);
                marks.called_champion |= Some(index) == self.title;
            }
            marks.possible += if verdict == Some(false) { 0 } else { worth };
        }
        marks
    }
}
