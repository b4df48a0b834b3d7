//! Keeps predictions when a stage is drawn again, as after an undone start, a latecomer or a swap.
//!
//! Picks refer to matches and seeds, and both may differ in the next draw. So a prediction is saved
//! as how far each team was predicted to go, and is turned back into picks wherever they still fit.

use podium_bracket::{Bracket, Prediction, Section};
use podium_entity::prediction::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde_json::{from_value, to_value};

use super::{Phase, phase};
use crate::Result;
use crate::id::TeamId;
use crate::platform::write::Write;
use crate::tournament::{Tournament, TournamentChanged};

/// Each team, with the last round of a section that it was predicted to win.
type Kept = Vec<(TeamId, Section, u32)>;

/// Converts the predictions of each stage whose draw has just been removed, made or changed.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let TournamentChanged { before, after, .. } = change;
    for (index, stage) in after.stages.iter().enumerate().take(before.stages.len()) {
        let [old, new] = [before, &**after].map(|it| it.bracket(index));
        let is_same = match (old, new) {
            (Some(old), Some(new)) => std::ptr::eq(old.layout(), new.layout()),
            _ => old.is_none() && new.is_none(),
        };
        if is_same || phase(before, index).or(phase(after, index)).is_none() {
            continue;
        }
        // Once picks are locked they stay on their matches, so that no points that were won change.
        let is_fixed = old.zip(new).is_some_and(|(old, new)| {
            phase(before, index) == Some(Phase::Locked)
                && old.matches().len() == new.matches().len()
        });
        let convert = |row| {
            if is_fixed {
                return reseeded(row, before, after, index).map(Some);
            }
            let row = match old {
                Some(old) => kept(row, before, old, new.unwrap_or(old))?,
                None => row,
            };
            match new {
                Some(new) => fitted(row, after, index, new),
                None => Ok(Some(row)),
            }
        };
        let stored = Entity::delete_many().filter(Column::StageId.eq(stage.id));
        let stored = stored.exec_with_returning(&write.txn).await?;
        let rows = stored.into_iter().map(convert).collect::<Result<Vec<_>>>()?;
        write.insert(Entity, rows.into_iter().flatten()).await?;
    }
    Ok(())
}

fn reseeded(row: Model, before: &Tournament, after: &Tournament, stage: usize) -> Result<Model> {
    let prediction = from_value::<Prediction>(row.picks)?;
    let prediction = prediction.reseeded(|seed| after.teams.seed_of(before.teams[seed].id));
    let champion_id = super::pick::champion(&prediction, after, stage);
    Ok(Model { picks: to_value(prediction)?, champion_id, ..row })
}

/// Saves a prediction of the `old` bracket. If the `new` one has more rounds or fewer, each team is
/// predicted to come as near to the final as it did before.
fn kept(row: Model, tournament: &Tournament, old: &Bracket, new: &Bracket) -> Result<Model> {
    let reach = from_value::<Prediction>(row.picks)?.reach(old).into_iter();
    let keep = |((seed, section), round): ((_, Section), u32)| {
        let round =
            (round + new.layout().rounds(section)).saturating_sub(old.layout().rounds(section));
        (tournament.teams[seed].id, section, round)
    };
    let kept: Kept = reach.map(keep).collect();
    let picks = to_value(Prediction::default())?;
    Ok(Model { picks, kept_picks: Some(to_value(kept)?), champion_id: None, ..row })
}

/// Turns a saved prediction into picks for the new bracket. Returns `None` if no pick fits.
fn fitted(
    row: Model,
    tournament: &Tournament,
    stage: usize,
    bracket: &Bracket,
) -> Result<Option<Model>> {
    let kept: Kept = row.kept_picks.map(from_value).transpose()?.unwrap_or_default();
    let reach = kept.into_iter().filter_map(|(team, section, round)| {
        Some(((tournament.teams.seed_of(team)?, section), round))
    });
    let prediction = Prediction::from_reach(bracket, &reach.collect());
    let champion_id = super::pick::champion(&prediction, tournament, stage);
    let picks = to_value(&prediction)?;
    Ok((!prediction.is_empty()).then_some(Model { picks, kept_picks: None, champion_id, ..row }))
}
