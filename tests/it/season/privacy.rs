//! Who sees which tournaments' results.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_private_tournament_counts_only_for_staff_and_for_its_players() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "pointsByPlace: [10, 6]").await;
    let club = &season.club;
    season.play(&app, "Ada Bo").await;
    season.play(&app, "Ada Cy").await.update("visibility: UNLISTED").await;
    season.play(&app, "Di Bo Secret Ada").await.update("visibility: PRIVATE").await;
    let next = season.open(&app, "Ada Bo").await.started().await;
    let di = app.guest("Di").await;
    claim(club, "Di", &di).await;

    let whole = "1.Ada 20, 2.Bo 12, 3.Di 10, 4.Cy 6, 5.Secret 0";
    let secret = player(club, "Secret").await;
    let headline = "headToHead { homeWins }";
    for (client, table, tournaments, sees_private) in [
        (app.visitor(), "1.Ada 10, 2.Bo 6", 2, false),
        (club.recruit("MEMBER").await, "1.Ada 20, 2.Bo 6, 2.Cy 6", 3, false),
        (club.admin.key(Some(&next.id)).await, "1.Ada 20, 2.Bo 6, 2.Cy 6", 3, false),
        (di, whole, 4, true),
        (club.recruit("STAFF").await, whole, 4, true),
        (club.admin.key(None).await, whole, 4, true),
    ] {
        assert_eq!(season.table_as(&client).await, table);
        let selection = "isPartial standingsCsvUrl tournaments { nodes { weight } }
            ratings { nodes { player { name } } } recap { blocks { value } }";
        let read = season.read_as(&client, selection).await;
        assert_eq!(read["isPartial"], !sees_private);
        assert_eq!(each(&read["tournaments"]["nodes"], "").len(), tournaments);
        assert!(!read["recap"].to_string().contains("Di"), "{read}");

        let of_club = format!(
            "ratings {{ nodes {{ player {{ name }} }} }} regular(playerId: {secret}) {{ player {{ name }} }}"
        );
        let of_club = club.read_as(&client, &of_club).await;
        let csv = client.download(&read["standingsCsvUrl"]).await.text().await.unwrap();
        for text in [
            csv,
            read["ratings"].to_string(),
            of_club["ratings"].to_string(),
            of_club["regular"].to_string(),
        ] {
            assert_eq!(text.contains("Secret"), sees_private, "{text}");
        }
        let shown = next.read_as(&client, &format!("matches {{ {headline} }}")).await;
        assert_eq!(shown["matches"][0]["headToHead"]["homeWins"], 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_subscriber_hears_nothing_of_a_private_tournament() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "pointsByPlace: [10, 6]").await;
    let private = season.play(&app, "Ada Bo").await;
    let watching =
        format!("subscription {{ {} {{ name {TABLE} }} }}", season.field("seasonUpdated", ""));
    let (mut socket, _) = app.visitor().watch(&watching).await;
    private.update("visibility: PRIVATE").await;
    assert_eq!(summary(&socket.event().await), "");
    private.report(&private.between(1, 2).await, 0, 2).await;
    season.run("seasonUpdate", r#"input: { name: "Spring" }"#).await;
    assert_eq!(socket.event().await["name"], "Spring");
    season.run("seasonDelete", "").await;
    assert_eq!(socket.error().await["extensions"]["code"], "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seasons_card_goes_with_a_tournament_that_becomes_private_a_player_or_the_season() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    let cup = season.play(&app, "Ada Bo").await;
    let card = async || season.read("recap { cardSvgUrl }").await["recap"]["cardSvgUrl"].take();
    let status = async |url: &Value| {
        let fetching = async { app.visitor().download(url).await.status().as_u16() };
        let working = async {
            loop {
                app.run_jobs().await;
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
            }
        };
        tokio::select! { status = fetching => status, _ = working => unreachable!() }
    };
    let first = card().await;
    assert_eq!(status(&first).await, 200);
    cup.update("visibility: PRIVATE").await;
    assert_eq!(app.visitor().download(&first).await.status(), 404);
    cup.update("visibility: PUBLIC").await;

    let ada = app.guest("Ada").await;
    claim(&season.club, "Ada", &ada).await;
    ada.run(r#"accountDelete(confirmation: "Ada")"#).await;
    assert_eq!(app.visitor().download(&first).await.status(), 404);
    assert_eq!(season.table().await, "1.Deleted player 2, 2.Bo 1");
    let second = card().await;
    season.run("seasonDelete", "").await;
    assert_eq!(app.visitor().download(&second).await.status(), 404);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_subscriber_gains_and_loses_the_unlisted_tournaments_as_a_read_does() {
    let app = TestApp::start().await;
    let season = Season::new(&app, "").await;
    season.play(&app, "Ada Bo").await.update("visibility: UNLISTED").await;
    let (club, fan) = (&season.club, app.guest("Fan").await);
    let watching =
        format!("subscription {{ {} {{ {TABLE} }} }}", season.field("seasonUpdated", ""));
    let (mut socket, _) = fan.watch(&watching).await;
    for (publishes, table) in [(true, "1.Ada 2, 2.Bo 1"), (false, "")] {
        club.admin
            .run(&club.field("clubUpdate", &format!("input: {{ publishesLeague: {publishes} }}")))
            .await;
        assert_eq!(summary(&socket.event().await), table);
    }
    fan.run(&format!("clubJoin(inviteCode: {})", club.read("inviteCode").await["inviteCode"]))
        .await;
    assert_eq!(summary(&socket.event().await), "1.Ada 2, 2.Bo 1");
}
