//! What other people may see of a hand.
//!
//! Masking makes a new [`Hand`] that lacks the hidden cards and names, so nothing that is derived
//! from the masked hand can leak them.

use serde::{Deserialize, Serialize};

use crate::{Action, Hand, Play, Result};

/// When a player's cards turn face up. Each variant hides more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reveal {
    /// From the deal.
    Start,
    /// When the cards were shown at the table, or else once the hand is over.
    End,
    /// Only if the cards were shown at the table.
    Showdown,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visibility {
    pub hero_cards: Reveal,
    pub other_cards: Reveal,
    pub names: bool,
}

impl Visibility {
    pub const EVERYTHING: Self =
        Self { hero_cards: Reveal::Start, other_cards: Reveal::Start, names: true };

    pub(crate) fn of(self, hand: &Hand, seat: usize) -> Reveal {
        if hand.table().hero == Some(seat) { self.hero_cards } else { self.other_cards }
    }
}

/// By default, a viewer sees what the hero saw at the table.
impl Default for Visibility {
    fn default() -> Self {
        Self { other_cards: Reveal::Showdown, ..Self::EVERYTHING }
    }
}

impl Hand {
    /// A copy of the hand without what `visibility` hides. If cards in a showdown are hidden, the
    /// losers muck at the end, so that a sole winner can still be worked out. The notes are always
    /// left out, because they may name players and cards.
    pub fn masked(&self, visibility: Visibility) -> Result<Self> {
        let is_hidden = |seat: usize| match visibility.of(self, seat) {
            Reveal::Start => false,
            Reveal::End => !self.betting.is_over(),
            Reveal::Showdown => !self.is_tabled(seat),
            Reveal::Never => true,
        };
        let mut table = self.table().clone();
        for (index, seat) in table.seats.iter_mut().enumerate() {
            seat.name.take_if(|_| !visibility.names);
            if is_hidden(index) {
                seat.cards = [None; 2];
            }
        }
        let won = self.shares().unwrap_or_default();
        let must_muck = |seat: usize| {
            let lost_to_hidden =
                (0..won.len()).any(|it| won[it] > 0 && is_hidden(it) && self.is_tabled(it));
            (is_hidden(seat) || lost_to_hidden) && self.is_tabled(seat) && won.get(seat) == Some(&0)
        };
        let kept = self.actions().filter(|action| match *action {
            Action::Play { seat, play: Play::Show } => !is_hidden(seat) && !must_muck(seat),
            _ => true,
        });
        let mucks = self.betting.live().filter(|&seat| must_muck(seat));
        let mucks = mucks.map(|seat| Action::Play { seat, play: Play::Muck });
        let mut masked = Self::play(table, kept.chain(mucks).take(crate::MAX_ACTIONS))?;
        masked.settle(self.settlement().clone())?;
        masked.keep_remarks_of(self);
        masked.notes.clear();
        Ok(masked)
    }
}
