//! A complete tournament, as the recap rules see it.

use podium_bracket::{Bracket, MatchIndex, Seed, Side};
use podium_recap::{MatchRef, Mvp, Names, Played, Summary, Team, TeamRef};

use crate::tournament::{MvpRule, Status, Tournament};

pub(super) struct Source<'a> {
    tournament: &'a Tournament,
    bracket: &'a Bracket,
}

impl<'a> Source<'a> {
    /// `None` unless the tournament is complete.
    pub fn new(tournament: &'a Tournament) -> Option<Self> {
        let draw = tournament.draw.as_ref().filter(|_| tournament.status() == Status::Complete)?;
        Some(Self { tournament, bracket: &draw.bracket })
    }

    pub fn summary(&self) -> Summary {
        let teams = self.tournament.teams.iter().map(|(seed, team)| Team {
            place: self.bracket.standing(seed).place.unwrap_or(u32::MAX),
            players: team.members.len(),
        });
        Summary::new(
            teams.collect(),
            self.bracket.matches().filter_map(|(index, _)| self.played(index)).collect(),
        )
    }

    pub fn mvp(&self) -> Mvp {
        match self.tournament.header.mvp_rule {
            MvpRule::BestRecord => Mvp::BestRecord,
            MvpRule::Champion => Mvp::Champion,
        }
    }

    fn played(&self, index: MatchIndex) -> Option<Played> {
        let state = &self.bracket[index];
        let team = |side| state.team(side).map(|seed| TeamRef(seed.index()));
        let score = state.play.score?;
        Some(Played {
            id: MatchRef(index.0),
            teams: [team(Side::Home)?, team(Side::Away)?],
            scores: [score.home, score.away],
            overtimes: score.overtimes,
            duration: state.play.duration().and_then(|duration| duration.to_std().ok()),
            elimination: true,
        })
    }
}

impl Names for Source<'_> {
    fn points(&self) -> &str {
        &self.tournament.header.score_unit
    }

    fn team(&self, team: TeamRef) -> &str {
        &self.tournament.teams[Seed::at(team.0)].name
    }

    fn roster(&self, team: TeamRef) -> Vec<&str> {
        self.tournament.teams[Seed::at(team.0)]
            .members
            .iter()
            .map(|member| member.player.name.as_str())
            .collect()
    }

    fn round(&self, id: MatchRef) -> String {
        self.bracket.layout().label(MatchIndex(id.0))
    }

    fn scoreline(&self, id: MatchRef) -> String {
        let Some(Played { teams, scores, .. }) = self.played(MatchIndex(id.0)) else {
            return String::new();
        };
        format!("{} {}–{} {}", self.team(teams[0]), scores[0], scores[1], self.team(teams[1]))
    }
}
