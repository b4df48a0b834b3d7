//! Importing a directory. `podium-sheet` has the tests of each kind of file.

use crate::harness::*;

const PREVIEW: &str = "createdCount duplicates { line message } nearMatches { line } errors { line }
    warnings { line message }
    preview { headerLine columns { number title field } firstRows { line values { field text } } refusal }";

/// Imports a file with these further arguments, and returns the payload or the error's code.
async fn import(club: &Club, arguments: &str, file: &str) -> Value {
    let field = club.field("directoryImport", &format!("file: $file {arguments}"));
    let mut response = club.admin.upload(&format!("{field} {{ {PREVIEW} }}"), file).await;
    match code_of(&response).as_str() {
        "OK" => response["data"]["directoryImport"].take(),
        code => code.into(),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_creates_the_good_rows_and_reports_the_rest_by_line() {
    let app = TestApp::start().await;
    let club = app.club(&["Zoë Müller", "Tam Whitlock"]).await;
    let file = "Members\n\nFull name;E-mail\nZOE\u{308}  MÜLLER;\nTam Whitlocke;\n;ghost@example.com\nBo;not an address\nCy;\ncy;\nMuller Zoe;\n";
    assert_eq!(code_of(&club.import(&club.recruit("STAFF").await, file).await), "FORBIDDEN");
    assert_eq!(code_of(&club.import(&club.admin, "email\nada@example.com").await), "INVALID_INPUT");

    let report = club.import(&club.admin, file).await["data"]["directoryImport"].take();
    let lines = ["duplicates", "nearMatches", "errors"].map(|list| each(&report[list], "/line"));
    assert_eq!((&report["createdCount"], json!(lines)), (&json!(4), json!([[4, 9], [5, 10], [6]])));
    assert_eq!(report["nearMatches"][0]["message"], "“Tam Whitlocke” is much like “Tam Whitlock”.");
    assert_eq!(club.names("").await.len(), 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_changes_nothing_and_reports_what_the_import_then_does() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada King"]).await;
    let file = "Timestamp,Your name,Your email\n1,Ada King,ada@example.com\n2,Bo,no email\n3,,\n";
    let log = club.read("auditLog { nodes { kind } }").await;
    let dry = import(&club, "dryRun: true", file).await;
    assert_eq!(
        dry,
        json!({
            "createdCount": 1,
            "duplicates": [{
                "line": 2,
                "message": "“Ada King” is in the directory, or earlier in the file. This row has ada@example.com.",
            }],
            "nearMatches": [],
            "errors": [{ "line": 4 }],
            "warnings": [{ "line": 3, "message": "“no email” is not an email address, so it goes in the notes." }],
            "preview": {
                "headerLine": 1,
                "columns": [
                    { "number": 1, "title": "Timestamp", "field": null },
                    { "number": 2, "title": "Your name", "field": "NAME" },
                    { "number": 3, "title": "Your email", "field": "EMAIL" },
                ],
                "firstRows": [{
                    "line": 3,
                    "values": [{ "field": "NAME", "text": "Bo" }, { "field": "NOTES", "text": "Email: no email" }],
                }],
                "refusal": null,
            },
        })
    );
    assert_eq!(club.names("").await, ["Ada King"]);
    assert_eq!(club.read("auditLog { nodes { kind } }").await, log);

    assert_eq!(import(&club, "", file).await, dry);
    let bo = club.entry("Bo").await;
    assert_eq!([&bo["email"], &bo["notes"]], [&Value::Null, &json!("Email: no email")]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_is_for_admins_too() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let as_staff = Club { admin: club.recruit("STAFF").await, ..club };
    assert_eq!(import(&as_staff, "dryRun: true", "Name\nAda").await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_with_unknown_titles_is_imported_once_its_columns_are_chosen() {
    let app = TestApp::start().await;
    let (club, file) = (app.club(&[]).await, "Pelaaja;Puhelin\nAda;555 0101\n");
    assert_eq!(import(&club, "", file).await, "INVALID_INPUT");
    let preview = import(&club, "dryRun: true", file).await["preview"].take();
    assert_eq!(each(&preview["columns"], "/number"), [1, 2]);
    assert!(
        preview["refusal"].as_str().unwrap().contains("choose the column that holds the names")
    );

    let choosing = |second| {
        format!("options: {{ headerLine: 1, columns: [{{ number: 1, field: NAME }}, {second}] }}")
    };
    for unfit in ["{ number: 3, field: PHONE }", "{ number: 2, field: SEED }"] {
        assert_eq!(import(&club, &choosing(unfit), file).await, "INVALID_INPUT");
    }
    import(&club, &choosing("{ number: 2, field: PHONE }"), file).await;
    assert_eq!(club.names("").await, ["Ada"]);
    assert_eq!(club.entry("Ada").await["phone"], "555 0101");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_person_of_the_same_name_is_kept_on_request_and_a_retry_adds_nobody() {
    let app = TestApp::start().await;
    let (club, file) = (app.club(&["Ada"]).await, "Name\nAda\nBo\nBo\n");
    let options = "options: { keepLines: [4], expectedCount: 2 }";
    let report = import(&club, options, file).await;
    let lines = ["duplicates", "nearMatches"].map(|list| each(&report[list], "/line"));
    assert_eq!(json!(lines), json!([[2], [4]]));
    assert_eq!(import(&club, options, file).await, "CONFLICT");
    assert_eq!(club.names("bo").await, ["Bo", "Bo"]);
}

fn many_people(count: usize) -> String {
    (0..count).fold("name\n".to_owned(), |file, n| file + &format!("Person {n}\n"))
}

async fn entries(app: &TestApp) -> i64 {
    number(&app.service().db, "SELECT COUNT(*) FROM directory_entries").await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_is_reported_in_the_middle_of_an_import_which_a_job_can_finish() {
    let app = TestApp::on_sqlite(&[]).await;
    let (club, cup) = (app.club(&[]).await, app.started("SINGLE", 2).await);
    let reporting = async {
        eventually("the import has begun", async || entries(&app).await > 0).await;
        cup.play_out().await;
    };
    tokio::select! {
        report = club.import(&club.admin, many_people(20_000)) => panic!("it came first: {report}"),
        () = reporting => {}
    }
    app.advance(chrono::TimeDelta::seconds(5));
    app.run_jobs().await;
    assert_eq!(entries(&app).await, 20_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_is_sent_twice_at_once_adds_its_people_once() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let send = || club.import(&club.admin, many_people(1200));
    let (first, second) = tokio::join!(send(), send());
    let mut created =
        [first, second].map(|it| it["data"]["directoryImport"]["createdCount"].as_u64());
    created.sort();
    assert_eq!((created, entries(&app).await), ([Some(0), Some(1200)], 1200));
}
