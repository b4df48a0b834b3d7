//! Gets a command to the node that must run it, and runs it there.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::command::{Command, Refusal};
use super::hall::Hall;
use super::mirror::Likeness;
use super::model::Home;
use super::play::NO_GAME;
use super::{Game, find, find_for, host};
use crate::account::Caller;
use crate::cluster::{Answer, Cluster, Question, Whereabouts};
use crate::id::NodeId;
use crate::{App, Error, Result};

/// In a cluster, a command that has not been answered by then is UNAVAILABLE.
const PATIENCE: Duration = Duration::from_millis(4500);

/// What a node says to a command that it was sent.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Done(Box<Likeness>),
    Refused(Refusal),
    Elsewhere(NodeId),
}

enum Attempt {
    Done(Arc<Game>),
    Elsewhere(NodeId),
}

pub(super) async fn send(app: &App, command: Command) -> Result<Arc<Game>> {
    let Some(cluster) = &app.cluster else {
        let earlier = named(app, &command).await?;
        return host::run(app, move |draft| command.apply(draft, earlier)).await;
    };
    let trip = async {
        let mut node = cluster.node();
        loop {
            let attempt = match node == cluster.node() {
                true => attempt(app, cluster, &command).await?,
                false => forward(app, cluster, node, &command).await?,
            };
            match attempt {
                Attempt::Done(game) => return Ok(game),
                Attempt::Elsewhere(next) => node = next,
            }
        }
    };
    tokio::time::timeout(PATIENCE, trip)
        .await
        .map_err(|_| Error::unavailable("no node ran the command in time"))?
}

/// The same for a command that names a game. If the caller may not see that, no refusal tells of it.
pub(super) async fn send_as(app: &App, caller: &Caller, command: Command) -> Result<Arc<Game>> {
    let (named, outcome) = (command.game(), send(app, command).await);
    if let (Some(id), Err(Error::Forbidden(_) | Error::Conflict(_))) = (named, &outcome)
        && let Ok(None) = Box::pin(find_for(app, caller, id)).await
    {
        return Err(NO_GAME);
    }
    outcome
}

/// Runs a command for another node.
pub(crate) async fn obey(app: &App, command: Command) -> Reply {
    let attempt = async {
        let cluster = app.cluster.as_ref().ok_or_else(|| Error::internal("this is no node"))?;
        tokio::time::timeout(PATIENCE, attempt(app, cluster, &command))
            .await
            .map_err(Error::unavailable)?
    };
    match attempt.await {
        Ok(Attempt::Done(game)) => Reply::Done(Box::new(game.as_ref().into())),
        Ok(Attempt::Elsewhere(node)) => Reply::Elsewhere(node),
        Err(error) => Reply::Refused(error.into()),
    }
}

async fn forward(app: &App, cluster: &Cluster, node: NodeId, command: &Command) -> Result<Attempt> {
    match cluster.ask(app, node, Question::Game(command.clone())).await? {
        Some(Answer::Game(Reply::Done(game))) => {
            Ok(Attempt::Done(game.into_game(node, Whereabouts::Present)?.into()))
        }
        Some(Answer::Game(Reply::Elsewhere(next))) => Ok(Attempt::Elsewhere(next)),
        Some(Answer::Game(Reply::Refused(refusal))) => Err(refusal.into()),
        _ => Err(Error::unavailable(format!("the game's home, {node}, is away"))),
    }
}

/// Runs a command here, unless it is another node's to run.
async fn attempt(app: &App, cluster: &Cluster, command: &Command) -> Result<Attempt> {
    if let Some(Home::Node(node, _)) = command.target(&host::hall(app)).map(|game| game.home) {
        return Ok(Attempt::Elsewhere(node));
    }
    let earlier = named(app, command).await?;
    loop {
        let hall = host::hall(app);
        if let Some(node) = elsewhere(app, command, &hall)? {
            return Ok(Attempt::Elsewhere(node));
        }
        let stakes = command.stakes(&hall);
        let claim = cluster.claim(stakes.clone()).await;
        if command.stakes(&host::hall(app)) != stakes {
            continue;
        } else if !stakes.is_empty() {
            claim.win(app).await?;
        }
        // Winning the claim may have brought news that changes either answer.
        let (command, earlier) = (command.clone(), earlier.clone());
        let outcome = host::run(app, move |draft| {
            let holds = elsewhere(draft.app, &command, &draft.hall)?.is_none()
                && command.stakes(&draft.hall) == stakes;
            holds.then(|| command.apply(draft, earlier)).transpose()
        });
        if let Some(game) = outcome.await? {
            return Ok(Attempt::Done(game));
        }
    }
}

/// The other node that must run a command: its game's home, or one that takes new games if this doesn't.
fn elsewhere(app: &App, command: &Command, hall: &Hall) -> Result<Option<NodeId>> {
    match (command.target(hall).map(|game| game.home), &app.cluster) {
        (Some(Home::Node(home, _)), _) => Ok(Some(home)),
        (None, Some(cluster)) if command.makes_a_game() && !cluster.takes_games() => {
            let other = cluster.other_host(app.random.bytes::<1>()[0].into());
            other.map(Some).ok_or_else(|| Error::unavailable("no node takes new games"))
        }
        _ => Ok(None),
    }
}

async fn named(app: &App, command: &Command) -> Result<Option<Arc<Game>>> {
    match command.game() {
        Some(id) => find(app, id).await,
        None => Ok(None),
    }
}
