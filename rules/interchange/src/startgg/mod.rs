//! Converts the pages of a finished start.gg event to an [`Export`].
//!
//! Every page repeats the event's details, and every set holds its entrants, so one query fetches
//! all that is needed. Pages may overlap and come in any order.

mod phases;
mod response;

use std::collections::{BTreeMap, HashSet};

use chrono::{DateTime, Utc};
use chrono_tz::Tz;

pub use self::response::Page;
use self::response::{Entrant, Event, Set, Slot};
use crate::import::export::{self, Export, Kind, Match, Participant, Tournament, one_line};
use crate::{Error, json};

/// The score of an entrant who was disqualified from a set.
const DISQUALIFIED: f64 = -1.0;
/// The most missing pages that a refusal lists.
const MAX_LISTED_PAGES: usize = 10;

/// Converts the pages of one event.
pub fn convert(pages: &[Page], now: DateTime<Utc>) -> Result<Export, Error> {
    let first = pages.first().ok_or_else(|| Error::inconsistent("it has no pages"))?;
    let mut states = pages.iter().filter_map(|it| it.event.state.as_deref());
    if let Some(state) = states.find(|&it| it != "COMPLETED") {
        return Err(Error::Unfinished(format!(
            "The event has not finished: its state is \"{state:.40}\". Complete it on start.gg, \
             and fetch it again."
        )));
    }
    let mut sets = all_sets(pages)?;
    sets.retain(|set| {
        let is_bye = set.slots.iter().any(|it| it.comes_from("bye"));
        !is_bye && set.phase_group.phase.is_exhibition != Some(true)
    });
    let entrants = sets.iter().flat_map(|it| it.entrants());
    let entrants: BTreeMap<_, _> = entrants.map(|it| (it.id.0, it)).collect();
    export::require_within_limits(entrants.len(), sets.len())?;
    let (last_phase, kind) = phases::last(&sets)?;

    let event = &first.event;
    let zone = event.tournament.as_ref().and_then(|it| it.timezone.as_ref()?.parse().ok());
    let time = |seconds| local_time(seconds, zone.unwrap_or(Tz::UTC), now);
    // An event has no end time of its own.
    let ends = sets.iter().filter_map(|it| it.completed_at).filter(|&it| time(Some(it)).is_some());
    let tournament = Tournament {
        name: name(event),
        state: event.state.as_ref().map(|_| "complete".into()),
        start_at: time(event.start_at),
        completed_at: time(ends.max().or(event.start_at)),
        ..Tournament::default()
    };
    let convert_set = |set: &Set| {
        let is_last_phase = set.phase_group.phase.id.0 == last_phase;
        Ok(Match {
            group_id: (!is_last_phase).then_some(set.phase_group.id.0),
            underway_at: time(set.started_at),
            completed_at: time(set.completed_at),
            ..as_match(set, Some(kind).filter(|_| is_last_phase))?
        })
    };
    Ok(Export {
        source: Some(format!("start.gg:{}", first.event())),
        kind,
        tournament,
        participants: entrants.into_values().map(participant).collect(),
        matches: sets.into_iter().map(convert_set).collect::<Result<_, Error>>()?,
    })
}

/// Returns each set once, in the order of the bracket. Fails if the event has sets that no page
/// holds.
fn all_sets(pages: &[Page]) -> Result<Vec<&Set>, Error> {
    let key = |set: &Set| json::id(&set.id).ok_or_else(|| set.id.to_string());
    let sets: BTreeMap<_, _> =
        pages.iter().flat_map(|it| &it.sets).map(|it| (key(it), it)).collect();
    let total = pages.iter().map(|it| it.info.total).max().unwrap_or(0);
    if sets.len() < total {
        let counts = format!("the files have {} of the event's {total} sets", sets.len());
        let given: HashSet<_> = pages.iter().filter_map(|it| it.info.page).collect();
        let last = pages.iter().filter_map(|it| it.info.page.and(it.info.total_pages)).max();
        let missing = (1..=last.unwrap_or(0)).filter(|it| !given.contains(it));
        let missing: Vec<_> = missing.take(MAX_LISTED_PAGES).map(|it| it.to_string()).collect();
        return Err(Error::Unreadable(match &missing[..] {
            [] => format!("Some sets are missing: {counts}. Fetch all its pages again."),
            [page] => format!("Page {page} is missing: {counts}."),
            pages => format!("Pages {} are missing: {counts}.", pages.join(", ")),
        }));
    }
    let mut sets: Vec<_> = sets.into_values().collect();
    sets.sort_by_key(|set| set.identifier.as_ref().map(|it| (it.len(), it)));
    Ok(sets)
}

/// Joins the tournament's name to the event's, which alone is often just "Singles".
fn name(event: &Event) -> Option<String> {
    let names = [event.tournament.as_ref().and_then(|it| it.name.as_ref()), event.name.as_ref()];
    let mut names: Vec<_> = names.into_iter().filter_map(|it| one_line(it?)).collect();
    names.dedup();
    one_line(&names.join(": "))
}

/// Writes a time with the zone's offset. Returns `None` for a time before 1970 or after `now`.
fn local_time(seconds: Option<i64>, zone: Tz, now: DateTime<Utc>) -> Option<String> {
    let seconds = seconds.filter(|it| (1..=now.timestamp()).contains(it))?;
    Some(DateTime::from_timestamp(seconds, 0)?.with_timezone(&zone).to_rfc3339())
}

fn participant(entrant: &Entrant) -> Participant {
    let players = entrant.participants.as_deref().unwrap_or_default();
    let tags = players.iter().flatten().filter_map(|it| one_line(it.gamer_tag.as_ref()?));
    let roster: Vec<_> = tags.collect();
    let team_name = entrant.name.as_deref().and_then(one_line);
    let tags = one_line(&roster.join(" / "));
    Participant {
        id: entrant.id.0,
        name: if players.len() == 1 { tags.or(team_name) } else { team_name.or(tags) },
        seed: entrant.initial_seed_num,
        active: entrant.is_disqualified.map(|it| !it),
        final_rank: entrant.placement(),
        roster,
        ..Participant::default()
    }
}

/// Converts a set, apart from its pool and its times. `kind` is `None` for a set in a pool.
fn as_match(set: &Set, kind: Option<Kind>) -> Result<Match, Error> {
    let [home, away] = &set.slots[..] else {
        return Err(Error::Unreadable(format!(
            "A set has {} sides, and only sets with two can be imported.",
            set.slots.len()
        )));
    };
    let is_knock_out = matches!(kind, Some(Kind::Single | Kind::Double));
    let earlier_set = |slot: &Slot| {
        slot.prereq_id
            .as_ref()
            .filter(|_| is_knock_out && slot.comes_from("set"))
            .and_then(json::id)
    };
    // No round number is documented for a match for third or a lower place. It is known by its
    // title, or by having a loser in a bracket that has no losers' side.
    let has_loser = set.round < 0
        || set.slots.iter().any(|it| it.comes_from("set") && it.prereq_placement == Some(2));
    let title = set.full_round_text.as_deref().unwrap_or_default().to_lowercase();
    let is_for_place =
        is_knock_out && title.contains(" place") || kind == Some(Kind::Single) && has_loser;
    Ok(Match {
        id: json::id(&set.id),
        state: Some(if set.is_complete() { "complete" } else { "open" }.into()),
        round: if is_for_place { 0 } else { set.round },
        player1_id: home.entrant.as_ref().map(|it| it.id.0),
        player2_id: away.entrant.as_ref().map(|it| it.id.0),
        player1_prereq_match_id: earlier_set(home),
        player2_prereq_match_id: earlier_set(away),
        winner_id: set.winner_id.map(|it| it.0),
        scores_csv: scores_csv([home.score(), away.score()]),
        ..Match::default()
    })
}

/// Writes a set's score. A score that Podium can't hold, such as 2.5, is left out, and the set
/// keeps its winner.
fn scores_csv(scores: [Option<f64>; 2]) -> Option<String> {
    let fits = |it: &f64| it.fract() == 0.0 && (DISQUALIFIED..=f64::from(i32::MAX)).contains(it);
    let [home, away] = scores.map(|it| it.unwrap_or(0.0) as i32);
    let is_scored = scores != [None; 2] && scores.iter().flatten().all(fits);
    is_scored.then(|| format!("{home}-{away}"))
}
