use crate::harness::*;

/// Builds a `predictionPickMany` field. Each pick is a match's position in the tournament, counted
/// from 0, and the seed of the predicted winner.
async fn picking(cup: &Cup, picks: &[(usize, usize)]) -> String {
    let (matches, teams) = (cup.match_ids().await, cup.team_ids().await);
    let pick = |&(at, seed): &(usize, usize)| {
        format!("{{ matchId: {}, teamId: {} }}", matches[at], teams[seed - 1])
    };
    format!("predictionPickMany(picks: [{}])", picks.iter().map(pick).collect::<String>())
}

async fn pool(cup: &Cup, client: &Client, selection: &str) -> Value {
    let mut stages =
        cup.read_as(client, &format!("stages {{ predictions {{ {selection} }} }}")).await;
    stages["stages"].as_array_mut().unwrap().pop().unwrap()["predictions"].take()
}

async fn own_picks(cup: &Cup, client: &Client) -> Value {
    let picks = pool(cup, client, "viewerPrediction { picks { team { seed } } }").await;
    each(&picks["viewerPrediction"]["picks"], "/team/seed").into()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_fills_in_the_bracket_from_the_choices_that_their_picks_leave() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 3).await, app.guest("Fan").await);
    let choices = async || {
        let picks = pool(&cup, &fan, "viewerPrediction { picks { choices { seed } } }").await;
        Value::from_iter(
            each(&picks["viewerPrediction"]["picks"], "/choices")
                .iter()
                .map(|it| each(it, "/seed")),
        )
    };
    assert_eq!(choices().await, json!([[2, 3], [1]]));
    assert_eq!(app.visitor().attempt(&picking(&cup, &[(1, 2)]).await).await, "UNAUTHENTICATED");
    for bad in [&[(0, 1)][..], &[(2, 3)], &[(1, 2), (2, 3)], &[(1, 2), (1, 3)], &[]] {
        assert_eq!(fan.attempt(&picking(&cup, bad).await).await, "INVALID_INPUT", "{bad:?}");
    }
    assert_eq!(own_picks(&cup, &fan).await, json!([null, null]));

    fan.run(&picking(&cup, &[(2, 3), (1, 3)]).await).await;
    assert_eq!(
        (choices().await, own_picks(&cup, &fan).await),
        (json!([[2, 3], [1, 3]]), json!([3, 3]))
    );
    fan.run(&format!(
        "predictionPick(matchId: {}, teamId: {})",
        cup.match_ids().await[1],
        cup.team_ids().await[1]
    ))
    .await;
    assert_eq!(own_picks(&cup, &fan).await, json!([2, null]));
    fan.run(&cup.on_stage(1, "predictionClear", "").await).await;
    assert_eq!(pool(&cup, &fan, "count").await["count"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn picks_are_hidden_until_the_first_match_starts_and_fixed_for_good_from_then() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 4).await, app.guest("Fan").await);
    fan.run(&picking(&cup, &[(0, 4), (2, 4)]).await).await;
    let every_path = format!(
        "stages {{ predictions {{ isLocked count leaderboard {{ nodes {{ champion {{ seed }} }} }} prediction(playerId: {}) {{ pickCount }} }} }}
         matches {{ predictionSplit {{ total home away teams {{ percentage }} }} }}", fan.id);
    let read = cup.read(&every_path).await;
    assert_eq!(
        read["stages"][0]["predictions"],
        json!({ "isLocked": false, "count": 1, "leaderboard": { "nodes": [] }, "prediction": null })
    );
    assert_eq!(Value::from(each(&read["matches"], "/predictionSplit")), json!([null, null, null]));

    let second = &cup.match_ids().await[1];
    cup.organiser.run(&format!("matchStart(matchId: {second})")).await;
    cup.organiser.run(&format!("matchReopen(matchId: {second})")).await;
    cup.organiser.run(&cup.on_stage(1, "stageReset", "").await).await;
    assert_eq!(fan.attempt(&picking(&cup, &[(0, 1)]).await).await, "CONFLICT");
    let read = cup.read_as(&app.visitor(), &every_path).await;
    assert_eq!(
        read["stages"][0]["predictions"]["leaderboard"]["nodes"],
        json!([{ "champion": { "seed": 4 } }])
    );
    assert_eq!(
        read["matches"][0]["predictionSplit"],
        json!({ "total": 1, "home": 0, "away": 1, "teams": [{ "percentage": 100.0 }] })
    );

    cup.run("tournamentUndoStart", "").await;
    assert_eq!(pool(&cup, &fan, "count").await, Value::Null);
    let cup = cup.started().await;
    assert_eq!(pool(&cup, &fan, "count isLocked").await, json!({ "count": 1, "isLocked": false }));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leaderboard_is_live_breaks_ties_and_follows_a_correction() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let mut fans = Vec::new();
    for (name, picks) in [
        ("Semis", &[(0, 1), (1, 2)][..]),
        ("Title", &[(0, 4), (1, 2), (2, 2)]),
        ("Same", &[(0, 1), (1, 2)]),
        ("Bold", &[(0, 1), (1, 3), (2, 1)]),
    ] {
        fans.push(app.guest(name).await);
        fans[fans.len() - 1].run(&picking(&cup, picks).await).await;
        app.advance(chrono::TimeDelta::seconds(1));
    }
    let board = "leaderboard { nodes { player { name } rank points correctPicks possiblePoints calledChampion } }";
    let lines = |pool: &Value| {
        let line = |it: &Value| {
            let name = it["player"]["name"].as_str().unwrap();
            format!("{} {} {}/{}", it["rank"], name, it["points"], it["possiblePoints"])
        };
        each(&pool["leaderboard"]["nodes"], "").iter().map(line).collect::<Vec<_>>()
    };
    let (mut socket, _) = app
        .visitor()
        .watch(&cup.watching(None, &format!("stage {{ predictions {{ {board} }} }}")))
        .await;
    let ids = cup.match_ids().await;
    cup.report(&ids[0], 1, 0).await;
    assert_eq!(
        lines(&socket.event().await["stage"]["predictions"]),
        ["1 Semis 1/2", "1 Same 1/2", "1 Bold 1/4", "4 Title 0/3"]
    );
    cup.report(&ids[1], 1, 0).await;
    cup.report(&ids[2], 0, 1).await;
    assert_eq!(
        lines(&pool(&cup, &fans[0], board).await),
        ["1 Title 3/3", "2 Semis 2/2", "2 Same 2/2", "4 Bold 1/1"]
    );

    cup.report(&ids[2], 1, 0).await;
    app.restart(&[]).await;
    assert_eq!(
        lines(&pool(&cup, &fans[0], board).await),
        ["1 Bold 3/3", "2 Semis 2/2", "2 Same 2/2", "4 Title 1/1"]
    );
    let next =
        format!("leaderboard(first: 1, after: {}) {{ nodes {{ player {{ name }} }} }}", fans[0].id);
    assert_eq!(
        pool(&cup, &fans[0], &next).await["leaderboard"]["nodes"][0]["player"]["name"],
        "Same"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn recaps_name_the_best_prediction_and_a_players_own() {
    let app = TestApp::start().await;
    let cup = app
        .staged(json!([{ "format": "ROUND_ROBIN" }, { "format": "SINGLE_ELIMINATION" }]), 3)
        .await;
    let [ada, bo, fan] = [app.guest("Ada").await, app.guest("Bo").await, app.guest("Fan").await];
    cup.claim(2, &ada).await;
    cup.claim(3, &bo).await;
    assert_eq!(
        fan.attempt(&picking(&cup, &[(0, 1)]).await).await,
        "CONFLICT",
        "a group has no picks"
    );
    cup.play_by_seed().await;
    cup.organiser.run(&cup.on_stage(2, "stageStart", "").await).await;
    fan.run(&picking(&cup, &[(3, 1)]).await).await;
    ada.run(&picking(&cup, &[(3, 2)]).await).await;
    cup.play_by_seed().await;
    assert_eq!(
        cup.blocks(None, "prediction_winner", "number player { id } sublabel").await,
        json!([{ "number": 1.0, "player": { "id": fan.id }, "sublabel": "1 point, called the champion" }])
    );
    assert_eq!(
        cup.blocks(Some(&ada.id), "prediction", "number sublabel").await,
        json!([{ "number": 0.0, "sublabel": "Rank 2 of 2, missed the champion" }])
    );
    assert_eq!(cup.blocks(Some(&bo.id), "prediction", "number").await, json!([]));
    assert_eq!(
        fan.read("viewer { career { events calledChampions badges { badge { key } } } }").await["career"],
        json!({ "events": 0, "calledChampions": 1, "badges": [{ "badge": { "key": "first_called_champion" } }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_tournament_takes_no_outsiders_picks() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    cup.update("visibility: PRIVATE").await;
    assert_eq!(app.guest("Fan").await.attempt(&picking(&cup, &[(0, 1)]).await).await, "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn predictions_outlast_an_undone_start_as_far_as_they_still_fit() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 4).await, app.guest("Fan").await);
    fan.run(&picking(&cup, &[(0, 4), (1, 2), (2, 4)]).await).await;
    let [undo, start] = ["tournamentUndoStart", "tournamentStart"].map(|name| cup.field(name, ""));
    cup.organiser.run(&undo).await;
    cup.organiser.run(&start).await;
    assert_eq!(own_picks(&cup, &fan).await, json!([4, 2, 4]));

    // Once the top seed is removed, the fan's champion becomes seed 3 and their runner-up has a
    // bye.
    cup.organiser.run(&undo).await;
    cup.organiser.run(&cup.on_team(1, "teamRemove", "").await).await;
    cup.organiser.run(&start).await;
    assert_eq!(own_picks(&cup, &fan).await, json!([3, 3]));
}
