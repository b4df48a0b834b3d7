//! Changing the terms, amending busts and undoing several actions together.

use crate::harness::*;

async fn update(poker: &Poker, arguments: &str) -> Value {
    let done = poker.step("pokerTournamentUpdate", arguments, "action { summary }").await;
    done["action"]["summary"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn an_update_takes_every_term_that_creation_does() {
    let app = TestApp::start().await;
    let fields = async |name: &str| {
        let input = app
            .visitor()
            .read(&format!(r#"__type(name: "{name}") {{ inputFields {{ name }} }}"#))
            .await;
        each(&input["inputFields"], "/name")
    };
    assert_eq!(
        fields("PokerTournamentInput").await[1..],
        fields("PokerTournamentUpdateInput").await
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn terms_are_kept_cleared_or_changed_and_the_log_says_how() {
    let mut app = TestApp::start().await;
    let rebuy = json!({ "cost": 5_000, "chips": 10_000 });
    let poker = app.poker(json!({ "maxPlayers": 2, "rebuy": rebuy, "maxRebuys": 1 })).await;
    assert_eq!(
        update(&poker, r#"input: { currency: "jpy", maxPlayers: null, rebuyWindow: { until: { level: 4 } }, preset: TURBO }"#).await,
        "The terms were changed: currency JPY; rebuys at 5000 JPY (0 JPY rake) for 10000 chips, at most 1 each, \
         from level 1, until the end of level 4; any number of players; new levels"
    );
    assert_eq!(update(&poker, r#"input: { name: "Saturday", maxRebuys: 1 }"#).await, Value::Null);
    update(&poker, "input: { rebuy: null, maxReentries: 2, payoutShares: null }").await;
    assert_eq!(
        poker.attempt("pokerTournamentUpdate", "input: { buyIn: null }").await,
        "INVALID_INPUT"
    );

    app.restart(&[]).await;
    assert_eq!(
        poker.read("name currency payoutShares clock { remainingMs } terms { maxPlayers rebuy { cost } reentry { cost limit } }").await,
        json!({ "name": "Saturday", "currency": "JPY", "payoutShares": null, "clock": { "remainingMs": 600_000 },
            "terms": { "maxPlayers": null, "rebuy": null, "reentry": { "cost": 11_000, "limit": 2 } } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_paid_price_is_refused_with_its_sales_and_then_corrected_on_them() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await;
    let sale = poker.act("pokerBuyIn", "playerId: @Ada").await;
    let cheaper = r#"input: { name: "Cheap", buyIn: { cost: 10000, chips: 20000 } }"#;
    assert_eq!(
        poker.refusal("pokerTournamentUpdate", cheaper).await["extensions"],
        json!({ "code": "CONFLICT", "actionIds": [sale], "balances": [{ "playerId": poker.players["Ada"], "owed": 1_000 }] })
    );
    for refused in
        [r#"input: { currency: "EUR" }"#, r#"input: { currency: "JPY" }, correctSales: true"#]
    {
        assert_eq!(poker.attempt("pokerTournamentUpdate", refused).await, "CONFLICT");
    }
    let to_yen = poker.refusal("pokerTournamentUpdate", r#"input: { currency: "JPY" }"#).await;
    assert_eq!(to_yen["extensions"], json!({ "code": "CONFLICT", "actionIds": [sale] }));
    assert_eq!(poker.read("name currency").await, json!({ "name": "Friday", "currency": "USD" }));

    assert_eq!(
        update(&poker, &format!("{cheaper}, correctSales: true")).await,
        "The terms were corrected on every sale: buy-in 100.00 USD (0.00 USD rake) for 20000 chips"
    );
    assert_eq!(poker.rankings("invested owed").await, json!([["Ada", 10_000, 1_000]]));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_amended_bust_reaches_the_league_and_survives_a_restart() {
    let mut app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    poker.bust("Bo").await;
    let late = poker.bust("Cy").await;
    let amend = format!(
        "pokerAmendBust(actionId: {late}, position: 3, hitmanIds: [{}])",
        poker.players["Bo"]
    );
    assert_eq!(poker.club.recruit("MEMBER").await.attempt(&amend).await, "FORBIDDEN");
    let done = poker.club.admin.mutate(&format!("{amend} {{ action {{ summary amends {{ busts {{ hitmen {{ name }} currentHitmen {{ name }} }} }} }} }}")).await;
    assert_eq!(
        done["action"],
        json!({ "summary": "Corrected: Cy was put out by Bo; Cy went out in place 3",
            "amends": { "busts": [{ "hitmen": [], "currentHitmen": [{ "name": "Bo" }] }] } })
    );

    app.restart(&[]).await;
    assert_eq!(poker.rankings("position").await, json!([["Ada", 1], ["Bo", 2], ["Cy", 3]]));
    let league = poker.club.read("pokerLeaderboard { nodes { player { name } knockouts } }").await;
    assert_eq!(
        league["pokerLeaderboard"]["nodes"][1],
        json!({ "player": { "name": "Bo" }, "knockouts": 1 })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_actions_in_an_undos_way_are_undone_with_it_or_not_at_all() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "maxReentries": 1 })).await.started(3).await;
    let sale = poker.act("pokerBuyIn", "playerId: @Di").await;
    let bust = poker.bust("Di").await;
    let comeback = poker.act("pokerReenter", "playerId: @Di").await;
    let admin = &poker.club.admin;
    let error = admin
        .error(&format!("mutation {{ pokerUndo(actionId: {sale}) {{ __typename }} }}"), json!({}))
        .await;
    assert_eq!(
        error["extensions"],
        json!({ "code": "CONFLICT", "actionId": bust, "actionIds": [comeback, bust] })
    );

    let together = |ids: Value| {
        format!(r#"pokerUndo(actionId: {sale}, withActionIds: {ids}, idempotencyKey: "k")"#)
    };
    assert_eq!(admin.attempt(&together(json!([comeback]))).await, "CONFLICT");
    assert_eq!(poker.read("activeCount").await["activeCount"], 4);
    for _ in 0..2 {
        admin.run(&together(json!([comeback, bust]))).await;
    }
    assert_eq!(
        poker.read("entrantCount prizePool").await,
        json!({ "entrantCount": 3, "prizePool": 30_000 })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_undone_start_goes_back_to_registration() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let start = poker.read("actions(first: 1) { nodes { id } }").await;
    poker.undo(&start["actions"]["nodes"][0]["id"]).await;
    assert_eq!(
        poker.read("status startedAt clock { isRunning }").await,
        json!({ "status": "REGISTRATION", "startedAt": null, "clock": { "isRunning": false } })
    );
    poker.act("pokerStart", "").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancelled_night_has_refunds_and_gives_up_the_clubs_tv_to_the_next() {
    let app = TestApp::start().await;
    let first = app.poker(json!({})).await.started(2).await;
    let club = &first.club;
    club.admin
        .run(&club.field("clubUpdate", &format!("input: {{ currentTournamentId: {} }}", first.id)))
        .await;
    let on_tv = async || {
        club.read("currentTournament { ... on Node { id } }").await["currentTournament"]["id"]
            .take()
    };
    Poker::create(club, json!({})).await;
    assert_eq!(on_tv().await, first.id);

    first.act("pokerCancel", "").await;
    first.act("pokerMarkPaid", "playerId: @Ada").await;
    let log = first.read("actions { nodes { summary isUndoable } }").await;
    assert_eq!(log["actions"]["nodes"][0]["summary"], "Ada was refunded");
    assert_eq!(each(&log["actions"]["nodes"], "/isUndoable"), [true, false, false, false, false]);
    let second = Poker::create(club, json!({})).await;
    assert_eq!(on_tv().await, second.id);
}
