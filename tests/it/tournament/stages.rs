use crate::harness::*;

/// Plays two groups of four, in which the better seed always wins. The top two of each group go on
/// to a knock-out.
async fn after_the_groups(app: &TestApp) -> Cup {
    let stages =
        json!([{ "format": "ROUND_ROBIN", "groups": 2 }, { "format": "SINGLE_ELIMINATION" }]);
    let cup = app.staged(stages, 8).await;
    assert_eq!(cup.organiser.attempt(&cup.on_stage(2, "stageStart", "").await).await, "CONFLICT");
    cup.play_by_seed().await;
    cup
}

async fn statuses(cup: &Cup) -> Vec<Value> {
    each(&cup.read("stages { status }").await["stages"], "/status")
}

async fn group_tables(cup: &Cup) -> Value {
    cup.read("stages { groups { name standings { team { seed } place wins losses } } }").await["stages"][0]["groups"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_organiser_reviews_the_seeding_and_final_places_cover_everyone() {
    let mut app = TestApp::start().await;
    let cup = after_the_groups(&app).await;
    let (teams, groups) = (cup.team_ids().await, group_tables(&cup).await);
    assert_eq!(each(&groups, "/name"), ["A", "B"]);
    assert_eq!(each(&groups[0]["standings"], "/team/seed"), [1, 4, 5, 8]);
    assert_eq!(statuses(&cup).await, ["COMPLETE", "READY"]);
    assert_eq!(cup.latest(2).await, ["MATCH_ENDED", "STAGE_COMPLETED"]);
    let read = cup.read("status stages { name seeding { seed } }").await;
    assert_eq!(
        (&read["status"], each(&read["stages"], "/name")),
        (&json!("RUNNING"), vec![json!("Group stage"), json!("Play-off")])
    );
    assert_eq!(
        each(&read["stages"][1]["seeding"], "/seed"),
        [2, 1, 3, 4],
        "2 conceded less than 1"
    );

    let start = cup.on_stage(2, "stageStart", "").await;
    assert_eq!(app.guest("Fan").await.attempt(&start).await, "FORBIDDEN");
    assert_eq!(
        [cup.organiser.attempt(&start).await, cup.organiser.attempt(&start).await],
        ["OK", "CONFLICT"]
    );
    app.restart(&[]).await;
    cup.play_by_seed().await;
    let (seeds, places) = cup.places().await;
    assert_eq!(
        (&seeds[0], &seeds[1], places),
        (&json!(1), &json!(2), json!([1, 2, 3, 3, 5, 6, 7, 8]))
    );
    assert_eq!(cup.read("standings { wins }").await["standings"][0]["wins"], 5);
    assert_eq!((cup.team_ids().await, group_tables(&cup).await), (teams, groups));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stage_can_start_with_other_teams_and_go_back_to_its_seeding() {
    let app = TestApp::start().await;
    let cup = after_the_groups(&app).await;
    let teams = cup.team_ids().await;
    let start = async |ids: Value| {
        cup.organiser
            .attempt(&cup.on_stage(2, "stageStart", &format!("teamIds: {ids}")).await)
            .await
    };
    assert_eq!(start(json!([teams[0], teams[0]])).await, "INVALID_INPUT");
    assert_eq!(start(json!([teams[0]])).await, "CONFLICT");
    assert_eq!(start(json!([teams[7], teams[0]])).await, "OK");
    let last = cup.match_ids().await.pop().unwrap();
    assert_eq!(
        cup.part("Match", &last, "homeSeed home { seed }").await,
        json!({ "homeSeed": 1, "home": { "seed": 8 } })
    );

    let undo = cup.on_stage(2, "stageUndoStart", "").await;
    cup.report(&last, 1, 0).await;
    assert_eq!(cup.organiser.attempt(&undo).await, "CONFLICT");
    cup.organiser.run(&cup.on_stage(2, "stageReset", "").await).await;
    assert_eq!(cup.latest(2).await, ["STAGE_RESET", "REOPENED"]);
    cup.organiser.run(&undo).await;
    assert_eq!(
        (statuses(&cup).await, cup.match_ids().await.len()),
        (vec![json!("COMPLETE"), json!("READY")], 12)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_that_changes_who_went_on_needs_leave_to_undo_the_play_off() {
    let mut app = TestApp::start().await;
    let cup = after_the_groups(&app).await;
    let decider = cup.between(4, 5).await;
    cup.organiser.run(&cup.on_stage(2, "stageStart", "").await).await;
    let semi_final = cup.between(1, 3).await;
    cup.report(&semi_final, 1, 0).await;

    let is_at_home = cup.part("Match", &decider, "home { seed }").await["home"]["seed"] == 4;
    let [same, turned] = if is_at_home { [(9, 8), (8, 9)] } else { [(8, 9), (9, 8)] };
    cup.report(&decider, same.0, same.1).await;
    let correct = Cup::reporting(&decider, turned.0, turned.1);
    let error =
        cup.organiser.error(&format!("mutation {{ {correct} {{ __typename }} }}"), json!({})).await;
    assert_eq!(error["extensions"], json!({ "code": "CONFLICT", "matchIds": [semi_final] }));
    assert_eq!(cup.organiser.attempt(&cup.on_stage(1, "stageReset", "").await).await, "CONFLICT");

    cup.organiser.run(&correct.replace("})", "}, resetLaterMatches: true)")).await;
    app.restart(&[]).await;
    assert_eq!(statuses(&cup).await, ["COMPLETE", "READY"]);
    let seeding =
        each(&cup.read("stages { seeding { seed } }").await["stages"][1]["seeding"], "/seed");
    assert!(seeding.contains(&json!(5)) && !seeding.contains(&json!(4)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_qualifier_that_quits_the_play_off_changes_no_group_table() {
    let app = TestApp::start().await;
    let cup = after_the_groups(&app).await;
    let groups = group_tables(&cup).await;
    cup.organiser.run(&cup.on_stage(2, "stageStart", "").await).await;
    cup.organiser.run(&cup.on_team(1, "teamWithdraw", "").await).await;
    cup.play_by_seed().await;
    assert_eq!((group_tables(&cup).await, &cup.places().await.0[0]), (groups, &json!(2)));
}

#[tokio::test(flavor = "multi_thread")]
async fn stages_that_have_not_started_can_still_change() {
    let mut app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "ROUND_ROBIN" }]), 4).await;
    let (id, update) = (cup.read("stages { id }").await, |stages| {
        cup.field("tournamentUpdate", &format!("input: {{ stages: [{stages}] }}"))
    });
    cup.play_by_seed().await;
    assert_eq!(cup.organiser.attempt(&update("{ format: SWISS }")).await, "CONFLICT");
    cup.organiser.run(&update(r#"{ format: ROUND_ROBIN, advancing: 3 }, { format: DOUBLE_ELIMINATION, name: "Finals" }"#)).await;
    app.restart(&[]).await;
    let read = cup.read("status stages { name seeding { seed } }").await;
    assert_eq!(
        (&read["status"], &read["stages"][1]["name"]),
        (&json!("RUNNING"), &json!("Finals"))
    );
    assert_eq!(each(&read["stages"][1]["seeding"], "/seed"), [1, 2, 3]);

    let copy = format!(
        "mutation {{ {} {{ tournament {{ stages {{ name advancing }} }} }} }}",
        cup.field("tournamentCopy", "")
    );
    assert_eq!(
        cup.organiser.ask(&copy, json!({})).await["tournament"]["stages"],
        json!([{ "name": "Round robin", "advancing": 3 }, { "name": "Finals", "advancing": null }])
    );
    cup.organiser.run(&update("{ format: ROUND_ROBIN }")).await;
    app.restart(&[]).await;
    assert_eq!(
        (cup.read("stages { id }").await, cup.read("status").await),
        (id, json!({ "status": "COMPLETE" }))
    );
}
