use chrono::TimeDelta;
use podium_service::platform::job::{self, Job, Queue};

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_like_has_fields_text_and_a_link_and_is_not_repeated_within_an_hour() {
    let app = TestApp::with(&["--app-url", "https://play.example/app"]).await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    for (wait, count) in [(0, 1), (59, 1), (1, 2)] {
        app.advance(TimeDelta::minutes(wait));
        bo.toward("lfgLike", &ada).await;
        bo.toward("lfgUnlike", &ada).await;
        assert_eq!(ada.client.inbox(&app).await.len(), count);
    }
    let fields = "kind text url readAt tournamentName tournament { id } playerName player { id } team { id }";
    assert_eq!(
        ada.client
            .read(&format!("viewer {{ notifications(first: 1) {{ nodes {{ {fields} }} }} }}"))
            .await["notifications"]["nodes"],
        json!([{
            "kind": "LFG_LIKED", "text": "Bo likes your group in Open.", "readAt": null, "team": null,
            "url": format!("https://play.example/app/tournaments/{}/lfg", cup.id.as_str().unwrap()),
            "tournamentName": "Open", "tournament": { "id": cup.id }, "playerName": "Bo", "player": { "id": bo.client.id },
        }])
    );
    assert_eq!(bo.client.inbox(&app).await.len(), 0);

    cup.update("maxTeamSize: 3").await;
    bo.merge(&app.seekers(&cup, ["Cy"]).await[0]).await;
    bo.toward("lfgLike", &ada).await;
    assert_eq!(ada.client.inbox(&app).await.len(), 3, "a larger group is another");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_that_runs_twice_and_at_once_delivers_once() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    ada.merge(&bo).await;
    bo.with_team("chatSend", r#"text: "Hi""#).await;
    let jobs = job::table::due(app.service(), Queue::Notifications).await.unwrap();
    let twice = jobs
        .iter()
        .chain(&jobs)
        .map(|it| podium_worker::perform(app.service().clone(), it.job.clone()));
    futures_util::future::try_join_all(twice).await.unwrap();
    ada.client.run("notificationMarkAllRead").await;
    assert_eq!([ada.client.inbox(&app).await.len(), bo.client.inbox(&app).await.len()], [3, 1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn players_hear_of_each_match_that_is_ready_and_of_the_recap() {
    let app = TestApp::start().await;
    let (cup, ada) =
        (Cup::new(&app.guest("Organiser").await, "SINGLE", 4).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let cup = cup.started().await;
    let (matches, name) =
        (cup.match_ids().await, cup.read("name").await["name"].as_str().unwrap().to_owned());
    let ready = |opponent| format!("Your match against {opponent} in {name} is ready.");
    assert_eq!(ada.inbox(&app).await, [ready("T4")]);
    cup.report(&matches[0], 1, 0).await;
    cup.report(&matches[1], 1, 0).await;
    app.run_jobs().await;
    cup.report(&matches[1], 0, 1).await;
    app.run_jobs().await;
    cup.report(&matches[2], 1, 0).await;
    assert_eq!(
        ada.inbox(&app).await,
        [ready("T4"), ready("T2"), ready("T3"), format!("Your recap of {name} is ready.")]
    );

    let read = ada
        .read("viewer { notifications { nodes { match { id } opponentName team { name } } } }")
        .await;
    assert_eq!(
        read["notifications"]["nodes"][1],
        json!({ "match": { "id": matches[2] }, "opponentName": "T3", "team": { "name": "T1" } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hands_owner_hears_of_comments_and_videos() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand("1/2. BTN folds").await;
    hand.shared_with(&app.guest("Bo").await, "")
        .await
        .change("handComment", r#"text: "Why?""#, "id")
        .await;
    hand.change("handComment", r#"text: "Because""#, "id").await;
    assert_eq!(hand.client.inbox(&app).await, ["Bo commented on your hand."]);

    hand.attempt("handExportVideo", "options: { speed: 2, titleCard: false }").await;
    assert_eq!(hand.client.inbox(&app).await[1], "The video of your hand is ready.");
    let read = hand
        .client
        .read("viewer { notifications(first: 1) { nodes { hand { id } export { status } } } }")
        .await;
    assert_eq!(
        read["notifications"]["nodes"],
        json!([{ "hand": { "id": hand.id }, "export": { "status": "DONE" } }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_inbox_is_live_counts_the_unread_and_is_its_owners_alone() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo, cy] = app.seekers(&cup, ["Ada", "Bo", "Cy"]).await;
    let watching = |arguments| {
        format!(
            "subscription {{ inboxUpdated{arguments} {{ unreadCount notification {{ id playerName }} }} }}"
        )
    };
    let (mut socket, first) = ada.client.watch(&watching("")).await;
    assert_eq!(first, json!({ "unreadCount": 0, "notification": null }));
    let mut events = Vec::new();
    for liker in [&bo, &cy] {
        liker.toward("lfgLike", &ada).await;
        app.run_jobs().await;
        events.push(socket.event().await);
    }
    assert_eq!(
        (&events[1]["unreadCount"], &events[1]["notification"]["playerName"]),
        (&json!(2), &json!("Cy"))
    );

    let id = &events[0]["notification"]["id"];
    let mark = format!("notificationMarkRead(notificationIds: [{id}])");
    let found = bo.client.read(&format!("node(id: {id}) {{ id }}")).await;
    assert_eq!((bo.client.attempt(&mark).await.as_str(), found), ("NOT_FOUND", Value::Null));
    ada.client.run(&mark).await;
    assert_eq!(socket.event().await, json!({ "unreadCount": 1, "notification": null }));
    let unread = ada.client.read("viewer { unreadNotificationCount notifications(onlyUnread: true) { nodes { playerName } } }").await;
    assert_eq!(
        unread,
        json!({ "unreadNotificationCount": 1, "notifications": { "nodes": [{ "playerName": "Cy" }] } })
    );

    let (mut resumed, _) = ada.client.watch(&watching("(afterSequence: 1)")).await;
    assert_eq!(resumed.event().await["notification"]["playerName"], "Cy");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_kind_is_switched_off_and_old_notifications_are_cleared() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    ada.client.run("notificationSetEnabled(kind: LFG_LIKED, isEnabled: false)").await;
    let settings = ada.client.read("viewer { notificationSettings { kind isEnabled } }").await["notificationSettings"].take();
    assert_eq!(
        (&settings[0], &settings[1]["isEnabled"]),
        (&json!({ "kind": "LFG_LIKED", "isEnabled": false }), &json!(true))
    );
    ada.merge(&bo).await;
    assert_eq!(
        ada.client.inbox(&app).await,
        ["Ada's Team has a new line-up in Open, and you are on it."]
    );

    app.advance(TimeDelta::days(60));
    let ada = ada.client.via("tokenRefresh").await;
    app.advance(TimeDelta::days(31));
    job::schedule(app.service(), podium_worker::Prune { hour: 0 }.at(app.service().clock.now()))
        .await
        .unwrap();
    assert_eq!(ada.inbox(&app).await.len(), 0);
}
