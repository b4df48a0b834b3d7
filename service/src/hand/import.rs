//! Importing the hands of a text or a file.

use std::fs::File;
use std::io::Read;

use podium_holdem::Card;
use podium_holdem::text::{self as history, Warning};

use super::Filing;
use super::new::{Filed, NewHands};
use crate::platform::idempotency::IdempotencyKey;
use crate::{App, Caller, Error, Result};

/// The longest text, in bytes. A thousand hands in any format take less.
const MAX_TEXT: usize = 5 << 20;

#[derive(Debug)]
pub enum Source {
    Text(String),
    File(File),
}

/// What the importer knows about a text that the text doesn't say.
#[derive(Debug, Default)]
pub struct Choices {
    /// The name of the hero, for hands that have none.
    pub hero: Option<String>,
    /// Each card that was assumed, with the card to put in its place.
    pub swaps: Vec<(Card, Card)>,
}

#[derive(Debug)]
pub struct Imported {
    pub hands: Vec<(Filed, Vec<Warning>)>,
    pub left_out: Vec<podium_holdem::Error>,
}

/// Stores the hands of a text that can be read, apart from those that the caller has already. A dry
/// run returns the same without storing anything. If the caller has used the idempotency `key`
/// before, the hands that were stored then are returned.
#[crate::boxed]
pub async fn import(
    app: &App,
    caller: &Caller,
    source: Source,
    choices: Choices,
    filing: Filing,
    is_dry_run: bool,
    key: Option<&str>,
) -> Result<Imported> {
    caller.signed_in()?;
    let read = app.file_turns.wait(caller.into()).await?.run(move || read(source, &choices));
    let history::Import { hands, left_out } = read.await??;
    let plays: Vec<_> = hands.iter().map(|it| &it.hand).collect();
    let request = (&plays, &filing.tags, filing.collection);
    let idempotency = key.map(|key| IdempotencyKey::new(key, &request)).transpose()?;
    let (plays, warnings): (Vec<_>, Vec<_>) =
        hands.into_iter().map(|it| ((it.hand, it.number), it.warnings)).unzip();
    let new = NewHands::prepare(app, caller, plays, filing, idempotency).await?;
    let filed = if is_dry_run { new.preview(app).await? } else { new.store(app, caller).await? };
    Ok(Imported { hands: filed.into_iter().zip(warnings).collect(), left_out })
}

fn read(source: Source, choices: &Choices) -> Result<history::Import> {
    let mut bytes = Vec::new();
    let text = match source {
        Source::Text(text) => text.into(),
        Source::File(file) => {
            file.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes).map_err(Error::internal)?;
            check_size(bytes.len())?;
            podium_sheet::decode(&bytes).map_err(|_| Error::invalid("file", "must be text"))?
        }
    };
    check_size(text.len())?;
    let mut import = history::read_as(&text, choices.hero.as_deref())?;
    for reading in &mut import.hands {
        for &(old, new) in &choices.swaps {
            if reading.hand.assumed_cards().contains(&old) {
                reading.hand = reading.hand.with_card_swapped(old, new)?;
            }
        }
    }
    Ok(import)
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT {
        return Err(Error::LimitExceeded(format!(
            "A text of hands is at most {} MiB.",
            MAX_TEXT >> 20
        )));
    }
    Ok(())
}
