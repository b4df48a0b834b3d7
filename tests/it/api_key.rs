use chrono::TimeDelta;
use podium_service::account::revocation;

use crate::harness::*;

const WHO: &str = "viewer { __typename }";

/// Builds a GraphQL literal for a type from introspection, with only the required fields. Every ID
/// in the literal is `id`.
fn sample(kind: &Value, types: &Value, id: &Value) -> String {
    let named = || types.as_array().unwrap().iter().find(|it| it["name"] == kind["name"]).unwrap();
    match (kind["kind"].as_str().unwrap(), kind["name"].as_str()) {
        ("NON_NULL", _) => sample(&kind["ofType"], types, id),
        ("LIST", _) => format!("[{}]", sample(&kind["ofType"], types, id)),
        ("ENUM", _) => named()["enumValues"][0]["name"].as_str().unwrap().to_owned(),
        ("INPUT_OBJECT", _) => format!("{{ {} }}", required(&named()["inputFields"], types, id)),
        (_, Some("ID")) => id.to_string(),
        (_, Some("String")) => r#""abcdefghijkl""#.to_owned(),
        (_, Some("Boolean")) => "true".to_owned(),
        (_, Some("DateTime")) => r#""2031-01-01T00:00:00Z""#.to_owned(),
        (_, Some("Upload")) => "$file".to_owned(),
        _ => "1".to_owned(),
    }
}

fn required(inputs: &Value, types: &Value, id: &Value) -> String {
    let is_required =
        |it: &&Value| it["type"]["kind"] == "NON_NULL" && it["defaultValue"].is_null();
    let given = |it: &Value| {
        format!("{}: {} ", it["name"].as_str().unwrap(), sample(&it["type"], types, id))
    };
    inputs.as_array().unwrap().iter().filter(is_required).map(given).collect()
}

/// Tries every mutation in the schema as `client`, and returns each one's name and outcome.
async fn walk(client: &Client, id: &Value) -> Vec<(String, String)> {
    let input = "name defaultValue type { kind name ofType { kind name ofType { kind name ofType { kind name } } } }";
    let types =
        format!("__schema {{ types {{ name enumValues {{ name }} inputFields {{ {input} }} }} }}");
    let types = &client.read(&types).await["types"];
    let root = format!(r#"__type(name: "Mutation") {{ fields {{ name args {{ {input} }} }} }}"#);
    let mut outcomes = Vec::new();
    for field in each(&client.read(&root).await["fields"], "") {
        let (name, arguments) =
            (field["name"].as_str().unwrap(), required(&field["args"], types, id));
        let call =
            if arguments.is_empty() { name.to_owned() } else { format!("{name}({arguments})") };
        let code = match call.contains("$file") {
            true => code_of(&client.upload(&format!("{call} {{ __typename }}"), "name\nAda").await),
            false => client.attempt(&call).await,
        };
        outcomes.push((name.to_owned(), code));
    }
    assert!(outcomes.len() > 150);
    outcomes
}

#[tokio::test(flavor = "multi_thread")]
async fn a_read_key_is_refused_every_mutation() {
    let app = TestApp::with(&["--rate-limit", "off"]).await;
    let cup = app.started("SINGLE", 2).await;
    for (name, code) in walk(&cup.organiser.key(None).await, &cup.id).await {
        assert_eq!(code, "FORBIDDEN", "{name}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_key_can_do_nothing_but_run_matches() {
    let app = TestApp::with(&["--rate-limit", "off"]).await;
    let cup = app.started("SINGLE", 4).await;
    let key = cup.organiser.key(Some(&cup.id)).await;
    let mut allowed = Vec::new();
    for id in [&cup.id, &cup.team_ids().await[0], &cup.match_ids().await[0], &cup.organiser.id] {
        let outcomes = walk(&key, id).await.into_iter();
        let is_refusal = |code: &str| ["FORBIDDEN", "NOT_FOUND", "INVALID_INPUT"].contains(&code);
        allowed.extend(outcomes.filter(|(_, code)| !is_refusal(code)).map(|(name, _)| name));
    }
    let may = [
        "tournamentAssignStations",
        "matchStart",
        "matchPostScore",
        "matchUpdateScore",
        "matchReport",
        "matchReportGame",
        "matchReportWinner",
        "matchForfeit",
        "matchUnassignStation",
        "matchCall",
    ];
    assert!(allowed.iter().any(|name| name == "matchStart"), "{allowed:?}");
    allowed.retain(|name| !may.contains(&&**name));
    assert_eq!(allowed, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_key_acts_for_its_owner_in_its_own_tournament_while_they_run_it() {
    let app = TestApp::start().await;
    let (cup, helper) = (app.started("SINGLE", 4).await, app.guest("Helper").await);
    let create = format!(r#"apiKeyCreate(name: "Bot", scope: REPORT, targetId: {})"#, cup.id);
    assert_eq!(helper.attempt(&create).await, "FORBIDDEN");
    let as_helper = format!("playerId: {}", helper.id);
    cup.run("tournamentAddOrganiser", &as_helper).await;
    let (key, matches) = (helper.key(Some(&cup.id)).await, cup.match_ids().await);

    key.run(&Cup::reporting(&matches[0], 2, 1)).await;
    let log = cup.read("auditLog(first: 1) { nodes { actor { id } } }").await;
    assert_eq!(log["auditLog"]["nodes"][0]["actor"]["id"], helper.id);
    let other = Cup::new(&helper, "SINGLE", 2).await.started().await;
    assert_eq!(key.attempt(&Cup::reporting(&other.match_ids().await[0], 2, 1)).await, "FORBIDDEN");
    other.update("visibility: PRIVATE").await;
    assert_eq!(other.read_as(&key, "id").await, Value::Null);

    cup.run("tournamentRemoveOrganiser", &as_helper).await;
    assert_eq!(key.attempt(&Cup::reporting(&matches[1], 2, 1)).await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clubs_key_runs_the_poker_floor_and_not_the_till() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    let key = poker.club.admin.key(Some(&poker.club.id)).await;
    key.run(&poker.field("pokerClockPause", "")).await;
    key.run(&poker.field("pokerBust", "playerId: @Ada")).await;
    for refused in [poker.field("pokerBuyIn", "playerId: @Ada"), poker.field("pokerCancel", "")] {
        assert_eq!(key.attempt(&refused).await, "FORBIDDEN");
    }
    assert_eq!(poker.read_as(&key, "cashSheet { __typename }").await, json!({ "cashSheet": null }));
    assert_eq!(poker.club.read_as(&key, "inviteCode").await, json!({ "inviteCode": null }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_sees_a_private_tournament_and_none_of_its_owners_secrets() {
    let app = TestApp::start().await;
    let owner = app.guest("Owner").await;
    let (cup, key) = (Cup::new(&owner, "SINGLE", 2).await, owner.key(None).await);
    cup.update("visibility: PRIVATE").await;
    let secrets = "auditLog { __typename } teams { inviteCode claims { code } }";
    let nothing = json!({ "inviteCode": null, "claims": null });
    assert_eq!(
        cup.read_as(&key, secrets).await,
        json!({ "auditLog": null, "teams": [nothing, nothing] })
    );
    let hand = owner.hand(SAMPLE_HAND).await;
    assert_eq!(key.read(&format!("node(id: {}) {{ id }}", hand.id)).await, Value::Null);
    assert_eq!(key.read(WHO).await, Value::Null);
    let export = key.get("/account/export.json").await;
    assert_eq!(export.status(), 403);

    let bare = key.token.as_ref().unwrap().strip_prefix("podium_key_").unwrap();
    assert_eq!(key.with_token(bare).try_read(WHO).await, "UNAUTHENTICATED");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_that_watches_its_owners_game_is_a_spectator() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let key = table.players[0].key(None).await;
    let (_socket, first) = key.watch(&table.watching(None, "game { viewerSide }")).await;
    assert_eq!(first["game"]["viewerSide"], Value::Null);
    assert_eq!(table.read("online").await, json!({ "online": [false, false] }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_lasts_until_it_is_revoked_and_then_never_comes_back() {
    let mut app = TestApp::start().await;
    let owner = app.account("ada").await;
    let (revoked, kept) = (owner.key(None).await, owner.key(None).await);
    let (mut socket, revoke) =
        (revoked.socket().await, format!("apiKeyRevoke(apiKeyId: {})", revoked.id));
    assert_eq!(app.guest("Bo").await.attempt(&revoke).await, "NOT_FOUND");
    owner.run(&revoke).await;
    assert_eq!(socket.receive().await, Err(4403));
    assert_eq!(
        owner.read("viewer { apiKeys { id name scope targetId } }").await["apiKeys"],
        json!([{ "id": kept.id, "name": "Bot", "scope": "READ", "targetId": null }])
    );

    app.advance(TimeDelta::days(400));
    revocation::prune(app.service()).await.unwrap();
    assert_eq!(revoked.try_read(WHO).await, "UNAUTHENTICATED");
    sql(&app.service().journal, "DELETE FROM revocations").await;
    app.restart(&[]).await;
    assert_eq!([revoked.try_read(WHO).await, kept.try_read(WHO).await], ["UNAUTHENTICATED", "OK"]);

    app.visitor()
        .signing_in("accountSignIn", "ada", PASSWORD)
        .await
        .run("sessionSignOutEverywhere")
        .await;
    app.advance(TimeDelta::days(400));
    revocation::prune(app.service()).await.unwrap();
    assert_eq!(kept.try_read(WHO).await, "UNAUTHENTICATED");
}
