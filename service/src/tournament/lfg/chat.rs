//! A team's chat. A group of two or more players is a team, so a group keeps its chat when it
//! leaves the queue.
//!
//! Only the team's current members can read or write the chat. Organisers have no special access.

use futures_util::StreamExt;
use podium_bracket::Seed;
pub use podium_entity::chat_message::Model as Message;
use podium_entity::chat_message::{Column, Entity};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::news::{ChatMessageSent, chat_topic};
use crate::id::TeamId;
use crate::platform::event::{Event, Events, Subject, check_resumable};
use crate::platform::rate::{self, Key, Limit};
use crate::platform::text;
use crate::tournament::{self, Edit, Role, Team};
use crate::{App, Caller, Error, MAX_PAGE_SIZE, Page, PageRequest, Result};

const MAX_LENGTH: usize = 1000;
const NOT_ON_TEAM: Error = Error::Forbidden("Only the team's players can use its chat.");

fn is_on(team: &Team, caller: &Caller) -> bool {
    caller.player().and_then(|player| team.role_of(player)).is_some()
}

#[crate::boxed]
pub async fn send(app: &App, caller: &Caller, id: TeamId, words: &str) -> Result<Message> {
    let (Edit { write, tournament, .. }, seed) =
        Edit::of_team(app, caller, id, Role::Regular).await?;
    let team = &tournament.teams[seed];
    let author_id = caller.signed_in()?.player;
    if !is_on(team, caller) {
        return Err(NOT_ON_TEAM);
    }
    if team.members.len() < 2 {
        return Err(Error::conflict("A team has a chat once it has two players."));
    }
    let text = text::prose("text", words, MAX_LENGTH)?
        .ok_or_else(|| Error::invalid("text", "must not be blank"))?;
    let sequence = latest(&write.txn, id).await? + 1;
    let message = Message { team_id: id, sequence, author_id, text, created_at: app.clock.now() };
    write.insert(Entity, [message.clone()]).await?;
    write
        .publish(&ChatMessageSent { tournament: tournament.id(), team: id, author: author_id })
        .await?;
    rate::take(app, Limit::ChatMessages, Key::Player(author_id), 1).await?;
    write.signal(chat_topic(id));
    write.finish().await?;
    Ok(message)
}

/// Returns a page of messages, newest first, or `None` if the caller is not on the team.
#[crate::boxed]
pub async fn messages(
    app: &App,
    caller: &Caller,
    (tournament, seed): (&tournament::Tournament, Seed),
    request: PageRequest<i32>,
) -> Result<Option<Page<Message>>> {
    let team = &tournament.teams[seed];
    if !is_on(team, caller) {
        return Ok(None);
    }
    let query = Entity::find().filter(Column::TeamId.eq(team.id));
    let query = query
        .filter(Column::Sequence.lt(request.after.unwrap_or(i32::MAX)))
        .order_by_desc(Column::Sequence);
    Ok(Some(request.page(query.limit(request.rows_to_fetch() as u64).all(&app.db.reader).await?)))
}

async fn latest(db: &impl ConnectionTrait, team: TeamId) -> Result<i32> {
    let last = Entity::find()
        .filter(Column::TeamId.eq(team))
        .order_by_desc(Column::Sequence)
        .one(db)
        .await?;
    Ok(last.map_or(0, |message| message.sequence))
}

impl Subject for Message {
    type Id = TeamId;
    type Facts = ();
}

/// Streams the messages after number `after`, or without `after` the messages from now on. The
/// stream fails once the caller is no longer on the team.
#[crate::boxed]
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: TeamId,
    after: Option<i32>,
) -> Result<Events<Message>> {
    caller.signed_in()?;
    let mut listener = chat_topic(id).listen(app);
    let app = app.clone();
    let caller = caller.clone();
    require_member(&app, &caller, id).await?;
    let last = latest(&app.db.reader, id).await?;
    check_resumable(after, last)?;
    let mut seen = after.unwrap_or(last);
    let events = async_stream::try_stream! {
        loop {
            let new = app.db.retry_until_up(|| messages_after(&app, &caller, id, seen)).await?;
            if new.is_empty() {
                listener.notified().await;
            }
            for message in new {
                seen = message.sequence;
                yield Event::for_one(&app, message);
            }
        }
    };
    Ok(events.boxed())
}

async fn messages_after(app: &App, caller: &Caller, id: TeamId, seen: i32) -> Result<Vec<Message>> {
    let query = Entity::find().filter(Column::TeamId.eq(id)).filter(Column::Sequence.gt(seen));
    let new = query
        .order_by_asc(Column::Sequence)
        .limit(MAX_PAGE_SIZE as u64)
        .all(&app.db.reader)
        .await?;
    // Membership is checked after the read, so that a player never gets a message that was written
    // after they left the team.
    require_member(app, caller, id).await.map(|()| new)
}

async fn require_member(app: &App, caller: &Caller, id: TeamId) -> Result<()> {
    let (tournament, seed) =
        tournament::find_team(app, caller, id).await?.ok_or(Error::NotFound("team"))?;
    if is_on(&tournament.teams[seed], caller) { Ok(()) } else { Err(NOT_ON_TEAM) }
}
