use crate::harness::*;

/// Every mutation that is for organisers only.
async fn organisers_fields(cup: &Cup) -> Vec<String> {
    let seen = cup.read("teams { id players { id } } matches { id }").await;
    let (team, player, game) =
        (&seen["teams"][0]["id"], &seen["teams"][0]["players"][0]["id"], &seen["matches"][0]["id"]);
    let organiser = format!("playerId: {}", cup.organiser.id);
    let plain = ["Copy", "Start", "UndoStart", "Cancel", "ShuffleSeeds"]
        .map(|verb| cup.field(&format!("tournament{verb}"), ""));
    let others = [
        cup.field("tournamentUpdate", r#"input: { name: "Mine" }"#),
        cup.field("tournamentAddTeams", r#"teams: [{ name: "Mine" }]"#),
        cup.field("tournamentReorderSeeds", &format!("teamIds: [{team}]")),
        cup.field("tournamentAddOrganiser", &organiser),
        cup.field("tournamentRemoveOrganiser", &organiser),
        format!(r#"teamUpdate(teamId: {team}, input: {{ name: "Mine" }})"#),
        format!(r#"teamRenamePlayer(teamId: {team}, playerId: {player}, name: "Me")"#),
        format!("teamRemove(teamId: {team})"),
        format!("claimReset(teamId: {team}, playerId: {player})"),
        format!("matchStart(matchId: {game})"),
        format!("matchPostScore(matchId: {game}, score: {{ homeScore: 1, awayScore: 0 }})"),
        format!("matchUpdateScore(matchId: {game}, input: {{ homeScore: 1 }})"),
        Cup::reporting(game, 2, 1),
    ];
    plain.into_iter().chain(others).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn only_organisers_change_a_tournament_and_a_private_one_hides_that_it_exists() {
    let app = TestApp::start().await;
    let (cup, player, stranger) =
        (app.started("SINGLE", 2).await, app.guest("Player").await, app.guest("Stranger").await);
    cup.claim(2, &player).await;
    let fields = organisers_fields(&cup).await;
    for (visibility, strangers_code) in [("PUBLIC", "FORBIDDEN"), ("PRIVATE", "NOT_FOUND")] {
        cup.update(&format!("visibility: {visibility}")).await;
        for field in &fields {
            let codes = [
                app.visitor().attempt(field).await,
                player.attempt(field).await,
                stranger.attempt(field).await,
            ];
            assert_eq!(codes, ["UNAUTHENTICATED", "FORBIDDEN", strangers_code], "{field}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_added_organiser_runs_the_tournament_until_they_are_removed() {
    let app = TestApp::start().await;
    let (cup, helper) = (app.started("SINGLE", 4).await, app.guest("Helper").await);
    let about = |verb: &str, id: &Value| {
        cup.field(&format!("tournament{verb}Organiser"), &format!("playerId: {id}"))
    };
    let matches = cup.match_ids().await;
    let typed_in =
        cup.read("teams { players { id } }").await["teams"][0]["players"][0]["id"].clone();
    assert_eq!(cup.organiser.attempt(&about("Add", &typed_in)).await, "INVALID_INPUT");

    cup.organiser.run(&about("Add", &helper.id)).await;
    cup.organiser.run(&about("Add", &helper.id)).await;
    assert_eq!(
        each(&cup.read("organisers { name }").await["organisers"], "/name"),
        ["Organiser", "Helper"]
    );
    helper.run(&Cup::reporting(&matches[0], 2, 1)).await;
    assert_eq!(helper.attempt(&about("Remove", &cup.organiser.id)).await, "CONFLICT");

    cup.organiser.run(&about("Remove", &helper.id)).await;
    assert_eq!(helper.attempt(&Cup::reporting(&matches[1], 2, 1)).await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_added_organiser_is_named_in_public_only_once_they_have_acted() {
    let mut app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 3).await;
    let helper = app.guest("Helper").await;
    let visitor = app.visitor();
    let named = async |id: &Value| {
        let seen = visitor.read(&format!("tournament(id: {id}) {{ organisers {{ name }} }}")).await;
        each(&seen["organisers"], "/name")
    };
    let add = cup.field("tournamentAddOrganiser", &format!("playerId: {}", helper.id));
    cup.organiser.run(&add).await;
    helper.run(&cup.field("teamRegister", r#"name: "Owls""#)).await;
    let cup = cup.started().await;
    assert_eq!(named(&cup.id).await, ["Organiser"]);
    app.restart(&[]).await;
    assert_eq!(named(&cup.id).await, ["Organiser"]);

    helper.run(&Cup::reporting(&cup.match_ids().await[0], 2, 1)).await;
    assert_eq!(named(&cup.id).await, ["Organiser", "Helper"]);
    app.restart(&[]).await;
    assert_eq!(named(&cup.id).await, ["Organiser", "Helper"]);

    let copy =
        format!("mutation {{ {} {{ tournament {{ id }} }} }}", cup.field("tournamentCopy", ""));
    let copy = cup.organiser.ask(&copy, json!({})).await;
    assert_eq!(named(&copy["tournament"]["id"]).await, ["Organiser"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn visibility_holds_on_every_path() {
    let app = TestApp::start().await;
    let (cup, player, stranger) =
        (app.started("SINGLE", 2).await, app.guest("Player").await, app.guest("Stranger").await);
    cup.claim(1, &player).await;
    let seen = cup.read("teams { id players { id } } matches { id }").await;
    let ids = [
        &cup.id,
        &seen["teams"][1]["id"],
        &seen["teams"][1]["players"][0]["id"],
        &seen["matches"][0]["id"],
    ];

    for (visibility, by_id, listed) in
        [("PUBLIC", true, true), ("UNLISTED", true, false), ("PRIVATE", false, false)]
    {
        cup.update(&format!("visibility: {visibility}")).await;
        for (client, by_id) in
            [(&app.visitor(), by_id), (&stranger, by_id), (&player, true), (&cup.organiser, true)]
        {
            assert_eq!(cup.read_as(client, "id").await.is_object(), by_id, "{visibility}");
            for id in ids {
                assert_eq!(
                    client.read(&format!("node(id: {id}) {{ id }}")).await.is_object(),
                    by_id,
                    "{visibility} {id}"
                );
            }
            let mut socket = client.socket().await;
            socket.subscribe("1", &cup.watching(Some(0), "sequence")).await;
            assert_eq!(
                socket.receive().await.unwrap()["type"],
                if by_id { "next" } else { "error" }
            );
        }
        let through_the_player = format!(
            "node(id: {}) {{ ... on Player {{ tournaments {{ nodes {{ id }} }} nextMatch {{ id }} }} }}",
            player.id
        );
        let theirs = stranger.read(&through_the_player).await;
        let all = stranger.read(r#"tournaments(search: "cup") { nodes { id } }"#).await;
        let found = [&all["nodes"][0], &theirs["tournaments"]["nodes"][0], &theirs["nextMatch"]];
        assert_eq!(found.map(Value::is_object), [listed; 3], "{visibility}");
        let own = player.read("viewer { tournaments { nodes { id } } nextMatch { id } }").await;
        assert_eq!(
            own,
            json!({ "tournaments": { "nodes": [{ "id": cup.id }] }, "nextMatch": { "id": ids[3] } })
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_malformed_id_is_null_in_a_query_and_not_found_in_a_mutation() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    for id in [
        json!(""),
        json!(7),
        json!("tournament_é\0"),
        json!(format!("tournament_{}", "0".repeat(32))),
    ] {
        assert_eq!(ada.read(&format!("node(id: {id}) {{ id }}")).await, Value::Null);
        assert_eq!(ada.read(&format!("tournament(id: {id}) {{ id }}")).await, Value::Null);
        assert_eq!(ada.attempt(&format!("tournamentStart(tournamentId: {id})")).await, "NOT_FOUND");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operator_can_keep_creating_to_accounts_or_to_approved_ones() {
    let mut app = TestApp::with(&["--creators", "accounts"]).await;
    let (guest, account) = (app.guest("Guest").await, app.account("ada").await);
    let outcome = async |client: &Client| {
        let code = client.attempt(r#"tournamentCreate(input: { name: "Cup", stages: [{ format: SINGLE_ELIMINATION }] })"#).await;
        assert_eq!(
            client.read("viewer { canCreateTournaments }").await["canCreateTournaments"],
            code == "OK"
        );
        code
    };
    assert_eq!([outcome(&guest).await, outcome(&account).await], ["FORBIDDEN", "OK"]);

    app.restart(&["--creators", "approved"]).await;
    assert_eq!(outcome(&account).await, "FORBIDDEN");
    for (action, code) in [("approve", "OK"), ("unapprove", "FORBIDDEN")] {
        let output = podium(["admin", action, "ADA"]).args(app.storage.flags()).output().await;
        assert!(output.unwrap().status.success());
        assert_eq!(outcome(&account).await, code);
    }
}
