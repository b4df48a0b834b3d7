use crate::harness::*;

async fn collection(client: &Client, name: &str) -> Value {
    let create = format!(
        "mutation {{ handCollectionCreate(name: {}) {{ collection {{ id }} }} }}",
        json!(name)
    );
    client.ask(&create, json!({})).await["collection"]["id"].take()
}

async fn titles(client: &Client, filter: &str) -> Vec<Value> {
    let read = client.read(&format!("viewer {{ hands({filter}) {{ nodes {{ title }} }} }}")).await;
    each(&read["hands"]["nodes"], "/title")
}

#[tokio::test(flavor = "multi_thread")]
async fn hands_are_found_by_title_tag_name_and_cards() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let first = ada.hand(SAMPLE_HAND).await;
    let input = r#"input: { title: "Café 100%", tags: ["Value", " 3-bet", "value"] }"#;
    let tags = first.change("handUpdate", input, "tags").await;
    assert_eq!(tags["tags"], json!(["3-bet", "value"]));
    app.advance(chrono::TimeDelta::seconds(1));
    let second = ada.hand("5/10. Hero: BB with 7h 7c. BTN (Łukasz) folds").await;
    second.change("handUpdate", r#"input: { title: "A walk", tags: ["value"] }"#, "id").await;
    app.guest("Bo").await.hand(SAMPLE_HAND).await;

    for (filter, expected) in [
        ("first: 5", &["A walk", "Café 100%"][..]),
        (r#"search: "cafe""#, &["Café 100%"]),
        (r#"search: "AK btn""#, &["Café 100%"]),
        (r#"search: "K♥A♠""#, &["Café 100%"]),
        (r#"search: "77 luk""#, &["A walk"]),
        (r#"search: "alk""#, &[]),
        (r#"tags: ["VALUE"]"#, &["A walk", "Café 100%"]),
        (r#"tags: ["value", "3-bet"]"#, &["Café 100%"]),
    ] {
        assert_eq!(titles(&ada, filter).await, expected, "{filter}");
    }
    assert_eq!(titles(&ada, &format!("after: {}", second.id)).await, ["Café 100%"]);
    let counts = ada.read("viewer { handTags { name handCount } }").await;
    assert_eq!(
        counts["handTags"],
        json!([{ "name": "value", "handCount": 2 }, { "name": "3-bet", "handCount": 1 }])
    );

    let cleared = first.change("handUpdate", "input: { title: null }", "title tags").await;
    assert_eq!(cleared, json!({ "title": null, "tags": ["3-bet", "value"] }));
    let cafe = titles(&ada, r#"search: "cafe""#).await.len();
    assert_eq!((cafe, titles(&ada, r#"search: "bet""#).await.len()), (0, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collection_sums_the_heros_net_in_each_currency() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let night = collection(&ada, "Friday").await;
    let text = format!(
        "{}\n\n$0.25/$0.50 HU. Hero: BTN. BB: 50. Hero folds\n\n50/100 HU. Hero: BB. BTN folds\n\n$1/$2. Hero: BB. BTN calls",
        SAMPLE_HAND.replace("1/2", "$1/$2")
    );
    ada.run(&format!("handImport(text: {}, collectionId: {night})", json!(text))).await;

    let selection =
        "name handCount net { amount decimals currencySign } hands { nodes { stakes } }";
    let read = ada.read(&format!("handCollection(id: {night}) {{ {selection} }}")).await;
    assert_eq!(read["handCount"], 4);
    assert_eq!(
        read["net"],
        json!([{ "amount": 50, "decimals": 0, "currencySign": null }, { "amount": 4275, "decimals": 2, "currencySign": "$" }])
    );
    assert_eq!(
        each(&read["hands"]["nodes"], "/stakes"),
        ["$1/$2", "$0.25/$0.50", "50/100", "$1/$2"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collection_is_its_owners_alone_and_leaves_its_hands_behind() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let (night, own, theirs) =
        (collection(&ada, "Friday").await, ada.hand(SAMPLE_HAND).await, bo.hand(SAMPLE_HAND).await);
    let add = |ids: Value| format!("handCollectionAdd(collectionId: {night}, handIds: {ids})");

    assert_eq!(ada.attempt(&add(json!([own.id, theirs.id]))).await, "NOT_FOUND");
    assert_eq!(own.read("collection { id }").await["collection"], Value::Null);
    assert_eq!(bo.attempt(&add(json!([theirs.id]))).await, "NOT_FOUND");
    assert_eq!(
        theirs.attempt("handUpdate", &format!("input: {{ collectionId: {night} }}")).await,
        "NOT_FOUND"
    );
    assert_eq!(bo.read(&format!("node(id: {night}) {{ id }}")).await, Value::Null);

    ada.run(&add(json!([own.id]))).await;
    ada.run(&format!(r#"handCollectionRename(collectionId: {night}, name: "Saturday")"#)).await;
    assert_eq!(own.read("collection { name }").await["collection"]["name"], "Saturday");
    ada.run(&format!("handCollectionDelete(collectionId: {night})")).await;
    assert_eq!(own.read("collection { id }").await, json!({ "collection": null }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_hand_takes_its_link_and_comments_along() {
    let app = TestApp::start().await;
    let hand = app.guest("Ada").await.hand(SAMPLE_HAND).await;
    let shared = hand.shared_with(&app.guest("Bo").await, "").await;
    shared.change("handComment", r#"text: "Nice""#, "id").await;
    shared.change("handLike", "", "id").await;

    assert_eq!(shared.attempt("handDelete", "").await, "FORBIDDEN");
    assert_eq!(hand.attempt("handDelete", "").await, "OK");
    assert_eq!((hand.read("id").await, shared.read("id").await), (Value::Null, Value::Null));
    assert_eq!(hand.attempt("handDelete", "").await, "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_of_hands_takes_the_same_statements_at_any_size() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let page = "viewer { hands { nodes { tags owner { name } videoUrl viewerHasLiked collection { handCount net { amount } } } } }";
    let mut counts = Vec::new();
    for _ in 0..3 {
        let night = collection(&ada, "Night").await;
        ada.run(&format!(
            r#"handImport(text: {}, tags: ["a"], collectionId: {night})"#,
            json!(SAMPLE_HAND)
        ))
        .await;
        counts.push(app.statements(ada.read(page)).await);
    }
    assert_eq!(counts, [counts[0]; 3]);
}
