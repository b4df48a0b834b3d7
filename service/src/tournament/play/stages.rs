//! A tournament's stages, and what organisers do to one as a whole.

use std::sync::Arc;

use podium_bracket::{Changes, Downstream, Plan, Seed};

use crate::id::{StageId, TeamId};
use crate::tournament::audit::checked_reason;
use crate::tournament::setup::plan::Plans;
use crate::tournament::store::find;
use crate::tournament::{Edit, Facts, Format, InTournament, Kind, NewBestOf, Status, Tournament};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stage {
    pub id: StageId,
    /// The name that the organiser gave the stage, if any.
    pub name: Option<String>,
    pub plan: Plan,
    /// Whether a match has started or ended since the stage was seeded, even if that match was
    /// later reopened.
    pub has_begun: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StageStatus {
    Waiting,
    Ready,
    Running,
    Complete,
}

impl Tournament {
    pub fn stage_index(&self, id: StageId) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id == id)
    }

    pub fn stage_name(&self, index: usize) -> &str {
        let Stage { name, plan, .. } = &self.stages[index];
        name.as_deref().unwrap_or(match Format::from(plan.format) {
            Format::SingleElimination | Format::DoubleElimination if index > 0 => "Play-off",
            Format::SingleElimination => "Single elimination",
            Format::DoubleElimination => "Double elimination",
            Format::RoundRobin if plan.format.groups() > 1 => "Group stage",
            Format::RoundRobin => "Round robin",
            Format::Swiss => "Swiss",
        })
    }

    pub fn stage_status(&self, index: usize) -> StageStatus {
        match self.bracket(index) {
            Some(bracket) if bracket.is_complete() => StageStatus::Complete,
            Some(_) => StageStatus::Running,
            None if self.awaited_stage() == Some(index) => StageStatus::Ready,
            None => StageStatus::Waiting,
        }
    }

    pub(super) fn seeds_of(&self, teams: &[TeamId]) -> Result<Vec<Seed>> {
        let seeds: Option<_> = teams.iter().map(|&team| self.teams.seed_of(team)).collect();
        seeds.ok_or(Error::NotFound("team in this tournament"))
    }
}

pub(super) type Outcome = Result<InTournament<usize>>;

/// Starts a stage. Starting the first stage starts the tournament.
///
/// A later stage starts with `teams`, top seed first, or without them with the proposed seeding.
/// `shown` is the proposed seeding as the organiser saw it, and the start is refused if the
/// proposal has changed since.
#[crate::boxed]
pub async fn start_stage(
    app: &App,
    caller: &Caller,
    id: StageId,
    teams: Option<&[TeamId]>,
    shown: Option<&[TeamId]>,
) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    if stage == 0 && teams.is_some() {
        return Err(Error::invalid(
            "teamIds",
            "is for later stages; the first has the tournament's seeds",
        ));
    } else if stage == 0 {
        return Ok((edit.start().await?, stage));
    }
    edit.require(&[Status::Running], "start that stage")?;
    if let Some((shown, proposed)) = shown.zip(edit.draw()?.seeding(stage))
        && edit.tournament.awaited_stage() == Some(stage)
        && edit.tournament.seeds_of(shown)? != proposed
    {
        return Err(Error::conflict(
            "The seeding has changed since it was shown. Look at it again.",
        ));
    }
    let teams = teams.map(|ids| edit.tournament.seeds_of(ids)).transpose()?;
    let now = app.clock.now();
    let facts = edit.apply(Kind::StageStarted, move |it| it.start_stage(stage, teams, now)).await?;
    edit.commit_stage(stage, facts).await
}

/// Takes a stage that has no result back to its seeding.
#[crate::boxed]
pub async fn undo_stage_start(app: &App, caller: &Caller, id: StageId) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    if stage == 0 {
        return Ok((edit.undo_start().await?, stage));
    }
    edit.require(&[Status::Running, Status::Complete], "undo a stage's start")?;
    let facts = edit.apply(Kind::StageStartUndone, move |it| it.undo_stage(stage)).await?;
    edit.commit_stage(stage, facts).await
}

/// Wipes a stage's play, and draws it again from the same seeding.
#[crate::boxed]
pub async fn reset_stage(
    app: &App,
    caller: &Caller,
    id: StageId,
    reason: Option<&str>,
    downstream: Downstream,
) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    edit.require(&[Status::Running, Status::Complete], "reset a stage")?;
    let reason = checked_reason(reason)?;
    let now = app.clock.now();
    let facts =
        edit.apply(Kind::StageReset, move |it| it.reset_stage(stage, downstream, now)).await?;
    edit.commit_stage(stage, Facts { reason, ..facts }).await
}

/// Sets the organiser's ruling: the order, best first, that the "ruling" tie-breaker gives tied
/// teams.
#[crate::boxed]
pub async fn set_ruling(
    app: &App,
    caller: &Caller,
    id: StageId,
    teams: Vec<TeamId>,
    reason: Option<&str>,
    downstream: Downstream,
) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    edit.require(&[Status::Running, Status::Complete], "rule on a tie")?;
    let reason = checked_reason(reason)?;
    let seeds = edit.tournament.seeds_of(&teams)?;
    let facts =
        edit.apply(Kind::RulingChanged, move |it| it.rule(stage, &seeds, downstream)).await?;
    edit.commit_stage(stage, Facts { teams, reason, ..facts }).await
}

/// Sets how many games a stage's matches have. This is allowed at any time for rounds that have no
/// score yet.
#[crate::boxed]
pub async fn set_best_of(app: &App, caller: &Caller, id: StageId, best_of: NewBestOf) -> Outcome {
    let (mut edit, stage) = Edit::of_stage(app, caller, id).await?;
    let mut plans = edit.tournament.plans();
    plans[stage].1.best_of = best_of.checked(&plans[stage].1)?;
    edit.replan(plans).await?;
    edit.commit_stage(stage, Facts { names: vec!["stages".into()], ..Kind::Updated.into() }).await
}

impl Tournament {
    pub(crate) fn plans(&self) -> Plans {
        self.stages.iter().map(|stage| (stage.name.clone(), stage.plan.clone())).collect()
    }
}

impl<'a> Edit<'a> {
    pub(super) async fn of_stage(
        app: &'a App,
        caller: &Caller,
        id: StageId,
    ) -> Result<(Self, usize)> {
        caller.signed_in()?;
        let tournament_id =
            find::tournament_of_stage(app, id).await?.ok_or(Error::NotFound("stage"))?;
        let edit = Self::by_organiser_of(app, caller, tournament_id, "stage").await?;
        let stage = edit.tournament.stage_index(id).ok_or(Error::NotFound("stage"))?;
        Ok((edit, stage))
    }

    /// Replaces the stages' names and plans. Each stage keeps the id of the stage that had its
    /// position. The bracket rules decide what can still change in a stage that has started.
    pub(crate) async fn replan(&mut self, plans: Plans) -> Result<()> {
        if plans == self.tournament.plans() {
            return Ok(());
        }
        self.require(
            &[Status::Registration, Status::Running, Status::Complete],
            "change the stages",
        )?;
        if self.tournament.draw.is_some() {
            let bare = plans.iter().map(|(_, plan)| plan.clone()).collect();
            self.apply(Kind::Updated, |it| it.replan(bare).map(|()| Changes::default())).await?;
        }
        let stages = plans.into_iter().enumerate().map(|(index, (name, plan))| {
            match self.tournament.stages.get(index) {
                Some(old) => Stage { name, plan, ..*old },
                None => Stage { id: self.write.app.new_id(), name, plan, has_begun: false },
            }
        });
        self.tournament.stages = Arc::new(stages.collect());
        Ok(())
    }

    pub(super) async fn commit_stage(self, stage: usize, facts: Facts) -> Outcome {
        let facts = facts.about_stage(&self.tournament, stage);
        Ok((self.commit(facts).await?, stage))
    }
}
