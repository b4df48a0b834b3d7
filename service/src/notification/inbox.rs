//! A player's inbox and notification settings. Nobody else can see either.

use futures_util::StreamExt;
use podium_entity::notification::{Column, Entity};
use podium_entity::notification_mute as mute;
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{
    ColumnTrait, EntityTrait, Iterable, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect,
    Select,
};

use super::{Kind, Notification, inbox_topic};
use crate::id::{NotificationId, PlayerId};
use crate::platform::event::{Event, Events, Subject};
use crate::platform::write::Write;
use crate::{App, Caller, Error, MAX_PAGE_SIZE, Page, PageRequest, Result, Session, account};

/// An update that is sent to a player who subscribes to their inbox.
#[derive(Debug)]
pub struct Update {
    /// `None` if only the unread count has changed.
    pub notification: Option<Notification>,
    pub unread_count: u64,
}

fn inbox(player: PlayerId) -> Select<Entity> {
    Entity::find().filter(Column::PlayerId.eq(player))
}

#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: NotificationId) -> Result<Option<Notification>> {
    let Some(player) = caller.player() else { return Ok(None) };
    inbox(player)
        .filter(Column::Id.eq(id))
        .one(&app.db.reader)
        .await?
        .map(Notification::of)
        .transpose()
}

/// The player's notifications, newest first.
#[crate::boxed]
pub async fn list(
    app: &App,
    session: &Session,
    only_unread: bool,
    request: PageRequest<i32>,
) -> Result<Page<Notification>> {
    let mut query =
        inbox(session.player).filter(Column::Sequence.lt(request.after.unwrap_or(i32::MAX)));
    if only_unread {
        query = query.filter(Column::ReadAt.is_null());
    }
    let rows = query
        .order_by_desc(Column::Sequence)
        .limit(request.rows_to_fetch() as u64)
        .all(&app.db.reader)
        .await?;
    Ok(request.page(rows.into_iter().map(Notification::of).collect::<Result<_>>()?))
}

#[crate::boxed]
pub async fn unread_count(app: &App, session: &Session) -> Result<u64> {
    Ok(inbox(session.player).filter(Column::ReadAt.is_null()).count(&app.db.reader).await?)
}

/// Marks the given notifications as read, or all of them if `ids` is `None`. A notification that
/// was already read keeps its `read_at`.
#[crate::boxed]
pub async fn mark_read(app: &App, caller: &Caller, ids: Option<Vec<NotificationId>>) -> Result<()> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = account::lock_player(&write, session).await?.id;
    let mut update = Entity::update_many().col_expr(Column::ReadAt, Expr::value(app.clock.now()));
    if let Some(mut ids) = ids {
        if ids.len() > MAX_PAGE_SIZE {
            return Err(Error::LimitExceeded(format!(
                "At most {MAX_PAGE_SIZE} notifications can be named at once."
            )));
        }
        ids.sort();
        ids.dedup();
        if inbox(player).filter(Column::Id.is_in(ids.clone())).count(&write.txn).await?
            != ids.len() as u64
        {
            return Err(Error::NotFound("notification"));
        }
        update = update.filter(Column::Id.is_in(ids));
    }
    update
        .filter(Column::PlayerId.eq(player))
        .filter(Column::ReadAt.is_null())
        .exec(&write.txn)
        .await?;
    write.signal(inbox_topic(player));
    write.commit().await
}

/// Every kind of notification, with whether the player has it switched on.
#[crate::boxed]
pub async fn settings(app: &App, session: &Session) -> Result<Vec<(Kind, bool)>> {
    let mutes = mute::Entity::find()
        .filter(mute::Column::PlayerId.eq(session.player))
        .all(&app.db.reader)
        .await?;
    Ok(Kind::iter().map(|kind| (kind, mutes.iter().all(|mute| mute.kind != kind))).collect())
}

#[crate::boxed]
pub async fn set_enabled(app: &App, caller: &Caller, kind: Kind, is_enabled: bool) -> Result<()> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player_id = account::lock_player(&write, session).await?.id;
    if is_enabled {
        mute::Entity::delete_by_id((player_id, kind)).exec(&write.txn).await?;
    } else {
        let mut keep = OnConflict::columns([mute::Column::PlayerId, mute::Column::Kind]);
        write.upsert(mute::Entity, [mute::Model { player_id, kind }], keep.do_nothing()).await?;
    }
    write.commit().await
}

impl Subject for Update {
    type Id = PlayerId;
    type Facts = ();
}

/// Streams the current unread count, and then each new notification and each change to the count.
/// If `after` is given, the stream starts with the notifications after that sequence number.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, after: Option<i32>) -> Result<Events<Update>> {
    let app = app.clone();
    let session = caller.signed_in()?.clone();
    let mut listener = inbox_topic(session.player).listen(&app);
    let last = inbox(session.player).order_by_desc(Column::Sequence).one(&app.db.reader).await?;
    // An inbox that has been pruned to nothing counts from 1 again.
    let mut seen = last.map_or(0, |it| it.sequence).min(after.unwrap_or(i32::MAX));
    let events = async_stream::try_stream! {
        let mut last_count = app.db.retry_until_up(|| unread_count(&app, &session)).await?;
        yield Event::for_one(&app, Update { notification: None, unread_count: last_count });
        loop {
            let (new, unread_count) = app.db.retry_until_up(|| read_after(&app, session.player, seen)).await?;
            if new.is_empty() && unread_count == last_count {
                listener.notified().await;
            } else if new.is_empty() {
                yield Event::for_one(&app, Update { notification: None, unread_count });
            }
            last_count = unread_count;
            for row in new {
                seen = row.sequence;
                yield Event::for_one(&app, Update { notification: Some(Notification::of(row)?), unread_count });
            }
        }
    };
    Ok(events.boxed())
}

/// The next notifications after number `seen`, and the unread count at the same moment.
async fn read_after(
    app: &App,
    player: PlayerId,
    seen: i32,
) -> Result<(Vec<podium_entity::notification::Model>, u64)> {
    let txn = app.db.snapshot().await?;
    let query = inbox(player).filter(Column::Sequence.gt(seen)).order_by_asc(Column::Sequence);
    let new = query.limit(MAX_PAGE_SIZE as u64).all(&txn).await?;
    Ok((new, inbox(player).filter(Column::ReadAt.is_null()).count(&txn).await?))
}
