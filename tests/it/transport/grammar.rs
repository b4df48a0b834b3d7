//! Documents at the edges of the specification's grammar and validation rules.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_valid_document_is_run() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    for document in [
        "query($tags: [ String! ], $first: Int ! = 1) { viewer { hands(tags: $tags, first: $first) { __typename } } }",
        r#""Who I am" query Me("Whether to" $skip: Boolean = false) { ...F } "Its part" fragment F on Query { __typename @skip(if: $skip) viewer { username } }"#,
        r#"{ node(id: "none") { ... on Tournament { ... { it: name } } ... on Club { ... { it: slug } } } }"#,
        "\u{FEFF}{ ,, __typename # a comment\r }",
    ] {
        ada.ask(document, json!({})).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_string_has_the_value_that_its_escapes_give() {
    let app = TestApp::start().await;
    for (literal, name) in [
        (r#""Cup \uD83C\uDFC6""#, "Cup 🏆"),
        (r#""Cup \u{1F3C6}""#, "Cup 🏆"),
        ("\"\"\"\n    The \\\"\"\"Cup\\n\n\"\"\"", r#"The """Cup\n"#),
    ] {
        let guest = app.visitor().via(&format!("guestCreate(name: {literal})")).await;
        assert_eq!(guest.read("viewer { player { name } }").await["player"]["name"], name);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invalid_document_is_refused_whole() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    for document in [
        "{ }",
        r#"{ node(id: "\uD83C") { id } }"#,
        "query($id: ID) { node(id: $id) { id } }",
        "query($id: [Nothing] = []) { __typename }",
        r#"{ node(id: "a") { ... on Tournament { it: name } ... on Stage { it: status } } }"#,
        "{ it: viewer @skip(if: true) { username } it: pushPublicKey }",
        r#"mutation { playerUpdate(input: { name: "A", name: "B" }) { __typename } }"#,
        r#"query($id: ID!, $of: TournamentStatus = "RUNNING") { node(id: $id) { id } pokerTournaments(status: $of) { __typename } }"#,
        "{ __typename(of: 1) }",
        "{ tournaments(first) { __typename } }",
        r#"mutation { playerUpdate(input: { name: "A", avatarUrl }) { __typename } }"#,
        "{ node(id: \"\n\") { id } }",
        r#"{ viewer { hands(tags: []) { __typename } hands(tags: ["a"]) { __typename } } }"#,
        "{ __typename } type Extra { a: Int }",
        "{ tournaments(first: 01) { __typename } }",
    ] {
        let response = ada.send(document, json!({ "id": "none" })).await;
        assert_eq!(
            (&*code_of(&response), response.get("data")),
            ("INVALID_INPUT", None),
            "{document}"
        );
    }
}
