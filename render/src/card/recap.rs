//! The data that a card is drawn from.

/// A recap, in words that are ready to show.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Card {
    /// The tournament's name.
    pub title: String,
    /// Such as "6 April 2030".
    pub date: Option<String>,
    /// The player whose recap this is, or `None` for the tournament's overall recap.
    pub player: Option<String>,
    /// The player's team.
    pub team: Option<String>,
    /// The player's place and the size of the field, or none on the overall card.
    pub place: Option<[u32; 2]>,
    pub blocks: Vec<Block>,
}

/// One statistic of a recap, as the API returns it. Several blocks may have the same key, and a
/// block with an unknown key is still drawn.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Block {
    pub key: String,
    pub label: String,
    pub value: String,
    pub sublabel: Option<String>,
    pub number: Option<f64>,
    pub team: Option<String>,
    pub player: Option<String>,
}
