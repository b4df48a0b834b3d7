use chrono::TimeDelta;

use crate::harness::*;

async fn prune_after(app: &TestApp, days: i64) {
    app.advance(TimeDelta::days(days));
    podium_worker::tick(app.service()).await.unwrap();
    app.run_jobs().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_subscriber_who_asks_for_a_desks_pruned_events_gets_a_resync_and_goes_on() {
    let app = TestApp::with(&["--event-lifetime", "2d"]).await;
    let poker = app.poker(json!({})).await;
    prune_after(&app, 3).await;
    poker.act("pokerBuyIn", "playerId: @Ada").await;

    let watch = async |after: i32| {
        let field =
            format!("pokerTournamentUpdated(tournamentId: {}, afterSequence: {after})", poker.id);
        app.visitor().watch(&format!("subscription {{ {field} {{ kind sequence }} }}")).await
    };
    assert_eq!(watch(1).await.1, json!({ "kind": "ACTION", "sequence": 2 }));
    let (mut socket, first) = watch(0).await;
    assert_eq!(first, json!({ "kind": "RESYNC", "sequence": 2 }));
    poker.act("pokerBuyIn", "playerId: @Bo").await;
    assert_eq!(socket.event().await, json!({ "kind": "ACTION", "sequence": 3 }));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_audit_logs_of_a_bracket_a_desk_and_a_club_are_never_pruned() {
    let app = TestApp::with(&["--event-lifetime", "2d"]).await;
    let poker = app.poker(json!({})).await.started(2).await;
    let admin = &poker.club.admin;
    let cup = Cup::new(admin, "SINGLE", 2).await.started().await;
    cup.play_out().await;
    let desk = format!("pokerTournament(id: {}) {{ actions {{ nodes {{ kind }} }} }}", poker.id);
    let logs = async || {
        [
            cup.read("auditLog { nodes { event { kind } } }").await["auditLog"]["nodes"].take(),
            admin.read(&desk).await["actions"]["nodes"].take(),
            poker.club.read("auditLog { nodes { kind } }").await["auditLog"]["nodes"].take(),
        ]
    };
    let before = logs().await;
    assert!(before.iter().all(|log| log[0].is_object()));
    prune_after(&app, 80).await;
    assert_eq!(logs().await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_sweep_deletes_podiums_old_files_and_none_of_the_operators() {
    let folder = tempfile::tempdir().unwrap();
    let url = url::Url::from_file_path(&folder).unwrap();
    let app = TestApp::with(&["--files-url", url.as_str()]).await;
    let (card, export) = ("0a".repeat(32), format!("export_{}", "0a".repeat(16)));
    let podiums = [
        format!("cards/{card}.card.png"),
        format!("cards/{card}.card.svg"),
        format!("cards/{card}.preview.png"),
        format!("exports/{export}.video"),
        format!("exports/{export}.poster"),
    ];
    let operators = [
        "cards/logo.png".to_owned(),
        "cards/sponsor.card.png".to_owned(),
        format!("cards/{card}.png"),
        format!("cards/{card}.card.png.bak"),
        format!("cards/best/{card}.card.png"),
        "exports/results.csv".to_owned(),
        format!("exports/{export}.mp4"),
        format!("exports/best/{export}.video"),
    ];
    for name in podiums.iter().chain(&operators) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let now = app.service().clock.now().into();
        std::fs::File::create(path).unwrap().set_modified(now).unwrap();
    }
    prune_after(&app, 8).await;
    let left = podiums.iter().chain(&operators).filter(|name| folder.path().join(name).exists());
    assert_eq!(left.cloned().collect::<Vec<_>>(), operators);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idempotency_key_is_forgotten_after_thirty_days_and_what_it_made_stays() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await;
    poker.act("pokerBuyIn", r#"playerId: @Ada, idempotencyKey: "a""#).await;
    let table = "{ smallBlind: 1, bigBlind: 2, players: [{}, {}] }";
    app.guest("Bo").await.run(&format!(r#"handCreate(input: {table}, idempotencyKey: "a")"#)).await;
    let count = async |column| {
        let counts =
            ["desk_actions", "hands"].map(|it| format!("(SELECT COUNT({column}) FROM {it})"));
        number(&app.service().db, &format!("SELECT {}", counts.join(" + "))).await
    };
    prune_after(&app, 29).await;
    assert_eq!(count("idempotency_key").await, 2);
    prune_after(&app, 2).await;
    assert_eq!((count("idempotency_key").await, count("created_at").await), (0, 2));
}
