//! The draw: the matches of a tournament that has started. It joins the bracket rules'
//! `Competition` to the id and the note of each match.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use podium_bracket::{
    Changes, Competition, MAX_STAGES, Match, MatchIndex, MatchKey, Score, Seed, Standing,
};
use serde::{Deserialize, Serialize};

use crate::App;
use crate::id::{GameId, MatchId};
use crate::tournament::{Lobby, Proposal};

#[derive(Debug, Clone)]
pub struct Draw {
    pub competition: Competition,
    ids: Arc<Ids>,
    /// The notes of the matches that have one. An empty note is never kept here.
    notes: imbl::HashMap<MatchId, MatchNote>,
    /// The revisions of the matches that have changed since they were drawn.
    revisions: imbl::HashMap<MatchId, i32>,
    derived: Arc<Derived>,
}

/// The state of a match that the bracket rules don't know about. It is stored as JSON in the
/// match's row.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchNote {
    pub proposal: Option<Proposal>,
    pub lobby: Option<Lobby>,
    /// The live games that were started for the match, in order.
    pub games: Vec<GameId>,
}

#[derive(Debug)]
struct Ids {
    by_stage: Vec<Vec<MatchId>>,
    keys: HashMap<MatchId, MatchKey>,
}

/// A cache of values that are costly to work out. It is replaced whenever the competition changes.
#[derive(Debug, Default)]
struct Derived {
    standings: OnceLock<Vec<Standing>>,
    stage_standings: [OnceLock<Vec<Standing>>; MAX_STAGES],
    tables: [OnceLock<Vec<Vec<Standing>>>; MAX_STAGES],
    proposed_seedings: [OnceLock<Option<Vec<Seed>>>; MAX_STAGES],
    corrected_seedings: [OnceLock<Option<Vec<Seed>>>; MAX_STAGES],
    champion: OnceLock<Option<Seed>>,
    has_points: OnceLock<bool>,
}

impl Draw {
    /// Makes a draw in which every match has a new id.
    pub(crate) fn fresh(app: &App, competition: Competition) -> Self {
        let ids = Ids::filled(app, Vec::new(), &competition);
        Self::restore(competition, ids, [], [])
    }

    /// Rebuilds a draw from stored data. `ids` has one list for each stage, in order of play.
    pub(crate) fn restore(
        competition: Competition,
        ids: Vec<Vec<MatchId>>,
        notes: impl IntoIterator<Item = (MatchId, MatchNote)>,
        revisions: impl IntoIterator<Item = (MatchId, i32)>,
    ) -> Self {
        let ids = Arc::new(Ids::new(ids));
        let notes = notes.into_iter().collect();
        let revisions = revisions.into_iter().collect();
        Self { competition, ids, notes, revisions, derived: Arc::default() }
    }

    /// Returns the draw for the `competition` that an action produced. A match that continues an old
    /// one keeps its id, and a match that takes the place of a dropped one gets a new id.
    pub(crate) fn after_action(
        &self,
        app: &App,
        competition: Competition,
        changes: &Changes,
    ) -> Self {
        let mut next = Self { competition, derived: Arc::default(), ..self.clone() };
        let Changes { dropped, origins, .. } = changes;
        let is_same_size = next.competition.match_count() == self.ids.keys.len();
        if dropped.is_empty() && origins.is_none() && is_same_size {
            return next;
        }
        let mut kept = self.ids.by_stage.clone();
        for &key in dropped {
            kept[key.stage].truncate(key.index.0);
            next.notes.remove(&self.id(key));
        }
        if let Some(origins) = origins {
            let stage = self.competition.current();
            let id = |origin: &Option<MatchIndex>| match *origin {
                Some(index) => self.id(MatchKey { stage, index }),
                None => app.new_id(),
            };
            kept[stage] = origins.iter().map(id).collect();
        }
        next.ids = Arc::new(Ids::new(Ids::filled(app, kept, &next.competition)));
        next
    }

    pub fn revision(&self, id: MatchId) -> i32 {
        self.revisions.get(&id).copied().unwrap_or(0)
    }

    pub(crate) fn raise_revision(&mut self, id: MatchId) {
        *self.revisions.entry(id).or_default() += 1;
    }

    pub fn id(&self, key: MatchKey) -> MatchId {
        self.ids.by_stage[key.stage][key.index.0]
    }

    pub fn key_of(&self, id: MatchId) -> Option<MatchKey> {
        self.ids.keys.get(&id).copied()
    }

    pub(crate) fn get(&self, id: MatchId) -> Option<&Match> {
        Some(&self[self.key_of(id)?])
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = MatchId> {
        self.ids.by_stage.iter().flatten().copied()
    }

    pub fn note(&self, key: MatchKey) -> Option<&MatchNote> {
        self.notes.get(&self.id(key))
    }

    /// The matches of the current stage that a team has been drawn into or has reached.
    pub(crate) fn path(&self, team: Seed) -> Vec<MatchKey> {
        let stage = self.competition.current();
        self.competition.brackets()[stage]
            .path(team)
            .map(|index| MatchKey { stage, index })
            .collect()
    }

    /// The matches whose note `is_wanted` accepts, in order of play.
    pub fn matches_with_note(&self, is_wanted: impl Fn(&MatchNote) -> bool) -> Vec<MatchKey> {
        let wanted = self.notes.iter().filter(|(_, note)| is_wanted(note));
        let mut keys: Vec<_> = wanted.filter_map(|(&id, _)| self.key_of(id)).collect();
        keys.sort_unstable();
        keys
    }

    pub(crate) fn set_note(&mut self, key: MatchKey, note: MatchNote) {
        if note == MatchNote::default() {
            self.notes.remove(&self.id(key));
        } else {
            self.notes.insert(self.id(key), note);
        }
    }

    /// The standings of the whole tournament.
    pub fn standings(&self) -> &[Standing] {
        self.derived.standings.get_or_init(|| self.competition.standings())
    }

    /// The standings of one stage, which are empty until the stage starts.
    pub fn standings_of(&self, stage: usize) -> &[Standing] {
        let Some(bracket) = self.competition.brackets().get(stage) else { return &[] };
        self.derived.stage_standings[stage].get_or_init(|| bracket.standings())
    }

    /// The tables of a stage that has started, one for each group.
    pub fn tables(&self, stage: usize) -> &[Vec<Standing>] {
        let Some(bracket) = self.competition.brackets().get(stage) else { return &[] };
        self.derived.tables[stage].get_or_init(|| bracket.tables())
    }

    pub fn seeding(&self, stage: usize) -> Option<&[Seed]> {
        let started = self.competition.brackets().get(stage);
        started.map(|it| it.seeding()).or_else(|| self.proposed_seeding(stage))
    }

    pub fn proposed_seeding(&self, stage: usize) -> Option<&[Seed]> {
        let proposed = || self.competition.proposed_seeding(stage);
        self.derived.proposed_seedings[stage].get_or_init(proposed).as_deref()
    }

    pub fn corrected_seeding(&self, stage: usize) -> Option<&[Seed]> {
        let corrected = || self.competition.corrected_seeding(stage);
        self.derived.corrected_seedings[stage].get_or_init(corrected).as_deref()
    }

    /// The points of each game of a match, as far as they are known.
    ///
    /// A series that was reported without its games has no points. But if no match in the
    /// tournament has points, the series' score in games won is returned instead.
    pub(crate) fn points(&self, key: MatchKey) -> &[Score] {
        let real = |key: MatchKey| {
            let tally = self[key].play.shown()?;
            match self.competition.brackets()[key.stage].best_of(key.index) {
                1 => Some(std::slice::from_ref(&tally.score)),
                _ => Some(&tally.games[..]).filter(|games| !games.is_empty()),
            }
        };
        let any = || self.competition.matches().any(|(key, _)| real(key).is_some());
        match *self.derived.has_points.get_or_init(any) {
            true => real(key).unwrap_or_default(),
            false => self[key].play.shown().map_or(&[], |it| std::slice::from_ref(&it.score)),
        }
    }

    pub fn champion(&self) -> Option<Seed> {
        *self.derived.champion.get_or_init(|| self.competition.champion())
    }
}

impl Index<MatchKey> for Draw {
    type Output = Match;

    fn index(&self, key: MatchKey) -> &Match {
        &self.competition[key]
    }
}

impl Ids {
    fn new(by_stage: Vec<Vec<MatchId>>) -> Self {
        let keys = by_stage.iter().enumerate().flat_map(|(stage, ids)| {
            (0..).zip(ids).map(move |(at, &id)| (id, MatchKey { stage, index: MatchIndex(at) }))
        });
        Self { keys: keys.collect(), by_stage }
    }

    /// Extends `kept` with a new id for each match that has none.
    fn filled(
        app: &App,
        mut kept: Vec<Vec<MatchId>>,
        competition: &Competition,
    ) -> Vec<Vec<MatchId>> {
        kept.resize(competition.brackets().len(), Vec::new());
        for (ids, bracket) in kept.iter_mut().zip(competition.brackets()) {
            ids.resize_with(bracket.matches().len(), || app.new_id());
        }
        kept
    }
}
