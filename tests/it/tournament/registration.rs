use chrono::TimeDelta;
use futures_util::future::join_all;

use crate::harness::*;

async fn outsiders<const N: usize>(app: &TestApp, cup: &Cup, names: [&str; N]) -> [Seeker; N] {
    join_all(names.map(|name| app.outsider(cup, name))).await.try_into().ok().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn players_register_a_team_invite_to_it_rename_it_and_leave() {
    let mut app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeamSize": 3 })).await;
    let [ada, bo, cy, di] = outsiders(&app, &cup, ["Ada", "Bo", "Cy", "Di"]).await;
    ada.register("Owls").await;
    let old = ada.team("inviteCode").await["inviteCode"].take();
    assert_eq!(ada.with_team("teamResetInviteCode", "").await, "OK");
    assert_eq!(bo.client.attempt(&format!("teamJoin(code: {old})")).await, "NOT_FOUND");
    for (player, outcome) in [(&bo, "OK"), (&bo, "OK"), (&cy, "OK"), (&di, "CONFLICT")] {
        assert_eq!(player.join_team_of(&ada).await, outcome);
    }
    assert_eq!(
        bo.team("inviteCode viewerRole").await,
        json!({ "inviteCode": null, "viewerRole": "REGULAR" })
    );
    assert_eq!(bo.attempt("teamRegister", r#"name: "Larks""#).await, "CONFLICT");
    assert_eq!(di.attempt("teamRegister", r#"name: "OWLS""#).await, "CONFLICT");

    let rename = r#"input: { name: "Night Owls" }"#;
    assert_eq!(cy.with_team("teamUpdate", rename).await, "FORBIDDEN");
    ada.with_team("teamSetManager", &format!("playerId: {}, isManager: true", cy.client.id)).await;
    assert_eq!(cy.with_team("teamUpdate", rename).await, "OK");
    assert_eq!(ada.with_team("teamLeave", "").await, "OK");
    app.restart(&[]).await;
    assert_eq!(bo.roles().await, ["Bo REGULAR", "Cy OWNER"]);
    assert_eq!(cy.with_team("teamKick", &format!("playerId: {}", bo.client.id)).await, "OK");
    assert_eq!(cup.rosters().await, ["Night Owls: Cy"]);
    cy.with_team("teamLeave", "").await;
    assert_eq!(cup.rosters().await, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_team_limit_holds_in_a_race_and_for_organisers_and_merges() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "maxTeams": 2 })).await;
    let racers = outsiders(&app, &cup, ["A", "B", "C", "D", "E"]).await;
    let register = async |(number, racer): (usize, &Seeker)| {
        racer.attempt("teamRegister", &format!(r#"name: "T{number}""#)).await
    };
    let mut outcomes = join_all(racers.iter().enumerate().map(register)).await;
    outcomes.sort();
    assert_eq!(outcomes, ["CONFLICT", "CONFLICT", "CONFLICT", "OK", "OK"]);

    assert_eq!(cup.attempt("tournamentAddTeams", r#"teams: [{ name: "X" }]"#).await, "CONFLICT");
    let [ada, bo] = app.seekers(&cup, ["Ada", "Bo"]).await;
    assert_eq!(
        [bo.toward("lfgLike", &ada).await, ada.toward("lfgAccept", &bo).await],
        ["OK", "CONFLICT"]
    );
    cup.update("maxTeams: null").await;
    assert_eq!(ada.toward("lfgAccept", &bo).await, "OK");
    assert_eq!(cup.attempt("tournamentUpdate", "input: { maxTeams: 2 }").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn registration_closes_on_time_and_an_invitational_takes_only_its_organisers_teams() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({ "registrationClosesAt": "2030-05-01T20:00:00Z" })).await;
    let [ada, bo] = outsiders(&app, &cup, ["Ada", "Bo"]).await;
    ada.register("Owls").await;
    app.advance(TimeDelta::hours(1));
    assert_eq!(
        cup.read("isRegistrationOpen lfg { isOpen }").await,
        json!({ "isRegistrationOpen": false, "lfg": { "isOpen": false } })
    );
    assert_eq!(
        [bo.attempt("teamRegister", r#"name: "Late""#).await, bo.join_team_of(&ada).await],
        ["CONFLICT"; 2]
    );

    cup.update("registrationClosesAt: null, isInvitational: true").await;
    assert_eq!(
        [bo.attempt("teamRegister", r#"name: "Late""#).await, bo.attempt("lfgJoin", "").await],
        ["CONFLICT"; 2]
    );
    assert_eq!(bo.join_team_of(&ada).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_that_are_too_small_or_not_checked_in_are_left_out_told_and_brought_back_by_an_undo()
{
    let mut app = TestApp::start().await;
    let window = json!({ "opensAt": "2030-05-01T19:30:00Z", "closesAt": "2030-05-01T20:00:00Z" });
    let cup = app.open_cup(json!({ "minTeamSize": 2, "checkIn": window })).await;
    let [ada, bo, cy, di, ed] = outsiders(&app, &cup, ["Ada", "Bo", "Cy", "Di", "Ed"]).await;
    for (owner, name) in [(&ed, "Solo"), (&ada, "Owls"), (&cy, "Late")] {
        owner.register(name).await;
    }
    assert_eq!([bo.join_team_of(&ada).await, di.join_team_of(&cy).await], ["OK"; 2]);
    cup.run("tournamentAddTeams", r#"teams: [{ name: "Typed", playerNames: ["X", "Y"] }, { name: "Absent", playerNames: ["V", "W"] }]"#).await;
    let before = (cup.rosters().await, cup.team_ids().await);
    assert_eq!(
        (bo.with_team("teamCheckIn", "").await.as_str(), bo.client.inbox(&app).await.len()),
        ("CONFLICT", 0)
    );

    app.advance(TimeDelta::minutes(30));
    assert_eq!(bo.client.inbox(&app).await, ["Check-in is open for Open."]);
    assert_eq!(
        [bo.with_team("teamCheckIn", "").await, ed.with_team("teamCheckIn", "").await],
        ["OK", "CONFLICT"]
    );
    app.advance(TimeDelta::minutes(30));
    assert_eq!(cy.with_team("teamCheckIn", "").await, "CONFLICT");
    assert_eq!(cup.attempt("tournamentStart", "").await, "CONFLICT");
    assert_eq!(cup.rosters().await, before.0);

    cup.organiser.run(&format!("teamCheckIn(teamId: {})", before.1[3])).await;
    let cup = cup.started().await;
    assert_eq!(cup.rosters().await, ["Owls: Ada Bo", "Typed: X Y"]);
    assert_eq!(
        each(&cup.read("leftOutTeams { reason }").await["leftOutTeams"], "/reason"),
        ["TOO_SMALL", "NOT_CHECKED_IN", "NOT_CHECKED_IN"]
    );
    assert_eq!(
        ed.client.inbox(&app).await[1],
        "Open started without Solo, which had too few players."
    );
    assert_eq!(
        di.client.inbox(&app).await[1],
        "Open started without Late, which had not checked in."
    );
    assert_eq!(ada.with_team("teamLeave", "").await, "CONFLICT");

    cup.run("tournamentUndoStart", "").await;
    app.restart(&[]).await;
    assert_eq!((cup.rosters().await, cup.team_ids().await), before);
    assert!(cup.claim_code(5).await.is_string());
}

#[tokio::test(flavor = "multi_thread")]
async fn moving_the_opening_of_check_in_keeps_its_other_settings() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let read = async || cup.read("checkIn { opensAt closesAt isRequired }").await["checkIn"].take();
    let (early, late, end) =
        ("2030-06-01T17:00:00Z", "2030-06-01T18:00:00Z", "2030-06-01T19:00:00Z");
    cup.update(&format!(r#"checkInOpensAt: "{early}""#)).await;
    assert_eq!(read().await, json!({ "opensAt": early, "closesAt": null, "isRequired": true }));
    cup.update(&format!(
        r#"checkIn: {{ opensAt: "{early}", closesAt: "{end}", isRequired: false }}"#
    ))
    .await;
    cup.update(&format!(r#"checkInOpensAt: "{late}""#)).await;
    assert_eq!(read().await, json!({ "opensAt": late, "closesAt": end, "isRequired": false }));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_names_its_team_even_in_a_private_tournament_until_it_is_replaced() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Olive").await, "SINGLE", 2).await;
    cup.update("visibility: PRIVATE").await;
    let code = cup.read("teams { inviteCode }").await["teams"][0]["inviteCode"].take();
    let query = format!("invitePreview(code: {code}) {{ teamName isOpen }}");
    assert_eq!(app.visitor().read(&query).await, json!({ "teamName": "T1", "isOpen": true }));
    cup.organiser.run(&cup.on_team(1, "teamResetInviteCode", "").await).await;
    assert_eq!(app.visitor().read(&query).await, Value::Null);
}
