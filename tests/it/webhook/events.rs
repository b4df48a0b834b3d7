use podium_service::Clock;
use standardwebhooks::Webhook;

use super::{Hook, LOOPBACK};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_chosen_events_arrive_in_order_and_verify_with_the_reference_library() {
    // Use the real clock, because the reference library refuses a timestamp far from the system's
    // time.
    let app = TestApp::on(Clock::system(), &LOOPBACK).await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 2).await;
    let hook = Hook::on(&cup, "MATCH_READY, MATCH_ENDED, TOURNAMENT_COMPLETED").await;
    let cup = cup.started().await;
    cup.report(&cup.match_ids().await[0], 1, 3).await;

    let bodies = hook.bodies(&app).await;
    assert_eq!(each(&bodies, "/type"), ["match.ready", "match.ended", "tournament.completed"]);
    let (data, teams) = (&bodies[1]["data"], cup.team_ids().await);
    assert_eq!(
        (&data["tournament"]["id"], &data["match"]["winnerId"], &data["match"]["awayScore"]),
        (&cup.id, &teams[1], &json!(3))
    );
    assert_eq!(each(&bodies[2]["data"]["champion"]["players"], "/name"), ["T2a", "T2b"]);
    for request in hook.requests().await {
        Webhook::new(&hook.secret).unwrap().verify(&request.body, &request.headers).unwrap();
        assert!(Webhook::new(&hook.secret).unwrap().verify(b"{}", &request.headers).is_err());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_replaced_secret_signs_beside_the_new_one_for_a_day() {
    let app = TestApp::with(&LOOPBACK).await;
    let hook = Hook::on(&app.open_cup(json!({})).await, "PING").await;
    let rotate = format!("mutation {{ webhookRotateSecret(webhookId: {}) {{ secret }} }}", hook.id);
    let new = hook.owner.ask(&rotate, json!({})).await["secret"].as_str().unwrap().to_owned();
    for secrets in [&[&new, &hook.secret][..], &[&new]] {
        hook.attempt("webhookPing", "").await;
        app.run_jobs().await;
        let request = hook.requests().await.pop().unwrap();
        let header = |name| request.headers[name].to_str().unwrap();
        let sign = |secret: &&String| {
            Webhook::new(secret)
                .unwrap()
                .sign(
                    header("webhook-id"),
                    header("webhook-timestamp").parse().unwrap(),
                    &request.body,
                )
                .unwrap()
        };
        assert_eq!(
            header("webhook-signature"),
            secrets.iter().map(sign).collect::<Vec<_>>().join(" ")
        );
        app.advance(chrono::TimeDelta::days(1));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_discord_message_is_readable_and_mentions_nobody() {
    let app = TestApp::with(&LOOPBACK).await;
    let cup = app.open_cup(json!({})).await;
    let hook = Hook::new(
        &cup.organiser,
        &format!("tournamentId: {}, events: [TEAM_ADDED, TEAM_REMOVED], format: DISCORD", cup.id),
    )
    .await;
    let ada = app.outsider(&cup, "Ada").await;
    ada.register("@everyone <@1>").await;
    ada.with_team("teamLeave", "").await;
    let says = |did| format!("Open: @\u{200B}everyone \\<@\u{200B}1\\> {did}.");
    let content = format!("{}\n{}", says("registered"), says("left the tournament"));
    assert_eq!(
        hook.bodies(&app).await,
        json!([{ "content": content, "allowed_mentions": { "parse": [] } }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clubs_webhook_hears_of_its_brackets_and_its_poker() {
    let app = TestApp::with(&LOOPBACK).await;
    let club = app.club(&["Ada", "Bo"]).await;
    let input = format!(
        "clubId: {}, events: [TOURNAMENT_CREATED, POKER_BUST, POKER_BUST_UNDONE, TOURNAMENT_COMPLETED]",
        club.id
    );
    let hook = Hook::new(&club.admin, &input).await;
    Cup::create(
        &club.admin,
        json!({ "name": "Cup", "clubId": club.id, "stages": [{ "format": "SINGLE_ELIMINATION" }] }),
    )
    .await;
    app.open_cup(json!({})).await;
    app.run_jobs().await;
    let poker = Poker::create(&club, json!({})).await.started(2).await;
    poker.act("pokerCloseRegistration", "").await;
    poker.undo(&poker.bust("Bo").await).await;
    assert_eq!(
        each(&hook.bodies(&app).await, "/text"),
        [
            "Cup: the tournament was created.",
            "Friday: the tournament was created.",
            "Friday: Bo went out, which leaves 1.",
            "Friday: Ada won the tournament.",
            "Friday: Bo came back in, which leaves 2.",
        ]
    );

    let staff = club.recruit("STAFF").await;
    let create = format!(r#"webhookCreate(input: {{ url: "{}", {input} }})"#, hook.receiver.uri());
    assert_eq!(staff.attempt(&create).await, "FORBIDDEN");
    let hidden = club.read_as(&staff, "webhooks { id }").await["webhooks"].take();
    assert_eq!(
        (hidden, each(&club.read("webhooks { id }").await["webhooks"], "/id")),
        (Value::Null, vec![hook.id])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_webhook_is_hidden_from_others_and_falls_silent_when_its_owner_is_removed() {
    let app = TestApp::with(&LOOPBACK).await;
    let (cup, helper) = (app.open_cup(json!({})).await, app.guest("Helper").await);
    let organiser = format!("playerId: {}", helper.id);
    cup.run("tournamentAddOrganiser", &organiser).await;
    let hook = Hook::on(&Cup { organiser: helper, ..cup.clone() }, "TOURNAMENT_UPDATED").await;
    cup.update(r#"name: "Heard""#).await;
    cup.run("tournamentRemoveOrganiser", &organiser).await;
    cup.update(r#"name: "Unheard""#).await;

    assert_eq!(each(&hook.bodies(&app).await, "/data/tournament/name"), ["Heard"]);
    assert_eq!(hook.read("url").await, Value::Null);
    for (name, arguments) in [
        ("webhookPing", ""),
        ("webhookDelete", ""),
        ("webhookRotateSecret", ""),
        ("webhookUpdate", "input: {}"),
    ] {
        assert_eq!(hook.attempt(name, arguments).await, "NOT_FOUND");
    }
    assert_eq!(
        cup.read("webhooks { isEnabled }").await["webhooks"],
        json!([{ "isEnabled": false }])
    );
    cup.organiser.run(&format!("webhookDelete(webhookId: {})", hook.id)).await;
    assert_eq!(cup.read("webhooks { id }").await["webhooks"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn loopback_is_refused_when_registering_and_when_dialling_unless_it_is_allowed() {
    let mut app = TestApp::with(&LOOPBACK).await;
    let hook = Hook::on(&app.open_cup(json!({})).await, "PING").await;
    let urls = [hook.receiver.uri(), hook.receiver.uri().replace("127.0.0.1", "localhost")];
    let moving = |url: &str| format!("input: {{ url: {} }}", json!(url));
    assert_eq!(hook.attempt("webhookUpdate", &moving(&urls[1])).await, "OK");
    hook.attempt("webhookPing", "").await;
    assert_eq!(each(&hook.bodies(&app).await, "/type"), ["ping"]);

    // Allowing `::1` lets `localhost` pass the first check, but the receiver is at 127.0.0.1, which
    // is not allowed.
    for flags in [&["--allow-outbound", "::1"][..], &[]] {
        app.restart(flags).await;
        hook.attempt("webhookPing", "").await;
        assert_eq!(each(&hook.bodies(&app).await, "").len(), 1);
    }
    for url in urls {
        assert_eq!(hook.attempt("webhookUpdate", &moving(&url)).await, "INVALID_INPUT");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn stages_departures_and_calls_are_told_of_and_a_group_match_is_ready_in_its_turn() {
    let app = TestApp::with(&LOOPBACK).await;
    let input = json!({ "name": "Cup", "stages": [{ "format": "ROUND_ROBIN" }, { "format": "SINGLE_ELIMINATION" }] });
    let cup = Cup::with(&app.guest("Organiser").await, input, 3).await;
    let events =
        "MATCH_READY, MATCH_CALLED, MATCH_ENDED, TEAM_DISQUALIFIED, STAGE_COMPLETED, STAGE_STARTED";
    let hook = Hook::on(&cup, events).await;
    let cup = cup.started().await;
    cup.run("tournamentAddStations", r#"names: ["Court 1"]"#).await;
    cup.run("tournamentAssignStations", "call: true").await;
    cup.organiser.run(&cup.on_team(3, "teamDisqualify", "").await).await;
    cup.play_by_seed().await;
    cup.organiser.run(&cup.on_stage(2, "stageStart", "").await).await;
    assert_eq!(
        each(&hook.bodies(&app).await, "/text"),
        [
            "Cup: Round 1 is ready, T2 against T1.",
            "Cup: Round 1 is called to Court 1, T2 against T1.",
            "Cup: T3 was disqualified.",
            "Cup: Round 2 has ended, T1 beat T3 by forfeit.",
            "Cup: Round 3 has ended, T2 beat T3 by forfeit.",
            "Cup: Round 1 has ended, T2 2–10 T1.",
            "Cup: Round robin is complete.",
            "Cup: Play-off has started.",
            "Cup: Final is ready, T1 against T2.",
        ]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clubs_webhook_hears_once_of_each_change_to_a_seasons_table_without_private_results() {
    let app = TestApp::with(&LOOPBACK).await;
    let season = crate::season::Season::new(&app, "pointsByPlace: [10, 6]").await;
    let input = format!("clubId: {}, events: [SEASON_UPDATED]", season.club.id);
    let hook = Hook::new(&season.club.admin, &input).await;
    let cup = season.play(&app, "Ada Bo").await;
    season.play(&app, "Secret Bo").await.update("visibility: PRIVATE").await;
    let bodies = hook.bodies(&app).await;
    assert_eq!(each(&bodies, "/type"), ["season.updated"]);
    assert_eq!(bodies[0]["data"]["season"]["id"], season.id);
    assert_eq!(each(&bodies[0]["data"]["standings"], "/points"), [10.0, 6.0]);

    cup.update(r#"name: "Renamed""#).await;
    hook.bodies(&app).await;
    cup.report(&cup.between(1, 2).await, 0, 2).await;
    let texts = each(&hook.bodies(&app).await, "/text");
    assert_eq!(
        texts,
        ["Ada", "Bo"].map(|it| format!("Winter: the table has changed. Top on 10: {it}."))
    );
}
