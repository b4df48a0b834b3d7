//! The label under a seat: what the player did and for how much, or what they hold.

use podium_holdem::{Amount, BadgeKind, Category, SeatFrame, Unit};

use super::amount;
use crate::paint::{Align, Color, Line, Rect, Scene, theme};

/// A word, an amount or both, on a rounded strip.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub word: String,
    pub amount: Option<Amount>,
    pub background: Color,
    pub word_color: Color,
    pub amount_color: Color,
}

impl Badge {
    pub fn of(seat: &SeatFrame) -> Option<Self> {
        if let Some(made) = seat.made.filter(|_| seat.won == 0) {
            return Some(Self::plain(hand_name(made.category), theme::BORDER_STRONG, theme::TEXT));
        }
        let badge = seat.badge?;
        let (background, text_color) = match badge.kind {
            BadgeKind::Bet | BadgeKind::Raise => (theme::BET, theme::BACKGROUND),
            BadgeKind::Fold => (theme::FOLD, theme::BACKGROUND),
            BadgeKind::AllIn => (theme::ALL_IN, theme::BACKGROUND),
            BadgeKind::Win => (theme::POT, theme::BACKGROUND),
            BadgeKind::Call => (theme::ACCENT, theme::TEXT),
            BadgeKind::Check | BadgeKind::Blind | BadgeKind::Straddle | BadgeKind::Muck => {
                (theme::BORDER_STRONG, theme::TEXT)
            }
        };
        Some(Self {
            amount: badge.amount,
            ..Self::plain(badge.kind.label(), background, text_color)
        })
    }

    pub fn plain(word: &str, background: Color, text_color: Color) -> Self {
        Self {
            word: word.to_owned(),
            amount: None,
            background,
            word_color: text_color,
            amount_color: text_color,
        }
    }

    /// A badge for a pot in the middle of the table.
    pub fn pot(word: &str, amount: Amount) -> Self {
        let plain = Self::plain(word, theme::SURFACE, theme::TEXT_MUTED);
        Self { amount: Some(amount), amount_color: theme::POT, ..plain }
    }

    /// Draws the badge centred in `area`, at the area's full height.
    pub fn draw(&self, scene: &mut Scene, area: Rect, unit: Unit) {
        let size = area.height * 0.72;
        let padding = area.height * 0.28;
        let room = area.width - 2.0 * padding;
        let word_room = if self.amount.is_some() { room * 0.45 } else { room };
        let word = Line::words(&self.word, size * 0.93).shrunk(word_room, 1.0);
        let taken = word.width() + size * 0.35;
        let figures = self.amount.map(|it| amount::line(unit, it, size, room - taken));
        let text = area.with_width(figures.as_ref().map_or(word.width(), |it| taken + it.width()));
        scene.fill(text.inset(-padding, 0.0), area.height * 0.26, self.background);
        scene.text(word, text, Align::Left, self.word_color);
        if let Some(figures) = figures {
            scene.text(figures, text, Align::Right, self.amount_color);
        }
    }
}

pub fn hand_name(category: Category) -> &'static str {
    match category {
        Category::HighCard => "High card",
        Category::Pair => "Pair",
        Category::TwoPair => "Two pair",
        Category::ThreeOfAKind => "Three of a kind",
        Category::Straight => "Straight",
        Category::Flush => "Flush",
        Category::FullHouse => "Full house",
        Category::FourOfAKind => "Four of a kind",
        Category::StraightFlush => "Straight flush",
        Category::RoyalFlush => "Royal flush",
    }
}
