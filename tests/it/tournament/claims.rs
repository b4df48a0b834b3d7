use crate::harness::*;

fn redeem(code: &Value) -> String {
    format!("claimRedeem(code: {code})")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_claim_gives_the_place_and_its_results_once() {
    let mut app = TestApp::start().await;
    let (cup, ada, bo) =
        (app.started("SINGLE", 2).await, app.guest("Ada").await, app.guest("Bo").await);
    cup.play_out().await;
    app.run_jobs().await;
    let code = cup.claim_code(1).await;
    let preview = async || {
        app.visitor().read(&format!("claimPreview(code: {code}) {{ playerName teamName }}")).await
    };
    assert_eq!(preview().await, json!({ "playerName": "T1a", "teamName": "T1" }));

    assert_eq!(app.visitor().attempt(&redeem(&code)).await, "UNAUTHENTICATED");
    ada.run(&redeem(&code)).await;
    assert_eq!((&*bo.attempt(&redeem(&code)).await, preview().await), ("NOT_FOUND", Value::Null));

    app.restart(&[]).await;
    assert_eq!(
        cup.read_as(&ada, "viewerTeam { players { name } }").await["viewerTeam"],
        json!({ "players": [{ "name": "Ada" }, { "name": "T1b" }] })
    );
    let field = cup.field("playerRecap", &format!("playerId: {}", ada.id));
    let recap = ada.read(&format!("{} {{ blocks {{ value }} }}", field)).await;
    assert_eq!(recap["blocks"][0]["value"], "Champion");
}

#[tokio::test(flavor = "multi_thread")]
async fn notes_on_a_typed_in_name_follow_it_to_whoever_claims_it() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let (ada, bo, cy) = (app.guest("Ada").await, app.guest("Bo").await, app.guest("Cy").await);
    let typed_in =
        cup.read("teams { players { id } }").await["teams"][0]["players"][0]["id"].take();
    for (author, subject, text) in [
        (&bo, &typed_in, "Strong"),
        (&cy, &typed_in, "Unknown"),
        (&cy, &ada.id, "A friend"),
        (&ada, &typed_in, "That is me"),
    ] {
        let note = format!(r#"playerId: {subject}, sentiment: NEUTRAL, text: "{text}""#);
        author.run(&format!("playerNoteSet({note})")).await;
    }
    cup.claim(1, &ada).await;

    let field = format!("node(id: {}) {{ ... on Player {{ viewerNote {{ text }} }} }}", ada.id);
    for (author, text) in [(&bo, json!("Strong")), (&cy, json!("A friend")), (&ada, json!(null))] {
        assert_eq!(author.read(&field).await["viewerNote"]["text"], text);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_who_claim_at_once_only_one_succeeds() {
    let app = TestApp::start().await;
    let (cup, ada, bo) =
        (app.started("SINGLE", 2).await, app.guest("Ada").await, app.guest("Bo").await);
    let field = redeem(&cup.claim_code(1).await);
    let mut codes: [String; 2] = tokio::join!(ada.attempt(&field), bo.attempt(&field)).into();
    codes.sort();
    assert_eq!(codes, ["NOT_FOUND", "OK"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_has_one_place_in_a_tournament() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let other = cup.claim_code(2).await;
    assert_eq!(ada.attempt(&redeem(&other)).await, "CONFLICT");
    assert_eq!(cup.claim_code(2).await, other);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_organisers_see_the_links() {
    let app = TestApp::with(&["--public-url", "https://example.com/podium/"]).await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    for client in [&ada, &app.visitor()] {
        assert_eq!(
            cup.read_as(client, "teams { claims { url } }").await["teams"],
            json!([{ "claims": null }, { "claims": null }])
        );
    }
    let claim = &cup.read("teams { claims { url code } }").await["teams"][0]["claims"][0];
    assert_eq!(
        claim["url"],
        format!("https://example.com/podium/claim#{}", claim["code"].as_str().unwrap())
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_can_mend_a_name_and_replace_its_link_until_it_is_claimed() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    let team = cup.read("teams { id players { id } }").await["teams"][0].clone();
    let about = |player: &Value| format!("teamId: {}, playerId: {player}", team["id"]);
    let leaked = cup.claim_code(1).await;

    cup.organiser
        .run(&format!(r#"teamRenamePlayer({}, name: "Ida")"#, about(&team["players"][0]["id"])))
        .await;
    cup.organiser.run(&format!("claimReset({})", about(&team["players"][0]["id"]))).await;
    assert_eq!(ada.attempt(&redeem(&leaked)).await, "NOT_FOUND");
    assert_eq!(
        ada.read(&format!("claimPreview(code: {}) {{ playerName }}", cup.claim_code(1).await))
            .await["playerName"],
        "Ida"
    );

    cup.claim(1, &ada).await;
    assert_eq!(
        cup.organiser
            .attempt(&format!(r#"teamRenamePlayer({}, name: "Ida")"#, about(&ada.id)))
            .await,
        "CONFLICT"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn removing_a_team_voids_its_links_and_keeps_the_players_who_claimed() {
    let app = TestApp::start().await;
    let (cup, ada) =
        (Cup::new(&app.guest("Organiser").await, "SINGLE", 1).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let unused = cup.claim_code(1).await;
    cup.organiser.run(&format!("teamRemove(teamId: {})", cup.team_ids().await[0])).await;
    assert_eq!(ada.attempt(&redeem(&unused)).await, "NOT_FOUND");
    assert_eq!(
        ada.read("viewer { tournaments { nodes { id } } }").await["tournaments"]["nodes"],
        json!([])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_claim_is_undone_by_an_organiser_or_by_the_player() {
    let mut app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.play_out().await;
    cup.update("visibility: PRIVATE").await;
    let reset = format!("claimReset(teamId: {}, playerId: {})", cup.team_ids().await[0], ada.id);
    for undoer in [&cup.organiser, &ada] {
        cup.claim(1, &ada).await;
        undoer.run(&reset).await;
        assert_eq!(cup.read_as(&ada, "id").await, Value::Null);
        app.restart(&[]).await;
    }
    cup.claim(2, &ada).await;
    assert_eq!(ada.attempt(&reset).await, "FORBIDDEN");
}
