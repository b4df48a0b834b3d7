//! Who sees and does what, and who can be entered.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn only_the_clubs_staff_act_and_only_while_they_are_staff() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(4).await;
    let (club, bust) = (&poker.club, poker.bust("Ada").await);
    let (member, former, rival) =
        (club.recruit("MEMBER").await, club.recruit("STAFF").await, app.club(&[]).await.admin);
    former.run(&poker.field("pokerClockPause", "")).await;
    club.admin.run(&club.giving(&former, "MEMBER")).await;

    for field in [
        poker.field("pokerBuyIn", "playerId: @Hal"),
        poker.field("pokerBust", "playerId: @Bo"),
        poker.field("pokerClockResume", ""),
        poker.field("pokerCancel", ""),
        poker.field("pokerTournamentUpdate", "input: { visibility: PUBLIC }"),
        format!("pokerUndo(actionId: {bust})"),
    ] {
        for client in [&member, &former, &rival] {
            assert_eq!(client.attempt(&field).await, "FORBIDDEN", "{field}");
        }
        assert_eq!(app.visitor().attempt(&field).await, "UNAUTHENTICATED", "{field}");
    }
    assert_eq!(
        code_of(&member.send(Poker::CREATE, Poker::input(club, json!({}))).await),
        "FORBIDDEN"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_books_are_for_staff_and_a_receipt_for_its_player_too() {
    let app = TestApp::start().await;
    let (poker, ivy) = (app.poker(json!({})).await, app.guest("Ivy").await);
    poker.act("pokerBuyIn", "playerId: @Ada").await;
    poker.buy_in_outsider(&ivy).await;
    let selection = "viewerCanManage viewerEntry { net } cashSheet { taken } refunds { amount } sales { nodes { id } }
        suggestedSeat { seat } actions { nodes { actor { id } receipt { cost } } }";
    assert_eq!(
        poker.read_as(&ivy, selection).await,
        json!({ "viewerCanManage": false, "viewerEntry": { "net": -11_000 }, "cashSheet": null, "refunds": null, "sales": null, "suggestedSeat": null,
            "actions": { "nodes": [{ "actor": null, "receipt": { "cost": 11_000 } }, { "actor": null, "receipt": null }] } })
    );
    let url = poker.read("resultsCsvUrl").await["resultsCsvUrl"].take();
    assert_eq!(
        [ivy.download(&url).await.status(), app.visitor().download(&url).await.status()],
        [403, 401]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_unlisted_until_staff_list_or_hide_it() {
    let app = TestApp::start().await;
    let (poker, ivy, visitor) = (app.poker(json!({})).await, app.guest("Ivy").await, app.visitor());
    let sale = poker.buy_in_outsider(&ivy).await;
    let current = format!("input: {{ currentTournamentId: {} }}", poker.id);
    poker.club.admin.run(&poker.club.field("clubUpdate", &current)).await;
    let list = "pokerTournaments { nodes { id } }";
    for (visibility, is_found, is_listed) in
        [("UNLISTED", true, false), ("PUBLIC", true, true), ("PRIVATE", false, false)]
    {
        if visibility != "UNLISTED" {
            poker
                .act("pokerTournamentUpdate", &format!("input: {{ visibility: {visibility} }}"))
                .await;
        }
        let club = poker
            .club
            .read_as(&visitor, &format!("currentTournament {{ __typename }} {list}"))
            .await;
        let action = visitor.read(&format!("node(id: {sale}) {{ id }}")).await;
        for found in [&poker.read_as(&visitor, "id").await, &action, &club["currentTournament"]] {
            assert_eq!(found.is_object(), is_found, "{visibility}");
        }
        for page in [&visitor.read(list).await, &club["pokerTournaments"]] {
            assert_eq!(page["nodes"] != json!([]), is_listed, "{visibility}");
        }
        assert_eq!(poker.read_as(&ivy, "visibility").await["visibility"], visibility);
        assert_eq!(
            ivy.read(&format!("viewer {{ {list} }}")).await["pokerTournaments"]["nodes"][0]["id"],
            poker.id
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_whom_the_club_does_not_know_can_be_bought_in() {
    let app = TestApp::start().await;
    let (poker, other) = (app.poker(json!({})).await, app.club(&["Zed"]).await);
    let typed_in = app.started("SINGLE", 2).await.read("teams { players { id } }").await["teams"]
        [0]["players"][0]["id"]
        .take();
    let stranger = app.guest("Stranger").await.id;
    for player in [other.entry("Zed").await["player"]["id"].take(), typed_in, stranger] {
        assert_eq!(poker.attempt("pokerBuyIn", &format!("playerId: {player}")).await, "NOT_FOUND");
    }
    assert_eq!(poker.read("entrantCount").await["entrantCount"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rename_a_merge_and_a_claim_move_the_results_and_leave_the_log_alone() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    let (club, admin) = (&poker.club, &poker.club.admin);
    let entry = async |name| club.entry(name).await["id"].take();
    let merging = async |keep, duplicate| {
        format!(
            "directoryMerge(keepId: {}, duplicateId: {})",
            entry(keep).await,
            entry(duplicate).await
        )
    };
    // Hal was bought in by mistake, and so has not played.
    poker.undo(&poker.act("pokerBuyIn", "playerId: @Hal").await).await;
    let bust = poker.act("pokerBust", "playerId: @Ada, hitmanId: @Bo").await;
    assert_eq!(admin.attempt(&merging("Ada", "Bo").await).await, "CONFLICT");

    admin.run(&merging("Hal", "Ada").await).await;
    let cy = entry("Cy").await;
    admin
        .run(&format!("directoryEntryUpdate(entryId: {}, input: {{ name: \"Cyrus\" }})", cy))
        .await;
    let link = admin
        .ask(
            &format!(
                "mutation {{ directoryClaimLinkCreate(entryId: {}) {{ code }} }}",
                entry("Bo").await
            ),
            json!({}),
        )
        .await;
    let bo = app.guest("Bo B.").await;
    bo.run(&format!("directoryClaimRedeem(code: {})", link["code"])).await;

    assert_eq!(poker.rankings("position").await, json!([["Bo B.", 2], ["Cyrus", 2], ["Hal", 3]]));
    assert_eq!(
        poker.read_as(&bo, "viewerEntry { invested }").await["viewerEntry"]["invested"],
        11_000
    );
    assert_eq!(
        poker.read("entry(playerId: @Hal) { hitman { id } }").await["entry"]["hitman"]["id"],
        bo.id
    );
    poker.undo(&bust).await;
    assert_eq!(poker.attempt("pokerBuyIn", "playerId: @Hal").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn staff_enter_only_those_who_are_in_the_club_or_its_directory() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await;
    let (stranger, member) = (app.guest("Stranger").await, poker.club.recruit("MEMBER").await);
    for step in ["pokerRegister", "pokerBuyIn"] {
        assert_eq!(poker.attempt(step, &format!("playerId: {}", stranger.id)).await, "NOT_FOUND");
        assert_eq!(poker.attempt(step, &format!("playerId: {}", member.id)).await, "OK");
    }
}
