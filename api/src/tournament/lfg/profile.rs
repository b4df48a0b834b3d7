//! What is shown of a player who is looking for a team.

use std::sync::Arc;

use async_graphql::{Enum, List, SimpleObject};
use podium_service::tournament;
use podium_service::tournament::lfg::{self, Card, GroupMember, Seeker};

use crate::account::Player;

/// A player's part in a group or on a team.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "tournament::Role")]
pub(crate) enum LfgRole {
    /// Gives and takes the manager role, and kicks. There is one.
    Owner,
    /// Likes, accepts, invites and renames, as the owner does.
    Manager,
    /// Plays, chats and checks in.
    Regular,
}

/// Whether a player can talk during a game.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "lfg::VoiceChat")]
pub(super) enum VoiceChat {
    /// They can.
    Yes,
    /// They can only listen.
    ListenOnly,
    /// They can't.
    No,
}

/// How good a player says that they are, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "lfg::SkillTier")]
pub(super) enum SkillTier {
    /// New to the game.
    Beginner,
    /// Plays regularly.
    Intermediate,
    /// Plays competitively.
    Advanced,
    /// Expects to place.
    Expert,
}

/// What a player brings to a team.
#[derive(SimpleObject)]
pub(crate) struct LfgCard {
    /// Null if they haven't said.
    voice_chat: Option<VoiceChat>,
    /// Null if they haven't said.
    skill_tier: Option<SkillTier>,
    /// Roles, weapons, languages.
    tags: List<String>,
}

impl From<Card> for LfgCard {
    fn from(card: Card) -> Self {
        Self {
            voice_chat: card.voice_chat.map(Into::into),
            skill_tier: card.skill_tier.map(Into::into),
            tags: card.tags.into(),
        }
    }
}

/// A player in a group.
#[derive(SimpleObject)]
pub(super) struct LfgMember {
    /// The player.
    player: Player,
    /// Their part in it.
    role: LfgRole,
    /// What they tell everyone who sees the group.
    note: Option<String>,
    /// Whether they will be a sub if they have no team at the start.
    stay_as_sub: bool,
    /// What they bring.
    card: LfgCard,
}

impl From<GroupMember> for LfgMember {
    fn from(GroupMember { player, role, profile }: GroupMember) -> Self {
        let (note, stay_as_sub, card) = profile
            .map_or_else(Default::default, |it| (it.note.clone(), it.stay_as_sub, it.card.clone()));
        Self { player: Player(player), role: role.into(), note, stay_as_sub, card: card.into() }
    }
}

/// A player without a team who is willing to step in.
#[derive(SimpleObject)]
pub(crate) struct Sub {
    /// The player.
    player: Player,
    /// Their note from the queue.
    note: Option<String>,
    /// What they bring.
    card: LfgCard,
}

impl From<Arc<Seeker>> for Sub {
    fn from(it: Arc<Seeker>) -> Self {
        Self {
            player: Player(it.player.clone()),
            note: it.note.clone(),
            card: it.card.clone().into(),
        }
    }
}
