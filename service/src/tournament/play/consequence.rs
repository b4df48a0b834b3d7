//! The automatic consequences of an edit: for matches' notes, for which matches are due, and for
//! the progress of the stages and the tournament.

use std::collections::BTreeSet;
use std::sync::Arc;

use podium_bracket::{MatchKey, Status as MatchStatus};

use super::draw::MatchNote;
use crate::id::MatchId;
use crate::tournament::{Draw, Edit, Facts, Kind, Lobby, Status};

impl Edit<'_> {
    pub(crate) fn has_same_teams(&self, id: MatchId) -> bool {
        let teams = self.tournament.teams_in(id);
        self.stored.teams_in(id) == teams
            && self.replaced.is_none_or(|it| !teams.contains(&Some(it)))
    }

    /// Raises the revision of each match whose teams, play or note this edit has changed, or that is
    /// the subject of one of its events.
    pub(crate) fn raise_revisions(&mut self, named: BTreeSet<MatchId>) {
        let Some((old, new)) = self.stored.draw.clone().zip(self.tournament.draw.clone()) else {
            return;
        };
        self.touched.extend(&named);
        let has_changed = |&id: &MatchId| {
            old.key_of(id).zip(new.key_of(id)).is_some_and(|(was, is)| {
                named.contains(&id)
                    || !self.has_same_teams(id)
                    || old[was].status() != new[is].status()
                    || (&old[was].play, old.note(was)) != (&new[is].play, new.note(is))
            })
        };
        let changed: Vec<_> = self.touched.iter().copied().filter(has_changed).collect();
        if let Some(draw) = self.tournament.draw.as_mut().filter(|_| !changed.is_empty()) {
            let draw = Arc::make_mut(draw);
            changed.into_iter().for_each(|id| draw.raise_revision(id));
        }
    }

    /// Clears the parts of matches' notes that no longer apply.
    ///
    /// A proposal and a lobby last only while their match can be played by the same teams. The
    /// exception is a lobby whose game is in progress, which survives a forfeit because the forfeit
    /// may be undone. The list of games lasts until the match's teams change or its play is wiped.
    pub(crate) fn drop_stale_notes(&mut self) {
        let Some((old, new)) = self.stored.draw.clone().zip(self.tournament.draw.clone()) else {
            return;
        };
        for id in self.touched.clone() {
            let Some((before, key)) = old.get(id).zip(new.key_of(id)) else { continue };
            let after = &new[key];
            if !self.has_same_teams(id) || (before.play.has_begun() && !after.play.has_begun()) {
                self.change_note(key, |note| *note = MatchNote::default());
            } else if !after.status().is_playable() {
                let may_resume =
                    |lobby: &Lobby| after.play.forfeit.is_some() && lobby.deadline.is_none();
                self.change_note(key, |note| {
                    note.proposal = None;
                    note.lobby = note.lobby.filter(may_resume);
                });
            }
        }
    }

    /// Sets `has_begun` on each stage in which a match has started or ended, and clears it on each
    /// stage that no longer has a bracket.
    pub(crate) fn mark_begun_stages(&mut self) {
        let draw = self.tournament.draw.as_deref();
        let touched = self
            .touched
            .iter()
            .filter_map(|&id| Some((draw?.key_of(id)?.stage, &draw?.get(id)?.play)));
        let begun: BTreeSet<_> = touched
            .filter(|(_, play)| play.started_at.or(play.ended_at).is_some())
            .map(|(stage, _)| stage)
            .collect();
        for index in 0..self.tournament.stages.len() {
            let had_begun = self.tournament.stages[index].has_begun;
            let has_begun =
                self.tournament.bracket(index).is_some() && (had_begun || begun.contains(&index));
            if has_begun != had_begun {
                Arc::make_mut(&mut self.tournament.stages)[index].has_begun = has_begun;
            }
        }
    }

    /// The matches that may have become, or stopped being, the next match of one of their teams.
    pub(crate) fn affected_matches(&self) -> BTreeSet<MatchKey> {
        let Some(new) = self.tournament.running() else { return BTreeSet::new() };
        let draws = || self.stored.draw.as_deref().into_iter().chain([new]);
        let teams = |&id: &MatchId| draws().filter_map(move |draw| draw.get(id)?.teams()).flatten();
        let teams: BTreeSet<_> = self.touched.iter().flat_map(teams).collect();
        let next = teams.into_iter().flat_map(|team| {
            draws().filter_map(move |draw| Some(draw.id(draw.competition.next_match(team)?)))
        });
        next.chain(self.touched.iter().copied()).filter_map(|id| new.key_of(id)).collect()
    }

    /// The matches in `affected` that this edit has made ready and due to be played.
    pub(crate) fn newly_due(&self, affected: &BTreeSet<MatchKey>) -> Vec<MatchKey> {
        let Some(new) = self.tournament.running() else { return Vec::new() };
        let is_due =
            |draw: &Draw, id| draw.key_of(id).is_some_and(|it| draw.competition.is_due(it));
        let is_new = |&key: &MatchKey| {
            let id = new.id(key);
            let was_due = self.stored.draw.as_ref().is_some_and(|old| is_due(old, id));
            new[key].status() == MatchStatus::Ready
                && is_due(new, id)
                && !(was_due && self.has_same_teams(id))
        };
        affected.iter().copied().filter(is_new).collect()
    }

    /// Adds an event if this edit has completed a stage, or has completed or reopened the
    /// tournament.
    pub(crate) fn add_progress_events(&mut self) {
        let before = &self.stored;
        let after = &self.tournament;
        let is_complete = |stage| before.bracket(stage).is_some_and(|it| it.is_complete());
        let stage = after.awaited_stage().map(|next| next - 1).filter(|&it| !is_complete(it));
        let stage =
            stage.map(|index| Facts::about_stage(Kind::StageCompleted.into(), after, index));
        let whole = match (before.status(), after.status()) {
            (Status::Running | Status::Registration, Status::Complete) => Some(Kind::Completed),
            (Status::Complete, Status::Running) => Some(Kind::Reopened),
            _ => None,
        };
        stage
            .into_iter()
            .chain(whole.map(Facts::from))
            .for_each(|facts| self.add_automatic_event(facts));
    }
}
