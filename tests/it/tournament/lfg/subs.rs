//! What substitutes show about themselves, and which results they are credited with.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_queue_keeps_its_privacy_through_the_start_and_its_undoing() {
    let app = TestApp::start().await;
    let (cup, club) = (app.open_cup(json!({})).await, app.club(&[]).await);
    cup.run("tournamentAddTeams", r#"teams: [{ name: "A" }, { name: "B" }]"#).await;
    let ada = Seeker { client: club.recruit("MEMBER").await, cup: cup.clone() };
    let hidden =
        format!(r#"note: "Club only", stayAsSub: true, visibility: [{{ clubId: {} }}]"#, club.id);
    ada.run("lfgJoin", &hidden).await;
    let [bo] = app.seekers(&cup, ["Bo"]).await;
    let cup = cup.started().await;

    let notes =
        async |client| each(&cup.read_as(client, "subList { note }").await["subList"], "/note");
    assert_eq!(notes(&club.admin).await, ["Club only"]);
    assert_eq!(notes(&bo.client).await, [Value::Null]);
    assert_eq!(notes(&cup.organiser).await, [Value::Null]);

    cup.run("tournamentUndoStart", "").await;
    assert_eq!(bo.sees().await[0], "");
    assert_eq!(ada.sees().await[0], "Bo");
}

#[tokio::test(flavor = "multi_thread")]
async fn each_player_is_credited_with_the_matches_that_they_played() {
    let mut app = TestApp::start().await;
    let input =
        json!({ "stages": [{ "format": "ROUND_ROBIN" }], "minTeamSize": 1, "maxTeamSize": 2 });
    let cup = app.open_cup(input).await;
    let (starter, rival) = (app.outsider(&cup, "Starter").await, app.outsider(&cup, "Rival").await);
    starter.register("Owls").await;
    rival.register("Foxes").await;
    cup.run("tournamentAddTeams", r#"teams: [{ name: "C" }, { name: "D" }]"#).await;
    let sub = app.outsider(&cup, "Sub").await;
    sub.run("lfgJoin", "stayAsSub: true").await;
    let cup = cup.started().await;
    let win = async |other| {
        let id = cup.between(1, other).await;
        let is_home = cup.part("Match", &id, "homeSeed").await["homeSeed"] == 1;
        cup.report(&id, if is_home { 5 } else { 1 }, if is_home { 1 } else { 5 }).await;
        id
    };
    let (first, replayed) = (win(2).await, win(4).await);
    win(3).await;
    let swap = format!("playerId: {} replacesPlayerId: {}", sub.client.id, starter.client.id);
    cup.organiser.run(&cup.on_team(1, "teamAddSub", &swap).await).await;
    cup.organiser.run(&format!("matchReopen(matchId: {replayed})")).await;
    cup.play_by_seed().await;

    // The first pass reads from the tournament itself, and the second from what the job has stored.
    for _ in 0..2 {
        for (player, wins, record) in [(&starter, 2, "2–0"), (&sub, 1, "1–0")] {
            let career = player.client.read("viewer { career { wins titles } }").await;
            assert_eq!(career["career"], json!({ "wins": wins, "titles": 1 }));
            assert_eq!(
                cup.blocks(Some(&player.client.id), "record", "value").await,
                json!([{ "value": record }])
            );
            assert_eq!(cup.read_as(&player.client, "viewerHasRecap").await["viewerHasRecap"], true);
            let own =
                player.client.read("viewer { player { tournaments { nodes { id } } } }").await;
            assert_eq!(own["player"]["tournaments"]["nodes"], json!([{ "id": cup.id }]));
            assert_eq!(cup.blocks(Some(&player.client.id), "partner", "value").await, json!([]));
        }
        let met = rival
            .client
            .read("viewer { career { headToHeads { nodes { opponent { name } } } } }")
            .await;
        let met = each(&met["career"]["headToHeads"]["nodes"], "/opponent/name");
        assert!(met.contains(&json!("Starter")) && !met.contains(&json!("Sub")), "{met:?}");
        let lineups = cup
            .part("Match", &first, "homePlayers { name } awayPlayers { name }")
            .await
            .to_string();
        assert!(lineups.contains("Starter") && !lineups.contains("Sub"), "{lineups}");
        app.run_jobs().await;
        app.restart(&[]).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_match_whose_last_game_is_mended_stays_with_those_who_played_it() {
    let app = TestApp::start().await;
    let stages = json!([{ "format": "ROUND_ROBIN", "bestOf": 3 }]);
    let cup = app.open_cup(json!({ "stages": stages, "minTeamSize": 1 })).await;
    let (starter, sub) = (app.outsider(&cup, "Starter").await, app.outsider(&cup, "Sub").await);
    starter.register("Owls").await;
    let others = r#"teams: [{ name: "B" }, { name: "C" }]"#;
    cup.run("tournamentAddTeams", others).await;
    sub.run("lfgJoin", "stayAsSub: true").await;
    let cup = cup.started().await;
    let id = cup.between(1, 2).await;
    let game = format!("matchReportGame(matchId: {id}, score: {{ homeScore: 9, awayScore: 1 }})");
    cup.organiser.run(&game).await;
    cup.organiser.run(&game).await;
    let swap = format!("playerId: {} replacesPlayerId: {}", sub.client.id, starter.client.id);
    cup.organiser.run(&cup.on_team(1, "teamAddSub", &swap).await).await;

    for (number, outcome) in [(1, "CONFLICT"), (2, "OK"), (2, "OK")] {
        let take_back = format!("matchTakeBackGame(matchId: {id}, number: {number})");
        assert_eq!(cup.organiser.attempt(&take_back).await, outcome);
    }
    assert_eq!(
        cup.part("Match", &id, "status homeScore games { home }").await,
        json!({ "status": "RUNNING", "homeScore": 1, "games": [{ "home": 9 }] })
    );
    cup.organiser.run(&game).await;
    let lineups =
        cup.part("Match", &id, "homePlayers { name } awayPlayers { name }").await.to_string();
    assert!(lineups.contains("Starter") && !lineups.contains("Sub"), "{lineups}");
}
