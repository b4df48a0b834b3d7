//! Chooses points and tie-breakers for an imported table, so that it has the same order as on
//! its site.
//!
//! The site's final ranks become the stage's ruling, which is made the first tie-breaker. Points
//! count before any tie-breaker, so several points systems are tried, and the stage gets the first
//! that agrees with those ranks.

use std::collections::HashSet;

use podium_bracket::{Competition, Points, Seed, Standing, TieBreaker};
use serde_json::Value;

use super::export::{Kind, Tournament};
use super::{Error, Stage};

const MAX_POINTS: f64 = 1000.0;

const WINS_ALONE: Points = Points { win: 100, draw: 0, loss: 0 };
const THREE_FOR_A_WIN: Points = Points { win: 300, draw: 100, loss: 0 };
/// No result earns points, so the ruling decides the whole order. This suits a table that the site
/// ranked by games or scores.
const NOTHING: Points = Points { win: 0, draw: 0, loss: 0 };

/// The points systems to try for the last stage, the likeliest first. `None` ranks by wins and then
/// by draws.
pub fn scorings(kind: Kind, tournament: &Tournament) -> Vec<Option<Points>> {
    let own = points(kind, tournament);
    let by_points = kind == Kind::Swiss || tournament.ranked_by.as_deref() == Some("custom");
    vec![own.filter(|_| by_points), own, Some(WINS_ALONE), Some(NOTHING)]
}

/// The points systems to try for a group stage. They are guesses, because the export has settings
/// only for the last stage.
pub fn group_scorings(kind: Kind, tournament: &Tournament) -> Vec<Option<Points>> {
    vec![None, points(kind, tournament), Some(WINS_ALONE), Some(THREE_FOR_A_WIN)]
}

fn points(kind: Kind, tournament: &Tournament) -> Option<Points> {
    let hundredths = |value: &Option<Value>| {
        let value = value.as_ref()?;
        let points = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
        (0.0..=MAX_POINTS).contains(&points).then(|| (100.0 * points).round() as u32)
    };
    let (win, draw) = match kind {
        Kind::Swiss => (&tournament.pts_for_match_win, &tournament.pts_for_match_tie),
        _ => (&tournament.rr_pts_for_match_win, &tournament.rr_pts_for_match_tie),
    };
    Some(Points { win: hundredths(win)?, draw: hundredths(draw)?, loss: 0 })
}

/// Sets a stage's points, tie-breakers and ruling so that its tables follow `rank`.
///
/// A team with no rank comes below all the teams that have one. Rank 0 is for the teams that
/// advance to another stage, whose order is not known.
pub fn fit(
    stage: &mut Stage,
    scorings: &[Option<Points>],
    rank: impl Fn(Seed) -> Option<u32>,
) -> Result<(), Error> {
    let key = |row: &Standing| rank(row.team).unwrap_or(u32::MAX);
    let mut chosen = None;
    for &points in scorings {
        let mut tables = tables(stage, points, Vec::new())?;
        tables.iter_mut().for_each(|table| table.sort_by_key(|row| (row.position, key(row))));
        let agrees =
            tables.iter().all(|table| table.iter().filter_map(|it| rank(it.team)).is_sorted());
        if agrees || chosen.is_none() {
            chosen = Some((points, tables));
        }
        if agrees {
            break;
        }
    }
    let Some((points, by_record)) = chosen else { return Ok(()) };

    // A ruling can't declare a tie, but the teams that it leaves out stay tied below the rest. So
    // the lowest teams of a tie are left out of the ruling if they share a rank.
    let mut sharing = HashSet::new();
    for level in by_record.iter().flat_map(|table| table.chunk_by(|a, b| a.position == b.position))
    {
        if let Some(lowest @ [row, _, ..]) = level.chunk_by(|a, b| key(a) == key(b)).next_back()
            && rank(row.team).is_some_and(|rank| rank > 0)
        {
            sharing.extend(lowest.iter().map(|row| row.team));
        }
    }
    let mut tie_breakers = stage.0.scoring.tie_breakers.clone();
    let mut rows = tables(stage, points, tie_breakers.clone())?.concat();
    rows.sort_by_key(key);
    let ruled = rows.iter().map(|row| row.team);
    stage.1.ruling = ruled.filter(|it| rank(*it).is_some() && !sharing.contains(it)).collect();

    tie_breakers.retain(|&it| it != TieBreaker::Ruling && sharing.is_empty());
    tie_breakers.insert(0, TieBreaker::Ruling);
    (stage.0.scoring.points, stage.0.scoring.tie_breakers) = (points, tie_breakers);
    Ok(())
}

fn tables(
    stage: &Stage,
    points: Option<Points>,
    tie_breakers: Vec<TieBreaker>,
) -> Result<Vec<Vec<Standing>>, Error> {
    let (mut plan, stored) = stage.clone();
    (plan.scoring.points, plan.scoring.tie_breakers) = (points, tie_breakers);
    Ok(Competition::restore(vec![plan], vec![stored], [])?.brackets()[0].tables())
}
