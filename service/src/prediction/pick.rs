//! A player's own prediction.

use std::collections::{BTreeMap, HashMap};

use podium_bracket::{BadPick, Bracket, Prediction};
use podium_entity::prediction::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect};

use super::{CAPACITY, Phase, phase};
use crate::id::{MatchId, PlayerId, StageId, TeamId};
use crate::platform::write::Write;
use crate::tournament::{self, InTournament, Tournament};
use crate::{App, Caller, Error, Result};

const MAX_PREDICTIONS: u64 = 50_000;

/// Matches, each with the team that is to win it, or with none to clear its pick.
pub type Picks = Vec<(MatchId, Option<TeamId>)>;

/// Makes picks in one stage, all or none. Returns the stage and the updated prediction.
#[crate::boxed]
pub async fn pick(
    app: &App,
    caller: &Caller,
    picks: Picks,
) -> Result<(InTournament<usize>, Prediction)> {
    const MISSING: Error = Error::NotFound("match");
    let player_id = caller.signed_in()?.player;
    let &(first, _) =
        picks.first().ok_or_else(|| Error::invalid("picks", "must hold at least one"))?;
    let tournament_id = tournament::tournament_of_match(app, first).await?.ok_or(MISSING)?;
    let write = Write::begin(app).await?;
    let tournament = Tournament::lock_shared_for(&write, caller, tournament_id, "match").await?;
    let stage = tournament.key_of(first).ok_or(MISSING)?.stage;
    let bracket = open_bracket(&tournament, stage)?;
    let stage_id = tournament.stages[stage].id;

    let mut changes = BTreeMap::new();
    for &(id, team) in &picks {
        let key = tournament.key_of(id).filter(|key| key.stage == stage);
        let key = key.ok_or(Error::NotFound("match in this stage"))?;
        let team = team.map(|id| {
            tournament.teams.seed_of(id).ok_or(Error::NotFound("team in this tournament"))
        });
        if changes.insert(key.index, team.transpose()?).is_some() {
            return Err(Error::invalid("picks", "must name each match at most once"));
        }
    }
    let old = Entity::find_by_id((stage_id, player_id)).one(&write.txn).await?;
    if old.is_none() {
        require_room(&write, stage_id, bracket).await?;
    }
    let old: Prediction =
        old.map(|row| serde_json::from_value(row.picks)).transpose()?.unwrap_or_default();
    let new = old.with(bracket, &changes).map_err(|refusal| {
        let (field, index) = match refusal {
            BadPick::NoPick(index) => ("matchId", index),
            BadPick::NotAChoice(index) => ("teamId", index),
        };
        let at = picks
            .iter()
            .position(|&(id, _)| tournament.key_of(id).is_some_and(|it| it.index == index));
        let path = at.filter(|_| picks.len() > 1).map(|at| format!("picks[{at}]."));
        Error::invalid(path.unwrap_or_default() + field, refusal.to_string())
    })?;

    if new.is_empty() {
        Entity::delete_by_id((stage_id, player_id)).exec(&write.txn).await?;
    } else if new != old {
        let row = Model {
            stage_id,
            player_id,
            tournament_id,
            picks: serde_json::to_value(&new)?,
            kept_picks: None,
            champion_id: champion(&new, &tournament, stage),
            updated_at: app.clock.now(),
        };
        let mut overwrite = OnConflict::columns([Column::StageId, Column::PlayerId]);
        overwrite.update_columns([Column::Picks, Column::ChampionId, Column::UpdatedAt]);
        write.upsert(Entity, [row], &overwrite).await?;
    }
    write.commit().await?;
    Ok(((tournament, stage), new))
}

/// The team that is picked to win the tournament, which only a prediction of its last stage has.
pub(super) fn champion(
    picks: &Prediction,
    tournament: &Tournament,
    stage: usize,
) -> Option<TeamId> {
    let last = tournament.bracket(stage).filter(|_| stage + 1 == tournament.stages.len())?;
    Some(tournament.teams[picks.champion(last)?].id)
}

/// Clears all the caller's picks in a stage.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: StageId) -> Result<InTournament<usize>> {
    const MISSING: Error = Error::NotFound("stage");
    let player = caller.signed_in()?.player;
    let owner = tournament::tournament_of_stage(app, id).await?.ok_or(MISSING)?;
    let write = Write::begin(app).await?;
    let tournament = Tournament::lock_shared_for(&write, caller, owner, "stage").await?;
    let stage = tournament.stage_index(id).ok_or(MISSING)?;
    open_bracket(&tournament, stage)?;
    Entity::delete_by_id((id, player)).exec(&write.txn).await?;
    write.commit().await?;
    Ok((tournament, stage))
}

/// A player's predictions of these stages. The result must be shown only to that player.
#[crate::boxed]
pub async fn own(
    app: &App,
    player: PlayerId,
    stages: Vec<StageId>,
) -> Result<HashMap<StageId, Prediction>> {
    let query =
        Entity::find().filter(Column::PlayerId.eq(player)).filter(Column::StageId.is_in(stages));
    let rows = query.all(&app.db.reader).await?.into_iter();
    rows.map(|row| Ok((row.stage_id, serde_json::from_value(row.picks)?))).collect()
}

/// How many predictions each of these stages has, if it has any.
#[crate::boxed]
pub async fn count(app: &App, stages: Vec<StageId>) -> Result<HashMap<StageId, i64>> {
    let query = Entity::find().select_only().column(Column::StageId).expr(Column::PlayerId.count());
    let query = query.filter(Column::StageId.is_in(stages)).group_by(Column::StageId);
    Ok(query.into_tuple().all(&app.db.reader).await?.into_iter().collect())
}

fn open_bracket(tournament: &Tournament, stage: usize) -> Result<&Bracket> {
    match phase(tournament, stage).zip(tournament.bracket(stage)) {
        Some((Phase::Open, bracket)) => Ok(bracket),
        Some((Phase::Locked, _)) => Err(Error::conflict("Predictions for this stage are locked.")),
        None => {
            Err(Error::conflict("Only an elimination stage that has been drawn can be predicted."))
        }
    }
}

/// Fails if the stage is full. Its predictions are scored together, so they have to fit in memory.
async fn require_room(write: &Write<'_>, stage: StageId, bracket: &Bracket) -> Result<()> {
    let most = Ord::min(MAX_PREDICTIONS, CAPACITY / 2 / bracket.matches().len() as u64);
    match Entity::find().filter(Column::StageId.eq(stage)).count(&write.txn).await? {
        count if count < most => Ok(()),
        _ => Err(Error::LimitExceeded(format!("This stage has its {most} predictions."))),
    }
}
