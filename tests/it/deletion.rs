//! Exporting a player's data, and deleting the player.

use podium_service::privacy;
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::harness::*;

const NAME: &str = "Zebedee";
const GONE: &str = "Deleted player";

fn deleting(confirmation: &str) -> String {
    format!("accountDelete(confirmation: {})", json!(confirmation))
}

/// Searches all of Podium's tables, and returns the columns that contain `word`.
async fn columns_with(app: &TestApp, word: &str) -> Vec<String> {
    let db = &app.service().db;
    let columns = match db.backend() {
        DbBackend::Postgres => {
            "SELECT CAST(table_name AS TEXT), CAST(column_name AS TEXT) FROM information_schema.columns WHERE table_schema = 'public'"
        }
        _ => {
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT LIKE 'directory_search%'"
        }
    };
    let mut found = Vec::new();
    for row in db.reader.query_all_raw(Statement::from_string(db.backend(), columns)).await.unwrap()
    {
        let [table, column] = [0, 1].map(|at| row.try_get_by_index::<String>(at).unwrap());
        let word = word.to_lowercase();
        let count = format!(
            r#"SELECT COUNT(*) FROM "{table}" WHERE LOWER(CAST("{column}" AS TEXT)) LIKE '%{word}%'"#
        );
        if number(db, &count).await > 0 {
            found.push(format!("{table}.{column}"));
        }
    }
    found
}

/// A player who has done a bit of everything.
struct ActivePlayer {
    player: Client,
    cup: Cup,
    table: Table,
    poker: Poker,
    /// Another player's hand, which this player has liked and commented on.
    hand: Hand,
}

impl ActivePlayer {
    async fn new(app: &TestApp) -> Self {
        let player = app.account(NAME).await;
        let (rival, organiser) = (app.guest("Rival").await, app.guest("Organiser").await);
        let cup = Cup::new(&organiser, "SINGLE", 0).await;
        for (client, name) in [(&player, "Zebedee alone"), (&rival, "Rivals")] {
            client.run(&cup.field("teamRegister", &format!(r#"name: "{name}""#))).await;
        }
        let cup = cup.started().await;
        app.run_jobs().await;
        let only = &cup.match_ids().await[0];
        player.run(&format!(r#"reactionToggle(matchId: {only}, emoji: "🔥")"#)).await;
        cup.play_out().await;
        app.run_jobs().await;
        let of_player = format!("playerId: {}", player.id);
        for recap in [cup.field("tournamentRecap", ""), cup.field("playerRecap", &of_player)] {
            rival.read(&format!("{recap} {{ cardUrl }}")).await;
        }

        let table = Table::between(&player, &rival, "gameCreate").await;
        table.leave(1).await;
        let hand = rival.hand(SAMPLE_HAND).await;
        let seen = hand.shared_with(&player, "").await;
        assert_eq!(seen.attempt("handComment", r#"text: "Zebedee was here""#).await, "OK");
        seen.change("handLike", "", "id").await;
        player
            .hand(SAMPLE_HAND)
            .await
            .change("handUpdate", r#"input: { title: "Zebedee's" }"#, "id")
            .await;
        rival
            .run(&format!(
                r#"playerNoteSet({of_player}, text: "Zebedee bluffs", sentiment: NEUTRAL)"#
            ))
            .await;

        let poker = app.poker(json!({})).await;
        let (club, admin) = (&poker.club, &poker.club.admin);
        let input = r#"input: { name: "Zebedee", email: "zebedee@example.com" }"#;
        admin.run(&club.field("directoryEntryCreate", input)).await;
        let link = format!("directoryClaimLinkCreate(entryId: {})", club.entry(NAME).await["id"]);
        let code = &admin.mutate(&format!("{link} {{ code }}")).await["code"];
        player.run(&format!("directoryClaimRedeem(code: {code})")).await;
        poker.act("pokerBuyIn", &of_player).await;
        app.run_jobs().await;
        Self { player, cup, table, poker, hand }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_exports_their_data_without_any_secret() {
    let app = TestApp::start().await;
    let ActivePlayer { player, .. } = ActivePlayer::new(&app).await;
    player.key(None).await;
    let url = &player.read("viewer { dataExportUrl }").await["dataExportUrl"];
    assert_eq!(app.visitor().download(url).await.status(), 401);
    let text = player.download(url).await.text().await.unwrap();
    let file: Value = serde_json::from_str(&text).unwrap();

    for list in
        ["players", "accounts", "api_keys", "teams", "matches", "games", "hands", "reactions"]
    {
        assert_eq!(file[list].as_array().unwrap().len(), 1, "{list}");
    }
    assert_eq!(file["hand_comments"][0]["text"], "Zebedee was here");
    assert_eq!(file["directory_entries"][0]["email"], "zebedee@example.com");
    assert_eq!(file["players"][0]["created_at"], "2030-05-01T19:00:00Z");
    assert_eq!(file["poker_results"].as_object().unwrap().len(), 1);
    for withheld in ["argon2", "invite_code", "bluffs"] {
        assert!(!text.contains(withheld), "{withheld}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_players_results_stay_and_their_name_is_nowhere() {
    let app = TestApp::start().await;
    let ActivePlayer { player, cup, table, poker, hand } = ActivePlayer::new(&app).await;
    let (key, before) = (player.key(None).await, columns_with(&app, NAME).await);
    for copy in [
        "cards.content",
        "events.body",
        "notifications.facts",
        "game_seats.name",
        "club_audit.body",
    ] {
        assert!(before.iter().any(|column| column == copy), "{copy} is not in {before:?}");
    }
    assert_eq!(player.attempt(&deleting(NAME)).await, "UNAUTHENTICATED");
    player.run(&deleting(PASSWORD)).await;

    assert_eq!(columns_with(&app, NAME).await, [""; 0]);
    assert!(!player.is_signed_in().await);
    assert_eq!(key.try_read("viewer { __typename }").await, "UNAUTHENTICATED");
    assert_eq!(
        cup.read("champion { name players { id name isDeleted } }").await["champion"],
        json!({ "name": GONE, "players": [{ "id": player.id, "name": GONE, "isDeleted": true }] })
    );
    assert_eq!(cup.read("matches { reactionCount }").await["matches"][0]["reactionCount"], 0);
    let game = app.visitor().read_game(&table.id, "winner { name }").await;
    assert_eq!(game["winner"]["name"], GONE);
    assert_eq!(poker.rankings("status").await.to_string().matches(GONE).count(), 1);
    assert_eq!(
        hand.read("likeCount commentCount").await,
        json!({ "likeCount": 0, "commentCount": 0 })
    );
    assert_ne!(app.account(NAME).await.id, player.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_live_game_comes_first_and_one_that_is_saved_later_loses_the_name_too() {
    let app = TestApp::start().await;
    let player = app.guest(NAME).await;
    let table = Table::between(&player, &app.guest("Rival").await, "gameCreate").await;
    assert_eq!(player.attempt(&deleting("Someone")).await, "INVALID_INPUT");
    assert_eq!(player.attempt(&deleting(NAME)).await, "GAME_IN_PROGRESS");
    table.leave(0).await;
    player.run(&deleting(NAME)).await;
    let game = app.visitor().read_game(&table.id, "players { name }").await;
    assert_eq!(each(&game["players"], "/name"), [GONE, "Rival"]);
    app.run_jobs().await;
    privacy::sweep(app.service()).await.unwrap();
    assert_eq!(columns_with(&app, NAME).await, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_player_leaves_what_has_yet_to_start() {
    let app = TestApp::start().await;
    let cup = app.open_cup(json!({})).await;
    let [owner, friend, alone] = app.seekers(&cup, [NAME, "Bo", "Cy"]).await;
    owner.merge(&friend).await;
    assert_eq!(owner.with_team("chatSend", r#"text: "I am Zebedee""#).await, "OK");
    app.run_jobs().await;
    owner.client.run(&deleting(NAME)).await;
    alone.client.run(&deleting("Cy")).await;

    assert_eq!(columns_with(&app, NAME).await, [""; 0]);
    let teams = cup.read("teams { players { name } }").await;
    assert_eq!(teams["teams"], json!([{ "players": [{ "name": "Bo" }] }]));
    assert!(friend.sees().await.iter().all(|list| !list.contains(GONE)));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_only_admin_of_a_club_names_another_first() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let member = club.recruit("MEMBER").await;
    assert_eq!(club.admin.attempt(&deleting("Admin")).await, "CONFLICT");
    club.admin.run(&club.giving(&member, "ADMIN")).await;
    club.admin.run(&deleting("Admin")).await;
    let members = club.read_as(&member, "members { nodes { player { id } } }").await;
    assert_eq!(each(&members["members"]["nodes"], "/player/id"), [member.id]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_who_registers_or_joins_while_being_deleted_is_left_in_neither() {
    let app = TestApp::start().await;
    for _ in 0..8 {
        let (leaver, host) = (app.guest("Leaver").await, app.guest("Host").await);
        let (cup, game) = (Cup::new(&host, "SINGLE", 0).await, host.game("gameCreate").await);
        let register = cup.field("teamRegister", r#"name: "Ghosts""#);
        let join = format!("gameJoin(gameId: {game})");
        let (deleted, ..) = tokio::join!(
            leaver.attempt(r#"accountDelete(confirmation: "Leaver")"#),
            leaver.attempt(&register),
            leaver.attempt(&join),
        );
        if deleted == "OK" {
            assert_eq!(cup.team_ids().await, [] as [Value; 0]);
            let is_over = async || host.read_game(&game, "status").await["status"] != "LIVE";
            eventually("their game to end", is_over).await;
        } else {
            assert_eq!(deleted, "GAME_IN_PROGRESS");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_deletion_leaves_a_tournament_with_nobody_to_run_it() {
    let app = TestApp::start().await;
    let (cup, heir) = (app.started("SINGLE", 4).await, app.guest("Heir").await);
    let empty = Cup::new(&cup.organiser, "SINGLE", 0).await;
    let deleting = |name| format!(r#"accountDelete(confirmation: "{name}")"#);
    assert_eq!(cup.organiser.attempt(&deleting("Organiser")).await, "CONFLICT");

    let of_heir = |name| cup.field(name, &format!("playerId: {}", heir.id));
    cup.organiser.run(&of_heir("tournamentAddOrganiser")).await;
    cup.organiser.run(&deleting("Organiser")).await;
    assert_eq!(empty.read_as(&heir, "status").await["status"], "CANCELLED");
    assert_eq!(heir.attempt(&of_heir("tournamentRemoveOrganiser")).await, "CONFLICT");
    assert_eq!(heir.attempt(&deleting("Heir")).await, "CONFLICT");

    let admin = app.poker(json!({})).await.started(3).await.club.admin;
    let name = admin.read("viewer { player { name } }").await["player"]["name"].take();
    assert_eq!(admin.attempt(&deleting(name.as_str().unwrap())).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_export_has_the_tournaments_that_a_player_organises_and_only_listed_columns() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let url = &cup.organiser.read("viewer { dataExportUrl }").await["dataExportUrl"];
    let file: Value = cup.organiser.download(url).await.json().await.unwrap();
    assert_eq!(each(&file["tournaments"], "/status"), ["running"]);
    let columns: Vec<_> = file["players"][0].as_object().unwrap().keys().collect();
    let mut expected =
        ["id", "name", "avatar_url", "is_guest", "is_admin", "time_zone", "created_at"];
    expected.sort_by_key(|name| columns.iter().position(|it| it == name));
    assert_eq!(columns, expected);
}
