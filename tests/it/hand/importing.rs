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
    for format in ["phh", "pokerStarsText", "plainText", "openHandHistory"] {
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
async fn a_bad_hand_is_left_out_and_alone_it_is_an_error_that_marks_its_words() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let bad = "1/2, heads-up\nBTN checks";
    assert_eq!(
        guest.error(Client::IMPORT, json!({ "text": bad })).await["extensions"],
        json!({ "code": "ILLEGAL_ACTION", "actionIndex": 0, "line": 2, "column": 5, "length": 6 })
    );
    assert_eq!(library_size(&guest).await, 0);

    let field = "handImportFile(file: $file) { leftOut { line message } }";
    let message = "BTN must call 1, raise to at least 4, or fold.";
    assert_eq!(
        guest.upload(field, format!("{SAMPLE_HAND}\n\n{bad}")).await["data"]["handImportFile"]["leftOut"],
        json!([{ "line": 8, "message": message }])
    );
    assert_eq!(library_size(&guest).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_with_a_site_number_is_stored_once_for_each_player() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let text = ada.hand(SAMPLE_HAND).await.read("pokerStarsText").await["pokerStarsText"].take();
    let text = text.as_str().unwrap();
    let other = text.replacen("Hand #", "Hand #7", 1);
    let duplicates = async |client: &Client, arguments: &str, text: String| {
        let field = format!("handImportFile(file: $file {arguments}) {{ duplicateCount }}");
        client.upload(&field, text).await["data"]["handImportFile"]["duplicateCount"].take()
    };
    assert_eq!(duplicates(&bo, "", format!("{text}\n\n{text}")).await, 1);
    assert_eq!(duplicates(&bo, "dryRun: true", text.replace('\n', "\r\n")).await, 1);
    for _retry in 0..2 {
        assert_eq!(
            duplicates(&bo, r#"idempotencyKey: "k""#, format!("{text}\n\n{other}")).await,
            1
        );
    }
    assert_eq!(library_size(&bo).await, 2);

    let both =
        tokio::join!(duplicates(&ada, "", other.clone()), duplicates(&ada, "", other.clone()));
    assert_ne!(both.0, both.1);
    assert_eq!(library_size(&ada).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_assumed_suit_can_be_changed_on_import_or_later() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let text = "1/2. Wren is a nit. I open AKo to 6 on the button, blinds fold";
    let field = r#"handImportFile(file: $file, choices: { swaps: [{ from: "As", to: "Ad" }] }) {
        hands { assumedCards hero { cards } }
    }"#;
    assert_eq!(
        guest.upload(field, text).await["data"]["handImportFile"]["hands"],
        json!([{ "assumedCards": ["Kh"], "hero": { "cards": ["Ad", "Kh"] } }])
    );
    let hand = guest.hand(text).await;
    let swap = r#"mutation($id: ID!) {
        handSwapCard(handId: $id, input: { from: "Kh", to: "Kc" }) { hand { assumedCards notes } }
    }"#;
    let id = hand.read("id").await;
    assert_eq!(
        guest.ask(swap, id.clone()).await["hand"],
        json!({ "assumedCards": ["As"], "notes": ["Wren is a nit."] })
    );
    assert_eq!(guest.error(swap, id).await["extensions"]["code"], "INVALID_INPUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_rake_a_second_board_and_a_cash_out_change_what_players_net() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let text = "1/2, heads-up. BB: 100, Ks Kd. BTN: 100, As Ad. BTN all in, BB calls. Board 2c 7d 9h Js 3c";
    let id = guest.hand(text).await.read("id").await;
    let settle = |input: &str| {
        format!(
            "mutation($id: ID!) {{ handSettle(handId: $id, input: {{ {input} }}) {{ hand {{ totalPot players {{ net }} }} }} }}"
        )
    };
    for (input, nets) in [
        ("rake: 4", [-100, 96]),
        (r#"reruns: ["Kc 8d 4h 5s Qc"]"#, [-2, -2]),
        ("reruns: [], cashOuts: [{ position: BB, amount: 35 }]", [-65, 96]),
    ] {
        let hand = guest.ask(&settle(input), id.clone()).await["hand"].take();
        assert_eq!(
            (&hand["totalPot"], each(&hand["players"], "/net")),
            (&json!(200), nets.map(Value::from).into()),
            "{input}"
        );
    }
    assert_eq!(guest.error(&settle("rake: 201"), id).await["extensions"]["code"], "ILLEGAL_ACTION");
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
