//! A table of points.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use crate::{Entry, Points, Record};

/// How finishes add up. It is stored, so its serialised form must not change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How many of each player's finishes count, best first. `None` counts them all.
    pub best_results: Option<u32>,
    /// The points for each tournament that a player finishes, whether or not its finish counts.
    pub attendance: Points,
    /// How many tournaments a player must finish in order to qualify.
    pub min_events: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row<P> {
    pub player: P,
    /// From 1. Equal points share a rank, and everyone who has qualified is above all who haven't.
    pub rank: u32,
    /// The finishes that count, with `attendance` and `adjustment` added.
    pub points: Points,
    pub is_qualified: bool,
    pub attendance: Points,
    pub adjustment: Points,
    /// In the order of the records.
    pub finishes: Vec<Finish>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Finish {
    /// The indexes of the record, and of the player's entry in it.
    pub record: u32,
    pub entry: u32,
    pub place: u32,
    /// The points for the place, multiplied by the tournament's weight.
    pub points: Points,
    pub is_counted: bool,
}

/// Adds up the finishes in some records, each of which comes with its weight. The rows are in order
/// of rank, and then of player.
pub fn table<P: Copy + Ord + Hash>(
    records: &[(&Record<P>, f64)],
    terms: Terms,
    adjustments: impl IntoIterator<Item = (P, Points)>,
    mut score: impl FnMut(&Record<P>, &Entry<P>) -> Points,
) -> Vec<Row<P>> {
    let mut players = HashMap::<P, (Vec<Finish>, Points)>::new();
    for (record, &(whole, weight)) in (0..).zip(records) {
        for (entry, own) in (0..).zip(&whole.entries) {
            let Some(place) = own.place else { continue };
            let points = Points((score(whole, own).0 as f64 * weight).round() as i64);
            let finish = Finish { record, entry, place, points, is_counted: true };
            players.entry(own.player).or_default().0.push(finish);
        }
    }
    for (player, points) in adjustments {
        players.entry(player).or_default().1.0 += points.0;
    }

    let rows = players.into_iter().map(|(player, own)| row(player, own, terms));
    let mut rows: Vec<_> = rows.collect();
    let order = |row: &Row<P>| Reverse((row.is_qualified, row.points));
    rows.sort_unstable_by_key(|row| (order(row), row.player));
    let mut rank = 1;
    for equals in rows.chunk_by_mut(|a, b| order(a) == order(b)) {
        equals.iter_mut().for_each(|row| row.rank = rank);
        rank += equals.len() as u32;
    }
    rows
}

fn row<P>(player: P, (mut finishes, adjustment): (Vec<Finish>, Points), terms: Terms) -> Row<P> {
    if let Some(best) = terms.best_results {
        // The sort is stable, so of two equal finishes the earlier one counts.
        let mut by_points = Vec::from_iter(&mut finishes);
        by_points.sort_by_key(|finish| Reverse(finish.points));
        by_points.into_iter().skip(best as usize).for_each(|finish| finish.is_counted = false);
    }
    let counted: i64 = finishes.iter().filter(|it| it.is_counted).map(|it| it.points.0).sum();
    let attendance = Points(terms.attendance.0 * finishes.len() as i64);
    Row {
        player,
        rank: 0,
        points: Points(counted + attendance.0 + adjustment.0),
        is_qualified: finishes.len() >= terms.min_events as usize,
        attendance,
        adjustment,
        finishes,
    }
}
