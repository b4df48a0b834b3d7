//! Deleting tournaments of both kinds, and clubs.

use crate::harness::*;

async fn assert_rows(app: &TestApp, expected: &[(&str, i64)]) {
    for &(table, count) in expected {
        assert_eq!(
            number(&app.service().db, &format!("SELECT COUNT(*) FROM {table}")).await,
            count,
            "{table}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_tournament_takes_everything_with_it_and_ends_its_subscriptions() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 4).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    cup.play_by_seed().await;
    app.run_jobs().await;
    let recap = ada.read(&format!("tournamentRecap(tournamentId: {}) {{ cardUrl }}", cup.id)).await;
    let (mut socket, _) = app.visitor().watch(&cup.watching(None, "kind")).await;
    // This leaves a job waiting, which must not fail once the tournament has gone.
    cup.update(r#"name: "Renamed""#).await;
    socket.event().await;

    assert_eq!(ada.attempt(&cup.field("tournamentDelete", "")).await, "FORBIDDEN");
    cup.run("tournamentDelete", "").await;
    assert_eq!(cup.read("name").await, Value::Null);
    assert_eq!(socket.error().await["extensions"]["code"], "NOT_FOUND");
    assert_eq!(ada.download(&recap["cardUrl"]).await.status(), 404);
    let emptied = ["teams", "matches", "events", "recaps", "cards", "notifications"];
    assert_rows(&app, &emptied.map(|table| (table, 0))).await;
    assert_rows(&app, &[("players", 2)]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_club_can_be_deleted_once_its_poker_tournament_has_been() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(2).await;
    poker.bust("Bo").await;
    let club = &poker.club;
    let (member, deleting) = (club.recruit("MEMBER").await, club.field("clubDelete", ""));
    assert_eq!(club.admin.attempt(&deleting).await, "CONFLICT");
    assert_eq!(member.attempt(&poker.field("pokerTournamentDelete", "")).await, "FORBIDDEN");
    assert_eq!(poker.attempt("pokerTournamentDelete", "").await, "OK");
    assert_eq!(
        club.read("pokerLeaderboard { nodes { rank } }").await["pokerLeaderboard"]["nodes"],
        json!([])
    );

    assert_eq!(member.attempt(&deleting).await, "FORBIDDEN");
    club.admin.run(&deleting).await;
    assert_rows(&app, &[("clubs", 0), ("desk_actions", 0), ("events", 0), ("players", 2)]).await;
}
