//! Names that staff type are the directory's players.

use super::*;

/// The id of each team's players, in order of seed.
async fn players(cup: &Cup) -> Vec<Value> {
    let teams = each(&cup.read("teams { players { id } }").await["teams"], "/players");
    teams.iter().flat_map(|players| each(players, "/id")).collect()
}

/// The names that a mutation is refused for, each with its candidates' names.
async fn unclear(client: &Client, field: &str) -> Value {
    let error = client.error(&format!("mutation {{ {field} {{ __typename }} }}"), json!({})).await;
    assert_eq!(error["extensions"]["code"], "CONFLICT", "{error}");
    let names = each(&error["extensions"]["unclearNames"], "");
    names.iter().map(|it| json!([it["name"], each(&it["candidates"], "/name")])).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_typed_pasted_or_imported_name_is_the_directorys_player_or_a_new_entry() {
    let app = TestApp::start().await;
    let club = app.club(&["Zoë Martin", "Ada", "Bo", "Cy"]).await;
    let cup = bracket(&club, json!({})).await;
    cup.run("tournamentAddTeams", &teams("  zoe\u{308}  MARTIN,Newcomer")).await;
    let import = format!("{} {{ addedCount }}", cup.field("tournamentImportTeams", "file: $file"));
    let imported = club.admin.upload(&import, "Team,Player 1\nOwls,ada\nWalk-in,\nWalk-in,").await;
    assert_eq!(imported["data"]["tournamentImportTeams"]["addedCount"], 2, "{imported}");
    club.admin.run(&cup.on_team(3, "teamAddPlayer", r#"name: "BO""#).await).await;
    club.admin
        .run(
            &cup.on_team(
                1,
                "teamReplace",
                r#"team: { name: "Z", playerNames: ["Zoë Martin", "Cy"] }"#,
            )
            .await,
        )
        .await;

    let mut expected = Vec::new();
    for name in ["Zoë", "Cy", "Newcomer", "Ada", "Bo", "Walk-in"] {
        expected.push(player(&club, name).await);
    }
    assert_eq!(players(&cup).await, expected);
    assert_eq!(club.names("").await.len(), 6);
    let log = club.read("auditLog { nodes { kind } }").await;
    assert_eq!(
        each(&log["auditLog"]["nodes"], "/kind").iter().filter(|it| *it == "CREATED").count(),
        2
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_near_match_a_nickname_or_a_shared_name_is_never_guessed() {
    let app = TestApp::start().await;
    let club = app.club(&["John Smith", "Renée", "Sam"]).await;
    for input in [r#"name: "Sam""#, r#"name: "Margaret", nickname: "Peg""#] {
        club.admin.run(&club.field("directoryEntryCreate", &format!("input: {{ {input} }}"))).await;
    }
    let cup = bracket(&club, json!({})).await;
    let typed = teams("Jon Smith,Fresh,Renee,sam,Peg");
    assert_eq!(
        unclear(&club.admin, &cup.field("tournamentAddTeams", &typed)).await,
        json!([
            ["Jon Smith", ["John Smith"]],
            ["Renee", ["Renée"]],
            ["sam", ["Sam", "Sam"]],
            ["Peg", ["Margaret"]]
        ])
    );
    assert_eq!((players(&cup).await.len(), club.names("").await.len()), (0, 5));

    let [john, sam, peg] =
        [player(&club, "John").await, player(&club, "Sam").await, player(&club, "Peg").await];
    let answering = |john: &Value| {
        let known =
            format!(r#"{{ name: "Sam", playerId: {sam} }}, {{ name: "Peg", playerId: {peg} }}"#);
        format!(
            r#"{typed} names: [{{ name: "jon smith", playerId: {john} }}, {{ name: "Renee" }}, {known}]"#
        )
    };
    assert_eq!(
        cup.attempt("tournamentAddTeams", &answering(&app.guest("Stranger").await.id)).await,
        "NOT_FOUND"
    );
    cup.run("tournamentAddTeams", &answering(&john)).await;
    let placed = players(&cup).await;
    assert_eq!([&placed[0], &placed[3], &placed[4]], [&john, &sam, &peg]);
    assert_eq!(
        each(&cup.read("teams { name }").await["teams"], "/name"),
        ["John Smith", "Fresh", "Renee", "sam", "Peg"]
    );
    assert_eq!(club.names("ren").await, ["Renée", "Renee"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_that_is_not_one_regular_stays_a_typed_in_name() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo"]).await;
    let unclaimed = async |cup: &Cup| {
        let claims =
            each(&cup.read("teams { claims { player { name } } }").await["teams"], "/claims");
        Vec::from_iter(claims.iter().flat_map(|it| each(it, "/player/name")))
    };
    let pairs = bracket(&club, json!({ "minTeamSize": 2 })).await;
    let typed = r#"teams: [{ name: "Owls" }, { name: "A", playerNames: ["Ada", "Bo"] }, { name: "B", playerNames: ["Ada", "Cy"] }]"#;
    pairs.run("tournamentAddTeams", typed).await;
    assert_eq!(unclaimed(&pairs).await, ["Owls", "Ada", "Ada"]);
    let second_bo = r#"teams: [{ name: "C", playerNames: ["Bo", "Di"] }]"#;
    assert_eq!(pairs.attempt("tournamentAddTeams", second_bo).await, "CONFLICT");
    assert_eq!(
        club.admin.attempt(&pairs.on_team(1, "teamAddPlayer", r#"name: "Bo""#).await).await,
        "CONFLICT"
    );
    pairs.run("tournamentAddTeams", &format!(r#"{second_bo} names: [{{ name: "Bo" }}]"#)).await;

    let (singles, helper) = (bracket(&club, json!({})).await, app.guest("Helper").await);
    singles.run("tournamentAddOrganiser", &format!("playerId: {}", helper.id)).await;
    helper.run(&singles.field("tournamentAddTeams", &teams("Ada Eve"))).await;
    assert_eq!(unclaimed(&singles).await, ["Ada", "Eve"]);
    assert_eq!(club.names("").await.len(), 5);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_name_that_is_typed_into_several_brackets_at_once_gets_one_entry() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let mut cups = Vec::new();
    for _ in 0..5 {
        cups.push(bracket(&club, json!({})).await);
    }
    let typed = teams("Ada");
    futures_util::future::join_all(cups.iter().map(|cup| cup.run("tournamentAddTeams", &typed)))
        .await;
    assert_eq!(club.names("").await, ["Ada"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn earlier_names_are_linked_in_one_step_after_a_preview() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "John Smith"]).await;
    let season = Season::of(&club, "pointsByPlace: [10, 6, 3, 1]").await;
    // An organiser who is not on the staff types in strangers, as every organiser once did.
    let helper = app.guest("Helper").await;
    for names in ["Ada,Bo,Jon Smith,Cy", "bo,ADA,Jon Smith,John Smith"] {
        let cup = bracket(&club, json!({})).await;
        cup.run("tournamentAddOrganiser", &format!("playerId: {}", helper.id)).await;
        helper.run(&cup.field("tournamentAddTeams", &teams(names))).await;
        season.run("seasonAddTournament", &format!("tournamentId: {}", cup.id)).await;
        cup.started().await.play_by_seed().await;
        app.advance(TimeDelta::hours(1));
    }
    let link = async |arguments: &str| {
        let selection = "linkedCount remainingCount names { name kind placeCount }";
        let done = club
            .admin
            .mutate(&format!("{} {{ {selection} }}", club.field("clubLinkNames", arguments)))
            .await;
        let names = each(&done["names"], "")
            .into_iter()
            .map(|it| format!("{} {} {}", it["name"], it["kind"], it["placeCount"]));
        let mut names = Vec::from_iter(names.map(|it| it.replace('"', "")));
        names.sort();
        (done["linkedCount"].as_u64().unwrap(), names.join(", "))
    };
    let found =
        "Ada KNOWN 2, Bo NEW 2, Cy NEW 1, John Smith KNOWN 1, Jon Smith UNCLEAR 2".to_owned();
    assert_eq!(link("dryRun: true").await, (6, found.clone()));
    assert_eq!(club.names("").await.len(), 2);
    assert_eq!(link("").await, (6, found));
    assert_eq!(
        season.table().await,
        "1.Ada 16, 1.Bo 16, 3.Jon Smith 3, 3.Jon Smith 3, 5.Cy 1, 5.John Smith 1"
    );

    // In the second tournament John Smith played too, so only the first place can be his.
    let choice =
        format!(r#"names: [{{ name: "Jon Smith", playerId: {} }}]"#, player(&club, "John").await);
    assert_eq!(link(&choice).await, (1, "Jon Smith KNOWN 1".into()));
    assert_eq!(link(&choice).await, (0, String::new()));
    let cups = club.read("tournaments { nodes { teams { name } } }").await;
    assert_eq!(each(&cups["tournaments"]["nodes"], "/teams/2/name"), ["Jon Smith", "John Smith"]);
    assert_eq!(season.table().await, "1.Ada 16, 1.Bo 16, 3.John Smith 4, 4.Jon Smith 3, 5.Cy 1");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_and_the_name_under_which_an_entry_was_claimed_raise_the_question_too() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "John Smith"]).await;
    claim(&club, "Ada", &app.guest("Countess").await).await;
    let cup = bracket(&club, json!({})).await;
    let typed = cup.field("tournamentAddTeams", &teams("Countess"));
    assert_eq!(unclear(&club.admin, &typed).await, json!([["Countess", ["Ada"]]]));

    let import = cup.field("tournamentImportTeams", "file: $file dryRun: true");
    let report = club
        .admin
        .upload(&format!("{import} {{ warnings {{ line message }} }}"), "Name\nAda\nJon Smith")
        .await;
    let message =
        "“Jon Smith” could be the club's “John Smith”, or someone new. The import will ask.";
    assert_eq!(
        report["data"]["tournamentImportTeams"]["warnings"],
        json!([{ "line": 3, "message": message }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn correcting_a_name_moves_the_place_and_leaves_no_entry_for_the_mistake() {
    let app = TestApp::start().await;
    let season = Season::of(&app.club(&["Eve"]).await, "pointsByPlace: [10, 6]").await;
    let club = &season.club;
    season.play(&app, "Ada Bo").await;
    let cup = season.play(&app, "Ada,Grace Hoper").await;
    for (seed, name) in [(1, "eve"), (2, "Grace Hopper")] {
        let arguments = format!(r#"playerId: {}, name: "{name}""#, players(&cup).await[seed - 1]);
        club.admin.run(&cup.on_team(seed, "teamRenamePlayer", &arguments).await).await;
    }
    assert_eq!(each(&cup.read("teams { name }").await["teams"], "/name"), ["Eve", "Grace Hopper"]);
    assert_eq!(season.table().await, "1.Ada 10, 1.Eve 10, 3.Bo 6, 3.Grace Hopper 6");
    assert_eq!(club.names("grace").await, ["Grace Hopper"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_entry_goes_with_the_only_place_that_it_was_typed_for_unless_it_was_edited() {
    let app = TestApp::start().await;
    let club = app.club(&["Listed"]).await;
    let (cup, other) = (bracket(&club, json!({})).await, bracket(&club, json!({})).await);
    cup.run("tournamentAddTeams", &teams("Typo Listed Edited Regular Practice")).await;
    other.run("tournamentAddTeams", &teams("Regular")).await;
    let edited = club.entry("Edited").await["id"].take();
    club.admin
        .run(&format!(r#"directoryEntryUpdate(entryId: {edited}, input: {{ notes: "Keep" }})"#))
        .await;
    let names = async || {
        let mut names = club.names("").await;
        names.sort_by_key(Value::to_string);
        names
    };
    club.admin.run(&cup.on_team(1, "teamRemove", "").await).await;
    assert_eq!(names().await, ["Edited", "Listed", "Practice", "Regular"]);
    cup.run("tournamentDelete", "").await;
    assert_eq!(names().await, ["Edited", "Listed", "Regular"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_registered_once_can_be_entered_again_but_a_stranger_cannot() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let (first, next) = (bracket(&club, json!({})).await, bracket(&club, json!({})).await);
    let ada = app.guest("Ada").await;
    let entering = format!(r#"teams: [{{ name: "Ada", playerIds: [{}] }}]"#, ada.id);
    assert_eq!(next.attempt("tournamentAddTeams", &entering).await, "NOT_FOUND");
    ada.run(&first.field("teamRegister", r#"name: "Ada""#)).await;
    assert_eq!(
        unclear(&club.admin, &next.field("tournamentAddTeams", &teams("ada"))).await,
        json!([["ada", ["Ada"]]])
    );
    next.run("tournamentAddTeams", &entering).await;
    assert_eq!(players(&next).await, [ada.id]);
}
