//! Saving stages and matches as rows, and rebuilding them from rows.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use podium_bracket::{
    Address, Amendments, Competition, Forfeit, MatchKey, Play, Score, Section, Seed, Side,
    StoredFixture, StoredStage, Tally,
};
use podium_entity::{matches, stage};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, Iterable, QueryFilter};
use serde_json::{from_value, to_value};

use crate::id::MatchId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::write::Write;
use crate::tournament::{Departure, Draw, Stage, Teams, Tournament};
use crate::{Error, Result};

/// Rebuilds the stages and the draw. `stage_rows` must be sorted by position, and `match_rows` by
/// ordinal.
pub(crate) fn restore(
    stage_rows: Vec<stage::Model>,
    match_rows: Vec<matches::Model>,
    teams: &Teams,
) -> Result<(Vec<Stage>, Option<Draw>)> {
    let mut by_stage: HashMap<_, _> =
        match_rows.into_iter().map(|it| (it.stage_id, it)).into_group_map();
    let mut stages = Vec::new();
    let mut started = Vec::new();
    let mut ids = Vec::new();
    let mut notes = Vec::new();
    let mut revisions = Vec::new();
    for stage::Model { id, name, plan, seeding, ruling, has_begun, amendments, .. } in stage_rows {
        stages.push(Stage { id, name, plan: from_value(plan)?, has_begun });
        let Some(seeding) = seeding else { continue };
        let mut rows = by_stage.remove(&id).unwrap_or_default();
        for row in &mut rows {
            notes.extend(row.note.take().map(from_value).transpose()?.map(|note| (row.id, note)));
        }
        revisions
            .extend(rows.iter().filter(|row| row.revision > 0).map(|row| (row.id, row.revision)));
        ids.push(rows.iter().map(|row| row.id).collect());
        let matches = rows.into_iter().map(fixture_and_play).collect::<Result<_>>()?;
        started.push(StoredStage {
            seeding: from_value(seeding)?,
            ruling: from_value(ruling)?,
            amendments: amendments.map(from_value).transpose()?.unwrap_or_default(),
            matches,
        });
    }
    if started.is_empty() {
        return Ok((stages, None));
    }
    let plans = stages.iter().map(|stage| stage.plan.clone()).collect();
    let departed = teams.iter().filter(|(_, team)| team.departure.is_some()).map(|(seed, _)| seed);
    let competition = Competition::restore(plans, started, departed).map_err(Error::internal)?;
    let disqualified =
        teams.iter().filter(|(_, team)| team.departure == Some(Departure::Disqualified));
    let competition = competition.with_disqualified(disqualified.map(|(seed, _)| seed));
    Ok((stages, Some(Draw::restore(competition, ids, notes, revisions))))
}

/// Stores the stages that differ between `old` and `new`, and deletes those that were removed.
pub(crate) async fn stages(write: &Write<'_>, old: &Tournament, new: &Tournament) -> Result<()> {
    let differs =
        |&index: &usize| index >= old.stages.len() || stored(old, index) != stored(new, index);
    let row = |index: usize| {
        let (Stage { id, name, plan, has_begun }, seeding, ruling, amendments) = stored(new, index);
        Ok(stage::Model {
            id: *id,
            tournament_id: new.id(),
            position: index as i32 + 1,
            name: name.clone(),
            plan: to_value(plan)?,
            seeding: seeding.map(to_value).transpose()?,
            ruling: to_value(ruling)?,
            has_begun: *has_begun,
            amendments: amendments.map(to_value).transpose()?,
        })
    };
    let rows = (0..new.stages.len()).filter(differs).map(row).collect::<Result<Vec<_>>>()?;
    write.upsert(stage::Entity, rows, &overwriting(stage::Column::Id)).await?;
    for gone in old.stages.iter().skip(new.stages.len()) {
        stage::Entity::delete_by_id(gone.id).exec(&write.txn).await?;
    }
    Ok(())
}

fn stored(
    tournament: &Tournament,
    index: usize,
) -> (&Stage, Option<&[Seed]>, &[Seed], Option<&Amendments>) {
    let bracket = tournament.bracket(index);
    let ruling = bracket.map_or(&[][..], |it| it.ruling());
    (
        &tournament.stages[index],
        bracket.map(|it| it.seeding()),
        ruling,
        bracket.map(|it| it.amendments()),
    )
}

/// Stores the `touched` matches, and deletes those that the tournament no longer has.
pub(crate) async fn matches(
    write: &Write<'_>,
    old: &Tournament,
    tournament: &Tournament,
    touched: &BTreeSet<MatchId>,
) -> Result<()> {
    let mut rows = Vec::new();
    let mut gone = Vec::new();
    for &id in touched {
        match tournament.draw.as_ref().and_then(|draw| Some((draw, draw.key_of(id)?))) {
            Some((draw, key)) => rows.push(match_row(tournament, draw, key)?),
            None => gone.push(id),
        }
    }
    for ids in gone.chunks(ROWS_PER_STATEMENT) {
        let delete = matches::Entity::delete_many().filter(matches::Column::Id.is_in(ids.to_vec()));
        delete.exec(&write.txn).await?;
    }
    use matches::Column::*;
    let place = |of: &Tournament, id| {
        let key = of.key_of(id)?;
        Some((key, of.draw.as_ref()?.competition.fixture(key).line()))
    };
    let has_moved =
        |&id: &MatchId| place(old, id).is_some_and(|it| Some(it) != place(tournament, id));
    let moved: Vec<_> = rows.iter().map(|row| row.id).filter(has_moved).collect();
    if !moved.is_empty() {
        // No two matches of a stage may have the same ordinal, even for a moment.
        for ids in moved.chunks(ROWS_PER_STATEMENT) {
            let set_aside = Expr::value(-1).sub(Expr::col(Ordinal));
            let update = matches::Entity::update_many().col_expr(Ordinal, set_aside);
            update.filter(Id.is_in(ids.to_vec())).exec(&write.txn).await?;
        }
        return write.upsert(matches::Entity, rows, &overwriting(Id)).await;
    }
    let mut overwrite = OnConflict::column(Id);
    overwrite.update_columns([HomeTeamId, AwayTeamId, HomeScore, AwayScore, Overtimes, Games]);
    overwrite.update_columns([WinnerId, Forfeit, IsWalkover, StartedAt, EndedAt, Note, GameId]);
    overwrite.update_column(Revision);
    write.upsert(matches::Entity, rows, &overwrite).await
}

/// Builds a conflict clause that makes an insert replace the row that has the same `id`.
pub(crate) fn overwriting<C: ColumnTrait + Iterable>(id: C) -> OnConflict {
    let others = C::iter().filter(|column| column.as_str() != id.as_str());
    OnConflict::column(id).update_columns(others).to_owned()
}

/// Builds a match's row. The teams could be worked out from earlier results, but they are stored so
/// that the row is a complete record by itself.
fn match_row(tournament: &Tournament, draw: &Draw, key: MatchKey) -> Result<matches::Model> {
    let StoredFixture { address, sources } = draw.competition.fixture(key).line();
    let state = &draw[key];
    let team = |side| state.team(side).map(|seed| tournament.teams[seed].id);
    let tally = state.play.tally.as_ref();
    let note = draw.note(key);
    Ok(matches::Model {
        id: draw.id(key),
        tournament_id: tournament.id(),
        stage_id: tournament.stages[key.stage].id,
        ordinal: key.index.0 as i32,
        section: match address.section {
            Section::Group => matches::Section::Group,
            Section::Winners => matches::Section::Winners,
            Section::Losers => matches::Section::Losers,
            Section::GrandFinal => matches::Section::GrandFinal,
            Section::ThirdPlace => matches::Section::ThirdPlace,
        },
        group_number: address.group as i32,
        round: address.round as i32,
        position: address.position as i32,
        sources: to_value(sources)?,
        home_team_id: team(Side::Home),
        away_team_id: team(Side::Away),
        home_score: tally.map(|it| it.score.home as i32),
        away_score: tally.map(|it| it.score.away as i32),
        overtimes: tally.map_or(0, |it| it.score.overtimes as i32),
        games: tally.map(|it| &it.games).filter(|it| !it.is_empty()).map(to_value).transpose()?,
        winner_id: tally.map_or(state.play.winner, |it| it.tie_winner).and_then(team),
        forfeit: state.play.forfeit.map(|forfeit| match forfeit {
            Forfeit::Home => matches::Forfeit::Home,
            Forfeit::Away => matches::Forfeit::Away,
            Forfeit::Both => matches::Forfeit::Both,
        }),
        is_walkover: state.play.is_walkover,
        started_at: state.play.started_at,
        ended_at: state.play.ended_at,
        note: note.map(to_value).transpose()?,
        game_id: note.and_then(|note| note.lobby).map(|lobby| lobby.game),
        revision: draw.revision(draw.id(key)),
    })
}

fn fixture_and_play(row: matches::Model) -> Result<(StoredFixture, Play)> {
    let address = Address {
        section: match row.section {
            matches::Section::Group => Section::Group,
            matches::Section::Winners => Section::Winners,
            matches::Section::Losers => Section::Losers,
            matches::Section::GrandFinal => Section::GrandFinal,
            matches::Section::ThirdPlace => Section::ThirdPlace,
        },
        group: row.group_number as u32,
        round: row.round as u32,
        position: row.position as u32,
    };
    let games = row.games.map(from_value).transpose()?.unwrap_or_default();
    let side_of = |team| if row.home_team_id == Some(team) { Side::Home } else { Side::Away };
    let winner = row.winner_id.map(side_of);
    let tally = row.home_score.zip(row.away_score).map(|(home, away)| Tally {
        score: Score { home: home as u32, away: away as u32, overtimes: row.overtimes as u32 },
        games,
        tie_winner: winner,
    });
    let forfeit = row.forfeit.map(|forfeit| match forfeit {
        matches::Forfeit::Home => Forfeit::Home,
        matches::Forfeit::Away => Forfeit::Away,
        matches::Forfeit::Both => Forfeit::Both,
    });
    let winner = winner.filter(|_| tally.is_none());
    let matches::Model { started_at, ended_at, is_walkover, .. } = row;
    let play = Play { started_at, ended_at, tally, winner, forfeit, is_walkover };
    Ok((StoredFixture { address, sources: from_value(row.sources)? }, play))
}
