use crate::harness::*;

fn forfeiting(id: &Value, who: &str) -> String {
    format!("matchForfeit(matchId: {id}, forfeit: {who})")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_forfeit_in_a_semi_final_gives_the_other_winner_the_title() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let ids = cup.match_ids().await;
    cup.organiser.run(&forfeiting(&ids[0], "BOTH")).await;
    cup.report(&ids[1], 0, 1).await;
    assert_eq!(
        cup.read("status champion { seed }").await,
        json!({ "status": "COMPLETE", "champion": { "seed": 3 } })
    );
    assert_eq!(cup.places().await, (json!([3, 2, 1, 4]), json!([1, 2, 3, 3])));
}

#[tokio::test(flavor = "multi_thread")]
async fn finalists_who_both_fail_to_show_share_the_place_and_the_event_ends() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let only = &cup.match_ids().await[0];
    cup.organiser
        .run(&format!("matchPostScore(matchId: {only}, score: {{ homeScore: 3, awayScore: 1 }})"))
        .await;
    cup.organiser.run(&forfeiting(only, "BOTH")).await;
    app.restart(&[]).await;
    assert_eq!(
        cup.read("status champion { seed }").await,
        json!({ "status": "COMPLETE", "champion": null })
    );
    assert_eq!(cup.places().await.1, json!([1, 1]));
    let read = async || cup.part("Match", only, "status forfeit homeScore winner { seed }").await;
    assert_eq!(
        read().await,
        json!({ "status": "ENDED", "forfeit": "BOTH", "homeScore": null, "winner": null })
    );

    let reopen = format!("matchReopen(matchId: {only})");
    cup.organiser.run(&reopen).await;
    assert_eq!(
        read().await,
        json!({ "status": "RUNNING", "forfeit": null, "homeScore": 3, "winner": null })
    );
    cup.organiser.run(&reopen).await;
    assert_eq!(
        read().await,
        json!({ "status": "READY", "forfeit": null, "homeScore": null, "winner": null })
    );
    assert_eq!(cup.organiser.attempt(&reopen).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_disqualified_team_forfeits_all_it_has_left_until_it_is_reinstated() {
    let mut app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "ROUND_ROBIN" }]), 4).await;
    cup.report(&cup.between(1, 4).await, 1, 0).await;
    let all = "matches { status forfeit isWalkover homeScore } teams { departure } standings { wins losses forfeits }";
    let (before, disqualify) = (cup.read(all).await, cup.on_team(4, "teamDisqualify", "").await);
    assert_eq!(
        [cup.organiser.attempt(&disqualify).await, cup.organiser.attempt(&disqualify).await],
        ["OK", "CONFLICT"]
    );
    app.restart(&[]).await;
    let after = cup.read(all).await;
    assert_eq!(after["teams"][3]["departure"], "DISQUALIFIED");
    assert_eq!(each(&after["matches"], "/isWalkover").iter().filter(|&it| it == true).count(), 2);
    assert_eq!(after["standings"][3]["forfeits"], 2);
    assert_eq!(
        cup.organiser.attempt(&Cup::reporting(&cup.between(2, 4).await, 0, 1)).await,
        "CONFLICT"
    );

    cup.organiser.run(&cup.on_team(4, "teamReinstate", "").await).await;
    app.restart(&[]).await;
    assert_eq!(cup.read(all).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_may_withdraw_itself_and_no_more() {
    let mut app = TestApp::start().await;
    let (cup, owner) = (app.started("DOUBLE", 4).await, app.guest("Owner").await);
    cup.claim(1, &owner).await;
    for (seed, name, code) in [
        (2, "teamWithdraw", "FORBIDDEN"),
        (1, "teamDisqualify", "FORBIDDEN"),
        (1, "teamWithdraw", "OK"),
        (1, "teamReinstate", "FORBIDDEN"),
    ] {
        assert_eq!(owner.attempt(&cup.on_team(seed, name, "").await).await, code, "{name}");
    }
    assert_eq!(owner.attempt(&forfeiting(&cup.between(2, 3).await, "HOME")).await, "FORBIDDEN");

    cup.run("tournamentUndoStart", "").await;
    assert_eq!(owner.attempt(&cup.on_team(1, "teamWithdraw", "").await).await, "CONFLICT");
    let cup = cup.started().await;
    app.restart(&[]).await;
    cup.play_by_seed().await;
    assert_eq!(
        cup.read("champion { seed departure }").await["champion"],
        json!({ "seed": 1, "departure": null })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leader_of_a_table_keeps_the_title_by_withdrawing_and_loses_it_by_disqualification() {
    let mut app = TestApp::start().await;
    for (leaving, order) in [("teamWithdraw", [1, 2, 3]), ("teamDisqualify", [2, 3, 1])] {
        let cup = app.staged(json!([{ "format": "ROUND_ROBIN" }]), 3).await;
        for other in [2, 3] {
            let id = cup.between(1, other).await;
            let is_home = cup.part("Match", &id, "homeSeed").await["homeSeed"] == 1;
            cup.organiser.run(&forfeiting(&id, if is_home { "AWAY" } else { "HOME" })).await;
        }
        cup.organiser.run(&cup.on_team(1, leaving, "").await).await;
        cup.play_by_seed().await;
        app.restart(&[]).await;
        assert_eq!(cup.places().await, (json!(order), json!([1, 2, 3])));
        assert_eq!(cup.read("champion { seed }").await["champion"]["seed"], order[0]);
    }
}
