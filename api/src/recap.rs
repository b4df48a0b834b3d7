//! Recaps of complete tournaments, and their share cards.

use async_graphql::{Context, ID, List, Object};
use podium_service::recap::{self, Whose};
use podium_service::share::card::{self, Card, Picture};
use tokio::sync::OnceCell;

use crate::account::Player;
use crate::badge::Badge;
use crate::error::Result;
use crate::hand::Hand;
use crate::scalar::target;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::tournament::{Match, Team};

pub(crate) struct Recap {
    recap: recap::Recap,
    card: OnceCell<Card>,
}

impl From<recap::Recap> for Recap {
    fn from(recap: recap::Recap) -> Self {
        Self { recap, card: OnceCell::new() }
    }
}

impl Recap {
    async fn read(ctx: &Context<'_>, tournament: &ID, whose: Whose) -> Result<Option<Self>> {
        let caller = ctx.signed_in_viewer()?;
        let of = target(tournament, "tournament")?;
        Ok(Some(recap::read(ctx.app(), caller, of, whose).await?.into()))
    }

    async fn url(&self, ctx: &Context<'_>, picture: Picture) -> Result<String> {
        let card = self.card.get_or_try_init(|| card::of(ctx.app(), &self.recap)).await?;
        Ok(card.url(ctx.app(), picture))
    }
}

/// What there is to say about a complete tournament, one player's part in it, or a season.
#[Object]
impl Recap {
    /// In the order in which to show them. A block with nothing to say is left out.
    async fn blocks(&self) -> List<RecapBlock<'_>> {
        self.recap.blocks.iter().map(RecapBlock).collect()
    }

    /// A PNG of 1080 × 1920. The URL is absolute, needs no token, and changes when the recap does.
    async fn card_url(&self, ctx: &Context<'_>) -> Result<String> {
        self.url(ctx, Picture::Portrait).await
    }

    /// The same card as SVG.
    async fn card_svg_url(&self, ctx: &Context<'_>) -> Result<String> {
        self.url(ctx, Picture::PortraitSvg).await
    }

    /// A PNG of 1200 × 630, for link previews.
    async fn preview_url(&self, ctx: &Context<'_>) -> Result<String> {
        self.url(ctx, Picture::Preview).await
    }
}

struct RecapBlock<'a>(&'a recap::Block);

/// One finding.
#[Object]
impl RecapBlock<'_> {
    /// What kind of finding it is, such as `biggest_upset`. `docs/recaps.md` lists them.
    async fn key(&self) -> &str {
        self.0.wording.key
    }

    /// Its heading, in the tournament's own word for points.
    async fn label(&self) -> &str {
        &self.0.wording.label
    }

    /// Ready to show: `4–1`, `+7`, `Champion`.
    async fn value(&self) -> &str {
        &self.0.wording.value
    }

    /// A line to go under the value.
    async fn sublabel(&self) -> Option<&str> {
        self.0.wording.sublabel.as_deref()
    }

    /// The block's figure, for clients that word it themselves.
    async fn number(&self) -> Option<f64> {
        self.0.wording.number
    }

    /// The team that it is about.
    async fn team(&self) -> Option<Team> {
        self.0.team.clone().map(Into::into)
    }

    /// The player that it is about.
    async fn player(&self) -> Option<Player> {
        self.0.player.clone().map(Player)
    }

    /// The match that it is about.
    async fn r#match(&self) -> Option<Match> {
        Match::found(self.0.r#match.clone()?)
    }

    /// The badge that it is about.
    async fn badge(&self) -> Option<Badge> {
        self.0.badge.map(Badge)
    }

    /// The poker hand that it is about.
    async fn hand(&self) -> Option<Hand> {
        self.0.hand.clone().map(Hand)
    }
}

#[derive(Default)]
pub(crate) struct RecapQuery;

#[Object]
impl RecapQuery {
    /// The recap of a whole tournament. It needs a token, fails with NOT_COMPLETE until the
    /// tournament is, and is FORBIDDEN when the organisers have switched recaps off.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn tournament_recap(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A tournament or a poker tournament.")] tournament_id: ID,
    ) -> Result<Option<Recap>> {
        Recap::read(ctx, &tournament_id, Whose::Overall).await
    }

    /// One participant's recap, on the same terms as `tournamentRecap`.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn player_recap(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A tournament or a poker tournament.")] tournament_id: ID,
        #[graphql(
            desc = "A player on one of its teams, or who bought in. Anyone else is NOT_FOUND."
        )]
        player_id: ID,
    ) -> Result<Option<Recap>> {
        Recap::read(ctx, &tournament_id, Whose::Player(player_id.parse().ok())).await
    }
}
