//! Imports from version 2.1 of Challonge's API.

use super::*;

fn resource(kind: &str, id: &Value, attributes: Value) -> Value {
    json!({ "id": id.to_string(), "type": kind, "attributes": attributes })
}

/// Splits an export into documents: the tournament, its participants, and its matches in pages of
/// two. Between them, the matches name their players in all three known ways.
pub fn files(export: &Value) -> Vec<Value> {
    let list = |name: &str| export[name].as_array().unwrap().iter();
    let participant = |it: &Value| {
        let attributes = json!({ "name": it["name"], "seed": it["seed"], "tournament_id": 9, "states": { "active": true } });
        resource("participant", &it["id"], attributes)
    };
    let played = |(number, it): (usize, &Value)| {
        let sets = it["scores_csv"].as_str().unwrap().split_terminator(',');
        let sets: Vec<Vec<u32>> =
            sets.map(|set| set.split('-').map(|it| it.parse().unwrap()).collect()).collect();
        let attributes = json!({ "state": it["state"], "round": it["round"], "winner_id": it["winner_id"], "score_in_sets": sets });
        let mut resource = resource("match", &it["id"], attributes);
        let ids = [&it["player1_id"], &it["player2_id"]];
        let [one, two] =
            ids.map(|id| json!({ "data": { "id": id.to_string(), "type": "participant" } }));
        let players = json!({ "player1": one, "player2": two });
        match number % 3 {
            0 => resource["relationships"] = players,
            1 => resource["attributes"]["relationships"] = players,
            _ => {
                resource["attributes"]["points_by_participant"] =
                    ids.map(|id| json!({ "participant_id": id })).into()
            }
        }
        resource
    };
    let attributes = json!({ "tournament_type": export["tournament_type"], "state": "complete" });
    let matches: Vec<_> = list("matches").enumerate().map(played).collect();
    let mut files = vec![
        json!({ "data": resource("tournament", &9.into(), attributes) }),
        json!({ "data": list("participants").map(participant).collect::<Value>() }),
    ];
    files.extend(
        matches.chunks(2).map(|page| json!({ "data": page, "meta": { "count": matches.len() } })),
    );
    files
}

fn read_all(files: &[Value]) -> Result<Imported, challonge::Error> {
    challonge::read(&files.iter().map(Value::to_string).collect::<Vec<_>>(), NOW)
}

#[test]
fn its_files_in_any_order_give_what_version_1_gives() {
    for mut export in [
        export(SINGLE, 4, "1 A>D 3-1,1-4,2-0; 1 B<C; 2 A>C 5-2"),
        export(DOUBLE, 3, "1 B>C 2-0; 2 A>B 2-1; -1 B>C; 3 A>B 3-0; 4 A?B"),
        export(LEAGUE, 3, "1 A>B 1-0; 2 A=C 1-1; 3 B<C 0-2"),
    ] {
        let mut files = files(&export);
        files.push(files[2].clone());
        files.reverse();
        export["id"] = 9.into();
        assert_eq!(read_all(&files), Ok(read(&export).unwrap()));
    }
}

#[test]
fn scores_may_be_given_only_by_participant() {
    let mut files = files(&export(SINGLE, 2, "1 A>B"));
    files[2]["data"][0]["attributes"]["points_by_participant"] = json!([{ "participant_id": 1, "scores": [3, 4] }, { "participant_id": 2, "scores": [1, 2] }]);
    assert_eq!(read_all(&files).unwrap().competition, import(&export(SINGLE, 2, "1 A>B 3-1,4-2")));
}

#[test]
fn privacy_and_times_are_read() {
    let mut files = files(&export(SINGLE, 2, "1 A>B"));
    let attributes = &mut files[0]["data"]["attributes"];
    attributes["private"] = true.into();
    attributes["timestamps"] = json!({ "completed_at": "2024-03-15T20:00:00.000Z" });
    let Imported { is_private, ended_at, .. } = read_all(&files).unwrap();
    assert_eq!((is_private, ended_at), (true, "2024-03-15T20:00:00Z".parse().ok()));
}

#[test]
fn a_set_of_files_that_is_not_whole_is_told_what_it_lacks() {
    let whole = files(&export(LEAGUE, 3, "1 A>B; 2 A>C; 3 B>C"));
    let changed = |pointer: &str, name: &str, value: Value| {
        let mut files = Value::from(whole.clone());
        files.pointer_mut(pointer).unwrap()[name] = value;
        files.as_array().unwrap().clone()
    };
    for (files, problem) in [
        (whole[..1].to_vec(), "The files have no participant."),
        (whole[1..].to_vec(), "The files have no tournament."),
        (whole[..3].to_vec(), "A page is missing: the match list has 2 of 3."),
        (changed("/0/data", "id", "8".into()), "another tournament's"),
        (changed("/0/data/attributes", "group_stage_enabled", true.into()), "two stages"),
        (changed("/1", "data", Value::Null), "A file has no `data`."),
    ] {
        let refusal = read_all(&files).unwrap_err().to_string();
        assert!(refusal.contains(problem), "{refusal}");
    }
}
