//! A complete tournament, as the recap rules see it.

use std::cmp::Ordering;

use podium_bracket::{MatchKey, Seed, Side};
use podium_recap::{
    Forfeited, MatchRef, Mvp, Names, Played, PlayerRef, Summary, Team, TeamRef, ordinal,
};

use crate::tournament::{Draw, MvpRule, Status, Tournament};

pub(super) struct Source<'a> {
    tournament: &'a Tournament,
    pub draw: &'a Draw,
}

impl<'a> Source<'a> {
    /// `None` unless the tournament is complete.
    pub fn new(tournament: &'a Tournament) -> Option<Self> {
        let draw = tournament.draw.as_ref().filter(|_| tournament.status() == Status::Complete)?;
        Some(Self { tournament, draw })
    }

    /// Each team's place, in order of seed.
    pub fn places(&self) -> Vec<u32> {
        let mut places = vec![u32::MAX; self.tournament.teams.len()];
        for row in self.draw.standings() {
            places[row.team.index()] = row.place.unwrap_or(row.position);
        }
        places
    }

    pub fn summary(&self) -> Summary {
        let rosters = self.tournament.teams.iter().map(|(_, team)| team.participants().len());
        let teams =
            rosters.zip(self.places()).map(|(players, place)| Team { place, players }).collect();
        let all = || (0..self.draw.competition.match_count()).map(MatchRef);
        let played = all().filter_map(|id| self.played(id)).collect();
        Summary::new(teams, played)
            .with_forfeits(all().filter_map(|id| self.forfeited(id)))
            .with_absences(all().flat_map(|id| self.absences(id)))
    }

    pub fn mvp(&self) -> Mvp {
        match self.tournament.header.mvp_rule {
            MvpRule::BestRecord => Mvp::BestRecord,
            MvpRule::Champion => Mvp::Champion,
        }
    }

    fn key(&self, id: MatchRef) -> Option<MatchKey> {
        self.draw.competition.nth_match(id.0)
    }

    fn is_elimination(&self, key: MatchKey) -> bool {
        self.tournament.stages[key.stage].plan.format.is_elimination()
    }

    fn played(&self, id: MatchRef) -> Option<Played> {
        let key = self.key(id)?;
        let state = &self.draw[key];
        state.play.ended_at.filter(|_| state.play.forfeit.is_none())?;
        Some(Played {
            id,
            teams: state.teams()?.map(|seed| TeamRef(seed.index())),
            result: match state.winning_side() {
                Some(Side::Home) => Ordering::Greater,
                Some(Side::Away) => Ordering::Less,
                None => Ordering::Equal,
            },
            games: self.draw.points(key).iter().map(|game| [game.home, game.away]).collect(),
            overtimes: state.play.score().map_or(0, |score| score.overtimes),
            duration: state.play.duration().and_then(|duration| duration.to_std().ok()),
            elimination: self.is_elimination(key),
        })
    }

    /// The players who were on one of a match's teams at some time, but didn't play in that match.
    fn absences(&self, id: MatchRef) -> Vec<(PlayerRef, MatchRef)> {
        let Some(key) = self.key(id) else { return Vec::new() };
        let mut absent = Vec::new();
        for seed in self.draw[key].teams().into_iter().flatten() {
            let team = &self.tournament.teams[seed];
            let lineup = team.lineup(self.draw.id(key));
            let others =
                team.participants().into_iter().enumerate().filter(|(_, it)| !lineup.contains(it));
            absent.extend(
                others.map(|(position, _)| (PlayerRef(TeamRef(seed.index()), position), id)),
            );
        }
        absent
    }

    fn forfeited(&self, id: MatchRef) -> Option<Forfeited> {
        let state = &self.draw[self.key(id)?];
        let forfeit = state.play.forfeit?;
        let teams = state.teams()?.map(|it| TeamRef(it.index()));
        Some(Forfeited { id, teams, gave_up: Side::BOTH.map(|side| forfeit.includes(side)) })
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
        let players = self.tournament.teams[Seed::at(team.0)].participants();
        players.into_iter().map(|player| player.name.as_str()).collect()
    }

    fn round(&self, id: MatchRef) -> String {
        self.key(id).map(|key| self.draw.competition.label(key)).unwrap_or_default()
    }

    fn table_finish(&self, last_match: MatchRef, place: u32) -> Option<String> {
        let key = self.key(last_match).filter(|&key| !self.is_elimination(key))?;
        Some(match key.stage + 1 < self.tournament.stages.len() {
            true => self.tournament.stage_name(key.stage).to_owned(),
            false => format!("{} place", ordinal(place)),
        })
    }

    fn has_champion(&self) -> bool {
        self.draw.champion().is_some()
    }

    fn scoreline(&self, id: MatchRef) -> String {
        let state = self.key(id).map(|key| &self.draw[key]);
        let Some((state, teams)) = state.zip(state.and_then(|it| it.teams())) else {
            return String::new();
        };
        let [home, away] = teams.map(|seed| &self.tournament.teams[seed].name);
        match state.play.score() {
            Some(score) => format!("{home} {}–{} {away}", score.home, score.away),
            None => format!("{home} against {away}"),
        }
    }
}
