//! The inputs that describe a tournament.

use async_graphql::{ID, InputObject, MaybeUndefined};
use podium_service::tournament::{
    CheckIn, CopyOptions, NewStage, NewTournament, PlayedHere, Settings, set, set_if,
};

use super::enums::{MvpRule, StationMode, TournamentVisibility};
use super::lobby::PlayedHereInput;
use super::registration::CheckInInput;
use super::stage_input::StageInput;
use crate::error::{Failure, Result};
use crate::scalar::{DateTime, never_null, target};

fn stages(stages: Vec<StageInput>) -> Vec<NewStage> {
    stages.into_iter().map(Into::into).collect()
}

/// A new tournament.
#[derive(InputObject)]
pub(super) struct TournamentInput {
    /// At most 100 characters.
    name: String,
    /// One to four, in order of play.
    stages: Vec<StageInput>,
    /// A team with fewer players is left out at the start.
    #[graphql(default = 1)]
    min_team_size: i32,
    /// The most players on a team, up to 16.
    #[graphql(default = 2)]
    max_team_size: i32,
    /// The most teams, from 2 to 4,096.
    max_teams: Option<i32>,
    /// After this, only organisers add teams. Left out, registration is open until the start.
    registration_closes_at: Option<DateTime>,
    /// Whether only organisers add teams. Players can still join those by their invite codes.
    #[graphql(default)]
    is_invitational: bool,
    /// Whether players may look for a group.
    #[graphql(default = true)]
    lfg_enabled: bool,
    /// Left out, there is none.
    check_in: Option<CheckInInput>,
    /// Whether teams may report their own results, for the opponent to confirm.
    #[graphql(default)]
    self_reporting: bool,
    /// How free stations get their matches.
    #[graphql(default_with = "StationMode::Manual")]
    station_mode: StationMode,
    /// Has the matches played as live games of Mancala. `maxTeamSize` must be 1.
    played_here: Option<PlayedHereInput>,
    /// A club of which the caller is staff. Its staff are organisers too.
    club_id: Option<ID>,
    /// Plain text of at most 5,000 characters.
    description: Option<String>,
    /// When it is announced to start.
    starts_at: Option<DateTime>,
    /// An IANA name such as `America/Los_Angeles`, for the dates on its cards. Left out, the creator's.
    time_zone: Option<String>,
    /// Who can see it.
    #[graphql(default_with = "TournamentVisibility::Public")]
    visibility: TournamentVisibility,
    /// What points are called, in the plural: "cups", "games". At most 24 characters.
    #[graphql(default = "points")]
    score_unit: String,
    /// Switch them off for an event with unreliable data.
    #[graphql(default = true)]
    recaps_enabled: bool,
    /// Who the recap names as MVP.
    #[graphql(default_with = "MvpRule::BestRecord")]
    mvp_rule: MvpRule,
}

impl TryFrom<TournamentInput> for NewTournament {
    type Error = Failure;

    fn try_from(input: TournamentInput) -> Result<Self> {
        let club = input.club_id.map(|id| target(&id, "club")).transpose()?;
        let mut settings = Settings {
            description: set(input.description),
            starts_at: set(input.starts_at.map(|time| time.0)),
            time_zone: set_if(input.time_zone),
            visibility: set(input.visibility.into()),
            score_unit: set(input.score_unit),
            recaps_enabled: set(input.recaps_enabled),
            mvp_rule: set(input.mvp_rule.into()),
            min_team_size: set(input.min_team_size),
            max_team_size: set(input.max_team_size),
            max_teams: set(input.max_teams),
            registration_closes_at: set(input.registration_closes_at.map(|time| time.0)),
            is_invitational: set(input.is_invitational),
            lfg_enabled: set(input.lfg_enabled),
            self_reporting: set(input.self_reporting),
            station_mode: set(input.station_mode.into()),
            ..Settings::default()
        };
        CheckIn::set(input.check_in.map(Into::into), &mut settings);
        PlayedHere::set(input.played_here.map(TryInto::try_into).transpose()?, &mut settings);
        Ok(Self { name: input.name, club, stages: stages(input.stages), settings })
    }
}

/// Changes to a tournament, within the limits of `TournamentInput`. What is left out is kept.
#[derive(InputObject)]
pub(super) struct TournamentUpdateInput {
    /// A new name.
    name: MaybeUndefined<String>,
    /// Null clears it.
    description: MaybeUndefined<String>,
    /// Null clears it.
    starts_at: MaybeUndefined<DateTime>,
    /// An IANA name such as `America/Los_Angeles`.
    time_zone: MaybeUndefined<String>,
    /// Making it private ends the subscriptions of those who may no longer see it.
    visibility: MaybeUndefined<TournamentVisibility>,
    /// What points are called.
    score_unit: MaybeUndefined<String>,
    /// Whether its recaps can be read.
    recaps_enabled: MaybeUndefined<bool>,
    /// Who the recap names as MVP.
    mvp_rule: MaybeUndefined<MvpRule>,
    /// Before the start only.
    min_team_size: MaybeUndefined<i32>,
    /// Before the start only.
    max_team_size: MaybeUndefined<i32>,
    /// No fewer than are registered. Null lifts it.
    max_teams: MaybeUndefined<i32>,
    /// Null keeps registration open until the start.
    registration_closes_at: MaybeUndefined<DateTime>,
    /// Whether only organisers add teams.
    is_invitational: MaybeUndefined<bool>,
    /// Switching it off hides the queue, which is there again when it is switched on.
    lfg_enabled: MaybeUndefined<bool>,
    /// Null does away with it.
    check_in: MaybeUndefined<CheckInInput>,
    /// Changes `checkIn.opensAt` alone. If there was no check-in, this adds one that is required.
    check_in_opens_at: MaybeUndefined<DateTime>,
    /// Whether teams may report their own results.
    self_reporting: MaybeUndefined<bool>,
    /// How free stations get their matches.
    station_mode: MaybeUndefined<StationMode>,
    /// Before the start only. Null does away with it.
    played_here: MaybeUndefined<PlayedHereInput>,
    /// All of them, which keep their ids by position. In a stage that has started only `name`, the
    /// length of rounds that have no score, and `advancing` until the next starts can change.
    stages: MaybeUndefined<Vec<StageInput>>,
}

impl TryFrom<TournamentUpdateInput> for (Settings, Option<Vec<NewStage>>) {
    type Error = Failure;

    fn try_from(input: TournamentUpdateInput) -> Result<Self> {
        let mut settings = Settings {
            name: set_if(never_null("name", input.name)?),
            description: set_if(input.description.into()),
            starts_at: set_if(input.starts_at.map_value(|time| time.0).into()),
            time_zone: set_if(never_null("timeZone", input.time_zone)?),
            visibility: set_if(never_null("visibility", input.visibility)?.map(Into::into)),
            score_unit: set_if(never_null("scoreUnit", input.score_unit)?),
            recaps_enabled: set_if(never_null("recapsEnabled", input.recaps_enabled)?),
            mvp_rule: set_if(never_null("mvpRule", input.mvp_rule)?.map(Into::into)),
            min_team_size: set_if(never_null("minTeamSize", input.min_team_size)?),
            max_team_size: set_if(never_null("maxTeamSize", input.max_team_size)?),
            max_teams: set_if(input.max_teams.into()),
            registration_closes_at: set_if(
                input.registration_closes_at.map_value(|time| time.0).into(),
            ),
            is_invitational: set_if(never_null("isInvitational", input.is_invitational)?),
            lfg_enabled: set_if(never_null("lfgEnabled", input.lfg_enabled)?),
            self_reporting: set_if(never_null("selfReporting", input.self_reporting)?),
            station_mode: set_if(never_null("stationMode", input.station_mode)?.map(Into::into)),
            ..Settings::default()
        };
        if let Some(check_in) = Option::<Option<_>>::from(input.check_in) {
            CheckIn::set(check_in.map(Into::into), &mut settings);
        }
        if let Some(DateTime(opens_at)) = never_null("checkInOpensAt", input.check_in_opens_at)? {
            CheckIn::set_opening(opens_at, &mut settings);
        }
        if let Some(here) = Option::<Option<_>>::from(input.played_here) {
            PlayedHere::set(here.map(TryInto::try_into).transpose()?, &mut settings);
        }
        Ok((settings, never_null("stages", input.stages)?.map(stages)))
    }
}

/// How a copy differs from its original.
#[derive(InputObject)]
pub(super) struct TournamentCopyInput {
    /// Left out, the same name.
    name: Option<String>,
    /// Left out, exactly seven days after the original's.
    starts_at: Option<DateTime>,
    /// Whether to register the same teams, with the same seeds. Players from the club's directory stay
    /// themselves, and so does the caller. Anyone else becomes a typed-in name, which they can claim.
    #[graphql(default)]
    include_teams: bool,
}

impl From<TournamentCopyInput> for CopyOptions {
    fn from(input: TournamentCopyInput) -> Self {
        Self {
            name: input.name,
            starts_at: input.starts_at.map(|time| time.0),
            include_teams: input.include_teams,
        }
    }
}
