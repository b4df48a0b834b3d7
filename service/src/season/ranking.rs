//! Divides a ranking of players into pages. Players who share a rank are in order of name.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::account::{self, Player};
use crate::id::{MalformedId, PlayerId};
use crate::platform::collation;
use crate::{App, Page, PageRequest, Result};

/// A rank and a player, which together say where a row is in its ranking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RankCursor(pub(super) u32, pub(super) PlayerId);

#[derive(Debug, Clone)]
pub struct Ranked<T> {
    /// From 1.
    pub rank: u32,
    pub player: Arc<Player>,
    pub row: T,
}

impl<T> Ranked<T> {
    pub fn cursor(&self) -> RankCursor {
        RankCursor(self.rank, self.player.id)
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Ranked<U> {
        Ranked { rank: self.rank, player: self.player, row: convert(self.row) }
    }
}

/// Gives ranks to rows that are sorted by `key`, best first. Equal keys share a rank.
pub(super) fn ranked<T: Copy, K: PartialEq>(
    sorted: Vec<(PlayerId, T)>,
    key: impl Fn(&T) -> K,
) -> Vec<(RankCursor, T)> {
    let mut rows = Vec::new();
    for equals in sorted.chunk_by(|a, b| key(&a.1) == key(&b.1)) {
        let rank = rows.len() as u32 + 1;
        rows.extend(equals.iter().map(|&(player, row)| (RankCursor(rank, player), row)));
    }
    rows
}

/// Returns a page of rows that are in order of rank. Names are read only for the ties that the page
/// reaches into.
pub(super) async fn page<T: Copy>(
    app: &App,
    rows: &[(RankCursor, T)],
    request: PageRequest<RankCursor>,
) -> Result<Page<Ranked<T>>> {
    let through = |rank: u32| rows.partition_point(|(at, _)| at.0 <= rank);
    let after_rank = request.after.map_or(0, |after| after.0);
    let reach = through(after_rank) + request.rows_to_fetch();
    let end = rows.get(reach - 1).map_or(rows.len(), |(last, _)| through(last.0));
    let near = with_names(app, &rows[through(after_rank.saturating_sub(1))..end]).await?;

    // If the cursor's row has moved since the previous page, this page starts with the next rank.
    let own = near.iter().position(|row| Some(row.cursor()) == request.after);
    let start = own.map_or_else(|| near.partition_point(|it| it.rank <= after_rank), |at| at + 1);
    Ok(request.page(near.into_iter().skip(start).take(request.rows_to_fetch()).collect()))
}

pub(super) async fn with_names<T: Copy>(
    app: &App,
    rows: &[(RankCursor, T)],
) -> Result<Vec<Ranked<T>>> {
    let ids = Vec::from_iter(rows.iter().map(|(at, _)| at.1));
    let mut players = account::find_players(app, &ids).await?;
    let named = rows.iter().filter_map(|&(RankCursor(rank, id), row)| {
        Some(Ranked { rank, player: players.remove(&id)?, row })
    });
    let mut named = Vec::from_iter(named);
    named.sort_by_cached_key(|it| (it.rank, collation::sort_key(&it.player.name), it.player.id));
    Ok(named)
}

impl fmt::Display for RankCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

impl FromStr for RankCursor {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (rank, player) = text.split_once('.').ok_or(MalformedId)?;
        Ok(Self(rank.parse().map_err(|_| MalformedId)?, player.parse()?))
    }
}
