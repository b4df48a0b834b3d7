use crate::harness::*;

/// A hand in which Wren showed their cards, Gull never did, and the hero, Tern, mucked.
const SHOWDOWN: &str = "1/2. SB (Wren): 20. BB (Gull): 50, 7h 2d. BTN (Tern): 90, Qs Qd. Hero: BTN
    BTN raises to 20, SB calls, BB folds. SB shows As Ad. Board 2c 8d 9h Js 3s. BTN mucks";

const EVERYTHING: &str = "title owner { name } players { name cards madeHand { cards } } hero { name cards }
    actions { summary } frames { caption seats { cards madeHand { cards } } } equities { seats } finishingStacks
    awards { madeHand { cards } } phh pokerStarsText plainText tags comments { nodes { author { name } } } likes { nodes { name } }";

/// Returns the names and cards that the client can find in the hand's fields or on its share page.
async fn secrets_in(hand: &Hand) -> Vec<&'static str> {
    let page = hand.client.download(&hand.read("share { url }").await["share"]["url"]).await;
    let page = page.text().await.unwrap();
    // Search only the preview tags. The rest of the page has file names, which could contain a
    // secret's letters by chance.
    let tags = page.lines().filter(|line| line.contains("og:title") || line.contains("og:desc"));
    let all = format!("{}{}", hand.read(EVERYTHING).await, tags.collect::<String>());
    let secrets = [
        ("Ada", "Ada"),
        ("Wren", "Wren"),
        ("As", "A♠"),
        ("7h", "7♥"),
        ("Qs", "Q♠"),
        ("private", "private"),
    ];
    secrets
        .into_iter()
        .filter(|it| all.contains(it.0) || all.contains(it.1))
        .map(|it| it.0)
        .collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_is_private_until_it_is_shared_and_again_once_that_is_withdrawn() {
    let app = TestApp::start().await;
    let (hand, stranger) = (app.guest("Ada").await.hand(SAMPLE_HAND).await, app.guest("Bo").await);
    assert_eq!(hand.attempt("handLike", "").await, "CONFLICT");
    let shared = hand.shared_with(&app.visitor(), "").await;
    let url = hand.read("share { url }").await["share"]["url"].take();

    assert_eq!(
        shared.read("id viewerIsOwner totalPot").await,
        json!({ "id": shared.id, "viewerIsOwner": false, "totalPot": 83 })
    );
    assert_eq!(hand.shared_with(&stranger, "").await.id, shared.id);
    assert_eq!(hand.by(&stranger).read("id").await, Value::Null);
    for (name, arguments) in [
        ("handTakeBack", ""),
        ("handUnshare", ""),
        ("handExportVideo", ""),
        ("handUpdate", "input: {}"),
    ] {
        assert_eq!(hand.by(&stranger).attempt(name, arguments).await, "NOT_FOUND");
        assert_eq!(shared.by(&stranger).attempt(name, arguments).await, "FORBIDDEN");
    }

    assert_eq!(hand.change("handUnshare", "", "share { code }").await["share"], Value::Null);
    assert_ne!(hand.shared_with(&stranger, "").await.id, shared.id);
    assert_eq!(shared.read("id").await, Value::Null);
    assert_eq!(shared.by(&stranger).attempt("handLike", "").await, "NOT_FOUND");
    assert_eq!(app.visitor().download(&url).await.status(), 404);
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_hidden_is_in_no_field_frame_export_or_page() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(SHOWDOWN).await;
    hand.change("handUpdate", r#"input: { tags: ["private"] }"#, "id").await;
    let shared = hand.shared_with(&app.visitor(), "").await;
    hand.change("handComment", r#"text: "Should I fold?""#, "id").await;
    hand.change("handLike", "", "id").await;

    for (choices, secrets) in [
        ("", &["Ada", "Wren", "As", "Qs"][..]),
        ("otherCards: END", &["Ada", "Wren", "As", "7h", "Qs"]),
        ("hideNames: true, heroCards: SHOWDOWN, otherCards: SHOWDOWN", &["As"]),
        ("otherCards: NEVER", &[]),
    ] {
        hand.change("handSetVisibility", &format!("visibility: {{ {choices} }}"), "id").await;
        assert_eq!(secrets_in(&shared).await, secrets, "{choices}");
        assert_eq!(shared.read("finishingStacks").await["finishingStacks"], json!([42, 48, 70]));
    }
    assert_eq!(secrets_in(&hand).await.len(), 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_comment_is_removed_by_its_author_or_the_owner() {
    let app = TestApp::with(&["--comments-per-day", "2"]).await;
    let (ada, bo, cy) = (app.guest("Ada").await, app.guest("Bo").await, app.guest("Cy").await);
    let hand = ada.hand(SAMPLE_HAND).await;
    let shared = hand.shared_with(&bo, "").await;
    assert_eq!(shared.attempt("handComment", r#"text: " \n""#).await, "INVALID_INPUT");
    for text in ["Bet <b>more</b>", "Or less"] {
        app.advance(chrono::TimeDelta::seconds(1));
        shared.change("handComment", &format!("text: {}", json!(text)), "id").await;
    }
    assert_eq!(shared.attempt("handComment", r#"text: "Again""#).await, "RATE_LIMITED");

    let read = shared
        .by(&cy)
        .read("commentCount comments { nodes { id text author { name } viewerCanDelete } }")
        .await;
    let comments = &read["comments"]["nodes"];
    assert_eq!(
        (&read["commentCount"], each(comments, "/text")),
        (&json!(2), vec![json!("Bet <b>more</b>"), json!("Or less")])
    );
    assert_eq!(
        (&comments[0]["author"]["name"], &comments[0]["viewerCanDelete"]),
        (&json!("Bo"), &json!(false))
    );
    let delete = |nth: usize| format!("handCommentDelete(commentId: {})", comments[nth]["id"]);
    assert_eq!(cy.attempt(&delete(0)).await, "FORBIDDEN");
    let first = bo.attempt(&delete(0)).await;
    assert_eq!(
        [first, ada.attempt(&delete(1)).await, ada.attempt(&delete(1)).await],
        ["OK", "OK", "NOT_FOUND"]
    );
    assert_eq!(hand.read("commentCount").await["commentCount"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_like_counts_once_and_the_owner_can_remove_it() {
    let app = TestApp::start().await;
    let (bo, cy) = (app.guest("Bo").await, app.guest("Cy").await);
    let hand = app.guest("Ada").await.hand(SAMPLE_HAND).await;
    let shared = hand.shared_with(&bo, "").await;
    futures_util::future::join_all((0..4).map(|_| shared.change("handLike", "", "id"))).await;
    let both = shared.by(&cy).change("handLike", "", "likeCount viewerHasLiked").await;
    assert_eq!(both, json!({ "likeCount": 2, "viewerHasLiked": true }));

    assert_eq!(shared.attempt("handUnlike", &format!("playerId: {}", cy.id)).await, "FORBIDDEN");
    let left = hand
        .change("handUnlike", &format!("playerId: {}", cy.id), "likes { nodes { name } }")
        .await;
    assert_eq!(each(&left["likes"]["nodes"], "/name"), ["Bo"]);
    assert_eq!(
        shared.change("handUnlike", "", "likeCount viewerHasLiked").await,
        json!({ "likeCount": 0, "viewerHasLiked": false })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hand_on_a_bust_shows_to_others_only_while_it_is_shared_with_its_names() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({})).await.started(3).await;
    let (bust, stranger) = (poker.bust("Cy").await, app.guest("Di").await);
    let attach = format!("actionId: {bust}");
    let on_bust = async |client: &Client| {
        each(
            &client
                .read(&format!("node(id: {bust}) {{ ... on PokerAction {{ hands {{ id }} }} }}"))
                .await["hands"],
            "/id",
        )
    };
    assert_eq!(stranger.hand(SAMPLE_HAND).await.attempt("handAttach", &attach).await, "FORBIDDEN");

    let hand = poker.club.admin.hand(SAMPLE_HAND).await;
    let buy_in = poker.act("pokerBuyIn", "playerId: @Ed").await;
    assert_eq!(hand.attempt("handAttach", &format!("actionId: {buy_in}")).await, "INVALID_INPUT");
    assert_eq!(hand.change("handAttach", &attach, "bust { id }").await["bust"]["id"], bust);
    assert_eq!(
        (on_bust(&hand.client).await, on_bust(&stranger).await),
        (vec![hand.id.clone()], vec![])
    );

    let shared = hand.shared_with(&stranger, "").await;
    assert_eq!(on_bust(&stranger).await, std::slice::from_ref(&shared.id));
    assert_eq!(shared.attempt("handDetach", "").await, "FORBIDDEN");
    hand.shared_with(&stranger, "hideNames: true").await;
    assert_eq!(
        (on_bust(&stranger).await, shared.read("bust { id }").await["bust"].take()),
        (vec![], Value::Null)
    );
    assert_eq!(hand.change("handDetach", "", "bust { id }").await["bust"], Value::Null);
}
