//! Entering hands: whole, from a text, or a step at a time.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use podium_entity::{hand, hand_tag};
use podium_holdem::text::{self as history, Reading, Warning};
use podium_holdem::{ErrorKind, Setup, Step, Visibility};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use super::edit::derive;
use super::{Edit, Hand, Key, collection, library, video};
use crate::id::{CollectionId, HandId, PlayerId};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::rate::{self, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account};

/// The longest text, in bytes. A thousand hands in any format take less.
const MAX_TEXT: usize = 5 << 20;

/// Where new hands go in the library.
#[derive(Debug, Clone, Default)]
pub struct Filing {
    pub title: Option<String>,
    pub tags: Vec<String>,
    pub collection: Option<CollectionId>,
}

#[derive(Debug)]
pub enum Source {
    Text(String),
    File(File),
}

#[derive(Debug, Clone)]
pub struct Imported {
    pub hand: Arc<Hand>,
    pub warnings: Vec<Warning>,
}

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
    let new = NewHands::prepare(app, caller, vec![play], filing, idempotency).await?;
    Ok(new.store(app, caller).await?.remove(0))
}

/// Stores every hand in a text, or none. A dry run returns the hands without storing them. If the
/// caller has used the idempotency `key` before, the hands that were stored then are returned.
#[crate::boxed]
pub async fn import(
    app: &App,
    caller: &Caller,
    source: Source,
    filing: Filing,
    is_dry_run: bool,
    key: Option<&str>,
) -> Result<Vec<Imported>> {
    caller.signed_in()?;
    let readings = app.file_turns.wait(caller.into()).await?.run(|| read(source)).await??;
    let (plays, warnings): (Vec<_>, Vec<_>) =
        readings.into_iter().map(|it| (it.hand, it.warnings)).unzip();
    let request = (&plays, &filing.tags, filing.collection);
    let idempotency = key.map(|key| IdempotencyKey::new(key, &request)).transpose()?;
    let new = NewHands::prepare(app, caller, plays, filing, idempotency).await?;
    let hands = if is_dry_run { new.hands } else { new.store(app, caller).await? };
    Ok(hands
        .into_iter()
        .zip(warnings)
        .map(|(hand, warnings)| Imported { hand, warnings })
        .collect())
}

fn read(source: Source) -> Result<Vec<Reading>> {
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
    Ok(history::read(&text)?)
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

/// Hands that are ready to be stored.
struct NewHands {
    hands: Vec<Arc<Hand>>,
    rows: Vec<hand::Model>,
    tags: Vec<String>,
    collection: Option<CollectionId>,
    idempotency: Option<IdempotencyKey>,
}

impl NewHands {
    #[crate::boxed]
    async fn prepare(
        app: &App,
        caller: &Caller,
        plays: Vec<podium_holdem::Hand>,
        filing: Filing,
        idempotency: Option<IdempotencyKey>,
    ) -> Result<Self> {
        let title = filing.title.map(|title| text::name("title", &title)).transpose()?;
        let tags = library::check_tags(&filing.tags)?;
        let owner_id = caller.signed_in()?.player;
        let visibility = Visibility::default();
        // Lists are ordered by id, so sorting the ids keeps the hands in the order of the text.
        let mut ids: Vec<HandId> = plays.iter().map(|_| app.new_id()).collect();
        ids.sort();
        let mut hands = Vec::new();
        let mut rows = Vec::new();
        for (index, (&id, play)) in ids.iter().zip(plays).enumerate() {
            // Each hand after the first gets a numbered key. A key from a client never has a line
            // break, so it can't collide with a numbered one.
            let suffix = if index == 0 { String::new() } else { format!("\n{index}") };
            let mut row = hand::Model {
                id,
                owner_id,
                title: title.clone(),
                record: serde_json::Value::Null,
                visibility: serde_json::to_value(visibility)?,
                revision: 1,
                search: String::new(),
                currency_sign: None,
                decimals: 0,
                net: None,
                collection_id: filing.collection,
                link: None,
                desk_id: None,
                desk_action: None,
                like_count: 0,
                comment_count: 0,
                idempotency_key: idempotency.as_ref().map(|it| format!("{}{suffix}", it.key)),
                request_hash: idempotency.as_ref().map(|it| it.hash.clone()),
                created_at: app.clock.now(),
            };
            derive(&mut row, &play, &tags);
            rows.push(hand::Model { record: serde_json::to_value(&play)?, ..row.clone() });
            hands.push(Arc::new(Hand { key: Key::Own(id), play, visibility, row }));
            tokio::task::coop::consume_budget().await;
        }
        Ok(Self { hands, rows, tags, collection: filing.collection, idempotency })
    }

    #[crate::boxed]
    async fn store(self, app: &App, caller: &Caller) -> Result<Vec<Arc<Hand>>> {
        let Self { hands, rows, tags, collection, idempotency } = self;
        let session = caller.signed_in()?;
        let owner_id = session.player;
        let ids: Vec<HandId> = rows.iter().map(|row| row.id).collect();
        let write = Write::begin(app).await?;
        if let Some(idempotency) = &idempotency {
            // The exclusive lock makes a retry wait for the request that it repeats.
            account::lock_player(&write, session).await?;
            if let Some(first) = already_stored(&write, owner_id, idempotency, &rows).await? {
                return Ok(first);
            }
        } else {
            account::lock_players_shared(&write, session, []).await?;
        }
        if let Some(id) = collection {
            collection::lock_with_room(&write, owner_id, id, &ids).await?;
        }
        write.insert(hand::Entity, rows).await?;
        let tagged =
            ids.iter().flat_map(|&hand_id| tags.iter().map(move |tag| (hand_id, tag.clone())));
        let tagged: Vec<_> =
            tagged.map(|(hand_id, tag)| hand_tag::Model { hand_id, tag }).collect();
        write.insert(hand_tag::Entity, tagged).await?;
        rate::take(app, Limit::Hands, rate::Key::Player(owner_id), ids.len()).await?;
        write.commit().await?;
        Ok(hands)
    }
}

/// Returns the hands that an earlier request with this idempotency key stored, if there was one.
async fn already_stored(
    write: &Write<'_>,
    owner: PlayerId,
    idempotency: &IdempotencyKey,
    rows: &[hand::Model],
) -> Result<Option<Vec<Arc<Hand>>>> {
    let keys = rows.iter().map(|row| row.idempotency_key.clone());
    let query = hand::Entity::find().filter(hand::Column::OwnerId.eq(owner));
    let query = query.filter(hand::Column::IdempotencyKey.is_in(keys));
    let stored = query.order_by_asc(hand::Column::Id).all(&write.txn).await?;
    let Some(first) = stored.first() else { return Ok(None) };
    idempotency.require_same(first.request_hash.as_deref())?;
    if stored.len() < rows.len() {
        return Err(Error::conflict("These hands were stored, and some have been deleted since."));
    }
    stored.into_iter().map(Hand::load_own).collect::<Result<_>>().map(Some)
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

/// Adds a step to a hand. If `after` is given, the hand must have exactly that many actions.
pub async fn add_step(
    app: &App,
    caller: &Caller,
    key: Key,
    after: Option<usize>,
    step: impl FnOnce(&podium_holdem::Table) -> Result<Step>,
) -> Result<Arc<Hand>> {
    amend(app, caller, key, |play| {
        Ok(require_action_count(play, after)?.with(&step(play.table())?)?)
    })
    .await
}

/// Adds a line of text to a hand. If `after` is given, the hand must have exactly that many
/// actions, except that retrying a line which is already in that place succeeds and adds nothing.
#[crate::boxed]
pub async fn add_line(
    app: &App,
    caller: &Caller,
    key: Key,
    after: Option<usize>,
    line: &str,
    is_retry: bool,
) -> Result<AddedLine> {
    let line = text::within("text", line, text::MAX_DESCRIPTION)?;
    let mut warnings = Vec::new();
    let mut action_count = 0;
    let change = |play: &podium_holdem::Hand| {
        let found = after.filter(|_| is_retry).and_then(|at| history::find_line(play, at, line));
        let is_there = found.is_some();
        let reading = match found {
            Some(reading) => reading,
            None => history::add_line(require_action_count(play, after)?, line)?,
        };
        warnings = reading.warnings;
        action_count = reading.hand.turns().len();
        Ok(if is_there { play.clone() } else { reading.hand })
    };
    let hand = amend(app, caller, key, change).await?;
    Ok(AddedLine { hand, warnings, action_count })
}

#[crate::boxed]
pub async fn take_back(
    app: &App,
    caller: &Caller,
    key: Key,
    after: Option<usize>,
) -> Result<Arc<Hand>> {
    let nothing = || Error::conflict("This hand has no action to take back.");
    amend(app, caller, key, |play| {
        require_action_count(play, after)?.without_last_step().ok_or_else(nothing)
    })
    .await
}

/// Fails if `after` is given and the hand has a different number of actions, so that a double tap
/// or a retry is not applied twice.
fn require_action_count(
    play: &podium_holdem::Hand,
    after: Option<usize>,
) -> Result<&podium_holdem::Hand> {
    match (after, play.turns().len()) {
        (Some(after), count) if after != count => {
            Err(Error::conflict(format!("The hand has {count} actions now, and not {after}.")))
        }
        _ => Ok(play),
    }
}
