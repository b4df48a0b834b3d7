//! Keeps predictions when a stage's start is undone and the stage is drawn again.
//!
//! Picks refer to matches and seeds, and both may differ in the next draw. So a prediction is saved
//! as how far each team was predicted to go, and is turned back into picks wherever they still fit.

use podium_bracket::{Bracket, Prediction, Section};
use podium_entity::prediction::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde_json::{from_value, to_value};

use super::phase;
use crate::Result;
use crate::id::TeamId;
use crate::platform::write::Write;
use crate::tournament::{Tournament, TournamentChanged};

/// Each team, with the last round of a section that it was predicted to win.
type Kept = Vec<(TeamId, Section, u32)>;

/// Converts the predictions of each stage whose start has just been undone, or made again.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    let TournamentChanged { before, after, .. } = change;
    for (index, stage) in after.stages.iter().enumerate().take(before.stages.len()) {
        let (bracket, is_drawn) = match (before.bracket(index), after.bracket(index)) {
            (Some(old), None) => (old, false),
            (None, Some(new)) => (new, true),
            _ => continue,
        };
        if phase(before, index).or(phase(after, index)).is_none() {
            continue;
        }
        let stored = Entity::delete_many().filter(Column::StageId.eq(stage.id));
        let mut rows = Vec::new();
        for row in stored.exec_with_returning(&write.txn).await? {
            if is_drawn {
                rows.extend(fitted(row, after, index, bracket)?);
            } else {
                rows.push(kept(row, before, bracket)?);
            }
        }
        write.insert(Entity, rows).await?;
    }
    Ok(())
}

fn kept(row: Model, tournament: &Tournament, bracket: &Bracket) -> Result<Model> {
    let reach = from_value::<Prediction>(row.picks)?.reach(bracket).into_iter();
    let kept: Kept =
        reach.map(|((seed, section), round)| (tournament.teams[seed].id, section, round)).collect();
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
