use crate::harness::*;

/// Seats four players at table 1 and three at table 2, starting from seat 1 at each.
async fn seven_at_two_tables(app: &TestApp) -> Poker {
    let poker = app.poker(json!({ "seatsPerTable": 4 })).await;
    for (index, name) in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"].iter().enumerate() {
        let seat = format!("{{ table: {}, seat: {} }}", index / 4 + 1, index % 4 + 1);
        poker.act("pokerBuyIn", &format!("playerId: @{name}, seat: {seat}")).await;
    }
    poker.started(0).await
}

#[tokio::test(flavor = "multi_thread")]
async fn the_desk_can_ask_for_a_seat_first_and_a_taken_one_is_refused() {
    let app = TestApp::start().await;
    let poker = seven_at_two_tables(&app).await;
    assert_eq!(
        poker.read("suggestedSeat { table seat } entryAt(seat: { table: 2, seat: 1 }) { player { name } }").await,
        json!({ "suggestedSeat": { "table": 2, "seat": 4 }, "entryAt": { "player": { "name": "Ed" } } })
    );
    assert_eq!(
        poker.attempt("pokerBuyIn", "playerId: @Hal, seat: { table: 2, seat: 1 }").await,
        "CONFLICT"
    );
    assert_eq!(
        poker.attempt("pokerMove", "playerId: @Ada, seat: { table: 2, seat: 5 }").await,
        "INVALID_INPUT"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bust_advises_moving_the_player_due_the_big_blind_while_that_holds() {
    let app = TestApp::start().await;
    let poker = seven_at_two_tables(&app).await;
    poker.act("pokerSetButton", "seat: { table: 1, seat: 2 }").await;
    let advice =
        "action { id player { name } } advice { move { player { name } to { table seat } } }";
    let bust = poker.step("pokerBustSeat", "seat: { table: 2, seat: 3 }", advice).await;
    assert_eq!(bust["action"]["player"]["name"], "Gus");
    assert_eq!(
        bust["advice"]["move"],
        json!({ "player": { "name": "Ada" }, "to": { "table": 2, "seat": 3 } })
    );

    let advised = "playerId: @Ada, seat: { table: 2, seat: 3 }";
    poker.undo(&bust["action"]["id"]).await;
    assert_eq!(poker.attempt("pokerAcceptMove", advised).await, "CONFLICT");
    poker.bust("Gus").await;
    let selection = "advice { finalTable } tournament { tables { playerCount } }";
    let moved = poker.step("pokerAcceptMove", advised, selection).await;
    assert_eq!(
        moved,
        json!({ "advice": null, "tournament": { "tables": [{ "playerCount": 3 }, { "playerCount": 3 }] } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_breaks_once_the_others_have_room() {
    let app = TestApp::start().await;
    let poker = seven_at_two_tables(&app).await;
    assert_eq!(poker.attempt("pokerBreakTable", "table: 2").await, "CONFLICT");
    for name in ["Ada", "Ed", "Flo"] {
        poker.bust(name).await;
    }
    assert_eq!(
        poker.read("advice { breakTable finalTable }").await["advice"],
        json!({ "breakTable": 2, "finalTable": true })
    );
    let seats = "tournament { tables { seats { entry { player { name } } } } }";
    let broken = poker.step("pokerBreakTable", "table: 2", seats).await;
    let tables = broken["tournament"]["tables"].as_array().unwrap();
    assert_eq!(tables.len(), 1);
    assert_eq!(each(&tables[0]["seats"], "/entry/player/name"), ["Gus", "Bo", "Cy", "Di"]);
}
