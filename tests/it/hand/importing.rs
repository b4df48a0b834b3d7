use reqwest::multipart::{Form, Part};

use crate::harness::*;

async fn upload(client: &Client, file: Vec<u8>) -> Value {
    let query =
        "mutation($file: Upload!) { handImportFile(file: $file) { hands { finishingStacks } } }";
    let form = Form::new()
        .text("operations", json!({ "query": query, "variables": { "file": null } }).to_string())
        .text("map", r#"{ "0": ["variables.file"] }"#)
        .part("0", Part::bytes(file).file_name("hands.txt"));
    client.post().multipart(form).send().await.unwrap().json().await.unwrap()
}

async fn library_size(client: &Client) -> usize {
    each(&client.read("viewer { hands { nodes { id } } }").await["hands"]["nodes"], "").len()
}

#[tokio::test(flavor = "multi_thread")]
async fn importing_each_export_gives_the_same_hand() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let text = "€0.25/€0.50, big blind ante 0.50. SB (Wren): 12.05. BB: 50. HJ (old kite): 70, 9s 9d. Hero: HJ
        HJ raises to 1.50, SB all in, BB folds, HJ calls. SB shows Ah Kd. Board 2c 7d Kh Js 9c";
    let whole = "decimals currencySign players { position name isHero stack cards } decisions { seat toCall pot } board awards { seat amount } finishingStacks";
    let hand = guest.hand(text).await;
    for format in ["phh", "pokerStarsText", "plainText"] {
        let again = guest.hand(hand.read(format).await[format].as_str().unwrap()).await;
        assert_eq!(again.read(whole).await, hand.read(whole).await, "{format}");
    }
    assert_eq!(hand.read("finishingStacks").await["finishingStacks"], json!([0, 4900, 8305]));
}

#[tokio::test(flavor = "multi_thread")]
async fn warnings_name_their_hand_and_line() {
    let app = TestApp::start().await;
    let text = "1/2. BB: 9. BTN: 9. BTN folds\n\n1/2. BB: 9. BTN: 9. BTN folds\nBB wins 5";
    let imported = app.guest("Ada").await.ask(Client::IMPORT, json!({ "text": text })).await;
    assert_eq!(
        imported["warnings"],
        json!([{ "handIndex": 1, "line": 4, "message": "BB wins 2, and not 5 as stated." }])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dry_run_gives_the_hands_and_uses_none_of_the_quota() {
    let app = TestApp::with(&["--hands-per-day", "1"]).await;
    let guest = app.guest("Ada").await;
    let field = |dry_run| {
        format!("handImportFile(file: $file, dryRun: {dry_run}) {{ hands {{ finishingStacks }} }}")
    };
    let shown = guest.upload(&field(true), SAMPLE_HAND).await;
    assert_eq!(library_size(&guest).await, 0);
    assert_eq!(guest.upload(&field(false), SAMPLE_HAND).await, shown);
    assert_eq!(library_size(&guest).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn hands_that_are_sent_again_with_their_key_are_stored_once() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let field = r#"handImportFile(file: $file, idempotencyKey: "k") { hands { id } }"#;
    let text = format!("{SAMPLE_HAND}\n\n{SAMPLE_HAND}");
    let first = guest.upload(field, text.clone()).await;
    assert_eq!(guest.upload(field, text.clone()).await, first);
    let tagged = field.replace("$file", r#"$file, tags: ["bluff"]"#);
    assert_eq!(code_of(&guest.upload(&tagged, text).await), "CONFLICT");
    assert_eq!(code_of(&guest.upload(field, SAMPLE_HAND).await), "CONFLICT");
    assert_eq!(library_size(&guest).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn one_bad_hand_fails_the_text_with_its_line() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    for (bad, extensions) in [
        ("BTN checks", json!({ "code": "ILLEGAL_ACTION", "actionIndex": 0, "line": 8 })),
        ("BTN sighs", json!({ "code": "INVALID_INPUT", "field": "text", "line": 8 })),
    ] {
        let text = format!("{SAMPLE_HAND}\n\n1/2, heads-up\n{bad}");
        assert_eq!(
            guest.error(Client::IMPORT, json!({ "text": text })).await["extensions"],
            extensions
        );
    }
    assert_eq!(library_size(&guest).await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_call_takes_1000_hands_and_keeps_their_order() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let walks = |count| {
        (1..=count).map(|n| format!("1/2. BB: {}. BTN: 9. BTN folds\n", n + 2)).collect::<String>()
    };
    let error = guest.error(Client::IMPORT, json!({ "text": walks(1001) })).await;
    assert_eq!(error["extensions"]["code"], "LIMIT_EXCEEDED");

    assert_eq!(
        each(&guest.ask(Client::IMPORT, json!({ "text": walks(1000) })).await["hands"], "").len(),
        1000
    );
    let newest = guest.read("viewer { hands(first: 3) { nodes { players { stack } } } }").await;
    assert_eq!(each(&newest["hands"]["nodes"], "/players/0/stack"), [1002, 1001, 1000]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_may_be_in_utf_16_and_up_to_5_mib() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let utf_16 =
        format!("\u{FEFF}{SAMPLE_HAND}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let response = upload(&guest, utf_16).await;
    assert_eq!(response["data"]["handImportFile"]["hands"][0]["finishingStacks"][5], 243);
    assert_eq!(code_of(&upload(&guest, vec![b'\n'; (5 << 20) + 1]).await), "LIMIT_EXCEEDED");
    assert_eq!(
        code_of(&upload(&guest, vec![0x89, b'P', b'N', b'G', 0, 0xFF]).await),
        "INVALID_INPUT"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn new_hands_have_a_daily_quota() {
    let app = TestApp::with(&["--hands-per-day", "2"]).await;
    let guest = app.guest("Ada").await;
    guest.hand(SAMPLE_HAND).await;
    let error = guest
        .error(Client::IMPORT, json!({ "text": format!("{SAMPLE_HAND}\n\n{SAMPLE_HAND}") }))
        .await;
    assert_eq!(
        (error["extensions"]["code"].as_str(), library_size(&guest).await),
        (Some("RATE_LIMITED"), 1)
    );
}
