//! Entering a hand a step at a time, and correcting it.

use std::sync::Arc;

use podium_holdem::text::{self as history, Warning};
use podium_holdem::{Action, ErrorKind, Play, Setup, Step};
use sha2::{Digest, Sha256};

use super::new::NewHands;
use super::{Edit, Filing, Hand, Key, video};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::text;
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone)]
pub struct AddedLine {
    pub hand: Arc<Hand>,
    pub warnings: Vec<Warning>,
    /// How many actions the hand had just after the line. After a retry it may have more by now.
    pub action_count: usize,
}

/// Stores a new hand. `steps` is given the table, so that it can name players by seat. The error
/// for an illegal step has that step's index in the list. If the caller has used the idempotency
/// `key` before, the hand that was stored then is returned as it is now.
pub async fn create(
    app: &App,
    caller: &Caller,
    setup: Setup,
    steps: impl FnOnce(&podium_holdem::Table) -> Result<Vec<Step>>,
    filing: Filing,
    key: Option<&str>,
) -> Result<Arc<Hand>> {
    caller.signed_in()?;
    let mut play = podium_holdem::Hand::new(setup.table()?)?;
    for (index, step) in steps(play.table())?.iter().enumerate() {
        play = play.with(step).map_err(|mut error| {
            if let ErrorKind::Illegal(at) = &mut error.kind {
                *at = index;
            }
            error
        })?;
    }
    let request = (&play, &filing.title, &filing.tags, filing.collection);
    let idempotency = key.map(|key| IdempotencyKey::new(key, &request)).transpose()?;
    let new = NewHands::prepare(app, caller, vec![(play, None)], filing, idempotency).await?;
    Ok(new.store(app, caller).await?.remove(0).hand)
}

/// Replaces a hand with the result of `change`.
pub async fn amend(
    app: &App,
    caller: &Caller,
    key: Key,
    change: impl FnOnce(&podium_holdem::Hand) -> Result<podium_holdem::Hand>,
) -> Result<Arc<Hand>> {
    let mut edit = Edit::own(app, caller, key).await?;
    let changed = change(&edit.play)?;
    // The hero's cards have their own visibility setting, so after a change of hero an old video
    // could show cards that are now hidden.
    if changed.table().hero != edit.play.table().hero {
        video::withdraw(&edit.write, edit.row.id).await?;
    }
    edit.play = changed;
    edit.commit().await
}

/// Adds a step to a hand. The hand's actions must be those of `after`.
pub async fn add_step(
    app: &App,
    caller: &Caller,
    key: Key,
    after: &After,
    step: impl FnOnce(&podium_holdem::Table) -> Result<Step>,
) -> Result<Arc<Hand>> {
    amend(app, caller, key, |play| Ok(after.require(play)?.with(&step(play.table())?)?)).await
}

/// Adds a line of text to a hand. The hand's actions must be those of `after`,
/// except that retrying a line which is already in that place succeeds and adds nothing.
#[crate::boxed]
pub async fn add_line(
    app: &App,
    caller: &Caller,
    key: Key,
    after: &After,
    line: &str,
    is_retry: bool,
) -> Result<AddedLine> {
    let line = text::within("text", line, text::MAX_DESCRIPTION)?;
    let mut warnings = Vec::new();
    let mut action_count = 0;
    let change = |play: &podium_holdem::Hand| {
        let found = after
            .count
            .filter(|_| is_retry && after.is_start_of(play))
            .and_then(|at| history::find_line(play, at, line));
        let is_there = found.is_some();
        let reading = match found {
            Some(reading) => reading,
            None => history::add_line(after.require(play)?, line)?,
        };
        warnings = reading.warnings;
        action_count = reading.hand.turns().len();
        Ok(if is_there { play.clone() } else { reading.hand })
    };
    let hand = amend(app, caller, key, change).await?;
    Ok(AddedLine { hand, warnings, action_count })
}

#[crate::boxed]
pub async fn take_back(app: &App, caller: &Caller, key: Key, after: &After) -> Result<Arc<Hand>> {
    let nothing = || Error::conflict("This hand has no action to take back.");
    amend(app, caller, key, |play| after.require(play)?.without_last_step().ok_or_else(nothing))
        .await
}

/// The actions that a caller believes a hand to have. They are checked so that a double tap or a retry
/// is not applied twice, and a step doesn't follow actions that the caller hasn't seen.
#[derive(Debug, Default)]
pub struct After {
    pub count: Option<usize>,
    /// What [`actions_digest`] gives for them.
    pub digest: Option<String>,
}

impl After {
    fn is_start_of(&self, play: &podium_holdem::Hand) -> bool {
        let count = self.count.unwrap_or(usize::MAX);
        self.digest.as_ref().is_none_or(|it| *it == actions_digest(play, count))
    }

    fn require<'a>(&self, play: &'a podium_holdem::Hand) -> Result<&'a podium_holdem::Hand> {
        match (self.count, play.turns().len()) {
            (Some(after), count) if after != count => {
                Err(Error::conflict(format!("The hand has {count} actions now, and not {after}.")))
            }
            _ if !self.is_start_of(play) => Err(Error::conflict("The hand has other actions now.")),
            _ => Ok(play),
        }
    }
}

/// Identifies the betting in a hand's first `count` actions. Cards, names and decimal places can
/// change without changing it.
pub fn actions_digest(play: &podium_holdem::Hand, count: usize) -> String {
    let mut digest = Sha256::new();
    for turn in play.turns().iter().take(count) {
        if let Action::Play { seat, play: did } = turn.action {
            let paid = play.table().unit.plain(turn.paid);
            digest.update(format!("{seat} {} {paid};", matches!(did, Play::Fold | Play::Muck)));
        }
    }
    hex::encode(&digest.finalize()[..8])
}
