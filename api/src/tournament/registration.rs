//! Mutations with which players register themselves before the start, and with which an organiser
//! adds a sub after it.

use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use podium_service::Caller;
use podium_service::id::TeamId;
use podium_service::tournament::{self, lfg};

use super::mutation::{TournamentPayload, payload};
use super::team_mutation::{TeamPayload, team_payload};
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;

/// When teams confirm that they are there.
#[derive(SimpleObject)]
pub(super) struct CheckIn {
    /// When it opens. The teams are told then.
    pub opens_at: DateTime,
    /// Null if it stays open until the start.
    pub closes_at: Option<DateTime>,
    /// Whether a team that has not checked in is left out at the start.
    pub is_required: bool,
    /// Whether players can check in now.
    pub is_open: bool,
}

/// When teams are to confirm that they are there.
#[derive(InputObject)]
pub(super) struct CheckInInput {
    /// When it opens.
    opens_at: DateTime,
    /// Left out, it stays open until the start.
    closes_at: Option<DateTime>,
    /// Whether a team that has not checked in is left out at the start.
    #[graphql(default = true)]
    is_required: bool,
}

impl From<CheckInInput> for tournament::CheckIn {
    fn from(it: CheckInInput) -> Self {
        Self {
            opens_at: it.opens_at.0,
            closes_at: it.closes_at.map(|at| at.0),
            is_required: it.is_required,
        }
    }
}

/// Why a team doesn't play.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "tournament::Reason")]
pub(crate) enum LeftOutReason {
    /// It has fewer players than `minTeamSize`.
    TooSmall,
    /// Check-in is required, and it has not checked in.
    NotCheckedIn,
}

/// A team that was left out at the start. Undoing the start brings it back.
#[derive(SimpleObject)]
pub(super) struct LeftOutTeam {
    /// Its name.
    pub name: String,
    /// Why.
    pub reason: LeftOutReason,
}

/// Returns the signed-in caller and the parsed id of a team.
fn caller_and_team<'a>(ctx: &'a Context<'_>, team_id: &ID) -> Result<(&'a Caller, TeamId)> {
    Ok((ctx.signed_in_viewer()?, target(team_id, "team")?))
}

#[derive(Default)]
pub(crate) struct RegistrationMutation;

#[Object]
impl RegistrationMutation {
    /// Registers a team that the caller owns, while registration is open. A player is on one team in a tournament.
    async fn team_register(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A tournament that is not an invitational.")] tournament_id: ID,
        #[graphql(desc = "At most 100 characters, and not another team's.")] name: String,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        team_payload(tournament::register(ctx.app(), caller, id, &name).await?)
    }

    /// Joins a team that has room, while registration is open.
    async fn team_join(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team's `inviteCode`.", secret)] code: String,
    ) -> Result<Option<TeamPayload>> {
        team_payload(tournament::join_team(ctx.app(), ctx.viewer()?, &code).await?)
    }

    /// For its owner, its managers and organisers. Gives a team a new invite code, and ends the old one.
    async fn team_reset_invite_code(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        team_payload(tournament::reset_invite_code(ctx.app(), caller, id).await?)
    }

    /// Leaves a team, before the start. The longest-standing manager, or else member, succeeds an owner, and an empty team goes.
    async fn team_leave(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        payload(tournament::leave_team(ctx.app(), caller, id).await?)
    }

    /// For its owner and organisers. Takes another player off a team, before the start.
    /// The invite code changes, and the player stays out until `teamReadmit`.
    async fn team_kick(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its players.")] player_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        payload(tournament::kick(ctx.app(), caller, id, target(&player_id, "player")?).await?)
    }

    /// For its owner and organisers. Lets a player who was kicked join again, with the present code.
    async fn team_readmit(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its `kickedPlayers`.")] player_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        team_payload(
            tournament::readmit(ctx.app(), caller, id, target(&player_id, "player")?).await?,
        )
    }

    /// For its owner and organisers. Gives or takes the manager role.
    async fn team_set_manager(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its players.")] player_id: ID,
        #[graphql(desc = "Whether they are to have it.")] is_manager: bool,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        let player = target(&player_id, "player")?;
        team_payload(tournament::set_manager(ctx.app(), caller, id, player, is_manager).await?)
    }

    /// Checks in a team that has enough players. Any of them may within the window, and an organiser until the start.
    async fn team_check_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        team_payload(tournament::set_checked_in(ctx.app(), caller, id, true).await?)
    }

    /// Takes a check-in back, before the start.
    async fn team_check_out(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        team_payload(tournament::set_checked_in(ctx.app(), caller, id, false).await?)
    }

    /// For organisers, while the tournament runs. Puts one of its `subs` on a team.
    async fn team_add_sub(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "The sub.")] player_id: ID,
        #[graphql(desc = "A player who makes way. A full team needs one.")]
        replaces_player_id: Option<ID>,
    ) -> Result<Option<TeamPayload>> {
        let (caller, id) = caller_and_team(ctx, &team_id)?;
        let replaced = replaces_player_id.map(|id| target(&id, "player")).transpose()?;
        team_payload(
            lfg::add_sub(ctx.app(), caller, id, target(&player_id, "player")?, replaced).await?,
        )
    }
}
