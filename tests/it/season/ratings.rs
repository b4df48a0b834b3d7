//! Ratings, regulars' pages, earlier meetings and seeding.

use super::*;

async fn seeds(cup: &Cup) -> String {
    let names = each(&cup.read("teams { name }").await["teams"], "/name");
    Vec::from_iter(names.iter().map(|name| name.as_str().unwrap())).join(" ")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_regular_has_events_a_rating_and_a_record_against_each_opponent() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    let club = &season.club;
    season.play(&app, "Ada Bo").await;
    // Ada has a bye and Cy forfeits, so only the final is rated.
    let second = season.open(&app, "Ada Bo Cy").await.started().await;
    club.admin
        .run(&format!("matchForfeit(matchId: {}, forfeit: AWAY)", second.between(2, 3).await))
        .await;
    second.report(&second.between(1, 2).await, 1, 2).await;
    let tonight = season.open(&app, "Bo Ada").await.started().await;

    let regular = async |name| {
        let selection = "rating { value uncertainty matchCount } opponents { nodes { player { name } wins losses } }
            events { nodes { place seed entrants ratingChange } }";
        let field = format!("regular(playerId: {}) {{ {selection} }}", player(club, name).await);
        club.read_as(&app.visitor(), &field).await["regular"].take()
    };
    let event = |place: Option<u32>, seed, entrants, change: Option<i32>| json!({ "place": place, "seed": seed, "entrants": entrants, "ratingChange": change });
    let events = [
        event(None, 2, 2, None),
        event(Some(2), 1, 3, Some(-129)),
        event(Some(1), 1, 2, Some(111)),
    ];
    let expected = json!({
        "rating": { "value": 1482, "uncertainty": 330, "matchCount": 2 },
        "opponents": { "nodes": [{ "player": { "name": "Bo" }, "wins": 1, "losses": 1 }] },
        "events": { "nodes": events },
    });
    assert_eq!(regular("Ada").await, expected);
    assert_eq!(regular("Cy").await["rating"], Value::Null);

    let past =
        "headToHead { homeChance homeWins awayWins meetings { winner homeScore awayScore } }";
    let shown = async || {
        tonight.read(&format!("matches {{ {past} }}")).await["matches"][0]["headToHead"].take()
    };
    let before = shown().await;
    assert_eq!(
        before["meetings"],
        json!([{ "winner": "HOME", "homeScore": 2, "awayScore": 1 }, { "winner": "AWAY", "homeScore": 2, "awayScore": 10 }])
    );
    assert_eq!((before["homeChance"].as_f64().unwrap() * 100.0).round(), 52.0);
    tonight.play_out().await;
    assert_eq!(shown().await, before);

    let bo = player(club, "Bo").await;
    assert_eq!(
        second.blocks(Some(&bo), "rating_change", "value sublabel").await,
        json!([{ "value": "+129", "sublabel": "Now 1518" }])
    );
    assert_eq!(
        second.blocks(None, "outdid_seed", "value sublabel").await,
        json!([{ "value": "Bo", "sublabel": "Seeded 2nd, finished 1st" }])
    );
    assert_eq!(tonight.blocks(None, "outdid_seed", "value").await, json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_are_rated_through_the_players_who_played() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let cup = bracket(&club, json!({})).await;
    let teams = r#"teams: [{ name: "Owls", playerNames: ["Ada", "Bo"] }, { name: "Foxes", playerNames: ["Cy"] }]"#;
    cup.run("tournamentAddTeams", teams).await;
    cup.clone().started().await.play_out().await;
    club.admin.run(&cup.on_team(2, "teamAddPlayer", r#"name: "Late""#).await).await;
    let rows = club.read("ratings { nodes { rank player { name } rating { value } } }").await["ratings"]["nodes"].take();
    assert_eq!(each(&rows, "/player/name"), ["Ada", "Bo", "Cy"]);
    assert_eq!(
        (each(&rows, "/rank").into(), each(&rows, "/rating/value").into()),
        (json!([1, 1, 3]), json!([1594, 1594, 1406]))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn seeds_come_from_ratings_or_points_with_newcomers_last() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "pointsByPlace: [10, 6, 3, 1]").await;
    season.play(&app, "Ada Bo Cy Di").await;
    season.play(&app, "Ada Bo Cy Di").await;
    let di = player(&season.club, "Di").await;
    season
        .run("seasonAdjustPoints", &format!(r#"playerId: {di}, points: 50, reason: "Hosted""#))
        .await;
    let cup = season.open(&app, "Zed Di Bo New Ada").await;
    let seeding = format!("seasonId: {}", season.id);

    let proposal =
        cup.read(&format!("proposedSeeds({seeding} by: POINTS) {{ seeds {{ reason }} }}")).await;
    let reasons = each(&proposal["proposedSeeds"]["seeds"], "/reason");
    assert!(reasons[0].as_str().unwrap().starts_with("52 points. Rated 11"), "{reasons:?}");
    assert_eq!(reasons[4], "Newcomer.");
    assert_eq!(seeds(&cup).await, "Zed Di Bo New Ada");
    cup.run("tournamentSeedFromSeason", &format!("{seeding} by: POINTS")).await;
    assert_eq!(seeds(&cup).await, "Di Ada Bo Zed New");
    cup.run("tournamentSeedFromSeason", "").await;
    assert_eq!(seeds(&cup).await, "Ada Bo Di Zed New");
    assert_eq!(cup.attempt("tournamentSeedFromSeason", "by: POINTS").await, "INVALID_INPUT");
    let foreign = Season::new(&app, "").await;
    assert_eq!(
        cup.attempt("tournamentSeedFromSeason", &format!("seasonId: {}", foreign.id)).await,
        "NOT_FOUND"
    );
    assert_eq!(cup.started().await.attempt("tournamentSeedFromSeason", &seeding).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn seeds_trade_within_their_tier_to_avoid_rematches_and_to_keep_players_apart() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    let names = "A B C D E F G H";
    season.play(&app, names).await;
    for (points, name) in (1..=8).rev().zip(names.split(' ')) {
        let own = player(&season.club, name).await;
        season
            .run(
                "seasonAdjustPoints",
                &format!(r#"playerId: {own}, points: {points}00, reason: "Order""#),
            )
            .await;
    }
    let cup = season.open(&app, names).await;
    let proposed = async |arguments: &str| {
        let field = format!("proposedSeeds(seasonId: {} by: POINTS {arguments})", season.id);
        let selection = "rematchCount clashCount seeds { reason team { name } }";
        let proposal =
            cup.read(&format!("{field} {{ {selection} }}")).await["proposedSeeds"].take();
        let order = String::from_iter(
            each(&proposal["seeds"], "/team/name").iter().map(|it| it.as_str().unwrap()),
        );
        (format!("{order} {} {}", proposal["rematchCount"], proposal["clashCount"]), proposal)
    };
    let (order, proposal) = proposed("").await;
    assert_eq!(order, "ABCDEFGH 4 0");
    assert!(
        proposal["seeds"][0]["reason"].as_str().unwrap().ends_with("Meets H again."),
        "{proposal}"
    );
    let (order, proposal) = proposed("avoidRematches: true").await;
    assert_eq!(order, "ABCDFEHG 0 0");
    assert!(
        proposal["seeds"][6]["reason"].as_str().unwrap().ends_with("Moved from seed 8 to avoid A."),
        "{proposal}"
    );
    let [a, g, h] = [
        player(&season.club, "A").await,
        player(&season.club, "G").await,
        player(&season.club, "H").await,
    ];
    assert_eq!(
        proposed(&format!("avoidRematches: true keepApart: [[{a}, {g}]]")).await.0,
        "ABCDFEGH 2 0"
    );
    assert_eq!(proposed(&format!("keepApart: [[{a}, {g}, {h}]]")).await.0, "ABCDEFGH 4 1");
}
