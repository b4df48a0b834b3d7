use challonge::Error;

use super::*;

#[test]
fn the_file_is_read_with_or_without_its_wrappers() {
    let bare = export(SINGLE, 3, "1 B>C; 2 A>B");
    let mut wrapped = bare.clone();
    for (list, noun) in [("participants", "participant"), ("matches", "match")] {
        wrapped[list] =
            bare[list].as_array().unwrap().iter().map(|it| json!({ noun: it })).collect();
    }
    let beside = json!({
        "tournament": { "tournament_type": SINGLE },
        "participants": wrapped["participants"], "matches": bare["matches"],
    });
    let expected = Ok(read(&bare).unwrap());
    assert_eq!(read(&json!({ "tournament": wrapped })), expected);
    assert_eq!(read(&beside), expected);

    let marked = format!("\u{FEFF}{bare}\r\n");
    let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(challonge::read(&[marked], NOW), expected);
    assert_eq!(challonge::read(&[&wide], NOW), expected);
}

#[test]
fn the_name_description_and_times_are_kept() {
    let mut cup = export(SINGLE, 2, "1 A>B");
    cup["name"] = " Spring\nCup ".into();
    cup["description"] = "<p>Fish &amp; <b>chips</b>, if 1 < 2</p><style>p{}</style>\
        <ul><li>Bring a&nbsp;<a href=\"x\">pen</a></li></ul>"
        .into();
    cup["started_at"] = "2021-03-04T10:00:00.000+01:00".into();
    cup["completed_at"] = "2021-03-04T12:00:00.000+01:00".into();
    let cup = read(&cup).unwrap();
    assert_eq!(cup.name.unwrap(), "Spring Cup");
    assert_eq!(cup.description.unwrap(), "Fish & chips, if 1 < 2\nBring a pen");
    assert_eq!(cup.started_at.unwrap().to_string(), "2021-03-04 09:00:00 UTC");
    assert_eq!(cup.ended_at.unwrap().to_string(), "2021-03-04 11:00:00 UTC");
    assert_eq!(cup.competition[key(0)].play.ended_at, cup.ended_at);
}

#[test]
fn the_teams_are_those_that_played_by_seed() {
    let mut cup = export(SINGLE, 4, "1 C>D; 2 A>C");
    cup["participants"][0] = json!({ "id": 1, "seed": 9, "name": "", "display_name": "Owls" });
    cup["participants"][3]["active"] = false.into();
    assert_eq!(read(&cup).unwrap().teams, ["C", "D", "Owls"]);
}

#[test]
fn an_unfinished_tournament_is_refused() {
    let mut cup = export(SINGLE, 3, "1 B>C; 2 A?B");
    assert!(matches!(read(&cup), Err(Error::Unfinished(it)) if it.contains("match 102")));
    cup["state"] = "underway".into();
    assert!(matches!(read(&cup), Err(Error::Unfinished(it)) if it.contains("\"underway\"")));
}

#[test]
fn another_kind_of_file_is_told_what_is_wrong() {
    for (file, start) in [
        ("", "The file is not JSON"),
        ("{\"tournament\": {", "The file is not JSON"),
        ("[]", "The file is not a JSON object. Fetch it"),
        ("{\"tournament\": {}}", "The file has no participants. Fetch it"),
        ("{\"participants\": [], \"matches\": []}", "The file has no tournament_type."),
        ("{\"participants\": [{}], \"matches\": []}", "Participant number 1 in the file can't"),
        (&"[".repeat(1 << 20), "The file is not JSON"),
    ] {
        let error = challonge::read(&[file], NOW).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
    assert!(refusal(&export("free for all", 2, "1 A>B")).contains("\"free for all\" can't be"));
}

#[test]
fn a_field_of_the_wrong_type_is_named() {
    for (list, field, value, start) in [
        ("matches", "round", json!("1"), "Match number 1"),
        ("matches", "winner_id", json!("1"), "Match number 1"),
        ("matches", "id", json!({}), "Match number 1"),
        ("participants", "seed", json!("1"), "Participant number 1"),
    ] {
        let mut cup = export(SINGLE, 2, "1 A>B");
        cup[list][0][field] = value;
        let start = format!("{start} in the file can't be read at `{field}`: invalid type");
        for file in [format!("{cup}"), format!("{cup:#}")] {
            let error = challonge::read(&[file], NOW).unwrap_err().to_string();
            assert!(error.starts_with(&start), "{error}");
        }
    }
}

#[test]
fn the_source_is_the_tournaments_id_and_the_rosters_are_empty() {
    let mut cup = export(SINGLE, 2, "1 A>B");
    assert_eq!(read(&cup).unwrap().rosters, [[""; 0]; 2]);
    let known = Some("challonge:12");
    for (id, source) in [(json!(12), known), (json!("12"), known), (json!("é"), None)] {
        cup["id"] = id;
        assert_eq!(read(&cup).unwrap().source.as_deref(), source);
    }
}

#[test]
fn too_much_is_refused_before_it_is_read() {
    for (list, most) in [("participants", MAX_TEAMS), ("matches", MAX_MATCHES)] {
        let mut cup = export(SINGLE, 2, "1 A>B");
        cup[list] = vec![0; most + 1].into();
        let sentence = format!("The tournament has more than {most} {list}.");
        assert_eq!(read(&cup), Err(Error::TooLarge(sentence)));
    }
}
