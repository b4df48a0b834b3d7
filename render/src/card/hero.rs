//! The hero, which is the main block at the top of a card, and its wording. The headline and the
//! details avoid repeating each other.

use podium_recap::ordinal;

use super::{Block, Card, ranking};

#[derive(Debug)]
pub struct Hero {
    /// The player's `placement` block if there is one, and otherwise the `champion` block.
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

    /// The large text. Below third place it is the place, such as "9th place", because nobody wants
    /// to share "Round 1" in large letters.
    pub fn headline(&self) -> String {
        match self.place {
            Some(place @ 4..) => format!("{} place", ordinal(place)),
            _ => self.block.value.clone(),
        }
    }

    /// The small text under the headline: the round or stage that was reached, and then the size of
    /// the field or the prize.
    pub fn details(&self) -> Vec<String> {
        // A placement with a number has no round to name.
        let round = Some(self.block.value.clone())
            .filter(|value| self.block.number.is_none() && *value != self.headline());
        let rest = match self.place.zip(self.field) {
            Some((place, field)) => {
                // A prize is mentioned only in the sublabel, so keep a sublabel that says more than
                // the place.
                let known = format!("Place {place} of {field}");
                let more = |sublabel: &String| self.block.number.is_some() && *sublabel != known;
                self.block.sublabel.clone().filter(more).or(Some(format!("Field of {field}")))
            }
            None => self.block.sublabel.clone(),
        };
        round.into_iter().chain(rest).collect()
    }
}
