//! Mutations of teams, their seeds and their places.

use async_graphql::{Context, ID, InputObject, MaybeUndefined, Object, SimpleObject};
use podium_bracket::Seed;
use podium_service::Error;
use podium_service::tournament::{self, Departure, InTournament, NewPlayer, NewTeam, TeamChanges};

use super::Team;
use super::match_mutation::downstream;
use super::mutation::{TournamentPayload, payload};
use crate::club::{NameChoiceInput, name_choices};
use crate::error::Result;
use crate::scalar::{never_null, target};
use crate::scope::Scoped;

/// A new team.
#[derive(InputObject)]
struct TeamInput {
    /// At most 100 characters, like each player's name.
    name: String,
    /// Creates players who have no sign-in of their own, or for a club's staff finds them in its
    /// directory or adds them to it. Left out, one player named like the team.
    player_names: Option<Vec<String>>,
    /// For a club's staff: players from its directory or its earlier tournaments, before any names.
    player_ids: Option<Vec<ID>>,
    /// An http or https URL of at most 2,000 characters.
    avatar_url: Option<String>,
}

impl TeamInput {
    fn new_team(self) -> Result<NewTeam> {
        let Self { name, player_names, player_ids, avatar_url } = self;
        let players = player_ids.iter().flatten().map(|id| target(id, "player"));
        Ok(NewTeam { name, avatar_url, player_names, players: players.collect::<Result<_>>()? })
    }
}

/// Changes to a team. What is left out is kept.
#[derive(InputObject)]
struct TeamUpdateInput {
    /// At most 100 characters.
    name: MaybeUndefined<String>,
    /// An http or https URL of at most 2,000 characters. Null clears it.
    avatar_url: MaybeUndefined<String>,
}

/// A team after a change.
#[derive(SimpleObject)]
pub(super) struct TeamPayload {
    /// The team.
    team: Team,
}

pub(super) fn team_payload(team: InTournament<Seed>) -> Result<Option<TeamPayload>> {
    Ok(Some(TeamPayload { team: team.into() }))
}

#[derive(Default)]
pub(crate) struct TeamMutation;

#[Object]
impl TeamMutation {
    /// The teams take the next seeds, in the order given, up to 4,096 in all. After the start they join
    /// the first stage, and no result is lost. That is a CONFLICT if the stage has no room for them.
    async fn tournament_add_teams(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "All are added, or none.")] teams: Vec<TeamInput>,
        #[graphql(
            desc = "The round-robin group that latecomers join, from 1. Left out, the smallest."
        )]
        group: Option<i32>,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let teams = teams.into_iter().map(TeamInput::new_team).collect::<Result<_>>()?;
        let choices = name_choices(names)?;
        payload(tournament::add_teams(ctx.app(), caller, id, teams, group, &choices).await?)
    }

    /// Sets the seeds, before the start.
    async fn tournament_reorder_seeds(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Every team once, the top seed first.")] team_ids: Vec<ID>,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let order: Vec<_> = team_ids.iter().map(|id| target(id, "team")).collect::<Result<_>>()?;
        payload(tournament::reorder_seeds(ctx.app(), caller, id, &order).await?)
    }

    /// Draws the seeds at random, before the start.
    async fn tournament_shuffle_seeds(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        payload(tournament::shuffle_seeds(ctx.app(), caller, id).await?)
    }

    /// Changes a team's name or avatar: for organisers at any time, and for its owner and managers before the start.
    async fn team_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "The changes.")] input: TeamUpdateInput,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        let changes = TeamChanges {
            name: never_null("name", input.name)?,
            avatar_url: input.avatar_url.into(),
        };
        team_payload(tournament::update_team(ctx.app(), caller, id, changes).await?)
    }

    /// Corrects a typed-in name that nobody has claimed, and a team's name that is the same. For a club's
    /// staff it also moves a listed player's place, with its matches, to whoever the new name stands for.
    async fn team_rename_player(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its players.")] player_id: ID,
        #[graphql(desc = "At most 100 characters.")] name: String,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, player) = (target(&team_id, "team")?, target(&player_id, "player")?);
        let choices = name_choices(names)?;
        team_payload(
            tournament::rename_player(ctx.app(), caller, id, player, &name, &choices).await?,
        )
    }

    /// For organisers, at any time. Adds a walk-in, or a player from the club's directory. The matches
    /// that the team has finished keep their players.
    async fn team_add_player(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "A name to type in, of at most 100 characters.")] name: Option<String>,
        #[graphql(desc = "In place of a name, a player from the club's directory.")]
        player_id: Option<ID>,
        #[graphql(desc = "A player who leaves the team to make room.")] replaces_player_id: Option<
            ID,
        >,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        let new = match (name, player_id) {
            (Some(name), None) => NewPlayer::TypedIn(name),
            (None, Some(player)) => NewPlayer::Listed(target(&player, "player")?),
            _ => Err(Error::invalid("name", "or `playerId` must be given, but not both"))?,
        };
        let replaced = replaces_player_id.map(|id| target(&id, "player")).transpose()?;
        let choices = name_choices(names)?;
        team_payload(tournament::add_player(ctx.app(), caller, id, new, replaced, &choices).await?)
    }

    /// For organisers, at any time. The matches that the team has finished keep their players.
    async fn team_remove_player(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its players, but not the only one.")] player_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, player) = (target(&team_id, "team")?, target(&player_id, "player")?);
        team_payload(tournament::remove_player(ctx.app(), caller, id, player).await?)
    }

    /// For organisers. Puts another team in the place of one that has not played. It takes over the id,
    /// the seed and the matches, but not the chat. If the old team has left, its forfeits are undone.
    async fn team_replace(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team that gives up its place.")] team_id: ID,
        #[graphql(desc = "The team that takes it.")] team: TeamInput,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        let choices = name_choices(names)?;
        let (team, downstream) = (team.new_team()?, downstream(reset_later_matches));
        team_payload(
            tournament::replace_team(ctx.app(), caller, id, team, downstream, &choices).await?,
        )
    }

    /// The teams below it move up a seed. After the start, this is only for a latecomer that has not played.
    async fn team_remove(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        payload(tournament::remove_team(ctx.app(), caller, id).await?)
    }

    /// Puts the caller in the place of a typed-in name. A player has one place in a tournament.
    async fn claim_redeem(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "What follows the # in the link.", secret)] code: String,
    ) -> Result<Option<TeamPayload>> {
        team_payload(tournament::claim(ctx.app(), ctx.viewer()?, &code).await?)
    }

    /// Gives a place that an organiser listed a new claim link, and takes it back from whoever has claimed it. A player may do
    /// this to their own place, to give it up.
    async fn claim_reset(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "One of its players.")] player_id: ID,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        team_payload(
            tournament::reset_claim(ctx.app(), caller, id, target(&player_id, "player")?).await?,
        )
    }

    /// For organisers, after the start. The team keeps its results, and forfeits each match that it has
    /// left. Swiss pairs it no more, and its place in the next stage goes to the team below it.
    async fn team_disqualify(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        team_payload(
            tournament::depart(ctx.app(), caller, id, Departure::Disqualified, reason.as_deref())
                .await?,
        )
    }

    /// The same for a team that chooses to leave. Its owner and managers may do this too.
    async fn team_withdraw(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        team_payload(
            tournament::depart(ctx.app(), caller, id, Departure::Withdrawn, reason.as_deref())
                .await?,
        )
    }

    /// For organisers. Undoes either, and reopens the matches that it forfeited by leaving.
    async fn team_reinstate(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
    ) -> Result<Option<TeamPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&team_id, "team")?;
        let downstream = downstream(reset_later_matches);
        team_payload(tournament::reinstate(ctx.app(), caller, id, downstream).await?)
    }
}
