use chrono::TimeDelta;

use crate::harness::*;

async fn prune_after(app: &TestApp, days: i64) {
    app.advance(TimeDelta::days(days));
    podium_worker::tick(app.service()).await.unwrap();
    app.run_jobs().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_subscriber_who_asks_for_pruned_events_gets_a_resync_and_goes_on() {
    let app = TestApp::with(&["--event-lifetime", "2d"]).await;
    let cup = app.started("SINGLE", 4).await;
    let (matches, old) =
        (cup.match_ids().await, cup.read("sequence").await["sequence"].as_i64().unwrap());
    prune_after(&app, 3).await;
    cup.report(&matches[0], 2, 1).await;

    let watch =
        async |after| cup.organiser.watch(&cup.watching(Some(after), "kind sequence")).await;
    assert_eq!(watch(old).await.1, json!({ "kind": "MATCH_ENDED", "sequence": old + 1 }));
    let (mut socket, first) = watch(old - 1).await;
    assert_eq!(first, json!({ "kind": "RESYNC", "sequence": old + 1 }));
    cup.report(&matches[1], 2, 1).await;
    assert_eq!(socket.event().await, json!({ "kind": "MATCH_ENDED", "sequence": old + 2 }));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idempotency_key_is_forgotten_after_thirty_days_and_what_it_made_stays() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await;
    poker.act("pokerBuyIn", r#"playerId: @Ada, idempotencyKey: "a""#).await;
    let table = "{ smallBlind: 1, bigBlind: 2, players: [{}, {}] }";
    app.guest("Bo").await.run(&format!(r#"handCreate(input: {table}, idempotencyKey: "a")"#)).await;
    let count = async |column| {
        let counts =
            ["desk_actions", "hands"].map(|it| format!("(SELECT COUNT({column}) FROM {it})"));
        number(&app.service().db, &format!("SELECT {}", counts.join(" + "))).await
    };
    prune_after(&app, 29).await;
    assert_eq!(count("idempotency_key").await, 2);
    prune_after(&app, 2).await;
    assert_eq!((count("idempotency_key").await, count("created_at").await), (0, 2));
}
