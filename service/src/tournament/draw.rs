//! A started stage: the bracket of the rules, joined to the rows that store it.

use std::collections::HashMap;
use std::sync::Arc;

use podium_bracket::{Address, Bracket, Layout, MatchIndex, Play, Score, Section, Side};
use podium_entity::matches;

use super::{Format, Stage, Tournament};
use crate::id::MatchId;
use crate::{App, Error, Result};

#[derive(Debug, Clone)]
pub struct Draw {
    pub bracket: Bracket,
    ids: Arc<Vec<MatchId>>,
    indexes: Arc<HashMap<MatchId, MatchIndex>>,
}

impl Draw {
    pub(super) fn fresh(
        app: &App,
        stage: &Stage,
        teams: usize,
    ) -> Result<Self, podium_bracket::Error> {
        let layout = layout(stage, teams)?;
        let ids = layout.fixtures().map(|_| app.new_id()).collect();
        Ok(Self::new(Bracket::new(layout), ids))
    }

    pub(super) fn restore(stage: &Stage, teams: usize, rows: Vec<matches::Model>) -> Result<Self> {
        let layout = layout(stage, teams).map_err(Error::internal)?;
        let by_address: HashMap<_, _> =
            rows.iter().map(|row| ((row.section, row.round, row.position), row)).collect();
        let rows: Option<Vec<_>> =
            layout.fixtures().map(|(_, it)| by_address.get(&columns(it.address))).collect();
        let rows =
            rows.ok_or_else(|| Error::internal(format!("{} lacks some of its matches", stage.id)))?;
        let bracket = Bracket::restore(layout, |index| play(rows[index.0]));
        Ok(Self::new(bracket, rows.iter().map(|row| row.id).collect()))
    }

    fn new(bracket: Bracket, ids: Vec<MatchId>) -> Self {
        let indexes = ids.iter().enumerate().map(|(index, &id)| (id, MatchIndex(index))).collect();
        Self { bracket, ids: Arc::new(ids), indexes: Arc::new(indexes) }
    }

    pub fn id(&self, index: MatchIndex) -> MatchId {
        self.ids[index.0]
    }

    pub fn index_of(&self, id: MatchId) -> Option<MatchIndex> {
        self.indexes.get(&id).copied()
    }

    /// A match as it is stored. Its teams follow from the play, and are written down so that the
    /// row is a record by itself.
    pub(super) fn row(&self, tournament: &Tournament, index: MatchIndex) -> matches::Model {
        let (section, round, position) = columns(self.bracket.layout()[index].address);
        let state = &self.bracket[index];
        let team = |side| state.team(side).map(|seed| tournament.teams[seed].id);
        let score = state.play.score;
        matches::Model {
            id: self.id(index),
            tournament_id: tournament.id(),
            stage_id: tournament.stage.id,
            section,
            round,
            position,
            home_team_id: team(Side::Home),
            away_team_id: team(Side::Away),
            home_score: score.map(|score| score.home as i32),
            away_score: score.map(|score| score.away as i32),
            overtimes: score.map_or(0, |score| score.overtimes as i32),
            started_at: state.play.started_at,
            ended_at: state.play.ended_at,
        }
    }
}

fn layout(stage: &Stage, teams: usize) -> Result<Layout, podium_bracket::Error> {
    let format = match stage.format {
        Format::SingleElimination => {
            podium_bracket::Format::Single { third_place: stage.third_place_match }
        }
        Format::DoubleElimination => podium_bracket::Format::Double,
    };
    Layout::new(format, teams)
}

fn columns(address: Address) -> (matches::Section, i32, i32) {
    let section = match address.section {
        Section::Winners => matches::Section::Winners,
        Section::Losers => matches::Section::Losers,
        Section::GrandFinal => matches::Section::GrandFinal,
        Section::ThirdPlace => matches::Section::ThirdPlace,
    };
    (section, address.round as i32, address.position as i32)
}

fn play(row: &matches::Model) -> Play {
    let score = row.home_score.zip(row.away_score).map(|(home, away)| Score {
        home: home as u32,
        away: away as u32,
        overtimes: row.overtimes as u32,
    });
    Play { started_at: row.started_at, ended_at: row.ended_at, score }
}
