//! Checks that an event's phases are ones that an import can hold: one bracket or table, which may
//! follow a phase of round robin or Swiss pools.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::response::{Phase, Set};
use crate::Error;
use crate::import::export::{Id, Kind};

/// Returns the id and the format of the event's last phase.
pub fn last(sets: &[&Set]) -> Result<(Id, Kind), Error> {
    let mut by_id = BTreeMap::new();
    for set in sets {
        let phase = &set.phase_group.phase;
        let (_, pools, entrants) =
            by_id.entry(phase.id.0).or_insert_with(|| (phase, HashSet::new(), HashSet::new()));
        pools.insert(set.phase_group.id.0);
        entrants.extend(set.entrants().map(|it| it.id.0));
    }
    let mut phases: Vec<_> = by_id.into_values().collect();
    // A phase has no more entrants than the one that feeds it, however the organiser listed them.
    phases.sort_by_key(|(phase, _, entrants)| (Reverse(entrants.len()), phase.phase_order));
    let Some((last, pools, finalists)) = phases.pop() else {
        return Err(Error::Unfinished("The event has no sets.".into()));
    };
    if phases.len() > 1 {
        return Err(Error::Unreadable(format!(
            "The event has {} phases, and at most two can be imported.",
            phases.len() + 1
        )));
    }
    if let Some((first, ..)) = phases.first()
        && matches!(kind(first)?, Kind::Single | Kind::Double)
    {
        let problem = "is an elimination bracket that leads to another phase. Only round robin \
                       and Swiss pools can come before the last phase";
        return Err(refusal(first, problem));
    }
    let kind = kind(last)?;
    if pools.len() > 1 {
        let problem = format!("has {} pools, and no later phase decides among them", pools.len());
        return Err(refusal(last, &problem));
    }
    // A side bracket, such as one for those who went out early, must not be taken for the final.
    let entrants = sets.iter().flat_map(|it| it.entrants());
    let mut winners = entrants.filter(|it| it.placement() == Some(1)).peekable();
    if winners.peek().is_some() && !winners.any(|it| finalists.contains(&it.id.0)) {
        return Err(refusal(last, "comes last, but the event's winner didn't play in it"));
    }
    Ok((last.id.0, kind))
}

fn kind(phase: &Phase) -> Result<Kind, Error> {
    match &*phase.bracket_type {
        "SINGLE_ELIMINATION" => Ok(Kind::Single),
        "DOUBLE_ELIMINATION" => Ok(Kind::Double),
        "ROUND_ROBIN" => Ok(Kind::RoundRobin),
        "SWISS" => Ok(Kind::Swiss),
        other => {
            let problem = format!(
                "is of the kind \"{other:.40}\", which can't be imported. Single elimination, \
                 double elimination, round robin and Swiss can"
            );
            Err(refusal(phase, &problem))
        }
    }
}

fn refusal(phase: &Phase, problem: &str) -> Error {
    let name = phase.name.clone().unwrap_or_else(|| phase.id.0.to_string());
    Error::Unreadable(format!("The phase \"{name:.60}\" {problem}."))
}
