//! Teams that join after the start, or are taken out again.

use podium_bracket::Seed;
use podium_entity::matches;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::teams::{CheckedTeam, NewMember, insert_teams};
use crate::id::{PlayerId, TeamId};
use crate::tournament::play::change::require_no_proposal;
use crate::tournament::{Edit, Facts, Kind};
use crate::{Error, Result};

impl Edit<'_> {
    /// Stores new teams, puts them in the draw if there is one, and returns the event.
    pub(super) async fn admit(
        &mut self,
        added_by: PlayerId,
        mut teams: Vec<CheckedTeam>,
        group: Option<i32>,
    ) -> Result<Facts> {
        if self.tournament.draw.is_none() {
            if group.is_some() {
                return Err(Error::invalid(
                    "group",
                    "is for latecomers; before the start, the seeds decide",
                ));
            }
            return Ok(Facts::about_teams(
                Kind::TeamsAdded,
                insert_teams(self, added_by, teams).await?,
            ));
        }
        // A team that was left out at the start comes back with its players, unless others are given.
        for team in &mut teams {
            let roster = self.take_left_out(&team.name).await?;
            let has_only_a_name =
                matches!(&team.members[..], [NewMember::TypedIn(it)] if *it == team.name);
            if has_only_a_name && !roster.is_empty() {
                team.members = roster.into_iter().map(NewMember::Returning).collect();
            }
        }
        let teams = insert_teams(self, added_by, teams).await?;
        let (count, now) = (teams.len(), self.write.app.clock.now());
        let group = group.map(|it| it.try_into().unwrap_or(0));
        let facts =
            self.apply(Kind::TeamsAdded, move |it| it.add_latecomers(count, group, now)).await?;
        Ok(Facts { teams, ..facts.about_stage(&self.tournament, 0) })
    }

    /// Takes a latecomer out of the draw. The caller must delete the team next, because the draw
    /// already has the seeds that the teams will have then.
    pub(super) async fn take_out_of_draw(&mut self, seed: Seed) -> Result<()> {
        require_no_proposal(&self.tournament, &self.draw()?.path(seed))?;
        let (id, now) = (self.tournament.teams[seed].id, self.write.app.clock.now());
        let facts =
            self.apply(Kind::SeedsChanged, move |it| it.remove_latecomer(seed, now)).await?;
        self.add_event(facts.about_stage(&self.tournament, 0));
        // The matches are stored last, and until then they must not refer to the team.
        for column in [matches::Column::HomeTeamId, matches::Column::AwayTeamId] {
            let update =
                matches::Entity::update_many().col_expr(column, Expr::value(None::<TeamId>));
            update.filter(column.eq(id)).exec(&self.write.txn).await?;
        }
        // Seeds have moved, so a match can have the seeds that it had before and yet other teams.
        self.touched.extend(self.draw()?.ids());
        Ok(())
    }
}
