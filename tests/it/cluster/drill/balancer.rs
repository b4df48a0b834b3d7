//! A round-robin load balancer with no health checks, and a client that retries through it until a
//! request is answered.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::harness::*;

/// How long to wait for a node, which may be frozen, before trying the next one.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(100);

pub struct Balancer {
    nodes: Vec<Client>,
    turn: AtomicUsize,
    pub resends: AtomicUsize,
    /// The node that is frozen or cut off, if any. Its subscribers move to another node. All other
    /// subscribers stay where they are, and must keep receiving events.
    pub silent: Mutex<Option<usize>>,
}

impl Balancer {
    pub fn over(nodes: Vec<Client>) -> Self {
        Self { nodes, turn: 0.into(), resends: 0.into(), silent: None.into() }
    }

    fn next_node(&self) -> usize {
        self.turn.fetch_add(1, Ordering::Relaxed) % self.nodes.len()
    }

    /// Sends an operation to one node after another until the answer is not `UNAVAILABLE`, and
    /// returns the root field's value. Returns `None` if the operation is refused, which is allowed
    /// only on a retry, because an earlier attempt may have succeeded.
    pub async fn send(&self, player: &Client, query: &str) -> Option<Value> {
        let trying = async {
            for tries in 0.. {
                let request = player
                    .at(&self.nodes[self.next_node()])
                    .post()
                    .json(&json!({ "query": query }))
                    .timeout(REQUEST_TIMEOUT);
                let answer = async { request.send().await?.json::<Value>().await }.await;
                match answer.map(|it| (code_of(&it), it)) {
                    Ok((code, it)) if code == "OK" => {
                        return it["data"].as_object()?.values().next().cloned();
                    }
                    Ok((code, it)) if code != "UNAVAILABLE" => {
                        assert!(tries > 0 && code != "INTERNAL", "{query} gave {it}");
                        println!("{query} was sent again, and gave {it}");
                        break;
                    }
                    _ => self.resends.fetch_add(1, Ordering::Relaxed),
                };
                sleep(PAUSE).await;
            }
            None
        };
        timeout(TEST_TIMEOUT, trying).await.unwrap_or_else(|_| panic!("{query} was never answered"))
    }

    /// Like [`send`](Self::send), for an operation that is safe to repeat and so must not be
    /// refused.
    pub async fn send_idempotent(&self, player: &Client, query: &str) -> Value {
        self.send(player, query).await.unwrap_or_else(|| panic!("{query} was refused"))
    }

    /// Collects a subscription's stored events, from the first until one satisfies `is_last`, and
    /// asserts that none is skipped or repeated. `field` has no closing parenthesis, so that
    /// `afterSequence` can be added to resume on another node.
    pub async fn collect_events(
        &self,
        player: &Client,
        field: &str,
        selection: &str,
        is_last: impl Fn(&Value) -> bool,
    ) -> Vec<Value> {
        let mut events = Vec::new();
        loop {
            sleep(PAUSE).await;
            let query = format!(
                "subscription {{ event: {field}, afterSequence: {}) {{ sequence kind {selection} }} }}",
                events.len()
            );
            let node = self.next_node();
            let request = player.at(&self.nodes[node]).post().header("Accept", "text/event-stream");
            let request = request.json(&json!({ "query": query })).timeout(TEST_TIMEOUT * 5).send();
            let (Ok(Ok(mut response)), mut text) =
                (timeout(REQUEST_TIMEOUT, request).await, String::new())
            else {
                continue;
            };
            loop {
                let Some(end) = text.find('\n') else {
                    match timeout(PAUSE, response.chunk()).await {
                        Ok(Ok(Some(chunk))) => text += std::str::from_utf8(&chunk).unwrap(),
                        Err(_) if *self.silent.lock().unwrap() != Some(node) => {}
                        _ => break,
                    }
                    continue;
                };
                let line: String = text.drain(..=end).collect();
                let Some(Ok(message)) =
                    line.strip_prefix("data:").map(serde_json::from_str::<Value>)
                else {
                    continue;
                };
                let event = &message["data"]["event"];
                match event["kind"].as_str() {
                    None => assert_eq!(code_of(&message), "UNAVAILABLE", "{message}"),
                    Some("SNAPSHOT" | "PRESENCE_CHANGED" | "SPECTATORS_CHANGED") => {}
                    Some(_) => {
                        assert_eq!(event["sequence"], events.len() + 1, "{field} gave {event}");
                        events.push(event.clone());
                        if is_last(event) {
                            return events;
                        }
                    }
                }
            }
        }
    }
}
