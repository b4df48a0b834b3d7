mod cards;
mod poker;

use chrono::TimeDelta;

use crate::harness::*;

const BLOCKS: &str =
    "{ blocks { key label value sublabel number team { name } player { name } match { number } } }";

async fn overall(cup: &Cup) -> Value {
    cup.organiser.read(&format!("{} {BLOCKS}", cup.field("tournamentRecap", ""))).await["blocks"]
        .clone()
}

async fn of_player(cup: &Cup, player: &Value) -> Value {
    cup.organiser
        .read(&format!("{} {BLOCKS}", cup.field("playerRecap", &format!("playerId: {player}"))))
        .await["blocks"]
        .clone()
}

fn block(blocks: &Value, key: &str) -> Value {
    blocks.as_array().unwrap().iter().find(|block| block["key"] == key).cloned().unwrap_or_default()
}

async fn codes(cup: &Cup, client: &Client, player: &Value) -> [String; 2] {
    let code =
        async |field| code_of(&client.send(&format!("{{ {field} {BLOCKS} }}"), json!({})).await);
    [
        code(cup.field("tournamentRecap", "")).await,
        code(cup.field("playerRecap", &format!("playerId: {player}"))).await,
    ]
}

async fn first_players(cup: &Cup) -> Vec<Value> {
    each(&cup.read("teams { players { id } }").await["teams"], "/players/0/id")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_recap_needs_a_complete_tournament_a_token_and_the_organisers_leave() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 2).await, app.guest("Fan").await);
    let player = &first_players(&cup).await[0];
    assert_eq!(codes(&cup, &fan, player).await, ["NOT_COMPLETE"; 2]);

    cup.play_out().await;
    app.run_jobs().await;
    assert_eq!(codes(&cup, &fan, player).await, ["OK"; 2]);
    assert_eq!(codes(&cup, &fan, &fan.id).await, ["OK", "NOT_FOUND"]);
    assert_eq!(codes(&cup, &app.visitor(), player).await, ["UNAUTHENTICATED"; 2]);

    cup.update("recapsEnabled: false").await;
    assert_eq!(codes(&cup, &cup.organiser, player).await, ["FORBIDDEN"; 2]);
    cup.update("recapsEnabled: true, visibility: PRIVATE").await;
    assert_eq!(codes(&cup, &fan, player).await, ["NOT_FOUND"; 2]);
}

#[tokio::test(flavor = "multi_thread")]
async fn blocks_use_the_tournaments_words_and_link_to_its_objects() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 5).await;
    cup.update(r#"scoreUnit: "cups""#).await;
    let opener = &cup.match_ids().await[1];
    cup.organiser.run(&format!("matchStart(matchId: {opener})")).await;
    app.advance(TimeDelta::minutes(25));
    cup.report(opener, 8, 10).await;
    cup.play_out().await;

    let blocks = overall(&cup).await;
    assert_eq!(
        block(&blocks, "best_score"),
        json!({
            "key": "best_score", "label": "Most cups by one team", "value": "10", "sublabel": "T4 8–10 T5, Quarter-Final",
            "number": 10.0, "team": { "name": "T5" }, "player": null, "match": { "number": 1 },
        })
    );
    let values =
        ["longest", "total_matches", "mvp"].map(|key| block(&blocks, key)["value"].clone());
    assert_eq!(values, ["25 min", "4", "T1a, T1b"]);
    let fourth_seed = of_player(&cup, &first_players(&cup).await[3]).await;
    assert_eq!(
        (&fourth_seed[0]["value"], &fourth_seed[0]["number"]),
        (&json!("Quarter-Final"), &Value::Null)
    );
    assert_eq!(block(&fourth_seed, "partner")["player"], json!({ "name": "T4b" }));
}

#[tokio::test(flavor = "multi_thread")]
async fn completion_enqueues_one_job_that_caches_what_a_read_would_compute() {
    let app = TestApp::start().await;
    let cup = app.started("DOUBLE", 4).await;
    assert_eq!(app.run_jobs().await, []);
    cup.play_out().await;
    let player = &first_players(&cup).await[2];
    let computed = (overall(&cup).await, of_player(&cup, player).await);

    assert!(matches!(&app.run_jobs().await[..], [job] if job.kind == "precompute_recaps"));
    let db = &app.service().db;
    assert_eq!(
        number(db, "SELECT COUNT(*) FROM recaps").await,
        1 + 8 + 4,
        "overall, players and teams"
    );
    assert_eq!(of_player(&cup, player).await, computed.1);

    sql(db, r#"UPDATE recaps SET facts = '[{"team_count": 99}]', version = -version"#).await;
    assert_eq!(overall(&cup).await, computed.0, "a cache that other rules made is not read");
    sql(db, "UPDATE recaps SET version = -version").await;
    assert_eq!(each(&overall(&cup).await, "/value"), ["99"], "but this one is");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_correction_or_rename_is_followed_by_a_stale_recap() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(2, &ada).await;
    cup.play_out().await;
    let overtaken = app.run_jobs().await.remove(0);

    cup.report(&cup.match_ids().await[0], 1, 7).await;
    assert_eq!(block(&overall(&cup).await, "champion")["value"], "T2");
    app.run_jobs().await;
    podium_worker::perform(app.service().clone(), overtaken).await.unwrap();
    ada.run(r#"playerUpdate(input: { name: "Ida" })"#).await;
    assert_eq!(block(&overall(&cup).await, "mvp")["value"], "Ida, T2b");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_setting_makes_the_champion_the_mvp() {
    let app = TestApp::start().await;
    let cup = app.started("DOUBLE", 2).await;
    for (id, (home, away)) in cup.match_ids().await.iter().zip([(9, 0), (0, 1), (0, 1)]) {
        cup.report(id, home, away).await;
    }
    cup.update("mvpRule: CHAMPION").await;
    let mvp = block(&overall(&cup).await, "mvp");
    assert_eq!((&mvp["team"]["name"], &mvp["sublabel"]), (&json!("T2"), &json!("T2, 67% won")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_is_not_stored_without_its_job() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let (db, last) = (&app.service().db, Cup::reporting(&cup.match_ids().await[0], 2, 1));
    sql(db, "ALTER TABLE {jobs} RENAME COLUMN max_attempts TO broken").await;
    assert_eq!(cup.organiser.attempt(&last).await, "INTERNAL");
    sql(db, "ALTER TABLE {jobs} RENAME COLUMN broken TO max_attempts").await;
    assert_eq!(
        cup.read("sequence matches { status }").await,
        json!({ "sequence": 3, "matches": [{ "status": "READY" }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn groups_and_a_play_off_make_one_recap_in_which_a_forfeit_has_no_score() {
    let app = TestApp::start().await;
    let groups = json!({ "format": "ROUND_ROBIN", "groups": 2, "allowsDraws": true });
    let cup = app.staged(json!([groups, { "format": "SINGLE_ELIMINATION" }]), 6).await;
    // Seeds 1, 4 and 5 are one group, and 2, 3 and 6 the other.
    let win = async |winner: u64, loser: u64, scores: [i32; 2]| {
        let id = cup.between(winner, loser).await;
        let at =
            usize::from(cup.part("Match", &id, "home { seed }").await["home"]["seed"] != winner);
        cup.report(&id, scores[at], scores[1 - at]).await;
    };
    for (winner, loser, scores) in [
        (5, 1, [9, 0]),
        (1, 4, [5, 4]),
        (5, 4, [6, 6]),
        (2, 3, [3, 1]),
        (2, 6, [3, 1]),
        (3, 6, [3, 1]),
    ] {
        win(winner, loser, scores).await;
    }
    cup.organiser.run(&cup.on_stage(2, "stageStart", "").await).await;
    win(2, 1, [4, 0]).await;
    win(5, 3, [2, 0]).await;
    cup.organiser.run(&cup.on_team(5, "teamDisqualify", "").await).await;

    for _computed_and_then_cached in 0..2 {
        let blocks = overall(&cup).await;
        let numbers =
            ["total_matches", "total_score", "biggest_upset", "highest_scoring", "closest", "mvp"];
        assert_eq!(
            numbers.map(|key| block(&blocks, key)["number"].clone()),
            [8.0, 48.0, 2.0, 12.0, 1.0, 100.0]
        );
        assert_eq!(block(&blocks, "biggest_upset")["sublabel"], "T5 2–0 T3, Semi-Final");

        let (players, keys) =
            (first_players(&cup).await, ["placement", "record", "scored", "win_streak"]);
        for (seed, values) in [
            (2, ["Champion", "4–0", "10", "4"]),
            (5, ["Runner-up", "2–1–1", "17", "1"]),
            (6, ["Group stage", "0–2", "2", ""]),
        ] {
            let blocks = of_player(&cup, &players[seed - 1]).await;
            let value_of =
                |key| block(&blocks, key)["value"].as_str().unwrap_or_default().to_owned();
            assert_eq!(keys.map(value_of), values);
        }
        app.run_jobs().await;
    }
}
