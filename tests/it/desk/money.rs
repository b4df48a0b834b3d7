//! Terms, receipts, the books and deals.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn bad_terms_are_refused_by_the_name_of_their_field() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let charge = json!({ "cost": 100, "chips": 100 });
    for (terms, field) in [
        (json!({ "name": " " }), "name"),
        (json!({ "currency": "DOUBLOONS" }), "currency"),
        (json!({ "payoutShares": [60, 40] }), "payoutShares"),
        (json!({ "payoutShares": [10_001, -1] }), "payoutShares"),
        (json!({ "buyIn": { "cost": 5, "rake": 6, "chips": 1 } }), "buyIn.rake"),
        (json!({ "bounty": 10_001 }), "bounty"),
        (json!({ "progressive": true }), "bounty"),
        (json!({ "seatsPerTable": 266 }), "seatsPerTable"),
        (json!({ "maxRebuys": 2 }), "rebuy"),
        (json!({ "maxReentries": -1 }), "maxReentries"),
        (json!({ "reentry": charge }), "maxReentries"),
        (
            json!({ "addOn": charge, "addOnWindow": { "fromLevel": 3, "until": { "level": 2 } } }),
            "addOnWindow.until.level",
        ),
        (json!({ "lateRegistration": {} }), "lateRegistration"),
        (json!({ "lateRegistration": { "at": "2030-05-01T18:00:00Z" } }), "lateRegistration.at"),
        (json!({ "lateRegistration": { "at": "9999-01-01T00:00:00Z" } }), "lateRegistration.at"),
        (json!({ "levels": [{ "seconds": 60 }] }), "levels[0].bigBlind"),
        (json!({ "levels": [{ "seconds": 60, "isBreak": true, "ante": 5 }] }), "levels[0]"),
    ] {
        let error = club.admin.error(Poker::CREATE, Poker::input(&club, terms)).await;
        assert_eq!(
            error["extensions"],
            json!({ "code": "INVALID_INPUT", "field": field }),
            "{error}"
        );
    }
    for guarantee in [json!(0.5), json!("100"), json!(1u64 << 53)] {
        let error = club
            .admin
            .error(Poker::CREATE, Poker::input(&club, json!({ "guarantee": guarantee })))
            .await;
        assert!(error["message"].as_str().unwrap().contains("a whole number within"), "{error}");
    }
    assert_eq!(
        club.read("pokerTournaments { nodes { id } }").await["pokerTournaments"]["nodes"],
        json!([])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_buy_in_charges_seats_and_gives_a_receipt_that_an_undo_voids() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "currency": "jpy", "bounty": 3_000_000_000u64, "buyIn": { "cost": 5_000_000_001u64, "rake": 1, "chips": 500 } })).await;
    let receipt = "receipt { number purchase cost rake bounty chips seat { table seat } isVoid }";
    let selection = format!("action {{ id summary {receipt} }}");
    let sale =
        poker.step("pokerBuyIn", "playerId: @Bo, seat: { table: 2, seat: 7 }", &selection).await;
    assert_eq!(sale["action"]["summary"], "Bo bought in at table 2, seat 7");
    assert_eq!(
        sale["action"]["receipt"],
        json!({ "number": 1, "purchase": "BUY_IN", "cost": 5_000_000_001u64, "rake": 1, "bounty": 3_000_000_000u64, "chips": 500, "seat": { "table": 2, "seat": 7 }, "isVoid": false })
    );

    poker.undo(&sale["action"]["id"]).await;
    poker.act("pokerBuyIn", "playerId: @Bo").await;
    assert_eq!(
        poker
            .read(
                "currency currencyDecimals prizePool sales { nodes { receipt { number isVoid } } }"
            )
            .await,
        json!({ "currency": "JPY", "currencyDecimals": 0, "prizePool": 2_000_000_000, "sales": { "nodes": [
            { "receipt": { "number": 2, "isVoid": false } }, { "receipt": { "number": 1, "isVoid": true } },
        ] } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cash_sheet_follows_sales_new_payouts_and_payments() {
    let app = TestApp::start().await;
    let extra = json!({ "cost": 5_000, "rake": 500, "chips": 10_000 });
    let poker = app
        .poker(json!({ "guarantee": 50_000, "rebuy": extra, "addOn": extra }))
        .await
        .started(3)
        .await;
    poker.act("pokerRebuy", "playerId: @Ada").await;
    poker.act("pokerAddOn", "playerId: @Bo").await;
    assert_eq!(poker.attempt("pokerAddOn", "playerId: @Bo").await, "CONFLICT");
    assert_eq!(poker.attempt("pokerSetPayouts", "payoutShares: [9000]").await, "INVALID_INPUT");
    poker.act("pokerSetPayouts", "payoutShares: [6667, 3333]").await;
    poker.act("pokerSetPayouts", "payoutUnit: 1000").await;
    poker.bust("Cy").await;
    poker.bust("Bo").await;
    let paid = poker.step("pokerMarkPaid", "playerId: @Bo", "action { amountPaid }").await;
    assert_eq!(paid["action"]["amountPaid"], 16_000);
    assert_eq!(poker.attempt("pokerMarkPaid", "playerId: @Bo").await, "CONFLICT");

    assert_eq!(
        poker
            .read("payouts overlay cashSheet { taken overlay prizes rake paid owed inPlay }")
            .await,
        json!({ "payouts": [34_000, 16_000], "overlay": 11_000, "cashSheet": {
            "taken": 43_000, "overlay": 11_000, "prizes": 50_000, "rake": 4_000, "paid": 16_000, "owed": 34_000, "inPlay": 0,
        } })
    );
    assert_eq!(
        poker.rankings("rebuys addOns invested net owed").await,
        json!([
            ["Ada", 1, 0, 16_000, 18_000, 34_000],
            ["Bo", 0, 1, 16_000, 0, 0],
            ["Cy", 0, 0, 11_000, -11_000, 0]
        ])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn cancelling_lists_the_refunds_and_is_final() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "rebuy": { "cost": 500, "chips": 1 } })).await.started(2).await;
    poker.act("pokerRebuy", "playerId: @Bo").await;
    let cancelled = poker.step("pokerCancel", "", "tournament { status refunds { amount } }").await;
    assert_eq!(
        cancelled["tournament"],
        json!({ "status": "CANCELLED", "refunds": [{ "amount": 11_000 }, { "amount": 11_500 }] })
    );
    assert_eq!(poker.attempt("pokerBuyIn", "playerId: @Cy").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deal_is_previewed_proposed_confirmed_with_positions_and_undone() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "guarantee": 100_000 })).await.started(3).await;
    let stale = poker.act("pokerDealPropose", "method: EVEN").await;
    poker.act("pokerCountChips", "counts: [{ playerId: @Ada, chips: 12000 }, { playerId: @Bo, chips: 30000 }, { playerId: @Cy, chips: 18000 }]").await;
    let admin = &poker.club.admin;
    assert_eq!(admin.attempt(&format!("pokerDealConfirm(proposalId: {stale})")).await, "CONFLICT");
    let short = "method: CUSTOM, amounts: [{ playerId: @Ada, amount: 100000 }]";
    assert_eq!(poker.attempt("pokerDealPropose", short).await, "INVALID_INPUT");
    let seen =
        poker.read("dealProposal { id } dealPreview(method: ICM) { shares { amount } }").await;
    assert_eq!(seen["dealProposal"], Value::Null);
    assert_eq!(each(&seen["dealPreview"]["shares"], "/amount"), [38_393, 32_750, 28_857]);

    let proposal = poker.act("pokerDealPropose", "method: ICM").await;
    assert_eq!(
        poker.read("status dealProposal { id }").await,
        json!({ "status": "RUNNING", "dealProposal": { "id": proposal } })
    );
    let positions = json!(["Cy", "Bo", "Ada"].map(|name| &poker.players[name]));
    let confirm = format!(
        "mutation {{ pokerDealConfirm(proposalId: {proposal}, positions: {positions}) {{ action {{ id }} }} }}"
    );
    let deal = admin.ask(&confirm, json!({})).await;
    assert_eq!(
        poker.rankings("status position prize").await,
        json!([["Cy", "DEAL", 1, 32_750], ["Bo", "DEAL", 2, 38_393], ["Ada", "DEAL", 3, 28_857]])
    );
    assert_eq!(
        poker.read("payouts winners { name } deal { method }").await,
        json!({ "payouts": [32_750, 38_393, 28_857], "winners": [{ "name": "Cy" }], "deal": { "method": "ICM" } })
    );
    poker.undo(&deal["action"]["id"]).await;
    assert_eq!(
        poker.rankings("position prize").await,
        json!([["Bo", 3, 0], ["Cy", 3, 0], ["Ada", 3, 0]])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_form_can_ask_how_many_decimals_a_currency_has() {
    let app = TestApp::start().await;
    for (currency, decimals) in [("eur", 2), ("JPY", 0), ("IQD", 3)] {
        let field = format!(r#"currencyDecimals(currency: "{currency}")"#);
        assert_eq!(app.visitor().read(&field).await, decimals);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_payment_is_refused_if_what_was_shown_as_owed_has_changed() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    poker.bust("Cy").await;
    let payment = "playerId: @Cy, amount: 500, ifOwed: 6000";
    poker.act("pokerMarkPaid", payment).await;
    assert_eq!(poker.attempt("pokerMarkPaid", payment).await, "CONFLICT");
    assert_eq!(poker.rankings("paid owed").await[2], json!(["Cy", 500, 5_500]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cash_sheet_lists_who_has_not_paid_until_they_do() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let sale = poker.act("pokerBuyIn", "playerId: @Cy").await;
    poker.club.admin.run(&format!("pokerMarkUnpaid(actionId: {sale})")).await;
    let sheet = "cashSheet { taken unpaid inBox debts { player { name } amount } }";
    assert_eq!(
        poker.read(sheet).await["cashSheet"],
        json!({ "taken": 33_000, "unpaid": 11_000, "inBox": 22_000, "debts": [{ "player": { "name": "Cy" }, "amount": 11_000 }] })
    );
    poker.act("pokerMarkPaid", "playerId: @Cy, amount: -11000").await;
    let log = "actions(first: 2) { nodes { kind summary amountPaid unpaidReceipt { number } } }";
    let line = json!({ "kind": "PAYMENT", "summary": "Cy's balance was updated", "amountPaid": null, "unpaidReceipt": null });
    assert_eq!(poker.read_as(&app.visitor(), log).await["actions"]["nodes"], json!([line, line]));
    assert_eq!(
        poker.read(sheet).await["cashSheet"],
        json!({ "taken": 33_000, "unpaid": 0, "inBox": 33_000, "debts": [] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_deal_says_how_far_out_it_is_in_chips_or_in_the_currency() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "currency": "EUR" })).await.started(2).await;
    poker
        .act(
            "pokerCountChips",
            "counts: [{ playerId: @Ada, chips: 30500 }, { playerId: @Bo, chips: 10000 }]",
        )
        .await;
    let error = poker.refusal("pokerDealPropose", "method: ICM").await;
    assert_eq!(
        error["extensions"],
        json!({ "code": "CONFLICT", "difference": 500, "canAccept": true })
    );
    assert_eq!(
        error["message"],
        "The stacks come to 40500, which is 500 more than the 40000 chips in play. Count again, or accept the difference."
    );
    poker.act("pokerDealPropose", "method: ICM, acceptDifference: true").await;

    let short = "method: CUSTOM, playFor: 1000, amounts: [{ playerId: @Ada, amount: 10000 }, { playerId: @Bo, amount: 8550 }]";
    assert_eq!(
        poker.refusal("pokerDealPropose", short).await["message"],
        "`amounts` come to 185.50 EUR of the 190.00 EUR that there is to divide."
    );
}
