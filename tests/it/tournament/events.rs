use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_viewer_sees_a_match_start_score_and_end() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let ids = cup.match_ids().await;
    let selection =
        "sequence kind score { home away } match { status } affectedMatches { home { name } }";
    let (mut viewer, first) = app.visitor().watch(&cup.watching(None, selection)).await;
    assert_eq!(
        first,
        json!({ "sequence": 3, "kind": "SNAPSHOT", "score": null, "match": null, "affectedMatches": [] })
    );

    cup.organiser.run(&format!("matchStart(matchId: {})", ids[0])).await;
    cup.organiser
        .run(&format!(
            "matchPostScore(matchId: {}, score: {{ homeScore: 1, awayScore: 1 }})",
            ids[0]
        ))
        .await;
    cup.report(&ids[0], 1, 2).await;
    for (sequence, kind, score, status, affected) in [
        (4, "MATCH_STARTED", json!(null), "RUNNING", json!([])),
        (5, "MATCH_SCORED", json!({ "home": 1, "away": 1 }), "RUNNING", json!([])),
        (
            6,
            "MATCH_ENDED",
            json!({ "home": 1, "away": 2 }),
            "ENDED",
            json!([{ "home": { "name": "T4" } }]),
        ),
    ] {
        let event = json!({ "sequence": sequence, "kind": kind, "score": score, "match": { "status": status }, "affectedMatches": affected });
        assert_eq!(viewer.event().await, event);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_whole_story_is_replayed_after_a_restart() {
    let mut app = TestApp::start().await;
    let cup = app.started("DOUBLE", 2).await;
    cup.play_out().await;
    cup.report(&cup.match_ids().await[1], 0, 1).await;
    app.restart(&[]).await;

    let mut viewer = app.visitor().socket().await;
    viewer.subscribe("1", &cup.watching(Some(0), "sequence kind")).await;
    let story = [
        "CREATED",
        "TEAMS_ADDED",
        "STARTED",
        "MATCH_ENDED",
        "MATCH_ENDED",
        "COMPLETED",
        "MATCH_CORRECTED",
        "REOPENED",
    ];
    for (sequence, kind) in (1..).zip(story) {
        assert_eq!(viewer.event().await, json!({ "sequence": sequence, "kind": kind }));
    }
    cup.run("tournamentCancel", "").await;
    assert_eq!(viewer.event().await, json!({ "sequence": 9, "kind": "CANCELLED" }));
}

#[tokio::test(flavor = "multi_thread")]
async fn viewers_who_resume_while_writers_race_get_no_gap_and_no_repeat() {
    let app = TestApp::with(&["--rate-limit", "off"]).await;
    let cup = app.started("SINGLE", 8).await;
    let ids = cup.match_ids().await;
    let writers = futures_util::future::join_all(ids[..4].iter().map(async |id| {
        for home in 0..40 {
            cup.organiser
                .run(&format!(
                    "matchPostScore(matchId: {id}, score: {{ homeScore: {home}, awayScore: 0 }})"
                ))
                .await;
        }
    }));
    let viewers = async {
        let mut sockets = Vec::new();
        for after in [0, 3, 1, 2, 3, 0] {
            let mut socket = app.visitor().socket().await;
            socket.subscribe("1", &cup.watching(Some(after), "sequence")).await;
            for sequence in after + 1..=after + 25 * sockets.len() as i64 {
                assert_eq!(socket.event().await["sequence"], sequence);
            }
            sockets.push((after + 25 * sockets.len() as i64, socket));
        }
        sockets
    };
    for (seen, mut socket) in tokio::join!(writers, viewers).1 {
        for sequence in seen + 1..=163 {
            assert_eq!(socket.event().await["sequence"], sequence);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sequence_that_never_was_is_refused() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let mut socket = app.visitor().socket().await;
    for after in [-1, 4] {
        socket.subscribe("1", &cup.watching(Some(after), "sequence")).await;
        assert_eq!(
            socket.error().await["message"],
            "`afterSequence` must be from 0 to 3, the latest sequence."
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn going_private_ends_the_subscriptions_of_outsiders_alone() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let query = cup.watching(None, "tournament { name }");
    let ((mut outsider, _), (mut organiser, _)) =
        (app.visitor().watch(&query).await, cup.organiser.watch(&query).await);
    cup.update(r#"visibility: PRIVATE, name: "Secret""#).await;
    assert_eq!(outsider.error().await["extensions"]["code"], "NOT_FOUND");
    assert_eq!(organiser.event().await["tournament"]["name"], "Secret");
}
