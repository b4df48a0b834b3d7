//! The dry run and the options of an import of teams.

use crate::harness::*;

/// Imports a file with these further arguments, and returns the payload or the error's code.
async fn import(cup: &Cup, arguments: &str, file: &str) -> Value {
    let field = cup.field("tournamentImportTeams", &format!("file: $file {arguments}"));
    let selection = "addedCount duplicates { line } warnings { line message }
        preview { columns { field } firstRows { values { text } } refusal }";
    let mut response = cup.organiser.upload(&format!("{field} {{ {selection} }}"), file).await;
    match code_of(&response).as_str() {
        "OK" => response["data"]["tournamentImportTeams"].take(),
        code => code.into(),
    }
}

async fn names(cup: &Cup) -> Vec<Value> {
    each(&cup.read("teams { name }").await["teams"], "/name")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_adds_no_team_and_shows_the_columns_that_were_chosen() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 1).await;
    let file = "Timestamp,Team name,Player 1 (Captain),Player 2,Player 2 IGN\n1,Owls,Ada,Bo,b0b0\n";
    let options = "options: { columns: [{ number: 4 }, { number: 5, field: PLAYER }] }";
    let dry = import(&cup, &format!("dryRun: true, {options}"), file).await;
    assert_eq!(
        json!(each(&dry["preview"]["columns"], "/field")),
        json!([null, "TEAM", "PLAYER", null, "PLAYER"])
    );
    assert_eq!(each(&dry["preview"]["firstRows"][0]["values"], "/text"), ["Owls", "Ada", "b0b0"]);
    assert_eq!(names(&cup).await, ["T1"]);
    assert_eq!(import(&cup, options, file).await, dry);
    assert_eq!(names(&cup).await, ["T1", "Owls"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_says_when_the_teams_would_be_too_many() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 1).await;
    cup.update("maxTeams: 2").await;
    assert_eq!(
        import(&cup, "dryRun: true", "Team\nOwls\nFoxes").await["preview"]["refusal"],
        "The tournament takes 2 teams, and this would make 3."
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_namesake_who_is_kept_gets_a_number_and_a_bad_avatar_loses_no_team() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 1).await;
    let file = "Name,Logo\nAda,to follow\nAda,\nAda,\nAda 2,\n";
    assert_eq!(import(&cup, "options: { expectedCount: 3 }", file).await, "CONFLICT");
    let report = import(&cup, "options: { keepLines: [3], expectedCount: 3 }", file).await;
    assert_eq!(each(&report["duplicates"], "/line"), [4]);
    assert_eq!(each(&report["warnings"], "/line"), [2, 3]);
    assert_eq!(report["warnings"][1]["message"], "“Ada” is taken, so this team is “Ada 3”.");
    let teams = cup.read("teams { name players { name } }").await["teams"].take();
    assert_eq!(each(&teams, "/name"), ["T1", "Ada", "Ada 3", "Ada 2"]);
    assert_eq!(teams[2]["players"][0]["name"], "Ada");
}
