//! The messages of the two WebSocket subprotocols, which differ mostly in their names.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::ws::{Message, Utf8Bytes};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// The longest operation id, in bytes. It is limited because every message of the operation repeats
/// it.
const MAX_ID: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    Modern,
    Legacy,
}

impl Protocol {
    pub const MODERN: &str = "graphql-transport-ws";
    pub const LEGACY: &str = "graphql-ws";

    pub fn from_name(name: &[u8]) -> Option<Self> {
        [(Self::MODERN, Self::Modern), (Self::LEGACY, Self::Legacy)]
            .into_iter()
            .find_map(|(known, protocol)| (known.as_bytes() == name).then_some(protocol))
    }
}

#[derive(Debug)]
pub(super) struct Close {
    pub code: u16,
    pub reason: String,
    /// Whether the client has stopped reading, so that it is no use sending what is left.
    pub is_too_slow: bool,
}

impl Close {
    pub const TOO_LARGE: u16 = 1009;
    pub const TRY_AGAIN: u16 = 1013;

    /// Truncates `reason` to the 123 bytes that a close frame can hold.
    pub fn new(code: u16, reason: &str) -> Self {
        let reason = reason[..reason.floor_char_boundary(123)].to_owned();
        Self { code, reason, is_too_slow: false }
    }

    pub fn too_slow() -> Self {
        let reason = "Too slow; resume with afterSequence";
        Self { is_too_slow: true, ..Self::new(Self::TRY_AGAIN, reason) }
    }

    pub fn bad_message(reason: &str) -> Self {
        Self::new(4400, reason)
    }
}

/// A message from the client. An operation's id is kept as JSON text, with its quotes if it is a
/// string.
pub(super) enum Incoming<'a> {
    Init(Option<&'a RawValue>),
    Subscribe { id: String, payload: &'a RawValue },
    Complete { id: String },
    Ping,
    Pong,
    Terminate,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    r#type: String,
    id: Option<Value>,
    #[serde(borrow)]
    payload: Option<&'a RawValue>,
}

impl<'a> Incoming<'a> {
    pub fn parse(bytes: &'a [u8], protocol: Protocol) -> Result<Self, Close> {
        let envelope = serde_json::from_slice(bytes)
            .ok()
            .filter(|_| bytes.trim_ascii_start().starts_with(b"{"));
        let Envelope { r#type, id, payload } =
            envelope.ok_or_else(|| Close::bad_message("Invalid message received"))?;
        let id = || match &id {
            Some(id @ Value::String(text)) if (1..=MAX_ID).contains(&text.len()) => {
                Ok(id.to_string())
            }
            Some(id @ Value::Number(_)) if protocol == Protocol::Legacy => Ok(id.to_string()),
            _ => Err(Close::bad_message(&format!(
                "This message needs an id, a string of at most {MAX_ID} bytes"
            ))),
        };
        let object = |payload: &'a RawValue| match payload.get().starts_with('{') {
            true => Ok(payload),
            false => Err(Close::bad_message("A payload must be an object")),
        };
        match (r#type.as_str(), protocol) {
            ("connection_init", _) => Ok(Self::Init(payload.map(object).transpose()?)),
            ("subscribe", Protocol::Modern) | ("start", Protocol::Legacy) => Ok(Self::Subscribe {
                id: id()?,
                payload: object(payload.unwrap_or(RawValue::NULL))?,
            }),
            ("complete", Protocol::Modern) | ("stop", Protocol::Legacy) => {
                Ok(Self::Complete { id: id()? })
            }
            ("ping", Protocol::Modern) => Ok(Self::Ping),
            ("pong", Protocol::Modern) => Ok(Self::Pong),
            ("connection_terminate", Protocol::Legacy) => Ok(Self::Terminate),
            _ => Err(Close::bad_message("Unknown message type")),
        }
    }
}

/// The id and status of one operation. A client may reuse an id as soon as it has cancelled the
/// operation, so queued messages refer to this handle and not to the id.
#[derive(Debug)]
pub(super) struct OperationHandle {
    /// The id as JSON text.
    pub id: String,
    /// Set by the operation just before its last message.
    finished: AtomicBool,
    /// Set when the client cancels the operation, so that its queued messages are not sent.
    cancelled: AtomicBool,
}

impl OperationHandle {
    pub fn new(id: String) -> Arc<Self> {
        Arc::new(Self { id, finished: false.into(), cancelled: false.into() })
    }

    pub fn finish(&self) {
        self.finished.store(true, Ordering::Release);
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Ordering::Acquire)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// A message to the client. A queued result still shares its bytes with other subscribers, and is
/// only copied into a frame when it is written.
pub(super) enum Outgoing {
    Next(Arc<OperationHandle>, Utf8Bytes),
    /// Holds a JSON array of errors.
    Error(Arc<OperationHandle>, String),
    Complete(Arc<OperationHandle>),
    Text(Utf8Bytes),
    Ping,
    /// Sends no frame itself. It flushes the pong that the WebSocket library has prepared, and
    /// makes that pong count towards the outbox's limit.
    Flush,
}

impl Outgoing {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Next(_, text) | Self::Text(text) => text.len(),
            Self::Error(_, errors) => errors.len(),
            Self::Complete(_) | Self::Ping | Self::Flush => 0,
        }
    }

    pub fn frame(self, protocol: Protocol) -> Option<Message> {
        let operation_message = |handle: &OperationHandle, kind: &str, payload: &str| {
            let separator = if payload.is_empty() { "" } else { r#","payload":"# };
            let parts =
                [r#"{"id":"#, &handle.id, r#","type":""#, kind, "\"", separator, payload, "}"];
            (!handle.is_cancelled()).then(|| Message::text(parts.concat()))
        };
        match (self, protocol) {
            (Self::Next(handle, json), Protocol::Modern) => {
                operation_message(&handle, "next", &json)
            }
            (Self::Next(handle, json), Protocol::Legacy) => {
                operation_message(&handle, "data", &json)
            }
            (Self::Error(handle, errors), Protocol::Modern) => {
                operation_message(&handle, "error", &errors)
            }
            // The legacy protocol has room for one error.
            (Self::Error(handle, errors), Protocol::Legacy) => operation_message(
                &handle,
                "error",
                serde_json::from_str::<Vec<&RawValue>>(&errors).ok()?.first()?.get(),
            ),
            (Self::Complete(handle), _) => operation_message(&handle, "complete", ""),
            (Self::Text(text), _) => Some(Message::Text(text)),
            (Self::Ping, _) => Some(Message::Ping(Default::default())),
            (Self::Flush, _) => None,
        }
    }
}
