use std::collections::HashSet;

use crate::harness::*;

async fn with_stations(cup: &Cup, names: Value) -> Vec<Value> {
    cup.run("tournamentAddStations", &format!("names: {names}")).await;
    each(&cup.read("stations { id }").await["stations"], "/id")
}

async fn on_stations(cup: &Cup) -> Vec<Value> {
    each(&cup.read("stations { match { id } }").await["stations"], "/match/id")
}

fn placing(name: &str, id: &Value, station: &Value) -> String {
    format!("{name}(matchId: {id}, stationId: {station})")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_match_is_assigned_called_and_started_and_no_team_is_on_two_stations() {
    let mut app = TestApp::start().await;
    let (cup, ada) =
        (app.staged(json!([{ "format": "ROUND_ROBIN" }]), 4).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let tables = with_stations(&cup, json!(["Table 1", "Table 2"])).await;
    let [own, clashing, other] =
        [cup.between(1, 2).await, cup.between(1, 3).await, cup.between(3, 4).await];
    let call = format!("matchCall(matchId: {own})");
    for (field, code) in [
        (call.clone(), "CONFLICT"),
        (placing("matchAssignStation", &own, &tables[1]), "OK"),
        (placing("matchAssignStation", &own, &tables[0]), "OK"),
        (placing("matchAssignStation", &other, &tables[0]), "CONFLICT"),
        (placing("matchAssignStation", &clashing, &tables[1]), "CONFLICT"),
        (format!("matchStart(matchId: {clashing})"), "CONFLICT"),
        (call.clone(), "OK"),
        (format!("matchStart(matchId: {own})"), "OK"),
    ] {
        assert_eq!(cup.organiser.attempt(&field).await, code, "{field}");
    }
    assert_eq!(ada.attempt(&call).await, "FORBIDDEN");
    assert!(
        ada.inbox(&app).await.contains(&"Go to Table 1 for your match against T2 in Cup.".into())
    );

    app.restart(&[]).await;
    let selection =
        "stations { calledAt match { status } } playableMatches { id } nextMatches { id }";
    let overlay = cup.read_as(&app.visitor(), selection).await;
    assert_eq!(
        overlay["stations"],
        json!([{ "calledAt": "2030-05-01T19:00:00Z", "match": { "status": "RUNNING" } }, { "calledAt": null, "match": null }])
    );
    assert_eq!(overlay["playableMatches"], json!([{ "id": other }]));
    assert_eq!(
        (&overlay["nextMatches"][0]["id"], overlay["nextMatches"].as_array().unwrap().len()),
        (&other, 5)
    );
    cup.organiser.run(&format!("matchUnassignStation(matchId: {own})")).await;
    assert_eq!(
        cup.organiser.attempt(&placing("matchAssignStation", &clashing, &tables[1])).await,
        "CONFLICT"
    );
    cup.organiser.run(&placing("matchAssignStation", &own, &tables[1])).await;
    for _sent_twice in 0..2 {
        cup.organiser.run(&format!("matchReportGame(matchId: {own}, number: 1, score: {{ homeScore: 1, awayScore: 0 }})")).await;
    }
    assert_eq!(on_stations(&cup).await, [Value::Null, Value::Null]);
}

#[tokio::test(flavor = "multi_thread")]
async fn stations_fill_themselves_until_every_match_is_played() {
    let app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "ROUND_ROBIN" }]), 5).await;
    with_stations(&cup, json!(["A", "B", "C"])).await;
    cup.update("stationMode: ASSIGN_AND_CALL").await;
    assert_eq!(cup.latest(2).await, ["MATCH_ASSIGNED", "MATCH_CALLED"]);
    for turn in 0..10 {
        let read =
            cup.read("stations { match { id homeSeed awaySeed } } playableMatches { id }").await;
        let mut on = each(&read["stations"], "/match");
        on.retain(|it| !it.is_null());
        let teams: HashSet<_> =
            on.iter().flat_map(|it| [&it["homeSeed"], &it["awaySeed"]]).collect();
        assert_eq!((teams.len(), &read["playableMatches"]), (2 * on.len(), &json!([])));
        cup.report(&on[turn % on.len()]["id"], 1, 0).await;
    }
    assert_eq!(cup.read("status").await["status"], "COMPLETE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_station_with_a_queue_waits_for_it() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let (stations, ids) =
        (with_stations(&cup, json!(["Stream", "Side"])).await, cup.match_ids().await);
    cup.organiser.run(&placing("matchQueueForStation", &ids[2], &stations[0])).await;
    cup.run("tournamentAssignStations", "").await;
    app.restart(&[]).await;
    assert_eq!(on_stations(&cup).await, [Value::Null, ids[0].clone()]);
    assert_eq!(
        cup.part("Station", &stations[0], "nextMatch { id }").await["nextMatch"]["id"],
        ids[2]
    );

    cup.report(&ids[0], 1, 0).await;
    cup.report(&ids[1], 1, 0).await;
    assert_eq!(on_stations(&cup).await, [ids[2].clone(), Value::Null]);
    cup.report(&ids[1], 0, 1).await;
    assert_eq!(
        on_stations(&cup).await,
        [Value::Null, Value::Null],
        "the final has another team now"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn stations_have_their_own_names_and_are_copied_without_their_matches() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let stations = with_stations(&cup, json!(["A", "B", "C"])).await;
    let many: Vec<_> = (0..254).map(|number| number.to_string()).collect();
    for (names, code) in [
        (json!(["a"]), "CONFLICT"),
        (json!([" "]), "INVALID_INPUT"),
        (json!(many), "LIMIT_EXCEEDED"),
    ] {
        assert_eq!(cup.attempt("tournamentAddStations", &format!("names: {names}")).await, code);
    }
    cup.run("tournamentAssignStations", "").await;
    cup.organiser.run(&format!("stationRemove(stationId: {})", stations[0])).await;
    cup.organiser
        .run(&format!(r#"stationRename(stationId: {}, name: "Court")"#, stations[2]))
        .await;
    app.restart(&[]).await;
    let all = "stations { name match { number } }";
    assert_eq!(
        cup.read(all).await["stations"],
        json!([{ "name": "B", "match": { "number": 2 } }, { "name": "Court", "match": null }])
    );
    let copy =
        format!("mutation {{ {} {{ tournament {{ {all} }} }} }}", cup.field("tournamentCopy", ""));
    assert_eq!(
        cup.organiser.ask(&copy, json!({})).await["tournament"]["stations"][0],
        json!({ "name": "B", "match": null })
    );

    cup.run("tournamentUndoStart", "").await;
    assert_eq!(on_stations(&cup).await, [Value::Null, Value::Null]);
}
