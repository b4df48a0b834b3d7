//! Emoji on matches.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Context, ID, List, Object, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::id::PlayerId;
use podium_service::reaction::{self, MatchInTournament, Tally, Update};

use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::scalar::target;
use crate::scope::Scoped;
use crate::subscription::events;
use crate::tournament::{Match, MatchPayload, match_payload};

/// How many of a match's emoji are listed.
pub(crate) const SHOWN: usize = 32;

/// One emoji on a match.
#[derive(SimpleObject)]
pub(crate) struct Reaction {
    /// In its fully qualified form.
    emoji: String,
    /// How many players have it there.
    count: u32,
}

impl Reaction {
    pub fn all(tally: Tally) -> List<Self> {
        tally.counts.into_iter().take(SHOWN).map(|(emoji, count)| Self { emoji, count }).collect()
    }
}

pub(crate) async fn tally(ctx: &Context<'_>, target: MatchInTournament) -> Result<Tally> {
    Ok(ctx.batcher().load(TallyOf(target)).await?.unwrap_or_default())
}

pub(crate) async fn own(ctx: &Context<'_>, target: MatchInTournament) -> Result<List<String>> {
    let Some(viewer) = ctx.viewer()?.player() else { return Ok(List::default()) };
    Ok(ctx.batcher().load(OwnReactionsOn(viewer, target)).await?.unwrap_or_default().into())
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct TallyOf(MatchInTournament);

impl Loader<TallyOf> for Loads {
    type Value = Tally;
    type Error = Failure;

    async fn load(&self, keys: &[TallyOf]) -> Result<HashMap<TallyOf, Tally>> {
        let found =
            reaction::tallies(&self.0, &Vec::from_iter(keys.iter().map(|key| key.0))).await?;
        Ok(found.into_iter().map(|(target, tally)| (TallyOf(target), tally)).collect())
    }
}

/// The key for the viewer's own reactions to a match. All the keys of a batch have the same viewer.
#[derive(Clone, PartialEq, Eq, Hash)]
struct OwnReactionsOn(PlayerId, MatchInTournament);

impl Loader<OwnReactionsOn> for Loads {
    type Value = Vec<String>;
    type Error = Failure;

    async fn load(&self, keys: &[OwnReactionsOn]) -> Result<HashMap<OwnReactionsOn, Vec<String>>> {
        let Some(&OwnReactionsOn(viewer, _)) = keys.first() else { return Ok(HashMap::new()) };
        let found =
            reaction::own(&self.0, viewer, &Vec::from_iter(keys.iter().map(|key| key.1))).await?;
        Ok(found
            .into_iter()
            .map(|(target, emoji)| (OwnReactionsOn(viewer, target), emoji))
            .collect())
    }
}

#[derive(Default)]
pub(crate) struct ReactionMutation;

#[Object]
impl ReactionMutation {
    /// Adds the caller's reaction to a match, or takes it back. It is a CONFLICT until both teams are
    /// known, and a correction that changes them clears the match's reactions.
    async fn reaction_toggle(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "One emoji. A player has at most 100 on a match.")] emoji: String,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&match_id, "match")?;
        match_payload(reaction::toggle(ctx.app(), caller, id, &emoji).await?)
    }
}

struct ReactionUpdate(Arc<Update>);

/// News of a tournament's reactions.
#[Object]
impl ReactionUpdate {
    /// Those whose reactions have changed since the last update, in order of play.
    async fn matches(&self) -> List<Match> {
        Match::all(&self.0.tournament, self.0.matches.iter().copied())
    }
}

#[derive(Default)]
pub(crate) struct ReactionSubscription;

#[Subscription]
impl ReactionSubscription {
    /// Starts with every match that has had reactions. Changes then come together, at most twice a second.
    async fn reactions_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<impl Stream<Item = ReactionUpdate> + use<>> {
        let open = async {
            Ok(reaction::watch(ctx.app(), ctx.viewer()?, target(&tournament_id, "tournament")?)
                .await?)
        };
        Ok(events(ctx.scope(), open).await?.map(|event| ReactionUpdate(event.subject.clone())))
    }
}
