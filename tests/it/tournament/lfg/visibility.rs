use chrono::TimeDelta;

use crate::harness::*;

fn watching(cup: &Cup) -> String {
    format!(
        "subscription {{ {} {{ isOpen ownGroup {{ team {{ name }} }} {} }} }}",
        cup.field("lfgUpdated", ""),
        Seeker::LISTS
    )
}

/// Returns whether `viewer` can reach `owner`'s group in each of three ways: in the list, through
/// `node`, and by liking it.
async fn paths(viewer: &Seeker, owner: &Seeker) -> [bool; 3] {
    let id = owner.group_id().await;
    let is_listed =
        each(&viewer.view("groups { nodes { id } }").await["groups"]["nodes"], "/id").contains(&id);
    let is_node = viewer.client.read(&format!("node(id: {id}) {{ id }}")).await.is_object();
    let liked = viewer.toward("lfgLike", owner).await;
    assert!(["OK", "NOT_FOUND"].contains(&liked.as_str()), "{liked}");
    viewer.toward("lfgUnlike", owner).await;
    [is_listed, is_node, liked == "OK"]
}

async fn joined(client: Client, cup: &Cup, arguments: &str) -> Seeker {
    let seeker = Seeker { client, cup: cup.clone() };
    seeker.run("lfgJoin", arguments).await;
    seeker
}

#[tokio::test(flavor = "multi_thread")]
async fn a_group_shows_to_one_club_then_another_and_then_everyone_on_every_path() {
    let app = TestApp::start().await;
    let (cup, first, second) =
        (app.open_cup(json!({})).await, app.club(&[]).await, app.club(&[]).await);
    let steps = format!(
        r#"visibility: [{{ startsAt: "2030-05-01T21:00:00Z" }}, {{ clubId: {} }}, {{ clubId: {}, startsAt: "2030-05-01T20:00:00Z" }}]"#,
        first.id, second.id
    );
    let owner = Seeker { client: first.admin.clone(), cup: cup.clone() };
    assert_eq!(owner.attempt("lfgJoin", &steps).await, "INVALID_INPUT");
    owner
        .client
        .run(&format!("clubJoin(inviteCode: {})", second.read("inviteCode").await["inviteCode"]))
        .await;
    owner.run("lfgJoin", &steps).await;
    let viewers = [
        joined(first.recruit("MEMBER").await, &cup, "").await,
        joined(second.admin.clone(), &cup, "").await,
        joined(app.guest("Stranger").await, &cup, "").await,
    ];

    for admitted in 1..=3 {
        for (nth, viewer) in viewers.iter().enumerate() {
            assert_eq!(
                paths(viewer, &owner).await,
                [nth < admitted; 3],
                "viewer {nth} in hour {admitted}"
            );
        }
        let group = owner.group_id().await;
        let anonymous = app
            .visitor()
            .read(&format!(
                "node(id: {}) {{ ... on LfgGroup {{ visibility {{ startsAt }} }} }}",
                group
            ))
            .await;
        assert_eq!(
            anonymous,
            if admitted == 3 { json!({ "visibility": null }) } else { Value::Null }
        );
        app.advance(TimeDelta::hours(1));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hidden_group_shows_to_those_it_likes_and_no_longer() {
    let app = TestApp::start().await;
    let (cup, club) = (app.open_cup(json!({})).await, app.club(&[]).await);
    let hidden =
        joined(club.admin.clone(), &cup, &format!("visibility: [{{ clubId: {} }}]", club.id)).await;
    let [ada] = app.seekers(&cup, ["Ada"]).await;
    assert_eq!(ada.toward("lfgAccept", &hidden).await, "NOT_FOUND");

    hidden.toward("lfgLike", &ada).await;
    assert_eq!(paths(&ada, &hidden).await, [true; 3]);
    ada.toward("lfgLike", &hidden).await;
    hidden.toward("lfgUnlike", &ada).await;
    assert_eq!(ada.sees().await, ["", "", ""]);
    assert_eq!(paths(&ada, &hidden).await, [false; 3]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_group_in_another_or_a_private_tournament_is_out_of_reach() {
    let app = TestApp::start().await;
    let (cup, other) = (app.open_cup(json!({})).await, app.open_cup(json!({})).await);
    let ([ada], [far]) = (app.seekers(&cup, ["Ada"]).await, app.seekers(&other, ["Far"]).await);
    assert_eq!(ada.toward("lfgLike", &far).await, "CONFLICT");
    other.update("visibility: PRIVATE").await;
    assert_eq!(ada.toward("lfgLike", &far).await, "NOT_FOUND");
    assert_eq!(
        ada.client.read(&format!("node(id: {}) {{ id }}", far.group_id().await)).await,
        Value::Null
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_whole_view_is_live_and_a_hidden_group_is_no_event_until_its_time() {
    let app = TestApp::start().await;
    let (cup, club) = (
        app.open_cup(json!({ "maxTeamSize": 3, "registrationClosesAt": "2030-05-01T22:00:00Z" }))
            .await,
        app.club(&[]).await,
    );
    let [ada] = app.seekers(&cup, ["Ada"]).await;
    let (mut socket, first) = ada.client.watch(&watching(&cup)).await;
    assert_eq!(Seeker::lists(&first), ["", "", ""]);

    let steps = format!(
        r#"visibility: [{{ clubId: {} }}, {{ startsAt: "2030-05-01T20:00:00Z" }}]"#,
        club.id
    );
    let hidden = joined(club.admin.clone(), &cup, &steps).await;
    hidden.run("lfgRefresh", "").await;
    let [bo] = app.seekers(&cup, ["Bo"]).await;
    assert_eq!(Seeker::lists(&socket.event().await), ["Bo", "", ""]);
    bo.toward("lfgLike", &ada).await;
    assert_eq!(Seeker::lists(&socket.event().await), ["Bo", "", "Bo"]);
    ada.toward("lfgAccept", &bo).await;
    assert_eq!(socket.event().await["ownGroup"]["team"]["name"], "Ada's Team");

    app.advance(TimeDelta::hours(1));
    assert_eq!(each(&socket.event().await["groups"]["nodes"], "").len(), 1);
    app.advance(TimeDelta::hours(2));
    assert_eq!(socket.event().await["isOpen"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_live_view_follows_the_viewers_clubs_and_the_players_names() {
    let app = TestApp::start().await;
    let (cup, club) = (app.open_cup(json!({})).await, app.club(&[]).await);
    joined(club.admin.clone(), &cup, &format!("visibility: [{{ clubId: {} }}]", club.id)).await;
    let [ada] = app.seekers(&cup, ["Ada"]).await;
    let (mut socket, _) = ada.client.watch(&watching(&cup)).await;

    ada.client
        .run(&format!("clubJoin(inviteCode: {})", club.read("inviteCode").await["inviteCode"]))
        .await;
    assert_ne!(Seeker::lists(&socket.event().await)[0], "");
    club.admin.run(r#"playerUpdate(input: { name: "Renamed" })"#).await;
    assert_eq!(Seeker::lists(&socket.event().await)[0], "Renamed");
    club.admin.run(&club.field("clubRemoveMember", &format!("playerId: {}", ada.client.id))).await;
    assert_eq!(Seeker::lists(&socket.event().await)[0], "");
}
