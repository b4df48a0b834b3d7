//! Finding anything by its id.

use async_graphql::{Boxed, Context, ID, Interface, List, Object, SimpleObject};
use podium_service::club::directory;
use podium_service::hand::{self, video};
use podium_service::tournament::{self, Part, lfg};
use podium_service::{desk, game, notification, season, webhook};

use crate::account::Player;
use crate::club::{Club, DirectoryEntry};
use crate::desk::{PokerAction, PokerTournament};
use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::hand::video::Export;
use crate::hand::{Hand, HandCollection};
use crate::notification::Notification;
use crate::scope::Scoped;
use crate::season::Season;
use crate::tournament::lfg::LfgGroup;
use crate::tournament::{Match, Stage, Station, Team, Tournament, Whole};
use crate::webhook::Webhook;

/// Something that `node` can find.
#[derive(Interface)]
#[graphql(crate = "async_graphql::upstream")]
#[graphql(field(name = "id", ty = "ID", desc = "Opaque, and unique among things of every kind."))]
pub(crate) enum Node {
    Player(Boxed<Player>),
    Tournament(Boxed<Tournament>),
    Team(Boxed<Team>),
    Stage(Boxed<Stage>),
    Match(Boxed<Match>),
    Station(Boxed<Station>),
    Game(Boxed<Game>),
    Club(Boxed<Club>),
    DirectoryEntry(Boxed<DirectoryEntry>),
    Season(Boxed<Season>),
    PokerTournament(Boxed<PokerTournament>),
    PokerAction(Boxed<PokerAction>),
    Hand(Boxed<Hand>),
    HandCollection(Boxed<HandCollection>),
    Export(Boxed<Export>),
    LfgGroup(Boxed<LfgGroup>),
    Notification(Boxed<Notification>),
    Webhook(Boxed<Webhook>),
}

fn node<T>(object: T) -> Node
where
    Boxed<T>: Into<Node>,
{
    Boxed(object).into()
}

fn part_of(whole: Whole, part: Part) -> Option<Node> {
    Some(match part {
        Part::Whole(_) => node(Tournament::from(whole)),
        Part::Team(id) => node(Team::new(&whole, whole.teams.seed_of(id)?)),
        Part::Match(id) => node(Match::by_id(&whole, id)?),
        Part::Stage(id) => node(Stage::new(&whole, whole.stage_index(id)?)),
        Part::Station(id) => node(Station::new(&whole, whole.station_index(id)?)),
    })
}

/// The end of something.
#[derive(SimpleObject)]
pub(crate) struct DeletePayload {
    /// The id that it had.
    pub deleted_id: ID,
}

#[derive(Default)]
pub(crate) struct NodeQuery;

#[Object]
impl NodeQuery {
    /// Anything by its id. Null when the id is malformed, or names nothing that the caller may see.
    async fn node(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Any id.")] id: ID,
    ) -> Result<Option<Node>> {
        if let Ok(part) = id.parse() {
            return Ok(ctx.tournament(part).await?.and_then(|whole| part_of(whole, part)));
        }
        let app = ctx.app();
        let caller = ctx.viewer()?;
        Ok(if let Ok(id) = id.parse() {
            tournament::find_player(app, caller, id).await?.map(Player).map(node)
        } else if let Ok(id) = id.parse() {
            game::find_for(app, caller, id).await?.map(Game).map(node)
        } else if let Ok(id) = id.parse() {
            Club::load(ctx, id).await?.map(node)
        } else if let Ok(id) = id.parse() {
            directory::find(app, caller, id).await?.map(DirectoryEntry).map(node)
        } else if let Ok(id) = id.parse() {
            season::find(app, id).await?.map(Season::from).map(node)
        } else if let Ok(id) = id.parse() {
            desk::find(app, caller, id)
                .await?
                .map(|found| PokerTournament::new(app, found))
                .map(node)
        } else if let Ok(desk::ActionId { tournament, number }) = id.parse() {
            let found = desk::find(app, caller, tournament).await?;
            found.and_then(|it| PokerTournament::new(app, it).action_at(number)).map(node)
        } else if let Ok(key) = id.parse() {
            hand::find(app, caller, key).await?.map(Hand).map(node)
        } else if let Ok(id) = id.parse() {
            hand::find_collection(app, caller, id).await?.map(HandCollection).map(node)
        } else if let Ok(id) = id.parse() {
            video::find(app, caller, id).await?.map(Export).map(node)
        } else if let Ok(key) = id.parse() {
            lfg::find_group(app, caller, key)
                .await?
                .map(|(view, group)| LfgGroup { view: view.into(), group })
                .map(node)
        } else if let Ok(id) = id.parse() {
            notification::find(app, caller, id).await?.map(Notification).map(node)
        } else if let Ok(id) = id.parse() {
            webhook::find(app, caller, id).await?.map(Webhook).map(node)
        } else {
            None
        })
    }

    /// Every code that an error may have.
    async fn error_codes(&self) -> List<ErrorCode> {
        <ErrorCode as async_graphql::resolver_utils::EnumType>::items()
            .iter()
            .map(|item| item.value)
            .collect()
    }
}
