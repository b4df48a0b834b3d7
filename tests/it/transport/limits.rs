use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

/// Returns the message with which a document is refused for exceeding a limit. Asserts that HTTP
/// and a WebSocket give the same error.
async fn refusal(app: &TestApp, query: &str) -> String {
    let error = app.visitor().error(query, json!({})).await;
    let mut socket = app.visitor().socket().await;
    socket.subscribe("1", query).await;
    assert_eq!(
        (&socket.error().await, &error["extensions"]["code"]),
        (&error, &json!("LIMIT_EXCEEDED"))
    );
    error["message"].as_str().unwrap().to_owned()
}

fn deep(levels: usize) -> String {
    format!(
        r#"{{ __type(name: "Query") {{ {} name {} }} }}"#,
        "ofType { ".repeat(levels - 2),
        "}".repeat(levels - 2)
    )
}

fn aliases(count: usize, field: &str) -> String {
    (0..count).map(|n| format!("a{n}: {field} ")).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_document_may_reach_each_limit_and_is_told_it_when_it_goes_past() {
    let app = TestApp::start().await;
    let cases = [
        (deep as fn(usize) -> String, 50),
        (|count| format!("{{ {} }}", aliases(count, "__typename")), 1000),
        (|count| format!("{{ {} }}", "__typename @skip(if: false) ".repeat(count)), 200),
        (|count| format!("{{ {} }}", "__typename ".repeat(count)), 10_000),
    ];
    for (document, limit) in cases {
        app.visitor().ask(&document(limit), json!({})).await;
        assert!(
            refusal(&app, &document(limit + 1)).await.contains(&format!("at most {limit} ")),
            "{limit}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_deepest_query_runs_through_real_objects() {
    // This test runs the real binary, because it tests the stack size of the binary's threads.
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &[]).await;
    let cup = Cup::new(&server.visitor().as_guest("Ada").await, "SINGLE", 2).await.started().await;
    cup.play_out().await;
    let laps = format!("{} name {}", "champion { tournament { ".repeat(24), "} }".repeat(24));
    assert!(cup.read(&laps).await.to_string().contains("Cup"));
}

#[tokio::test(flavor = "multi_thread")]
async fn documents_built_to_explode_are_refused_before_they_can() {
    let app = TestApp::start().await;
    let fragments = |count: usize, body: fn(usize) -> String| {
        let chain: String =
            (0..count).map(|n| format!("fragment f{n} on Query {{ {} }}", body(n + 1))).collect();
        format!("{chain} fragment f{count} on Query {{ __typename }}")
    };
    let doubling = fragments(100, |next| format!("...f{next} ...f{next}"));
    for document in [
        format!("{{ ...f0 }} {doubling}"),
        format!("{{ __typename }} {doubling}"),
        format!("{{ ...f0 }} {}", fragments(3000, |next| format!("...f{next}"))),
        deep(20_000),
        format!("{{ node(id: {}) {{ id }} }}", "[".repeat(20_000)),
        format!("query($a: {}Int) {{ __typename }}", "[".repeat(20_000)),
        format!(
            "{{ tournament(id: 0) {{ {} id {} }} }}",
            "matches { tournament { ".repeat(4),
            "} }".repeat(4)
        ),
        format!(
            "{{ node(id: 0) {{ ...f }} }} fragment f on Tournament {{ {} id {} }}",
            "teams { tournament { ".repeat(4),
            "} }".repeat(4)
        ),
        format!(
            "{{ __schema {{ types {{ {} name {} }} }} }}",
            "fields { type { ".repeat(5),
            "} }".repeat(5)
        ),
    ] {
        assert!(refusal(&app, &document).await.contains("at most"), "{document:.80}");
    }
    app.visitor()
        .read(&format!(r#"node(id: "{0}\"") {{ id }} # {0}{1}"#, "{".repeat(99), "\n"))
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn cost_counts_what_is_really_resolved() {
    let app = TestApp::with(&["--max-cost", "50"]).await;
    // The tournament and its list of teams cost 1 each, and each team costs 1 with 1 for its field.
    for (teams, code) in [(24, "OK"), (25, "LIMIT_EXCEEDED")] {
        let cup = Cup::new(&app.guest("Ada").await, "SINGLE", teams).await;
        let teams = format!("tournament(id: {}) {{ teams {{ id }} }}", cup.id);
        assert_eq!(app.visitor().try_read(&teams).await, code);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_field_with_its_own_statements_can_be_in_a_short_list_but_not_in_a_long_one() {
    let app = TestApp::start().await;
    for (teams, code) in [(16, "OK"), (512, "LIMIT_EXCEEDED")] {
        let cup = app.started("SINGLE", teams).await;
        let kicked = format!("tournament(id: {}) {{ teams {{ kickedPlayers {{ id }} }} }}", cup.id);
        assert_eq!(cup.organiser.try_read(&kicked).await, code);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operation_is_stopped_when_it_has_taken_too_much_memory() {
    let app = TestApp::with(&["--max-operation-memory", "2MiB"]).await;
    let (small, large) = (app.started("DOUBLE", 4).await, app.started("DOUBLE", 256).await);
    let copies = aliases(100, "matches { id }");
    let cycle = "teams { tournament { teams { id } } }";
    let refusal = "An operation may take at most 2 MiB (2097152 bytes) of memory. \
                   Ask for smaller pages, or for fewer lists within lists.";
    let names = format!("matches {{ {} }}", aliases(100, "__typename"));
    for selection in [&copies, cycle, &names] {
        small.read(selection).await;
        let query = format!("{{ tournament(id: {}) {{ {selection} }} }}", large.id);
        assert_eq!(refusal_over_http(&app, &query).await, refusal);
    }
    let types = aliases(20, "types { fields { name } }");
    assert_eq!(refusal_over_http(&app, &format!("{{ __schema {{ {types} }} }}")).await, refusal);
}

#[tokio::test(flavor = "multi_thread")]
async fn errors_with_long_paths_and_searches_that_find_nothing_are_charged_for() {
    let app = TestApp::with(&["--max-operation-memory", "2MiB", "--max-cost", "20000"]).await;
    let cup = app.started("SINGLE", 128).await;
    let refusal = async |selection: String| {
        let query = format!("{{ tournament(id: {}) {{ {selection} }} }}", cup.id);
        refusal_over_http(&app, &query).await.as_str().unwrap().to_owned()
    };
    let searches = aliases(20, "matches(status: RUNNING) { id }");
    assert!(
        refusal(format!("teams {{ tournament {{ {searches} }} }}")).await.contains("cost at most")
    );

    let long = "k".repeat(250);
    let lap = format!("{long}: nextMatch {{ {long}: home {{ ").repeat(20);
    let failing = "players { tournaments(first: -1) { __typename } }";
    let errors = format!("teams {{ {lap} {failing} {} }}", "} }".repeat(20));
    assert!(refusal(errors).await.contains("of memory"));
}

#[tokio::test(flavor = "multi_thread")]
async fn one_large_variable_can_not_be_multiplied_by_aliases() {
    let app = TestApp::start().await;
    let query = format!("query($id: ID!) {{ {} }}", aliases(900, "node(id: $id) { id }"));
    let error = app.visitor().error(&query, json!({ "id": "x".repeat(500_000) })).await;
    assert_eq!(
        error["message"],
        "With variables filled in, arguments may come to at most 2 MiB (2097152 bytes)."
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_response_is_stopped_when_it_grows_too_large() {
    let app = TestApp::with(&["--max-response", "2MiB"]).await;
    let cup = app.started("SINGLE", 32).await;
    cup.update(&format!(r#"description: "{}""#, "x".repeat(5000))).await;
    let selection =
        |copies| format!("matches {{ tournament {{ {} }} }}", aliases(copies, "description"));
    cup.read(&selection(10)).await;
    let error = app
        .visitor()
        .error(&format!("{{ tournament(id: {}) {{ {} }} }}", cup.id, selection(300)), json!({}))
        .await;
    assert_eq!(error["message"], "A response may be at most 2 MiB (2097152 bytes).");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_body_and_a_batch_have_limits() {
    let app = TestApp::start().await;
    let post = async |body: reqwest::Body| {
        let request = app.visitor().post().header("content-type", "application/json");
        let response = request.body(body).send().await.unwrap();
        (
            response.status().as_u16(),
            response.json::<Value>().await.unwrap()["errors"][0]["message"].clone(),
        )
    };
    let padded = |size: usize| r#"{"query":"{__typename}"}"#.to_owned() + &" ".repeat(size - 24);
    let chunked = |text: String| {
        reqwest::Body::wrap_stream(futures_util::stream::iter([Ok::<_, std::io::Error>(text)]))
    };
    let too_large = (413, json!("A request's body may be at most 1 MiB (1048576 bytes)."));
    assert_eq!(post(padded(1 << 20).into()).await, (200, Value::Null));
    assert_eq!(post(padded((1 << 20) + 1).into()).await, too_large);
    assert_eq!(post(chunked(padded(3 << 20))).await, too_large);

    let batch = json!(vec![json!({ "query": "{ __typename }" }); 11]);
    assert_eq!(
        post(batch.to_string().into()).await,
        (400, json!("A batch may hold at most 10 requests."))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_never_finishes_its_request_is_let_go() {
    let app = TestApp::with(&["--request-timeout", "200ms"]).await;
    let answer_to = async |start: &str| {
        let (mut stream, mut answer) =
            (TcpStream::connect(app.visitor().address()).await.unwrap(), String::new());
        stream.write_all(start.as_bytes()).await.unwrap();
        tokio::time::timeout(TEST_TIMEOUT, stream.read_to_string(&mut answer))
            .await
            .unwrap()
            .unwrap();
        answer
    };
    let head = "POST /graphql HTTP/1.1\r\nHost: podium\r\nContent-Type: application/json\r\nContent-Length: 99\r\n";
    assert_eq!(answer_to(head).await, "");
    let answer = answer_to(&format!("{head}\r\n{{")).await;
    assert!(
        answer.starts_with("HTTP/1.1 408") && answer.contains("must be sent within 200ms"),
        "{answer}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn past_1024_open_connections_each_is_closed_after_its_response() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let app = TestApp::start().await;
    let mut open = Vec::new();
    for count in 1..=1025 {
        let mut stream = TcpStream::connect(app.visitor().address()).await.unwrap();
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: podium\r\n\r\n").await.unwrap();
        let mut answer = [0; 1024];
        let length = stream.read(&mut answer).await.unwrap();
        let answer = String::from_utf8_lossy(&answer[..length]);
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
        assert_eq!(answer.contains("connection: close"), count > 1024, "{count}: {answer}");
        open.push(stream);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn long_literals_and_names_can_not_be_multiplied_by_fragments() {
    let app = TestApp::start().await;
    let field = format!(
        "tournamentReorderSeeds(tournamentId: 0, teamIds: [{}]) {{ __typename }}",
        "1 ".repeat(200)
    );
    for (document, message) in [
        (
            format!("mutation {{ {} }} fragment f on Mutation {{ {field} }}", "...f ".repeat(1000)),
            "100000 literal values",
        ),
        (format!("{{ node(id: [{}]) {{ id }} }}", "1 ".repeat(400_000)), "100000 literal values"),
        (format!("{{ {} }}", "a ".repeat(400_000)), "10000 selections"),
        (format!("{{ node(id: {{ {} }}) {{ id }} }}", aliases(101, "1")), "100 arguments"),
        (format!("{{ {}: __typename }}", "a".repeat(257)), "256 characters"),
    ] {
        assert!(refusal(&app, &document).await.contains(message), "{message}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_ordinary_query_with_many_lists_within_lists_is_answered() {
    let app = TestApp::start().await;
    app.started("DOUBLE", 4).await;
    let team = "{ name players { id name avatarUrl } }";
    let matches = format!("matches {{ id games {{ home away }} home {team} away {team} }}");
    let page = format!("tournaments(first: 100) {{ nodes {{ stages {{ {matches} }} }} }}");
    let answer = app.visitor().read(&page).await;
    assert_eq!(answer["nodes"][0]["stages"][0]["matches"][0]["home"]["players"][0]["name"], "T1a");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mutation_whose_payload_is_too_large_keeps_the_results_before_it() {
    let app = TestApp::with(&["--max-response", "16KiB", "--max-operation-memory", "256KiB"]).await;
    let cup = app.started("SINGLE", 64).await;
    for (copies, last, limit) in
        [(50, "LIMIT_EXCEEDED", "262144 bytes of memory"), (8, "OK", "16384 bytes.")]
    {
        let ids = aliases(copies, "id");
        let large = format!("{{ tournament {{ matches {{ {ids} }} }} }}");
        let (guest, update) =
            (r#"guestCreate(name: "Ada") { token }"#, cup.field("tournamentUpdate", "input: {}"));
        let response = cup
            .organiser
            .send(&format!("mutation {{ a: {guest} b: {update} {large} c: {guest} }}"), json!({}))
            .await;
        assert!(
            response["data"]["a"]["token"].is_string() && response["data"]["b"].is_null(),
            "{response}"
        );
        assert_eq!(
            (&*code_of(&response), &response["errors"][0]["path"]),
            ("LIMIT_EXCEEDED", &json!(["b"]))
        );
        assert_eq!(response["errors"][1]["extensions"]["code"].as_str().unwrap_or("OK"), last);
        let query = format!("{{ tournament(id: {}) {{ matches {{ {ids} }} }} }}", cup.id);
        assert!(refusal_over_http(&app, &query).await.as_str().unwrap().contains(limit));
    }
}

async fn refusal_over_http(app: &TestApp, query: &str) -> Value {
    app.visitor().error(query, json!({})).await["message"].clone()
}
