//! Made-up cards that are used to test an operator's templates when they are loaded.

use super::{Block, Card, ranking};

/// A name that fails the checks if a template puts a user's text into a link or a style.
const NAME: &str = r#"<Zoë> & "Co" 🏆 url(elsewhere)"#;

/// Returns the cards, each with a description for error messages.
pub fn cards() -> Vec<(String, Card)> {
    let mut cards = Vec::new();
    for (kind, hero) in [("an overall", "champion"), ("a player's", "placement")] {
        let player = (hero == "placement").then(|| NAME.to_owned());
        let keys = || [hero].into_iter().chain(ranking::keys());
        for count in (0..=8).chain([keys().count()]) {
            // Alternate cards leave out all the optional fields.
            let full = count % 2 == 0 || count > 8;
            let optional = |text: &str| full.then(|| text.to_owned());
            let block = |(index, key): (usize, &str)| Block {
                key: key.to_owned(),
                label: "Label".to_owned(),
                value: if index % 2 == 0 { NAME } else { "12" }.to_owned(),
                sublabel: optional(NAME),
                number: full.then_some((count / 2) as f64),
                team: optional(NAME),
                player: optional(NAME),
            };
            let card = Card {
                title: NAME.to_owned(),
                date: optional("6 April 2030"),
                team: player.clone().filter(|_| full),
                player: player.clone(),
                place: player.as_ref().filter(|_| full).map(|_| [count.max(2) as u32 / 2, 99]),
                blocks: keys().take(count).enumerate().map(block).collect(),
            };
            let plural = if count == 1 { "" } else { "s" };
            cards.push((format!("{kind} card with {count} block{plural}"), card));
        }
    }
    cards
}
