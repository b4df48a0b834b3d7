//! Mutations of a match.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use podium_bracket::{Downstream, MatchKey};
use podium_service::tournament::{self, InTournament, MatchRef, NewResult, NewScore, ScoreChanges};

use super::Match;
use super::enums::{MatchForfeit, MatchSide};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A score, running or final. In a best of several it counts the games won.
#[derive(InputObject)]
struct MatchResultInput {
    /// Not negative.
    home_score: i32,
    /// Not negative.
    away_score: i32,
    /// Periods of overtime, up to 1,000.
    #[graphql(default)]
    overtimes: i32,
    /// In a best of several, the games in order. They may be left out, but must else add up to the score.
    games: Option<Vec<GameScoreInput>>,
    /// The winner of a knockout match that ended level, as on penalties. The score stands.
    winner: Option<MatchSide>,
}

/// The score of one game in a match.
#[derive(InputObject)]
struct GameScoreInput {
    /// Not negative.
    home_score: i32,
    /// Not negative.
    away_score: i32,
    /// Periods of overtime, up to 1,000.
    #[graphql(default)]
    overtimes: i32,
}

/// Changes to a running score. What is left out is kept.
#[derive(InputObject)]
struct MatchScoreUpdateInput {
    /// Not negative.
    home_score: Option<i32>,
    /// Not negative.
    away_score: Option<i32>,
    /// Periods of overtime, up to 1,000.
    overtimes: Option<i32>,
}

impl From<MatchScoreUpdateInput> for ScoreChanges {
    fn from(input: MatchScoreUpdateInput) -> Self {
        Self { home: input.home_score, away: input.away_score, overtimes: input.overtimes }
    }
}

impl From<MatchResultInput> for NewResult {
    fn from(
        MatchResultInput { home_score: home, away_score: away, overtimes, games, winner }: MatchResultInput,
    ) -> Self {
        let games = games.into_iter().flatten().map(Into::into).collect();
        Self { score: NewScore { home, away, overtimes }, games, winner: winner.map(Into::into) }
    }
}

impl From<GameScoreInput> for NewScore {
    fn from(input: GameScoreInput) -> Self {
        Self { home: input.home_score, away: input.away_score, overtimes: input.overtimes }
    }
}

pub(super) fn downstream(reset_later_matches: bool) -> Downstream {
    if reset_later_matches { Downstream::Reset } else { Downstream::Protect }
}

/// A match after a change.
#[derive(SimpleObject)]
pub(crate) struct MatchPayload {
    /// The match.
    r#match: Match,
}

pub(crate) fn payload(changed: InTournament<MatchKey>) -> Result<Option<MatchPayload>> {
    Ok(Match::found(changed).map(|r#match| MatchPayload { r#match }))
}

#[derive(Default)]
pub(crate) struct MatchMutation;

#[Object]
impl MatchMutation {
    /// Makes a ready match RUNNING. A running match keeps its first start time. It is a CONFLICT
    /// while one of its teams is on a station for another match.
    async fn match_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::start_match(ctx.app(), caller, id).await?)
    }

    /// Shows a running score without ending the match, and starts the match if need be.
    async fn match_post_score(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A ready or running match.")] match_id: ID,
        #[graphql(desc = "It may be level.")] score: MatchResultInput,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::post_score(ctx.app(), caller, id, score.into()).await?)
    }

    /// Like `matchPostScore`, but changes only the figures that are given, starting from 0–0.
    /// The match's games are dropped if either team's score changes.
    async fn match_update_score(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A ready or running match.")] match_id: ID,
        #[graphql(desc = "What changes.")] input: MatchScoreUpdateInput,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::update_score(ctx.app(), caller, id, input.into()).await?)
    }

    /// Ends a ready or running match. On an ended match it corrects the result. A correction that
    /// changes who plays in matches that have begun or ended, or who is in a stage that has started, is a
    /// CONFLICT, which names those matches in `extensions.matchIds`. The same result again changes nothing.
    async fn match_report(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "It must have a winner, unless its stage allows draws.")]
        result: MatchResultInput,
        #[graphql(default, desc = "Whether to wipe the play of those matches instead.")]
        reset_later_matches: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let downstream = downstream(reset_later_matches);
        payload(tournament::report(ctx.app(), caller, id, result.into(), downstream).await?)
    }

    /// Like `matchReport`, for a match that was played but whose score nobody knows.
    async fn match_report_winner(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "The side that won.")] winner: MatchSide,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let downstream = downstream(reset_later_matches);
        payload(tournament::report_winner(ctx.app(), caller, id, winner.into(), downstream).await?)
    }

    /// Adds a match's next game, and ends the match if that decides it.
    async fn match_report_game(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A ready or running match.")] match_id: ID,
        #[graphql(
            desc = "It must have a winner, unless it is the only game of a match that may be drawn."
        )]
        score: GameScoreInput,
        #[graphql(
            desc = "Which game it is, from 1. With it, a game that is sent twice counts once."
        )]
        number: Option<i32>,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::report_game(ctx.app(), caller, id, score.into(), number).await?)
    }

    /// Ends a match without a score, or corrects its result to that. `matchReopen` undoes the first,
    /// and `matchReport` the second.
    async fn match_forfeit(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "Who gives it up.")] forfeit: MatchForfeit,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let downstream = downstream(reset_later_matches);
        let forfeit = forfeit.into();
        let reason = reason.as_deref();
        payload(tournament::forfeit(ctx.app(), caller, id, forfeit, reason, downstream).await?)
    }

    /// Removes the last game of a best of several. The match keeps its other games and its line-ups, and is RUNNING.
    async fn match_take_back_game(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "The number of its last game. Sending the same again changes nothing.")]
        number: i32,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let downstream = downstream(reset_later_matches);
        payload(tournament::take_back_game(ctx.app(), caller, id, number, downstream).await?)
    }

    /// Takes back a forfeit, which leaves the match open, with any running score that it had. Any other
    /// match that has begun or ended loses its play, and is READY again.
    async fn match_reopen(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let downstream = downstream(reset_later_matches);
        payload(tournament::reopen(ctx.app(), caller, id, reason.as_deref(), downstream).await?)
    }

    /// Corrects who played for one side of a match that has ended.
    async fn match_set_players(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "The side.")] side: MatchSide,
        #[graphql(desc = "Players who are on that team, or have played for it.")] player_ids: Vec<
            ID,
        >,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let players: Vec<_> =
            player_ids.iter().map(|id| target(id, "player")).collect::<Result<_>>()?;
        payload(tournament::set_lineup(ctx.app(), caller, id, side.into(), &players).await?)
    }

    /// For a player in the match, where `selfReporting` is on. The result waits for the opponent, and
    /// can't be changed meanwhile. Proposing what the opponent has proposed confirms it.
    async fn match_propose_result(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A ready or running match.")] match_id: ID,
        #[graphql(desc = "As for `matchReport`.")] result: MatchResultInput,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::propose_result(ctx.app(), caller, id, result.into()).await?)
    }

    /// For a player of the other team. Ends the match with the result that was proposed.
    async fn match_confirm_result(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::confirm_result(ctx.app(), caller, id).await?)
    }

    /// For a player of the other team. The organisers are told, and the match stays open for them to
    /// report, or for either team to propose again.
    async fn match_dispute_result(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::dispute_result(ctx.app(), caller, id, reason.as_deref()).await?)
    }

    /// For a player in a match that is played here, while it has a `lobby`. The game starts as soon as
    /// both are ready. A player in another live game gets GAME_IN_PROGRESS.
    async fn match_ready_up(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(default = true, desc = "False takes it back.")] is_ready: bool,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        payload(tournament::set_ready(ctx.app(), caller, id, is_ready).await?)
    }
}
