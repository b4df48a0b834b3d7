//! The points that one finish is worth.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::formula::{self, Formula};
use crate::{BadFormula, Entry, Record};

/// Points in hundredths, so that sums are exact and equal totals compare as equal.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Points(pub i64);

impl Points {
    /// The most points, above or below zero, that one finish or one adjustment is worth.
    pub const LIMIT: f64 = 1e9;

    /// Rounds to hundredths. Returns `None` for a number beyond [`Self::LIMIT`], and for NaN.
    pub fn new(points: f64) -> Option<Self> {
        (points.abs() <= Self::LIMIT).then(|| Self((points * 100.0).round() as i64))
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

/// How a season scores a finish. It is stored, so its serialised form must not change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// The points of each place from first on. Lower places get none.
    ByPlace(Vec<Points>),
    Formula(String),
}

impl Default for Scoring {
    fn default() -> Self {
        Self::Formula("entrants - place + 1".into())
    }
}

impl Scoring {
    /// Returns the function that scores a finish. Where a formula gives no number, as it does after
    /// a division by zero, the finish is worth nothing.
    pub fn scorer<P>(&self) -> Result<impl FnMut(&Record<P>, &Entry<P>) -> Points, BadFormula> {
        let (places, formula) = match self {
            Self::ByPlace(places) => (&places[..], None),
            Self::Formula(text) => (&[][..], Some(Formula::new(text)?)),
        };
        // Most finishes have the same inputs as an earlier one.
        let mut known = HashMap::new();
        Ok(move |record: &Record<P>, entry: &Entry<P>| {
            let points = match &formula {
                Some(formula) => {
                    let inputs = formula::inputs(record, entry);
                    let known = known.entry(inputs.map(f64::to_bits));
                    *known.or_insert_with(|| formula.points(inputs).ok())
                }
                None => entry.place.and_then(|place| places.get(place as usize - 1).copied()),
            };
            points.unwrap_or_default()
        })
    }

    /// The points of each place in a made-up knock-out tournament. Fails if a formula can't be read,
    /// or gives no number for one of the places.
    pub fn sample(&self, entrants: u32, buy_in: f64) -> Result<Vec<Points>, BadFormula> {
        let prize_pool = buy_in * f64::from(entrants);
        let record = Record { entrants, buy_in, prize_pool, ..Record::default() };
        let rounds = |teams: u32| teams.next_power_of_two().ilog2();
        let entries = (1..=entrants).map(|place| {
            let wins = rounds(entrants) - rounds(place);
            let losses = (place > 1).into();
            Entry { place: Some(place), wins, losses, knockouts: wins, ..Entry::new(()) }
        });
        if let Self::Formula(text) = self {
            let formula = Formula::new(text)?;
            return entries.map(|entry| formula.points(formula::inputs(&record, &entry))).collect();
        }
        let mut score = self.scorer()?;
        Ok(entries.map(|entry| score(&record, &entry)).collect())
    }
}
