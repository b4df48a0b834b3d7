//! A tournament's settings, and the rules for them.

use std::sync::Arc;

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use sea_orm::{ActiveModelTrait, IntoActiveModel};

use super::edit::Edit;
use super::{Format, Kind, MvpRule, Status, Tournament, Visibility};
use crate::account::Caller;
use crate::id::TournamentId;
use crate::{App, Error, Result, text};

pub const MAX_TEAM_SIZE: usize = 16;

/// Changes to the settings. `None` keeps what is there, and `Some(None)` clears it.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub name: Option<String>,
    pub description: Option<Option<String>>,
    pub starts_at: Option<Option<DateTime<Utc>>>,
    pub visibility: Option<Visibility>,
    pub score_unit: Option<String>,
    pub recaps_enabled: Option<bool>,
    pub mvp_rule: Option<MvpRule>,
    pub min_team_size: Option<i32>,
    pub max_team_size: Option<i32>,
    pub stages: Option<Vec<NewStage>>,
}

#[derive(Debug, Clone, Copy)]
pub struct NewStage {
    pub format: Format,
    pub third_place_match: bool,
}

/// The format and the team sizes can change only before the start.
pub async fn update(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    settings: Settings,
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    let before = edit.tournament.clone();
    settings.apply(&mut edit.tournament)?;

    let sizes = |it: &Tournament| (it.header.min_team_size, it.header.max_team_size);
    if sizes(&before) != sizes(&edit.tournament) {
        edit.require(&[Status::Registration], "change the team sizes")?;
        let max = edit.tournament.header.max_team_size as usize;
        if let Some((_, team)) = before.teams.iter().find(|(_, team)| team.members.len() > max) {
            let (name, size) = (&team.name, team.members.len());
            return Err(Error::conflict(format!(
                "`maxTeamSize` can't be {max}, because “{name}” has {size} players."
            )));
        }
    }
    if before.stage != edit.tournament.stage {
        edit.require(&[Status::Registration], "change the format")?;
        edit.tournament
            .stage
            .clone()
            .into_active_model()
            .reset_all()
            .update(&edit.write.txn)
            .await?;
    }
    edit.commit(Kind::Updated).await
}

impl Settings {
    /// Checks each change and makes it, in memory.
    pub(super) fn apply(self, tournament: &mut Tournament) -> Result<()> {
        if let Some(stages) = self.stages {
            let NewStage { format, third_place_match } = only_stage(&stages)?;
            (tournament.stage.format, tournament.stage.third_place_match) =
                (format, third_place_match);
        }
        let header = tournament.header_mut();
        if let Some(name) = self.name {
            header.name = text::name("name", &name)?;
            header.search_name = text::fold(&header.name);
        }
        if let Some(description) = self.description {
            header.description = text::prose(
                "description",
                &description.unwrap_or_default(),
                text::MAX_DESCRIPTION,
            )?;
        }
        if let Some(starts_at) = self.starts_at {
            header.starts_at = starts_at.map(|time| valid_time("startsAt", time)).transpose()?;
        }
        if let Some(unit) = self.score_unit {
            header.score_unit = text::line("scoreUnit", &unit, text::MAX_SCORE_UNIT)?;
        }
        header.visibility = self.visibility.unwrap_or(header.visibility);
        header.recaps_enabled = self.recaps_enabled.unwrap_or(header.recaps_enabled);
        header.mvp_rule = self.mvp_rule.unwrap_or(header.mvp_rule);
        header.min_team_size = self.min_team_size.unwrap_or(header.min_team_size);
        header.max_team_size = self.max_team_size.unwrap_or(header.max_team_size);
        valid_team_sizes(header.min_team_size, header.max_team_size)
    }
}

fn only_stage(stages: &[NewStage]) -> Result<NewStage> {
    match *stages {
        [NewStage { format: Format::DoubleElimination, third_place_match: true }] => {
            Err(Error::invalid(
                "stages[0].thirdPlaceMatch",
                "is for single elimination only; in double elimination the losers' final decides third place",
            ))
        }
        [stage] => Ok(stage),
        _ => Err(Error::invalid("stages", "must hold exactly one stage")),
    }
}

pub(crate) fn valid_time(field: &str, time: DateTime<Utc>) -> Result<DateTime<Utc>> {
    if !(1900..=2999).contains(&time.year()) {
        return Err(Error::invalid(field, "must be in the years 1900 to 2999"));
    }
    Ok(time.trunc_subsecs(6))
}

fn valid_team_sizes(min: i32, max: i32) -> Result<()> {
    let most = MAX_TEAM_SIZE as i32;
    if !(1..=most).contains(&min) {
        return Err(Error::invalid("minTeamSize", format!("must be from 1 to {most}")));
    }
    if !(min..=most).contains(&max) {
        return Err(Error::invalid(
            "maxTeamSize",
            format!("must be from {min}, the `minTeamSize`, to {most}"),
        ));
    }
    Ok(())
}
