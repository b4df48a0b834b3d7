//! Questions to one other node. Either a question or its answer may be lost, so it is asked again
//! until it is answered, and the other node remembers its answers.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Answer, Cluster, HEARTBEAT, Message, Question};
use crate::id::NodeId;
use crate::{App, Error, Result, game};

/// How long a question is asked. A node that has died is known to be away before this.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);
/// How long a read waits to be up to date, before it makes do with what this node knows.
const READ_PATIENCE: Duration = Duration::from_secs(1);

/// The asker's boot, and its number for the question.
type Key = (u64, u64);

pub(super) struct State {
    count: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<Answer>>>,
    /// `None` while an answer is being worked out.
    given: moka::sync::Cache<Key, Option<Answer>>,
}

impl Default for State {
    fn default() -> Self {
        let given = moka::sync::Cache::builder().time_to_live(3 * PATIENCE).build();
        Self { count: AtomicU64::new(0), waiting: Mutex::default(), given }
    }
}

/// Forgets a question however its asking ends.
struct Asking<'a>(&'a State, u64);

impl Drop for Asking<'_> {
    fn drop(&mut self) {
        self.0.waiting.lock().remove(&self.1);
    }
}

impl Cluster {
    /// The answer comes after all that the node sent before it. It is `None` if the node is away,
    /// and then it may or may not have acted.
    pub async fn ask(&self, app: &App, to: NodeId, question: Question) -> Result<Option<Answer>> {
        self.ask_until(to, question, app.clock.now() + PATIENCE).await
    }

    async fn ask_until(
        &self,
        to: NodeId,
        question: Question,
        expires_at: chrono::DateTime<chrono::Utc>,
    ) -> Result<Option<Answer>> {
        let asking = Asking(&self.questions, self.questions.count.fetch_add(1, Ordering::Relaxed));
        let (id, (sender, mut answered)) = (asking.1, oneshot::channel());
        self.questions.waiting.lock().insert(id, sender);
        let asked = async {
            while self.roster.borrow().is_present(to) {
                if self.epoch().is_some() {
                    self.send(Message::Question { to, id, expires_at, question: question.clone() });
                }
                if let Ok(answer) = timeout(HEARTBEAT / 2, &mut answered).await {
                    return answer.ok();
                }
            }
            None
        };
        timeout(PATIENCE, asked)
            .await
            .map_err(|_| Error::unavailable(format!("{to} gave no answer")))
    }

    pub(super) fn answered(&self, id: u64, answer: Answer) {
        if let Some(asker) = self.questions.waiting.lock().remove(&id) {
            let _ = asker.send(answer);
        }
    }

    /// Whether `keys` are free on these nodes. Once it says so, this node has heard of all that
    /// they had done to games before it asked.
    pub(super) async fn are_free_on(
        &self,
        nodes: Vec<NodeId>,
        keys: &[uuid::Uuid],
    ) -> Result<bool> {
        let ask = |&node: &NodeId| {
            self.ask_until(
                node,
                Question::AreFree(keys.to_vec()),
                chrono::DateTime::<chrono::Utc>::MAX_UTC,
            )
        };
        let answers =
            join_all(nodes.iter().map(ask)).await.into_iter().collect::<Result<Vec<_>>>()?;
        let mut roster = self.roster.subscribe();
        let is_whole = roster.wait_for(|roster| nodes.iter().all(|&node| !roster.is_stale(node)));
        timeout(PATIENCE, is_whole).await.map(drop).map_err(Error::unavailable)?;
        Ok(!answers.iter().any(|answer| matches!(answer, Some(Answer::AreFree(false)))))
    }

    /// Waits, but not long, to have heard all that one node or every node has done to games so far.
    pub async fn catch_up(&self, with: Option<NodeId>) {
        let nodes: Vec<_> =
            self.roster.borrow().hosts().filter(|&it| with.is_none_or(|with| with == it)).collect();
        if self.epoch().is_some() {
            let _ = timeout(READ_PATIENCE, self.are_free_on(nodes, &[])).await;
        }
    }
}

/// Answers another node's question.
pub(super) fn answer(app: &App, cluster: &Cluster, key @ (to_boot, id): Key, question: Question) {
    let command = match question {
        Question::AreFree(keys) => {
            return cluster.send(Message::Answer {
                to_boot,
                id,
                answer: Answer::AreFree(cluster.are_free(&keys)),
            });
        }
        Question::Game(command) => command,
    };
    let given = cluster.questions.given.entry(key).or_insert(None);
    if !given.is_fresh() {
        return given
            .into_value()
            .into_iter()
            .for_each(|answer| cluster.send(Message::Answer { to_boot, id, answer }));
    }
    let app = app.clone();
    tokio::spawn(async move {
        let answer = Answer::Game(game::obey(&app, command).await);
        if let Some(cluster) = &app.cluster {
            cluster.questions.given.insert(key, Some(answer.clone()));
            cluster.send(Message::Answer { to_boot, id, answer });
        }
    });
}
