//! Sorts a mix of files into events.

use podium_interchange::{Found, read_all};

use super::startgg::{SAMPLE, pages};
use super::*;

/// Each event's files, with its source or its refusal.
fn sorted(files: &[impl AsRef<[u8]>]) -> Vec<(Vec<usize>, String)> {
    let outcome = |Found { files, event }| {
        (files, event.map_or_else(|error| error.to_string(), |it| it.source.unwrap()))
    };
    read_all(files, NOW).into_iter().map(outcome).collect()
}

/// A tournament, its participants and its matches from version 2.1 of Challonge's API.
fn version_2(id: u32, matches: &str) -> [String; 3] {
    let mut export = export(SINGLE, 4, matches);
    let playing = matches.replace(|c: char| !c.is_ascii_uppercase(), "");
    let participants = export["participants"].as_array_mut().unwrap();
    participants.retain(|it| playing.contains(it["name"].as_str().unwrap()));
    let mut files = json_api::files(&export);
    files[0]["data"]["id"] = id.into();
    for participant in files[1]["data"].as_array_mut().unwrap() {
        participant["attributes"]["tournament_id"] = id.into();
    }
    [0, 1, 2].map(|at| files[at].to_string())
}

#[test]
fn a_mix_of_files_is_sorted_into_its_events() {
    let mut version_1 = export(SINGLE, 2, "1 A>B");
    version_1["id"] = 7.into();
    let version_1 = version_1.to_string();
    let ([a, b, c], [x, y, z]) = (version_2(8, "1 A>B"), version_2(9, "1 C>D"));
    let (pages, other) = (pages(4), SAMPLE.replace("98765", "8"));
    let empty = r#"{ "data": [] }"#;
    let files: [&str; 12] =
        [&z, &pages[1], &version_1, &a, &other, &y, &c, &pages[0], &x, &b, &version_1, empty];
    let expected = [
        (vec![0, 5, 8], "challonge:9"),
        (vec![1, 7], "start.gg:98765"),
        (vec![2], "challonge:7"),
        (vec![3, 6, 9, 11], "challonge:8"),
        (vec![4], "start.gg:8"),
        (vec![10], "challonge:7"),
    ];
    assert_eq!(sorted(&files), expected.map(|(files, source)| (files, source.into())));
    assert_eq!(sorted(&[""; 0]), []);
}

#[test]
fn a_bad_file_is_refused_alone_with_its_cause() {
    let [a, b, c] = version_2(8, "1 A>B");
    let [_, strangers, their_matches] = version_2(9, "1 C>D");
    let limited = r#"{ "success": false, "message": "Rate limit exceeded" }"#;
    for (file, cause) in [
        ("", "The file is not JSON"),
        (&SAMPLE[..900], "The file is not JSON, or is cut short"),
        (&"[".repeat(1 << 20), "The file is not JSON"),
        ("[]", "The file is neither a tournament from Challonge's API nor"),
        (r#"{ "data": { "user": {} } }"#, "The file is neither"),
        (limited, "an error from the site: \"Rate limit exceeded\"."),
        (&format!("{SAMPLE}{limited}"), "an error from the site: \"Rate limit exceeded\"."),
        (r#"{ "errors": [{ "message": "Too complex" }] }"#, "from the site: \"Too complex\"."),
        (&SAMPLE.replacen('{', r#"{ "errors": [{}],"#, 1), "an error from the site. Fetch"),
        (&SAMPLE.replace("\"round\": 2", "\"round\": []"), "can't be read at `round`"),
        (&format!("{SAMPLE}{}", SAMPLE.replace("98765", "8")), "holds several events"),
        (&b.replacen("\"id\"", "\"di\"", 1), "or has no id"),
        (&strangers, "The files have no match."),
        (&their_matches, "can't be traced to a tournament"),
    ] {
        let found = sorted(&[SAMPLE, file, &a, &b, &c]);
        assert!(found[1].0 == [1] && found[1].1.contains(cause), "{found:?}");
        assert_eq!(found[0], (vec![0], "start.gg:98765".into()));
        assert_eq!(found[2..], [(vec![2, 3, 4], "challonge:8".into())]);
    }
}

#[test]
fn participants_that_name_no_tournament_belong_to_the_only_one() {
    let files = version_2(8, "1 A>B").map(|it| it.replace("tournament_id", "other"));
    assert_eq!(sorted(&files), [(vec![0, 1, 2], "challonge:8".into())]);
}
