//! League points, and a club's league table.

use async_graphql::{Enum, MergedObject, SimpleObject};
use podium_service::season::{League, LeagueRow, Ranked};

use crate::account::Player;
use crate::page::connection;

/// How a finish scores.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_desk::PointsFormula")]
pub(crate) enum PokerPointsFormula {
    /// One for playing, and one for each player outlasted.
    Linear,
    /// 100 × √(entrants ÷ position), rounded down.
    SquareRoot,
    /// 25, 18, 15, 12, 10, 8, 6, 4, 2 and 1, whatever the size of the field.
    TopTen,
}

/// One player's season.
#[derive(SimpleObject)]
struct PokerLeagueRow {
    /// Who they are.
    player: Player,
    /// From 1. Equal points share a rank.
    rank: u32,
    /// Their points in all.
    points: u32,
    /// The tournaments that they played.
    played: u32,
    /// Those that they won.
    wins: u32,
    /// Those in which they took a prize.
    cashes: u32,
    /// The players whom they put out.
    knockouts: u32,
    /// Their best finish.
    best_position: u32,
}

/// One page of a league table.
#[derive(MergedObject)]
pub(crate) struct PokerLeagueConnection(PokerLeaguePage, PokerLeagueExtent);

#[derive(SimpleObject)]
struct PokerLeagueExtent {
    /// Whether the table leaves out tournaments of its period, because they are private or unlisted.
    is_partial: bool,
}

impl From<League> for PokerLeagueConnection {
    fn from(League { rows, is_partial }: League) -> Self {
        Self(rows.into(), PokerLeagueExtent { is_partial })
    }
}

connection!(PokerLeaguePage, PokerLeagueEdge, PokerLeagueRow, |it: Ranked<LeagueRow>| (
    it.cursor(),
    it.into()
));

impl From<Ranked<LeagueRow>> for PokerLeagueRow {
    fn from(Ranked { rank, player, row }: Ranked<LeagueRow>) -> Self {
        let LeagueRow { points, played, wins, cashes, knockouts, best_position } = row;
        Self {
            player: Player(player),
            rank,
            points,
            played,
            wins,
            cashes,
            knockouts,
            best_position,
        }
    }
}
