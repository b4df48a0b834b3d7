//! Looking for group, team chat, private notes and trust.

mod acquaintance;
mod chat;
mod input;
mod mutation;
mod profile;
mod types;

use async_graphql::{MergedObject, MergedSubscription};

pub(crate) use self::acquaintance::{NoteOn, PlayerNote};
pub(crate) use self::chat::ChatMessageConnection;
pub(crate) use self::profile::{LfgRole, Sub};
pub(crate) use self::types::{Lfg, LfgGroup};

#[derive(Default, MergedObject)]
pub(crate) struct LfgMutation(
    mutation::QueueMutation,
    chat::ChatMutation,
    acquaintance::AcquaintanceMutation,
);

#[derive(Default, MergedSubscription)]
pub(crate) struct LfgSubscription(types::QueueSubscription, chat::ChatSubscription);
