//! A player's own hands: titles, tags, search and deleting.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::hand::{Column, Entity};
use podium_entity::hand_tag;
use sea_orm::sea_query::SelectStatement;
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, EntityTrait, Order, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait,
};

use super::{Edit, Hand, Key, collection, video};
use crate::id::{CollectionId, HandId};
use crate::platform::collation::sort_key;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result, Session};

pub const MAX_TAGS: usize = 20;
/// The most tags in a player's list of them.
pub const MAX_TAGS_LISTED: usize = 200;
const MAX_TAG: usize = 30;

/// Changes to a hand's place in the library. A field that is `None` is left as it is.
#[derive(Debug, Clone, Default)]
pub struct Changes {
    pub title: Option<Option<String>>,
    pub tags: Option<Vec<String>>,
    pub collection: Option<Option<CollectionId>>,
}

#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub search: Option<String>,
    /// A hand must have all of these tags.
    pub tags: Vec<String>,
    pub collection: Option<CollectionId>,
}

#[crate::boxed]
pub async fn update(app: &App, caller: &Caller, key: Key, changes: Changes) -> Result<Arc<Hand>> {
    let mut edit = Edit::own(app, caller, key).await?;
    if let Some(title) = changes.title {
        edit.row.title = title.map(|title| text::name("title", &title)).transpose()?;
    }
    edit.tags = changes.tags.as_deref().map(check_tags).transpose()?;
    if let Some(Some(id)) = changes.collection {
        collection::lock_with_room(&edit.write, edit.caller, id, &[edit.row.id]).await?;
    }
    edit.row.collection_id = changes.collection.unwrap_or(edit.row.collection_id);
    edit.commit().await
}

/// Deletes a hand, with its link, comments, likes and videos.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, key: Key) -> Result<HandId> {
    let Edit { write, row, .. } = Edit::own(app, caller, key).await?;
    video::withdraw(&write, row.id).await?;
    Entity::delete_by_id(row.id).exec(&write.txn).await?;
    write.commit().await?;
    Ok(row.id)
}

/// The player's hands, newest first. A collection's hands are listed oldest first instead.
#[crate::boxed]
pub async fn list(
    app: &App,
    session: &Session,
    filter: Filter,
    request: PageRequest<HandId>,
) -> Result<Page<Arc<Hand>>> {
    let mut condition = Condition::all().add(Column::OwnerId.eq(session.player));
    let search = text::within("search", filter.search.as_deref().unwrap_or(""), text::MAX_SEARCH)?;
    let search = search.replace('♠', "s").replace('♥', "h").replace('♦', "d").replace('♣', "c");
    for word in text::words(&search) {
        condition = condition.add(Column::Search.like(format!("% {word}%")));
    }
    for tag in check_tags(&filter.tags)? {
        let tagged = hand_tag::Entity::find().select_only().column(hand_tag::Column::HandId);
        condition = condition
            .add(Column::Id.in_subquery(tagged.filter(hand_tag::Column::Tag.eq(tag)).into_query()));
    }
    let (order, beyond) = match filter.collection {
        Some(_) => (Order::Asc, request.after.map(|after| Column::Id.gt(after))),
        None => (Order::Desc, request.after.map(|after| Column::Id.lt(after))),
    };
    let condition = condition
        .add_option(filter.collection.map(|id| Column::CollectionId.eq(id)))
        .add_option(beyond);
    let query = Entity::find().filter(condition).order_by(Column::Id, order);
    let rows = query.limit(request.rows_to_fetch() as u64).all(&app.db.reader).await?;
    Ok(request.page(rows.into_iter().map(Hand::load_own).collect::<Result<_>>()?))
}

/// The tags of these hands. Ownership must already have been checked.
#[crate::boxed]
pub async fn tags(app: &App, hands: &[HandId]) -> Result<HashMap<HandId, Vec<String>>> {
    tags_of(&app.db.reader, hands).await
}

pub(super) async fn tags_of(
    db: &impl ConnectionTrait,
    hands: &[HandId],
) -> Result<HashMap<HandId, Vec<String>>> {
    let mut rows = Vec::new();
    for ids in hands.chunks(ROWS_PER_STATEMENT) {
        rows.extend(
            hand_tag::Entity::find()
                .filter(hand_tag::Column::HandId.is_in(ids.to_vec()))
                .all(db)
                .await?,
        );
    }
    rows.sort_by_cached_key(|row| sort_key(&row.tag));
    Ok(rows.into_iter().map(|row| (row.hand_id, row.tag)).into_group_map())
}

/// A player's tags, each with its number of hands, the most used first.
#[crate::boxed]
pub async fn tag_counts(app: &App, session: &Session) -> Result<Vec<(String, i64)>> {
    let own: SelectStatement = Entity::find()
        .select_only()
        .column(Column::Id)
        .filter(Column::OwnerId.eq(session.player))
        .into_query();
    let tag = hand_tag::Column::Tag;
    let count = hand_tag::Column::HandId.count();
    let query = hand_tag::Entity::find().select_only().column(tag).expr(count);
    let query = query.filter(hand_tag::Column::HandId.in_subquery(own)).group_by(tag);
    let mut counts: Vec<(String, i64)> = query.into_tuple().all(&app.db.reader).await?;
    counts.sort_by_cached_key(|(tag, count)| (-count, sort_key(tag)));
    counts.truncate(MAX_TAGS_LISTED);
    Ok(counts)
}

/// Validates tags, and returns them in lower case, sorted and without duplicates.
pub(super) fn check_tags(tags: &[String]) -> Result<Vec<String>> {
    if tags.len() > MAX_TAGS {
        return Err(Error::LimitExceeded(format!("A hand has at most {MAX_TAGS} tags.")));
    }
    let checked = tags.iter().map(|tag| Ok(text::line("tags", tag, MAX_TAG)?.to_lowercase()));
    let mut tags = checked.collect::<Result<Vec<String>>>()?;
    tags.sort();
    tags.dedup();
    Ok(tags)
}

pub(super) async fn replace_tags(
    write: &Write<'_>,
    hand_id: HandId,
    tags: Vec<String>,
) -> Result<Vec<String>> {
    hand_tag::Entity::delete_many()
        .filter(hand_tag::Column::HandId.eq(hand_id))
        .exec(&write.txn)
        .await?;
    let rows: Vec<_> =
        tags.iter().map(|tag| hand_tag::Model { hand_id, tag: tag.clone() }).collect();
    write.insert(hand_tag::Entity, rows).await?;
    Ok(tags)
}
