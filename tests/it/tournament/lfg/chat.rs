use chrono::TimeDelta;

use crate::harness::*;

async fn say(seeker: &Seeker, text: &str) -> String {
    seeker.with_team("chatSend", &format!("text: {}", json!(text))).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_chat_is_stored_paged_and_kept_once_the_team_is_full() {
    let app = TestApp::with(&["--chat-messages-per-minute", "3"]).await;
    let cup = app.open_cup(json!({ "maxTeamSize": 3 })).await;
    let [ada, bo, cy] = app.seekers(&cup, ["Ada", "Bo", "Cy"]).await;
    ada.merge(&bo).await;
    assert_eq!([say(&ada, " ").await, say(&ada, &"x".repeat(1001)).await], ["INVALID_INPUT"; 2]);
    assert_eq!(
        [
            say(&ada, "One").await,
            say(&ada, "Two").await,
            say(&ada, "Three").await,
            say(&ada, "Four").await
        ],
        ["OK", "OK", "OK", "RATE_LIMITED"]
    );
    ada.merge(&cy).await;

    let page = cy
        .team("chat(first: 2) { nodes { sequence text author { name } } pageInfo { endCursor } }")
        .await["chat"]
        .take();
    assert_eq!(
        page["nodes"][0],
        json!({ "sequence": 3, "text": "Three", "author": { "name": "Ada" } })
    );
    let rest = cy
        .team(&format!("chat(after: {}) {{ nodes {{ text }} }}", page["pageInfo"]["endCursor"]))
        .await;
    assert_eq!(
        (each(&rest["chat"]["nodes"], "/text"), say(&cy, "Hello").await.as_str()),
        (vec![json!("One")], "OK")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_chat_is_live_for_present_members_only() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 4 })).await;
    let [ada, bo, cy] = app.seekers(&cup, ["Ada", "Bo", "Cy"]).await;
    ada.merge(&bo).await;
    ada.merge(&cy).await;
    let team = ada.team("id").await["id"].take();
    say(&ada, "Before").await;
    let watching =
        format!("subscription {{ chatMessageAdded(teamId: {team}, afterSequence: 0) {{ text }} }}");
    let (mut socket, first) = bo.client.watch(&watching).await;
    say(&cy, "Live").await;
    assert_eq!(
        [first, socket.event().await],
        [json!({ "text": "Before" }), json!({ "text": "Live" })]
    );

    ada.run("lfgKick", &format!("playerId: {}", bo.client.id)).await;
    say(&ada, "Secret").await;
    assert_eq!(socket.error().await["extensions"]["code"], "FORBIDDEN");
    for outsider in [&bo.client, &cup.organiser] {
        let chat = format!("node(id: {team}) {{ ... on Team {{ chat {{ nodes {{ text }} }} }} }}");
        assert_eq!(outsider.read(&chat).await["chat"], Value::Null);
        assert_eq!(
            outsider.attempt(&format!(r#"chatSend(teamId: {team}, text: "Hi")"#)).await,
            "FORBIDDEN"
        );
        let mut socket = outsider.socket().await;
        socket.subscribe("1", &watching).await;
        assert_eq!(socket.error().await["extensions"]["code"], "FORBIDDEN");
    }
    cy.run("lfgLeave", "").await;
    assert_eq!(say(&ada, "Anyone?").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_others_have_at_most_one_unread_notification_of_a_chat() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    ada.merge(&bo).await;
    let notices = async |seeker: &Seeker| {
        seeker.client.inbox(&app).await.iter().filter(|it| it.contains("messages")).count()
    };
    for (wait, is_read, count) in [(1, false, 1), (120, true, 1), (1, false, 2), (1, false, 2)] {
        app.advance(TimeDelta::minutes(wait));
        say(&ada, "Hi").await;
        assert_eq!((notices(&bo).await, notices(&ada).await), (count, 0));
        if is_read {
            bo.client.run("notificationMarkAllRead").await;
        }
    }
}
