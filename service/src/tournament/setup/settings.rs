//! A tournament's settings: which they are, their defaults, and the rules for them.
//!
//! A setting is a column of the `tournaments` table that is listed in [`SETTINGS`]. Listing a
//! column there is enough for it to be updated, named in the audit log, copied to a new tournament
//! and included in a player's data export.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use podium_bracket::MAX_TEAMS;
use podium_entity::tournament::{ActiveModel, Column};
use sea_orm::{ActiveModelTrait, ActiveValue, IdenStatic, Iterable, ModelTrait, Value};

use super::plan;
use crate::id::{PlayerId, TournamentId};
use crate::platform::text;
use crate::platform::time_zone::{self, valid_time};
use crate::tournament::{
    Edit, Facts, Header, Kind, MvpRule, NewStage, StationMode, Status, Tournament, Visibility,
};
use crate::{App, Caller, Error, Result, game};

pub const MAX_TEAM_SIZE: usize = 16;
const MAX_NO_SHOW_SECONDS: i32 = 7 * 86_400;

/// Every column that an organiser can set, with the name that the API gives it.
pub(crate) const SETTINGS: &[(Column, &str)] = &[
    (Column::Name, "name"),
    (Column::Description, "description"),
    (Column::StartsAt, "startsAt"),
    (Column::TimeZone, "timeZone"),
    (Column::Visibility, "visibility"),
    (Column::ScoreUnit, "scoreUnit"),
    (Column::RecapsEnabled, "recapsEnabled"),
    (Column::MvpRule, "mvpRule"),
    (Column::MinTeamSize, "minTeamSize"),
    (Column::MaxTeamSize, "maxTeamSize"),
    (Column::MaxTeams, "maxTeams"),
    (Column::RegistrationClosesAt, "registrationClosesAt"),
    (Column::IsInvitational, "isInvitational"),
    (Column::LfgEnabled, "lfgEnabled"),
    (Column::CheckInOpensAt, "checkIn"),
    (Column::CheckInClosesAt, "checkIn"),
    (Column::CheckInRequired, "checkIn"),
    (Column::SelfReporting, "selfReporting"),
    (Column::StationMode, "stationMode"),
    (Column::GameVariant, "playedHere"),
    (Column::MoveLimitSeconds, "playedHere"),
    (Column::NoShowSeconds, "playedHere"),
];

/// Changes to a tournament's settings. `Settings::default()` changes nothing; give a field a new
/// value with [`set`] or [`set_if`]. Only the columns in `SETTINGS` can be set.
pub type Settings = ActiveModel;

pub fn set<T: Into<Value>>(value: T) -> ActiveValue<T> {
    ActiveValue::Set(value)
}

/// Sets a value if there is one, and otherwise keeps what the tournament has.
pub fn set_if<T: Into<Value>>(value: Option<T>) -> ActiveValue<T> {
    value.map_or(ActiveValue::NotSet, set)
}

/// The row of a new tournament, with every setting at its default and no name yet.
pub(super) fn defaults(app: &App, creator_id: PlayerId, time_zone: String) -> Header {
    Header {
        id: app.new_id(),
        creator_id,
        club_id: None,
        name: String::new(),
        search_name: String::new(),
        description: None,
        starts_at: None,
        time_zone,
        visibility: Visibility::Public,
        min_team_size: 1,
        max_team_size: 2,
        max_teams: None,
        registration_closes_at: None,
        is_invitational: false,
        lfg_enabled: true,
        lfg_changed_at: None,
        check_in_opens_at: None,
        check_in_closes_at: None,
        check_in_required: false,
        self_reporting: false,
        station_mode: StationMode::Manual,
        game_variant: None,
        move_limit_seconds: None,
        no_show_seconds: None,
        score_unit: "points".into(),
        recaps_enabled: true,
        mvp_rule: MvpRule::BestRecord,
        status: Status::Registration,
        team_count: 0,
        sequence: 0,
        revision: 0,
        created_at: app.clock.now(),
        started_at: None,
        ended_at: None,
        first_completed_at: None,
        champion_id: None,
        idempotency_key: None,
        request_hash: None,
        source: None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CheckIn {
    pub opens_at: DateTime<Utc>,
    /// If this is `None`, check-in stays open until the tournament starts.
    pub closes_at: Option<DateTime<Utc>>,
    pub is_required: bool,
}

impl CheckIn {
    pub fn of(header: &Header) -> Option<Self> {
        let closes_at = header.check_in_closes_at;
        let is_required = header.check_in_required;
        Some(Self { opens_at: header.check_in_opens_at?, closes_at, is_required })
    }

    /// Sets the columns that hold a check-in, or with `None` clears them.
    pub fn set(check_in: Option<Self>, settings: &mut Settings) {
        settings.check_in_opens_at = set(check_in.map(|it| it.opens_at));
        settings.check_in_closes_at = set(check_in.and_then(|it| it.closes_at));
        settings.check_in_required = set(check_in.is_some_and(|it| it.is_required));
    }

    /// Sets only the time at which check-in opens. If there is no check-in, this adds a required one.
    pub fn set_opening(opens_at: DateTime<Utc>, settings: &mut Settings) {
        if settings.check_in_opens_at == set(None) {
            settings.check_in_required = set(true);
        }
        settings.check_in_opens_at = set(Some(opens_at));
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

    /// Sets the columns that say how matches are played here, or with `None` clears them.
    pub fn set(here: Option<Self>, settings: &mut Settings) {
        let seconds = |it: Self| it.no_show_after.num_seconds().try_into().unwrap_or(i32::MAX);
        settings.game_variant = set(here.map(|it| game::stored_variant(it.rules.variant)));
        settings.move_limit_seconds = set(here.and_then(|it| it.rules.move_limit_seconds()));
        settings.no_show_seconds = set(here.map(seconds));
    }
}

/// Whether a tournament's recaps can be read.
pub fn has_recaps(header: &Header) -> bool {
    header.status == Status::Complete && header.recaps_enabled
}

/// Changes a tournament's settings and, if `stages` is given, its stages. The team sizes, and how
/// matches are played here, can change only before the start.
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
    apply(&settings, edit.tournament.header_mut())?;

    let sizes = |it: &Tournament| (it.header.min_team_size, it.header.max_team_size);
    if sizes(&before) != sizes(&edit.tournament) {
        edit.require(&[Status::Registration], "change the team sizes")?;
        let max = edit.tournament.header.max_team_size as usize;
        if let Some((_, team)) = before.teams.iter().find(|(_, team)| team.members.len() > max) {
            let name = &team.name;
            let size = team.members.len();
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
        edit.write.signal(game::VisibilityChanged);
    }
    edit.commit(Facts { names, ..Kind::Updated.into() }).await
}

/// The settings that differ, by their names in the API.
fn differences(old: &Tournament, new: &Tournament) -> Vec<String> {
    let changed =
        SETTINGS.iter().filter(|&&(column, _)| old.header.get(column) != new.header.get(column));
    let stages = (old.stages != new.stages).then_some("stages");
    let mut names: Vec<_> =
        changed.map(|&(_, name)| name).chain(stages).map(String::from).collect();
    names.dedup();
    names
}

/// Applies the changes to `header` in memory, and checks the result.
pub(super) fn apply(changes: &Settings, header: &mut Header) -> Result<()> {
    let is_listed = |column: &Column| SETTINGS.iter().any(|it| it.0.as_str() == column.as_str());
    if let Some(column) = Column::iter().find(|it| changes.get(*it).is_set() && !is_listed(it)) {
        return Err(Error::internal(format!("{column:?} is not listed in `SETTINGS`")));
    }
    let had_check_in = header.check_in_opens_at.is_some();
    for &(column, _) in SETTINGS {
        if let Some(value) = changes.get(column).into_value() {
            header.set(column, value);
        }
    }
    // A new check-in is required unless the changes say otherwise.
    if !had_check_in && changes.check_in_required.is_not_set() {
        header.check_in_required = header.check_in_opens_at.is_some();
    }
    check(header)
}

/// Refuses settings that break a rule, and normalises texts and times for storing.
fn check(header: &mut Header) -> Result<()> {
    let time = |field, time: Option<_>| time.map(|it| valid_time(field, it)).transpose();
    header.name = text::name("name", &header.name)?;
    header.search_name = text::fold(&header.name);
    let description = header.description.as_deref().unwrap_or_default();
    header.description = text::prose("description", description, text::MAX_DESCRIPTION)?;
    header.starts_at = time("startsAt", header.starts_at)?;
    header.time_zone = time_zone::checked(&header.time_zone)?;
    header.score_unit = text::line("scoreUnit", &header.score_unit, text::MAX_SCORE_UNIT)?;
    if header.max_teams.is_some_and(|most| !(2..=MAX_TEAMS as i32).contains(&most)) {
        return Err(Error::invalid("maxTeams", format!("must be from 2 to {MAX_TEAMS}")));
    }
    header.registration_closes_at = time("registrationClosesAt", header.registration_closes_at)?;
    header.check_in_opens_at = time("checkIn.opensAt", header.check_in_opens_at)?;
    header.check_in_closes_at = time("checkIn.closesAt", header.check_in_closes_at)?;
    if header.check_in_closes_at.is_some() && header.check_in_closes_at <= header.check_in_opens_at
    {
        return Err(Error::invalid("checkIn.closesAt", "must be after `opensAt`"));
    }
    if header.no_show_seconds.is_some_and(|it| !(1..=MAX_NO_SHOW_SECONDS).contains(&it)) {
        let problem = format!("must be from 1 to {MAX_NO_SHOW_SECONDS}");
        return Err(Error::invalid("playedHere.noShowSeconds", problem));
    }
    valid_team_sizes(header.min_team_size, header.max_team_size)?;
    if header.game_variant.is_some() && header.max_team_size != 1 {
        return Err(Error::invalid("maxTeamSize", "must be 1 when matches are played here"));
    }
    Ok(())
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
