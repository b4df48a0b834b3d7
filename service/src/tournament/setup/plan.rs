//! Validating the stages that an organiser describes, and turning each into a `Plan` for the
//! bracket rules.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use podium_bracket::{
    self as rules, BestOf, MAX_BEST_OF, MAX_STAGES, MAX_SWISS_ROUNDS, MAX_TEAMS, MIN_TEAMS, Plan,
    Points, RoundLength, Section, Swiss, TieBreaker,
};

use crate::platform::text;
use crate::{Error, Result};

/// The most rounds of one stage that can have a "best of" of their own.
pub const MAX_ROUND_LENGTHS: usize = 64;
/// The highest round number that is accepted. Even a double round robin of the largest group has
/// fewer rounds.
const MAX_ROUND: i32 = 128;
const MAX_POINTS: f64 = 1000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    Swiss,
}

impl From<rules::Format> for Format {
    fn from(format: rules::Format) -> Self {
        match format {
            rules::Format::Single { .. } => Self::SingleElimination,
            rules::Format::Double { .. } => Self::DoubleElimination,
            rules::Format::RoundRobin { .. } => Self::RoundRobin,
            rules::Format::Swiss(_) => Self::Swiss,
        }
    }
}

/// A stage as an organiser describes it. An option that is left out gets its default.
#[derive(Debug, Clone, Default)]
pub struct NewStage {
    pub format: Format,
    pub name: Option<String>,
    pub third_place_match: bool,
    pub grand_final_reset: Option<bool>,
    pub groups: Option<i32>,
    pub meetings: Option<i32>,
    pub rounds: Option<i32>,
    pub through_at_wins: Option<i32>,
    pub out_at_losses: Option<i32>,
    pub allows_draws: bool,
    /// The points for a win, a draw and a loss, in that order.
    pub points: Option<[f64; 3]>,
    pub tie_breakers: Option<Vec<TieBreaker>>,
    pub advancing: Option<i32>,
    pub best_of: NewBestOf,
}

#[derive(Debug, Clone, Default)]
pub struct NewBestOf {
    pub usual: Option<i32>,
    pub rounds: Vec<NewRoundLength>,
}

#[derive(Debug, Clone, Copy)]
pub struct NewRoundLength {
    /// Defaults to the format's main section.
    pub section: Option<Section>,
    pub round: Option<i32>,
    pub best_of: i32,
}

/// Each stage's name and plan.
pub(crate) type Plans = Vec<(Option<String>, Plan)>;

pub(crate) fn checked(stages: Vec<NewStage>) -> Result<Plans> {
    let count = stages.len();
    if !(1..=MAX_STAGES).contains(&count) {
        return Err(Error::invalid("stages", format!("must hold 1 to {MAX_STAGES} stages")));
    }
    let check = |(index, stage): (usize, NewStage)| {
        stage.checked(index + 1 == count).map_err(|error| match error {
            Error::InvalidInput { field, problem } => {
                Error::invalid(format!("stages[{index}].{field}"), problem)
            }
            other => other,
        })
    };
    stages.into_iter().enumerate().map(check).collect()
}

impl NewStage {
    fn checked(self, is_last: bool) -> Result<(Option<String>, Plan)> {
        self.refuse_inapplicable_options(is_last)?;
        let mut plan = Plan::from(self.rules_format()?);
        let least = if plan.format.groups() > 1 { 1 } else { MIN_TEAMS as u32 };
        plan.advance = count("advancing", self.advancing, least..=MAX_TEAMS as u32)?;
        plan.scoring.allows_draws = self.allows_draws;
        plan.scoring.points = self.points.map(points).transpose()?;
        if let Some(order) = self.tie_breakers {
            if order.iter().collect::<HashSet<_>>().len() < order.len() {
                return Err(Error::invalid("tieBreakers", "must name each at most once"));
            }
            plan.scoring.tie_breakers = order;
        }
        plan.best_of = self.best_of.checked(&plan)?;
        Ok((self.name.map(|name| text::name("name", &name)).transpose()?, plan))
    }

    fn refuse_inapplicable_options(&self, is_last: bool) -> Result<()> {
        let is = |format| self.format == format;
        let single = (is(Format::SingleElimination), "single elimination");
        let double = (is(Format::DoubleElimination), "double elimination");
        let round_robin = (is(Format::RoundRobin), "round robin");
        let swiss = (is(Format::Swiss), "Swiss");
        let table = (round_robin.0 || swiss.0, "round robin and Swiss");
        let options = [
            ("thirdPlaceMatch", self.third_place_match, single),
            ("grandFinalReset", self.grand_final_reset.is_some(), double),
            ("groups", self.groups.is_some(), round_robin),
            ("meetings", self.meetings.is_some(), round_robin),
            ("rounds", self.rounds.is_some(), swiss),
            ("throughAtWins", self.through_at_wins.is_some(), swiss),
            ("outAtLosses", self.out_at_losses.is_some(), swiss),
            ("allowsDraws", self.allows_draws, table),
            ("points", self.points.is_some(), table),
            ("tieBreakers", self.tie_breakers.as_ref().is_some_and(|it| !it.is_empty()), table),
            ("advancing", self.advancing.is_some(), (!is_last, "a stage that another follows")),
        ];
        match options.into_iter().find(|&(_, is_given, (applies, _))| is_given && !applies) {
            Some((field, _, (_, owner))) => {
                Err(Error::invalid(field, format!("is for {owner} only")))
            }
            None => Ok(()),
        }
    }

    fn rules_format(&self) -> Result<rules::Format> {
        let of_swiss = |field, value| count(field, value, 1..=MAX_SWISS_ROUNDS);
        Ok(match self.format {
            Format::SingleElimination => {
                rules::Format::Single { third_place: self.third_place_match }
            }
            Format::DoubleElimination => {
                rules::Format::Double { reset: self.grand_final_reset.unwrap_or(true) }
            }
            Format::RoundRobin => rules::Format::RoundRobin {
                groups: count("groups", self.groups, 1..=(MAX_TEAMS / MIN_TEAMS) as u32)?
                    .unwrap_or(1),
                meetings: count("meetings", self.meetings, 1..=2)?.unwrap_or(1),
            },
            Format::Swiss => rules::Format::Swiss(Swiss {
                rounds: of_swiss("rounds", self.rounds)?,
                through_at: of_swiss("throughAtWins", self.through_at_wins)?,
                out_at: of_swiss("outAtLosses", self.out_at_losses)?,
            }),
        })
    }
}

impl NewBestOf {
    /// Validates the match lengths against the format and scoring in `plan`.
    pub(crate) fn checked(self, plan: &Plan) -> Result<BestOf> {
        if self.rounds.len() > MAX_ROUND_LENGTHS {
            let problem = format!("must hold at most {MAX_ROUND_LENGTHS} rounds");
            return Err(Error::invalid("roundBestOf", problem));
        }
        let length = |field: &str, games: Option<i32>| {
            let games = count(field, games, 1..=MAX_BEST_OF)?.unwrap_or(1);
            if games % 2 == 0 && !plan.scoring.allows_draws {
                return Err(Error::invalid(field, "must be odd, unless the stage allows draws"));
            }
            Ok(games)
        };
        let sections: &[Section] = match plan.format {
            rules::Format::Single { third_place: false } => &[Section::Winners],
            rules::Format::Single { third_place: true } => &[Section::Winners, Section::ThirdPlace],
            rules::Format::Double { .. } => {
                &[Section::Winners, Section::Losers, Section::GrandFinal]
            }
            rules::Format::RoundRobin { .. } | rules::Format::Swiss(_) => &[Section::Group],
        };
        let round = |(index, new): (usize, NewRoundLength)| {
            let field = |name| format!("roundBestOf[{index}].{name}");
            let section = new.section.unwrap_or(sections[0]);
            let round = new.round;
            if !sections.contains(&section) {
                return Err(Error::invalid(field("section"), "must be one that this stage has"));
            }
            if round.is_some_and(|round| round == 0 || !(-MAX_ROUND..=MAX_ROUND).contains(&round)) {
                let problem = format!("must be from 1 to {MAX_ROUND}, or back from −1, the last");
                return Err(Error::invalid(field("round"), problem));
            }
            Ok(RoundLength {
                section,
                round,
                best_of: length(&field("bestOf"), Some(new.best_of))?,
            })
        };
        let rounds = self.rounds.into_iter().enumerate().map(round).collect::<Result<_>>()?;
        Ok(BestOf { usual: length("bestOf", self.usual)?, rounds })
    }
}

fn count(field: &str, value: Option<i32>, range: RangeInclusive<u32>) -> Result<Option<u32>> {
    let within = |value: i32| {
        let problem = || format!("must be from {} to {}", range.start(), range.end());
        let count = u32::try_from(value).ok().filter(|count| range.contains(count));
        count.ok_or_else(|| Error::invalid(field, problem()))
    };
    value.map(within).transpose()
}

fn points(given: [f64; 3]) -> Result<Points> {
    let is_exact = |points: f64| ((points * 100.0).round() - points * 100.0).abs() < 1e-6;
    if !given.iter().all(|&it| (0.0..=MAX_POINTS).contains(&it) && is_exact(it)) {
        let problem = format!("must each be from 0 to {MAX_POINTS}, with at most two decimals");
        return Err(Error::invalid("points", problem));
    }
    let [win, draw, loss] = given.map(|points| (points * 100.0).round() as u32);
    if win < draw || draw < loss || win == loss {
        return Err(Error::invalid(
            "points",
            "must be more for a win than a loss, with a draw between",
        ));
    }
    Ok(Points { win, draw, loss })
}
