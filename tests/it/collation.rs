//! Every list that is sorted by name orders numbers by value, and puts accented letters beside
//! their plain forms.

use crate::harness::*;

const SHUFFLED: [&str; 6] = ["zoo", "Player 10", "écart", "Player 2", "Player 1", "player 100"];
const SORTED: [&str; 6] = ["écart", "Player 1", "Player 2", "Player 10", "player 100", "zoo"];

async fn assert_searches_are_sorted(club: &Club) {
    for search in ["p", "player", "PLAYER "] {
        assert_eq!(club.names(search).await, SORTED[1..5], "{search}");
    }
    assert_eq!(club.names("player 1").await, ["Player 1", "Player 10", "player 100"]);
    assert_eq!(club.names("player 10").await, ["Player 10", "player 100"]);
    assert_eq!(club.names("eca").await, ["écart"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_directory_is_searched_and_exported_in_order() {
    let app = TestApp::start().await;
    let club = app.club(&SHUFFLED).await;
    assert_searches_are_sorted(&club).await;

    let url = club.read("directoryCsvUrl").await["directoryCsvUrl"].take();
    let csv = club.admin.download(&url).await.text().await.unwrap();
    let names: Vec<_> = csv.lines().skip(1).map(|line| line.trim_end_matches(',')).collect();
    assert_eq!(names, SORTED);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_that_ends_in_digits_finds_the_numbers_that_start_with_them() {
    let app = TestApp::start().await;
    let club = app.club(&["No 100", "No 010", "No 1b", "No 007", "No 2", "Nob", "9 Lives"]).await;
    assert_eq!(club.names("no 0").await, ["No 007", "No 010"]);
    assert_eq!(club.names("no 1").await, ["No 1b", "No 100"]);
    assert_eq!(club.names("9").await, ["9 Lives"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn entries_from_before_there_were_sort_keys_are_in_order_after_an_upgrade() {
    let mut app = TestApp::start().await;
    // A thousand more names make the migration take several batches.
    let others: Vec<_> = (0..1000).map(|number| format!("Other {number}")).collect();
    let names: Vec<_> = others.iter().map(String::as_str).chain(SHUFFLED).collect();
    let club = app.club(&names).await;
    let db = app.storage.connect().await;
    for undo in [
        "DROP INDEX directory_entries_by_club_id_sort_key_id_sort_name",
        "ALTER TABLE directory_entries DROP sort_key",
        "CREATE INDEX directory_entries_by_club_id_sort_name_id ON directory_entries (club_id, sort_name, id)",
        "DELETE FROM seaql_migrations WHERE version = 'm0017_sort_keys'",
    ] {
        sql(&db, undo).await;
    }
    app.restart(&[]).await;
    assert_searches_are_sorted(&club).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn poker_players_with_equal_chips_are_in_order() {
    let app = TestApp::start().await;
    let poker = Poker::create(&app.club(&SHUFFLED).await, json!({})).await;
    for name in SHUFFLED {
        poker.act("pokerBuyIn", &format!("playerId: {}", poker.players[name])).await;
    }
    let read = poker.read("rankings { player { name } }").await;
    assert_eq!(each(&read["rankings"], "/player/name"), SORTED);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hands_tags_and_a_librarys_are_in_order() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let (hand, sorted) = (ada.hand(SAMPLE_HAND).await, SORTED.map(str::to_lowercase));
    let input = format!("input: {{ tags: {} }}", json!(SHUFFLED));
    assert_eq!(hand.change("handUpdate", &input, "tags").await["tags"], json!(sorted));
    let listed = ada.read("viewer { handTags { name } }").await;
    assert_eq!(each(&listed["handTags"], "/name"), sorted);
}
