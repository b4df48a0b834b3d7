use chrono::TimeDelta;
use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_player_joins_once_with_a_note_and_a_card() {
    let mut app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let ada = app.outsider(&cup, "Ada").await;
    for bad in [
        format!(r#"note: "{}""#, "é".repeat(161)),
        r#"card: { tags: ["1", "2", "3", "4", "5", "6"] }"#.to_owned(),
    ] {
        assert_eq!(ada.attempt("lfgJoin", &bad).await, "INVALID_INPUT");
    }
    let joining = r#"note: "<b>Hi</b>", card: { voiceChat: LISTEN_ONLY, skillTier: EXPERT, tags: ["Anchor", "anchor", "FR"] }"#;
    join_all((0..4).map(|_| ada.run("lfgJoin", joining))).await;
    ada.run("lfgJoin", r#"note: "Other""#).await;
    ada.run("lfgUpdateMember", "input: { stayAsSub: true }").await;
    ada.client.run(r#"playerUpdate(input: { name: "Ada L" })"#).await;

    let selection = "lfg { updatedAt groups { nodes { team { id } members { player { name } role note stayAsSub card { voiceChat skillTier tags } } } } }";
    let expected = json!({ "lfg": { "updatedAt": "2030-05-01T19:00:00Z", "groups": { "nodes": [{ "team": null, "members": [{
        "player": { "name": "Ada L" }, "role": "OWNER", "note": "<b>Hi</b>", "stayAsSub": true,
        "card": { "voiceChat": "LISTEN_ONLY", "skillTier": "EXPERT", "tags": ["Anchor", "FR"] },
    }] }] } } });
    assert_eq!(cup.read_as(&app.visitor(), selection).await, expected);
    app.restart(&[]).await;
    assert_eq!(cup.read_as(&app.visitor(), selection).await, expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn one_part_of_a_card_changes_and_the_rest_is_kept() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let ada = app.outsider(&cup, "Ada").await;
    ada.run("lfgJoin", r#"card: { voiceChat: YES, skillTier: EXPERT, tags: ["FR"] }"#).await;
    let card = async || {
        let selection =
            "lfg { groups { nodes { members { card { voiceChat skillTier tags } } } } }";
        cup.read(selection).await["lfg"]["groups"]["nodes"][0]["members"][0]["card"].take()
    };
    ada.run("lfgUpdateMember", "input: { voiceChat: NO }").await;
    assert_eq!(card().await, json!({ "voiceChat": "NO", "skillTier": "EXPERT", "tags": ["FR"] }));
    ada.run("lfgUpdateMember", "input: { skillTier: null }").await;
    assert_eq!(card().await, json!({ "voiceChat": "NO", "skillTier": null, "tags": ["FR"] }));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_list_has_the_groups_that_fit_by_activity_and_in_pages() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 3 })).await;
    let [ada, bo, cy, di, ed] = app.seekers(&cup, ["Ada", "Bo", "Cy", "Di", "Ed"]).await;
    app.advance(TimeDelta::seconds(1));
    bo.run("lfgRefresh", "").await;
    assert_eq!(ada.sees().await[0], "Bo Ed Di Cy");
    let first = ada.view("groups(first: 3) { pageInfo { hasNextPage endCursor } }").await["groups"]
        ["pageInfo"]
        .take();
    let rest =
        ada.view(&format!("groups(after: {}) {{ nodes {{ id }} }}", first["endCursor"])).await;
    assert_eq!(
        (&first["hasNextPage"], each(&rest["groups"]["nodes"], "/id")),
        (&json!(true), vec![cy.group_id().await])
    );

    ada.merge(&bo).await;
    app.advance(TimeDelta::seconds(1));
    cy.merge(&di).await;
    assert_eq!([&ada.sees().await[0], &ed.sees().await[0]], ["Ed", "Cy+Di Ada+Bo"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_owner_gives_roles_and_kicks_and_is_succeeded() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 5 })).await;
    let [ada, bo, cy, di] = app.seekers(&cup, ["Ada", "Bo", "Cy", "Di"]).await;
    for other in [&bo, &cy, &di] {
        ada.merge(other).await;
    }
    let of = |seeker: &Seeker| format!("playerId: {}", seeker.client.id);
    assert_eq!(
        [bo.attempt("lfgKick", &of(&cy)).await, ada.attempt("lfgKick", &of(&ada)).await],
        ["FORBIDDEN", "INVALID_INPUT"]
    );
    assert_eq!(
        ada.attempt("lfgSetManager", &format!("{}, isManager: false", of(&ada))).await,
        "INVALID_INPUT"
    );
    ada.run("lfgSetManager", &format!("{}, isManager: false", of(&bo))).await;
    ada.run("lfgLeave", "").await;
    assert_eq!(bo.roles().await, ["Bo REGULAR", "Cy OWNER", "Di MANAGER"]);

    cy.run("lfgKick", &of(&di)).await;
    cy.run("lfgLeave", "").await;
    assert_eq!((bo.roles().await, di.group_id().await), (vec!["Bo OWNER".into()], Value::Null));
    bo.run("lfgLeave", "").await;
    assert_eq!((cup.rosters().await.len(), ada.sees().await[0].as_str()), (0, ""));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_group_goes_when_its_team_stops_looking_fills_up_or_is_removed() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 3 })).await;
    let [ada, bo, cy, di] = app.seekers(&cup, ["Ada", "Bo", "Cy", "Di"]).await;
    ada.merge(&bo).await;
    bo.run("lfgStopLooking", "").await;
    assert_eq!(
        (di.sees().await[0].as_str(), cup.rosters().await),
        ("Cy", vec!["Ada's Team: Ada Bo".into()])
    );
    ada.run("lfgJoin", "").await;
    cy.join_team_of(&ada).await;
    assert_eq!(di.sees().await[0], "");

    cy.with_team("teamLeave", "").await;
    ada.run("lfgJoin", "").await;
    cup.organiser.run(&format!("teamRemove(teamId: {})", ada.team("id").await["id"])).await;
    assert_eq!((di.sees().await[0].as_str(), ada.group_id().await), ("", Value::Null));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_closed_queue_refuses_every_mutation_and_shows_nothing() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    let (group, player) = (bo.group_id().await, format!("playerId: {}", bo.client.id));
    cup.update("lfgEnabled: false").await;
    for name in ["lfgLike", "lfgUnlike", "lfgAccept"] {
        assert_eq!(
            ada.client.attempt(&format!("{name}(groupId: {group})")).await,
            "CONFLICT",
            "{name}"
        );
    }
    for (name, arguments) in [
        ("lfgJoin", ""),
        ("lfgLeave", ""),
        ("lfgRefresh", ""),
        ("lfgStopLooking", ""),
        ("lfgUpdateMember", "input: {}"),
        ("lfgSetVisibility", "visibility: []"),
        ("lfgKick", &player),
        ("lfgQuickAdd", &player),
    ] {
        assert_eq!(ada.attempt(name, arguments).await, "CONFLICT", "{name}");
    }
    assert_eq!((ada.sees().await[0].as_str(), ada.group_id().await), ("", Value::Null));
    cup.update("lfgEnabled: true").await;
    assert_eq!(ada.sees().await[0], "Bo");
}

#[tokio::test(flavor = "multi_thread")]
async fn at_the_start_the_willing_without_a_team_become_subs_whom_an_organiser_can_field() {
    let mut app = TestApp::start().await;
    let cup = app.open_cup(json!({ "minTeamSize": 3, "maxTeamSize": 3 })).await;
    let teams = r#"teams: [{ name: "A", playerNames: ["a", "b", "c"] }, { name: "B", playerNames: ["d", "e", "f"] }]"#;
    cup.run("tournamentAddTeams", teams).await;
    let [ada, bo, cy, _unwilling, gone] =
        app.seekers(&cup, ["Ada", "Bo", "Cy", "Di", "Gone"]).await;
    for willing in [&ada, &cy, &gone] {
        willing.run("lfgUpdateMember", r#"input: { stayAsSub: true, note: "Call me" }"#).await;
    }
    ada.merge(&bo).await;
    gone.run("lfgLeave", "").await;
    assert_eq!(cup.read("subs { name }").await["subs"], json!([]));

    let cup = cup.started().await;
    app.restart(&[]).await;
    let read = cup.read("subList { player { name } note } teams { id players { id } }").await;
    assert_eq!(
        (each(&read["subList"], "/player/name"), &read["subList"][0]["note"]),
        (vec![json!("Ada"), json!("Cy")], &json!("Call me"))
    );
    let field = |sub: &Seeker, more: &str| {
        format!(
            "teamAddSub(teamId: {}, playerId: {} {more})",
            read["teams"][0]["id"], sub.client.id
        )
    };
    let replacing = format!("replacesPlayerId: {}", read["teams"][0]["players"][0]["id"]);
    assert_eq!(cup.organiser.attempt(&field(&ada, "")).await, "CONFLICT");
    assert_eq!(cup.organiser.attempt(&field(&bo, &replacing)).await, "NOT_FOUND");
    assert_eq!(ada.client.attempt(&field(&ada, &replacing)).await, "FORBIDDEN");
    cup.organiser.run(&field(&ada, &replacing)).await;
    assert_eq!(each(&cup.read("subs { name }").await["subs"], "/name"), ["Cy"]);

    cup.run("tournamentUndoStart", "").await;
    assert_eq!(cup.rosters().await, ["A: b c Ada", "B: d e f", "Ada's Team: Bo"]);
    assert_eq!(bo.roles().await, ["Bo OWNER"]);
    assert_eq!(bo.sees().await[0], "Di Cy");

    cup.update("lfgEnabled: false").await;
    assert_eq!(cup.started().await.read("subs { name }").await["subs"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_note_is_its_authors_alone() {
    let app = TestApp::start().await;
    let (ada, bo, cy) = (app.guest("Ada").await, app.guest("Bo").await, app.guest("Cy").await);
    let set = |text: &str| {
        format!("playerNoteSet(playerId: {}, sentiment: NEGATIVE, text: {})", bo.id, json!(text))
    };
    let note = async |reader: &Client| {
        reader
            .read(&format!(
                "node(id: {}) {{ ... on Player {{ viewerNote {{ text sentiment }} }} }}",
                bo.id
            ))
            .await["viewerNote"]
            .take()
    };
    let too_long = ada.attempt(&set(&"é".repeat(281))).await;
    assert_eq!(
        [too_long, ada.attempt(&set("First")).await, ada.attempt(&set("Late")).await],
        ["INVALID_INPUT", "OK", "OK"]
    );
    assert_eq!(note(&ada).await, json!({ "text": "Late", "sentiment": "NEGATIVE" }));
    let di = app.guest("Di").await;
    for (input, text, sentiment) in [
        (r#"text: "Early""#, json!("Early"), "NEUTRAL"),
        ("sentiment: POSITIVE", json!("Early"), "POSITIVE"),
        ("text: null", json!(null), "POSITIVE"),
    ] {
        di.run(&format!("playerNoteUpdate(playerId: {}, input: {{ {input} }})", bo.id)).await;
        assert_eq!(note(&di).await, json!({ "text": text, "sentiment": sentiment }));
    }
    assert_eq!(
        [note(&bo).await, note(&cy).await, note(&app.visitor()).await],
        [const { Value::Null }; 3]
    );
    ada.run(&format!("playerNoteDelete(playerId: {})", bo.id)).await;
    assert_eq!(note(&ada).await, Value::Null);
}
