use super::cup_between;
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn each_role_sees_what_it_should() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada"]).await;
    let selection = "viewerRole members { __typename } inviteCode directory { __typename } auditLog { __typename }";
    for (client, seen) in [
        (app.visitor(), 0),
        (app.club(&[]).await.admin, 0),
        (club.recruit("MEMBER").await, 2),
        (club.recruit("STAFF").await, 4),
        (club.admin.clone(), 5),
    ] {
        let view = club.read_as(&client, selection).await;
        let fields = ["viewerRole", "members", "inviteCode", "directory", "auditLog"];
        assert_eq!(
            fields.map(|field| !view[field].is_null()),
            [0, 1, 2, 3, 4].map(|index| index < seen),
            "{view}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_invite_code_stops_working() {
    let app = TestApp::start().await;
    let (club, ada) = (app.club(&[]).await, app.guest("Ada").await);
    let join =
        async || format!("clubJoin(inviteCode: {})", club.read("inviteCode").await["inviteCode"]);
    let old = join().await;
    assert_eq!(
        club.recruit("STAFF").await.attempt(&club.field("clubResetInviteCode", "")).await,
        "FORBIDDEN"
    );
    club.admin.run(&club.field("clubResetInviteCode", "")).await;
    let outdated = ada.attempt(&old).await;
    assert_eq!(
        [outdated, ada.attempt(&join().await).await, ada.attempt(&join().await).await],
        ["NOT_FOUND", "OK", "OK"]
    );
    assert_eq!(
        ada.read("viewer { clubs { role club { slug } } }").await["clubs"],
        json!([{ "role": "MEMBER", "club": { "slug": "riverside" } }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_club_never_loses_its_last_admin_even_when_two_leave_at_once() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let leave =
        |player: &Client| club.field("clubRemoveMember", &format!("playerId: {}", player.id));
    assert_eq!(club.admin.attempt(&club.giving(&club.admin, "STAFF")).await, "CONFLICT");

    let second = club.recruit("ADMIN").await;
    let fields = [leave(&club.admin), leave(&second)];
    let mut codes: [String; 2] =
        tokio::join!(club.admin.attempt(&fields[0]), second.attempt(&fields[1])).into();
    codes.sort();
    assert_eq!(codes, ["CONFLICT", "OK"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_organise_the_clubs_tournaments_for_as_long_as_they_are_staff() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo"]).await;
    let cup = cup_between(&club, &["Ada", "Bo"]).await;
    cup.update("visibility: PRIVATE").await;
    let helper = club.recruit("STAFF").await;
    helper.run(&cup.field("tournamentStart", "")).await;
    let listed = async || {
        club.read_as(&helper, "tournaments { nodes { club { name } } }").await["tournaments"]["nodes"].take()
    };
    assert_eq!(listed().await, json!([{ "club": { "name": "Riverside" } }]));

    club.admin.run(&club.giving(&helper, "MEMBER")).await;
    assert_eq!((cup.read_as(&helper, "id").await, listed().await), (Value::Null, json!([])));
    let create = format!(
        r#"tournamentCreate(input: {{ name: "Mine", clubId: {}, stages: {{ format: SINGLE_ELIMINATION }} }})"#,
        club.id
    );
    assert_eq!(helper.attempt(&create).await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_directorys_own_players_go_on_teams_and_each_once() {
    let app = TestApp::start().await;
    let (club, other) = (app.club(&["Ada", "Bo"]).await, app.club(&["Cy"]).await);
    let cup = cup_between(&club, &["Ada"]).await;
    let (ada, bo, cy) = (club.entry("Ada").await, club.entry("Bo").await, other.entry("Cy").await);
    for (entries, code) in [
        (vec![&ada], "CONFLICT"),
        (vec![&bo, &bo], "CONFLICT"),
        (vec![&cy], "NOT_FOUND"),
        (vec![&bo], "OK"),
    ] {
        let team = format!(
            r#"teams: {{ name: "T", playerIds: {} }}"#,
            json!(each(&json!(entries), "/player/id"))
        );
        assert_eq!(club.admin.attempt(&cup.field("tournamentAddTeams", &team)).await, code);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slug_leads_to_the_current_tournament_from_week_to_week() {
    let app = TestApp::start().await;
    let (club, namesake) = (app.club(&[]).await, app.club(&[]).await);
    let update = |input: &str| club.field("clubUpdate", &format!("input: {{ {input} }}"));
    let taken = namesake.read("slug").await["slug"].take();
    assert!(taken.as_str().unwrap().starts_with("riverside-"));
    let foreign = format!("currentTournamentId: {}", cup_between(&namesake, &[]).await.id);
    for (input, code) in [
        (&*format!("slug: {taken}"), "CONFLICT"),
        (r#"slug: "a/b""#, "INVALID_INPUT"),
        (&foreign, "NOT_FOUND"),
    ] {
        assert_eq!(club.admin.attempt(&update(input)).await, code);
    }
    for _ in 0..2 {
        let cup = cup_between(&club, &[]).await;
        club.admin.run(&update(&format!("currentTournamentId: {}", cup.id))).await;
        let screen = app
            .visitor()
            .read(r#"clubBySlug(slug: "Riverside") { currentTournament { ... on Node { id } } }"#)
            .await;
        assert_eq!(screen["currentTournament"]["id"], cup.id);
    }
}
