//! The transaction that every change to a hand goes through.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use podium_entity::hand::{Entity, Model};
use podium_holdem::{Card, Cards, Visibility};
use sea_orm::sea_query::LockType;
use sea_orm::{ActiveModelTrait, EntityTrait, IntoActiveModel, QuerySelect};

use super::{Hand, Key, library};
use crate::id::{HandId, PlayerId};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account};

/// A hand that is locked for a change. Nothing in it is masked, whoever the caller is.
pub(crate) struct Edit<'a> {
    pub write: Write<'a>,
    pub caller: PlayerId,
    pub row: Model,
    pub play: podium_holdem::Hand,
    pub visibility: Visibility,
    /// The hand's tags, if they are to be replaced.
    pub(super) tags: Option<Vec<String>>,
    key: Key,
    before: Model,
}

impl<'a> Edit<'a> {
    /// Begins a change that only the hand's owner may make.
    #[crate::boxed]
    pub async fn own(app: &'a App, caller: &Caller, key: Key) -> Result<Self> {
        let edit = Self::by_viewer(app, caller, key).await?;
        edit.require_owner()?;
        Ok(edit)
    }

    /// Begins a change that anyone who can see the hand may make.
    pub(super) async fn by_viewer(app: &'a App, caller: &Caller, key: Key) -> Result<Self> {
        let (write, player) = begin(app, caller).await?;
        let row = key.select(caller).lock(LockType::NoKeyUpdate).one(&write.txn).await?;
        Self::of(write, player, row, key)
    }

    /// Begins a change without checking access, for a use case that makes its own check.
    pub(super) async fn unchecked(write: Write<'a>, caller: PlayerId, id: HandId) -> Result<Self> {
        let row = Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(&write.txn).await?;
        Self::of(write, caller, row, Key::Own(id))
    }

    fn of(write: Write<'a>, caller: PlayerId, row: Option<Model>, key: Key) -> Result<Self> {
        let row = row.ok_or(Error::NotFound("hand"))?;
        let play = serde_json::from_value(row.record.clone())?;
        let visibility = serde_json::from_value(row.visibility.clone())?;
        Ok(Self { write, caller, play, visibility, tags: None, key, before: row.clone(), row })
    }

    pub(super) fn is_by_owner(&self) -> bool {
        self.caller == self.row.owner_id
    }

    pub(super) fn require_owner(&self) -> Result<()> {
        if self.is_by_owner() {
            Ok(())
        } else {
            Err(Error::Forbidden("Only the hand's owner can do that."))
        }
    }

    /// Commits the change, and returns the hand as its key shows it. If the owner has just ended
    /// the link that they used as the key, the hand is returned unmasked.
    pub(super) fn commit(self) -> BoxFuture<'a, Result<Arc<Hand>>> {
        // Boxed, so that it is compiled once and not for each use case that awaits it.
        Box::pin(self.store_and_commit())
    }

    async fn store_and_commit(mut self) -> Result<Arc<Hand>> {
        self.row.visibility = serde_json::to_value(self.visibility)?;
        self.row.record = serde_json::to_value(&self.play)?;
        let shown = |row: &Model| (row.record.clone(), row.visibility.clone(), row.title.clone());
        let looks_different = shown(&self.row) != shown(&self.before);
        if looks_different || self.tags.is_some() {
            let tags = match self.tags {
                Some(tags) => library::replace_tags(&self.write, self.row.id, tags).await?,
                None => library::tags_of(&self.write.txn, &[self.row.id])
                    .await?
                    .into_values()
                    .flatten()
                    .collect(),
            };
            derive(&mut self.row, &self.play, &tags);
            self.row.revision += i32::from(looks_different);
        }
        if self.row != self.before {
            self.row.clone().into_active_model().reset_all().update(&self.write.txn).await?;
        }
        self.write.commit().await?;
        match self.key {
            Key::Link(link) if self.row.link == Some(link) => Hand::load(self.row, self.key),
            _ => Hand::load_own(self.row),
        }
    }
}

/// Begins a write, and checks that the caller's session is still valid.
pub(super) async fn begin<'a>(app: &'a App, caller: &Caller) -> Result<(Write<'a>, PlayerId)> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    account::lock_players_shared(&write, session, []).await?;
    Ok((write, session.player))
}

/// Fills in the columns that follow from the hand, its title and its tags.
pub(super) fn derive(row: &mut Model, play: &podium_holdem::Hand, tags: &[String]) {
    let table = play.table();
    row.currency_sign = table.unit.sign.map(String::from);
    row.decimals = table.unit.decimals.into();
    row.net = table.hero.and_then(|hero| play.net(hero));

    let mut phrases: Vec<String> = row.title.iter().chain(tags).cloned().collect();
    phrases.push(table.stakes());
    phrases.extend(table.seats.iter().filter_map(|seat| seat.name.clone()));
    phrases.extend(play.board().chunks(1).map(|card| Cards(card).to_string()));
    if let Some(hero) = table.hero.map(|seat| &table.seats[seat]) {
        phrases.push(hero.position.to_string());
        phrases
            .extend(hero.cards[0].zip(hero.cards[1]).map(|(a, b)| spellings(a.max(b), a.min(b))));
    }
    row.search = text::words(&phrases.join(" ")).iter().flat_map(|word| [" ", word]).collect();
}

/// The ways to write two hole cards that a search should find, such as `AsKh KhAs AKo`.
fn spellings(high: Card, low: Card) -> String {
    let rank = |card: Card| card.to_string().remove(0);
    let suited = if high.suit() == low.suit() { 's' } else { 'o' };
    format!("{high}{low} {low}{high} {}{}{suited}", rank(high), rank(low))
}
