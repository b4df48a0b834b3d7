use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_log_says_who_changed_what_from_what_and_why_to_organisers_alone() {
    let app = TestApp::start().await;
    let (cup, helper) = (app.started("SINGLE", 2).await, app.guest("Helper").await);
    let id = &cup.match_ids().await[0];
    cup.run("tournamentAddOrganiser", &format!("playerId: {}", helper.id)).await;
    cup.update(r#"name: "Cup", scoreUnit: "cups""#).await;
    cup.report(id, 3, 1).await;
    helper
        .run(&format!(r#"matchForfeit(matchId: {id}, forfeit: HOME, reason: "A ringer.")"#))
        .await;

    let record = "event { kind score { home } forfeit } actor { name } reason previousScore { home } player { name } names";
    let page = |after: &Value| {
        format!(
            "auditLog(first: 3, after: {after}) {{ nodes {{ {record} }} pageInfo {{ endCursor }} }}"
        )
    };
    let first = cup.read(&page(&Value::Null)).await["auditLog"].take();
    assert_eq!(
        first["nodes"][0],
        json!({
            "event": { "kind": "MATCH_CORRECTED", "score": null, "forfeit": "HOME" }, "actor": { "name": "Helper" },
            "reason": "A ringer.", "previousScore": { "home": 3 }, "player": null, "names": ["T1", "T2"],
        })
    );
    assert_eq!(
        each(&first["nodes"], "/actor/name"),
        [json!("Helper"), Value::Null, json!("Organiser")]
    );
    let second = cup.read(&page(&first["pageInfo"]["endCursor"])).await["auditLog"]["nodes"].take();
    assert_eq!(
        (&second[0]["names"], &second[1]["player"]["name"]),
        (&json!(["scoreUnit"]), &json!("Helper"))
    );
    for outsider in [app.visitor(), app.guest("Fan").await] {
        assert_eq!(cup.read_as(&outsider, &page(&Value::Null)).await["auditLog"], Value::Null);
    }
}
