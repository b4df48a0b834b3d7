//! A tournament's settings and status. Writers lock this row.

use sea_orm::entity::prelude::*;

use crate::game::Variant;
use crate::id::{ClubId, PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "tournaments")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: TournamentId,
    pub creator_id: PlayerId,
    pub club_id: Option<ClubId>,
    pub name: String,
    /// The name without case and accents.
    pub search_name: String,
    pub description: Option<String>,
    pub starts_at: Option<DateTimeUtc>,
    /// The IANA name of a time zone.
    pub time_zone: String,
    pub visibility: Visibility,
    pub min_team_size: i32,
    pub max_team_size: i32,
    pub max_teams: Option<i32>,
    pub registration_closes_at: Option<DateTimeUtc>,
    /// Whether only organisers can add teams.
    pub is_invitational: bool,
    pub lfg_enabled: bool,
    /// When the tournament's looking-for-group queue last changed.
    pub lfg_changed_at: Option<DateTimeUtc>,
    /// `None` if the tournament has no check-in.
    pub check_in_opens_at: Option<DateTimeUtc>,
    pub check_in_closes_at: Option<DateTimeUtc>,
    pub check_in_required: bool,
    /// Whether teams may report their own results.
    pub self_reporting: bool,
    pub station_mode: StationMode,
    /// Set if the tournament's matches are played as live games.
    pub game_variant: Option<Variant>,
    pub move_limit_seconds: Option<i32>,
    /// How long a player has to get ready for a live game.
    pub no_show_seconds: Option<i32>,
    /// What this tournament calls its points, in the plural.
    pub score_unit: String,
    pub recaps_enabled: bool,
    pub mvp_rule: MvpRule,
    /// The status is computed from the matches, and stored so that lists need not load them.
    pub status: Status,
    /// The number of teams, stored so that lists need not count them.
    pub team_count: i32,
    /// The number of the latest event.
    pub sequence: i32,
    /// Increases with every change to what the tournament shows, including a player's new name.
    pub revision: i64,
    pub created_at: DateTimeUtc,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
    /// When the tournament was first completed, which orders it in careers. Reopening the
    /// tournament does not clear this time.
    pub first_completed_at: Option<DateTimeUtc>,
    /// The winner of a complete tournament. It is computed from the matches, and stored for
    /// careers.
    pub champion_id: Option<TeamId>,
    /// `idempotency_key` and `request_hash` identify a retry of the request that created the
    /// tournament.
    pub idempotency_key: Option<String>,
    pub request_hash: Option<String>,
    /// Identifies the event that the tournament was imported from.
    pub source: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Status {
    Registration,
    Running,
    Complete,
    Cancelled,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Visibility {
    Public,
    Unlisted,
    Private,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum MvpRule {
    BestRecord,
    Champion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum StationMode {
    Manual,
    Assign,
    AssignAndCall,
}

relations!();
