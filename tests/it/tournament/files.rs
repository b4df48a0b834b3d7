use reqwest::multipart::{Form, Part};

use crate::harness::*;

async fn import_teams(cup: &Cup, client: &Client, file: impl Into<Vec<u8>>) -> Value {
    let report = "addedCount duplicates { line } errors { line message }";
    let field = cup.field("tournamentImportTeams", "file: $file");
    client.upload(&format!("{} {{ {report} }}", field), file).await
}

async fn file(cup: &Cup, client: &Client, field: &str) -> (u16, String) {
    let response = client.download(&cup.read(field).await[field]).await;
    (response.status().as_u16(), response.text().await.unwrap())
}

/// A made-up knock-out of three, as Challonge exports it.
fn challonge(state: &str) -> String {
    let participant =
        |id, name: &str| json!({ "participant": { "id": id, "seed": id, "name": name } });
    let played = |id, round, [one, other]: [i32; 2], scores: &str| {
        json!({ "match": {
            "id": id, "round": round, "state": "complete", "player1_id": one, "player2_id": other,
            "winner_id": other, "loser_id": one, "scores_csv": scores,
        } })
    };
    let tournament = json!({
        "name": "Spring Open", "state": state, "tournament_type": "single elimination",
        "started_at": "2019-04-06T18:00:00.000+02:00", "completed_at": "2019-04-06T21:00:00.000+02:00",
        "participants": [participant(1, "Ada"), participant(2, "Bo\nBerg"), participant(3, &"C".repeat(200))],
        "matches": [played(11, 1, [2, 3], "4-10"), played(12, 2, [1, 3], "9-10")],
    });
    json!({ "tournament": tournament }).to_string()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sheet_adds_its_good_rows_and_reports_the_others() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 1).await;
    let sheet = "Seed,Team,Players\n2,Owls,Ada; Bo\n1,Foxes,\n3,t1,Cy\n4,Crowd,A; B; C\n";
    assert_eq!(code_of(&import_teams(&cup, &app.guest("Fan").await, sheet).await), "FORBIDDEN");
    assert_eq!(code_of(&import_teams(&cup, &cup.organiser, "1,2\n3,4").await), "INVALID_INPUT");
    cup.update("maxTeams: 2").await;
    assert_eq!(code_of(&import_teams(&cup, &cup.organiser, sheet).await), "CONFLICT");
    cup.update("maxTeams: null").await;
    assert_eq!(
        import_teams(&cup, &cup.organiser, sheet).await["data"]["tournamentImportTeams"],
        json!({
            "addedCount": 2, "duplicates": [{ "line": 4 }],
            "errors": [{ "line": 5, "message": "`players` names 3, and a team here has at least 1 and at most 2." }],
        })
    );
    let teams = cup.read("teams { name players { name } }").await["teams"].take();
    assert_eq!(each(&teams, "/name"), ["T1", "Foxes", "Owls"]);
    assert_eq!(each(&teams, "/players/0/name"), ["T1a", "Foxes", "Ada"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn results_are_csv_that_stays_text_and_reads_back_as_teams() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 3).await;
    cup.organiser.run(&cup.on_team(1, "teamUpdate", r#"input: { name: "=1+1" }"#).await).await;
    cup.report(&cup.between(2, 3).await, 7, 5).await;
    cup.organiser.run(&cup.on_team(2, "teamWithdraw", "").await).await;

    let (_, results) = file(&cup, &app.visitor(), "resultsCsvUrl").await;
    assert_eq!(
        results.lines().skip(1).collect::<Vec<_>>(),
        [
            "1,'=1+1,1,T1a; T1b,1,1,0,0,0,0,0,0,,",
            "2,T2,2,T2a; T2b,2,1,0,1,1,7,5,2,,Withdrawn",
            "3,T3,3,T3a; T3b,1,0,0,1,0,5,7,-2,,"
        ]
    );
    let (_, matches) = file(&cup, &app.visitor(), "matchesCsvUrl").await;
    assert_eq!(
        matches.lines().nth(2),
        Some("Single elimination,Final,2,Ended,'=1+1,T2,,,,,Away,'=1+1,1,,2030-05-01T19:00:00Z")
    );

    let next = Cup::new(&cup.organiser, "SINGLE", 0).await;
    import_teams(&next, &cup.organiser, results).await;
    let rosters = "teams { name players { name } }";
    assert_eq!(next.read(rosters).await, cup.read(rosters).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_files_of_a_private_tournament_need_a_token() {
    let app = TestApp::start().await;
    let cup = app.started("DOUBLE", 4).await;
    cup.update("visibility: PRIVATE").await;
    for field in ["resultsCsvUrl", "matchesCsvUrl", "bracketJsonUrl"] {
        assert_eq!(
            (file(&cup, &app.visitor(), field).await.0, file(&cup, &cup.organiser, field).await.0),
            (404, 200)
        );
    }
    let bracket: Value =
        serde_json::from_str(&file(&cup, &cup.organiser, "bracketJsonUrl").await.1).unwrap();
    assert_eq!(each(&bracket["participants"], "/name"), ["T1", "T2", "T3", "T4"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_challonge_tournament_gets_standings_and_a_recap() {
    let mut app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    let import = async |file: String| {
        organiser.upload("tournamentImportChallonge(file: $file) { tournament { id } }", file).await
    };
    for bad in [challonge("underway"), "[]".into(), String::new()] {
        assert_eq!(code_of(&import(bad).await), "INVALID_INPUT");
    }
    assert_eq!(organiser.read("tournaments { nodes { id } }").await["nodes"], json!([]));

    let id = import(challonge("complete")).await["data"]["tournamentImportChallonge"]["tournament"]
        ["id"]
        .take();
    let cup = Cup { id, organiser: organiser.clone() };
    app.restart(&[]).await;
    assert_eq!(
        cup.read("name status endedAt teams { name }").await,
        json!({
            "name": "Spring Open", "status": "COMPLETE", "endedAt": "2019-04-06T19:00:00Z",
            "teams": [{ "name": "Ada" }, { "name": "Bo Berg" }, { "name": "C".repeat(100) }],
        })
    );
    assert_eq!(cup.places().await, (json!([3, 1, 2]), json!([1, 2, 3])));
    let recap = organiser
        .read(&format!("{} {{ blocks {{ value }} }}", cup.field("tournamentRecap", "")))
        .await;
    assert!(each(&recap["blocks"], "/value").contains(&json!("Seed 3 beat seed 1")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challonge_preview_stores_nothing_and_names_what_is_left_out() {
    let app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    let absent = r#""participants":[{"id":4,"name":"Di"},"#;
    let for_fifth =
        r#""matches":[{"id":13,"round":0,"player1_id":1,"player2_id":2,"winner_id":2},"#;
    let file = challonge("complete")
        .replace(r#""participants":["#, absent)
        .replace(r#""matches":["#, for_fifth);
    let field = "tournamentPreviewChallonge(file: $file) { name visibility ranking leftOutNames leftOutMatchCount }";
    assert_eq!(
        organiser.upload(field, file).await["data"]["tournamentPreviewChallonge"],
        json!({
            "name": "Spring Open", "visibility": "PUBLIC", "ranking": ["C".repeat(100), "Ada", "Bo Berg"],
            "leftOutNames": ["Di"], "leftOutMatchCount": 1,
        })
    );
    assert_eq!(organiser.read("tournaments { nodes { id } }").await["nodes"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challonge_import_that_is_sent_again_with_its_key_makes_one_tournament() {
    let app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    let field =
        r#"tournamentImportChallonge(file: $file, idempotencyKey: "k") { tournament { id } }"#;
    let first = organiser.upload(field, challonge("complete")).await;
    assert_eq!(code_of(&first), "OK");
    assert_eq!(organiser.upload(field, challonge("complete")).await, first);
    let hidden = field.replace("$file", "$file, visibility: PRIVATE");
    assert_eq!(code_of(&organiser.upload(&hidden, challonge("complete")).await), "CONFLICT");
    let other = challonge("complete").replace("Spring", "Autumn");
    assert_eq!(code_of(&organiser.upload(field, other).await), "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challonge_file_may_be_in_windows_1252() {
    let app = TestApp::start().await;
    let text = challonge("complete").replace("Spring Open", "Café für Zoë");
    let bytes: Vec<u8> = text.chars().map(|it| it as u8).collect();
    let field = "tournamentPreviewChallonge(file: $file) { name }";
    let shown = app.guest("Organiser").await.upload(field, bytes).await;
    assert_eq!(shown["data"]["tournamentPreviewChallonge"]["name"], "Café für Zoë");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challonge_import_keeps_the_local_time_of_its_file() {
    let app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    organiser.run(r#"playerUpdate(input: { timeZone: "Europe/Oslo" })"#).await;
    for (offset, zone) in [
        ("+02:00", "Europe/Oslo"),
        ("Z", "Europe/Oslo"),
        ("-07:00", "Etc/GMT+7"),
        ("+05:45", "Asia/Kathmandu"),
    ] {
        let field = "tournamentImportChallonge(file: $file) { tournament { timeZone } }";
        let made = organiser.upload(field, challonge("complete").replace("+02:00", offset)).await;
        assert_eq!(made["data"]["tournamentImportChallonge"]["tournament"]["timeZone"], zone);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challonge_import_stays_private_and_invents_no_score() {
    let app = TestApp::start().await;
    let player = |id| json!({ "participant": { "id": id, "seed": id, "name": format!("P{id}") } });
    let played = json!({ "id": 1, "state": "complete", "round": 1, "player1_id": 2, "player2_id": 1, "winner_id": 2, "scores_csv": "" });
    let file = json!({ "tournament": {
        "name": "Office cup", "private": true, "state": "complete", "tournament_type": "single elimination",
        "participants": [player(1), player(2)], "matches": [{ "match": played }],
    } });
    let organiser = app.guest("Organiser").await;
    for (argument, visibility) in [("", "PRIVATE"), ("visibility: UNLISTED", "UNLISTED")] {
        let selection =
            "{ tournament { visibility matches { homeScore awayScore winner { name } } } }";
        let field = format!("tournamentImportChallonge(file: $file {argument}) {selection}");
        let made = organiser.upload(&field, file.to_string()).await;
        assert_eq!(
            made["data"]["tournamentImportChallonge"]["tournament"],
            json!({ "visibility": visibility, "matches": [{ "homeScore": null, "awayScore": null, "winner": { "name": "P2" } }] })
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn challonges_separate_files_make_one_tournament() {
    let app = TestApp::start().await;
    let player = |id: &str| json!({ "id": id, "type": "participant", "attributes": { "name": format!("P{id}") } });
    let sides = json!([{ "participant_id": 1 }, { "participant_id": 2 }]);
    let played = json!({ "state": "complete", "round": 1, "winner_id": 2, "score_in_sets": [[1, 3]], "points_by_participant": sides });
    let files = [
        json!({ "id": "9", "type": "tournament", "attributes": { "tournament_type": "single elimination" } }),
        json!([player("1"), player("2")]),
        json!([{ "id": "5", "type": "match", "attributes": played }]),
    ];
    let query = "mutation($a: Upload!, $b: Upload!, $c: Upload!) {
        tournamentImportChallonge(file: $a, moreFiles: [$b, $c]) { tournament { champion { name } } }
    }";
    let operations = json!({ "query": query, "variables": { "a": null, "b": null, "c": null } });
    let map = json!({ "a": ["variables.a"], "b": ["variables.b"], "c": ["variables.c"] });
    let mut form =
        Form::new().text("operations", operations.to_string()).text("map", map.to_string());
    for (name, data) in ["a", "b", "c"].into_iter().zip(files) {
        form =
            form.part(name, Part::text(json!({ "data": data }).to_string()).file_name("page.json"));
    }
    let response = app.guest("Organiser").await.post().multipart(form).send().await.unwrap();
    let made = response.json::<Value>().await.unwrap();
    assert_eq!(
        made["data"]["tournamentImportChallonge"]["tournament"]["champion"]["name"], "P2",
        "{made}"
    );
}
