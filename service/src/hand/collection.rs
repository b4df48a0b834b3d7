//! Collections: a night's hands, and what the hero made in them. They are private to their owner.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use podium_entity::hand;
pub use podium_entity::hand_collection::Model as Collection;
use podium_entity::hand_collection::{Column, Entity};
use podium_holdem::Unit;
use sea_orm::sea_query::{Expr, LockType};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, QuerySelect,
};

use super::edit::begin;
use crate::id::{CollectionId, HandId, PlayerId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::rate::{self, Limit};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result, Session};

const MAX_HANDS: usize = 20_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Totals {
    pub hands: usize,
    /// The hero's net in each currency, over the hands in which it is known.
    pub nets: Vec<(Unit, i128)>,
}

#[crate::boxed]
pub async fn create_collection(app: &App, caller: &Caller, name: &str) -> Result<Collection> {
    let (write, owner_id) = begin(app, caller).await?;
    let name = text::name("name", name)?;
    let collection = Collection { id: app.new_id(), owner_id, name, created_at: app.clock.now() };
    write.insert(Entity, [collection.clone()]).await?;
    rate::take(app, Limit::Hands, rate::Key::Player(owner_id), 1).await?;
    write.commit().await?;
    Ok(collection)
}

#[crate::boxed]
pub async fn rename_collection(
    app: &App,
    caller: &Caller,
    id: CollectionId,
    name: &str,
) -> Result<Collection> {
    let (write, owner) = begin(app, caller).await?;
    let collection =
        Collection { name: text::name("name", name)?, ..lock(&write, owner, id).await? };
    collection.clone().into_active_model().reset_all().update(&write.txn).await?;
    write.commit().await?;
    Ok(collection)
}

/// Deletes a collection. The hands that were in it stay in the library.
#[crate::boxed]
pub async fn delete_collection(app: &App, caller: &Caller, id: CollectionId) -> Result<()> {
    let (write, owner) = begin(app, caller).await?;
    lock_hands(&write, hand::Column::CollectionId.eq(id), owner).await?;
    lock(&write, owner, id).await?;
    Entity::delete_by_id(id).exec(&write.txn).await?;
    write.commit().await
}

/// Moves hands into a collection, all or none.
#[crate::boxed]
pub async fn collect(
    app: &App,
    caller: &Caller,
    id: CollectionId,
    hands: &[HandId],
) -> Result<Collection> {
    if hands.len() > podium_holdem::MAX_HANDS {
        let most = podium_holdem::MAX_HANDS;
        return Err(Error::LimitExceeded(format!("At most {most} hands can be added at once.")));
    }
    let (write, owner) = begin(app, caller).await?;
    let chosen = hand::Column::Id.is_in(hands.to_vec());
    let own = lock_hands(&write, chosen.clone(), owner).await?;
    if hands.iter().any(|id| own.binary_search(id).is_err()) {
        return Err(Error::NotFound("hand"));
    }
    let collection = lock_with_room(&write, owner, id, &own).await?;
    let update = hand::Entity::update_many().col_expr(hand::Column::CollectionId, Expr::value(id));
    update.filter(chosen).exec(&write.txn).await?;
    write.commit().await?;
    Ok(collection)
}

/// Locks the owner's matching hands in order of id. To avoid deadlocks, hands are always locked
/// before their collection.
async fn lock_hands(write: &Write<'_>, which: Expr, owner: PlayerId) -> Result<Vec<HandId>> {
    let query = hand::Entity::find().select_only().column(hand::Column::Id).filter(which);
    let query = query.filter(hand::Column::OwnerId.eq(owner)).order_by_asc(hand::Column::Id);
    Ok(query.lock(LockType::NoKeyUpdate).into_tuple().all(&write.txn).await?)
}

async fn lock(write: &Write<'_>, owner: PlayerId, id: CollectionId) -> Result<Collection> {
    let query =
        Entity::find_by_id(id).filter(Column::OwnerId.eq(owner)).lock(LockType::NoKeyUpdate);
    query.one(&write.txn).await?.ok_or(Error::NotFound("collection"))
}

/// Locks one of the owner's collections, and fails if it has no room for `hands`.
pub(super) async fn lock_with_room(
    write: &Write<'_>,
    owner: PlayerId,
    id: CollectionId,
    hands: &[HandId],
) -> Result<Collection> {
    let collection = lock(write, owner, id).await?;
    let others = hand::Entity::find().filter(hand::Column::CollectionId.eq(id));
    let others =
        others.filter(hand::Column::Id.is_not_in(hands.to_vec())).count(&write.txn).await?;
    if others as usize + hands.len() > MAX_HANDS {
        return Err(Error::LimitExceeded(format!("A collection holds at most {MAX_HANDS} hands.")));
    }
    Ok(collection)
}

#[crate::boxed]
pub async fn find_collection(
    app: &App,
    caller: &Caller,
    id: CollectionId,
) -> Result<Option<Collection>> {
    let query = Entity::find_by_id(id).filter(Column::OwnerId.is_in(caller.player()));
    Ok(query.one(&app.db.reader).await?)
}

/// Loads collections without checking access. The ids must come from the caller's own hands.
#[crate::boxed]
pub async fn find_collections(
    app: &App,
    ids: &[CollectionId],
) -> Result<HashMap<CollectionId, Collection>> {
    let mut found = HashMap::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let rows =
            Entity::find().filter(Column::Id.is_in(ids.to_vec())).all(&app.db.reader).await?;
        found.extend(rows.into_iter().map(|row| (row.id, row)));
    }
    Ok(found)
}

/// The player's collections, newest first.
#[crate::boxed]
pub async fn collections(
    app: &App,
    session: &Session,
    request: PageRequest<CollectionId>,
) -> Result<Page<Collection>> {
    let mut query = Entity::find().filter(Column::OwnerId.eq(session.player));
    if let Some(after) = request.after {
        query = query.filter(Column::Id.lt(after));
    }
    let query = query.order_by_desc(Column::Id).limit(request.rows_to_fetch() as u64);
    Ok(request.page(query.all(&app.db.reader).await?))
}

/// The totals of collections, leaving out empty ones. Ownership must already have been checked.
#[crate::boxed]
pub async fn totals(app: &App, ids: &[CollectionId]) -> Result<HashMap<CollectionId, Totals>> {
    use hand::Column::{CollectionId as Of, CurrencySign, Decimals, Net};
    let mut rows: Vec<(CollectionId, Option<String>, i32, Option<i64>)> = Vec::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let query = hand::Entity::find().select_only().columns([Of, CurrencySign, Decimals, Net]);
        let query = query.filter(Of.is_in(ids.to_vec()));
        rows.extend(query.into_tuple::<(_, _, _, _)>().all(&app.db.reader).await?);
    }
    let results = rows.into_iter().map(|(id, sign, decimals, net)| {
        (id, (Unit { decimals: decimals as u8, sign: sign.and_then(|it| it.chars().next()) }, net))
    });
    Ok(results
        .into_iter()
        .into_group_map()
        .into_iter()
        .map(|(id, results)| (id, sum(&results)))
        .collect())
}

/// Each currency is summed in the smallest unit that any of its hands has.
fn sum(results: &[(Unit, Option<i64>)]) -> Totals {
    let mut nets = BTreeMap::<Option<char>, (Unit, i128)>::new();
    for (unit, net) in results.iter().filter_map(|&(unit, net)| Some((unit, i128::from(net?)))) {
        let (so_far, total) = nets.entry(unit.sign).or_insert((unit, 0));
        let decimals = so_far.decimals.max(unit.decimals);
        let scaled = |amount: i128, from: u8| amount * 10i128.pow((decimals - from).into());
        *total = scaled(*total, so_far.decimals) + scaled(net, unit.decimals);
        so_far.decimals = decimals;
    }
    Totals { hands: results.len(), nets: nets.into_values().collect() }
}
