//! Retries, and staff who act at once.

use futures_util::future::join_all;

use crate::harness::*;

/// Has two staff members send a mutation with each of these arguments at the same time, and returns
/// the sorted outcomes.
async fn race(poker: &Poker, name: &str, arguments: &[String]) -> Vec<String> {
    let staff = [poker.club.admin.clone(), poker.club.recruit("STAFF").await];
    let fields: Vec<_> = arguments.iter().map(|it| poker.field(name, it)).collect();
    let mut codes =
        join_all(fields.iter().flat_map(|field| staff.iter().map(|it| it.attempt(field)))).await;
    codes.sort();
    codes
}

fn players(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| format!("playerId: @{name}")).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_gives_its_first_action_again_and_is_a_conflict_with_other_arguments() {
    let mut app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let sale = r#"playerId: @Cy, idempotencyKey: "k""#;
    let first = poker.act("pokerBuyIn", sale).await;
    poker.act("pokerCloseRegistration", "").await;
    app.restart(&[]).await;
    assert_eq!(poker.act("pokerBuyIn", sale).await, first);
    assert_eq!(poker.attempt("pokerBust", sale).await, "CONFLICT");
    assert_eq!(poker.attempt("pokerBuyIn", &sale.replace("Cy", "Di")).await, "CONFLICT");
    assert_eq!(
        poker.read("activeCount prizePool").await,
        json!({ "activeCount": 3, "prizePool": 30_000 })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn retries_that_arrive_together_charge_once() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "rebuy": { "cost": 500, "chips": 1 } })).await.started(2).await;
    let retries = vec![r#"playerId: @Ada, idempotencyKey: "k""#.to_owned(); 4];
    assert_eq!(race(&poker, "pokerRebuy", &retries).await, ["OK"; 8]);
    assert_eq!(poker.rankings("invested").await, json!([["Ada", 11_500], ["Bo", 11_000]]));
}

#[tokio::test(flavor = "multi_thread")]
async fn buy_ins_made_together_fill_the_field_once_with_a_seat_and_a_receipt_each() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "maxPlayers": 4, "seatsPerTable": 4 })).await;
    let codes = race(&poker, "pokerBuyIn", &players(&["Ada", "Bo", "Cy", "Di", "Ed"])).await;
    assert_eq!(codes, [["CONFLICT"; 6].as_slice(), &["OK"; 4]].concat());
    let seen = poker.read("tables { playerCount } sales { nodes { receiptNumber } }").await;
    assert_eq!(seen["tables"], json!([{ "playerCount": 4 }]));
    assert_eq!(each(&seen["sales"]["nodes"], "/receiptNumber"), [4, 3, 2, 1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn busts_made_together_never_share_a_position_or_take_the_last_player() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(5).await;
    let codes = race(&poker, "pokerBust", &players(&["Ada", "Bo", "Cy", "Di", "Ed"])).await;
    assert_eq!(codes, [["CONFLICT"; 6].as_slice(), &["OK"; 4]].concat());
    assert_eq!(each(&poker.rankings("position").await, "/1"), [1, 2, 3, 4, 5]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_that_races_a_buy_in_never_enters_one_person_twice() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await;
    let club = &poker.club;
    for (keep, duplicate) in [("Ada", "Bo"), ("Cy", "Di"), ("Ed", "Flo"), ("Gus", "Hal")] {
        poker.act("pokerBuyIn", &format!("playerId: @{keep}")).await;
        let merge = format!(
            "directoryMerge(keepId: {}, duplicateId: {})",
            club.entry(keep).await["id"],
            club.entry(duplicate).await["id"]
        );
        let sale = format!("playerId: @{duplicate}");
        let (merged, sold) =
            tokio::join!(club.admin.attempt(&merge), poker.attempt("pokerBuyIn", &sale));
        assert!(
            [("OK", "NOT_FOUND"), ("CONFLICT", "OK")].contains(&(&merged, &sold)),
            "{merged}, {sold}"
        );
    }
}
