//! Benchmarks a club of the largest size over HTTP: an import, the typeahead, and the time that a
//! bust takes as a poker tournament grows.
//!
//! The benchmark runs the integration tests' server, so it uses SQLite unless
//! `PODIUM_TEST_POSTGRES` is set.

#![allow(clippy::unwrap_used)]

#[allow(dead_code, unused_imports)]
#[path = "../tests/it/harness/mod.rs"]
mod harness;

use std::time::{Duration, Instant};

use harness::*;
use podium_service::{Clock, Random};

const ENTRIES: usize = 100_000;
const SEARCHES: usize = 200;
const BUSTS: usize = 200;
const SYLLABLES: [&str; 30] = [
    "an", "ber", "ca", "do", "el", "fi", "gar", "ha", "is", "jo", "ka", "łu", "ma", "ne", "o'b",
    "pe", "qui", "ro", "sa", "té", "ul", "vi", "wa", "xi", "yo", "zo", "mi", "son", "li", "da",
];

#[tokio::main]
async fn main() {
    let app = TestApp::on(Clock::system(), &["--rate-limit", "off"]).await;
    let club = app.club(&[]).await;
    let mut names = names();
    Random::seeded(1).shuffle(&mut names);

    let began = Instant::now();
    let report = club.import(&club.admin, format!("name\n{}", names.join("\n"))).await;
    assert_eq!(report["data"]["directoryImport"]["createdCount"], ENTRIES);
    println!("import of {ENTRIES} rows: {:.1?}", began.elapsed());

    typeahead(&club, &names).await;
    busts(&club).await;
}

/// Returns every combination of 200 given names and 500 surnames.
fn names() -> Vec<String> {
    let word =
        |number: usize, end| format!("{}{}{end}", SYLLABLES[number % 30], SYLLABLES[number / 30]);
    (0..ENTRIES)
        .map(|index| format!("{} {}", word(index % 200, "n"), word(index / 200, "sky")))
        .collect()
}

/// Times searches for prefixes of names, both as they are written and with the surname first.
async fn typeahead(club: &Club, names: &[String]) {
    let surname_first: Vec<String> = names[..SEARCHES]
        .iter()
        .map(|name| name.rsplit(' ').collect::<Vec<_>>().join(" "))
        .collect();
    for typed in [0, 1, 2, 3, 5, 8, 11, 30] {
        let mut times = Vec::new();
        for name in names[..SEARCHES].iter().chain(&surname_first) {
            let search: String = name.chars().take(typed).collect();
            let field = format!(
                "directory(search: {}, first: 10) {{ nodes {{ name player {{ id }} }} }}",
                json!(search)
            );
            let began = Instant::now();
            let found = club.read(&field).await;
            times.push(began.elapsed());
            assert!(found["directory"]["nodes"][0].is_object(), "nothing for {search}");
        }
        times.sort();
        let median = times[times.len() / 2];
        let slow = times[times.len() * 99 / 100];
        println!(
            "typeahead, {typed:2} characters: median {median:.2?}, 99th percentile {slow:.2?}"
        );
    }
}

/// Times busts in a small tournament and a large one. The two take turns, so that other load on the
/// machine affects both equally.
async fn busts(club: &Club) {
    let players = players(club, 5_000).await;
    let fields = [field(club, &players[..500]).await, field(club, &players).await];
    let selection = "action { id entry { position prize } } advice { move { player { name } to { table seat } } }
        tournament { activeCount prizePool }";
    let mut times: [Vec<Duration>; 2] = Default::default();
    for pair in players.chunks(2).take(BUSTS) {
        let arguments = format!("playerId: {}, hitmanId: {}", pair[0], pair[1]);
        for (poker, times) in fields.iter().zip(&mut times) {
            let began = Instant::now();
            let bust = poker.step("pokerBust", &arguments, selection).await;
            times.push(began.elapsed());
            assert_eq!(
                bust["action"]["entry"]["position"],
                bust["tournament"]["activeCount"].as_i64().unwrap() + 1
            );
        }
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        times[BUSTS / 2]
    });
    println!(
        "bust, median: {small:.2?} at 500 entries, {large:.2?} at 5,000, ratio {:.2}",
        large.div_duration_f64(small)
    );
}

async fn players(club: &Club, wanted: usize) -> Vec<Value> {
    let mut players = Vec::new();
    let mut after = Value::Null;
    while players.len() < wanted {
        let field = format!(
            "directory(first: 100, after: {after}) {{ nodes {{ player {{ id }} }} pageInfo {{ endCursor }} }}"
        );
        let page = club.read(&field).await;
        players.extend(each(&page["directory"]["nodes"], "/player/id"));
        after = page["directory"]["pageInfo"]["endCursor"].clone();
    }
    players
}

/// Starts a progressive knockout with the default payouts, which pay more places in a larger field.
async fn field(club: &Club, players: &[Value]) -> Poker {
    let terms = json!({ "bounty": 2_500, "progressive": true, "payoutShares": null });
    let poker = Poker { players: Default::default(), ..Poker::create(club, terms).await };
    for player in players {
        poker.act("pokerBuyIn", &format!("playerId: {player}")).await;
    }
    poker.started(0).await
}
