use reqwest::Method;
use sha2::{Digest, Sha256};

use crate::harness::*;

const TYPENAME: &str = "{ __typename }";
const GRAPHQL_JSON: &str = "application/graphql-response+json";

fn header<'a>(response: &'a reqwest::Response, name: &str) -> Option<&'a str> {
    response.headers().get(name).map(|value| value.to_str().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_form_and_status_of_a_response_follow_the_accept_header() {
    let app = TestApp::start().await;
    for (accept, query, status, media) in [
        ("*/*", "{", 200, "application/json"),
        ("application/json; charset=utf-8", TYPENAME, 200, "application/json"),
        (GRAPHQL_JSON, "{ nothing }", 400, GRAPHQL_JSON),
        ("application/json;q=0.9, application/graphql-response+json", TYPENAME, 200, GRAPHQL_JSON),
        (
            "application/graphql-response+json, application/json, text/event-stream",
            TYPENAME,
            200,
            GRAPHQL_JSON,
        ),
        ("text/event-stream", "{", 200, "text/event-stream"),
        ("image/png", TYPENAME, 406, "application/json"),
    ] {
        let request = app.visitor().post().header("accept", accept);
        let response = request.json(&json!({ "query": query })).send().await.unwrap();
        let content_type = format!("{media}; charset=utf-8");
        assert_eq!(
            (response.status().as_u16(), header(&response, "content-type")),
            (status, Some(&*content_type)),
            "{accept}"
        );
    }
    let request = app.visitor().request(Method::GET, "/graphql");
    let page = request.header("accept", "text/html,*/*;q=0.8").send().await.unwrap();
    assert!(page.text().await.unwrap().contains("GraphiQL"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_query_runs_by_get_and_a_mutation_does_not() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 2).await;
    let document = "query Read($id: ID!) { tournament(id: $id) { status } }
                    mutation Write($id: ID!) { tournamentStart(tournamentId: $id) { __typename } }";
    let get = async |name| {
        let parameters = [
            ("query", document),
            ("operationName", name),
            ("variables", &json!({ "id": cup.id }).to_string()),
        ];
        cup.organiser.request(Method::GET, "/graphql").query(&parameters).send().await.unwrap()
    };
    assert_eq!(get("Write").await.status(), 405);
    assert_eq!(
        get("Read").await.text().await.unwrap(),
        r#"{"data":{"tournament":{"status":"REGISTRATION"}}}"#
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn every_kind_of_bad_request_has_a_code_and_a_message() {
    let app = TestApp::start().await;
    let query = |text: &str| json!({ "query": text }).to_string();
    for (body, message) in [
        ("{".to_owned(), "This is not JSON"),
        ("[]".to_owned(), "A batch must hold a request"),
        ("[".repeat(5000), "This is not JSON"),
        (r#"{"query": 1}"#.to_owned(), "`query` must be a string"),
        (query("{ viewer {"), "Syntax error: expected"),
        (query(r#"{ node(id: "open) { id } }"#), "unterminated string"),
        (query("{ nothing }"), "does not have a field `nothing`"),
        (query("{ ...a } fragment a on Query { ...a }"), "spreads itself"),
        (query("query A { __typename } query B { __typename }"), "`operationName` must choose"),
        (query("query($id: ID!) { node(id: $id) { id } }"), "`$id` is required"),
        (
            query(
                "query($s: String) { tournaments(search: $s, first: 3000000000) { __typename } }",
            ),
            "32-bit",
        ),
        (
            query("{ a: node(id: 1) { id } ... on Query { a: node(id: 2) { id } } }"),
            "conflicting field arguments",
        ),
        (query(r#"query($a: [Strng!] = ["x"]) { __typename }"#), "Cannot find type `Strng`"),
        (
            query("query($a: String) { tournaments(first: $a) { __typename } }"),
            "`$a` of type `String`",
        ),
        (query(r#"{ tournaments(status: "RUNNING") { __typename } }"#), "found a string"),
        (query("{ __typename { a } }"), "must not have subselections"),
        (query("{ __typename @nothing }"), "Cannot find directive"),
        (query("subscription { __typename }"), "ubscription"),
        (
            query("subscription { tournamentUpdated(tournamentId: 1) { sequence } }"),
            "needs a WebSocket",
        ),
    ] {
        let request = app.visitor().post().header("content-type", "application/json");
        let sent = request.body(body).send().await.unwrap();
        let response: Value = sent.json().await.unwrap();
        assert_eq!(
            (&*code_of(&response), response.get("data")),
            ("INVALID_INPUT", None),
            "{response}"
        );
        assert!(response["errors"][0]["message"].as_str().unwrap().contains(message), "{response}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn mutations_run_in_order_once_each_and_a_failure_keeps_the_others() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 1).await;
    let (add, start) = (
        cup.field("tournamentAddTeams", r#"teams: { name: "B" }"#),
        cup.field("tournamentStart", ""),
    );
    let document = format!(
        "mutation {{ add: {add} {{ tournament {{ teamCount }} }} bad: tournamentStart(tournamentId: 0) {{ __typename }}
                     add: {add} {{ tournament {{ status }} }} start: {start} {{ tournament {{ teamCount }} }} }}"
    );
    let response = cup.organiser.send(&document, json!({})).await;
    let added = json!({ "tournament": { "teamCount": 2, "status": "REGISTRATION" } });
    assert_eq!(
        response["data"],
        json!({ "add": added, "bad": null, "start": { "tournament": { "teamCount": 2 } } })
    );
    assert_eq!(each(&response["errors"], "/path"), [json!(["bad"])]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_variable_that_is_not_sent_leaves_the_default_in_force() {
    let app = TestApp::start().await;
    let create = "mutation($size: Int, $about: String, $hide: Boolean = true) {
        tournamentCreate(input: { name: \"Cup\", stages: [{ format: SINGLE_ELIMINATION }], maxTeamSize: $size, description: $about }) {
            tournament { maxTeamSize description __typename @skip(if: $hide) }
        }
    }";
    let ada = app.guest("Ada").await;
    assert_eq!(
        ada.ask(create, json!({})).await["tournament"],
        json!({ "maxTeamSize": 2, "description": null })
    );
    assert_eq!(
        ada.error(create, json!({ "size": null })).await["extensions"]["field"],
        "input.maxTeamSize"
    );
    let page = ada
        .ask("query($first: Int) { tournaments(first: $first) { nodes { name } } }", json!({}))
        .await;
    assert_eq!(page["nodes"], json!([{ "name": "Cup" }]));
}

#[tokio::test(flavor = "multi_thread")]
async fn each_request_of_a_batch_has_its_own_result() {
    let app = TestApp::start().await;
    let batch =
        json!([{ "query": TYPENAME }, { "query": "{" }, { "query": "{ viewer { username } }" }]);
    let results: Vec<Value> =
        app.visitor().post().json(&batch).send().await.unwrap().json().await.unwrap();
    assert_eq!(results.iter().map(code_of).collect::<Vec<_>>(), ["OK", "INVALID_INPUT", "OK"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_persisted_query_is_learnt_only_under_its_own_hash() {
    let app = TestApp::start().await;
    let extensions = json!({ "persistedQuery": { "version": 1, "sha256Hash": hex::encode(Sha256::digest(TYPENAME)) } });
    let mut codes = Vec::new();
    for query in [None, Some("{ viewer { username } }"), None, Some(TYPENAME), None] {
        let body = json!({ "query": query, "extensions": extensions });
        let sent = app.visitor().post().json(&body).send().await.unwrap();
        codes.push(code_of(&sent.json().await.unwrap()));
    }
    assert_eq!(
        codes,
        ["PERSISTED_QUERY_NOT_FOUND", "INVALID_INPUT", "PERSISTED_QUERY_NOT_FOUND", "OK", "OK"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_response_is_compressed() {
    let app = TestApp::start().await;
    let plain = plain_http().no_gzip().build().unwrap();
    let request = plain
        .post(format!("http://{}/graphql", app.visitor().address()))
        .header("accept-encoding", "gzip");
    let response = request
        .json(&json!({ "query": "{ __schema { types { description } } }" }))
        .send()
        .await
        .unwrap();
    assert_eq!(header(&response, "content-encoding"), Some("gzip"));
}

#[tokio::test(flavor = "multi_thread")]
async fn any_origin_may_call_unless_the_operator_lists_them() {
    let mut app = TestApp::start().await;
    let allowed = async |app: &TestApp, origin| {
        let preflight = app.visitor().request(Method::OPTIONS, "/graphql").header("origin", origin);
        let preflight = preflight
            .header("access-control-request-method", "POST")
            .header("access-control-request-headers", "authorization");
        let response = preflight.send().await.unwrap();
        assert_eq!(header(&response, "access-control-allow-headers"), Some("authorization"));
        let mut upgrade = app.visitor().request(Method::GET, "/graphql").header("origin", origin);
        for (name, value) in [
            ("connection", "upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "a2V5"),
        ] {
            upgrade = upgrade.header(name, value);
        }
        (
            header(&response, "access-control-allow-origin").map(str::to_owned),
            upgrade.send().await.unwrap().status().as_u16(),
        )
    };
    assert_eq!(allowed(&app, "https://other.example").await, (Some("*".into()), 101));
    app.restart(&["--cors-origins", "https://club.example/,http://localhost:5173"]).await;
    assert_eq!(
        allowed(&app, "https://club.example").await,
        (Some("https://club.example".into()), 101)
    );
    assert_eq!(allowed(&app, "https://other.example").await, (None, 403));
}
