use chrono::TimeDelta;

use crate::harness::*;

async fn named(app: &TestApp, names: &[&str]) {
    let organiser = app.guest("Ada").await;
    for name in names {
        app.advance(TimeDelta::microseconds(1));
        Cup::create(
            &organiser,
            json!({ "name": name, "stages": [{ "format": "SINGLE_ELIMINATION" }] }),
        )
        .await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn pages_run_newest_first_and_are_not_shifted_by_newcomers() {
    let app = TestApp::start().await;
    named(&app, &["A", "B", "C"]).await;
    let query = "query($after: String) { tournaments(first: 2, after: $after) { edges { node { name } } pageInfo { hasNextPage endCursor } } }";
    let first = app.visitor().ask(query, json!({})).await;
    named(&app, &["D"]).await;
    let second = app.visitor().ask(query, json!({ "after": first["pageInfo"]["endCursor"] })).await;

    assert_eq!(
        (each(&first["edges"], "/node/name"), &first["pageInfo"]["hasNextPage"]),
        (vec![json!("C"), json!("B")], &json!(true))
    );
    assert_eq!(
        (each(&second["edges"], "/node/name"), &second["pageInfo"]["hasNextPage"]),
        (vec![json!("A")], &json!(false))
    );
    for (arguments, code) in [
        ("first: -1", "INVALID_INPUT"),
        ("first: 101", "LIMIT_EXCEEDED"),
        (r#"after: "x""#, "INVALID_INPUT"),
    ] {
        let response = app
            .visitor()
            .send(&format!("{{ tournaments({arguments}) {{ nodes {{ id }} }} }}"), json!({}))
            .await;
        assert_eq!(code_of(&response), code);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_ignores_case_and_accents_and_takes_every_sign_literally() {
    let app = TestApp::start().await;
    named(&app, &["Łódź Open", "100% Pong!", "Open_Bar", "O'Brien's"]).await;
    for (search, found) in [
        ("open LODZ", &["Łódź Open"][..]),
        ("open", &["Open_Bar", "Łódź Open"]),
        ("%", &["100% Pong!"]),
        ("!", &["100% Pong!"]),
        ("_", &["Open_Bar"]),
        ("o'b\0", &["O'Brien's"]),
        ("\\", &[]),
    ] {
        let page = app
            .visitor()
            .read(&format!("tournaments(search: {}) {{ nodes {{ name }} }}", json!(search)))
            .await;
        assert_eq!(each(&page["nodes"], "/name"), found, "{search}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_list_can_be_kept_to_one_status() {
    let app = TestApp::start().await;
    named(&app, &["Later"]).await;
    let running = app.started("SINGLE", 2).await;
    assert_eq!(
        app.visitor().read("tournaments(status: RUNNING) { nodes { id } }").await["nodes"],
        json!([{ "id": running.id }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_players_next_match_is_the_most_pressing_in_any_tournament() {
    let app = TestApp::start().await;
    let (ready, waiting, ada) =
        (app.started("SINGLE", 2).await, app.started("SINGLE", 3).await, app.guest("Ada").await);
    ready.claim(1, &ada).await;
    waiting.claim(1, &ada).await;
    let next = async || {
        ada.read("viewer { nextMatch { status tournament { id } } }").await["nextMatch"].clone()
    };

    assert_eq!(next().await, json!({ "status": "READY", "tournament": { "id": ready.id } }));
    ready.play_out().await;
    assert_eq!(next().await, json!({ "status": "WAITING", "tournament": { "id": waiting.id } }));
    waiting.play_out().await;
    assert_eq!(next().await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_nested_read_takes_as_many_statements_at_256_teams_as_at_8() {
    const NESTED: &str = "tournaments { nodes {
        organisers { name } standings { place team { name } }
        matches { home { players { name } } winnerTo { match { tournament { name } } } }
        teams { players { name nextMatch { label } tournaments(first: 1) { nodes { champion { name } } } } }
    } }";
    let mut counts = Vec::new();
    for (tournaments, teams) in [(1, 8), (2, 256)] {
        let mut app = TestApp::start().await;
        for _ in 0..tournaments {
            app.started("DOUBLE", teams).await;
        }
        app.restart(&[]).await;
        let (visitor, query) =
            (app.visitor(), NESTED.replacen("tournaments", "tournaments(first: 2)", 1));
        counts.push([
            app.statements(visitor.read(&query)).await,
            app.statements(visitor.read(&query)).await,
        ]);
    }
    assert_eq!(counts, [[17, 5], [17, 5]], "cold, and then cached");
}
