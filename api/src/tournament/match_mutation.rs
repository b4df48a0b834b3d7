//! Mutations of a match.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use podium_bracket::{Downstream, MatchIndex};
use podium_service::tournament::{self, InTournament, NewScore};

use super::Match;
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A score, running or final.
#[derive(InputObject)]
struct MatchResultInput {
    /// Not negative.
    home_score: i32,
    /// Not negative.
    away_score: i32,
    /// Periods of overtime, up to 1,000.
    #[graphql(default)]
    overtimes: i32,
}

impl From<MatchResultInput> for NewScore {
    fn from(input: MatchResultInput) -> Self {
        Self { home: input.home_score, away: input.away_score, overtimes: input.overtimes }
    }
}

/// A match after a change.
#[derive(SimpleObject)]
struct MatchPayload {
    /// The match.
    r#match: Match,
}

fn payload(changed: InTournament<MatchIndex>) -> Result<Option<MatchPayload>> {
    Ok(Match::found(changed).map(|r#match| MatchPayload { r#match }))
}

#[derive(Default)]
pub(crate) struct MatchMutation;

#[Object]
impl MatchMutation {
    /// Makes a ready match RUNNING. A running match keeps its first start time.
    async fn match_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
    ) -> Result<Option<MatchPayload>> {
        payload(
            tournament::start_match(
                ctx.app(),
                ctx.signed_in_viewer()?,
                target(&match_id, "match")?,
            )
            .await?,
        )
    }

    /// Shows a running score without ending the match, and starts the match if need be.
    async fn match_post_score(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A ready or running match.")] match_id: ID,
        #[graphql(desc = "It may be level.")] score: MatchResultInput,
    ) -> Result<Option<MatchPayload>> {
        let (caller, id) = (ctx.signed_in_viewer()?, target(&match_id, "match")?);
        payload(tournament::post_score(ctx.app(), caller, id, score.into()).await?)
    }

    /// Ends a ready or running match. On an ended match it corrects the result. A correction that
    /// changes who plays in matches that have begun or ended is a CONFLICT, which names them in
    /// `extensions.matchIds`.
    async fn match_report(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "It must have a winner.")] result: MatchResultInput,
        #[graphql(default, desc = "Whether to wipe the play of those matches instead.")]
        reset_later_matches: bool,
    ) -> Result<Option<MatchPayload>> {
        let (caller, id) = (ctx.signed_in_viewer()?, target(&match_id, "match")?);
        let downstream = if reset_later_matches { Downstream::Reset } else { Downstream::Protect };
        payload(tournament::report(ctx.app(), caller, id, result.into(), downstream).await?)
    }
}
