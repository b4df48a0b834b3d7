//! Readers of the same query share one execution, and are never given a stale or a private answer.

use futures_util::future::join_all;
use podium_service::Random;
use reqwest::Method;

use crate::harness::*;

const BRACKET: &str = "name status teams { name players { name isDeleted } } \
                       matches { id status homeScore home { name } away { name } }";

fn query(cup: &Cup, selection: &str) -> String {
    format!("{{ tournament(id: {}) {{ {selection} }} }}", cup.id)
}

async fn get(client: &Client, query: &str, etag: &str) -> reqwest::Response {
    let request = client.request(Method::GET, "/graphql").query(&[("query", query)]);
    request.header("if-none-match", etag).send().await.unwrap()
}

fn header(response: &reqwest::Response, name: &str) -> String {
    response.headers()[name].to_str().unwrap().to_owned()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_reads_a_bracket_for_the_price_of_one_request_for_each_result() {
    let app = TestApp::with(&["--requests-per-minute", "8"]).await;
    let cup = app.started("SINGLE", 16).await;
    let first = &cup.match_ids().await[0];
    let (visitor, bracket) = (app.visitor(), query(&cup, BRACKET));
    let before = visitor.ask(&bracket, json!({})).await;
    cup.report(first, 2, 1).await;

    let answers = join_all((0..200).map(|_| visitor.ask(&bracket, json!({})))).await;
    assert!(answers.iter().all(|it| *it == answers[0] && *it != before));
    assert_eq!(visitor.attempt(r#"guestCreate(name: "Newcomer")"#).await, "OK");
    assert_eq!(app.statements(cup.organiser.ask(&bracket, json!({}))).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_loads_the_app_and_subscribes_without_using_up_its_requests() {
    let app = TestApp::with(&["--requests-per-minute", "8"]).await;
    let cup = app.started("SINGLE", 16).await;
    let stage = cup.read("stages { id }").await["stages"][0]["id"].take();
    let queries = [
        "{ tournaments { nodes { name champion { name } stages { format } } } }".to_owned(),
        query(&cup, "isRegistrationOpen checkIn { isOpen } resultsCsvUrl lfg { isOpen }"),
        format!("{{ node(id: {stage}) {{ ... on Stage {{ matches {{ id }} }} }} }}"),
    ];
    let visitor = app.visitor();
    for _ in 0..40 {
        let page = visitor.get(&format!("/tournaments/{}", cup.id.as_str().unwrap())).await;
        assert!(page.text().await.unwrap().contains("og:title"));
        for query in &queries {
            visitor.ask(query, json!({})).await;
        }
        visitor.watch(&cup.watching(None, "sequence")).await;
    }
    assert_eq!(visitor.try_read("__typename").await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_address_that_has_used_up_its_requests_can_still_follow_a_bracket_and_sign_up() {
    let app = TestApp::with(&["--requests-per-minute", "6"]).await;
    let (cup, visitor) = (app.started("SINGLE", 2).await, app.visitor());
    cup.read_as(&visitor, "name").await;
    while visitor.try_read("__typename").await == "OK" {}
    cup.update(r#"name: "Renamed""#).await;
    assert_eq!(cup.read_as(&visitor, "name").await["name"], "Renamed");
    for expected in ["OK", "OK", "OK", "OK", "OK", "RATE_LIMITED"] {
        assert_eq!(visitor.attempt(r#"guestCreate(name: "Newcomer")"#).await, expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_snapshot_costs_a_subscriber_more_than_a_small_one() {
    let app = TestApp::with(&["--requests-per-minute", "5"]).await;
    let cup = app.started("DOUBLE", 256).await;
    let opened = async |client: Client, selection| {
        for count in 0.. {
            let mut socket = client.socket().await;
            socket.subscribe("1", &cup.watching(None, selection)).await;
            if socket.receive().await.unwrap()["type"] == "error" {
                return count;
            }
        }
        unreachable!()
    };
    assert_eq!(opened(app.guest("Ada").await, "sequence").await, 101);
    assert!(opened(app.guest("Bo").await, "tournament { matches { id status label } }").await < 40);
}

#[tokio::test(flavor = "multi_thread")]
async fn shared_reads_have_a_limit_of_their_own_and_an_answer_that_is_too_large_is_not_kept() {
    let mut app = TestApp::start().await;
    let bracket = query(&app.started("SINGLE", 16).await, BRACKET);
    for (cache, allowed) in [("64MiB", 101), ("2KiB", 1)] {
        app.restart(&["--requests-per-minute", "1", "--max-read-cache", cache]).await;
        app.advance(chrono::TimeDelta::minutes(1));
        let (visitor, mut answered) = (app.visitor(), 0);
        while code_of(&visitor.send(&bracket, json!({})).await) == "OK" {
            answered += 1;
        }
        assert_eq!(answered, allowed);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_answer_that_asked_for_the_viewer_is_never_given_to_another() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let (visitor, personal) = (app.visitor(), query(&cup, "viewerCanOrganise"));
    let ask = async |n: usize| {
        let client = if n.is_multiple_of(2) { &cup.organiser } else { &visitor };
        assert_eq!(
            client.ask(&personal, json!({})).await["viewerCanOrganise"],
            n.is_multiple_of(2)
        );
    };
    join_all((0..40).map(ask)).await;

    let public = query(&cup, "name");
    visitor.ask(&public, json!({})).await;
    let refused = visitor.with_token("not a token").send(&public, json!({})).await;
    assert_eq!(code_of(&refused), "UNAUTHENTICATED");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_answer_is_not_kept_past_a_deadline_that_it_depends_on() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 0).await;
    let closes_at = app.service().clock.now() + chrono::TimeDelta::minutes(1);
    cup.update(&format!("registrationClosesAt: {}", json!(closes_at))).await;
    assert_eq!(cup.read("isRegistrationOpen").await["isRegistrationOpen"], true);
    app.advance(chrono::TimeDelta::minutes(2));
    assert_eq!(cup.read("isRegistrationOpen").await["isRegistrationOpen"], false);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_query_by_get_has_an_etag_and_only_a_public_one_may_be_kept_by_a_proxy() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 16).await;
    let (visitor, bracket) = (app.visitor(), query(&cup, BRACKET));
    let first = get(&visitor, &bracket, r#""unknown""#).await;
    let etag = header(&first, "etag");
    assert_eq!(header(&first, "cache-control"), "public, no-cache");
    assert_eq!(first.json::<Value>().await.unwrap(), visitor.send(&bracket, json!({})).await);

    let again = get(&cup.organiser, &bracket, &format!(r#""other", {etag}"#)).await;
    assert_eq!((again.status().as_u16(), header(&again, "etag")), (304, etag.clone()));
    cup.report(&cup.match_ids().await[0], 2, 1).await;
    assert_eq!(get(&visitor, &bracket, &etag).await.status(), 200);

    cup.update("visibility: PRIVATE").await;
    let missing = bracket.replace(cup.id.as_str().unwrap(), &format!("tournament_{:032}", 1));
    let by_secret = format!("{{ claimPreview(code: {}) {{ teamName }} }}", cup.claim_code(1).await);
    for (client, query) in [
        (&cup.organiser, &bracket),
        (&visitor, &bracket),
        (&visitor, &missing),
        (&visitor, &by_secret),
    ] {
        let response = get(client, query, &etag).await;
        assert_eq!(header(&response, "cache-control"), "private, no-store");
        assert_eq!(get(client, query, &header(&response, "etag")).await.status(), 304);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_answer_is_compressed_only_for_those_who_accept_that() {
    let app = TestApp::start().await;
    let body = json!({ "query": query(&app.started("SINGLE", 16).await, BRACKET) });
    let url = format!("http://{}/graphql", app.visitor().address());
    let post = async |http: reqwest::ClientBuilder, codings| {
        let request = http.build().unwrap().post(&url).header("accept-encoding", codings);
        let response = request.json(&body).send().await.unwrap();
        (response.headers().contains_key("content-encoding"), response.bytes().await.unwrap())
    };
    let raw = || plain_http().no_gzip();
    let (is_compressed, compressed) = post(raw(), "br, gzip").await;
    let plain = post(raw(), "identity").await;
    assert!(is_compressed && !plain.0 && compressed.len() < plain.1.len());
    assert_eq!(post(raw(), "gzip;q=0").await, plain);
    assert_eq!(post(plain_http().gzip(true), "gzip").await, plain);
}

/// Makes seeded random writes through `writer`. After each, it compares the answer that `reader` is
/// given with one that can't be shared, while other readers keep executions of that query in flight.
async fn interleave(writer: &Client, reader: &Client) {
    let cup = Cup::new(&writer.as_guest("Organiser").await, "DOUBLE", 7).await;
    let ada = writer.as_guest("Ada").await;
    ada.run(&cup.field("teamRegister", r#"name: "Owls""#)).await;
    let cup = cup.started().await;
    let stage = cup.read("stages { id }").await["stages"][0]["id"].take();
    let slow = (0..40)
        .map(|n| format!("m{n}: matches {{ id status home {{ name }} }} "))
        .collect::<String>();
    let roots = [
        format!("tournament(id: {}) {{ {BRACKET} {slow} }}", cup.id),
        format!("node(id: {stage}) {{ ... on Stage {{ tournament {{ {BRACKET} }} }} }}"),
        format!("tournaments {{ nodes {{ {BRACKET} }} }}"),
    ];
    let random = Random::seeded(23);

    let writing = async {
        for step in 0..60 {
            match random.bytes::<1>()[0] % 5 {
                0 => ada.run(&format!(r#"playerUpdate(input: {{ name: "Ada {step}" }})"#)).await,
                1 => cup.update("visibility: PRIVATE").await,
                2 | 3 => cup.update(&format!(r#"visibility: PUBLIC, name: "Cup {step}""#)).await,
                _ => {
                    let ready = cup.read("matches(status: READY) { id }").await["matches"].take();
                    if let Some(next) = ready.get(0) {
                        cup.report(&next["id"], 2, 1).await;
                    }
                }
            }
            // A write that follows at once is acknowledged while the executions for this one still run.
            if random.bytes::<1>()[0].is_multiple_of(2) {
                continue;
            }
            let compare = async |root: &String| {
                let fresh = format!("{{ answer: {root} viewer {{ __typename }} }}");
                let answer = reader.read(root).await;
                let expected = reader.send(&fresh, json!({})).await["data"]["answer"].take();
                assert_eq!(answer, expected, "step {step}: {root}");
            };
            join_all(roots.iter().map(compare)).await;
        }
    };
    let reading = join_all(roots.iter().chain(&roots).map(async |root| {
        loop {
            reader.read(root).await;
        }
    }));
    tokio::select! {
        () = writing => {}
        _ = reading => {}
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_answer_is_never_older_than_the_last_write() {
    let app = TestApp::with(&["--rate-limit", "off"]).await;
    interleave(&app.visitor(), &app.visitor()).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_shared_answer_is_never_older_than_the_last_write_on_another_node() {
    let cluster = TestCluster::of(2, &["--rate-limit", "off"]).await;
    interleave(&cluster.visitor(0), &cluster.visitor(1)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cached_answer_shows_that_a_player_has_been_deleted() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let player = async || cup.read(BRACKET).await["teams"][0]["players"][0].take();
    assert_eq!(player().await, json!({ "name": "Ada", "isDeleted": false }));
    ada.run(r#"accountDelete(confirmation: "Ada")"#).await;
    assert_eq!(player().await, json!({ "name": "Deleted player", "isDeleted": true }));
}
