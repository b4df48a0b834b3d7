//! Emoji reactions to matches.
//!
//! Reactions are not part of their tournament's revision or event log, so a burst of them
//! invalidates no cache and wakes no subscriber to the results. Each match has a stored tally, so
//! that no read has to count rows.

mod live;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use podium_bracket::{MAX_MATCHES, MatchKey};
use podium_entity::{reaction, reaction_tally as tally};
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

pub(crate) use self::live::{ReactionsChanged, State};
pub use self::live::{Update, watch};
use crate::id::{MatchId, PlayerId, TournamentId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::write::Write;
use crate::tournament::{self, InTournament, Tournament, TournamentChanged};
use crate::{App, Caller, Error, Result};

/// The most emoji that one player has on one match.
const MAX_OWN: usize = 100;

/// A match's reactions.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub total: u32,
    /// Each emoji with its count, the most used first. Ties are in order of first use.
    pub counts: Vec<(String, u32)>,
}

impl Tally {
    fn of(row: tally::Model) -> Result<Self> {
        let mut counts: Vec<(String, u32)> = serde_json::from_value(row.counts)?;
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Ok(Self { total: row.total as u32, counts })
    }
}

/// Adds the caller's reaction, or takes it back if it is there.
#[crate::boxed]
pub async fn toggle(
    app: &App,
    caller: &Caller,
    match_id: MatchId,
    emoji: &str,
) -> Result<InTournament<MatchKey>> {
    const MISSING: Error = Error::NotFound("match");
    let player_id = caller.signed_in()?.player;
    // An emoji is the same reaction with or without its variation selector.
    let emoji = emojis::get(emoji)
        .ok_or_else(|| Error::invalid("emoji", "must be a single emoji"))?
        .as_str();
    let tournament_id = tournament::tournament_of_match(app, match_id).await?.ok_or(MISSING)?;
    let write = Write::begin(app).await?;
    let tournament = Tournament::lock_shared_for(&write, caller, tournament_id, "match").await?;
    let (key, draw) = tournament.key_of(match_id).zip(tournament.draw.as_ref()).ok_or(MISSING)?;
    if draw[key].teams().is_none() {
        return Err(Error::conflict("A match takes reactions once both its teams are known."));
    }

    let own = reaction::Entity::find().filter(reaction::Column::MatchId.eq(match_id));
    let own = own.filter(reaction::Column::PlayerId.eq(player_id)).all(&write.txn).await?;
    let is_new = own.iter().all(|row| row.emoji != emoji);
    if !is_new {
        reaction::Entity::delete_by_id((match_id, player_id, emoji.to_owned()))
            .exec(&write.txn)
            .await?;
    } else if own.len() < MAX_OWN {
        let row = reaction::Model { match_id, player_id, emoji: emoji.into(), tournament_id };
        write.insert(reaction::Entity, [row]).await?;
    } else {
        return Err(Error::LimitExceeded(format!(
            "You can have {MAX_OWN} reactions on one match."
        )));
    }
    let earliness = -((key.stage * MAX_MATCHES + key.index.0) as i32);
    let blank = tally::Model {
        match_id,
        tournament_id,
        earliness,
        total: 0,
        counts: serde_json::json!([]),
    };
    count(&write, blank, emoji, if is_new { 1 } else { -1 }).await?;
    write.signal(ReactionsChanged(tournament_id, match_id));
    write.commit().await?;
    Ok((tournament, key))
}

/// Takes back every reaction of a player whom `write` has locked.
pub(crate) async fn forget(write: &Write<'_>, player: PlayerId) -> Result<()> {
    let own = reaction::Entity::delete_many().filter(reaction::Column::PlayerId.eq(player));
    let mut own = own.exec_with_returning(&write.txn).await?;
    own.sort_by_key(|row| row.match_id);
    for reaction::Model { match_id, tournament_id, emoji, .. } in own {
        let counts = serde_json::json!([]);
        let blank = tally::Model { match_id, tournament_id, earliness: 0, total: 0, counts };
        count(write, blank, &emoji, -1).await?;
        write.signal(ReactionsChanged(tournament_id, match_id));
    }
    Ok(())
}

/// Adds `change` to a match's count of one emoji. `blank` is inserted if the match has no tally
/// yet.
async fn count(write: &Write<'_>, blank: tally::Model, emoji: &str, change: i32) -> Result<()> {
    let id = blank.match_id;
    write
        .upsert(tally::Entity, [blank], OnConflict::column(tally::Column::MatchId).do_nothing())
        .await?;
    let row = tally::Entity::find_by_id(id).lock_exclusive().one(&write.txn).await?;
    let row = row.ok_or_else(|| Error::internal(format!("{id} has no tally")))?;
    let mut counts: Vec<(String, i32)> = serde_json::from_value(row.counts)?;
    match counts.iter_mut().find(|(known, _)| known == emoji) {
        Some((_, count)) => *count += change,
        None => counts.push((emoji.to_owned(), change)),
    }
    counts.retain(|&(_, count)| count > 0);
    let update = tally::Entity::update_many()
        .col_expr(tally::Column::Total, Expr::value(row.total + change))
        .col_expr(tally::Column::Counts, Expr::value(serde_json::to_value(counts)?));
    update.filter(tally::Column::MatchId.eq(id)).exec(&write.txn).await?;
    Ok(())
}

/// A match and its tournament, to which the caller's access has already been checked.
pub type MatchInTournament = (TournamentId, MatchId);

/// A condition that selects the rows of these matches. If there are too many matches for one
/// statement, it selects all the rows of their tournaments instead.
fn among(
    targets: &[MatchInTournament],
    tournament: impl ColumnTrait,
    r#match: impl ColumnTrait,
) -> Expr {
    match targets.len() {
        ..=ROWS_PER_STATEMENT => r#match.is_in(targets.iter().map(|target| target.1)),
        _ => tournament.is_in(targets.iter().map(|target| target.0).collect::<HashSet<_>>()),
    }
}

/// The tallies of these matches. The result may include other matches of the same tournaments.
#[crate::boxed]
pub async fn tallies(
    app: &App,
    targets: &[MatchInTournament],
) -> Result<HashMap<MatchInTournament, Tally>> {
    let query = tally::Entity::find().filter(among(
        targets,
        tally::Column::TournamentId,
        tally::Column::MatchId,
    ));
    let rows = query.all(&app.db.reader).await?.into_iter();
    rows.map(|row| Ok(((row.tournament_id, row.match_id), Tally::of(row)?))).collect()
}

/// One player's own emoji on these matches. The result may include other matches of the same
/// tournaments.
#[crate::boxed]
pub async fn own(
    app: &App,
    player: PlayerId,
    targets: &[MatchInTournament],
) -> Result<HashMap<MatchInTournament, Vec<String>>> {
    use reaction::Column;
    let query = reaction::Entity::find().filter(Column::PlayerId.eq(player));
    let mut rows = query
        .filter(among(targets, Column::TournamentId, Column::MatchId))
        .all(&app.db.reader)
        .await?;
    rows.sort_by(|a, b| a.emoji.cmp(&b.emoji));
    Ok(rows.into_iter().map(|row| ((row.tournament_id, row.match_id), row.emoji)).into_group_map())
}

/// The match with the most reactions in a tournament, or `among` the given matches. A tie goes to
/// the earliest match.
pub(crate) async fn most(
    app: &App,
    tournament: TournamentId,
    among: Option<Vec<MatchId>>,
) -> Result<Option<(MatchId, Tally)>> {
    use tally::Column;
    let wanted =
        among.map_or(Column::TournamentId.eq(tournament), |ids| Column::MatchId.is_in(ids));
    let query = tally::Entity::find().filter(wanted).filter(Column::Total.gt(0));
    let best = query
        .order_by_desc(Column::Total)
        .order_by_desc(Column::Earliness)
        .one(&app.db.reader)
        .await?;
    best.map(|row| Ok((row.match_id, Tally::of(row)?))).transpose()
}

/// Deletes the reactions to matches whose teams have been changed by an edit.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let TournamentChanged { before, after, touched, .. } = change;
    let is_other = |&id: &MatchId| {
        let old = before.teams_in(id);
        after.key_of(id).is_some() && !old.contains(&None) && old != after.teams_in(id)
    };
    let changed: Vec<_> = touched.iter().copied().filter(is_other).collect();
    for ids in changed.chunks(ROWS_PER_STATEMENT) {
        let own =
            reaction::Entity::delete_many().filter(reaction::Column::MatchId.is_in(ids.to_vec()));
        if own.exec(&write.txn).await?.rows_affected > 0 {
            let tallies =
                tally::Entity::delete_many().filter(tally::Column::MatchId.is_in(ids.to_vec()));
            tallies.exec(&write.txn).await?;
            ids.iter().for_each(|&id| write.signal(ReactionsChanged(after.id(), id)));
        }
    }
    Ok(())
}
