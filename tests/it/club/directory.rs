use chrono::TimeDelta;

use super::cup_between;
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_search_finds_word_starts_in_any_case_or_accent_best_match_first() {
    let app = TestApp::start().await;
    let club = app
        .club(&[
            "Mary Annika",
            "Annabel",
            "Joanna",
            "Mary Ann",
            "Ann",
            "Łukasz Wrona",
            "Renée O’Brien",
            "Olga Berg",
            "A.J. Ёлкин",
        ])
        .await;
    app.club(&["Ann Elsewhere", "Mary Ann Elsewhere"]).await;
    club.import(&club.admin, "name,nickname\nBjörn,The Bear").await;
    for (search, found) in [
        ("ann", &["Ann", "Annabel", "Mary Ann", "Mary Annika"][..]),
        ("luk", &["Łukasz Wrona"]),
        ("WRO ŁU", &["Łukasz Wrona"]),
        ("o'b", &["Renée O’Brien"]),
        ("brien", &["Renée O’Brien"]),
        ("bear", &["Björn"]),
        ("aj", &["A.J. Ёлкин"]),
        ("елк", &["A.J. Ёлкин"]),
        ("ann OR", &[]),
    ] {
        assert_eq!(club.names(search).await, found, "{search}");
    }
    for odd in ["\"", "'", "*", "NEAR(", "a & !", "club: x", "\0", "\\"] {
        assert!(club.names(odd).await.len() <= 5, "{odd}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn without_a_search_the_most_recently_active_come_first() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo", "Cy"]).await;
    for name in ["Bo", "Ada", "Cy", "Bo"] {
        app.advance(TimeDelta::milliseconds(500));
        cup_between(&club, &[name]).await;
    }
    assert_eq!(club.names("").await, ["Bo", "Cy", "Ada"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_reaches_the_search_the_rosters_and_the_audit_log() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let staff = club.recruit("STAFF").await;
    let input = r#"input: { name: "Ada King", phone: "0123", email: "ada@example.com" }"#;
    staff.run(&club.field("directoryEntryCreate", input)).await;
    let (id, cup) =
        (club.entry("king").await["id"].take(), cup_between(&club, &["Ada King"]).await);
    app.advance(TimeDelta::seconds(1));
    let update = |input: &str| format!("directoryEntryUpdate(entryId: {id}, input: {{ {input} }})");
    assert_eq!(staff.attempt(&update(r#"email: "none""#)).await, "INVALID_INPUT");
    assert_eq!(club.recruit("MEMBER").await.attempt(&update("email: null")).await, "NOT_FOUND");
    staff.run(&update(r#"name: "Ada Byron", email: null"#)).await;

    assert_eq!(
        (club.names("king").await, club.names("byr").await),
        (vec![], vec![json!("Ada Byron")])
    );
    assert_eq!(
        cup.read("teams { players { name } }").await["teams"][0]["players"][0]["name"],
        "Ada Byron"
    );
    let log = club.read("auditLog { nodes { kind actor { name } before { name email } after { email phone } } }").await;
    assert_eq!(each(&log["auditLog"]["nodes"], "/kind"), ["UPDATED", "CREATED"]);
    assert_eq!(
        log["auditLog"]["nodes"][0],
        json!({
            "kind": "UPDATED", "actor": { "name": "STAFF" },
            "before": [{ "name": "Ada King", "email": "ada@example.com" }], "after": { "email": null, "phone": "0123" },
        })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn an_export_keeps_a_formula_as_text_and_imports_back() {
    let app = TestApp::start().await;
    let (club, other) = (app.club(&[]).await, app.club(&[]).await);
    club.import(&club.admin, "name,phone\n=1+1,+44 7700").await;
    let url = club.read("directoryCsvUrl").await["directoryCsvUrl"].take();
    assert_eq!(
        [app.visitor().download(&url).await.status(), other.admin.download(&url).await.status()],
        [401, 403]
    );

    let csv = club.admin.download(&url).await.bytes().await.unwrap();
    assert!(String::from_utf8_lossy(&csv).contains("'=1+1"));
    other.import(&other.admin, csv).await;
    let entry = other.entry("").await;
    assert_eq!([&entry["name"], &entry["phone"]], ["=1+1", "+44 7700"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_entry_its_player_and_its_qr_code_are_for_that_clubs_staff_alone() {
    let app = TestApp::start().await;
    let (club, other) = (app.club(&["Ada", "Bo"]).await, app.club(&[]).await);
    let (entry, cup) =
        (club.entry("Ada").await, cup_between(&club, &["Ada", "Bo"]).await.started().await);
    let scan = format!("scannedEntry(text: {}) {{ name }}", entry["qrCodeText"]);
    for (client, is_staff) in [
        (club.recruit("STAFF").await, true),
        (club.recruit("MEMBER").await, false),
        (other.admin.clone(), false),
    ] {
        for id in [&entry["id"], &entry["player"]["id"]] {
            assert_eq!(
                client.read(&format!("node(id: {id}) {{ id }}")).await.is_object(),
                is_staff
            );
        }
        assert_eq!(club.read_as(&client, &scan).await["scannedEntry"].is_object(), is_staff);
        assert_eq!(
            client.download(&entry["qrCodeUrl"]).await.status(),
            if is_staff { 200 } else { 404 }
        );
    }
    assert_eq!(other.read_as(&club.admin, &scan).await["scannedEntry"], Value::Null);
    let selection = "teams { players { tournaments { nodes { id } } nextMatch { id } } }";
    let seen = cup.read_as(&app.visitor(), selection).await;
    assert_eq!(
        seen["teams"][0]["players"][0],
        json!({ "tournaments": { "nodes": [] }, "nextMatch": null })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_qr_code_scans_to_its_entrys_text() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada"]).await;
    let entry = club.entry("Ada").await;
    let png = club.admin.download(&entry["qrCodeUrl"]).await.bytes().await.unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(side, side, |x, y| pixels[y * side + x]);
    let text = picture.detect_grids()[0].decode().unwrap().1;
    assert!(text.starts_with("podium://player/") && entry["qrCodeText"] == text);
}
