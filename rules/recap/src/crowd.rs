//! The blocks about the crowd's predictions and reactions. These can change without any change to
//! the tournament's results, so they are made on each read and are not stored as facts.

use crate::wording::pluralise;
use crate::{Block, MatchRef, Names};

impl Block {
    /// The block for the match with the most reactions. `total` counts all of the match's
    /// reactions, and `emoji` is the most frequent one.
    pub fn most_reacted(names: &impl Names, id: MatchRef, total: u32, emoji: &str) -> Self {
        let reactions = pluralise(total.into(), "reaction");
        let sublabel = format!("{reactions} to {}, {}", names.scoreline(id), names.round(id));
        let block = Self::new("most_reacted", "Most reacted", emoji).number(total.into());
        Self { r#match: Some(id), ..block.sublabel(sublabel) }
    }

    /// The block for the best prediction. `others` is how many other players share first place.
    pub fn prediction_winner(
        name: &str,
        points: u32,
        called_champion: bool,
        others: usize,
    ) -> Self {
        let shared =
            (others > 0).then(|| format!(", level with {}", pluralise(others as u64, "other")));
        let sublabel = pluralise(points.into(), "point")
            + champion_suffix(called_champion)
            + &shared.unwrap_or_default();
        Self::new("prediction_winner", "Best prediction", name)
            .number(points.into())
            .sublabel(sublabel)
    }

    pub fn prediction(points: u32, called_champion: bool, rank: u32, of: usize) -> Self {
        let champion =
            if called_champion { champion_suffix(true) } else { ", missed the champion" };
        Self::new("prediction", "Prediction", pluralise(points.into(), "point"))
            .number(points.into())
            .sublabel(format!("Rank {rank} of {of}{champion}"))
    }
}

fn champion_suffix(champion: bool) -> &'static str {
    if champion { ", called the champion" } else { "" }
}
