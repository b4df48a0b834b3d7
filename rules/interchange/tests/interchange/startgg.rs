//! Imports from start.gg's API. The sample file is model-written, in the shape of real responses.

use podium_interchange::{Error, Found, read_all};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::played::{exported, formats, play};
use super::*;

pub const SAMPLE: &str = include_str!("../samples/startgg.json");

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

/// Rewrites a Challonge export as start.gg's response. Its groups become a phase of pools.
fn response(export: &Value) -> Value {
    let participants = export["participants"].as_array().unwrap();
    let set = |it: &Value| {
        let in_pool = !it["group_id"].is_null();
        let entrant = |id: &Value| {
            let is_them = |who: &&Value| match who["group_player_ids"].get(0) {
                Some(own) if in_pool => own == id,
                _ => who["id"] == *id,
            };
            let Some(who) = participants.iter().find(is_them) else { return Value::Null };
            json!({
                "id": who["id"], "name": who["name"], "initialSeedNum": who["seed"],
                "standing": { "placement": who["final_rank"] },
            })
        };
        let scores: Vec<_> = it["scores_csv"].as_str().unwrap().split('-').collect();
        let slot = |side: usize, name: &str| {
            let value = scores.get(side).and_then(|it| it.parse::<u32>().ok());
            json!({ "entrant": entrant(&it[name]), "standing": { "stats": { "score": { "value": value } } } })
        };
        let kind = export["tournament_type"].as_str().unwrap().to_uppercase().replace(' ', "_");
        let phase = match in_pool {
            true => {
                json!({ "id": 1, "name": "Pools", "phaseOrder": 1, "bracketType": "ROUND_ROBIN" })
            }
            false => json!({ "id": 2, "name": "Finals", "phaseOrder": 2, "bracketType": kind }),
        };
        json!({
            "id": it["id"], "round": it["round"], "state": if it["state"] == "complete" { 3 } else { 1 },
            "winnerId": entrant(&it["winner_id"])["id"],
            "phaseGroup": { "id": it["group_id"].as_u64().unwrap_or(99), "phase": phase },
            "slots": [slot(0, "player1_id"), slot(1, "player2_id")],
        })
    };
    let nodes: Vec<_> = export["matches"].as_array().unwrap().iter().map(set).collect();
    let sets = json!({ "pageInfo": { "total": nodes.len() }, "nodes": nodes });
    json!({ "data": { "event": { "id": 5, "state": "COMPLETED", "sets": sets } } })
}

fn sets(response: &mut Value) -> &mut Vec<Value> {
    response["data"]["event"]["sets"]["nodes"].as_array_mut().unwrap()
}

/// The sample in pages of `size` sets.
pub fn pages(size: usize) -> Vec<String> {
    let all = sets(&mut sample()).clone();
    let page = |(number, nodes): (usize, &[Value])| {
        let mut page = sample();
        let info = json!({ "total": 7, "totalPages": all.len().div_ceil(size), "page": number });
        page["data"]["event"]["sets"] = json!({ "pageInfo": info, "nodes": nodes });
        page.to_string()
    };
    (1..).zip(all.chunks(size)).map(page).collect()
}

/// Reads files that are all of one event.
fn read_files(files: &[impl AsRef<[u8]>]) -> Result<Imported, Error> {
    let [Found { event, .. }] = read_all(files, NOW).try_into().unwrap();
    event
}

fn read(response: &Value) -> Result<Imported, Error> {
    read_files(&[response.to_string()])
}

fn places(response: &Value) -> String {
    let Imported { teams, competition, .. } = read(response).unwrap();
    let place = |row: &Standing| format!("{}{}", row.place.unwrap(), teams[row.team.index()]);
    competition.standings().iter().map(place).collect::<Vec<_>>().join(" ")
}

/// The sample with other values at some JSON pointers, which start at the event.
fn changed(changes: &[(&str, Value)]) -> Value {
    let mut response = sample();
    for (pointer, value) in changes {
        *response["data"]["event"].pointer_mut(pointer).unwrap() = value.clone();
    }
    response
}

#[test]
fn the_sample_keeps_its_names_dates_and_places() {
    let cup = read_files(&[SAMPLE]).unwrap();
    assert_eq!(cup.source.unwrap(), "start.gg:98765");
    assert_eq!(cup.name.unwrap(), "Riverside Weekly 12: Singles");
    assert_eq!(cup.teams, ["Ada", "Bo", "Cy", "Dee"]);
    assert_eq!(cup.rosters, [["Ada"], ["Bo"], ["Cy"], ["Dee"]]);
    assert_eq!(cup.started_at.unwrap().to_string(), "2024-03-08 18:00:00 UTC");
    assert_eq!(cup.ended_at.unwrap().to_string(), "2024-03-08 20:30:00 UTC");
    assert_eq!(cup.utc_offset.unwrap().to_string(), "+01:00");
    let reset = &cup.competition[key(6)];
    assert_eq!((reset.winner(), reset.play.score()), (Some(Seed(2)), Some(score(3, 1))));
    assert_eq!(reset.play.started_at.unwrap().to_string(), "2024-03-08 20:01:00 UTC");
    assert_eq!(places(&sample()), "1Bo 2Ada 3Cy 4Dee");
}

#[test]
fn every_format_and_size_gives_what_challonge_gives() {
    let random = &mut StdRng::seed_from_u64(4);
    for teams in (2..=12).chain([33]) {
        for cup in formats().into_iter().filter_map(|plans| play(plans, teams, random)) {
            let export = exported(&cup);
            assert_eq!(places(&response(&export)), super::places(&export), "{export}");
        }
    }
}

#[test]
fn pages_may_overlap_come_in_any_order_or_share_a_file() {
    let expected = Ok(read(&sample()).unwrap());
    let mut files = [pages(3), pages(2)[1..].to_vec()].concat();
    files.reverse();
    assert_eq!(read_files(&files), expected);
    assert_eq!(read_files(&[files.concat()]), expected);
    let marked = format!("\u{FEFF}{}\r\n", files.join("\r\n"));
    let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_files(&[marked]), expected);
    assert_eq!(read_files(&[wide]), expected);
}

#[test]
fn missing_pages_are_named() {
    let refusal = |files: &[String]| read_files(files).unwrap_err().to_string();
    let mut files = pages(3);
    assert_eq!(
        refusal(&files[2..]),
        "Pages 1, 2 are missing: the files have 1 of the event's 7 sets."
    );
    files[1] = files[0].clone();
    assert_eq!(refusal(&files), "Page 2 is missing: the files have 4 of the event's 7 sets.");
    files[1] = files[0].replace("\"page\":1", "\"page\":2");
    assert!(refusal(&files).starts_with("Some sets are missing: the files have 4 of"));
}

#[test]
fn ids_may_be_in_quotes() {
    let quoted = changed(&[
        ("/id", json!("98765")),
        ("/sets/nodes/0/id", json!("7001")),
        ("/sets/nodes/0/winnerId", json!("501")),
        ("/sets/nodes/0/slots/1/entrant/id", json!("504")),
    ]);
    assert_eq!(read(&quoted), Ok(read(&sample()).unwrap()));
}

#[test]
fn a_reset_that_was_not_needed_may_be_absent_or_unplayed() {
    let mut cup = changed(&[
        ("/sets/nodes/3/winnerId", json!(501)),
        ("/sets/nodes/4/id", json!("preview_40_3_1")),
        ("/sets/nodes/4/state", json!(1)),
        ("/sets/nodes/4/winnerId", Value::Null),
        ("/sets/nodes/4/slots/0/entrant", Value::Null),
        ("/sets/nodes/4/slots/1/entrant", Value::Null),
    ]);
    assert_eq!(places(&cup), "1Ada 2Bo 3Cy 4Dee");
    sets(&mut cup).remove(4);
    cup["data"]["event"]["sets"]["pageInfo"]["total"] = 6.into();
    assert_eq!(places(&cup), "1Ada 2Bo 3Cy 4Dee");
}

#[test]
fn a_third_place_match_is_known_by_its_title_or_its_losers() {
    let cup = response(&export(SINGLE, 4, "1 A>D; 1 B<C; 2 A<C; 2 D>B"));
    let (mut titled, mut fed) = (cup.clone(), cup);
    sets(&mut titled)[3]["fullRoundText"] = "3rd Place Tiebreak".into();
    let slot = &mut sets(&mut fed)[3]["slots"][0];
    (slot["prereqType"], slot["prereqPlacement"]) = ("set".into(), 2.into());
    assert_eq!([places(&titled), places(&fed)], ["1C 2A 3D 4B"; 2]);
}

#[test]
fn a_disqualification_is_a_forfeit_and_a_missing_score_stays_missing() {
    for (scores, expected) in [
        (json!([0, -1]), (Some(Forfeit::Away), None)),
        (json!([null, -1]), (Some(Forfeit::Away), None)),
        (json!([-1, -1]), (Some(Forfeit::Away), None)),
        (json!([null, null]), (None, None)),
        (json!([2.5, 0.5]), (None, None)),
        (json!([1e30, 0]), (None, None)),
        (json!([2.0, null]), (None, Some(score(2, 0)))),
    ] {
        let cup = changed(&[
            ("/sets/nodes/0/slots/0/standing/stats/score/value", scores[0].clone()),
            ("/sets/nodes/0/slots/1/standing/stats/score/value", scores[1].clone()),
        ]);
        let first = &read(&cup).unwrap().competition[key(0)];
        assert_eq!((first.play.forfeit, first.play.score()), expected, "{scores}");
        assert_eq!(first.winner(), Some(Seed(1)));
    }
}

#[test]
fn a_team_of_two_keeps_its_name_and_lists_its_players() {
    let mut cup = response(&export(SINGLE, 2, "1 A>B"));
    let slots = &mut sets(&mut cup)[0]["slots"];
    slots[0]["entrant"]["participants"] = json!([{ "gamerTag": "Ada" }, { "gamerTag": " Bo\n" }]);
    slots[0]["entrant"]["initialSeedNum"] = 9.into();
    let Imported { teams, rosters, .. } = read(&cup).unwrap();
    assert_eq!(teams, ["B", "A"]);
    assert_eq!(rosters, [vec![], vec!["Ada", "Bo"]]);
}

#[test]
fn an_event_whose_sets_have_no_usable_times_keeps_its_date() {
    let mut cup = sample();
    for (set, time) in sets(&mut cup).iter_mut().zip([None, Some(i64::MAX), Some(0)].iter().cycle())
    {
        set["completedAt"] = json!(time);
    }
    let Imported { started_at, ended_at, .. } = read(&cup).unwrap();
    assert_eq!([started_at, ended_at], ["2024-03-08T18:00:00Z".parse().ok(); 2]);
}

#[test]
fn byes_and_exhibitions_are_left_out() {
    let mut cup = response(&export(SINGLE, 3, "1 A?Z; 1 B>C; 2 A>B; 1 C>A"));
    sets(&mut cup)[0]["slots"][1]["prereqType"] = "bye".into();
    sets(&mut cup)[3]["phaseGroup"]["phase"] =
        json!({ "id": 3, "bracketType": "EXHIBITION", "isExhibition": true });
    assert_eq!(places(&cup), "1A 2B 3C");
}

#[test]
fn phases_that_can_not_be_held_are_refused_with_their_cause() {
    let refusal = |phases: [(u32, &str); 3]| {
        let mut cup = response(&export(SINGLE, 4, "1 A>D; 1 B>C; 1 A>B"));
        for (pool, (set, (id, kind))) in sets(&mut cup).iter_mut().zip(phases).enumerate() {
            set["phaseGroup"] = json!({ "id": pool, "phase": { "id": id, "bracketType": kind } });
        }
        read(&cup).unwrap_err().to_string()
    };
    let (league, double) = ("ROUND_ROBIN", "DOUBLE_ELIMINATION");
    for (phases, start) in [
        ([(2, double), (2, double), (1, double)], "The phase \"2\" is an elimination bracket that"),
        ([(1, league), (2, league), (3, double)], "The event has 3 phases, and at most two"),
        ([(1, league); 3], "The phase \"1\" has 3 pools, and no later phase"),
        ([(1, "RACE"); 3], "The phase \"1\" is of the kind \"RACE\""),
    ] {
        assert!(refusal(phases).starts_with(start), "{}", refusal(phases));
    }
}

#[test]
fn pools_come_first_whatever_their_order_and_a_side_bracket_is_no_final() {
    let mut cup = export(SINGLE, 3, "1 A>B; 2 A>C; 3 B>C; 1 B<C");
    (0..3).for_each(|at| cup["matches"][at]["group_id"] = 7.into());
    let mut late_pools = response(&cup);
    sets(&mut late_pools)[3]["phaseGroup"]["phase"]["phaseOrder"] = 0.into();
    assert_eq!(places(&late_pools), "1C 2B 3A");
    assert_eq!(
        read(&response(&ranked(cup, &[1, 2, 3]))).unwrap_err().to_string(),
        "The phase \"Finals\" comes last, but the event's winner didn't play in it."
    );
}

#[test]
fn each_fault_is_named_without_a_word_about_challonge() {
    for (pointer, value, cause) in [
        ("", Value::Null, "The file has no event."),
        ("/id", json!("x"), "The event can't be read at `id`: an id is not a whole number."),
        ("/state", json!("ACTIVE"), "The event has not finished: its state is \"ACTIVE\"."),
        ("/sets", Value::Null, "The file has no sets."),
        ("/sets", json!({ "pageInfo": { "total": 0 } }), "The event has no sets."),
        ("/sets/pageInfo", json!({}), "missing field `total`"),
        ("/sets/nodes/1", Value::Null, "Set number 2 of its page is not a JSON object."),
        ("/sets/nodes/1/round", json!("1"), "Set number 2 of its page can't be read at `round`"),
        ("/sets/nodes/1/slots", json!([{}, {}, {}]), "A set has 3 sides"),
        ("/sets/nodes/1/winnerId", json!(501), "match 7002 was won or lost by a participant who"),
        ("/sets/nodes/3/state", json!(2), "match 7004 has no result."),
    ] {
        let refusal = read(&changed(&[(pointer, value)])).unwrap_err().to_string();
        assert!(refusal.contains(cause) && !refusal.contains("Challonge"), "{refusal}");
    }
}

#[test]
fn too_much_is_refused() {
    let entrants = (0..=MAX_TEAMS).map(|id| json!({ "entrant": { "id": id } }));
    for (pointer, value) in [
        ("/sets/pageInfo/total", json!(MAX_MATCHES + 1)),
        ("/sets/nodes", vec![0; MAX_MATCHES + 1].into()),
        ("/sets/nodes/0/slots", entrants.collect()),
    ] {
        assert!(matches!(read(&changed(&[(pointer, value)])), Err(Error::TooLarge(_))));
    }
}

#[test]
fn a_damaged_response_is_refused_or_complete() {
    fn damage(value: &mut Value, random: &mut StdRng) {
        let others =
            json!([null, 0, -1, 2, 3, 501, 502, i64::MIN, u64::MAX, "SWISS", "set", [], {}]);
        match value {
            Value::Array(items) => items.iter_mut().for_each(|it| damage(it, random)),
            Value::Object(fields) => fields.values_mut().for_each(|it| damage(it, random)),
            _ => {}
        }
        if random.random_ratio(1, 150) {
            *value = others.as_array().unwrap().choose(random).unwrap().clone();
        }
    }
    let (random, mut accepted) = (&mut StdRng::seed_from_u64(5), 0);
    for _ in 0..600 {
        let mut cup = sample();
        damage(&mut cup, random);
        let Ok(Imported { competition, teams, rosters, .. }) = read(&cup) else { continue };
        assert!(competition.is_complete() && teams.len() == rosters.len(), "{cup}");
        accepted += 1;
    }
    assert!(accepted > 40, "only {accepted} were accepted");
}
