use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_kicked_player_stays_out_until_the_owner_lets_them_in() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 4 })).await;
    let [ada, bo, cy] = app.seekers(&cup, ["Ada", "Bo", "Cy"]).await;
    ada.merge(&bo).await;
    ada.merge(&cy).await;
    let old_code = format!("teamJoin(code: {})", ada.team("inviteCode").await["inviteCode"]);
    let of_cy = format!("playerId: {}", cy.client.id);
    assert_eq!(ada.with_team("teamKick", &of_cy).await, "OK");

    assert_eq!(app.guest("Cy again").await.attempt(&old_code).await, "NOT_FOUND");
    assert_eq!(cy.join_team_of(&ada).await, "FORBIDDEN");
    cy.run("lfgJoin", "").await;
    assert_eq!(cy.toward("lfgLike", &ada).await, "OK");
    assert_eq!(bo.toward("lfgAccept", &cy).await, "FORBIDDEN");
    assert_eq!(bo.with_team("teamReadmit", &of_cy).await, "FORBIDDEN");
    assert_eq!(bo.team("kickedPlayers { name }").await["kickedPlayers"], Value::Null);
    assert_eq!(
        ada.team("kickedPlayers { name }").await["kickedPlayers"],
        json!([{ "name": "Cy" }])
    );

    assert_eq!(ada.with_team("teamReadmit", &of_cy).await, "OK");
    assert_eq!(cy.join_team_of(&ada).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_who_is_removed_from_a_club_cannot_return_with_its_old_code() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let member = club.recruit("MEMBER").await;
    let old_code = format!("clubJoin(inviteCode: {})", club.read("inviteCode").await["inviteCode"]);
    club.admin.run(&club.field("clubRemoveMember", &format!("playerId: {}", member.id))).await;
    assert_eq!(member.attempt(&old_code).await, "NOT_FOUND");
}
