//! Recaps of complete tournaments.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_bracket::Seed;
use podium_service::recap;

use crate::account::Player;
use crate::error::Result;
use crate::scalar::target;
use crate::schema::list_size;
use crate::scope::Scoped;
use crate::tournament::{Match, Team};

/// What there is to say about a complete tournament, or one player's part in it.
#[derive(SimpleObject)]
struct Recap {
    /// In the order in which to show them. A block with nothing to say is left out.
    #[graphql(directive = list_size::apply(32))]
    blocks: Vec<RecapBlock>,
}

/// One finding.
#[derive(SimpleObject)]
struct RecapBlock {
    /// What kind of finding it is, such as `biggest_upset`. `docs/brackets.md` lists them.
    key: &'static str,
    /// Its heading, in the tournament's own word for points.
    label: String,
    /// Ready to show: `4–1`, `+7`, `Champion`.
    value: String,
    /// A line to go under the value.
    sublabel: Option<String>,
    /// The block's figure, for clients that word it themselves.
    number: Option<f64>,
    /// The team that it is about.
    team: Option<Team>,
    /// The player that it is about.
    player: Option<Player>,
    /// The match that it is about.
    r#match: Option<Match>,
}

impl From<recap::Recap> for Recap {
    fn from(recap::Recap { tournament, blocks }: recap::Recap) -> Self {
        let blocks = blocks.into_iter().map(|block| RecapBlock {
            key: block.key,
            label: block.label,
            value: block.value,
            sublabel: block.sublabel,
            number: block.number,
            team: block.team.map(|team| Team::new(&tournament, Seed::at(team.0))),
            player: block
                .player
                .map(|it| Player(tournament.teams[Seed::at(it.0.0)].members[it.1].player.clone())),
            r#match: block.r#match.and_then(|it| {
                Match::new(&tournament, tournament.draw.as_ref()?.competition.nth_match(it.0)?)
            }),
        });
        Self { blocks: blocks.collect() }
    }
}

#[derive(Default)]
pub(crate) struct RecapQuery;

#[Object]
impl RecapQuery {
    /// The recap of a whole tournament. It needs a token, fails with NOT_COMPLETE until the
    /// tournament is, and is FORBIDDEN when the organisers have switched recaps off.
    async fn tournament_recap(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<Recap>> {
        let caller = ctx.signed_in_viewer()?;
        Ok(Some(
            recap::overall(ctx.app(), caller, target(&tournament_id, "tournament")?).await?.into(),
        ))
    }

    /// One participant's recap, on the same terms as `tournamentRecap`.
    async fn player_recap(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "A player on one of its teams. Anyone else is NOT_FOUND.")] player_id: ID,
    ) -> Result<Option<Recap>> {
        let (caller, id) = (ctx.signed_in_viewer()?, target(&tournament_id, "tournament")?);
        Ok(Some(recap::of_player(ctx.app(), caller, id, player_id.parse().ok()).await?.into()))
    }
}
