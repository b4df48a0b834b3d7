use futures_util::future::join_all;

use crate::harness::*;

const CREATE: &str = "mutation($input: HandInput!) { handCreate(input: $input) { hand { id } } }";

fn six_handed(more: Value) -> Value {
    let mut input = json!({ "smallBlind": 1, "bigBlind": 2, "hero": "BTN", "players": [{}, {}, {}, {}, {}, {}] });
    input.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({ "input": input })
}

async fn create(client: &Client, more: Value) -> Hand {
    Hand {
        id: client.ask(CREATE, six_handed(more)).await["hand"]["id"].take(),
        client: client.clone(),
    }
}

async fn add(hand: &Hand, action: &str, selection: &str) -> Value {
    hand.change("handAddAction", &format!("action: {{ {action} }}"), selection).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_enters_a_hand_a_step_at_a_time_and_is_told_what_is_next() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let hand = create(&guest, json!({})).await;
    for action in [
        "kind: FOLD",
        "kind: RAISE, amount: 6",
        "kind: FOLD_TO_HERO",
        "kind: RAISE, amount: 18",
        "kind: FOLD",
    ] {
        add(&hand, action, "id").await;
    }
    let next = "status nextDecision { position toCall minRaiseTo maxRaiseTo legalActions pot sizes { thirdPot halfPot pot twicePot twiceBet } }";
    assert_eq!(
        add(&hand, "kind: FOLD, position: BB", next).await,
        json!({ "status": "BETTING", "nextDecision": {
            "position": "MP", "toCall": 12, "minRaiseTo": 30, "maxRaiseTo": 200, "pot": 27,
            "legalActions": ["FOLD", "CALL", "RAISE", "ALL_IN"],
            "sizes": { "thirdPot": 31, "halfPot": 38, "pot": 57, "twicePot": 96, "twiceBet": 36 },
        } })
    );
    assert_eq!(
        add(&hand, "kind: CALL", "status nextStreet").await,
        json!({ "status": "DEALING", "nextStreet": "FLOP" })
    );
    add(&hand, r#"kind: BOARD, cards: "Ks7d??""#, "id").await;
    for line in ["check", "I bet 22", "MP calls", "turn 5♥", "check, bet 55, fold"] {
        hand.change("handAddLine", &format!("text: {}", json!(line)), "id").await;
    }

    let cards = r#"players: [{ position: BTN, cards: "as kh" }], board: "Ks7d2c5h""#;
    let whole = "phh status pots { amount } hero { net } awards { seat amount madeHand { name } }";
    let filled = hand.change("handSetCards", cards, whole).await;
    assert_eq!(filled, guest.hand(SAMPLE_HAND).await.read(whole).await);
    assert_eq!((&filled["status"], &filled["hero"]["net"]), (&json!("COMPLETE"), &json!(43)));
    assert_eq!(filled["awards"], json!([{ "seat": 5, "amount": 83, "madeHand": null }]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_that_is_sent_again_with_its_key_is_stored_once() {
    const KEYED: &str = r#"mutation($input: HandInput!) {
        handCreate(input: $input, idempotencyKey: "k") { hand { id } }
    }"#;
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let answers = join_all((0..5).map(|_| ada.ask(KEYED, six_handed(json!({}))))).await;
    assert!(answers.iter().all(|answer| answer == &answers[0]), "{answers:?}");

    let hand = Hand { id: answers[0]["hand"]["id"].clone(), client: ada.clone() };
    add(&hand, "kind: FOLD", "id").await;
    assert_eq!(ada.ask(KEYED, six_handed(json!({}))).await, answers[0]);
    for other in [json!({ "bigBlind": 4 }), json!({ "title": "Another" })] {
        assert_eq!(code_of(&ada.send(KEYED, six_handed(other)).await), "CONFLICT");
    }
    assert_eq!(
        ada.read("viewer { hands { nodes { actionCount } } }").await["hands"]["nodes"],
        json!([{ "actionCount": 1 }])
    );
    assert_ne!(bo.ask(KEYED, six_handed(json!({}))).await, answers[0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_action_says_what_was_possible_and_stores_nothing() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let opening = json!([{ "kind": "FOLD_TO_HERO" }, { "kind": "RAISE", "amount": 14 }]);
    let hand = create(&guest, json!({ "actions": opening })).await;
    let error = hand.error("handAddAction", "action: { kind: CHECK }").await;
    assert_eq!(error["message"], "SB must call 13, raise to at least 26, or fold.");
    assert_eq!(error["extensions"], json!({ "code": "ILLEGAL_ACTION", "actionIndex": 4 }));
    assert_eq!(hand.attempt("handAddLine", r#"text: "fold, check""#).await, "ILLEGAL_ACTION");
    assert_eq!(hand.read("actionCount").await["actionCount"], 4);

    let whole = six_handed(json!({ "actions": [{ "kind": "FOLD_TO_HERO" }, { "kind": "CHECK" }] }));
    assert_eq!(guest.error(CREATE, whole).await["extensions"]["actionIndex"], 1);
    assert_eq!(
        each(&guest.read("viewer { hands { nodes { id } } }").await["hands"]["nodes"], "/id"),
        [hand.id]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_retried_line_succeeds_only_if_it_is_the_one_that_the_hand_has() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let hand = create(&guest, json!({})).await;
    let line = |text: &str, is_retry: bool| {
        format!(r#"text: "{text}", afterActions: 0, isRetry: {is_retry}"#)
    };
    let retry = format!(
        "mutation {{ handAddLine(handId: {}, {}) {{ actionCount hand {{ actionCount }} }} }}",
        hand.id,
        line("fold, call", true)
    );
    let counts = |now: usize| json!({ "actionCount": 2, "hand": { "actionCount": now } });
    assert_eq!(guest.ask(&retry, json!({})).await, counts(2));
    add(&hand, "kind: FOLD", "id").await;
    assert_eq!(guest.ask(&retry, json!({})).await, counts(3));
    assert_eq!(hand.attempt("handAddLine", &line("fold, call", false)).await, "CONFLICT");
    assert_eq!(hand.attempt("handAddLine", &line("fold, fold", true)).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn wrong_input_names_its_field() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    for (field, more) in [
        ("bigBlind", json!({ "bigBlind": 0 })),
        ("decimals", json!({ "decimals": -1 })),
        ("currencySign", json!({ "currencySign": "USD" })),
        ("players", json!({ "players": [{}] })),
        ("players", json!({ "players": [{ "name": "a\nb" }, {}] })),
        ("players.cards", json!({ "players": [{ "cards": "AK" }, {}] })),
        ("hero", json!({ "hero": "LJ" })),
        ("amount", json!({ "actions": [{ "kind": "RAISE" }] })),
        ("amount", json!({ "actions": [{ "kind": "FOLD", "amount": 5 }] })),
        ("cards", json!({ "actions": [{ "kind": "BOARD", "cards": "Zz" }] })),
        ("position", json!({ "actions": [{ "kind": "FOLD", "position": "HJ" }] })),
        ("title", json!({ "title": " " })),
    ] {
        let error = guest.error(CREATE, six_handed(more)).await;
        assert_eq!(
            error["extensions"],
            json!({ "code": "INVALID_INPUT", "field": field }),
            "{error}"
        );
    }
    assert_eq!(
        app.visitor().error(CREATE, six_handed(json!({}))).await["extensions"]["code"],
        "UNAUTHENTICATED"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_step_is_taken_back_whole_even_after_a_restart() {
    let mut app = TestApp::start().await;
    let hand = create(&app.guest("Ada").await, json!({})).await;
    assert_eq!(add(&hand, "kind: FOLD_TO_HERO", "actionCount").await["actionCount"], 3);
    app.restart(&[]).await;
    assert_eq!(hand.change("handTakeBack", "", "actionCount").await["actionCount"], 0);
    assert_eq!(hand.attempt("handTakeBack", "").await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_taps_on_one_step_only_one_counts() {
    let app = TestApp::start().await;
    let hand = create(&app.guest("Ada").await, json!({})).await;
    let taps =
        (0..6).map(|_| hand.attempt("handAddAction", "action: { kind: FOLD }, afterActions: 0"));
    let mut outcomes = join_all(taps).await;
    outcomes.sort();
    assert_eq!(outcomes, ["CONFLICT", "CONFLICT", "CONFLICT", "CONFLICT", "CONFLICT", "OK"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_is_corrected_unless_that_makes_an_action_illegal() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(SAMPLE_HAND).await;
    let arguments = r#"position: MP, input: { name: "Wren", stack: 150, isHero: true }"#;
    let hero = hand.change("handUpdatePlayer", arguments, "hero { name stack net }").await;
    assert_eq!(hero["hero"], json!({ "name": "Wren", "stack": 150, "net": -40 }));
    assert_eq!(
        hand.attempt("handUpdatePlayer", "position: BTN, input: { stack: 50 }").await,
        "ILLEGAL_ACTION"
    );
    assert_eq!(
        hand.attempt("handSetCards", r#"players: [{ position: MP, cards: "Ks2d" }]"#).await,
        "ILLEGAL_ACTION"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_replay_has_frames_and_exact_equities() {
    let app = TestApp::start().await;
    let text = "1/2. BB: 50, Kd Kc. BTN: 50, As Ah. all in, all in. Board 2c 7d 9h Ks 3s";
    let hand = app.guest("Ada").await.hand(text).await;
    let seats = "seats { stack bet status cards badge { label amount } madeHand { category } }";
    let read = hand.read(&format!("frames {{ kind caption board totalPot {seats} }} equities {{ street seats equities {{ wins ties }} }}")).await;

    assert_eq!(each(&read["equities"], "/street"), ["PREFLOP", "FLOP", "TURN", "RIVER"]);
    assert_eq!(each(&read["equities"], "/equities/1/wins"), [1_388_072, 907, 2, 0]);
    assert_eq!(
        each(&read["frames"], "").last().unwrap(),
        &json!({
            "kind": "AWARD", "caption": "BB wins 100 with three of a kind, Kings", "totalPot": 100,
            "board": ["2c", "7d", "9h", "Ks", "3s"],
            "seats": [
                { "stack": 100, "bet": 0, "status": "ACTIVE", "cards": ["Kd", "Kc"], "badge": { "label": "Win", "amount": 100 }, "madeHand": { "category": "THREE_OF_A_KIND" } },
                { "stack": 0, "bet": 0, "status": "ALL_IN", "cards": ["As", "Ah"], "badge": null, "madeHand": { "category": "PAIR" } },
            ],
        })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn anyone_may_ask_for_an_equity_that_is_possible() {
    let app = TestApp::start().await;
    let read = app.visitor().read(r#"equity(hands: ["AsAh", "KdKc"]) { wins ties boards }"#).await;
    assert_eq!(read[0], json!({ "wins": 1_388_072, "ties": 6_538, "boards": 1_712_304 }));
    let error = app
        .visitor()
        .error(r#"{ equity(hands: ["AsAh", "KdKc"], board: "As2c3c") { wins } }"#, json!({}))
        .await;
    assert_eq!(error["extensions"], json!({ "code": "INVALID_INPUT", "field": "board" }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_digest_notices_an_action_that_was_replaced() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand("1/2, heads-up. BTN raises to 6").await;
    let seen = hand.read("actionsDigest").await["actionsDigest"].take();
    let call = format!(r#"text: "BB calls", afterActions: 1, afterDigest: {seen}, isRetry: true"#);
    hand.change("handTakeBack", &format!("afterDigest: {seen}"), "id").await;
    hand.change("handAddLine", r#"text: "BTN raises to 20""#, "id").await;
    assert_eq!(hand.attempt("handAddLine", &call).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn players_are_corrected_together_and_an_all_in_follows_its_stack() {
    let app = TestApp::start().await;
    let text = "1/2, heads-up. BB (Al): 100. BTN (Bo): 100. BTN all in, BB calls";
    let hand = app.guest("Ada").await.hand(text).await;
    for (stack, pot) in [(300, 600), (40, 80)] {
        let players = format!(
            r#"players: [{{ position: BB, input: {{ name: "Bo", stack: 300 }} }}, {{ position: BTN, input: {{ name: "Al", stack: {stack} }} }}]"#
        );
        assert_eq!(hand.change("handUpdatePlayers", &players, "totalPot").await["totalPot"], pot);
    }
}
