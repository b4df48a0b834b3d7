//! Teams that leave after the start. They keep their results, and forfeit their remaining matches.

use podium_bracket::{Downstream, Seed};
use podium_entity::team::{Column, Entity};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::id::TeamId;
use crate::tournament::audit::checked_reason;
use crate::tournament::{Departure, Edit, Facts, InTournament, Kind, Role, Status};
use crate::{App, Caller, Result};

/// Withdraws or disqualifies a team. Organisers may do either, and a team's owner and managers may
/// withdraw it.
#[crate::boxed]
pub async fn depart(
    app: &App,
    caller: &Caller,
    id: TeamId,
    departure: Departure,
    reason: Option<&str>,
) -> Result<InTournament<Seed>> {
    let ((mut edit, seed), kind, action) = match departure {
        Departure::Withdrawn => (
            Edit::of_team(app, caller, id, Role::Manager).await?,
            Kind::TeamWithdrawn,
            "withdraw a team",
        ),
        Departure::Disqualified => (
            Edit::of_team_as_organiser(app, caller, id).await?,
            Kind::TeamDisqualified,
            "disqualify a team",
        ),
    };
    edit.require(&[Status::Running], action)?;
    let reason = checked_reason(reason)?;
    let now = app.clock.now();
    let facts = edit
        .apply(kind, move |it| match departure {
            Departure::Withdrawn => it.withdraw(seed, now),
            Departure::Disqualified => it.disqualify(seed, now),
        })
        .await?;
    let facts = edit.set_departure(seed, Some(departure), Facts { reason, ..facts }).await?;
    Ok((edit.commit(facts).await?, seed))
}

/// Undoes a departure, and the forfeits that followed from it.
#[crate::boxed]
pub async fn reinstate(
    app: &App,
    caller: &Caller,
    id: TeamId,
    downstream: Downstream,
) -> Result<InTournament<Seed>> {
    let (mut edit, seed) = Edit::of_team_as_organiser(app, caller, id).await?;
    edit.require(&[Status::Running, Status::Complete], "reinstate a team")?;
    let facts = edit.reinstate(seed, downstream).await?;
    Ok((edit.commit(facts).await?, seed))
}

impl Edit<'_> {
    /// Undoes a departure, and returns the event.
    pub(super) async fn reinstate(&mut self, seed: Seed, downstream: Downstream) -> Result<Facts> {
        let now = self.write.app.clock.now();
        let facts =
            self.apply(Kind::TeamReinstated, move |it| it.reinstate(seed, downstream, now)).await?;
        self.set_departure(seed, None, facts).await
    }

    /// Stores whether a team has left, and returns `facts` as an event about that team.
    async fn set_departure(
        &mut self,
        seed: Seed,
        departure: Option<Departure>,
        facts: Facts,
    ) -> Result<Facts> {
        let team = &self.tournament.teams[seed];
        let facts = Facts { teams: vec![team.id], names: vec![team.name.clone()], ..facts };
        self.store_departure(Column::Id.eq(team.id), departure).await?;
        self.tournament.teams = self.tournament.teams.with(seed, |team| team.departure = departure);
        Ok(facts)
    }

    /// Clears every team's departure, for when the tournament's start is undone.
    pub(crate) async fn clear_departures(&mut self) -> Result<()> {
        self.store_departure(Column::TournamentId.eq(self.tournament.id()), None).await?;
        self.tournament.teams = self.tournament.teams.changed(|all| {
            let departed = all.iter_mut().filter(|team| team.departure.is_some());
            departed.for_each(|team| std::sync::Arc::make_mut(team).departure = None);
        });
        Ok(())
    }

    async fn store_departure(&self, teams: Expr, departure: Option<Departure>) -> Result<()> {
        let update = Entity::update_many().col_expr(Column::Departure, Expr::value(departure));
        update.filter(teams).exec(&self.write.txn).await?;
        Ok(())
    }
}
