//! Looking for group (LFG): players without a team find each other before a tournament starts.
//!
//! The [`Queue`] is part of its tournament and changes under the tournament's lock, so no race can
//! put a player in two groups or on two teams. A group is either a lone player or a registered
//! team, and a team's roster gives its group's members and their roles. A use case changes the
//! queue in memory, and `reconcile_and_save` stores the difference. Only [`View`] decides who sees
//! which group.

pub mod acquaintance;
pub mod chat;
mod edit;
mod join;
mod merge;
pub(crate) mod news;
mod outside_changes;
mod profile;
mod queue;
mod store;
mod subs;
mod view;
mod watch;

pub use self::join::{
    Joining, join, kick, leave, refresh, set_manager, set_visibility, stop_looking, update_profile,
};
pub use self::merge::{MAX_LIKES, accept, like, quick_add, unlike};
pub(crate) use self::outside_changes::{membership_changed, notify_queues, prepare_merge};
pub use self::profile::{Card, MAX_TAGS, ProfileChanges, Seeker, SkillTier, VoiceChat};
pub use self::queue::{Group, GroupKey, MAX_SEEKERS, MAX_STEPS, Queue, Step};
pub(crate) use self::store::{load, reconcile_and_save};
pub use self::subs::{add_sub, subs};
pub use self::view::{Cursor, GroupMember, View, clubs_of, find_group, is_open};
pub(super) use self::watch::Watchers;
pub use self::watch::watch;
