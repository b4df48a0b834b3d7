//! Adds up a player's results, and finds the badges that they earn.

use serde::{Deserialize, Serialize};

use crate::{Badge, CATALOGUE, Figure};

/// A player's part in one completed tournament.
#[derive(Debug, Clone)]
pub struct Event<Team> {
    /// How the player's team did, or `None` if the player only predicted the tournament.
    pub run: Option<Run<Team>>,
    /// Whether the player's prediction picked the champion.
    pub called_champion: bool,
}

/// A team's results in one tournament.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run<Team> {
    pub is_on_podium: bool,
    /// Whether the team was alone in first place.
    pub is_champion: bool,
    /// The team's matches in order of play, without byes.
    pub meetings: Vec<Meeting<Team>>,
}

/// One match, from one team's point of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting<Team> {
    pub opponent: Team,
    pub outcome: Outcome,
    pub is_forfeit: bool,
    /// The team's points over all the games, and then the opponent's. Both are 0 if they are not
    /// known.
    pub points: [u64; 2],
    pub had_overtime: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub events: u32,
    pub titles: u32,
    pub podiums: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The matches that were not forfeits.
    pub played: u32,
    pub overtime_wins: u32,
    pub widest_margin: u32,
    /// The current run of wins, which carries over from one tournament to the next.
    pub streak: u32,
    pub longest_streak: u32,
    pub called_champions: u32,
    pub score_for: u64,
    pub score_against: u64,
}

impl Totals {
    pub fn of<'a, Team: 'a>(events: impl IntoIterator<Item = &'a Event<Team>>) -> Self {
        let mut totals = Self::default();
        events.into_iter().for_each(|event| totals.add_event(event));
        totals
    }

    pub fn add_event<Team>(&mut self, event: &Event<Team>) {
        self.called_champions += u32::from(event.called_champion);
        let Some(run) = &event.run else { return };
        self.events += 1;
        self.titles += u32::from(run.is_champion);
        self.podiums += u32::from(run.is_on_podium);
        run.meetings.iter().for_each(|meeting| self.add_meeting(meeting));
    }

    pub fn add_meeting<Team>(&mut self, meeting: &Meeting<Team>) {
        let ([own, other], is_win) = (meeting.points, meeting.outcome == Outcome::Win);
        match meeting.outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
        self.played += u32::from(!meeting.is_forfeit);
        self.overtime_wins += u32::from(is_win && meeting.had_overtime);
        let margin = if is_win { own.saturating_sub(other) } else { 0 };
        self.widest_margin = self.widest_margin.max(margin.try_into().unwrap_or(u32::MAX));
        self.streak = if is_win { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.score_for += own;
        self.score_against += other;
    }

    pub fn matches(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of matches won, from 0 to 100, or `None` if there were no matches.
    pub fn win_percentage(&self) -> Option<f64> {
        (self.matches() > 0).then(|| 100.0 * f64::from(self.wins) / f64::from(self.matches()))
    }

    /// The value of one figure. No figure ever falls as events are added, so a badge is never lost.
    pub fn figure(&self, figure: Figure) -> u32 {
        match figure {
            Figure::Matches => self.played,
            Figure::Wins => self.wins,
            Figure::Events => self.events,
            Figure::Titles => self.titles,
            Figure::Podiums => self.podiums,
            Figure::OvertimeWins => self.overtime_wins,
            Figure::Margin => self.widest_margin,
            Figure::Streak => self.longest_streak,
            Figure::CalledChampions => self.called_champions,
        }
    }
}

/// The badges that a career has earned, oldest first. Each comes with the position in `events` of
/// the event that earned it.
pub fn earned<'a, Team: 'a>(
    events: impl IntoIterator<Item = &'a Event<Team>>,
) -> Vec<(&'static Badge, usize)> {
    let mut totals = Totals::default();
    let mut earned = Vec::new();
    for (position, event) in events.into_iter().enumerate() {
        let before = totals;
        totals.add_event(event);
        let new = CATALOGUE.iter().filter(|it| it.is_met_by(&totals) && !it.is_met_by(&before));
        earned.extend(new.map(|badge| (badge, position)));
    }
    earned
}
