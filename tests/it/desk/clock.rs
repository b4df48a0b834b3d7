//! The tournament clock, its background job, and the events that subscribers receive.

use chrono::TimeDelta;

use crate::harness::*;

fn updates(poker: &Poker, arguments: &str, selection: &str) -> String {
    format!(
        "subscription {{ {} {{ {selection} }} }}",
        poker.field("pokerTournamentUpdated", arguments)
    )
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clock_is_set_by_staff_and_runs_through_a_restart() {
    let mut app = TestApp::start().await;
    let poker = app.poker(json!({ "preset": "TURBO" })).await.started(2).await;
    let shows = async |level: u32, seconds: u32| {
        let clock = poker.read("clock { level { number } remainingMs }").await;
        assert_eq!(
            clock["clock"],
            json!({ "level": { "number": level }, "remainingMs": seconds * 1000 })
        );
    };
    app.advance(TimeDelta::minutes(11));
    app.restart(&[]).await;
    assert_eq!(
        poker.read("clock { level { bigBlind } nextLevel { bigBlind } levelEndsAt nextBreakAt averageStack chipsInPlay }").await["clock"],
        json!({ "level": { "bigBlind": 100 }, "nextLevel": { "bigBlind": 150 }, "levelEndsAt": "2030-05-01T19:20:00Z",
                "nextBreakAt": "2030-05-01T19:40:00Z", "averageStack": 20_000, "chipsInPlay": 40_000 })
    );
    poker.act("pokerClockPause", "").await;
    app.advance(TimeDelta::hours(1));
    shows(2, 540).await;
    for (name, arguments, level, seconds) in [
        ("pokerClockAdjust", "seconds: -40", 2, 500),
        ("pokerClockJump", "level: 4", 4, 600),
        ("pokerClockStep", "to: PREVIOUS", 3, 600),
        ("pokerSetLevels", "preset: STANDARD", 3, 1200),
        ("pokerClockResume", "", 3, 1200),
    ] {
        poker.act(name, arguments).await;
        shows(level, seconds).await;
    }
    app.advance(TimeDelta::seconds(1201));
    shows(4, 1199).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_announces_each_level_and_a_pause_puts_it_off() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    let (mut screen, _) = app.visitor().watch(&updates(&poker, "", "kind level occurredAt")).await;
    let pass = async |minutes| {
        app.advance(TimeDelta::minutes(minutes));
        app.run_jobs().await;
    };
    pass(20).await;
    assert_eq!(
        screen.event().await,
        json!({ "kind": "LEVEL_STARTED", "level": 2, "occurredAt": "2030-05-01T19:20:00Z" })
    );

    poker.act("pokerClockPause", "").await;
    pass(30).await;
    poker.act("pokerClockResume", "").await;
    pass(20).await;
    for _ in 0..2 {
        assert_eq!(screen.event().await["kind"], "ACTION");
    }
    assert_eq!(
        screen.event().await,
        json!({ "kind": "LEVEL_STARTED", "level": 3, "occurredAt": "2030-05-01T20:10:00Z" })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deadline_closes_registration_and_then_the_tournament_with_nobody_acting() {
    let app = TestApp::start().await;
    let terms = json!({ "maxReentries": 1, "lateRegistration": { "at": "2030-05-01T19:05:00Z" } });
    let poker = app.poker(terms).await.started(2).await;
    let bust = poker.bust("Ada").await;
    let (mut screen, first) =
        app.visitor().watch(&updates(&poker, "", "kind tournament { status }")).await;
    assert_eq!(first, json!({ "kind": "SNAPSHOT", "tournament": { "status": "RUNNING" } }));

    app.advance(TimeDelta::minutes(5));
    assert_eq!(poker.attempt("pokerReenter", "playerId: @Ada").await, "CONFLICT");
    app.run_jobs().await;
    for kind in ["REGISTRATION_CLOSED", "COMPLETED"] {
        assert_eq!(
            screen.event().await,
            json!({ "kind": kind, "tournament": { "status": "COMPLETE" } })
        );
    }
    poker.undo(&bust).await;
    for kind in ["ACTION", "REOPENED"] {
        assert_eq!(
            screen.event().await,
            json!({ "kind": kind, "tournament": { "status": "RUNNING" } })
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_write_that_beats_the_job_announces_the_level_first_and_only_once() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    let seen = poker.read("sequence").await["sequence"].as_i64().unwrap();
    app.advance(TimeDelta::minutes(20));
    poker.bust("Ada").await;
    app.run_jobs().await;
    assert_eq!(poker.read("sequence").await["sequence"], seen + 2);

    let resume = updates(&poker, &format!("afterSequence: {seen}"), "kind action { summary }");
    let (mut screen, first) = app.visitor().watch(&resume).await;
    assert_eq!(first, json!({ "kind": "LEVEL_STARTED", "action": null }));
    assert_eq!(
        screen.event().await,
        json!({ "kind": "ACTION", "action": { "summary": "Ada went out" } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn subscribers_with_one_selection_each_see_only_the_sums_that_are_theirs() {
    let app = TestApp::start().await;
    let (poker, ivy, jo) =
        (app.poker(json!({})).await, app.guest("Ivy").await, app.guest("Jo").await);
    for guest in [&ivy, &jo] {
        poker.buy_in_outsider(guest).await;
    }
    let query = updates(&poker, "", "tournament { rankings { invested } }");
    let (paid, hidden) = (json!(11_000), Value::Null);
    let mut sockets = Vec::new();
    for (client, sees) in [
        (&poker.club.admin, [&paid, &paid]),
        (&ivy, [&paid, &hidden]),
        (&jo, [&hidden, &paid]),
        (&app.visitor(), [&hidden, &hidden]),
    ] {
        sockets.push((client.watch(&query).await.0, sees));
    }
    poker.act("pokerStart", "").await;
    for (mut socket, sees) in sockets {
        assert_eq!(
            json!(each(&socket.event().await["tournament"]["rankings"], "/invested")),
            json!(sees)
        );
    }
}
