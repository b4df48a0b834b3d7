use super::until_subscribers;
use crate::harness::*;

/// A selection that reads the database, so that its executions can be counted.
const COUNTABLE: &str = "match { home { players { nextMatch { label } } } }";

/// Posts one running score, and counts the SQL statements until every socket has received it.
async fn statements_for_an_event(app: &TestApp, cup: &Cup, sockets: &mut [Socket]) -> usize {
    let post = format!(
        "matchPostScore(matchId: {}, score: {{ homeScore: 1, awayScore: 0 }})",
        cup.match_ids().await[0]
    );
    app.statements(async {
        cup.organiser.run(&post).await;
        for socket in sockets {
            socket.event().await;
        }
    })
    .await
}

#[tokio::test(flavor = "multi_thread")]
async fn subscribers_with_one_document_and_audience_share_one_execution() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let query = format!(
        "subscription($after: Int) {{ {} {{ {COUNTABLE} }} }}",
        cup.field("tournamentUpdated", "afterSequence: $after")
    );
    // The first score also marks the stage as begun.
    statements_for_an_event(&app, &cup, &mut []).await;
    let write_alone = statements_for_an_event(&app, &cup, &mut []).await;

    let mut sockets = Vec::new();
    let mut join = async |client: Client, after: Option<i32>| {
        let mut socket = client.socket().await;
        socket.send(json!({ "type": "subscribe", "id": "1", "payload": { "query": query, "variables": { "after": after } } })).await;
        socket.event().await;
        sockets.push(socket);
    };
    for n in 0..10 {
        join(app.guest(&format!("Fan {n}")).await, None).await;
        join(app.visitor(), Some(4)).await;
    }
    join(cup.organiser.clone(), None).await;
    // Once this event has arrived, every subscriber has finished catching up.
    statements_for_an_event(&app, &cup, &mut sockets).await;

    let one_execution = 2;
    let (public, organisers) = (one_execution, one_execution);
    assert_eq!(
        statements_for_an_event(&app, &cup, &mut sockets).await,
        write_alone + public + organisers
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn what_depends_on_the_viewer_or_the_audience_never_reaches_another() {
    let app = TestApp::start().await;
    let (cup, ada, bo) =
        (app.started("SINGLE", 2).await, app.guest("Ada").await, app.guest("Bo").await);
    cup.claim(1, &ada).await;
    cup.claim(2, &bo).await;
    for (selection, pointer, expected) in [
        (
            "viewerTeam { name }",
            "/viewerTeam/name",
            [json!("T1"), json!("T2"), json!(null), json!(null)],
        ),
        (
            "viewerCanOrganise",
            "/viewerCanOrganise",
            [json!(false), json!(false), json!(true), json!(false)],
        ),
        (
            "teams { claims { player { name } } }",
            "/teams/0/claims/0/player/name",
            [json!(null), json!(null), json!("T1b"), json!(null)],
        ),
    ] {
        let query = cup.watching(None, &format!("tournament {{ {selection} }}"));
        let mut sockets = Vec::new();
        for client in [&ada, &bo, &cup.organiser, &app.visitor()] {
            sockets.push(client.watch(&query).await.0);
        }
        for _ in 0..3 {
            cup.update(r#"name: "Cup""#).await;
            for (socket, expected) in sockets.iter_mut().zip(&expected) {
                assert_eq!(
                    socket.event().await["tournament"].pointer(pointer).unwrap_or_default(),
                    expected,
                    "{selection}"
                );
            }
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_who_is_removed_joins_the_public_at_once() {
    let app = TestApp::start().await;
    let (cup, helper) = (app.started("SINGLE", 2).await, app.guest("Helper").await);
    let about = |verb: &str| {
        cup.field(&format!("tournament{verb}Organiser"), &format!("playerId: {}", helper.id))
    };
    cup.organiser.run(&about("Add")).await;
    let (mut socket, first) =
        helper.watch(&cup.watching(None, "tournament { teams { claims { code } } }")).await;
    assert!(first["tournament"]["teams"][0]["claims"].is_array());
    cup.organiser.run(&about("Remove")).await;
    assert!(socket.event().await["tournament"]["teams"][0]["claims"].is_null());
}

#[tokio::test(flavor = "multi_thread")]
async fn variables_that_change_the_selection_are_not_shared() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let selection =
        "{ kind @include(if: $kind) tournament { matches(status: $status) { number } } }";
    let query = format!(
        "subscription($kind: Boolean!, $status: MatchStatus) {{ {} {selection} }}",
        cup.field("tournamentUpdated", "")
    );
    let mut sockets = Vec::new();
    for (kind, status) in [(false, "ENDED"), (false, "READY"), (true, "READY")] {
        let mut socket = app.visitor().socket().await;
        let payload = json!({ "query": query, "variables": { "kind": kind, "status": status } });
        socket.send(json!({ "type": "subscribe", "id": "1", "payload": payload })).await;
        socket.event().await;
        sockets.push(socket);
    }
    cup.report(&cup.match_ids().await[0], 2, 1).await;
    for (socket, (kind, number)) in
        sockets.iter_mut().zip([(None, 1), (None, 2), (Some("MATCH_ENDED"), 2)])
    {
        let event = socket.event().await;
        assert_eq!(
            (event["kind"].as_str(), &event["tournament"]["matches"]),
            (kind, &json!([{ "number": number }]))
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_reader_is_closed_with_1013_holds_nobody_up_and_resumes() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    cup.update(&format!(r#"description: "{}""#, "x".repeat(5000))).await;
    let half_a_megabyte: String = (0..100).map(|n| format!("a{n}: description ")).collect();
    let large =
        |after| cup.watching(after, &format!("sequence tournament {{ {half_a_megabyte} }}"));
    let (mut slow, first) = app.visitor().watch(&large(None)).await;
    let (mut quick, _) = app.visitor().watch(&large(None)).await;

    // These events add up to far more than the operating system buffers for a socket.
    let sequences = 5..=50;
    for sequence in sequences.clone() {
        cup.update(r#"name: "Cup""#).await;
        assert_eq!(quick.event().await["sequence"], sequence);
    }
    until_subscribers(&app, &cup, 1).await;

    let mut seen = first["sequence"].as_i64().unwrap();
    let closed = loop {
        match slow.receive().await {
            Ok(message) => {
                assert_eq!(message["payload"]["data"]["tournamentUpdated"]["sequence"], seen + 1)
            }
            Err(code) => break code,
        }
        seen += 1;
    };
    assert_eq!(closed, 1013);
    let mut resumed = app.visitor().socket().await;
    resumed.subscribe("1", &large(Some(seen))).await;
    for sequence in seen + 1..=*sequences.end() {
        assert_eq!(resumed.event().await["sequence"], sequence);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn snapshots_are_rendered_only_as_their_reader_takes_them() {
    let app = TestApp::start().await;
    let (cup, elsewhere, ada) =
        (app.started("SINGLE", 2).await, app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.update(&format!(r#"description: "{}""#, "x".repeat(5000))).await;
    cup.claim(1, &ada).await;
    cup.play_out().await;
    elsewhere.claim(1, &ada).await;
    let two_megabytes: String = (0..400).map(|n| format!("a{n}: description ")).collect();
    let query = cup.watching(
        None,
        &format!(
            "tournament {{ {two_megabytes} champion {{ players {{ nextMatch {{ id }} }} }} }}"
        ),
    );
    let mut socket = app.visitor().socket().await;
    for id in 0..12 {
        socket.subscribe(&id.to_string(), &query).await;
    }
    let mut has_next_match = async || {
        socket.event().await["tournament"]["champion"]["players"][0]["nextMatch"].is_object()
    };

    assert!(has_next_match().await);
    elsewhere.play_out().await;
    for _ in 1..11 {
        has_next_match().await;
    }
    assert!(!has_next_match().await);
}
