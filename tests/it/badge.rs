use chrono::TimeDelta;

use crate::harness::*;

/// Advances the clock an hour, and plays a final between two players who have claimed their places.
async fn duel(app: &TestApp, [home, away]: [&Client; 2], scores: [i32; 2]) -> Cup {
    app.advance(TimeDelta::hours(1));
    let cup = app.started("SINGLE", 2).await;
    cup.claim(1, home).await;
    cup.claim(2, away).await;
    cup.report(&cup.match_ids().await[0], scores[0], scores[1]).await;
    cup
}

async fn career(viewer: &Client, player: &Value, selection: &str) -> Value {
    viewer
        .read(&format!("node(id: {player}) {{ ... on Player {{ career {{ {selection} }} }} }}"))
        .await["career"]
        .take()
}

/// The tournament that a player's badge belongs to, as anyone sees it.
async fn home_of(player: &Client, key: &str) -> Value {
    let badges = career(player, &player.id, "badges { badge { key } tournament { id } }").await;
    each(&badges["badges"], "").into_iter().find(|it| it["badge"]["key"] == key).unwrap_or_default()
        ["tournament"]["id"]
        .clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_badge_stays_with_the_results_that_earned_it_whenever_jobs_run() {
    let mut app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let mut cups = Vec::new();
    for _ in 0..3 {
        cups.push(duel(&app, [&ada, &bo], [3, 1]).await);
    }
    let homes = async || {
        [
            home_of(&ada, "first_title").await,
            home_of(&ada, "streak_3").await,
            home_of(&bo, "first_title").await,
        ]
    };
    let earned = [cups[0].id.clone(), cups[2].id.clone(), Value::Null];
    assert_eq!(homes().await, earned);
    app.run_jobs().await;
    app.restart(&[]).await;
    assert_eq!(homes().await, earned);
    assert_eq!(
        cups[2].blocks(Some(&ada.id), "badge", "value badge { key }").await,
        json!([{ "value": "Hat-trick", "badge": { "key": "streak_3" } }])
    );

    let first = &cups[0].match_ids().await[0];
    cups[0].report(first, 1, 3).await;
    assert_eq!(homes().await, [cups[1].id.clone(), Value::Null, cups[0].id.clone()]);
    assert_eq!(cups[2].blocks(Some(&ada.id), "badge", "value").await, json!([]));

    app.advance(TimeDelta::hours(1));
    cups[0].organiser.run(&format!("matchReopen(matchId: {first})")).await;
    cups[0].report(first, 3, 1).await;
    assert_eq!(homes().await, earned, "a tournament that is completed again keeps its place");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_profile_has_totals_progress_and_head_to_heads_of_public_tournaments() {
    let app = TestApp::start().await;
    let [ada, bo, cy] = [app.guest("Ada").await, app.guest("Bo").await, app.guest("Cy").await];
    duel(&app, [&ada, &bo], [4, 1]).await;
    duel(&app, [&bo, &ada], [2, 1]).await;
    duel(&app, [&ada, &cy], [20, 0]).await.update("visibility: PRIVATE").await;

    let totals = "events titles podiums matches wins losses widestMargin";
    let versus = |other: &Client| {
        format!("headToHead(opponentId: {}) {{ wins losses scoreFor scoreAgainst }}", other.id)
    };
    assert_eq!(
        career(&bo, &ada.id, &format!("{totals} {} hidden: {}", versus(&bo), versus(&cy))).await,
        json!({
            "events": 2, "titles": 1, "podiums": 2, "matches": 2, "wins": 1, "losses": 1, "widestMargin": 3, "hidden": null,
            "headToHead": { "wins": 1, "losses": 1, "scoreFor": 5.0, "scoreAgainst": 3.0 },
        })
    );
    assert_eq!(home_of(&ada, "margin_10").await, Value::Null);
    let selection = "badgeProgress { badge { key } progress isEarned } headToHeads { nodes { opponent { name } } }";
    let (public, own) = (
        career(&bo, &ada.id, selection).await,
        ada.read(&format!("viewer {{ career {{ {selection} }} }}")).await,
    );
    let margin = |progress, is_earned| json!({ "badge": { "key": "margin_10" }, "progress": progress, "isEarned": is_earned });
    assert!(each(&public["badgeProgress"], "").contains(&margin(3, false)));
    assert!(each(&own["career"]["badgeProgress"], "").contains(&margin(10, true)));
    let seen = each(&public["headToHeads"]["nodes"], "").len();
    assert_eq!(
        (seen, each(&own["career"]["headToHeads"]["nodes"], "").len()),
        (3, 5),
        "with their typed-in partners"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_gives_a_badge_by_hand_and_it_follows_a_claim() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    let typed_in =
        cup.read("teams { players { id } }").await["teams"][1]["players"][0]["id"].take();
    let giving = |name, player: &Value, key: &str| {
        cup.field(name, &format!(r#"playerId: {player}, badgeKey: "{key}""#))
    };
    for (client, player, key, code) in [
        (&ada, &typed_in, "good_sport", "FORBIDDEN"),
        (&cup.organiser, &typed_in, "no_such_badge", "INVALID_INPUT"),
        (&cup.organiser, &ada.id, "good_sport", "NOT_FOUND"),
        (&cup.organiser, &typed_in, "good_sport", "OK"),
        (&cup.organiser, &typed_in, "good_sport", "OK"),
    ] {
        assert_eq!(client.attempt(&giving("badgeAward", player, key)).await, code);
    }
    assert_eq!(cup.latest(2).await, ["STARTED", "BADGE_AWARDED"]);
    cup.claim(2, &ada).await;
    cup.play_out().await;
    assert_eq!(
        each(&cup.blocks(Some(&ada.id), "badge", "value").await, "/value"),
        ["Good sport", "On the podium", "Debut"]
    );

    let revoke = giving("badgeRevoke", &ada.id, "good_sport");
    assert_eq!(
        [cup.organiser.attempt(&revoke).await, cup.organiser.attempt(&revoke).await],
        ["OK", "NOT_FOUND"]
    );
    assert_eq!(home_of(&ada, "good_sport").await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_public_profile_and_recap_give_no_private_win_away() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    for _ in 0..2 {
        duel(&app, [&ada, &bo], [2, 1]).await.update("visibility: PRIVATE").await;
    }
    let public = duel(&app, [&ada, &bo], [2, 1]).await;
    assert_eq!(
        [home_of(&ada, "streak_3").await, home_of(&ada, "first_title").await],
        [Value::Null, public.id.clone()]
    );
    assert!(
        !each(&public.blocks(Some(&ada.id), "badge", "value").await, "/value")
            .contains(&json!("Hat-trick"))
    );
    let screen = "teams { players { career { titles badges { badge { emoji } } } } }";
    assert_eq!(public.read(screen).await["teams"][0]["players"][0]["career"]["titles"], 1);
    public.read("stages { matches { id reactions { emoji count } viewerReactions } }").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_that_is_put_out_before_it_plays_earns_nothing() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(2, &ada).await;
    cup.organiser.run(&cup.on_team(2, "teamDisqualify", "").await).await;
    assert_eq!(
        career(&ada, &ada.id, "podiums losses badges { earnedAt }").await,
        json!({ "podiums": 0, "losses": 1, "badges": [] })
    );
}
