//! Reading a season, once or live.

use async_graphql::{Context, ID, List, Object, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::season::{self, Settings};

use super::Season;
use crate::error::Result;
use crate::scalar::target;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::subscription::events;

#[derive(Default)]
pub(crate) struct SeasonQuery;

#[Object]
impl SeasonQuery {
    /// A season by its id.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn season(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] id: ID,
    ) -> Result<Option<Season>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(season::find(ctx.app(), id).await?.map(Into::into))
    }

    /// The points that each place would get in a made-up knock-out tournament. A bad formula is
    /// INVALID_INPUT, with `extensions.column` (from 1) and `length` if it has a position.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn season_points_preview(
        &self,
        #[graphql(desc = "As in `SeasonInput`.")] points_by_place: Option<Vec<f64>>,
        #[graphql(desc = "As in `SeasonInput`.")] points_formula: Option<String>,
        #[graphql(default = 16, desc = "From 1 to 100.")] entrants: i32,
        #[graphql(default = 10.0, desc = "What each entrant adds to the pool.")] buy_in: f64,
    ) -> Result<List<f64>> {
        let settings = Settings { points_by_place, points_formula, ..Settings::default() };
        Ok(season::preview(settings, entrants, buy_in)?.into_iter().map(|it| it.as_f64()).collect())
    }
}

#[derive(Default)]
pub(crate) struct SeasonSubscription;

#[Subscription]
impl SeasonSubscription {
    /// Gives the season at once, and again when its settings, tournaments or table change. The
    /// results of a running tournament change only ratings, and send nothing.
    async fn season_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
    ) -> Result<impl Stream<Item = Season> + use<>> {
        let open = async {
            Ok(season::watch(ctx.app(), ctx.viewer()?, target(&season_id, "season")?).await?)
        };
        Ok(events(ctx.scope(), open).await?.map(|event| event.subject.clone().into()))
    }
}
