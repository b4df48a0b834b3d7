//! What nodes say to each other. A rolling upgrade mixes releases, so these shapes only grow, and a
//! message that a node can't read is passed over.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::Signal;
use crate::game;
use crate::id::NodeId;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Frame {
    pub from: NodeId,
    pub boot: u64,
    /// From 1 without gaps. A frame that only shows that its carrier works has none.
    pub number: Option<u64>,
    pub bearing: Bearing,
    /// Each is a [`Message`].
    pub messages: Vec<Box<RawValue>>,
}

/// What a node says of itself in every frame.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bearing {
    /// For each carrier.
    pub hears: [bool; 2],
    /// Whether it can be home to games.
    pub is_host: bool,
    pub is_draining: bool,
    /// This frame is its last.
    pub is_leaving: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Message {
    Signal(Signal),
    Games(game::News),
    /// The sender may have missed something from this node, and wants its games and watchers again.
    Resend(NodeId),
    /// It may come several times, and is acted on once, unless it has expired.
    Question {
        to: NodeId,
        id: u64,
        expires_at: DateTime<Utc>,
        question: Question,
    },
    Answer {
        to_boot: u64,
        id: u64,
        answer: Answer,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    /// Whether these keys are free of its claims. With none, it only asks to be answered.
    AreFree(Vec<Uuid>),
    Game(game::Command),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answer {
    AreFree(bool),
    Game(game::Reply),
}
