use std::collections::BTreeSet;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_stage_that_makes_no_sense_is_refused_by_its_field() {
    let app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    for (stage, field) in [
        ("format: ROUND_ROBIN, groups: 0", "groups"),
        ("format: ROUND_ROBIN, meetings: 3", "meetings"),
        ("format: ROUND_ROBIN, rounds: 3", "rounds"),
        ("format: ROUND_ROBIN, advancing: 2", "advancing"),
        ("format: ROUND_ROBIN, points: { win: 1, draw: 2 }", "points"),
        ("format: ROUND_ROBIN, points: { win: 0.333 }", "points"),
        ("format: SWISS, rounds: 0", "rounds"),
        ("format: SWISS, rounds: 33", "rounds"),
        ("format: SWISS, throughAtWins: -1", "throughAtWins"),
        ("format: SWISS, thirdPlaceMatch: true", "thirdPlaceMatch"),
        ("format: SWISS, tieBreakers: [SEED, SEED]", "tieBreakers"),
        ("format: SINGLE_ELIMINATION, allowsDraws: true", "allowsDraws"),
        ("format: SINGLE_ELIMINATION, grandFinalReset: false", "grandFinalReset"),
        ("format: SINGLE_ELIMINATION, bestOf: 2", "bestOf"),
        (
            "format: SINGLE_ELIMINATION, roundBestOf: [{ round: 0, bestOf: 3 }]",
            "roundBestOf[0].round",
        ),
        (
            "format: SINGLE_ELIMINATION, roundBestOf: [{ section: LOSERS, bestOf: 3 }]",
            "roundBestOf[0].section",
        ),
    ] {
        let create = format!(
            r#"mutation {{ tournamentCreate(input: {{ name: "Cup", stages: [{{ {stage} }}] }}) {{ __typename }} }}"#
        );
        let error = organiser.error(&create, json!({})).await;
        assert_eq!(error["extensions"]["code"], "INVALID_INPUT", "{stage}");
        assert!(
            error["message"].as_str().unwrap().starts_with(&format!("`stages[0].{field}`")),
            "{error}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_that_a_format_cannot_take_are_refused_at_the_start() {
    let app = TestApp::start().await;
    let organiser = app.guest("Organiser").await;
    for (stage, teams, code) in [
        (json!({ "format": "ROUND_ROBIN", "groups": 5 }), 4, "CONFLICT"),
        (json!({ "format": "ROUND_ROBIN" }), 65, "LIMIT_EXCEEDED"),
        (json!({ "format": "SWISS" }), 513, "LIMIT_EXCEEDED"),
    ] {
        let cup = Cup::with(&organiser, json!({ "name": "Cup", "stages": [stage] }), teams).await;
        assert_eq!(organiser.attempt(&cup.field("tournamentStart", "")).await, code);
        assert_eq!(
            cup.read("status matches { id }").await,
            json!({ "status": "REGISTRATION", "matches": [] })
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_shows_points_figures_and_the_tie_breaker_that_decided() {
    let mut app = TestApp::start().await;
    let stage = json!({
        "format": "ROUND_ROBIN", "allowsDraws": true, "points": { "win": 1, "draw": 0.5 },
        "tieBreakers": ["HEAD_TO_HEAD", "SCORE_MADE", "RULING"],
    });
    let cup = app.staged(json!([stage]), 3).await;
    for (one, other, score) in [(1, 2, 1), (1, 3, 1), (2, 3, 4)] {
        cup.report(&cup.between(one, other).await, score, score).await;
    }
    assert_eq!(cup.places().await, (json!([2, 3, 1]), json!([1, 1, 3])));
    assert_eq!(
        cup.read("status champion { seed }").await,
        json!({ "status": "COMPLETE", "champion": null })
    );

    let third = &cup.team_ids().await[2];
    cup.organiser
        .run(&cup.on_stage(1, "stageSetRuling", &format!("teamIds: [{third}]")).await)
        .await;
    app.restart(&[]).await;
    let figures = "team { seed } place points wins draws matches winPercentage scoreFor scoreAgainst averageMargin decidedBy tieBreaks { kind value }";
    let table = cup.read(&format!("standings {{ {figures} }}")).await["standings"].take();
    assert_eq!(
        table[0],
        json!({
            "team": { "seed": 3 }, "place": 1, "points": 1.0, "wins": 0, "draws": 2, "matches": 2,
            "winPercentage": 0.0, "scoreFor": 5.0, "scoreAgainst": 5.0, "averageMargin": 0.0, "decidedBy": "RULING",
            "tieBreaks": [
                { "kind": "HEAD_TO_HEAD", "value": 1.0 }, { "kind": "SCORE_MADE", "value": 5.0 }, { "kind": "RULING", "value": 1.0 },
            ],
        })
    );
    assert_eq!(table[2]["decidedBy"], "SCORE_MADE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_round_comes_with_the_last_result_and_is_paired_again_until_it_begins() {
    let mut app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "SWISS", "rounds": 2 }]), 4).await;
    let (mut socket, _) =
        app.visitor().watch(&cup.watching(None, "isRedrawn affectedMatches { round }")).await;
    let first = cup.match_ids().await;
    cup.report(&first[0], 1, 0).await;
    assert_eq!(socket.event().await, json!({ "isRedrawn": false, "affectedMatches": [] }));
    cup.report(&first[1], 1, 0).await;
    assert_eq!(
        socket.event().await,
        json!({ "isRedrawn": true, "affectedMatches": [{ "round": 2 }, { "round": 2 }] })
    );

    let outdated = cup.between(1, 2).await;
    cup.report(&first[1], 0, 1).await;
    assert_eq!(cup.organiser.attempt(&Cup::reporting(&outdated, 1, 0)).await, "NOT_FOUND");
    let paired = cup.read("matches { id status home { seed } away { seed } }").await;
    app.restart(&[]).await;
    assert_eq!(cup.read("matches { id status home { seed } away { seed } }").await, paired);

    cup.report(&cup.between(1, 4).await, 1, 0).await;
    let reopen = format!("matchReopen(matchId: {}", first[0]);
    assert_eq!(cup.organiser.attempt(&format!("{reopen})")).await, "CONFLICT");
    cup.organiser.run(&format!("{reopen}, resetLaterMatches: true)")).await;
    assert_eq!(cup.match_ids().await, first);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_swiss_stage_has_no_rematch_and_gives_byes_as_wins() {
    let app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "SWISS", "rounds": 2 }]), 35).await;
    cup.play_by_seed().await;
    let read = cup
        .read("status matches(status: ENDED) { homeSeed awaySeed } standings { wins byes }")
        .await;
    let pair = |it: &Value| BTreeSet::from(["homeSeed", "awaySeed"].map(|side| it[side].as_u64()));
    assert_eq!(
        read["matches"].as_array().unwrap().iter().map(pair).collect::<BTreeSet<_>>().len(),
        34
    );
    let sum =
        |figure| each(&read["standings"], figure).iter().filter_map(Value::as_u64).sum::<u64>();
    assert_eq!((&read["status"], sum("/wins"), sum("/byes")), (&json!("COMPLETE"), 36, 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_series_takes_its_games_one_by_one_or_together() {
    let mut app = TestApp::start().await;
    let stage = json!({ "format": "SINGLE_ELIMINATION", "bestOf": 3, "roundBestOf": [{ "round": -1, "bestOf": 5 }] });
    let cup = app.staged(json!([stage]), 4).await;
    assert_eq!(each(&cup.read("matches { bestOf }").await["matches"], "/bestOf"), [3, 3, 5]);
    let ids = cup.match_ids().await;
    let game = async |number: i32, home: i32, away: i32| {
        let score = format!("{{ homeScore: {home}, awayScore: {away} }}");
        cup.organiser
            .attempt(&format!(
                "matchReportGame(matchId: {}, score: {score}, number: {number})",
                ids[0]
            ))
            .await
    };
    assert_eq!(
        [game(1, 11, 9).await, game(1, 11, 9).await, game(3, 1, 0).await],
        ["OK", "OK", "CONFLICT"]
    );
    assert_eq!(
        [game(2, 5, 5).await, game(2, 7, 11).await, game(3, 11, 2).await],
        ["INVALID_INPUT", "OK", "OK"]
    );
    app.restart(&[]).await;
    assert_eq!(
        cup.part("Match", &ids[0], "status homeScore awayScore games { home }").await,
        json!({ "status": "ENDED", "homeScore": 2, "awayScore": 1, "games": [{ "home": 11 }, { "home": 7 }, { "home": 11 }] })
    );

    let won = "{ homeScore: 3, awayScore: 1 }";
    for (result, code) in [
        ("homeScore: 1, awayScore: 0".to_owned(), "INVALID_INPUT"),
        ("homeScore: 3, awayScore: 0".to_owned(), "INVALID_INPUT"),
        (format!("homeScore: 2, awayScore: 1, games: [{won}, {won}]"), "INVALID_INPUT"),
        (format!("homeScore: 2, awayScore: 0, games: [{won}, {won}]"), "OK"),
    ] {
        let report = format!("matchReport(matchId: {}, result: {{ {result} }})", ids[1]);
        assert_eq!(cup.organiser.attempt(&report).await, code, "{result}");
    }
    let shorten = async |lengths| {
        cup.organiser.attempt(&cup.on_stage(1, "stageSetBestOf", lengths).await).await
    };
    assert_eq!([shorten("bestOf: 1").await, shorten("bestOf: 3").await], ["CONFLICT", "OK"]);
    assert_eq!(cup.part("Match", &ids[2], "bestOf").await["bestOf"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_grand_final_without_a_reset_is_played_once() {
    let app = TestApp::start().await;
    let cup =
        app.staged(json!([{ "format": "DOUBLE_ELIMINATION", "grandFinalReset": false }]), 2).await;
    let [first, last] = cup.match_ids().await.try_into().unwrap();
    cup.report(&first, 1, 0).await;
    cup.report(&last, 0, 1).await;
    assert_eq!(cup.places().await, (json!([2, 1]), json!([1, 2])));
}
