//! What a socket's messages do.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use async_graphql::parser::types::OperationType;
use axum::extract::ws::Utf8Bytes;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::connection::Line;
use super::message::{Close, Incoming, Outgoing, Protocol, Ticket};
use super::operation;
use crate::backend::Client;
use crate::engine::{Operation, Request};
use crate::error::Failure;
use crate::limits;

struct Running {
    ticket: Arc<Ticket>,
    kind: OperationType,
    _task: AbortOnDropHandle<()>,
}

pub(super) struct Session {
    pub line: Arc<Line>,
    /// From the upgrade request at first, and then from `connection_init`.
    client: Arc<dyn Client>,
    is_acknowledged: bool,
    running: HashMap<String, Running>,
    /// Queries and mutations that were given up. They keep their place in the order until it comes.
    withdrawn: Vec<Running>,
    /// Closes when the latest query or mutation has ended. They run one at a time, in the order in
    /// which they were sent, so a client sees its own writes and unread results don't pile up.
    last_request: Option<oneshot::Receiver<()>>,
}

impl Session {
    pub fn new(line: Arc<Line>, client: Arc<dyn Client>) -> Self {
        Self {
            line,
            client,
            is_acknowledged: false,
            running: HashMap::new(),
            withdrawn: Vec::new(),
            last_request: None,
        }
    }

    /// `None` until `connection_init` has been acknowledged.
    pub fn client(&self) -> Option<Arc<dyn Client>> {
        self.is_acknowledged.then(|| self.client.clone())
    }

    pub async fn handle(&mut self, bytes: &[u8]) -> Result<(), Close> {
        let is_too_large = bytes.len() > self.line.shared.options.limits.body;
        match Incoming::parse(bytes, self.line.protocol) {
            Ok(Incoming::Subscribe { id, payload }) => {
                self.subscribe(id, (!is_too_large).then_some(payload)).await?
            }
            _ if is_too_large => return Err(self.too_large()),
            Ok(Incoming::Init(payload)) => self.initialise(payload)?,
            Ok(Incoming::Complete { id }) => {
                self.withdraw(&id, self.line.protocol == Protocol::Legacy)
            }
            Ok(Incoming::Ping) => self.say(r#"{"type":"pong"}"#),
            Ok(Incoming::Pong) => {}
            Ok(Incoming::Terminate) => return Err(Close::new(1000, "")),
            Err(close) => return Err(close),
        }
        Ok(())
    }

    /// The close for a frame that could not be read, or `None` if the peer is gone.
    pub fn unreadable(&self, error: axum::Error) -> Option<Close> {
        match *error.into_inner().downcast().ok()? {
            tungstenite::Error::Capacity(_) => Some(self.too_large()),
            tungstenite::Error::Utf8(_) => Some(Close::new(1007, "Text must be UTF-8")),
            _ => None,
        }
    }

    pub fn keep_alive(&self) {
        self.line.send(Outgoing::Ping);
        if self.is_acknowledged && self.line.protocol == Protocol::Legacy {
            self.say(r#"{"type":"ka"}"#);
        }
    }

    /// Stops the subscriptions, and waits until each query and mutation has its answer queued.
    pub async fn finish_requests(&mut self) {
        self.running.retain(|_, running| running.kind != OperationType::Subscription);
        if let Some(last) = self.last_request.take() {
            let _ = last.await;
        }
    }

    fn initialise(&mut self, payload: Option<&RawValue>) -> Result<(), Close> {
        if self.is_acknowledged {
            return Err(Close::new(4429, "Too many initialisation requests"));
        }
        let payload: Value =
            payload.and_then(|it| serde_json::from_str(it.get()).ok()).unwrap_or_default();
        let named = |object: &Value| {
            let (_, value) = object
                .as_object()?
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case("authorization"))?;
            (!value.is_null())
                .then(|| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        };
        if let Some(authorization) = named(&payload).or_else(|| named(&payload["headers"])) {
            self.client =
                self.line.shared.backend.client(self.client.address(), Some(&authorization));
        }
        if let Some(refusal) = self.client.refusal() {
            if self.line.protocol == Protocol::Legacy {
                let error = json!({ "type": "connection_error", "payload": refusal });
                self.line.send(Outgoing::Text(error.to_string().into()));
            }
            return Err(Close::new(4403, refusal.message()));
        }
        self.is_acknowledged = true;
        self.say(r#"{"type":"connection_ack"}"#);
        Ok(())
    }

    /// `payload` is missing if the message was too large.
    async fn subscribe(&mut self, id: String, payload: Option<&RawValue>) -> Result<(), Close> {
        if !self.is_acknowledged {
            return Err(Close::new(4401, "Unauthorized"));
        }
        self.running.retain(|_, running| !running.ticket.finished.load(Ordering::Acquire));
        self.withdrawn.retain(|running| !running.ticket.finished.load(Ordering::Acquire));
        match self.line.protocol {
            Protocol::Legacy => self.withdraw(&id, false),
            Protocol::Modern if self.running.contains_key(&id) => {
                return Err(Close::new(
                    4409,
                    &format!("Subscriber for {} already exists", id.trim_matches('"')),
                ));
            }
            Protocol::Modern => {}
        }
        let request = match payload {
            Some(payload) => {
                let json = serde_json::from_str(payload.get())
                    .map_err(|_| Close::bad_message("Invalid payload"))?;
                Ok(Request::from_json(json)
                    .map_err(|failure| Close::bad_message(failure.message()))?)
            }
            None => Err(Failure::limit(self.size_limit())),
        };
        let ticket = Ticket::new(id);
        match self.prepare(request).await {
            Ok(operation) => self.start(ticket, operation),
            Err(failures) => operation::fail(&self.line, ticket, failures),
        }
        Ok(())
    }

    async fn prepare(&self, request: Result<Request, Failure>) -> Result<Operation, Vec<Failure>> {
        let engine = &self.line.shared.engine;
        let operation = engine.prepare(&self.client, request?).await?;
        // Queries and mutations have a share of their own, so that a full house of subscriptions
        // doesn't lock them out.
        let is_subscription = operation.kind() == OperationType::Subscription;
        let alike = self
            .running
            .values()
            .chain(&self.withdrawn)
            .filter(|running| (running.kind == OperationType::Subscription) == is_subscription)
            .count();
        if alike >= engine.limits.subscriptions {
            let what =
                if is_subscription { "subscriptions" } else { "queries and mutations in progress" };
            return Err(Failure::limit(format!(
                "A socket may have at most {} {what}.",
                engine.limits.subscriptions
            ))
            .into());
        }
        Ok(operation)
    }

    fn start(&mut self, ticket: Arc<Ticket>, operation: Operation) {
        let (line, own, kind) = (self.line.clone(), ticket.clone(), operation.kind());
        let task = if kind == OperationType::Subscription {
            tokio::spawn(operation::subscribe(line, own, operation))
        } else {
            let (ended, latest) = oneshot::channel::<()>();
            let previous = self.last_request.replace(latest);
            tokio::spawn(async move {
                let _ended = ended;
                if let Some(previous) = previous {
                    let _ = previous.await;
                }
                operation::answer(line, own, operation).await;
            })
        };
        self.running.insert(
            ticket.id.clone(),
            Running { ticket, kind, _task: AbortOnDropHandle::new(task) },
        );
    }

    fn withdraw(&mut self, id: &str, confirm: bool) {
        if let Some(running) = self.running.remove(id) {
            running.ticket.withdrawn.store(true, Ordering::Relaxed);
            if running.kind != OperationType::Subscription {
                self.withdrawn.push(running);
            }
            if confirm {
                self.line.send(Outgoing::Complete(Ticket::new(id.to_owned())));
            }
        }
    }

    fn say(&self, text: &'static str) {
        self.line.send(Outgoing::Text(Utf8Bytes::from_static(text)));
    }

    fn size_limit(&self) -> String {
        format!("A message may be at most {}.", limits::size(self.line.shared.options.limits.body))
    }

    fn too_large(&self) -> Close {
        Close::new(Close::TOO_LARGE, &format!("LIMIT_EXCEEDED: {}", self.size_limit()))
    }
}
