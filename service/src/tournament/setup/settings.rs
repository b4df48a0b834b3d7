//! A tournament's settings, and the rules for them.

use std::sync::Arc;

use chrono::{DateTime, Datelike, SubsecRound, TimeDelta, Utc};
use podium_bracket::MAX_TEAMS;

use super::plan;
use crate::account::Caller;
use crate::id::TournamentId;
use crate::platform::cluster::Signal;
use crate::platform::{text, time_zone};
use crate::tournament::edit::Edit;
use crate::tournament::{
    Facts, Header, Kind, MvpRule, NewStage, StationMode, Status, Tournament, Visibility,
};
use crate::{App, Error, Result, game};

pub const MAX_TEAM_SIZE: usize = 16;
const MAX_NO_SHOW_SECONDS: i64 = 7 * 86_400;

/// Changes to the settings. `None` keeps what is there, and `Some(None)` clears it.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub name: Option<String>,
    pub description: Option<Option<String>>,
    pub starts_at: Option<Option<DateTime<Utc>>>,
    pub time_zone: Option<String>,
    pub visibility: Option<Visibility>,
    pub score_unit: Option<String>,
    pub recaps_enabled: Option<bool>,
    pub mvp_rule: Option<MvpRule>,
    pub min_team_size: Option<i32>,
    pub max_team_size: Option<i32>,
    pub max_teams: Option<Option<i32>>,
    pub registration_closes_at: Option<Option<DateTime<Utc>>>,
    pub is_invitational: Option<bool>,
    pub lfg_enabled: Option<bool>,
    pub check_in: Option<Option<CheckIn>>,
    /// Moves the opening of check-in and keeps its other settings.
    pub check_in_opens_at: Option<DateTime<Utc>>,
    pub self_reporting: Option<bool>,
    pub station_mode: Option<StationMode>,
    pub played_here: Option<Option<PlayedHere>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CheckIn {
    pub opens_at: DateTime<Utc>,
    /// Without it, check-in stays open until the start.
    pub closes_at: Option<DateTime<Utc>>,
    pub is_required: bool,
}

impl CheckIn {
    pub fn of(header: &Header) -> Option<Self> {
        let (closes_at, is_required) = (header.check_in_closes_at, header.check_in_required);
        Some(Self { opens_at: header.check_in_opens_at?, closes_at, is_required })
    }

    fn apply(check_in: Option<Self>, header: &mut Header) -> Result<()> {
        let opens_at = check_in.map(|it| valid_time("checkIn.opensAt", it.opens_at)).transpose()?;
        let closes_at = check_in
            .and_then(|it| it.closes_at)
            .map(|it| valid_time("checkIn.closesAt", it))
            .transpose()?;
        if closes_at.is_some() && closes_at <= opens_at {
            return Err(Error::invalid("checkIn.closesAt", "must be after `opensAt`"));
        }
        (header.check_in_opens_at, header.check_in_closes_at) = (opens_at, closes_at);
        header.check_in_required = check_in.is_some_and(|it| it.is_required);
        Ok(())
    }
}

/// How matches are played as live games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedHere {
    pub rules: game::Rules,
    /// How long a player has to get ready.
    pub no_show_after: TimeDelta,
}

impl PlayedHere {
    pub fn of(header: &Header) -> Option<Self> {
        let rules =
            game::Rules::new(game::variant_of(header.game_variant?), header.move_limit_seconds);
        Some(Self {
            rules: rules.ok()?,
            no_show_after: TimeDelta::seconds(header.no_show_seconds?.into()),
        })
    }

    fn apply(here: Option<Self>, header: &mut Header) -> Result<()> {
        let seconds = here.map(|it| it.no_show_after.num_seconds());
        if seconds.is_some_and(|seconds| !(1..=MAX_NO_SHOW_SECONDS).contains(&seconds)) {
            let problem = format!("must be from 1 to {MAX_NO_SHOW_SECONDS}");
            return Err(Error::invalid("playedHere.noShowSeconds", problem));
        }
        header.game_variant = here.map(|it| game::stored_variant(it.rules.variant));
        header.move_limit_seconds = here.and_then(|it| it.rules.move_limit_seconds());
        header.no_show_seconds = seconds.map(|seconds| seconds as i32);
        Ok(())
    }
}

/// The team sizes, and whether matches are played here, can change only before the start.
#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    settings: Settings,
    stages: Option<Vec<NewStage>>,
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    let before = edit.tournament.clone();
    settings.apply(edit.tournament.header_mut())?;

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
    if let Some(most) =
        edit.tournament.header.max_teams.filter(|&most| before.teams.len() > most as usize)
    {
        let count = before.teams.len();
        return Err(Error::conflict(format!(
            "`maxTeams` can't be {most}, because {count} are registered."
        )));
    }
    if PlayedHere::of(&before.header) != PlayedHere::of(&edit.tournament.header) {
        edit.require(&[Status::Registration], "change how matches are played here")?;
    }
    if let Some(stages) = stages {
        edit.replan(plan::checked(stages)?).await?;
    }
    let names = differences(&before, &edit.tournament);
    if before.header.visibility != edit.tournament.header.visibility {
        edit.write.signal(Signal::Visibility);
    }
    edit.commit(Facts { names, ..Kind::Updated.into() }).await
}

/// The settings that differ, by their names in the API.
fn differences(old: &Tournament, new: &Tournament) -> Vec<String> {
    let (a, b) = (&*old.header, &*new.header);
    let settings = [
        ("name", a.name != b.name),
        ("description", a.description != b.description),
        ("startsAt", a.starts_at != b.starts_at),
        ("timeZone", a.time_zone != b.time_zone),
        ("visibility", a.visibility != b.visibility),
        ("scoreUnit", a.score_unit != b.score_unit),
        ("recapsEnabled", a.recaps_enabled != b.recaps_enabled),
        ("mvpRule", a.mvp_rule != b.mvp_rule),
        ("minTeamSize", a.min_team_size != b.min_team_size),
        ("maxTeamSize", a.max_team_size != b.max_team_size),
        ("maxTeams", a.max_teams != b.max_teams),
        ("registrationClosesAt", a.registration_closes_at != b.registration_closes_at),
        ("isInvitational", a.is_invitational != b.is_invitational),
        ("lfgEnabled", a.lfg_enabled != b.lfg_enabled),
        ("checkIn", CheckIn::of(a) != CheckIn::of(b)),
        ("selfReporting", a.self_reporting != b.self_reporting),
        ("stationMode", a.station_mode != b.station_mode),
        ("playedHere", PlayedHere::of(a) != PlayedHere::of(b)),
        ("stages", old.stages != new.stages),
    ];
    settings.into_iter().filter(|&(_, differs)| differs).map(|(name, _)| name.into()).collect()
}

impl Settings {
    /// Checks each change and makes it, in memory.
    pub(crate) fn apply(self, header: &mut Header) -> Result<()> {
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
        if let Some(zone) = self.time_zone {
            header.time_zone = time_zone::checked(&zone)?;
        }
        if let Some(unit) = self.score_unit {
            header.score_unit = text::line("scoreUnit", &unit, text::MAX_SCORE_UNIT)?;
        }
        if let Some(most) = self.max_teams {
            if most.is_some_and(|most| !(2..=MAX_TEAMS as i32).contains(&most)) {
                return Err(Error::invalid("maxTeams", format!("must be from 2 to {MAX_TEAMS}")));
            }
            header.max_teams = most;
        }
        if let Some(end) = self.registration_closes_at {
            header.registration_closes_at =
                end.map(|it| valid_time("registrationClosesAt", it)).transpose()?;
        }
        if let Some(check_in) = self.check_in {
            CheckIn::apply(check_in, header)?;
        }
        if let Some(opens_at) = self.check_in_opens_at {
            let usual = CheckIn { opens_at, closes_at: None, is_required: true };
            let rest = CheckIn::of(header).unwrap_or(usual);
            CheckIn::apply(Some(CheckIn { opens_at, ..rest }), header)?;
        }
        if let Some(here) = self.played_here {
            PlayedHere::apply(here, header)?;
        }
        header.self_reporting = self.self_reporting.unwrap_or(header.self_reporting);
        header.station_mode = self.station_mode.unwrap_or(header.station_mode);
        header.is_invitational = self.is_invitational.unwrap_or(header.is_invitational);
        header.lfg_enabled = self.lfg_enabled.unwrap_or(header.lfg_enabled);
        header.visibility = self.visibility.unwrap_or(header.visibility);
        header.recaps_enabled = self.recaps_enabled.unwrap_or(header.recaps_enabled);
        header.mvp_rule = self.mvp_rule.unwrap_or(header.mvp_rule);
        header.min_team_size = self.min_team_size.unwrap_or(header.min_team_size);
        header.max_team_size = self.max_team_size.unwrap_or(header.max_team_size);
        valid_team_sizes(header.min_team_size, header.max_team_size)?;
        if header.game_variant.is_some() && header.max_team_size != 1 {
            return Err(Error::invalid("maxTeamSize", "must be 1 when matches are played here"));
        }
        Ok(())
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
