use crate::harness::*;

async fn names(cup: &Cup) -> Vec<Value> {
    each(&cup.read("teams { name }").await["teams"], "/name")
}

#[tokio::test(flavor = "multi_thread")]
async fn an_update_keeps_what_is_left_out_and_clears_what_is_null() {
    let mut app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 2).await;
    cup.update(
        r#"description: "Doors at six.\nBring cups.", startsAt: "2030-05-08T20:00:00+02:00""#,
    )
    .await;
    cup.update(r#"name: "Spring Cup", stages: [{ format: DOUBLE_ELIMINATION }]"#).await;
    cup.update("description: null").await;

    app.restart(&[]).await;
    assert_eq!(
        cup.read("name description startsAt stages { format }").await,
        json!({
            "name": "Spring Cup",
            "description": null,
            "startsAt": "2030-05-08T18:00:00Z",
            "stages": [{ "format": "DOUBLE_ELIMINATION" }],
        })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_setting_names_its_field_and_creates_nothing() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let create =
        "mutation($input: TournamentInput!) { tournamentCreate(input: $input) { __typename } }";
    for (key, value, field) in [
        ("name", json!("x".repeat(101)), "name"),
        ("name", json!("nul\0"), "name"),
        ("description", json!("x".repeat(5001)), "description"),
        ("scoreUnit", json!(""), "scoreUnit"),
        ("startsAt", json!("9999-12-31T23:59:59-10:00"), "startsAt"),
        ("minTeamSize", json!(0), "minTeamSize"),
        ("minTeamSize", json!(3), "maxTeamSize"),
        ("maxTeamSize", json!(17), "maxTeamSize"),
        ("stages", json!([]), "stages"),
        (
            "stages",
            json!([{ "format": "DOUBLE_ELIMINATION", "thirdPlaceMatch": true }]),
            "stages[0].thirdPlaceMatch",
        ),
        ("stages", json!([{ "format": "LADDER" }]), "$input.stages[0].format"),
        ("startsAt", json!("tomorrow"), "$input.startsAt"),
    ] {
        let mut input = json!({ "name": "Cup", "stages": [{ "format": "SINGLE_ELIMINATION" }] });
        input[key] = value;
        let error = ada.error(create, json!({ "input": input })).await;
        assert_eq!(error["extensions"], json!({ "code": "INVALID_INPUT", "field": field }));
    }
    assert_eq!(ada.read("tournaments { nodes { id } }").await["nodes"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_are_added_all_or_none() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 1).await;
    let add = |teams: &str| cup.field("tournamentAddTeams", &format!("teams: [{teams}]"));
    for bad in [
        r#"{ name: "" }"#,
        r#"{ name: "B", playerNames: [] }"#,
        r#"{ name: "B", playerNames: ["a", "b", "c"] }"#,
    ] {
        assert_eq!(
            cup.organiser.attempt(&add(&format!(r#"{{ name: "A" }}, {bad}"#))).await,
            "INVALID_INPUT"
        );
    }
    assert_eq!(
        cup.organiser.attempt(&add(&r#"{ name: "A" } "#.repeat(4096))).await,
        "LIMIT_EXCEEDED"
    );

    cup.organiser.run(&add(r#"{ name: "'); DROP TABLE teams; --" }"#)).await;
    let added = json!({ "seed": 2, "players": [{ "name": "'); DROP TABLE teams; --" }] });
    assert_eq!(cup.read("teams { seed players { name } }").await["teams"][1], added);
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_are_renamed_removed_and_reseeded_before_the_start() {
    let mut app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 4).await;
    let [t1, t2, t3, t4] = cup.team_ids().await.try_into().unwrap();
    let reorder =
        |ids: &[&Value]| cup.field("tournamentReorderSeeds", &format!("teamIds: {}", json!(ids)));

    cup.organiser.run(&format!("teamRemove(teamId: {t2})")).await;
    cup.organiser.run(&format!(r#"teamUpdate(teamId: {t4}, input: {{ name: "Owls" }})"#)).await;
    app.restart(&[]).await;
    assert_eq!(names(&cup).await, ["T1", "T3", "Owls"]);

    assert_eq!(cup.organiser.attempt(&reorder(&[&t4, &t1])).await, "INVALID_INPUT");
    assert_eq!(cup.organiser.attempt(&reorder(&[&t4, &t1, &t1])).await, "INVALID_INPUT");
    assert_eq!(cup.organiser.attempt(&reorder(&[&t4, &t1, &t2])).await, "NOT_FOUND");
    cup.organiser.run(&reorder(&[&t4, &t1, &t3])).await;
    app.restart(&[]).await;
    assert_eq!(names(&cup).await, ["Owls", "T1", "T3"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shuffle_keeps_every_team_and_is_stored() {
    let mut app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 12).await;
    let before = names(&cup).await;
    cup.run("tournamentShuffleSeeds", "").await;
    let after = names(&cup).await;
    assert!(after != before && after.len() == 12 && before.iter().all(|name| after.contains(name)));
    app.restart(&[]).await;
    assert_eq!(names(&cup).await, after);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_start_fixes_the_seeds_and_the_format() {
    let app = TestApp::start().await;
    let alone = Cup::new(&app.guest("Ada").await, "SINGLE", 1).await;
    assert_eq!(alone.organiser.attempt(&alone.field("tournamentStart", "")).await, "CONFLICT");

    let cup = app.started("SINGLE", 2).await;
    let teams = cup.team_ids().await;
    for field in [
        cup.field("tournamentStart", ""),
        cup.field("tournamentShuffleSeeds", ""),
        cup.field("tournamentReorderSeeds", &format!("teamIds: {}", json!(teams))),
        cup.field("tournamentUpdate", "input: { stages: [{ format: DOUBLE_ELIMINATION }] }"),
        cup.field("tournamentUpdate", "input: { maxTeamSize: 3 }"),
        format!("teamRemove(teamId: {})", teams[0]),
    ] {
        assert_eq!(cup.organiser.attempt(&field).await, "CONFLICT", "{field}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_start_can_be_undone_for_a_latecomer_until_the_first_result() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 3).await;
    let old = cup.match_ids().await;
    cup.organiser.run(&format!("matchStart(matchId: {})", old[1])).await;
    cup.run("tournamentUndoStart", "").await;
    assert_eq!(
        cup.read("status startedAt matches { id }").await,
        json!({ "status": "REGISTRATION", "startedAt": null, "matches": [] })
    );

    cup.run("tournamentAddTeams", r#"teams: [{ name: "Late" }]"#).await;
    let cup = cup.started().await;
    assert_eq!(cup.organiser.attempt(&Cup::reporting(&old[1], 2, 1)).await, "NOT_FOUND");
    cup.report(&cup.match_ids().await[0], 2, 1).await;
    assert_eq!(cup.attempt("tournamentUndoStart", "").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancelled_tournament_stays_on_view_and_takes_no_results() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let matches = cup.match_ids().await;
    cup.report(&matches[0], 2, 1).await;
    cup.run("tournamentCancel", "").await;

    assert_eq!(cup.organiser.attempt(&Cup::reporting(&matches[1], 2, 1)).await, "CONFLICT");
    let seen = cup.read("status matches(status: ENDED) { id } teams { nextMatch { id } }").await;
    assert_eq!(
        (&seen["status"], &seen["matches"]),
        (&json!("CANCELLED"), &json!([{ "id": matches[0] }]))
    );
    assert!(each(&seen["teams"], "/nextMatch").iter().all(Value::is_null));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_copy_is_next_weeks_tournament_and_enters_no_stranger_unasked() {
    let app = TestApp::start().await;
    let (cup, helper, ada) =
        (app.started("DOUBLE", 2).await, app.guest("Helper").await, app.guest("Ada").await);
    cup.update(r#"startsAt: "2030-05-01T19:00:00Z", scoreUnit: "cups", visibility: UNLISTED"#)
        .await;
    cup.run("tournamentAddOrganiser", &format!("playerId: {}", helper.id)).await;
    cup.claim(1, &ada).await;
    cup.play_out().await;

    let copy = async |input: &str| {
        let selection = "status startsAt scoreUnit visibility stages { format } organisers { name } teams { name players { name } claims { player { name } } }";
        let field = cup.field("tournamentCopy", input);
        helper.mutate(&format!("{field} {{ tournament {{ {selection} }} }}")).await["tournament"]
            .clone()
    };
    assert_eq!(
        copy("").await,
        json!({
            "status": "REGISTRATION", "startsAt": "2030-05-08T19:00:00Z", "scoreUnit": "cups", "visibility": "UNLISTED",
            "stages": [{ "format": "DOUBLE_ELIMINATION" }],
            "organisers": [{ "name": "Helper" }, { "name": "Organiser" }],
            "teams": [],
        })
    );
    assert_eq!(
        copy("input: { includeTeams: true }").await["teams"][0],
        json!({ "name": "T1", "players": [{ "name": "Ada" }, { "name": "T1b" }], "claims": [{ "player": { "name": "Ada" } }, { "player": { "name": "T1b" } }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_copy_keeps_the_players_of_its_clubs_directory() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada"]).await;
    let directory =
        format!("club(id: {}) {{ directory {{ nodes {{ player {{ id }} }} }} }}", club.id);
    let ada = club.admin.read(&directory).await["directory"]["nodes"][0]["player"]["id"].take();
    let input =
        json!({ "name": "Cup", "clubId": club.id, "stages": [{ "format": "ROUND_ROBIN" }] });
    let cup = Cup::with(&club.admin, input, 1).await;
    let team = format!(r#"teams: [{{ name: "Owls", playerIds: [{ada}] }}]"#);
    club.admin.run(&cup.field("tournamentAddTeams", &team)).await;

    let copy = cup.field("tournamentCopy", "input: { includeTeams: true }");
    let query =
        format!("mutation {{ {copy} {{ tournament {{ teams {{ players {{ id }} }} }} }} }}");
    let copied = club.admin.ask(&query, json!({})).await;
    assert_eq!(copied["tournament"]["teams"][1]["players"], json!([{ "id": ada }]));
}

#[tokio::test(flavor = "multi_thread")]
async fn copies_that_race_each_other_and_a_rename_all_succeed_and_show_the_new_name() {
    let app = TestApp::start().await;
    let (cup, helper) = (app.started("SINGLE", 2).await, app.guest("Helper").await);
    cup.run("tournamentAddOrganiser", &format!("playerId: {}", helper.id)).await;
    let copy = cup.field("tournamentCopy", "");
    for round in 0..10 {
        let rename = format!(r#"playerUpdate(input: {{ name: "Helper {round}" }})"#);
        tokio::join!(cup.organiser.run(&copy), helper.run(&rename), helper.run(&copy));
        let all = helper.read("tournaments(first: 100) { nodes { organisers { name } } }").await;
        let is_current = |organisers: &Value| {
            each(organisers, "/name").contains(&json!(format!("Helper {round}")))
        };
        assert!(each(&all["nodes"], "/organisers").iter().all(is_current), "{all}");
    }
}
