//! Importing many past events into a club and a season.

use reqwest::multipart::{Form, Part};

use super::*;

/// Bo beats Ada, Cy and Dee at Riverside Weekly 12, on 8 March 2024.
const STARTGG: &str = include_str!("../../../rules/interchange/tests/samples/startgg.json");

/// A Challonge event in January 2024, with one match.
fn challonge(day: u32, winner: &str, loser: &str) -> String {
    let event = json!({
        "id": day, "name": format!("Week {day}"), "tournament_type": "single elimination",
        "started_at": format!("2024-01-{day:02}T19:00:00Z"), "completed_at": format!("2024-01-{day:02}T21:00:00Z"),
        "participants": [{ "id": 1, "name": winner }, { "id": 2, "name": loser }],
        "matches": [{ "round": 1, "player1_id": 1, "player2_id": 2, "winner_id": 1 }],
    });
    json!({ "tournament": event }).to_string()
}

/// Imports the files, which are named by their indexes, and returns the whole response.
async fn import(season: &Season, client: &Client, arguments: &str, files: &[&str]) -> Value {
    let field = season
        .club
        .field("clubImportEvents", &format!("files: $files seasonId: {} {arguments}", season.id));
    let selection = "events { fileNames status name startedAt winner message } names { name kind }";
    let query = format!("mutation($files: [Upload!]!) {{ {field} {{ {selection} }} }}");
    let operations =
        json!({ "query": query, "variables": { "files": vec![Value::Null; files.len()] } });
    let map: Value = (0..files.len())
        .map(|at| (at.to_string(), json!([format!("variables.files.{at}")])))
        .collect();
    let mut form =
        Form::new().text("operations", operations.to_string()).text("map", map.to_string());
    for (at, file) in files.iter().enumerate() {
        form = form.part(at.to_string(), Part::text(file.to_string()).file_name(at.to_string()));
    }
    client.post().multipart(form).send().await.unwrap().json().await.unwrap()
}

fn statuses(response: &Value) -> Vec<Value> {
    assert_eq!(code_of(response), "OK", "{response}");
    each(&response["data"]["clubImportEvents"]["events"], "/status")
}

#[tokio::test(flavor = "multi_thread")]
async fn many_files_join_a_season_with_their_dates_and_their_regulars_and_only_once() {
    // The club counts as one tournament, and so do the three events together.
    let app = TestApp::with(&["--tournaments-per-day", "3"]).await;
    let season = Season::of(&app.club(&["Ada"]).await, "pointsByPlace: [10, 6, 3, 1]").await;
    let (club, admin) = (&season.club, &season.club.admin);
    let (first, second) = (challonge(1, "ada", "Jon Smith"), challonge(8, "John Smith", "Bo"));
    let files = [STARTGG, &second, "not JSON", &first, &second];
    let expected = ["REFUSED", "IMPORTED", "IMPORTED", "DUPLICATE", "IMPORTED"];

    assert_eq!(
        code_of(&import(&season, &club.recruit("MEMBER").await, "", &files).await),
        "FORBIDDEN"
    );
    assert_eq!(statuses(&import(&season, admin, "dryRun: true", &files).await), expected);
    assert_eq!((season.table().await, club.names("").await.len()), (String::new(), 1));
    let done = import(&season, admin, "", &files).await;
    assert_eq!(statuses(&done), expected);
    assert_eq!(
        each(&done["data"]["clubImportEvents"]["events"], "/fileNames/0"),
        ["2", "3", "1", "4", "0"]
    );
    let table = "1.Ada 16, 1.Bo 16, 3.John Smith 10, 4.Jon Smith 6, 5.Cy 3, 6.Dee 1";
    assert_eq!((season.table().await, club.names("").await.len()), (table.into(), 6));
    let dates = season.read("tournaments { nodes { event { startedAt } } }").await;
    assert_eq!(
        each(&dates["tournaments"]["nodes"], "/event/startedAt"),
        ["2024-03-08T18:00:00Z", "2024-01-08T19:00:00Z", "2024-01-01T19:00:00Z"]
    );

    let other = Season::of(club, "pointsByPlace: [10, 6, 3, 1]").await;
    assert_eq!(statuses(&import(&other, admin, "", &files).await)[1..], ["DUPLICATE"; 4]);
    assert_eq!(other.table().await, table);
    let single = format!(
        "{} {{ tournament {{ name }} }}",
        club.field("tournamentImportChallonge", "file: $file")
    );
    assert_eq!(code_of(&admin.upload(&single, first).await), "OK");
    assert_eq!(
        each(&club.read("tournaments { nodes { id } }").await["tournaments"]["nodes"], "").len(),
        3
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_imported_until_the_unclear_names_are_settled() {
    let app = TestApp::start().await;
    let season = Season::of(&app.club(&["John Smith"]).await, "").await;
    let (club, admin) = (&season.club, &season.club.admin);
    let files = [
        challonge(1, "Ada", "Bo"),
        challonge(2, "Jon Smith", "Bo"),
        challonge(3, "Jon Smith", "John Smith"),
    ];
    let files = files.each_ref().map(String::as_str);
    let preview = import(&season, admin, "dryRun: true", &files).await;
    assert_eq!(
        preview["data"]["clubImportEvents"]["names"][0],
        json!({ "name": "Jon Smith", "kind": "UNCLEAR" })
    );
    assert_eq!(code_of(&import(&season, admin, "", &files).await), "CONFLICT");
    assert_eq!((season.table().await, club.names("").await.len()), (String::new(), 1));

    let settled = import(&season, admin, r#"names: [{ name: "Jon Smith" }]"#, &files).await;
    assert_eq!(statuses(&settled), ["IMPORTED"; 3]);
    assert_eq!(season.table().await, "1.Jon Smith 4, 2.Ada 2, 2.Bo 2, 4.John Smith 1");
}
