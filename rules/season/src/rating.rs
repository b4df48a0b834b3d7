//! Ratings by the Weng-Lin method, which gives each player a value and an uncertainty, and rates a
//! team through its players.
//!
//! The constants are the method's usual ones, on the scale that Glicko has made familiar.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use skillratings::Outcomes;
use skillratings::weng_lin::{self, WengLinConfig, WengLinRating};

use crate::Record;

const FIRST_VALUE: f64 = 1500.0;
const FIRST_UNCERTAINTY: f64 = 350.0;
/// The uncertainty that a player gains with each tournament, because skill changes.
const DRIFT: f64 = FIRST_UNCERTAINTY / 10.0;
const CONFIG: WengLinConfig =
    WengLinConfig { beta: FIRST_UNCERTAINTY / 2.0, uncertainty_tolerance: 1e-6 };

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub uncertainty: f64,
    /// How many matches the rating comes from.
    pub matches: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: FIRST_VALUE, uncertainty: FIRST_UNCERTAINTY, matches: 0 }
    }
}

impl Rating {
    /// The value less the uncertainty. Players are ranked and seeded by this, so that one lucky
    /// night doesn't put someone at the top.
    pub fn cautious(self) -> f64 {
        self.value - self.uncertainty
    }

    /// The method adds up a team's ratings. They are centred on zero for it, so that a team gains
    /// nothing from merely having more players.
    fn centred(self) -> WengLinRating {
        WengLinRating { rating: self.value - FIRST_VALUE, uncertainty: self.uncertainty }
    }
}

/// What one tournament did to a player's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// The index of the tournament's record.
    pub record: u32,
    /// The rating after the player's last match in the tournament.
    pub after: Rating,
    pub change: f64,
}

#[derive(Debug, Clone)]
pub struct Ratings<P>(HashMap<P, (Rating, Vec<Step>)>);

impl<P: Copy + Ord + Hash> Ratings<P> {
    /// Rates every match of the records, in order of play.
    pub fn of(records: &[&Record<P>]) -> Self {
        let each = (0..).zip(records).map(|(index, record): (u32, _)| {
            record.meetings.iter().map(move |meeting| (index, record, meeting))
        });
        let in_order = each.kmerge_by(|a, b| (a.2.at, a.0) < (b.2.at, b.0));
        let mut ratings = Self(HashMap::new());
        for (index, record, meeting) in in_order {
            let sides = record.sides(meeting);
            let [home, away] = sides.map(|side| {
                Vec::from_iter(side.iter().map(|&it| ratings.in_record(it, index).0.centred()))
            });
            let outcome = match meeting.winner {
                Some(0) => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            let (home, away) = weng_lin::weng_lin_two_teams(&home, &away, &outcome, &CONFIG);
            for (&player, new) in sides.into_iter().flatten().zip(home.into_iter().chain(away)) {
                let (rating, step) = ratings.in_record(player, index);
                let value = new.rating + FIRST_VALUE;
                step.change += value - rating.value;
                *rating =
                    Rating { value, uncertainty: new.uncertainty, matches: rating.matches + 1 };
                step.after = *rating;
            }
        }
        ratings
    }

    /// A player's rating, and their step for a record, which is begun if they have none.
    fn in_record(&mut self, player: P, record: u32) -> (&mut Rating, &mut Step) {
        let (rating, steps) = self.0.entry(player).or_default();
        let at = steps.binary_search_by_key(&record, |step| step.record).unwrap_or_else(|at| {
            rating.uncertainty = rating.uncertainty.hypot(DRIFT).min(FIRST_UNCERTAINTY);
            steps.insert(at, Step { record, after: *rating, change: 0.0 });
            at
        });
        (rating, &mut steps[at])
    }

    /// `None` for a player who has played no match.
    pub fn get(&self, player: P) -> Option<Rating> {
        Some(self.0.get(&player)?.0)
    }

    /// `None` if the player played no match in that record.
    pub fn step(&self, player: P, record: usize) -> Option<Step> {
        let steps = &self.0.get(&player)?.1;
        Some(steps[steps.binary_search_by_key(&record, |step| step.record as usize).ok()?])
    }

    /// Everyone who has a rating, best first.
    pub fn ranking(&self) -> Vec<(P, Rating)> {
        let mut all = Vec::from_iter(self.0.iter().map(|(&player, own)| (player, own.0)));
        all.sort_unstable_by(|a, b| b.1.cautious().total_cmp(&a.1.cautious()).then(a.0.cmp(&b.0)));
        all
    }

    /// A team's mean rating, in which a player who has none counts as a newcomer. Returns `None` if
    /// none of the players has a rating.
    pub fn of_team(&self, players: &[P]) -> Option<Rating> {
        let all = Vec::from_iter(players.iter().map(|&it| self.get(it).unwrap_or_default()));
        let mean = |part: fn(&Rating) -> f64| all.iter().map(part).sum::<f64>() / all.len() as f64;
        let matches = all.iter().map(|it| it.matches).max().filter(|&most| most > 0)?;
        Some(Rating { value: mean(|it| it.value), uncertainty: mean(|it| it.uncertainty), matches })
    }

    /// The chance that `home` beats `away`, or `None` if a side has no rated player.
    pub fn chance(&self, home: &[P], away: &[P]) -> Option<f64> {
        self.of_team(home).and(self.of_team(away))?;
        let [home, away] = [home, away].map(|side| {
            Vec::from_iter(side.iter().map(|&it| self.get(it).unwrap_or_default().centred()))
        });
        Some(weng_lin::expected_score_two_teams(&home, &away, &CONFIG).0)
    }
}
