//! A load balancer that knows nothing, and a client that sends again until it is answered.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::harness::*;

/// How long a frozen node is waited for.
const HANG_UP: Duration = Duration::from_secs(6);
const PAUSE: Duration = Duration::from_millis(100);

pub struct Balancer {
    nodes: Vec<Client>,
    turn: AtomicUsize,
    pub resends: AtomicUsize,
}

impl Balancer {
    pub fn over(nodes: Vec<Client>) -> Self {
        Self { nodes, turn: AtomicUsize::default(), resends: AtomicUsize::default() }
    }

    /// The root field's value in the first answer other than UNAVAILABLE. A refusal is `None`, and
    /// is allowed only after a try whose fate is unknown.
    pub async fn send(&self, player: &Client, query: &str) -> Option<Value> {
        let trying = async {
            for tries in 0.. {
                let node =
                    &self.nodes[self.turn.fetch_add(1, Ordering::Relaxed) % self.nodes.len()];
                let request =
                    player.at(node).post().json(&json!({ "query": query })).timeout(HANG_UP);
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
        timeout(PATIENCE, trying).await.unwrap_or_else(|_| panic!("{query} was never answered"))
    }

    /// For what is safe to send again.
    pub async fn insist(&self, player: &Client, query: &str) -> Value {
        self.send(player, query).await.unwrap_or_else(|| panic!("{query} was refused"))
    }

    /// The stored events of a subscription at the spared node, from the first up to one that
    /// `is_last`. Opening it may take some tries, but then it must stay open and skip nothing.
    pub async fn follow(
        &self,
        player: &Client,
        field: &str,
        selection: &str,
        is_last: impl Fn(&Value) -> bool,
    ) -> Vec<Value> {
        let mut socket = player.at(&self.nodes[0]).socket().await;
        let mut event = loop {
            socket
                .subscribe(
                    "1",
                    &format!("subscription {{ {field} {{ sequence kind {selection} }} }}"),
                )
                .await;
            let message = socket.receive().await.unwrap();
            if message["type"] == "next" {
                break message["payload"]["data"]
                    .as_object()
                    .unwrap()
                    .values()
                    .next()
                    .unwrap()
                    .clone();
            }
            assert_eq!(message["payload"][0]["extensions"]["code"], "UNAVAILABLE", "{message}");
            sleep(PAUSE).await;
        };
        let mut events = Vec::new();
        loop {
            if !["SNAPSHOT", "PRESENCE_CHANGED", "SPECTATORS_CHANGED"]
                .contains(&event["kind"].as_str().unwrap())
            {
                assert_eq!(event["sequence"], events.len() + 1, "{field} gave {event}");
                events.push(event.clone());
            }
            if is_last(&event) {
                return events;
            }
            event = socket.event().await;
        }
    }
}
