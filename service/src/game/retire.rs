//! What becomes of games when their node is away, drained or written off.

use std::sync::Arc;

use super::mirror::{self, Likeness};
use super::{EndReason, Game, Kind, Status, archive, host};
use crate::id::NodeId;
use crate::{App, Result};

/// How many games this node is home to, those that wait to be saved included.
pub fn hosted(app: &App) -> usize {
    host::hall(app).own().count()
}

pub(crate) fn has_copies(app: &App, node: NodeId) -> bool {
    host::hall(app).copies_from(node).next().is_some()
}

/// The games of another node, or else this one's own, in JSON.
pub(crate) fn describe(app: &App, node: Option<NodeId>) -> Result<String> {
    let (hall, likeness) = (host::hall(app), |game: &Arc<Game>| Likeness::from(&**game));
    let games: Vec<_> = match node {
        Some(node) => hall.copies_from(node).map(likeness).collect(),
        None => hall.own().map(likeness).collect(),
    };
    Ok(serde_json::to_string(&games)?)
}

/// Takes copies from such a description, if that node is still away.
pub(crate) async fn learn_of(app: &App, node: NodeId, description: &str) -> Result<()> {
    let games: Vec<Likeness> = serde_json::from_str(description)?;
    let games = mirror::hearsay(app, games.into_iter().map(|game| (node, game)).collect());
    host::run(app, move |draft| {
        draft.copy_unknown(games);
        Ok(())
    })
    .await
}

/// A waiting game would be a new live one as soon as it was joined.
pub(crate) async fn cancel_waiting(app: &App) -> Result<()> {
    end_own(app, &[Status::Waiting]).await
}

/// For a node that is back after it was written off.
pub(crate) async fn give_up_own(app: &App) -> Result<()> {
    end_own(app, &[Status::Waiting, Status::Live]).await
}

async fn end_own(app: &App, statuses: &'static [Status]) -> Result<()> {
    host::run(app, move |draft| {
        for game in draft.hall.clone().own().filter(|game| statuses.contains(&game.status())) {
            let (game, news) = ended(Game::clone(game), draft.now);
            draft.put(game, news);
        }
        Ok(())
    })
    .await
}

/// Saves this node's copies of another's games, with the moves that it knows of. Each node does so,
/// and the first to get there counts.
pub(crate) async fn write_off(app: &App, node: NodeId) -> Result<()> {
    for game in host::run(app, move |draft| Ok(draft.copies_from(node))).await? {
        let (game, news) = ended(game, app.clock.now());
        if game.status() == Status::Finished {
            archive::store(app, &game).await?;
        }
        host::post(app, move |draft| {
            let id = game.id;
            draft.copy(game, news, true);
            draft.forget_copy(id);
        });
    }
    Ok(())
}

fn ended(mut game: Game, now: chrono::DateTime<chrono::Utc>) -> (Game, Option<Kind>) {
    match game.status() {
        Status::Waiting => (Game { is_cancelled: true, ..game }, Some(Kind::Cancelled)),
        Status::Live => {
            game.end(EndReason::Inactive, None, now);
            (game, Some(Kind::Ended))
        }
        Status::Finished | Status::Cancelled => (game, None),
    }
}
