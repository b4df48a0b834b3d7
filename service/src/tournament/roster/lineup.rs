//! Lineups: who played each match.
//!
//! A match's players are normally its teams' current rosters. Just before a roster changes after
//! the start, the old roster is stored as the lineup of each match that the team has finished, so
//! that those matches stay with the people who played them.

use std::collections::BTreeSet;
use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::lineup::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::Result;
use crate::account::Player;
use crate::id::{MatchId, PlayerId};
use crate::tournament::{Edit, Team, Teams};

impl Team {
    /// The players who played one of the team's matches, or who will play it.
    pub fn lineup(&self, id: MatchId) -> Vec<&Arc<Player>> {
        let stored = self.lineups.get(&id);
        let has_played = |player: &&Arc<Player>| match stored {
            Some(lineup) => lineup.iter().any(|it| it.id == player.id),
            None => self.role_of(player.id).is_some(),
        };
        self.participants().into_iter().filter(has_played).collect()
    }

    /// The team's roster, followed by the players who played for the team and were replaced.
    pub(crate) fn participants(&self) -> Vec<&Arc<Player>> {
        let everyone = self.lineups.values().flatten();
        let mut replaced: Vec<_> = everyone.filter(|it| self.role_of(it.id).is_none()).collect();
        replaced.sort_by_key(|player| player.id);
        replaced.dedup_by_key(|player| player.id);
        self.members.iter().map(|member| &member.player).chain(replaced).collect()
    }

    /// Replaces the player `old` with `new` in every lineup of the team. `new` may be another
    /// player, or the same player with a new name.
    pub(crate) fn replace_in_lineups(&mut self, old: PlayerId, new: &Arc<Player>) {
        self.lineups
            .values_mut()
            .flatten()
            .filter(|it| it.id == old)
            .for_each(|it| *it = new.clone());
    }
}

impl Teams {
    /// The team that a player plays or has played for, and their position among its participants.
    pub fn participant(&self, player: PlayerId) -> Option<(Seed, usize)> {
        self.place_of(player).or_else(|| {
            self.iter().filter(|(_, team)| !team.lineups.is_empty()).find_map(|(seed, team)| {
                Some((seed, team.participants().iter().position(|it| it.id == player)?))
            })
        })
    }
}

impl Edit<'_> {
    /// Stores the current roster as the lineup of each finished match that has none, and returns a
    /// copy of the team with those lineups. Call this before changing a roster after the start.
    pub(crate) async fn with_lineups_stored(&self, seed: Seed) -> Result<Team> {
        let draw = self.draw()?;
        let mut team = self.tournament.teams[seed].clone();
        let roster: Vec<_> = team.members.iter().map(|member| member.player.clone()).collect();
        let team_id = team.id;
        let tournament_id = self.tournament.id();
        let mut rows = Vec::new();
        for (key, state) in draw.competition.matches() {
            let match_id = draw.id(key);
            let is_finished = state.play.ended_at.is_some() && state.side_of(seed).is_some();
            if is_finished && !team.lineups.contains_key(&match_id) {
                let row =
                    |it: &Arc<Player>| Model { match_id, player_id: it.id, team_id, tournament_id };
                rows.extend(roster.iter().map(row));
                team.lineups.insert(match_id, roster.clone());
            }
        }
        self.write.insert(Entity, rows).await?;
        Ok(team)
    }

    /// Deletes the lineups of matches whose play has been wiped, because those will be played again
    /// by the current rosters. A match that has only had its last game taken back keeps its
    /// lineups, as long as an earlier game remains.
    pub(crate) async fn drop_stale_lineups(&mut self) -> Result<()> {
        let Some(old) = self.stored.draw.clone() else { return Ok(()) };
        let new = self.tournament.draw.clone();
        let mut stale = BTreeSet::new();
        for &id in &self.touched {
            let Some(teams) = old.get(id).and_then(|before| before.teams()) else { continue };
            let after = new.as_ref().and_then(|draw| draw.get(id));
            let stands = after.is_some_and(|it| {
                let has_games = it.play.shown().is_some_and(|tally| !tally.games.is_empty());
                self.has_same_teams(id) && (it.play.ended_at.is_some() || has_games)
            });
            if !stands && teams.iter().any(|&it| self.stored.teams[it].lineups.contains_key(&id)) {
                stale.insert(id);
            }
        }
        if !stale.is_empty() {
            let delete = Entity::delete_many().filter(Column::MatchId.is_in(stale.clone()));
            delete.exec(&self.write.txn).await?;
            self.tournament.teams = self.tournament.teams.changed(|all| {
                for team in all.iter_mut().filter(|team| !team.lineups.is_empty()) {
                    Arc::make_mut(team).lineups.retain(|id, _| !stale.contains(id));
                }
            });
        }
        Ok(())
    }
}
