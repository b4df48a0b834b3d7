//! What happens in the queue when a player claims a name that an organiser typed in.

use crate::harness::*;

/// Creates a club tournament whose third team is Dee's directory entry. Also returns the code that
/// claims the entry.
async fn with_an_entry(app: &TestApp, settings: Value) -> (Cup, String) {
    let club = app.club(&["Dee"]).await;
    let mut input = json!({ "name": "Open", "clubId": club.id, "stages": [{ "format": "SINGLE_ELIMINATION" }] });
    input.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    let cup = Cup::create(&club.admin, input).await;
    let entry =
        club.read("directory { nodes { id player { id } } }").await["directory"]["nodes"][0].take();
    let teams = format!(
        r#"teams: [{{ name: "A" }}, {{ name: "B" }}, {{ name: "Listed", playerIds: [{}] }}]"#,
        entry["player"]["id"]
    );
    club.admin.run(&cup.field("tournamentAddTeams", &teams)).await;
    let link =
        format!("mutation {{ directoryClaimLinkCreate(entryId: {}) {{ code }} }}", entry["id"]);
    (cup, format!("directoryClaimRedeem(code: {})", club.admin.ask(&link, json!({})).await["code"]))
}

#[tokio::test(flavor = "multi_thread")]
async fn claiming_an_entry_that_has_a_place_takes_a_lone_player_out_of_the_queue() {
    let app = TestApp::start().await;
    let (cup, redeem) = with_an_entry(&app, json!({})).await;
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    ada.toward("lfgLike", &bo).await;
    ada.client.run(&redeem).await;
    assert_eq!(bo.sees().await, ["", "", ""]);
    assert_eq!(cup.rosters().await[2], "Listed: Ada");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_whose_entry_is_claimed_while_it_is_left_out_still_comes_back() {
    let app = TestApp::start().await;
    let (cup, redeem) =
        with_an_entry(&app, json!({ "checkIn": { "opensAt": "2030-05-01T19:00:00Z" } })).await;
    for team in &cup.team_ids().await[..2] {
        cup.organiser.run(&format!("teamCheckIn(teamId: {team})")).await;
    }
    let cup = cup.started().await;
    app.guest("Ada").await.run(&redeem).await;
    cup.run("tournamentUndoStart", "").await;
    assert_eq!(cup.rosters().await[2], "Listed: Ada");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_place_that_a_player_took_themself_has_no_claim_link() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let ada = app.outsider(&cup, "Ada").await;
    ada.register("Owls").await;
    let reset =
        format!("claimReset(teamId: {}, playerId: {})", ada.team("id").await["id"], ada.client.id);
    assert_eq!(
        [ada.client.attempt(&reset).await, cup.organiser.attempt(&reset).await],
        ["CONFLICT"; 2]
    );
}
