use crate::harness::*;

/// The final of two teams, each with a player who is signed in.
async fn final_of(app: &TestApp) -> (Cup, Value, [Client; 2]) {
    let cup = app.started("SINGLE", 2).await;
    let players = [app.guest("Ada").await, app.guest("Bo").await];
    for (seed, player) in (1..).zip(&players) {
        cup.claim(seed, player).await;
    }
    app.run_jobs().await;
    cup.update("selfReporting: true").await;
    let id = cup.match_ids().await.remove(0);
    (cup, id, players)
}

fn proposing(id: &Value, home: i32, away: i32) -> String {
    Cup::reporting(id, home, away).replace("matchReport", "matchProposeResult")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_counts_once_the_opponent_confirms_it() {
    let mut app = TestApp::start().await;
    let (cup, id, [ada, bo]) = final_of(&app).await;
    let confirm = format!("matchConfirmResult(matchId: {id})");
    assert_eq!(bo.attempt(&confirm).await, "CONFLICT");
    assert_eq!(ada.attempt(&proposing(&id, 2, 2)).await, "INVALID_INPUT");
    assert_eq!(cup.organiser.attempt(&proposing(&id, 2, 1)).await, "FORBIDDEN");
    for (player, home, code) in
        [(&ada, 2, "OK"), (&ada, 2, "OK"), (&ada, 9, "CONFLICT"), (&bo, 0, "CONFLICT")]
    {
        assert_eq!(player.attempt(&proposing(&id, home, 1)).await, code);
    }
    assert_eq!(ada.attempt(&confirm).await, "FORBIDDEN");
    assert_eq!(bo.inbox(&app).await[0], "T1 reported your match in Cup. Confirm or dispute it.");

    app.restart(&[]).await;
    let read = async || {
        cup.part("Match", &id, "status homeScore proposal { team { seed } score { home } }").await
    };
    assert_eq!(
        read().await,
        json!({ "status": "READY", "homeScore": null, "proposal": { "team": { "seed": 1 }, "score": { "home": 2 } } })
    );
    bo.run(&confirm).await;
    assert_eq!(read().await, json!({ "status": "ENDED", "homeScore": 2, "proposal": null }));
    assert_eq!(bo.attempt(&proposing(&id, 0, 1)).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dispute_goes_to_the_organisers_and_the_teams_can_try_again() {
    let app = TestApp::start().await;
    let (cup, id, [ada, bo]) = final_of(&app).await;
    ada.run(&proposing(&id, 2, 1)).await;
    bo.run(&format!(r#"matchDisputeResult(matchId: {id}, reason: "It was 1–2.")"#)).await;
    assert_eq!(bo.attempt(&format!("matchConfirmResult(matchId: {id})")).await, "CONFLICT");
    assert_eq!(
        cup.organiser.inbox(&app).await,
        ["T2 disputed the result that T1 reported in Cup."]
    );
    assert_eq!(
        cup.read("disputedMatches { id } auditLog(first: 1) { nodes { reason actor { name } } }")
            .await,
        json!({ "disputedMatches": [{ "id": id }], "auditLog": { "nodes": [{ "reason": "It was 1–2.", "actor": { "name": "Bo" } }] } })
    );

    bo.run(&proposing(&id, 1, 2)).await;
    ada.run(&proposing(&id, 1, 2)).await;
    assert_eq!(
        cup.read("disputedMatches { id } champion { seed }").await,
        json!({ "disputedMatches": [], "champion": { "seed": 2 } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_report_only_with_the_organisers_leave() {
    let app = TestApp::start().await;
    let (cup, id, [ada, _]) = final_of(&app).await;
    cup.update("selfReporting: false").await;
    assert_eq!(ada.attempt(&proposing(&id, 2, 1)).await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_proposal_goes_when_its_match_gets_other_teams() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 3).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    cup.update("selfReporting: true").await;
    let semi_final = cup.between(2, 3).await;
    cup.report(&semi_final, 1, 0).await;
    let last = cup.between(1, 2).await;
    ada.run(&proposing(&last, 5, 0)).await;
    cup.report(&semi_final, 0, 1).await;
    assert_eq!(cup.part("Match", &last, "proposal { isDisputed }").await["proposal"], Value::Null);
}
