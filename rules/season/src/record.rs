//! What a tournament contributes to its club's history.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record<P> {
    /// How many teams took part, or how many players if there are no teams.
    pub entrants: u32,
    /// `buy_in` and `prize_pool` are in the currency's main unit.
    pub buy_in: f64,
    pub prize_pool: f64,
    pub entries: Vec<Entry<P>>,
    /// Each set of players that has played a match together, sorted.
    pub lineups: Vec<Vec<P>>,
    /// The matches that were really played, in order of play. Byes and forfeits are left out.
    pub meetings: Vec<Meeting>,
}

/// One player's part in a tournament. Team-mates have the same place, seed, wins and losses.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry<P> {
    pub player: P,
    pub seed: Option<u32>,
    /// `None` until the tournament is complete, and for someone who was entered but never played.
    pub place: Option<u32>,
    pub wins: u32,
    pub losses: u32,
    pub knockouts: u32,
    pub rebuys: u32,
    pub has_cashed: bool,
    /// The points that the tournament itself gives for the place, if it gives any.
    pub own_points: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    /// The match's position among all of the tournament's matches.
    pub number: u32,
    /// When the match ended, in any unit. It puts overlapping tournaments' matches in one order.
    pub at: i64,
    /// The home and away sides, as indexes into [`Record::lineups`].
    pub sides: [u32; 2],
    /// The winner's index in `sides`, or `None` for a draw.
    pub winner: Option<u8>,
    pub score: Option<[u32; 2]>,
}

/// How one side has fared in some matches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl<P> Default for Record<P> {
    fn default() -> Self {
        let (entries, lineups, meetings) = Default::default();
        Self { entrants: 0, buy_in: 0.0, prize_pool: 0.0, entries, lineups, meetings }
    }
}

impl<P: Copy + Eq + Hash> Record<P> {
    pub fn entry(&self, player: P) -> Option<&Entry<P>> {
        self.entries.iter().find(|entry| entry.player == player)
    }

    /// The players of a meeting's home and away sides.
    pub fn sides(&self, meeting: &Meeting) -> [&[P]; 2] {
        meeting.sides.map(|lineup| &self.lineups[lineup as usize][..])
    }

    /// The meetings of exactly these two sorted line-ups, each turned so that `home` is at home.
    pub fn meetings_of(&self, home: &[P], away: &[P]) -> impl Iterator<Item = Meeting> {
        self.meetings.iter().filter_map(move |meeting| match self.sides(meeting) {
            sides if sides == [home, away] => Some(*meeting),
            sides if sides == [away, home] => Some(meeting.reversed()),
            _ => None,
        })
    }

    /// Adds a player's matches to their tally against each opponent.
    pub fn tally_opponents(&self, player: P, tallies: &mut HashMap<P, Tally>) {
        for meeting in self.meetings.iter().flat_map(|it| [*it, it.reversed()]) {
            let [home, away] = self.sides(&meeting);
            for &opponent in away.iter().filter(|_| home.contains(&player)) {
                tallies.entry(opponent).or_default().add(&meeting);
            }
        }
    }
}

impl<P> Entry<P> {
    /// An entry with no seed, place or results.
    pub fn new(player: P) -> Self {
        Self {
            player,
            seed: None,
            place: None,
            wins: 0,
            losses: 0,
            knockouts: 0,
            rebuys: 0,
            has_cashed: false,
            own_points: 0,
        }
    }
}

impl Meeting {
    fn reversed(self) -> Self {
        let swap = |[home, away]: [u32; 2]| [away, home];
        let winner = self.winner.map(|side| 1 - side);
        Self { sides: swap(self.sides), winner, score: self.score.map(swap), ..self }
    }
}

impl Tally {
    /// Counts a meeting from the home side's point of view.
    pub fn add(&mut self, meeting: &Meeting) {
        match meeting.winner {
            Some(0) => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn played(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}
