//! Putting a bracket right after its start: latecomers, swaps, players, points and stale changes.

use crate::harness::*;

async fn add(cup: &Cup, name: &str) -> String {
    cup.attempt("tournamentAddTeams", &format!(r#"teams: [{{ name: "{name}" }}]"#)).await
}

async fn on_team(cup: &Cup, seed: usize, name: &str, arguments: &str) -> String {
    cup.organiser.attempt(&cup.on_team(seed, name, arguments).await).await
}

async fn on_stage(cup: &Cup, name: &str, arguments: &str) -> String {
    cup.organiser.attempt(&cup.on_stage(1, name, arguments).await).await
}

async fn ready(cup: &Cup) -> Vec<String> {
    let matches = cup.read("matches(status: READY) { home { name } away { name } }").await;
    let name = |it: &Value, side| it[side]["name"].as_str().unwrap().to_owned();
    each(&matches["matches"], "")
        .iter()
        .map(|it| name(it, "home") + "-" + &name(it, "away"))
        .collect()
}

/// Checks that a restart, which leaves nothing in memory, changes nothing.
async fn assert_stored(app: &mut TestApp, cup: &Cup) {
    let everything = "teams { id seed isLatecomer } standings { team { name } points adjustments { points } }
        stages { absences { round } }
        matches { id revision number round position status homeScore winner { id } home { id } away { id }
                  homePlayers { name } station { id } }";
    let before = cup.read(everything).await;
    app.restart(&[]).await;
    assert_eq!(cup.read(everything).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn latecomers_take_byes_and_one_is_taken_out_without_disturbing_the_other() {
    let mut app = TestApp::start().await;
    let cup = app.started("DOUBLE", 6).await;
    cup.report(&cup.between(4, 5).await, 2, 1).await;
    let ids = cup.match_ids().await;
    assert_eq!([add(&cup, "Late").await, add(&cup, "Later").await], ["OK", "OK"]);
    assert_eq!(ready(&cup).await, ["T1-Later", "T2-Late", "T3-T6"]);
    assert_eq!((&*add(&cup, "Too late").await, cup.match_ids().await), ("CONFLICT", ids));

    cup.run("tournamentAddStations", r#"names: ["Table"]"#).await;
    cup.run("tournamentAssignStations", "").await;
    let theirs = cup.between(1, 8).await;
    cup.organiser.run(&format!(r#"reactionToggle(matchId: {theirs}, emoji: "🔥")"#)).await;
    let state =
        async || cup.part("Match", &theirs, "revision station { name } reactionCount").await;
    let before = state().await;
    assert_eq!(on_team(&cup, 3, "teamRemove", "").await, "CONFLICT");
    assert_eq!(on_team(&cup, 7, "teamRemove", "").await, "OK");
    assert_eq!(ready(&cup).await, ["T1-Later", "T3-T6"]);
    assert_eq!((state().await, &before["station"]["name"]), (before.clone(), &json!("Table")));
    assert_stored(&mut app, &cup).await;
    cup.play_out().await;
    assert_eq!(cup.read("status").await["status"], "COMPLETE");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_latecomer_joins_a_group_whose_matches_keep_their_ids() {
    let mut app = TestApp::start().await;
    let cup = app.staged(json!([{ "format": "ROUND_ROBIN", "groups": 2 }]), 8).await;
    let played = cup.between(2, 3).await;
    cup.report(&played, 5, 3).await;
    let ids = cup.match_ids().await;
    let joining = |group| format!(r#"teams: [{{ name: "Late" }}], group: {group}"#);
    assert_eq!(cup.attempt("tournamentAddTeams", &joining(3)).await, "INVALID_INPUT");
    cup.run("tournamentAddTeams", &joining(2)).await;

    let now = cup.match_ids().await;
    assert!(now.len() == ids.len() + 4 && ids.iter().all(|id| now.contains(id)));
    assert_eq!(cup.part("Match", &played, "homeScore").await["homeScore"], 5);
    assert_stored(&mut app, &cup).await;
    assert_eq!(on_team(&cup, 9, "teamRemove", "").await, "OK");
    assert_eq!(cup.match_ids().await.len(), ids.len());
    assert_stored(&mut app, &cup).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_that_was_left_out_comes_back_with_its_players() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Olive").await, "SINGLE", 2).await;
    let ada = app.guest("Ada").await;
    ada.run(&cup.field("teamRegister", r#"name: "Owls""#)).await;
    cup.update(r#"checkIn: { opensAt: "2030-05-01T18:00:00Z", isRequired: true }"#).await;
    for seed in [1, 2] {
        on_team(&cup, seed, "teamCheckIn", "").await;
    }
    let cup = cup.started().await;
    assert_eq!(add(&cup, "owls").await, "OK");
    assert_eq!(cup.read_as(&ada, "viewerTeam { seed }").await["viewerTeam"]["seed"], 3);
    cup.run("tournamentUndoStart", "").await;
    assert_eq!(cup.team_ids().await.len(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_stage_takes_a_latecomer_adjusted_points_and_an_absence() {
    let mut app = TestApp::start().await;
    let points = json!({ "win": 3, "draw": 1, "loss": 0 });
    let cup = app.staged(json!([{ "format": "SWISS", "rounds": 2, "points": points }]), 4).await;
    let first = ready(&cup).await;
    assert_eq!((&*add(&cup, "Late").await, ready(&cup).await), ("OK", first));
    let teams = cup.team_ids().await;
    let giving =
        |points| format!(r#"teamId: {}, points: {points}, reason: "Missed round 1""#, teams[4]);
    assert_eq!(on_stage(&cup, "stageAdjustPoints", &giving("0.001")).await, "INVALID_INPUT");
    assert_eq!(on_stage(&cup, "stageAdjustPoints", &giving("1.5")).await, "OK");
    assert_eq!(
        on_stage(&cup, "stageSitOut", &format!("teamId: {}, round: 2", teams[3])).await,
        "OK"
    );
    assert_stored(&mut app, &cup).await;

    let table = cup.read("standings { points adjustments { points reason } }").await;
    let adjustments = json!([{ "points": 1.5, "reason": "Missed round 1" }]);
    assert_eq!(table["standings"][0], json!({ "points": 1.5, "adjustments": adjustments }));
    cup.play_by_seed().await;
    let mut played = each(&cup.read("standings { matches }").await["standings"], "/matches");
    played.sort_by_key(Value::as_u64);
    assert_eq!(played, [1, 1, 2, 2, 2]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swap_carries_predictions_over_and_names_a_team_that_has_played() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let teams = cup.team_ids().await;
    let pick =
        format!("predictionPick(matchId: {}, teamId: {})", cup.between(2, 3).await, teams[2]);
    cup.organiser.run(&pick).await;
    let swap = |one: usize, other: usize| {
        format!("teamId: {}, otherTeamId: {}", teams[one - 1], teams[other - 1])
    };
    assert_eq!(on_stage(&cup, "stageSwapTeams", &swap(3, 4)).await, "OK");
    assert_eq!(ready(&cup).await, ["T1-T3", "T2-T4"]);
    assert_stored(&mut app, &cup).await;

    cup.report(&cup.between(1, 3).await, 2, 1).await;
    let split = cup.part("Match", &cup.between(1, 3).await, "predictionSplit { total }").await;
    assert_eq!(split["predictionSplit"]["total"], 1);
    let stage = cup.read("stages { id }").await["stages"][0]["id"].take();
    let again =
        format!("mutation {{ stageSwapTeams(stageId: {stage}, {}) {{ __typename }} }}", swap(4, 3));
    assert_eq!(
        cup.organiser.error(&again, json!({})).await["message"],
        "“T3” has played in this stage. Reopen its matches first, or withdraw it."
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn players_change_at_any_time_and_each_match_keeps_its_own_until_they_are_corrected() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let first = cup.between(1, 4).await;
    cup.report(&first, 2, 1).await;
    let players =
        async || each(&cup.read("teams { players { id } }").await["teams"][0]["players"], "/id");
    let originals = players().await;
    let remove =
        async |player| on_team(&cup, 1, "teamRemovePlayer", &format!("playerId: {player}")).await;
    assert_eq!([remove(&originals[0]).await, remove(&originals[1]).await], ["OK", "CONFLICT"]);
    assert_eq!(on_team(&cup, 1, "teamAddPlayer", "").await, "INVALID_INPUT");
    let walk_in = format!(r#"name: "Walk-in", replacesPlayerId: {}"#, originals[1]);
    assert_eq!(on_team(&cup, 1, "teamAddPlayer", &walk_in).await, "OK");
    let lineup = async || {
        each(&cup.part("Match", &first, "homePlayers { name }").await["homePlayers"], "/name")
    };
    let first_lineup = lineup().await;
    assert!(
        first_lineup.len() == 2
            && ["T1a", "T1b"].iter().all(|it| first_lineup.contains(&json!(it)))
    );

    let setting = |players: Value| {
        format!("matchSetPlayers(matchId: {first}, side: HOME, playerIds: {players})")
    };
    assert_eq!(cup.organiser.attempt(&setting(json!([cup.organiser.id]))).await, "INVALID_INPUT");
    cup.organiser.run(&setting(players().await.into())).await;
    assert_eq!(lineup().await, ["Walk-in"]);

    let owls = r#"team: { name: "Owls", playerNames: ["Ada", "Bo"] }"#;
    assert_eq!(on_team(&cup, 1, "teamReplace", owls).await, "CONFLICT");
    assert_eq!(on_team(&cup, 3, "teamReplace", owls).await, "OK");
    assert_eq!(ready(&cup).await, ["T2-Owls"]);
    assert_stored(&mut app, &cup).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_team_takes_the_place_of_one_that_left_without_playing() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    assert_eq!(on_team(&cup, 1, "teamWithdraw", "").await, "OK");
    assert_eq!(on_team(&cup, 1, "teamReplace", r#"team: { name: "T2" }"#).await, "CONFLICT");
    assert_eq!(ready(&cup).await, ["T2-T3"]);
    cup.play_by_seed().await;

    let owls = r#"team: { name: "Owls" }"#;
    assert_eq!(on_team(&cup, 1, "teamReplace", owls).await, "CONFLICT");
    let wiping = format!("{owls}, resetLaterMatches: true");
    assert_eq!(on_team(&cup, 1, "teamReplace", &wiping).await, "OK");
    assert_eq!(ready(&cup).await, ["Owls-T4"]);
    let read = cup.read("status teams { departure }").await;
    assert_eq!(read["status"], "RUNNING");
    assert_eq!(read["teams"][0]["departure"], Value::Null);
    assert_stored(&mut app, &cup).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_level_match_keeps_its_score_and_its_winner() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let id = &cup.match_ids().await[0];
    let reporting = |away| {
        format!(
            "matchReport(matchId: {id}, result: {{ homeScore: 4, awayScore: {away}, winner: AWAY }})"
        )
    };
    assert_eq!(cup.organiser.attempt(&reporting(3)).await, "INVALID_INPUT");
    cup.organiser.run(&reporting(4)).await;
    assert_stored(&mut app, &cup).await;
    assert_eq!(
        cup.part("Match", id, "homeScore awayScore isDraw winner { name }").await,
        json!({ "homeScore": 4, "awayScore": 4, "isDraw": false, "winner": { "name": "T2" } })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_retry_is_told_the_result_that_it_would_have_overwritten() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 4).await;
    let id = cup.between(1, 4).await;
    let reporting = |home, revision| {
        format!(
            "mutation {{ matchReport(matchId: {id}, result: {{ homeScore: {home}, awayScore: 1 }}, ifRevision: {revision}) {{ match {{ revision }} }} }}"
        )
    };
    for (home, seen) in [(2, 0), (5, 1)] {
        assert_eq!(
            cup.organiser.ask(&reporting(home, seen), json!({})).await["match"]["revision"],
            seen + 1
        );
    }
    let refusal = cup.organiser.error(&reporting(2, 0), json!({})).await;
    assert_eq!(
        refusal["message"],
        "This match has changed since you saw it. “T1” has won it at 5–1."
    );
    assert_eq!(
        refusal["extensions"],
        json!({ "code": "CONFLICT", "revision": 2, "homeScore": 5, "awayScore": 1, "winner": "HOME" })
    );
    assert_eq!(
        cup.organiser.attempt(&format!("matchReopen(matchId: {id}, ifRevision: 1)")).await,
        "CONFLICT"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_proposed_result_is_not_lost_to_a_new_draw_and_a_new_team_has_a_new_revision() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 4).await, app.guest("Ada").await);
    cup.update("selfReporting: true").await;
    cup.claim(1, &ada).await;
    let (hers, other) = (cup.between(1, 4).await, cup.between(2, 3).await);
    ada.run(&format!(
        "matchProposeResult(matchId: {hers}, result: {{ homeScore: 2, awayScore: 0 }})"
    ))
    .await;
    let owls = r#"team: { name: "Owls" }"#;
    assert_eq!(
        [add(&cup, "Late").await, on_team(&cup, 4, "teamReplace", owls).await],
        ["CONFLICT"; 2]
    );
    assert_eq!(on_team(&cup, 3, "teamReplace", owls).await, "OK");
    assert_eq!(cup.part("Match", &other, "revision").await["revision"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_predicted_champion_is_kept_when_a_latecomer_makes_the_bracket_larger() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let (only, team) = (cup.between(1, 2).await, &cup.team_ids().await[0]);
    cup.organiser.run(&format!("predictionPick(matchId: {only}, teamId: {team})")).await;
    assert_eq!(add(&cup, "Late").await, "OK");
    let read = cup.read("stages { predictions { viewerPrediction { champion { name } } } }").await;
    assert_eq!(read["stages"][0]["predictions"]["viewerPrediction"]["champion"]["name"], "T1");
}
