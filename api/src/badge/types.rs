use async_graphql::{Enum, Object, SimpleObject};
use podium_service::badge::HeldBadge;

use crate::scalar::DateTime;
use crate::tournament::Tournament;

/// What a badge's rule counts, over a career.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_badge::Figure")]
enum BadgeFigure {
    /// Matches that were played, and not forfeited.
    Matches,
    /// Matches won.
    Wins,
    /// Tournaments played in.
    Events,
    /// Tournaments won.
    Titles,
    /// Places in the top three.
    Podiums,
    /// Matches won in overtime.
    OvertimeWins,
    /// The widest margin of one win.
    Margin,
    /// The longest run of wins.
    Streak,
    /// Champions that they predicted.
    CalledChampions,
}

pub(crate) struct Badge(pub &'static podium_badge::Badge);

/// Something that a player can earn or be given.
#[Object]
impl Badge {
    /// It never changes, so a client can word and draw the badge by it.
    async fn key(&self) -> &str {
        self.0.key
    }

    /// The name to show.
    async fn name(&self) -> &str {
        self.0.name
    }

    /// What it is for.
    async fn description(&self) -> &str {
        self.0.description
    }

    /// A picture for it.
    async fn emoji(&self) -> &str {
        self.0.emoji
    }

    /// What earns it. Null for one that only organisers award.
    async fn figure(&self) -> Option<BadgeFigure> {
        self.0.rule.map(|rule| rule.figure.into())
    }

    /// What that figure has to reach.
    async fn threshold(&self) -> Option<u32> {
        self.0.rule.map(|rule| rule.at_least)
    }
}

/// A badge that a player has.
#[derive(SimpleObject)]
pub(super) struct PlayerBadge {
    /// The badge.
    badge: Badge,
    /// The one whose results first met its rule, or whose organiser gave it.
    tournament: Tournament,
    /// When that was first complete, or when it was given.
    earned_at: DateTime,
    /// Whether an organiser gave it.
    is_awarded_by_hand: bool,
}

impl From<&HeldBadge> for PlayerBadge {
    fn from(held: &HeldBadge) -> Self {
        Self {
            badge: Badge(held.badge),
            tournament: held.tournament.clone().into(),
            earned_at: DateTime(held.at),
            is_awarded_by_hand: held.is_by_hand,
        }
    }
}

/// How far a player has come towards a badge.
#[derive(SimpleObject)]
pub(super) struct BadgeProgress {
    /// The badge.
    pub badge: Badge,
    /// Their figure, up to its `threshold`.
    pub progress: u32,
    /// Whether it has got there.
    pub is_earned: bool,
}
