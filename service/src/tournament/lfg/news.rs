//! The news that looking for a group publishes, and the topics that its subscribers listen to.

use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::notifier::Topic;

/// The player `by` has liked the group of `players`, on behalf of the group of `likers`.
pub(crate) struct GroupLiked {
    pub tournament: TournamentId,
    pub by: PlayerId,
    pub likers: Vec<PlayerId>,
    pub players: Vec<PlayerId>,
}

/// A team has been formed, or has gained players. `players` are all of its members.
pub(crate) struct TeamFormed {
    pub tournament: TournamentId,
    pub team: TeamId,
    pub players: Vec<PlayerId>,
}

pub(crate) struct ChatMessageSent {
    pub tournament: TournamentId,
    pub team: TeamId,
    pub author: PlayerId,
}

pub(in crate::tournament) fn queue_topic(tournament: TournamentId) -> Topic {
    Topic::new("queue", tournament)
}

/// The topic that is notified when a player joins or leaves a club, because a player's clubs decide
/// which groups they see.
pub(super) fn clubs_topic(player: PlayerId) -> Topic {
    Topic::new("clubs", player)
}

pub(super) fn chat_topic(team: TeamId) -> Topic {
    Topic::new("chat", team)
}
