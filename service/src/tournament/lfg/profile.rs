//! The profile of a player who is looking for a group.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::account::Player;
use crate::platform::text;
use crate::{Error, Result};

pub const MAX_TAGS: usize = 5;
const MAX_TAG: usize = 30;
const MAX_NOTE: usize = 160;

#[derive(Debug, Clone, PartialEq)]
pub struct Seeker {
    pub player: Arc<Player>,
    pub note: Option<String>,
    pub stay_as_sub: bool,
    pub card: Card,
    pub(super) joined_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub voice_chat: Option<VoiceChat>,
    pub skill_tier: Option<SkillTier>,
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VoiceChat {
    Yes,
    ListenOnly,
    No,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillTier {
    Beginner,
    Intermediate,
    Advanced,
    Expert,
}

/// Changes to a profile. A field that is `None` keeps its value.
#[derive(Debug, Clone, Default)]
pub struct ProfileChanges {
    pub note: Option<Option<String>>,
    pub stay_as_sub: Option<bool>,
    pub card: Option<Card>,
    /// `voice_chat` and `skill_tier` each change one field of the card, and are applied after
    /// `card`.
    pub voice_chat: Option<Option<VoiceChat>>,
    pub skill_tier: Option<Option<SkillTier>>,
}

impl Seeker {
    pub(super) fn new(player: Arc<Player>, now: DateTime<Utc>) -> Self {
        Self { player, note: None, stay_as_sub: false, card: Card::default(), joined_at: now }
    }

    pub(super) fn with(mut self, changes: ProfileChanges) -> Result<Self> {
        if let Some(note) = changes.note {
            self.note = text::prose("note", &note.unwrap_or_default(), MAX_NOTE)?;
        }
        if let Some(card) = changes.card {
            self.card = Card { tags: check_tags(card.tags)?, ..card };
        }
        self.card.voice_chat = changes.voice_chat.unwrap_or(self.card.voice_chat);
        self.card.skill_tier = changes.skill_tier.unwrap_or(self.card.skill_tier);
        self.stay_as_sub = changes.stay_as_sub.unwrap_or(self.stay_as_sub);
        Ok(self)
    }
}

fn check_tags(given: Vec<String>) -> Result<Vec<String>> {
    if given.len() > MAX_TAGS {
        return Err(Error::invalid("card.tags", format!("must hold at most {MAX_TAGS} tags")));
    }
    let mut tags: Vec<String> = Vec::new();
    for tag in given {
        let tag = text::line("card.tags", &tag, MAX_TAG)?;
        if tags.iter().all(|other| text::caseless(other) != text::caseless(&tag)) {
            tags.push(tag);
        }
    }
    Ok(tags)
}
