use crate::page::page_request;
use async_graphql::{Context, ID, List, Object, SimpleObject};
use podium_bracket::Seed;
use podium_service::tournament::lfg::chat;
use podium_service::tournament::{self, InTournament};

use super::enums::TeamDeparture;
use super::lfg::{ChatMessageConnection, LfgRole};
use super::{LeftOutReason, Match, Tournament, Whole};
use crate::account::Player;
use crate::error::Result;
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

pub(crate) struct Team {
    whole: Whole,
    seed: Seed,
}

impl Team {
    pub fn new(whole: &Whole, seed: Seed) -> Self {
        Self { whole: whole.clone(), seed }
    }

    fn get(&self) -> &tournament::Team {
        &self.whole.teams[self.seed]
    }
}

impl From<InTournament<Seed>> for Team {
    fn from((whole, seed): InTournament<Seed>) -> Self {
        Self { whole, seed }
    }
}

/// One or more players who play together in one tournament.
#[Object]
impl Team {
    /// It stays the same throughout the tournament.
    pub async fn id(&self) -> ID {
        self.get().id.into()
    }

    /// The tournament that it is registered in.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.get().name
    }

    /// A picture on another server.
    async fn avatar_url(&self) -> Option<&str> {
        self.get().avatar_url.as_deref()
    }

    /// From 1, the strongest.
    async fn seed(&self) -> Option<u32> {
        Some(self.seed.0)
    }

    /// The longest-standing first.
    async fn players(&self) -> List<Player> {
        self.get().members.iter().map(|member| Player(member.player.clone())).collect()
    }

    /// The same, with their roles.
    async fn members(&self) -> List<TeamMember> {
        self.get()
            .members
            .iter()
            .map(|it| TeamMember { player: Player(it.player.clone()), role: it.role.into() })
            .collect()
    }

    /// The caller's part in it, if they are on it.
    async fn viewer_role(&self, ctx: &Context<'_>) -> Result<Option<LfgRole>> {
        Ok(ctx.viewer()?.player().and_then(|player| self.get().role_of(player)).map(Into::into))
    }

    /// For `teamJoin`. Null after the start, and to all but its owner, its managers and the organisers.
    async fn invite_code(&self, ctx: &Context<'_>) -> Result<Option<&str>> {
        Ok(tournament::invite_code(&self.whole, self.seed, ctx.viewer()?))
    }

    /// Up to 100 of those who were kicked and may not join. Null to all but its owner and the organisers.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn kicked_players(&self, ctx: &Context<'_>) -> Result<Option<List<Player>>> {
        let kicked = tournament::kicked(ctx.app(), ctx.viewer()?, &self.whole, self.seed).await?;
        Ok(kicked.map(|players| players.into_iter().map(Player).collect()))
    }

    /// Null if it has not checked in.
    async fn checked_in_at(&self) -> Option<DateTime> {
        self.get().checked_in_at.map(DateTime)
    }

    /// Whether it joined after the start. `teamRemove` takes a latecomer out again until it has played.
    async fn is_latecomer(&self) -> bool {
        self.whole.bracket(0).is_some_and(|it| it.amendments().latecomers.contains(&self.seed))
    }

    /// Whether any of its matches has begun or has a result. Byes and walkovers don't count.
    async fn has_played(&self) -> bool {
        let mut stages = self.whole.draw.iter().flat_map(|draw| draw.competition.brackets());
        stages.any(|stage| stage.has_played(self.seed))
    }

    /// Why it plays no more, if it left after the start.
    async fn departure(&self) -> Option<TeamDeparture> {
        self.get().departure.map(Into::into)
    }

    /// Before the start: why it would be left out if the tournament started now.
    async fn would_be_left_out(&self) -> Option<LeftOutReason> {
        self.whole.left_out_reason(self.seed).map(Into::into)
    }

    /// Its messages, newest first. Null to anyone who is not on it now.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn chat(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<ChatMessageConnection>> {
        let page = page_request(first, after)?;
        Ok(chat::messages(ctx.app(), ctx.viewer()?, (&self.whole, self.seed), page)
            .await?
            .map(Into::into))
    }

    /// The match that it is playing or waiting for.
    async fn next_match(&self) -> Option<Match> {
        Match::new(&self.whole, self.whole.next_match(self.seed)?)
    }

    /// A link for each typed-in name that nobody has claimed. Null to all but the organisers.
    async fn claims(&self, ctx: &Context<'_>) -> Result<Option<List<Claim>>> {
        let claims =
            tournament::claims(ctx.app(), &self.whole, self.seed, ctx.audience(&*self.whole)?);
        let claim =
            |it: tournament::Claim| Claim { player: Player(it.player), code: it.code, url: it.url };
        Ok(claims.map(|claims| claims.into_iter().map(claim).collect()))
    }
}

/// A player on a team.
#[derive(SimpleObject)]
struct TeamMember {
    /// The player.
    player: Player,
    /// Their part in it.
    role: LfgRole,
}

/// A single-use link that gives a place on a team, and its results, to whoever claims it.
#[derive(SimpleObject)]
struct Claim {
    /// The typed-in name that it replaces.
    player: Player,
    /// The secret to pass to `claimRedeem`.
    code: String,
    /// A page on this server where a person signs in and claims it.
    url: String,
}
