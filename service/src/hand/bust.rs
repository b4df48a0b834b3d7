//! Hands that are attached to busts at the poker desk.
//!
//! Anyone who can see the bust sees the hand too, but only while the hand is shared with its
//! players' names showing.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::hand::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder};

use super::{Edit, Hand, Key};
use crate::desk::{self, ActionId};
use crate::id::PlayerId;
use crate::platform::aggregate;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::event::Guarded;
use crate::{App, Caller, Error, Result};

pub const MAX_ON_BUST: usize = 10;

/// Attaches a hand to a bust. The caller must own the hand, and be on the staff or in the bust.
#[crate::boxed]
pub async fn attach(app: &App, caller: &Caller, key: Key, bust: ActionId) -> Result<Arc<Hand>> {
    const MISSING: Error = Error::NotFound("action");
    let player = caller.signed_in()?.player;
    let tournament = desk::find(app, caller, bust.tournament).await?.ok_or(MISSING)?;
    let record = tournament.desk.record(bust.number).ok_or(MISSING)?;
    let knockouts = tournament.desk.knockouts(bust.number);
    let knockouts = knockouts.ok_or_else(|| Error::invalid("actionId", "must be a bust"))?;
    let entrant = tournament.entrant(player);
    let is_in_it = knockouts.iter().any(|out| out.involves(entrant));
    if !is_in_it && !tournament.is_staff(tournament.audience(caller)) {
        return Err(Error::Forbidden(
            "Only the club's staff and the players in a bust can attach a hand to it.",
        ));
    }
    if record.undone_by.is_some() {
        return Err(Error::conflict("That bust was undone."));
    }

    let mut edit = Edit::own(app, caller, key).await?;
    aggregate::lock::<desk::PokerTournament>(&edit.write, bust.tournament).await?;
    edit.row.desk_id = Some(bust.tournament);
    edit.row.desk_action = Some(bust.number.0 as i32);
    let others = Entity::find()
        .filter(Column::DeskId.eq(bust.tournament))
        .filter(Column::Id.ne(edit.row.id));
    let others =
        others.filter(Column::DeskAction.eq(edit.row.desk_action)).count(&edit.write.txn).await?;
    if others as usize >= MAX_ON_BUST {
        return Err(Error::LimitExceeded(format!("A bust has at most {MAX_ON_BUST} hands.")));
    }
    edit.commit().await
}

/// Detaches a hand from its bust. The hand's owner may do this, and so may the tournament's staff,
/// who reach the hand by its link.
#[crate::boxed]
pub async fn detach(app: &App, caller: &Caller, key: Key) -> Result<Arc<Hand>> {
    caller.signed_in()?;
    let hand = super::find(app, caller, key).await?.ok_or(Error::NotFound("hand"))?;
    let tournament = match hand.bust() {
        Some(bust) => desk::find(app, caller, bust.tournament).await?,
        None => None,
    };
    let staffed = tournament.filter(|it| it.is_staff(it.audience(caller))).map(|it| it.id());

    let mut edit = Edit::by_viewer(app, caller, key).await?;
    if staffed.is_none() || staffed != edit.row.desk_id {
        edit.require_owner()?;
    }
    edit.row.desk_id = None;
    edit.row.desk_action = None;
    edit.commit().await
}

/// The hands attached to these busts, as `viewer` may see them. Access to the busts must already
/// have been checked.
#[crate::boxed]
pub async fn attached(
    app: &App,
    viewer: Option<PlayerId>,
    busts: &[ActionId],
) -> Result<HashMap<ActionId, Vec<Arc<Hand>>>> {
    let mut hands = Vec::new();
    for busts in busts.chunks(ROWS_PER_STATEMENT) {
        let query = Entity::find()
            .filter(Column::DeskId.is_in(busts.iter().map(|it| it.tournament)))
            .filter(Column::DeskAction.is_in(busts.iter().map(|it| it.number.0 as i32)));
        for row in query.order_by_asc(Column::Id).all(&app.db.reader).await? {
            let key = if Some(row.owner_id) == viewer {
                Some(Key::Own(row.id))
            } else {
                row.link.map(Key::Link)
            };
            let hand = key.map(|key| Hand::load(row, key)).transpose()?;
            hands.extend(
                hand.and_then(|hand| Some((hand.bust().filter(|it| busts.contains(it))?, hand))),
            );
        }
    }
    Ok(hands.into_iter().into_group_map())
}
