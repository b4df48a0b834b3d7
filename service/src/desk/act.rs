//! Recording actions in a poker tournament.

use std::sync::Arc;

use podium_desk::{ActionNumber, Command};
use podium_entity::desk_action::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::edit::Edit;
use super::{Facts, Kind, PokerTournament, entrants};
use crate::club::directory;
use crate::id::{DeskId, PlayerId};
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account};

/// Asks the rules to turn `command` into an action, and appends the action to the log. If this
/// tournament has seen the idempotency `key` before, returns the action that was recorded then, and
/// changes nothing.
///
/// The actions in `undo_first` are undone beforehand, in their order and in the same commit. So if the
/// command is refused, they stand.
#[crate::boxed]
pub async fn act(
    app: &App,
    caller: &Caller,
    id: DeskId,
    undo_first: Vec<ActionNumber>,
    command: Command<PlayerId>,
    key: Option<&str>,
) -> Result<(Arc<PokerTournament>, ActionNumber)> {
    let session = caller.reporter()?;
    let retry = key.map(|key| IdempotencyKey::new(key, &command)).transpose()?;
    let subjects = command.subjects();
    let write = Write::begin(app).await?;
    let players = account::lock_players_shared(&write, session, subjects.iter().copied()).await?;
    let mut edit = Edit::lock(write, id).await?;
    edit.tournament.require_allowed(caller, &command)?;
    if let Some(retry) = &retry
        && let Some(first) = first_result(&edit, retry).await?
    {
        return Ok((Arc::new(edit.tournament), first));
    }
    if !subjects.iter().all(|subject| players.contains_key(subject)) {
        return Err(Error::NotFound("player"));
    }

    for action in undo_first {
        edit.tournament.require_staff(caller)?;
        record(&mut edit, session.player, Command::Undo { action }, None).await?;
    }
    let newcomer = edit.tournament.desk.next_entrant();
    let takes_a_seat = matches!(command, Command::BuyIn { .. } | Command::Reenter { .. });
    let number = record(&mut edit, session.player, command, retry).await?;
    if edit.tournament.desk.includes(newcomer) {
        entrants::enrol(&mut edit, newcomer, players[&subjects[0]].clone()).await?;
    }
    if takes_a_seat {
        directory::note_activity(&edit.write, edit.tournament.header.club_id, &subjects).await?;
    }
    Ok((edit.commit().await?, number))
}

/// Decides a command, and stores its action and its event.
pub(super) async fn record(
    edit: &mut Edit<'_>,
    actor: PlayerId,
    command: Command<PlayerId>,
    retry: Option<IdempotencyKey>,
) -> Result<ActionNumber> {
    let tournament = &mut edit.tournament;
    let command = command.map(|it| tournament.entrant(it));
    let decided = tournament.desk.decide(command, edit.now, &mut edit.write.app.random.fork());
    let action = decided.map_err(|error| tournament.refusal(error))?;
    let before = tournament.desk.clone();
    let number = tournament.desk.apply(&action, edit.now).map_err(Error::internal)?;
    let changed = Some(tournament.desk.changed_since(&before, edit.now));
    tournament.actors.push_back(actor);

    let (idempotency_key, request_hash) = retry.map(|retry| (retry.key, retry.hash)).unzip();
    let row = Model {
        desk_id: tournament.id(),
        number: number.0 as i32,
        actor_id: actor,
        body: serde_json::to_value(&action)?,
        idempotency_key,
        request_hash,
        created_at: edit.now,
    };
    edit.write.insert(Entity, [row]).await?;
    edit.add_event(Facts { action: Some(number), changed, ..Kind::Action.into() });
    Ok(number)
}

async fn first_result(edit: &Edit<'_>, retry: &IdempotencyKey) -> Result<Option<ActionNumber>> {
    let query = Entity::find().filter(Column::DeskId.eq(edit.tournament.id()));
    let query = query.filter(Column::IdempotencyKey.eq(&retry.key));
    let Some(first) = query.one(&edit.write.txn).await? else { return Ok(None) };
    retry.require_same(first.request_hash.as_deref())?;
    Ok(Some(ActionNumber(first.number as u32)))
}
