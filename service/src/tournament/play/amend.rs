//! Putting a stage right after it has started: swaps, adjusted points and absences.

use podium_bracket::{Adjustment, Downstream};

use super::change::require_no_proposal;
use super::stages::Outcome;
use crate::id::{StageId, TeamId};
use crate::platform::text;
use crate::tournament::{Edit, Facts, Kind, Status};
use crate::{App, Caller, Error};

/// The most points that one adjustment gives or takes.
const MAX_POINTS: f64 = 1000.0;

/// Points to give a team in a table, or to take from it if they are negative.
#[derive(Debug, Clone)]
pub struct NewAdjustment {
    pub team: TeamId,
    pub points: f64,
    pub reason: String,
}

/// A Swiss round for a team to sit out, or to play after all.
#[derive(Debug, Clone, Copy)]
pub struct Absence {
    pub team: TeamId,
    /// `None` for the first round that has not begun.
    pub round: Option<i32>,
    pub is_absent: bool,
}

#[crate::boxed]
pub async fn swap_teams(app: &App, caller: &Caller, id: StageId, teams: [TeamId; 2]) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    edit.require(&[Status::Running], "swap teams")?;
    if teams[0] == teams[1] {
        return Err(Error::invalid("otherTeamId", "must be another team"));
    }
    let (seeds, now) = (edit.tournament.seeds_of(&teams)?, app.clock.now());
    let draw = edit.draw()?;
    require_no_proposal(&edit.tournament, &[draw.path(seeds[0]), draw.path(seeds[1])].concat())?;
    let facts = edit.apply(Kind::TeamsSwapped, move |it| it.swap(stage, [seeds[0], seeds[1]], now));
    let facts = facts.await?;
    edit.commit_about_teams(stage, &teams, facts).await
}

#[crate::boxed]
pub async fn adjust_points(
    app: &App,
    caller: &Caller,
    id: StageId,
    new: NewAdjustment,
    downstream: Downstream,
) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    edit.require(&[Status::Running, Status::Complete], "adjust points")?;
    let hundredths = (100.0 * new.points).round();
    if !(new.points.abs() <= MAX_POINTS && (100.0 * new.points - hundredths).abs() < 1e-6) {
        let problem =
            format!("must be from -{MAX_POINTS} to {MAX_POINTS}, with at most two decimals");
        return Err(Error::invalid("points", problem));
    }
    let reason = text::name("reason", &new.reason)?;
    let team = edit.tournament.seeds_of(&[new.team])?[0];
    let adjustment = Adjustment { team, points: hundredths as i32, reason: reason.clone() };
    let facts =
        edit.apply(Kind::PointsAdjusted, move |it| it.adjust(stage, adjustment, downstream));
    let facts = Facts { reason: Some(reason), ..facts.await? };
    edit.commit_about_teams(stage, &[new.team], facts).await
}

#[crate::boxed]
pub async fn set_absence(app: &App, caller: &Caller, id: StageId, absence: Absence) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    edit.require(&[Status::Running], "have a team sit out")?;
    let round = absence.round.map(u32::try_from).transpose();
    let round = round.map_err(|_| Error::invalid("round", "must be at least 1"))?;
    let (team, now) = (edit.tournament.seeds_of(&[absence.team])?[0], app.clock.now());
    let facts = edit
        .apply(Kind::AbsenceChanged, move |it| {
            it.set_absent(stage, (team, round), absence.is_absent, now)
        })
        .await?;
    edit.commit_about_teams(stage, &[absence.team], facts).await
}

impl Edit<'_> {
    async fn commit_about_teams(self, stage: usize, teams: &[TeamId], facts: Facts) -> Outcome {
        let seeds = self.tournament.seeds_of(teams)?.into_iter();
        let names = seeds.map(|seed| self.tournament.teams[seed].name.clone()).collect();
        self.commit_stage(stage, Facts { teams: teams.to_vec(), names, ..facts }).await
    }
}
