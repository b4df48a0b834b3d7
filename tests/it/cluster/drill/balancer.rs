//! A load balancer that knows nothing, and a client that sends again until it is answered.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::harness::*;

/// How long a frozen node is waited for.
const HANG_UP: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(100);

pub struct Balancer {
    nodes: Vec<Client>,
    turn: AtomicUsize,
    pub resends: AtomicUsize,
    /// A node that is frozen or cut off. Its subscribers leave it, and all others must stay and hear.
    pub silent: Mutex<Option<usize>>,
}

impl Balancer {
    pub fn over(nodes: Vec<Client>) -> Self {
        Self { nodes, turn: 0.into(), resends: 0.into(), silent: None.into() }
    }

    fn next_node(&self) -> usize {
        self.turn.fetch_add(1, Ordering::Relaxed) % self.nodes.len()
    }

    /// The root field's value in the first answer other than UNAVAILABLE. A refusal is `None`, and
    /// is allowed only after a try whose fate is unknown.
    pub async fn send(&self, player: &Client, query: &str) -> Option<Value> {
        let trying = async {
            for tries in 0.. {
                let request = player
                    .at(&self.nodes[self.next_node()])
                    .post()
                    .json(&json!({ "query": query }))
                    .timeout(HANG_UP);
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

    /// For what is safe to send again.
    pub async fn insist(&self, player: &Client, query: &str) -> Value {
        self.send(player, query).await.unwrap_or_else(|| panic!("{query} was refused"))
    }

    /// The stored events of a subscription, from the first up to one that `is_last`. None may be skipped or
    /// repeated. `field` lacks its last argument, so that it can resume on another node if its own is lost.
    pub async fn follow(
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
            let (Ok(Ok(mut response)), mut text) = (timeout(HANG_UP, request).await, String::new())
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
