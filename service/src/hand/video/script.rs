//! What a video is made from. Scripts are stored, so later releases must still read them.

use podium_holdem::{Replay, Reveal, Visibility};
use serde::{Deserialize, Serialize};

use crate::hand::Hand;
use crate::platform::text;
use crate::{Error, Result};

const SPEEDS: [f64; 4] = [0.5, 1.0, 1.5, 2.0];
const MAX_WATERMARK: usize = 40;
/// About three minutes at speed 1.
const MAX_ACTIONS: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Square,
    Landscape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Mp4,
    Webm,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub shape: Shape,
    pub format: Format,
    pub speed: f64,
    pub title_card: bool,
    /// When the hero's cards are shown. This can hide more than the hand's visibility, never less.
    pub hero_cards: Reveal,
    pub watermark: Option<String>,
    pub equities: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Script {
    pub options: Options,
    /// For the title card, if there is one.
    pub title: Option<String>,
    /// The hand, with hidden cards and names removed.
    hand: podium_holdem::Hand,
    visibility: Visibility,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            shape: Shape::Square,
            format: Format::Mp4,
            speed: 1.0,
            title_card: true,
            hero_cards: Reveal::Start,
            watermark: None,
            equities: false,
        }
    }
}

impl Options {
    pub(super) fn checked(mut self) -> Result<Self> {
        if !SPEEDS.contains(&self.speed) {
            return Err(Error::invalid("options.speed", "must be 0.5, 1, 1.5 or 2"));
        }
        let check = |mark: String| text::line("options.watermark", &mark, MAX_WATERMARK);
        self.watermark = self.watermark.map(check).transpose()?;
        Ok(self)
    }
}

impl Script {
    pub(super) fn new(
        hand: &podium_holdem::Hand,
        title: Option<&str>,
        visibility: Visibility,
        options: Options,
    ) -> Result<Self> {
        if hand.turns().len() > MAX_ACTIONS {
            return Err(Error::LimitExceeded(format!(
                "A video shows at most {MAX_ACTIONS} actions."
            )));
        }
        Self::masking(hand, title, visibility, options)
    }

    /// The script for the title card that is used as the preview of a hand's link.
    pub(crate) fn for_preview(hand: &Hand) -> Result<Self> {
        let options = Options { shape: Shape::Landscape, ..Options::default() };
        Self::masking(&hand.play, hand.title(), hand.visibility, options)
    }

    fn masking(
        hand: &podium_holdem::Hand,
        title: Option<&str>,
        mut visibility: Visibility,
        mut options: Options,
    ) -> Result<Self> {
        options.hero_cards = options.hero_cards.max(visibility.hero_cards);
        visibility.hero_cards = options.hero_cards;
        let title = options.title_card.then(|| title.unwrap_or("No-Limit Hold'em").to_owned());
        Ok(Self {
            options,
            title,
            hand: hand.masked(visibility).map_err(Error::internal)?,
            visibility,
        })
    }

    pub fn replay(&self) -> Result<Replay> {
        Replay::new(&self.hand, self.visibility).map_err(Error::internal)
    }
}
