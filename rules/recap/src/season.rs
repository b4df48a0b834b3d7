//! The blocks of a season's recap, and those of a tournament's that compare it with its club's past.

use std::cmp::Reverse;

use crate::wording::{format_signed, pluralise, podium};
use crate::{Block, Names, TeamRef, ordinal};

/// What one player has the most of in a season.
#[derive(Debug, Clone, Copy)]
pub enum Leader {
    Titles(usize),
    Events(usize),
    Rating(f64),
}

impl Block {
    /// The block for a player in the first three ranks of a season's table.
    pub fn season_place(name: &str, rank: u32, points: f64, events: usize, is_over: bool) -> Self {
        let (key, label) = match (podium(rank, true), rank) {
            ((key, _), 1) if !is_over => (key, "Leader"),
            ((key, _), 2) if !is_over => (key, "Second place"),
            (named, _) => named,
        };
        let unit = if points == 1.0 { "point" } else { "points" };
        let sublabel = format!("{points} {unit} from {}", pluralise(events as u64, "event"));
        Self::new(key, label, name).number(rank.into()).sublabel(sublabel)
    }

    pub fn season_leader(name: &str, leader: Leader) -> Self {
        let counted = |count: usize, noun| (count as f64, pluralise(count as u64, noun));
        let (key, label, (number, sublabel)) = match leader {
            Leader::Titles(count) => ("most_titles", "Most titles", counted(count, "title")),
            Leader::Events(count) => ("most_events", "Most events", counted(count, "event")),
            Leader::Rating(value) => {
                ("top_rated", "Top rated", (value.round(), format!("Rated {value:.0}")))
            }
        };
        Self::new(key, label, name).number(number).sublabel(sublabel)
    }

    pub fn season_size(events: usize, players: usize) -> [Self; 2] {
        [
            Self::count("event_count", "Events", events as u64),
            Self::count("attendance", "Players", players as u64),
        ]
    }

    /// The block for the team that finished the most places above what its seed promised, where
    /// places that teams share count as one. `places` has each team's place, in order of seed.
    pub fn outdid_seed(names: &impl Names, places: &[u32]) -> Option<Self> {
        let mut promised = places.to_vec();
        promised.sort_unstable();
        let mut distinct = promised.clone();
        distinct.dedup();
        let level = |place: u32| distinct.partition_point(|&it| it < place);
        let gain = |team: usize| level(promised[team]).saturating_sub(level(places[team]));
        let team =
            (0..places.len()).max_by_key(|&team| (gain(team), Reverse(places[team]), team))?;
        let sublabel =
            format!("Seeded {}, finished {}", ordinal(team as u32 + 1), ordinal(places[team]));
        let block = Self::new("outdid_seed", "Most above their seed", names.team(TeamRef(team)));
        let block = block.number(gain(team) as f64).sublabel(sublabel);
        (gain(team) > 0).then_some(Self { team: Some(TeamRef(team)), ..block })
    }

    pub fn rating_change(after: f64, change: f64) -> Self {
        let block = Self::new("rating_change", "Rating", format_signed(change.round() as i64));
        block.number(change.round()).sublabel(format!("Now {after:.0}"))
    }
}
