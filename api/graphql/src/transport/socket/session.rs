//! Handles a socket's incoming messages, and keeps track of the operations that they start.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::parser::types::OperationType;
use axum::extract::ws::Utf8Bytes;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::connection::Connection;
use super::message::{Close, Incoming, OperationHandle, Outgoing, Protocol};
use super::operation;
use crate::backend::Client;
use crate::engine::{Operation, Request};
use crate::error::Failure;
use crate::limits;

struct Running {
    handle: Arc<OperationHandle>,
    kind: OperationType,
    _task: AbortOnDropHandle<()>,
}

pub(super) struct Session {
    pub connection: Arc<Connection>,
    /// The sender of the upgrade request. A token in `connection_init` replaces it.
    client: Arc<dyn Client>,
    is_acknowledged: bool,
    running: HashMap<String, Running>,
    /// Queries and mutations that the client has cancelled. Their tasks are kept until they end,
    /// because later requests wait for them.
    cancelled: Vec<Running>,
    /// A channel that closes when the latest query or mutation has ended. Queries and mutations run
    /// one at a time, in the order in which they were sent, so that a client sees its own writes
    /// and unread results don't pile up.
    last_request: Option<oneshot::Receiver<()>>,
}

impl Session {
    pub fn new(connection: Arc<Connection>, client: Arc<dyn Client>) -> Self {
        Self {
            connection,
            client,
            is_acknowledged: false,
            running: HashMap::new(),
            cancelled: Vec::new(),
            last_request: None,
        }
    }

    /// `None` until `connection_init` has been acknowledged.
    pub fn client(&self) -> Option<Arc<dyn Client>> {
        self.is_acknowledged.then(|| self.client.clone())
    }

    pub async fn handle_message(&mut self, bytes: &[u8]) -> Result<(), Close> {
        let is_too_large = bytes.len() > self.connection.state.options.limits.body;
        match Incoming::parse(bytes, self.connection.protocol) {
            Ok(Incoming::Subscribe { id, payload }) => {
                self.subscribe(id, (!is_too_large).then_some(payload)).await?
            }
            _ if is_too_large => return Err(self.too_large()),
            Ok(Incoming::Init(payload)) => self.initialise(payload)?,
            Ok(Incoming::Complete { id }) => {
                self.cancel(&id, self.connection.protocol == Protocol::Legacy)
            }
            Ok(Incoming::Ping) => self.send_text(r#"{"type":"pong"}"#),
            Ok(Incoming::Pong) => {}
            Ok(Incoming::Terminate) => return Err(Close::new(1000, "")),
            Err(close) => return Err(close),
        }
        Ok(())
    }

    /// Returns the close frame to send after a read error, or `None` if the peer has disconnected.
    pub fn close_for_read_error(&self, error: axum::Error) -> Option<Close> {
        match *error.into_inner().downcast().ok()? {
            tungstenite::Error::Capacity(_) => Some(self.too_large()),
            tungstenite::Error::Utf8(_) => Some(Close::new(1007, "Text must be UTF-8")),
            _ => None,
        }
    }

    pub fn keep_alive(&self) {
        self.connection.send(Outgoing::Ping);
        if self.is_acknowledged && self.connection.protocol == Protocol::Legacy {
            self.send_text(r#"{"type":"ka"}"#);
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
        let authorization_in = |object: &Value| {
            let (_, value) = object
                .as_object()?
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case("authorization"))?;
            (!value.is_null())
                .then(|| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        };
        if let Some(authorization) =
            authorization_in(&payload).or_else(|| authorization_in(&payload["headers"]))
        {
            self.client =
                self.connection.state.backend.client(self.client.address(), Some(&authorization));
        }
        if let Some(refusal) = self.client.refusal() {
            if self.connection.protocol == Protocol::Legacy {
                let error = json!({ "type": "connection_error", "payload": refusal });
                self.connection.send(Outgoing::Text(error.to_string().into()));
            }
            return Err(Close::new(4403, refusal.message()));
        }
        self.is_acknowledged = true;
        self.send_text(r#"{"type":"connection_ack"}"#);
        Ok(())
    }

    /// Starts an operation. `payload` is `None` if the message was too large.
    async fn subscribe(&mut self, id: String, payload: Option<&RawValue>) -> Result<(), Close> {
        if !self.is_acknowledged {
            return Err(Close::new(4401, "Unauthorized"));
        }
        self.running.retain(|_, running| !running.handle.is_finished());
        self.cancelled.retain(|running| !running.handle.is_finished());
        match self.connection.protocol {
            Protocol::Legacy => self.cancel(&id, false),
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
        let handle = OperationHandle::new(id);
        match self.prepare(request).await {
            Ok(operation) => self.start(handle, operation),
            Err(failures) => operation::fail(&self.connection, handle, failures),
        }
        Ok(())
    }

    async fn prepare(&self, request: Result<Request, Failure>) -> Result<Operation, Vec<Failure>> {
        let engine = &self.connection.state.engine;
        let operation = engine.prepare(&self.client, request?).await?;
        // Queries and mutations are counted separately from subscriptions, so that a socket at its
        // limit of subscriptions can still run them.
        let is_subscription = operation.kind() == OperationType::Subscription;
        let same_kind = self
            .running
            .values()
            .chain(&self.cancelled)
            .filter(|running| (running.kind == OperationType::Subscription) == is_subscription)
            .count();
        if same_kind >= engine.limits.subscriptions {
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

    fn start(&mut self, handle: Arc<OperationHandle>, operation: Operation) {
        let connection = self.connection.clone();
        let task_handle = handle.clone();
        let kind = operation.kind();
        let task = if kind == OperationType::Subscription {
            tokio::spawn(operation::subscribe(connection, task_handle, operation))
        } else {
            let (ended, latest) = oneshot::channel::<()>();
            let previous = self.last_request.replace(latest);
            tokio::spawn(async move {
                let _ended = ended;
                if let Some(previous) = previous {
                    let _ = previous.await;
                }
                operation::run_request(connection, task_handle, operation).await;
            })
        };
        self.running.insert(
            handle.id.clone(),
            Running { handle, kind, _task: AbortOnDropHandle::new(task) },
        );
    }

    fn cancel(&mut self, id: &str, confirm: bool) {
        if let Some(running) = self.running.remove(id) {
            running.handle.cancel();
            if running.kind != OperationType::Subscription {
                self.cancelled.push(running);
            }
            if confirm {
                self.connection.send(Outgoing::Complete(OperationHandle::new(id.to_owned())));
            }
        }
    }

    fn send_text(&self, text: &'static str) {
        self.connection.send(Outgoing::Text(Utf8Bytes::from_static(text)));
    }

    fn size_limit(&self) -> String {
        format!(
            "A message may be at most {}.",
            limits::format_size(self.connection.state.options.limits.body)
        )
    }

    fn too_large(&self) -> Close {
        Close::new(Close::TOO_LARGE, &format!("LIMIT_EXCEEDED: {}", self.size_limit()))
    }
}
