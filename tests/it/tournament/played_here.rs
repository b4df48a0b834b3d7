use chrono::TimeDelta;
use podium_mancala::{Position, Variant};

use crate::harness::*;

/// A tournament whose matches are games of Mancala on this server, with one player in each team.
struct MancalaCup {
    cup: Cup,
    /// The players, in order of seed.
    players: Vec<Client>,
}

impl MancalaCup {
    async fn open(app: &TestApp, stage: Value, players: usize) -> Self {
        let here = json!({ "noShowSeconds": 120, "moveLimitSeconds": null });
        let input =
            json!({ "name": "Cup", "stages": [stage], "maxTeamSize": 1, "playedHere": here });
        let cup = Cup::create(&app.guest("Organiser").await, input).await;
        let mut arena = Self { cup, players: Vec::new() };
        for seed in 1..=players {
            let player = app.guest(&format!("P{seed}")).await;
            player.run(&arena.cup.field("teamRegister", &format!(r#"name: "T{seed}""#))).await;
            arena.players.push(player);
        }
        Self { cup: arena.cup.started().await, ..arena }
    }

    async fn ready(&self, seed: usize, id: &Value) -> String {
        self.players[seed - 1].attempt(&format!("matchReadyUp(matchId: {id})")).await
    }

    /// Has the players with these seeds get ready for their match, and returns the match's id.
    async fn meet(&self, one: usize, other: usize) -> Value {
        let id = self.cup.between(one as u64, other as u64).await;
        assert_eq!([self.ready(one, &id).await, self.ready(other, &id).await], ["OK", "OK"]);
        id
    }

    async fn table(&self, id: &Value) -> Table {
        let game =
            self.cup.part("Match", id, "liveGame { id players { id } }").await["liveGame"].take();
        let seated =
            |side: usize| self.players.iter().find(|it| it.id == game["players"][side]["id"]);
        Table { id: game["id"].clone(), players: [0, 1].map(|side| seated(side).unwrap().clone()) }
    }
}

fn knock_out() -> Value {
    json!({ "format": "SINGLE_ELIMINATION" })
}

/// Plays a game of Kalah in which the first side ends with this many stones of the 48.
async fn play_to(table: &Table, stones: u8) {
    fn search(position: Position, stones: u8) -> Option<Vec<(usize, usize)>> {
        let [south, north] = podium_mancala::Side::BOTH.map(|side| position.score(side));
        let Some(side) = position.turn() else { return (south == stones).then(Vec::new) };
        position.legal_moves().filter(|_| south <= stones && north <= 48 - stones).find_map(|pit| {
            let mut moves = search(position.play(pit).unwrap().after, stones)?;
            moves.push((side.index(), pit));
            Some(moves)
        })
    }
    for (side, pit) in search(Position::start(Variant::Kalah), stones).unwrap().into_iter().rev() {
        table.play(side, pit).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bracket_runs_itself_and_a_draw_is_replayed_with_sides_swapped() {
    let mut app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 3).await;
    let (cup, semi_final) = (&arena.cup, arena.cup.between(2, 3).await);
    assert_eq!(
        [arena.ready(1, &semi_final).await, arena.ready(2, &semi_final).await],
        ["FORBIDDEN", "OK"]
    );
    assert_eq!(
        cup.part(
            "Match",
            &semi_final,
            "status liveGame { id } lobby { isHomeReady isAwayReady deadlineAt }"
        )
        .await,
        json!({ "status": "READY", "liveGame": null, "lobby": { "isHomeReady": true, "isAwayReady": false, "deadlineAt": "2030-05-01T19:02:00Z" } })
    );
    arena.meet(2, 3).await;
    assert_eq!(cup.latest(3).await, ["LOBBY_CHANGED", "MATCH_STARTED", "GAME_STARTED"]);
    let drawn = arena.table(&semi_final).await;
    assert_eq!(drawn.players[0].id, arena.players[1].id);
    play_to(&drawn, 24).await;
    app.restart(&[]).await;
    app.run_jobs().await;

    let replay = arena.table(&semi_final).await;
    assert_eq!(replay.players[0].id, arena.players[2].id);
    play_to(&replay, 27).await;
    app.run_jobs().await;
    assert_eq!(
        cup.part("Match", &semi_final, "homeScore awayScore liveGame { id } liveGames { id }")
            .await,
        json!({ "homeScore": 21, "awayScore": 27, "liveGame": null, "liveGames": [{ "id": drawn.id }, { "id": replay.id }] })
    );

    let last = arena.meet(1, 3).await;
    arena.table(&last).await.leave(0).await;
    app.run_jobs().await;
    assert_eq!(cup.part("Match", &last, "forfeit").await["forfeit"], "HOME");
    assert_eq!(cup.places().await, (json!([3, 1, 2]), json!([1, 2, 3])));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_no_show_forfeits_at_the_deadline_which_a_restart_or_an_outage_puts_off() {
    let mut app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 4).await;
    let forfeits = async |app: &TestApp, seconds| {
        app.advance(TimeDelta::seconds(seconds));
        app.run_jobs().await;
        Value::from(each(&arena.cup.read("matches { forfeit }").await["matches"], "/forfeit"))
    };
    assert_eq!(arena.ready(4, &arena.cup.between(1, 4).await).await, "OK");
    assert_eq!(forfeits(&app, 119).await, json!([null, null, null]));
    app.advance(TimeDelta::hours(1));
    app.restart(&[]).await;
    assert_eq!(forfeits(&app, 119).await, json!([null, null, null]));
    app.service().note_outage();
    assert_eq!(forfeits(&app, 119).await, json!([null, null, null]));
    assert_eq!(forfeits(&app, 1).await, json!(["HOME", "BOTH", null]));
    assert_eq!(arena.cup.read("champion { seed }").await["champion"]["seed"], 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_robin_takes_one_match_at_a_time_and_lets_a_draw_stand() {
    let app = TestApp::start().await;
    let arena =
        MancalaCup::open(&app, json!({ "format": "ROUND_ROBIN", "allowsDraws": true }), 3).await;
    let lobbies = async || {
        let all =
            each(&arena.cup.read("matches { lobby { isHomeReady } }").await["matches"], "/lobby");
        all.iter().map(Value::is_object).collect::<Vec<_>>()
    };
    assert_eq!(lobbies().await, [true, false, false]);
    let matches = arena.cup.read("matches { id homeSeed awaySeed }").await["matches"].take();
    let seed = |index: usize, side: &str| matches[index][side].as_u64().unwrap() as usize;
    assert_eq!(arena.ready(seed(1, "homeSeed"), &matches[1]["id"]).await, "CONFLICT");

    let first = arena.meet(seed(0, "homeSeed"), seed(0, "awaySeed")).await;
    play_to(&arena.table(&first).await, 24).await;
    app.run_jobs().await;
    assert_eq!(
        arena.cup.part("Match", &first, "isDraw homeScore").await,
        json!({ "isDraw": true, "homeScore": 24 })
    );
    assert_eq!(lobbies().await, [false, true, false]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_series_goes_on_game_by_game_and_waits_again_after_a_leave() {
    let app = TestApp::start().await;
    let arena =
        MancalaCup::open(&app, json!({ "format": "SINGLE_ELIMINATION", "bestOf": 3 }), 2).await;
    let id = arena.meet(1, 2).await;
    play_to(&arena.table(&id).await, 27).await;
    app.run_jobs().await;
    arena.table(&id).await.leave(1).await;
    app.run_jobs().await;
    assert_eq!(
        arena.cup.part("Match", &id, "games { home away } lobby { isHomeReady }").await,
        json!({ "games": [{ "home": 27, "away": 21 }, { "home": 0, "away": 1 }], "lobby": { "isHomeReady": false } })
    );
    arena.meet(1, 2).await;
    play_to(&arena.table(&id).await, 27).await;
    app.run_jobs().await;
    assert_eq!(arena.cup.read("champion { seed }").await["champion"]["seed"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_in_another_game_is_not_ready() {
    let app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 2).await;
    let id = arena.cup.between(1, 2).await;
    assert_eq!(arena.ready(1, &id).await, "OK");
    let casual = Table::between(&arena.players[0], &app.guest("Friend").await, "gameCreate").await;
    assert_eq!([arena.ready(2, &id).await, arena.ready(1, &id).await], ["OK", "GAME_IN_PROGRESS"]);
    let lobby = arena.cup.part("Match", &id, "lobby { isHomeReady isAwayReady }").await;
    assert_eq!(lobby["lobby"], json!({ "isHomeReady": false, "isAwayReady": true }));
    casual.leave(0).await;
    assert_eq!(arena.ready(1, &id).await, "OK");
    assert_eq!(arena.table(&id).await.read("status").await["status"], "LIVE");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organisers_result_stands_whatever_becomes_of_the_game() {
    let app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 2).await;
    let id = arena.meet(1, 2).await;
    let table = arena.table(&id).await;
    arena.cup.report(&id, 1, 0).await;
    table.leave(0).await;
    app.run_jobs().await;
    assert_eq!(
        arena.cup.part("Match", &id, "homeScore forfeit").await,
        json!({ "homeScore": 1, "forfeit": null })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn only_single_players_can_play_here() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 0).await;
    let update =
        async |input: &str| cup.attempt("tournamentUpdate", &format!("input: {{ {input} }}")).await;
    assert_eq!(update("playedHere: {}").await, "INVALID_INPUT");
    assert_eq!(update("maxTeamSize: 1, playedHere: { noShowSeconds: 0 }").await, "INVALID_INPUT");
    assert_eq!(update("maxTeamSize: 1, playedHere: { variant: MANGALA }").await, "OK");
    assert_eq!(
        cup.read("playedHere { variant moveLimitSeconds noShowSeconds }").await["playedHere"],
        json!({ "variant": "MANGALA", "moveLimitSeconds": 60, "noShowSeconds": 300 })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_counts_again_when_the_forfeit_that_interrupted_it_is_undone() {
    let app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 2).await;
    let (cup, id) = (&arena.cup, arena.meet(1, 2).await);
    let table = arena.table(&id).await;
    cup.organiser.run(&cup.on_team(1, "teamDisqualify", "").await).await;
    cup.organiser.run(&cup.on_team(1, "teamReinstate", "").await).await;
    app.advance(TimeDelta::seconds(120));
    app.run_jobs().await;
    play_to(&table, 27).await;
    app.run_jobs().await;
    assert_eq!(
        cup.part("Match", &id, "homeScore forfeit").await,
        json!({ "homeScore": 27, "forfeit": null })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_matchs_game_is_as_visible_as_its_tournament() {
    let mut app = TestApp::start().await;
    let arena = MancalaCup::open(&app, knock_out(), 2).await;
    let (table, visitor) = (arena.table(&arena.meet(1, 2).await).await, app.visitor());
    let featured =
        async || each(&visitor.read("featuredGames { games { id } }").await["games"], "/id");
    assert_eq!(featured().await, std::slice::from_ref(&table.id));
    let (mut spectator, _) = visitor.watch(&table.watching(None, "kind")).await;

    arena.cup.update("visibility: UNLISTED").await;
    assert!(featured().await.is_empty());
    assert_eq!(visitor.read_game(&table.id, "status").await["status"], "LIVE");

    arena.cup.update("visibility: PRIVATE").await;
    table.play(0, 0).await;
    assert_eq!(spectator.error().await["extensions"]["code"], "NOT_FOUND");
    let stranger = app.guest("Stranger").await;
    assert_eq!(stranger.attempt(&table.field("gameJoin", "")).await, "NOT_FOUND");
    let preview = format!("/games/{}/preview.png", table.id.as_str().unwrap());
    assert_eq!(visitor.get(&preview).await.status(), 404);

    table.leave(0).await;
    app.run_jobs().await;
    app.restart(&[]).await;
    assert!(featured().await.is_empty());
    assert_eq!(visitor.read_game(&table.id, "status").await, Value::Null);
    assert_eq!(visitor.read(&format!("node(id: {}) {{ id }}", table.id)).await, Value::Null);
    assert_eq!(arena.cup.organiser.read_game(&table.id, "status").await["status"], "FINISHED");

    arena.cup.update("visibility: PUBLIC").await;
    assert_eq!(featured().await, std::slice::from_ref(&table.id));
}
