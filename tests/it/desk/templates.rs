//! A club's templates, and proposed blind structures.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_template_keeps_a_nights_terms_levels_and_payouts_for_its_staff() {
    let app = TestApp::start().await;
    let poker = app
        .poker(json!({ "currency": "EUR", "lateRegistration": { "at": "2030-05-01T21:00:00Z" } }))
        .await;
    let club = &poker.club;
    let first = poker.step("pokerTemplateSave", r#"name: "friday""#, "template { id }").await;
    poker.act("pokerSetLevels", "levels: [{ seconds: 900, smallBlind: 5, bigBlind: 10 }]").await;
    poker.step("pokerTemplateSave", r#"name: "Friday""#, "__typename").await;
    club.admin.run(&poker.field("pokerTournamentDelete", "")).await;

    let templates = "pokerTemplates { id name currency payoutShares levels { bigBlind } terms { buyIn { cost } lateRegistration { at } } }";
    let id = &first["template"]["id"];
    assert_eq!(
        club.read(templates).await["pokerTemplates"],
        json!([{ "id": id, "name": "Friday", "currency": "EUR", "payoutShares": [5000, 3000, 2000], "levels": [{ "bigBlind": 10 }],
            "terms": { "buyIn": { "cost": 11_000 }, "lateRegistration": null } }])
    );
    let member = club.recruit("MEMBER").await;
    let delete = format!("pokerTemplateDelete(templateId: {id})");
    assert_eq!(club.read_as(&member, templates).await["pokerTemplates"], Value::Null);
    assert_eq!(member.attempt(&delete).await, "NOT_FOUND");
    club.admin.run(&delete).await;
    assert_eq!(club.read(templates).await["pokerTemplates"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_proposed_structure_says_how_long_it_is_likely_to_last() {
    let app = TestApp::start().await;
    let propose = |chip| {
        format!(
            "pokerStructureProposal(players: 10, stack: 10000, smallestChip: {chip}, minutes: 240) {{ likelySeconds levels {{ smallBlind }} }}"
        )
    };
    let proposal = app.visitor().read(&propose(25)).await;
    assert_eq!([&proposal["likelySeconds"], &proposal["levels"][0]["smallBlind"]], [244 * 60, 25]);
    assert_eq!(app.visitor().try_read(&propose(5_000)).await, "INVALID_INPUT");
}
