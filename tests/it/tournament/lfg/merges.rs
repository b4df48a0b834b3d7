use futures_util::future::join_all;

use crate::harness::*;

async fn cup_of(app: &TestApp, size: usize) -> Cup {
    app.open_cup(json!({ "maxTeamSize": size })).await
}

#[tokio::test(flavor = "multi_thread")]
async fn two_lone_players_make_a_team_with_a_name_of_its_own() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 3).await;
    cup.run("tournamentAddTeams", r#"teams: [{ name: "bo's team" }]"#).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    assert_eq!(cup.read("teamCount").await["teamCount"], 1);
    bo.merge(&ada).await;
    assert_eq!(cup.rosters().await[1], "Bo's Team 2: Bo Ada");
    assert_eq!(
        (ada.roles().await, ada.group_id().await),
        (vec!["Bo OWNER".into(), "Ada MANAGER".into()], bo.group_id().await)
    );
    assert_eq!(ada.with_team("teamUpdate", r#"input: { name: "Owls" }"#).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lone_player_joins_a_team_whichever_of_them_accepts() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 4).await;
    let [ada, bo, cy, di] = app.seekers(&cup, ["Ada", "Bo", "Cy", "Di"]).await;
    ada.merge(&bo).await;
    let (group, team) = (ada.group_id().await, ada.team("id").await);
    bo.merge(&cy).await;
    assert_eq!(cy.group_id().await, group);
    di.merge(&ada).await;

    assert_eq!(di.roles().await, ["Ada OWNER", "Bo MANAGER", "Cy MANAGER", "Di MANAGER"]);
    assert_eq!((di.team("id").await, di.group_id().await), (team, Value::Null));
    assert_eq!(di.attempt("lfgJoin", "").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_absorbs_a_team_unless_that_has_checked_in() {
    let mut app = TestApp::start().await;
    let cup = app
        .open_cup(json!({ "maxTeamSize": 5, "checkIn": { "opensAt": "2030-05-01T18:00:00Z" } }))
        .await;
    let [ada, bo] = [app.outsider(&cup, "Ada").await, app.outsider(&cup, "Bo").await];
    ada.register("Owls").await;
    bo.join_team_of(&ada).await;
    assert_eq!(
        [bo.attempt("lfgJoin", "").await, ada.attempt("lfgJoin", "").await],
        ["FORBIDDEN", "OK"]
    );
    let ([cy, di], absorbed) =
        (app.seekers(&cup, ["Cy", "Di"]).await, ada.team("id").await["id"].take());
    cy.merge(&di).await;
    assert_eq!(
        [bo.toward("lfgLike", &cy).await, ada.toward("lfgLike", &cy).await],
        ["FORBIDDEN", "OK"]
    );

    bo.with_team("teamCheckIn", "").await;
    assert_eq!(cy.toward("lfgAccept", &ada).await, "CONFLICT");
    bo.with_team("teamCheckOut", "").await;
    assert_eq!(cy.toward("lfgAccept", &ada).await, "OK");
    app.restart(&[]).await;
    assert_eq!(cup.rosters().await, ["Cy's Team: Cy Di Ada Bo"]);
    assert_eq!(bo.roles().await, ["Cy OWNER", "Di MANAGER", "Ada MANAGER", "Bo REGULAR"]);
    assert_eq!(ada.client.read(&format!("node(id: {absorbed}) {{ id }}")).await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn accepting_needs_their_like_and_clears_those_of_both() {
    let mut app = TestApp::start().await;
    let cup = cup_of(&app, 4).await;
    let [ada, bo, cy, di] = app.seekers(&cup, ["Ada", "Bo", "Cy", "Di"]).await;
    for (from, to) in [(&ada, &bo), (&ada, &bo), (&cy, &ada), (&cy, &bo), (&bo, &di), (&cy, &di)] {
        assert_eq!(from.toward("lfgLike", to).await, "OK");
    }
    assert_eq!(
        (ada.toward("lfgAccept", &bo).await.as_str(), ada.sees().await),
        ("CONFLICT", ["Di Cy Bo", "Bo", "Cy"].map(String::from))
    );
    assert_eq!(ada.toward("lfgLike", &ada).await, "INVALID_INPUT");

    bo.toward("lfgAccept", &ada).await;
    app.restart(&[]).await;
    assert_eq!(ada.sees().await, ["Di Cy", "", ""]);
    assert_eq!(cy.sees().await[1], "Di");
    cy.toward("lfgUnlike", &di).await;
    assert_eq!(di.toward("lfgAccept", &cy).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_never_passes_the_maximum_size() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 3).await;
    let [ada, bo, cy] = app.seekers(&cup, ["Ada", "Bo", "Cy"]).await;
    ada.merge(&bo).await;
    ada.toward("lfgLike", &cy).await;
    // Di's team grows by its invite code, which, unlike a merge, clears no likes.
    cup.update("maxTeamSize: 4").await;
    let (di, ed) = (app.outsider(&cup, "Di").await, app.outsider(&cup, "Ed").await);
    di.register("Larks").await;
    di.run("lfgJoin", "").await;
    ada.toward("lfgLike", &di).await;
    for player in [&ed, &cy] {
        player.join_team_of(&di).await;
    }
    assert_eq!(
        [di.toward("lfgAccept", &ada).await, di.toward("lfgLike", &ada).await],
        ["CONFLICT"; 2]
    );
    assert_eq!(ada.sees().await, ["", "Di+Ed+Cy", ""]);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_accepts_and_joins_at_once_a_player_ends_on_one_team() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 2).await;
    let [ada, others @ ..] = app.seekers(&cup, ["Ada", "B", "C", "D", "E", "F"]).await;
    let host = app.outsider(&cup, "Host").await;
    host.register("Owls").await;
    for other in &others {
        ada.toward("lfgLike", other).await;
    }
    let accept = format!("lfgAccept(groupId: {})", ada.group_id().await);
    let (accepts, join) = tokio::join!(
        join_all(others.iter().map(|it| it.client.attempt(&accept))),
        ada.join_team_of(&host)
    );

    assert_eq!(
        accepts.iter().chain([&join]).filter(|it| *it == "OK").count(),
        1,
        "{accepts:?} {join}"
    );
    assert_eq!(cup.rosters().await.iter().filter(|roster| roster.contains("Ada")).count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn groups_that_accept_each_other_at_once_make_one_team() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 4).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    ada.toward("lfgLike", &bo).await;
    bo.toward("lfgLike", &ada).await;
    let [first, second] =
        [bo.group_id().await, ada.group_id().await].map(|id| format!("lfgAccept(groupId: {id})"));
    let outcomes =
        <[String; 2]>::from(tokio::join!(ada.client.attempt(&first), bo.client.attempt(&second)));
    assert_eq!(
        (outcomes.iter().filter(|it| *it == "OK").count(), cup.rosters().await.len()),
        (1, 1),
        "{outcomes:?}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_is_quick_added_only_by_someone_they_trust() {
    let app = TestApp::start().await;
    let cup = cup_of(&app, 3).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    let (add, trust) =
        (format!("playerId: {}", bo.client.id), format!("(playerId: {})", ada.client.id));
    bo.client.run(&format!("playerTrust{trust}")).await;
    bo.client.run(&format!("playerUntrust{trust}")).await;
    ada.client.run(&format!("playerTrust({add})")).await;
    assert_eq!(ada.attempt("lfgQuickAdd", &add).await, "FORBIDDEN");

    bo.client.run(&format!("playerTrust{trust}")).await;
    assert_eq!(
        ada.client.read("viewer { trustedBy { nodes { name } } }").await["trustedBy"]["nodes"],
        json!([{ "name": "Bo" }])
    );
    assert_eq!(
        [ada.attempt("lfgQuickAdd", &add).await, ada.attempt("lfgQuickAdd", &add).await],
        ["OK", "CONFLICT"]
    );
    assert_eq!(
        (bo.roles().await, bo.sees().await[0].as_str()),
        (vec!["Ada OWNER".into(), "Bo REGULAR".into()], "")
    );
    assert_eq!(
        bo.client.inbox(&app).await,
        ["Ada's Team has a new line-up in Open, and you are on it."]
    );
}
