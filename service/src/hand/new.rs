//! Adds hands to a player's library, without adding any of them twice.

use std::collections::HashMap;
use std::sync::Arc;

use podium_entity::{hand, hand_tag};
use podium_holdem::{Action, Play, Visibility};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};
use sha2::{Digest, Sha256};

use super::edit::derive;
use super::{Hand, Key, collection, library};
use crate::id::{CollectionId, HandId, PlayerId};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::rate::{self, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account};

/// Where new hands go in the library.
#[derive(Debug, Clone, Default)]
pub struct Filing {
    pub title: Option<String>,
    pub tags: Vec<String>,
    pub collection: Option<CollectionId>,
}

#[derive(Debug, Clone)]
pub struct Filed {
    pub hand: Arc<Hand>,
    /// Whether the player had this hand already. If so, `hand` is the one that they had.
    pub is_duplicate: bool,
}

/// Hands that are ready to be stored.
pub(super) struct NewHands {
    owner_id: PlayerId,
    hands: Vec<(Arc<Hand>, hand::Model)>,
    tags: Vec<String>,
    collection: Option<CollectionId>,
    idempotency: Option<IdempotencyKey>,
}

impl NewHands {
    /// Each of `plays` comes with its site's number for it, if it has one.
    #[crate::boxed]
    pub async fn prepare(
        app: &App,
        caller: &Caller,
        plays: Vec<(podium_holdem::Hand, Option<String>)>,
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
        for (index, (&id, (play, number))) in ids.iter().zip(plays).enumerate() {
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
                source: number.map(|number| source(&number, &play)).transpose()?,
                created_at: app.clock.now(),
            };
            derive(&mut row, &play, &tags);
            let whole = hand::Model { record: serde_json::to_value(&play)?, ..row.clone() };
            hands.push((Arc::new(Hand { key: Key::Own(id), play, visibility, row }), whole));
            tokio::task::coop::consume_budget().await;
        }
        Ok(Self { owner_id, hands, tags, collection: filing.collection, idempotency })
    }

    /// Returns what [`Self::store`] would.
    pub async fn preview(mut self, app: &App) -> Result<Vec<Filed>> {
        Ok(self.sort_out(&app.db.reader).await?.0)
    }

    #[crate::boxed]
    pub async fn store(mut self, app: &App, caller: &Caller) -> Result<Vec<Filed>> {
        let write = Write::begin(app).await?;
        // The exclusive lock makes a request wait for another one with the same hands.
        account::lock_player(&write, caller.signed_in()?).await?;
        let (filed, rows) = self.sort_out(&write.txn).await?;
        let ids: Vec<HandId> = rows.iter().map(|row| row.id).collect();
        if ids.is_empty() {
            return Ok(filed);
        }
        if let Some(id) = self.collection {
            collection::lock_with_room(&write, self.owner_id, id, &ids).await?;
        }
        write.insert(hand::Entity, rows).await?;
        let tagged = ids.iter().flat_map(|&hand_id| {
            self.tags.iter().map(move |tag| hand_tag::Model { hand_id, tag: tag.clone() })
        });
        write.insert(hand_tag::Entity, tagged.collect::<Vec<_>>()).await?;
        rate::take(app, Limit::Hands, rate::Key::Player(self.owner_id), ids.len()).await?;
        write.commit().await?;
        Ok(filed)
    }

    /// Returns what becomes of each hand, and the rows of those that are new. A hand is not new if
    /// an earlier request with this idempotency key stored it, or if its source is in the library.
    async fn sort_out(
        &mut self,
        db: &impl ConnectionTrait,
    ) -> Result<(Vec<Filed>, Vec<hand::Model>)> {
        let retried =
            self.stored_by(db, hand::Column::IdempotencyKey, |it| &it.idempotency_key).await?;
        let mut known = self.stored_by(db, hand::Column::Source, |it| &it.source).await?;
        if let Some((idempotency, first)) = self.idempotency.as_ref().zip(retried.values().next()) {
            idempotency.require_same(first.row.request_hash.as_deref())?;
        }
        let (mut filed, mut rows) = (Vec::new(), Vec::new());
        for (hand, row) in self.hands.drain(..) {
            let earlier = row.idempotency_key.as_ref().and_then(|it| retried.get(it));
            let same = row.source.as_ref().and_then(|it| known.get(it));
            filed.push(match (earlier, same) {
                (Some(hand), _) => Filed { hand: hand.clone(), is_duplicate: false },
                (None, Some(hand)) => Filed { hand: hand.clone(), is_duplicate: true },
                (None, None) if !retried.is_empty() => {
                    return Err(Error::conflict(
                        "These hands were stored, and some have been deleted since.",
                    ));
                }
                (None, None) => {
                    known.extend(row.source.clone().map(|source| (source, hand.clone())));
                    rows.push(row);
                    Filed { hand, is_duplicate: false }
                }
            });
        }
        Ok((filed, rows))
    }

    /// Loads the owner's hands that have the same value in `column` as a new one, by that value.
    async fn stored_by(
        &self,
        db: &impl ConnectionTrait,
        column: hand::Column,
        value: fn(&hand::Model) -> &Option<String>,
    ) -> Result<HashMap<String, Arc<Hand>>> {
        let values: Vec<_> = self.hands.iter().filter_map(|it| value(&it.1).clone()).collect();
        if values.is_empty() {
            return Ok(HashMap::new());
        }
        let query = hand::Entity::find().filter(hand::Column::OwnerId.eq(self.owner_id));
        let rows = query.filter(column.is_in(values)).all(db).await?;
        rows.into_iter()
            .map(|row| Ok((value(&row).clone().unwrap_or_default(), Hand::load_own(row)?)))
            .collect()
    }
}

/// Identifies a site's hand. Converters and home games reuse numbers, so the stacks, the betting and
/// the board count too. Hole cards and names don't, because each player's file has its own.
fn source(number: &str, play: &podium_holdem::Hand) -> Result<String> {
    let stacks: Vec<_> = play.table().seats.iter().map(|seat| seat.stack).collect();
    let is_betting =
        |it: &Action| !matches!(it, Action::Play { play: Play::Show | Play::Muck, .. });
    let actions: Vec<_> = play.actions().filter(is_betting).collect();
    Ok(hex::encode(&Sha256::digest(serde_json::to_vec(&(number, stacks, actions))?)[..16]))
}
