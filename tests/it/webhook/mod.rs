//! Every receiver is a mock server on loopback that the test has started.

mod discord;
mod events;
mod failures;

use wiremock::matchers::any;
use wiremock::{Mock, MockServer, Request, ResponseTemplate};

use crate::harness::*;

const LOOPBACK: [&str; 2] = ["--allow-outbound", "127.0.0.1"];

struct Hook {
    id: Value,
    secret: String,
    owner: Client,
    receiver: MockServer,
}

impl Hook {
    /// Creates a webhook with a mock receiver that answers 204. `input` has every field but the
    /// URL.
    async fn new(owner: &Client, input: &str) -> Self {
        let receiver = MockServer::builder().start().await;
        let create = format!(
            r#"mutation {{ webhookCreate(input: {{ url: "{}/hook", {input} }}) {{ secret webhook {{ id }} }} }}"#,
            receiver.uri()
        );
        let mut created = owner.ask(&create, json!({})).await;
        let secret = created["secret"].as_str().unwrap().to_owned();
        Mock::given(any())
            .respond_with(ResponseTemplate::new(204))
            .with_priority(9)
            .mount(&receiver)
            .await;
        Self { id: created["webhook"]["id"].take(), secret, owner: owner.clone(), receiver }
    }

    async fn on(cup: &Cup, events: &str) -> Self {
        Self::new(&cup.organiser, &format!("tournamentId: {}, events: [{events}]", cup.id)).await
    }

    /// Makes the receiver give this answer to the next `times` requests.
    async fn answer(&self, times: u64, answer: ResponseTemplate) {
        Mock::given(any()).respond_with(answer).up_to_n_times(times).mount(&self.receiver).await;
    }

    async fn attempt(&self, name: &str, arguments: &str) -> String {
        self.owner.attempt(&format!("{name}(webhookId: {} {arguments})", self.id)).await
    }

    async fn requests(&self) -> Vec<Request> {
        self.receiver.received_requests().await.unwrap()
    }

    /// Runs the jobs that are due, and returns the bodies that the receiver has been sent.
    async fn bodies(&self, app: &TestApp) -> Value {
        while !app.run_jobs().await.is_empty() {}
        self.requests().await.iter().map(|request| request.body_json::<Value>().unwrap()).collect()
    }

    async fn read(&self, selection: &str) -> Value {
        self.owner
            .read(&format!("node(id: {}) {{ ... on Webhook {{ {selection} }} }}", self.id))
            .await
    }

    /// The newest delivery.
    async fn delivery(&self) -> Value {
        let selection = "deliveries(first: 1) { nodes { id status nextAttemptAt attempts { startedAt statusCode problem } } }";
        self.read(selection).await["deliveries"]["nodes"][0].take()
    }
}
