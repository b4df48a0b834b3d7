//! The block that a card is about, and the words that say it once.

use podium_recap::ordinal;

use super::{Block, Card, ranking};

#[derive(Debug)]
pub struct Hero {
    /// The placement, or else the champion.
    pub block: Block,
    pub place: Option<u32>,
    pub field: Option<u32>,
}

impl Hero {
    pub fn of(card: &Card) -> Option<Self> {
        let block = ranking::joint(card, "placement").or(ranking::joint(card, "champion"))?;
        let (place, field) = match card.place {
            _ if block.key == "champion" => (Some(1), None),
            Some([place, field]) => (Some(place), Some(field)),
            None => (block.number.map(|place| place as u32), None),
        };
        Some(Self { block, place, field })
    }

    /// Off the podium it is the place, as nobody posts "Round 1" in large letters.
    pub fn headline(&self) -> String {
        match self.place {
            Some(place @ 4..) => format!("{} place", ordinal(place)),
            _ => self.block.value.clone(),
        }
    }

    /// What the headline leaves unsaid: the round or the stage, and the field or a prize.
    pub fn details(&self) -> Vec<String> {
        // A placement with a number has no round to name.
        let round = Some(self.block.value.clone())
            .filter(|value| self.block.number.is_none() && *value != self.headline());
        let rest = match self.place.zip(self.field) {
            Some((place, field)) => {
                // Only a sublabel can tell of a prize, so one that says more than this is kept.
                let known = format!("Place {place} of {field}");
                let more = |sublabel: &String| self.block.number.is_some() && *sublabel != known;
                self.block.sublabel.clone().filter(more).or(Some(format!("Field of {field}")))
            }
            None => self.block.sublabel.clone(),
        };
        round.into_iter().chain(rest).collect()
    }
}
