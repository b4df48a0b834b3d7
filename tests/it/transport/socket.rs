use chrono::TimeDelta;

use super::until_subscribers;
use crate::harness::*;

const MODERN: &str = "graphql-transport-ws";

#[tokio::test(flavor = "multi_thread")]
async fn each_breach_of_the_protocol_has_its_close_code() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let init = app.visitor().connection_init().to_string();
    let subscribe = json!({ "type": "subscribe", "id": "1", "payload": { "query": cup.watching(Some(3), "kind") } }).to_string();
    let bad_token = app.visitor().with_token("forged").connection_init().to_string();
    for (messages, code) in [
        (vec!["not JSON"], 4400),
        (vec![r#"["ping"]"#], 4400),
        (vec![&init, r#"{"type":"start"}"#], 4400),
        (vec![&init, r#"{"type":"subscribe","payload":{"query":"{__typename}"}}"#], 4400),
        (vec![&init, r#"{"type":"subscribe","id":"1","payload":{"query":1}}"#], 4400),
        (vec![&subscribe], 4401),
        (vec![&bad_token], 4403),
        (vec![&init, &subscribe, &subscribe], 4409),
        (vec![&init, &init], 4429),
    ] {
        let mut socket = app.visitor().open(MODERN).await;
        for message in &messages {
            socket.send(message).await;
        }
        let mut received = socket.receive().await;
        if messages[0] == init {
            received = socket.receive().await;
        }
        assert_eq!(received, Err(code), "{messages:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn operations_run_in_the_order_sent_and_an_id_can_be_used_again() {
    let app = TestApp::start().await;
    let mut socket = app.guest("Ada").await.socket().await;
    for round in 0..3 {
        for n in 0..5 {
            socket.subscribe(&n.to_string(), &format!(r#"mutation {{ playerUpdate(input: {{ name: "{round}.{n}" }}) {{ __typename }} }}"#)).await;
        }
        socket.subscribe("5", "{ viewer { player { name } } }").await;
        let mut last = Value::Null;
        for n in 0..=5 {
            last = socket.event().await;
            assert_eq!(
                socket.receive().await,
                Ok(json!({ "type": "complete", "id": n.to_string() }))
            );
        }
        assert_eq!(last["player"]["name"], format!("{round}.4"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_holds_a_hundred_subscriptions_and_completing_one_frees_its_place() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let (mut socket, query) = (app.visitor().socket().await, cup.watching(Some(3), "kind"));
    for id in 0..=100 {
        socket.subscribe(&id.to_string(), &query).await;
    }
    assert_eq!(socket.error().await["message"], "A socket may have at most 100 subscriptions.");
    until_subscribers(&app, &cup, 100).await;

    socket.send(json!({ "type": "complete", "id": "7" })).await;
    socket.subscribe("7", &cup.watching(None, "kind")).await;
    assert_eq!(socket.event().await["kind"], "SNAPSHOT");
    drop(socket);
    until_subscribers(&app, &cup, 0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_message_over_the_limit_is_refused_and_one_far_over_it_closes_the_socket() {
    let app = TestApp::with(&["--max-body", "1KiB"]).await;
    let mut socket = app.visitor().socket().await;
    socket.subscribe("1", &format!("{{ __typename {} }}", " ".repeat(1024))).await;
    assert_eq!(socket.error().await["message"], "A message may be at most 1024 bytes.");
    socket.send(json!({ "type": "ping" })).await;
    assert_eq!(socket.receive().await, Ok(json!({ "type": "pong" })));
    socket.send(" ".repeat(5000)).await;
    assert_eq!(socket.receive().await, Err(1009));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_legacy_subprotocol_has_its_own_names() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let mut socket = app.visitor().open("graphql-ws").await;
    let mut exchange = async |message: Value| {
        socket.send(message).await;
        socket.receive().await
    };
    let start = |query: &str| json!({ "type": "start", "id": "1", "payload": { "query": query } });
    assert_eq!(exchange(cup.organiser.connection_init()).await.unwrap()["type"], "connection_ack");
    assert_eq!(
        exchange(start("{")).await.unwrap()["payload"]["extensions"]["code"],
        "INVALID_INPUT"
    );
    assert_eq!(
        exchange(start(&cup.watching(None, "sequence"))).await,
        Ok(
            json!({ "type": "data", "id": "1", "payload": { "data": { "tournamentUpdated": { "sequence": 3 } } } })
        )
    );
    assert_eq!(
        exchange(json!({ "type": "stop", "id": "1" })).await,
        Ok(json!({ "type": "complete", "id": "1" }))
    );
    assert_eq!(exchange(json!({ "type": "connection_terminate" })).await, Err(1000));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_that_is_revoked_or_expires_closes_its_sockets() {
    let app = TestApp::start().await;
    let (cup, leaver, stayer) =
        (app.started("SINGLE", 2).await, app.guest("Leaver").await, app.guest("Stayer").await);
    let query = cup.watching(None, "kind");
    let ((mut leaving, _), (mut staying, _)) =
        (leaver.watch(&query).await, stayer.watch(&query).await);

    leaving.subscribe("2", "mutation { sessionSignOut { player { name } } }").await;
    assert_eq!(leaving.event().await["player"]["name"], "Leaver");
    assert_eq!(leaving.receive().await.unwrap()["type"], "complete");
    assert_eq!(leaving.receive().await, Err(4403));

    cup.play_out().await;
    assert_eq!(
        [staying.event().await["kind"].take(), staying.event().await["kind"].take()],
        ["MATCH_ENDED", "COMPLETED"]
    );
    app.advance(TimeDelta::days(90));
    assert_eq!(staying.receive().await, Err(4403));
}

#[tokio::test(flavor = "multi_thread")]
async fn giving_up_a_queued_operation_does_not_let_the_next_overtake() {
    let app = TestApp::start().await;
    let mut socket = app.guest("Ada").await.socket().await;
    let slow = format!(
        r#"mutation {{ accountCreate(username: "ada", password: "{PASSWORD}") {{ __typename }} }}"#
    );
    socket.subscribe("1", &slow).await;
    socket.subscribe("2", "{ __typename }").await;
    socket.subscribe("3", "{ viewer { username } }").await;
    socket.send(json!({ "type": "complete", "id": "2" })).await;
    let third = loop {
        match socket.receive().await.unwrap() {
            message if message["id"] == "3" => break message,
            _ => {}
        }
    };
    assert_eq!(third["payload"]["data"]["viewer"]["username"], "ada");
}
