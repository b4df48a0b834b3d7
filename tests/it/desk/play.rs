//! Entries, busts, undo and the log.

use chrono::TimeDelta;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_registration_holds_a_place_and_a_buy_in_counts_as_activity() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "maxPlayers": 2 })).await;
    poker.act("pokerRegister", "playerId: @Ada").await;
    poker.act("pokerRegister", "playerId: @Bo").await;
    assert_eq!(poker.attempt("pokerBuyIn", "playerId: @Cy").await, "CONFLICT");
    poker.act("pokerUnregister", "playerId: @Bo").await;
    app.advance(TimeDelta::minutes(1));
    poker.act("pokerBuyIn", "playerId: @Cy").await;

    assert_eq!(
        poker.rankings("status position").await,
        json!([["Cy", "ACTIVE", 1], ["Ada", "REGISTERED", null]])
    );
    assert_eq!(poker.club.names("").await[0], "Cy");
    assert_eq!(poker.attempt("pokerStart", "").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_has_the_code_that_fits_and_leaves_no_trace() {
    let app = TestApp::start().await;
    let rebuy = json!({ "cost": 1, "chips": 1 });
    let poker = app
        .poker(json!({ "bounty": 2501, "progressive": true, "rebuy": rebuy, "maxReentries": 1 }))
        .await
        .started(4)
        .await;
    poker.act("pokerBust", "playerId: @Ada, hitmanId: @Bo").await;
    let before = poker.read("sequence prizePool").await;
    let nobody = json!(format!("player_{}", "1".repeat(32)));
    for (name, arguments, code) in [
        ("pokerBust", "playerId: @Bo", "INVALID_INPUT"),
        ("pokerBust", "playerId: @Bo, hitmanId: @Bo", "INVALID_INPUT"),
        ("pokerBust", "playerId: @Bo, hitmanId: @Ada", "INVALID_INPUT"),
        ("pokerBust", "playerId: @Bo, hitmanId: @Hal", "INVALID_INPUT"),
        ("pokerBust", r#"playerId: @Bo, hitmanId: "junk""#, "INVALID_INPUT"),
        ("pokerBust", "playerId: @Ada, hitmanId: @Bo", "CONFLICT"),
        ("pokerBust", "playerId: @Hal, hitmanId: @Bo", "CONFLICT"),
        ("pokerBustSeat", "seat: { table: 9, seat: 1 }, hitmanId: @Bo", "CONFLICT"),
        ("pokerBustSeat", "seat: { table: 1, seat: -1 }, hitmanId: @Bo", "INVALID_INPUT"),
        ("pokerRebuy", "playerId: @Ada", "CONFLICT"),
        ("pokerRebuy", "playerId: @Hal", "CONFLICT"),
        ("pokerAddOn", "playerId: @Bo", "CONFLICT"),
        ("pokerReenter", "playerId: @Bo", "CONFLICT"),
        ("pokerBuyIn", "playerId: @Bo", "CONFLICT"),
        ("pokerBuyIn", &format!("playerId: {nobody}"), "NOT_FOUND"),
        ("pokerBuyIn", r#"playerId: @Hal, idempotencyKey: " ""#, "INVALID_INPUT"),
        ("pokerCountChips", "counts: [{ playerId: @Bo, chips: -5 }]", "INVALID_INPUT"),
        ("pokerClockJump", "level: 99", "INVALID_INPUT"),
    ] {
        assert_eq!(poker.attempt(name, arguments).await, code, "{name}({arguments})");
    }
    assert_eq!(poker.read("sequence prizePool").await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn hitmen_split_a_bounty_and_equal_stacks_on_one_hand_share_their_places() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "bounty": 2000 })).await.started(5).await;
    poker.act("pokerBust", "playerId: @Ed, hitmanIds: [@Ada, @Bo]").await;
    let busts = "busts: [{ playerId: @Bo, hitmanIds: @Ada, startingStack: 100 }, { playerId: @Cy }, { playerId: @Di, hitmanIds: @Ada }]";
    poker.act("pokerBustMany", busts).await;
    assert_eq!(
        poker.rankings("position prize bountyWinnings points").await,
        json!([
            ["Ada", 1, 20_000, 9_000, 5],
            ["Cy", 2, 10_000, 0, 4],
            ["Di", 2, 10_000, 0, 4],
            ["Bo", 4, 0, 1_000, 2],
            ["Ed", 5, 0, 0, 1]
        ])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_undo_that_is_in_a_later_actions_way_names_it() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "maxReentries": 1 })).await.started(3).await;
    let blocker = async |action: &Value| {
        let undo = format!("mutation {{ pokerUndo(actionId: {action}) {{ __typename }} }}");
        let error = poker.club.admin.error(&undo, json!({})).await;
        assert_eq!(error["extensions"]["code"], "CONFLICT");
        error["extensions"]["actionId"].clone()
    };
    let bust = poker.bust("Ada").await;
    let reentry = poker.act("pokerReenter", "playerId: @Ada").await;
    assert_eq!(blocker(&bust).await, reentry);

    poker.undo(&reentry).await;
    let first_undo = blocker(&reentry).await;
    assert_eq!(
        app.visitor().read(&format!("node(id: {first_undo}) {{ ... on PokerAction {{ kind undoes {{ id isUndoable }} }} }}")).await,
        json!({ "kind": "UNDO", "undoes": { "id": reentry, "isUndoable": false } })
    );
    poker.undo(&bust).await;
    assert_eq!(
        poker.read("activeCount prizePool").await,
        json!({ "activeCount": 3, "prizePool": 30_000 })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_says_who_did_what_and_when_and_folds_the_same_after_a_restart() {
    let mut app = TestApp::start().await;
    let poker = app
        .poker(json!({ "bounty": 2501, "progressive": true, "seatsPerTable": 3 }))
        .await
        .started(5)
        .await;
    app.advance(TimeDelta::minutes(25));
    let staff = poker.club.recruit("STAFF").await;
    staff.run(&poker.field("pokerBust", "playerId: @Ada, hitmanId: @Bo")).await;
    poker.undo(&poker.act("pokerBust", "playerId: @Bo, hitmanId: @Cy").await).await;
    poker.act("pokerRedraw", "").await;

    let history = async |after: &Value| {
        let page = format!(
            "history(first: 3, after: {after}) {{ nodes {{ kind level occurredAt actor {{ name }} }} pageInfo {{ hasNextPage endCursor }} }}"
        );
        poker.read(&format!("entry(playerId: @Bo) {{ {page} }}")).await["entry"]["history"].take()
    };
    let first = history(&Value::Null).await;
    assert_eq!(each(&first["nodes"], "/kind"), ["REDRAW", "UNDO", "BUST"]);
    let second = history(&first["pageInfo"]["endCursor"]).await;
    assert_eq!(second["pageInfo"]["hasNextPage"], false);
    assert_eq!(
        second["nodes"],
        json!([
            { "kind": "BUST", "level": 2, "occurredAt": "2030-05-01T19:25:00Z", "actor": { "name": "STAFF" } },
            { "kind": "BUY_IN", "level": null, "occurredAt": "2030-05-01T19:00:00Z", "actor": { "name": "Admin" } },
        ])
    );

    let everything = "rankings { player { id } position seat { table seat } bounty net moves playingSeconds actionCount }
        actions { nodes { id summary actor { id } } } clock { remainingMs }";
    let before = poker.read(everything).await;
    app.restart(&[]).await;
    assert_eq!(poker.read(everything).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_statements_of_a_read_or_a_bust_do_not_grow_with_the_field() {
    let mut app = TestApp::start().await;
    let small = app.poker(json!({})).await.started(3).await;
    let large = Poker::create(&small.club, json!({})).await.started(8).await;
    app.restart(&[]).await;
    let mut counts = Vec::new();
    for poker in [&small, &large] {
        let read = poker.read("rankings { player { name } history { nodes { actor { name } } } }");
        counts.push([app.statements(read).await, app.statements(poker.bust("Ada")).await]);
    }
    assert_eq!(counts[0], counts[1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_currency_that_is_offered_is_taken() {
    let app = TestApp::start().await;
    let codes = each(&app.visitor().read("currencies").await, "");
    let offered = ["EUR", "VES", "XCG", "ANG", "XAU"].map(|code| codes.contains(&code.into()));
    assert_eq!(offered, [true, true, true, false, false]);
    let field =
        |code: &Value| format!("{}: currencyDecimals(currency: {code}) ", code.as_str().unwrap());
    app.visitor().read(&codes.iter().map(field).collect::<String>()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_has_only_the_rows_that_it_changed_and_has_them_again_when_resumed() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "payoutShares": [10000] })).await.started(3).await;
    let after = poker.read("sequence").await["sequence"].take();
    let subscription = format!(
        "subscription {{ {} {{ changedEntries {{ player {{ name }} outlasted }} removedPlayers {{ name }} }} }}",
        poker.field("pokerTournamentUpdated", &format!("afterSequence: {after}"))
    );
    poker.bust("Cy").await;
    let (mut socket, bust) = poker.club.admin.watch(&subscription).await;
    assert_eq!(bust["changedEntries"], json!([{ "player": { "name": "Cy" }, "outlasted": 0 }]));

    let sale = poker.act("pokerBuyIn", "playerId: @Di").await;
    assert_eq!(each(&socket.event().await["changedEntries"], "/player/name"), ["Di"]);
    poker.undo(&sale).await;
    let undone = json!({ "changedEntries": [], "removedPlayers": [{ "name": "Di" }] });
    assert_eq!(socket.event().await, undone);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rename_tells_subscribers_to_read_the_rankings_again() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let field = poker.field("pokerTournamentUpdated", "");
    let (mut socket, _) = app
        .visitor()
        .watch(&format!("subscription {{ {field} {{ kind changedEntries {{ chips }} }} }}"))
        .await;
    let entry = poker.club.entry("Bo").await["id"].take();
    poker
        .club
        .admin
        .run(&format!(r#"directoryEntryUpdate(entryId: {entry}, input: {{ name: "Robert" }})"#))
        .await;
    assert_eq!(socket.event().await, json!({ "kind": "UPDATED", "changedEntries": null }));
}
