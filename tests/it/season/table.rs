//! A season's settings and its table.

use super::*;

const POINTS: &str = "pointsByPlace: [10, 6, 3, 1]";

#[tokio::test(flavor = "multi_thread")]
async fn the_table_follows_its_settings_weights_and_adjustments() {
    let app = TestApp::start().await;
    let season = Season::new(&app, &format!("{POINTS} bestResults: 2")).await;
    season.play(&app, "Ada Bo Cy Di").await;
    let second = season.play(&app, "Cy Bo Di Ada").await;
    season.play(&app, "Ada Di Cy Eve").await;
    season.open(&app, "Eve Ada Bo Cy").await.started().await;
    assert_eq!(season.table().await, "1.Ada 20, 2.Cy 13, 3.Bo 12, 4.Di 9, 5.Eve 1");
    let top = season
        .read("standings(first: 1) { nodes { events results { nodes { place isCounted } } } }")
        .await;
    let results =
        [(1, true), (4, false), (1, true)].map(|(at, is)| json!({ "place": at, "isCounted": is }));
    assert_eq!(
        top["standings"]["nodes"],
        json!([{ "events": 3, "results": { "nodes": results } }])
    );

    let second = format!("tournamentId: {}", second.id);
    season.run("seasonAddTournament", &format!("{second} weight: 1.5")).await;
    season.run("seasonAddTournament", &second).await;
    assert_eq!(season.table().await, "1.Ada 20, 2.Cy 18, 3.Bo 15, 4.Di 10.5, 5.Eve 1");
    season.run("seasonRemoveTournament", &second).await;
    season
        .run("seasonUpdate", "input: { bestResults: null, attendancePoints: 1, minEvents: 2 }")
        .await;
    assert_eq!(season.table().await, "1.Ada 22, 2.Di 9, 3.Cy 8, 4.Bo 7, 5.Eve 2");

    let cy = player(&season.club, "Cy").await;
    let adjusting = |points| {
        format!(r#"playerId: {cy}, points: {points}, reason: "Helped", idempotencyKey: "k""#)
    };
    season.run("seasonAdjustPoints", &adjusting(1)).await;
    season.run("seasonAdjustPoints", &adjusting(1)).await;
    assert_eq!(
        season.club.admin.attempt(&season.field("seasonAdjustPoints", &adjusting(2))).await,
        "CONFLICT"
    );
    assert_eq!(season.table().await, "1.Ada 22, 2.Cy 9, 2.Di 9, 4.Bo 7, 5.Eve 2");
    let adjustment = season.read("adjustments { id }").await["adjustments"][0]["id"].take();
    season.run("seasonRemoveAdjustment", &format!("adjustmentId: {adjustment}")).await;
    season.run("seasonUpdate", r#"input: { pointsFormula: "wins - losses" }"#).await;
    assert_eq!(season.table().await, "1.Ada 6, 2.Cy 2, 3.Di 0, 4.Bo 1, 5.Eve -1");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_an_undo_a_merge_a_claim_and_a_deletion_show_live_and_after_a_restart() {
    let mut app = TestApp::start().await;
    let season = Season::new(&app, POINTS).await;
    let club = &season.club;
    let first = season.play(&app, "Ada Bo Cy Di").await;
    let second = season.play(&app, "Ada Robert Cy Di").await;
    app.run_jobs().await;
    let watching =
        format!("subscription {{ {} {{ {TABLE} }} }}", season.field("seasonUpdated", ""));
    let (mut socket, now) = app.visitor().watch(&watching).await;
    assert_eq!(summary(&now), "1.Ada 20, 2.Bo 6, 2.Cy 6, 2.Robert 6, 5.Di 2");
    let mut expect = async |table: &str| {
        assert_eq!(season.table().await, table);
        assert_eq!(summary(&socket.event().await), table);
    };

    let last = second.between(1, 2).await;
    second.report(&last, 0, 2).await;
    expect("1.Ada 16, 2.Robert 10, 3.Bo 6, 3.Cy 6, 5.Di 2").await;
    let [keep, duplicate] =
        [club.entry("Bo").await, club.entry("Robert").await].map(|mut it| it["id"].take());
    club.admin.run(&format!("directoryMerge(keepId: {keep}, duplicateId: {duplicate})")).await;
    expect("1.Ada 16, 1.Bo 16, 3.Cy 6, 4.Di 2").await;
    claim(club, "Ada", &app.guest("Countess").await).await;
    expect("1.Bo 16, 1.Countess 16, 3.Cy 6, 4.Di 2").await;
    club.admin.run(&format!("matchReopen(matchId: {last})")).await;
    expect("1.Countess 10, 2.Bo 6, 3.Cy 3, 4.Di 1").await;
    second.report(&last, 0, 2).await;
    expect("1.Bo 16, 1.Countess 16, 3.Cy 6, 4.Di 2").await;
    first.run("tournamentDelete", "").await;
    expect("1.Bo 10, 2.Countess 6, 3.Cy 3, 4.Di 1").await;

    // The stored record is out of date until the jobs have run, and is enough afterwards.
    app.restart(&[]).await;
    assert_eq!(season.table().await, "1.Bo 10, 2.Countess 6, 3.Cy 3, 4.Di 1");
    app.run_jobs().await;
    app.restart(&[]).await;
    sql(&app.service().db, "DELETE FROM team_members").await;
    assert_eq!(season.table().await, "1.Bo 10, 2.Countess 6, 3.Cy 3, 4.Di 1");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_poker_night_gives_a_formula_its_money_and_knockouts() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo", "Cy"]).await;
    let season =
        Season::of(&club, r#"pointsFormula: "prizePool / place + buyIn * knockouts""#).await;
    let poker = Poker::create(&club, json!({})).await.started(3).await;
    season.run("seasonAddTournament", &format!("tournamentId: {}", poker.id)).await;
    poker.act("pokerBust", "playerId: @Cy, hitmanId: @Bo").await;
    assert_eq!(season.table().await, "");
    poker.bust("Bo").await;
    assert_eq!(season.table().await, "1.Ada 300, 2.Bo 260, 3.Cy 100");
    assert_eq!(poker.read("seasons { name }").await["seasons"], json!([{ "name": "Winter" }]));
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_settings_are_refused_and_a_formula_is_previewed() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    let admin = &season.club.admin;
    for (input, field) in [
        (r#"name: " ""#, "name"),
        (r#"pointsByPlace: [1], pointsFormula: "1""#, "pointsByPlace"),
        ("pointsByPlace: []", "pointsByPlace"),
        ("pointsByPlace: [1e300]", "pointsByPlace"),
        (r#"pointsFormula: "1 / (place - 1)""#, "pointsFormula"),
        ("bestResults: 0", "bestResults"),
        ("minEvents: -1", "minEvents"),
    ] {
        let update = season.field("seasonUpdate", &format!("input: {{ {input} }}"));
        let error =
            admin.error(&format!("mutation {{ {update} {{ __typename }} }}"), json!({})).await;
        assert_eq!(error["extensions"]["field"], field, "{input}");
    }
    let preview =
        |formula| format!(r#"seasonPointsPreview(pointsFormula: "{formula}", entrants: 3)"#);
    assert_eq!(admin.read(&preview("round(10 / place)")).await, json!([10.0, 5.0, 3.0]));
    let error = admin.error(&format!("{{ {} }}", preview("10 * plaec")), json!({})).await;
    assert_eq!(
        (&error["extensions"]["column"], &error["extensions"]["length"]),
        (&json!(6), &json!(5))
    );
    assert_eq!(season.read("pointsFormula").await["pointsFormula"], "entrants - place + 1");
}

#[tokio::test(flavor = "multi_thread")]
async fn only_staff_change_a_season_and_only_with_their_own_tournaments_and_players() {
    let app = TestApp::start().await;
    let season = Season::new(&app, POINTS).await;
    let (club, cup) = (&season.club, season.play(&app, "Ada Bo Cy Di").await);
    let (member, stranger) = (club.recruit("MEMBER").await, app.guest("Stranger").await);
    let tournament = format!("tournamentId: {}", cup.id);
    let adjusting = |player: &Value| format!(r#"playerId: {player}, points: 1, reason: "Why""#);
    for field in [
        club.field("seasonCreate", r#"input: { name: "Mine" }"#),
        season.field("seasonUpdate", "input: {}"),
        season.field("seasonDelete", ""),
        season.field("seasonAddTournament", &tournament),
        season.field("seasonRemoveTournament", &tournament),
        season.field("seasonAdjustPoints", &adjusting(&member.id)),
        season.field("tournamentSeedFromSeason", &tournament),
        club.field("clubLinkNames", "dryRun: true"),
    ] {
        assert_eq!(member.attempt(&field).await, "FORBIDDEN", "{field}");
        assert_eq!(app.visitor().attempt(&field).await, "UNAUTHENTICATED", "{field}");
    }
    let foreign = format!("tournamentId: {}", Cup::new(&club.admin, "SINGLE", 0).await.id);
    for field in [
        season.field("seasonAddTournament", &foreign),
        season.field("seasonAdjustPoints", &adjusting(&stranger.id)),
    ] {
        assert_eq!(club.admin.attempt(&field).await, "NOT_FOUND", "{field}");
    }

    app.advance(TimeDelta::hours(1));
    let create = club.field("seasonCreate", r#"input: { name: "Spring" }, idempotencyKey: "k""#);
    club.admin.run(&create).await;
    let id =
        club.admin.mutate(&format!("{create} {{ season {{ id }} }}")).await["season"]["id"].take();
    let next = Season { id, club: club.clone() };
    let current = async || club.read("currentSeason { id }").await["currentSeason"]["id"].take();
    assert_eq!(current().await, next.id);
    next.run("seasonUpdate", "input: { isOver: true }").await;
    assert_eq!(current().await, season.id);
    season.run("seasonDelete", "").await;
    assert_eq!(
        club.read("seasons { nodes { id } }").await["seasons"]["nodes"],
        json!([{ "id": next.id }])
    );
    assert_eq!(
        cup.read("status seasons { id }").await,
        json!({ "status": "COMPLETE", "seasons": [] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_season_has_a_csv_file_a_recap_and_a_link_preview() {
    let app = TestApp::start().await;
    let season = Season::new(&app, &format!("{POINTS} bestResults: 1")).await;
    assert_eq!(season.read("recap { cardUrl }").await["recap"], Value::Null);
    season.play(&app, "=Ada Bo Cy Di").await;
    season.play(&app, "=Ada Cy Eve Flo").await;
    season.run("seasonUpdate", "input: { isOver: true }").await;

    let visitor = app.visitor();
    let read =
        season.read_as(&visitor, "standingsCsvUrl recap { blocks { label value sublabel } }").await;
    let csv = visitor.download(&read["standingsCsvUrl"]).await.text().await.unwrap();
    assert_eq!(
        Vec::from_iter(csv.lines().skip(1).take(3)),
        ["1,'=Ada,10,2,1,1,0,0,Yes", "2,Bo,6,1,1,2,0,0,Yes", "2,Cy,6,2,1,2,0,0,Yes"]
    );
    let blocks = &read["recap"]["blocks"];
    assert_eq!(
        each(blocks, "/label"),
        ["Champion", "Runner-up", "Runner-up", "Most titles", "Top rated", "Events", "Players"]
    );
    assert_eq!(each(blocks, "/value"), ["=Ada", "Bo", "Cy", "=Ada", "=Ada", "2", "6"]);
    assert_eq!(blocks[0]["sublabel"], "10 points from 2 events");
    let page = visitor
        .get(&format!("/seasons/{}", season.id.as_str().unwrap()))
        .await
        .text()
        .await
        .unwrap();
    assert!(page.contains("Champion: =Ada"), "{page}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_brackets_seasons_are_never_stale_in_its_shared_read() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    let (cup, visitor) = (season.open(&app, "Ada Bo").await, app.visitor());
    let names =
        async || each(&cup.read_as(&visitor, "clubId seasons { name }").await["seasons"], "/name");
    assert_eq!(names().await, ["Winter"]);
    season.run("seasonUpdate", r#"input: { name: "Spring" }"#).await;
    assert_eq!(names().await, ["Spring"]);
    season.run("seasonRemoveTournament", &format!("tournamentId: {}", cup.id)).await;
    assert_eq!(names().await.len(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_those_who_came_to_a_match_get_points() {
    let app = TestApp::start().await;
    let season = Season::new(&app, &format!("{POINTS} attendancePoints: 1")).await;
    let cup = season.open(&app, "Absent Bo Cy Di").await.started().await;
    season.club.admin.run(&cup.on_team(1, "teamWithdraw", "").await).await;
    cup.play_by_seed().await;
    season.club.admin.run(&cup.on_team(2, "teamAddPlayer", r#"name: "Late""#).await).await;
    assert_eq!(season.table().await, "1.Bo 11, 2.Di 7, 3.Cy 4");
}
