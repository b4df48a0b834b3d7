//! Converts documents from version 2.1 of Challonge's API into one export of version 1.
//!
//! Version 2.1 gives a tournament, its participants and its matches as separate JSON:API documents,
//! and splits the two lists into pages.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Error;
use crate::import::export::Id;
use crate::json::id;

const HOW_TO_GET: &str = "From version 2.1 of Challonge's API, give tournaments/ID.json and every \
                          page of its participants.json and matches.json, all at once.";

/// The resources of one type, by id. A resource that is in two files is kept once.
type Resources<'a> = BTreeMap<Id, &'a Value>;

pub fn as_version_1(documents: &[Value]) -> Result<Value, Error> {
    let refuse = |problem: &str| Error::Unreadable(format!("{problem} {HOW_TO_GET}"));
    let mut by_type: BTreeMap<&str, Resources<'_>> = BTreeMap::new();
    let mut counts = Vec::new();
    for document in documents {
        let data = match &document["data"] {
            Value::Array(page) => page.as_slice(),
            one @ Value::Object(_) => std::slice::from_ref(one),
            _ => {
                return Err(refuse(
                    "A file has no `data`. A file from version 1 is imported alone.",
                ));
            }
        };
        counts.extend(
            data.first().and_then(|it| it["type"].as_str()).zip(document["meta"]["count"].as_u64()),
        );
        for resource in data {
            let known = resource["type"].as_str().zip(id(&resource["id"]));
            let (kind, id) =
                known.ok_or_else(|| refuse("Something in a file has no type or id."))?;
            by_type.entry(kind).or_default().insert(id, resource);
        }
    }
    let all =
        |kind: &str| by_type.get(kind).ok_or_else(|| refuse(&format!("The files have no {kind}.")));
    let (participants, matches) = (all("participant")?, all("match")?);
    let [(&own_id, tournament)] = all("tournament")?.iter().collect::<Vec<_>>()[..] else {
        return Err(refuse("The files have several tournaments."));
    };
    if let Some((kind, count)) =
        counts.iter().find(|(kind, count)| (by_type[kind].len() as u64) < *count)
    {
        return Err(refuse(&format!(
            "A page is missing: the {kind} list has {} of {count}.",
            by_type[kind].len()
        )));
    }
    let is_foreign =
        |it: &&Value| id(&it["attributes"]["tournament_id"]).is_some_and(|of| of != own_id);
    if participants.values().any(is_foreign) {
        return Err(refuse("The participants are another tournament's."));
    }
    let has_groups = matches.values().any(|it| group(it).is_some());
    if tournament["attributes"]["group_stage_enabled"] == true && !has_groups {
        return Err(Error::Unreadable(
            "The tournament has two stages, and the files don't say which matches were in groups. \
             Fetch it from version 1 of Challonge's API instead."
                .into(),
        ));
    }

    let mut export = convert_tournament(&tournament["attributes"]);
    export["id"] = own_id.into();
    export["participants"] =
        participants.iter().map(|(&id, it)| convert_participant(id, &it["attributes"])).collect();
    export["matches"] = matches.iter().map(|(&id, it)| convert_match(id, it)).collect();
    Ok(export)
}

/// Finds a time. Challonge's documentation puts times among the attributes, but real responses put
/// them under `timestamps`.
fn time<'a>(attributes: &'a Value, name: &str) -> &'a Value {
    attributes.get(name).filter(|it| !it.is_null()).unwrap_or(&attributes["timestamps"][name])
}

/// Finds the id of a related resource. Challonge's documentation puts `relationships` inside
/// `attributes`, while the JSON:API standard puts it beside them.
fn related(resource: &Value, name: &str) -> Option<Id> {
    [resource, &resource["attributes"]]
        .iter()
        .find_map(|it| id(&it["relationships"][name]["data"]["id"]))
}

pub fn group(resource: &Value) -> Option<Id> {
    id(&resource["attributes"]["group_id"]).or_else(|| related(resource, "group"))
}

/// Finds a match's players. Real responses name them only in `points_by_participant`.
pub fn players(resource: &Value) -> [Option<Id>; 2] {
    let points = &resource["attributes"]["points_by_participant"];
    [(0, "player1"), (1, "player2")]
        .map(|(side, name)| related(resource, name).or(id(&points[side]["participant_id"])))
}

fn convert_tournament(it: &Value) -> Value {
    let (swiss, round_robin) = (&it["swiss_options"], &it["round_robin_options"]);
    json!({
        "name": it["name"],
        "description": it["description"],
        "private": it["private"],
        "tournament_type": it["tournament_type"],
        "state": it["state"],
        "start_at": time(it, "starts_at"),
        "started_at": time(it, "started_at"),
        "completed_at": time(it, "completed_at"),
        "grand_finals_modifier": it["double_elimination_options"]["grand_finals_modifier"],
        "ranked_by": round_robin["ranking"],
        "pts_for_match_win": swiss["pts_for_match_win"],
        "pts_for_match_tie": swiss["pts_for_match_tie"],
        "rr_pts_for_match_win": round_robin["pts_for_match_win"],
        "rr_pts_for_match_tie": round_robin["pts_for_match_tie"],
    })
}

fn convert_participant(own: Id, it: &Value) -> Value {
    let in_groups = it["group_player_ids"].as_array();
    json!({
        "id": own,
        "name": it["name"],
        "username": it["username"],
        "seed": it["seed"],
        "active": it["states"]["active"],
        "final_rank": it["final_rank"],
        "group_player_ids": in_groups.map(|ids| ids.iter().filter_map(id).collect::<Vec<_>>()),
    })
}

fn convert_match(own: Id, resource: &Value) -> Value {
    let it = &resource["attributes"];
    let [home, away] = players(resource);
    json!({
        "id": own,
        "identifier": it["identifier"],
        "state": it["state"],
        "round": it["round"],
        "group_id": group(resource),
        "player1_id": home,
        "player2_id": away,
        "winner_id": id(&it["winner_id"]),
        "scores_csv": scores_csv(it),
        "forfeited": it["forfeited"],
        "underway_at": time(it, "underway_at"),
        "completed_at": time(it, "completed_at"),
        "updated_at": time(it, "updated_at"),
    })
}

/// Writes a match's scores as version 1's `scores_csv`. They are read from the list of sets, or
/// from each participant's scores if that list is empty.
fn scores_csv(attributes: &Value) -> String {
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let mut sets: Vec<_> = items(&attributes["score_in_sets"])
        .iter()
        .map(|set| (set[0].clone(), set[1].clone()))
        .collect();
    if sets.is_empty() {
        let [one, other] =
            [0, 1].map(|side| items(&attributes["points_by_participant"][side]["scores"]));
        sets.extend(one.into_iter().zip(other));
    }
    let text = |(one, other): &(Value, Value)| format!("{one}-{other}").replace("null", "0");
    sets.iter().map(text).collect::<Vec<_>>().join(",")
}
