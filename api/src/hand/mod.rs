//! Poker hands.

mod collection;
mod enums;
mod frame;
mod input;
mod loads;
mod mutation;
mod play;
mod query;
mod social;
mod types;
pub(crate) mod video;

pub(crate) use self::collection::{HandCollection, HandCollectionConnection, HandTag};
pub(crate) use self::enums::CardReveal;
pub(crate) use self::loads::HandsOnBust;
pub(crate) use self::mutation::HandMutation;
pub(crate) use self::query::HandQuery;
pub(crate) use self::types::{Hand, HandConnection};

/// Converts cards to a list of strings, with null for a card that isn't known.
fn cards(cards: &[Option<podium_holdem::Card>]) -> async_graphql::List<Option<String>> {
    cards.iter().map(|card| card.map(String::from)).collect()
}
