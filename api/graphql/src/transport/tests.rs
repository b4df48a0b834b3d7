//! Tests of the transports with a small schema of their own. They cover what Podium's schema can't
//! provoke, such as a resolver that panics, and use a paused clock for long timeouts.

use std::io::Read;
use std::net::IpAddr;
use std::time::Duration;

use async_graphql::{Context, EmptySubscription, Object, Schema, Upload};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::client::ClientRequestBuilder;

use super::*;

struct Query;

#[Object(crate = "podium_executor")]
impl Query {
    async fn me(&self) -> Option<Query> {
        Some(Query)
    }

    async fn fine(&self) -> i32 {
        1
    }

    async fn slow(&self) -> i32 {
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        3
    }

    async fn late(&self) -> i32 {
        tokio::task::yield_now().await;
        2
    }

    async fn optional(&self) -> Result<Option<i32>> {
        Err(Failure::invalid("No."))
    }

    async fn required(&self) -> Result<i32> {
        Err(Failure::internal("SELECT secret FROM table"))
    }

    async fn panics(&self) -> i32 {
        "not a number".parse().unwrap()
    }

    async fn large(&self) -> String {
        "x".repeat(5 << 20)
    }

    /// Stands for a resolver that holds the only database connection across an await.
    async fn locked(&self) -> i32 {
        static CONNECTION: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
        let _held = CONNECTION.lock().await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        1
    }

    async fn endless(&self) -> i32 {
        std::future::pending().await
    }
}

struct Mutation;

#[Object(crate = "podium_executor")]
impl Mutation {
    async fn read(&self, ctx: &Context<'_>, files: Vec<Upload>) -> String {
        let read = |upload: &Upload| {
            let mut file = upload.value(ctx).unwrap();
            let mut text = String::new();
            file.content.read_to_string(&mut text).unwrap();
            format!("{}={text};", file.filename)
        };
        files.iter().map(read).collect()
    }
}

pub(crate) const LIMITS: Limits = Limits {
    body: 1000,
    upload: 5000,
    response: 10_000,
    read_cache: 10_000,
    batch: 2,
    operation_memory: 100_000,
    total_memory: 100_000,
    depth: 5,
    cost: 100,
    expanded_size: 100,
    aliases: 5,
    directives: 5,
    subscriptions: 5,
    queue: 10_000,
    request_time: Duration::from_secs(60),
    upload_time: Duration::from_secs(60),
    execution_time: Duration::from_secs(60),
};

/// An application that lets anyone do anything.
struct AllowAll;

impl Backend for AllowAll {
    fn client(&self, _: IpAddr, _: Option<&str>) -> Arc<dyn Client> {
        Arc::new(Self)
    }

    fn scalar(
        &self,
        _: &str,
        _: async_graphql::Value,
    ) -> Result<async_graphql::Value, &'static str> {
        Err("of a built-in type")
    }

    fn explorer(&self) -> Response {
        Response::default()
    }

    fn generation(&self) -> u64 {
        0
    }

    fn is_own_origin(&self, _: &str) -> bool {
        true
    }
}

impl Client for AllowAll {
    fn address(&self) -> IpAddr {
        [127, 0, 0, 1].into()
    }

    fn refusal(&self) -> Option<&Failure> {
        None
    }

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn signed_out(&self) -> BoxFuture<'_, Failure> {
        Box::pin(std::future::pending())
    }

    fn require_writer(&self) -> Result<()> {
        Ok(())
    }

    fn count_light_work(&self, _: crate::LightWork) -> BoxFuture<'_, Result<()>> {
        self.count_requests(0)
    }

    fn count_mutations(&self, count: usize) -> BoxFuture<'_, Result<()>> {
        self.count_requests(count)
    }

    fn count_requests(&self, _: usize) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }
}

struct TestServer {
    address: std::net::SocketAddr,
}

async fn serve(limits: Limits) -> TestServer {
    let schema = || Schema::build(Query, Mutation, EmptySubscription);
    let options = Options { limits, cors_origins: None, trusted_proxies: Vec::new() };
    let server = Server::new(Arc::new(AllowAll), schema, options, CancellationToken::new());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move { server.serve(Router::new(), listener).await });
    TestServer { address }
}

impl TestServer {
    fn post(&self) -> reqwest::RequestBuilder {
        #[expect(deprecated, reason = "it is the provider that the server is built with")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        reqwest::Client::builder()
            .tls_certs_only([])
            .no_proxy()
            .build()
            .unwrap()
            .post(format!("http://{}/graphql", self.address))
    }

    async fn text(&self, query: &str) -> String {
        self.post().json(&json!({ "query": query })).send().await.unwrap().text().await.unwrap()
    }

    async fn ask(&self, query: &str) -> Value {
        serde_json::from_str(&self.text(query).await).unwrap()
    }

    async fn upload(&self, operations: Value, map: Value, files: &[&str]) -> (u16, Value) {
        let mut form =
            Form::new().text("operations", operations.to_string()).text("map", map.to_string());
        for (index, text) in files.iter().enumerate() {
            form = form.part(
                index.to_string(),
                Part::text(text.to_string()).file_name(format!("{index}.csv")),
            );
        }
        let response = self.post().multipart(form).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    }

    async fn socket(&self) -> WebSocketStream<TcpStream> {
        let url = format!("ws://{}/graphql", self.address).parse().unwrap();
        let request = ClientRequestBuilder::new(url).with_sub_protocol("graphql-transport-ws");
        let stream = TcpStream::connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        tokio_tungstenite::client_async(request, stream).await.unwrap().0
    }

    async fn acknowledged_socket(&self) -> WebSocketStream<TcpStream> {
        let mut socket = self.socket().await;
        socket.send(Message::text(r#"{"type":"connection_init"}"#)).await.unwrap();
        assert_eq!(
            socket.next().await.unwrap().unwrap(),
            Message::text(r#"{"type":"connection_ack"}"#)
        );
        socket
    }
}

/// Pauses tokio's clock, so that it jumps forward whenever every task is waiting. A background
/// timer keeps each jump to a tenth of a second.
fn fast_forward() -> Instant {
    tokio::time::pause();
    tokio::spawn(async {
        loop {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    });
    Instant::now()
}

fn read_request(files: usize) -> Value {
    let query = "mutation($files: [Upload!]!) { read(files: $files) }";
    json!({ "query": query, "variables": { "files": vec![Value::Null; files] } })
}

#[tokio::test]
async fn fields_come_in_the_order_in_which_they_were_asked_for() {
    let text = serve(LIMITS)
        .await
        .text("{ late me { fine @skip(if: true) } fine ... on Query { late } }")
        .await;
    assert_eq!(text, r#"{"data":{"late":2,"me":{},"fine":1}}"#);
}

#[tokio::test]
async fn a_failed_field_is_null_or_else_its_nearest_nullable_parent_is() {
    let server = serve(LIMITS).await;
    for (query, data) in [
        ("{ optional fine }", json!({ "optional": null, "fine": 1 })),
        ("{ me { me { optional } } }", json!({ "me": { "me": { "optional": null } } })),
        ("{ me { fine me { fine required } } }", json!({ "me": { "fine": 1, "me": null } })),
        ("{ fine required }", json!(null)),
    ] {
        let response = server.ask(query).await;
        assert_eq!(
            (response.get("data"), response["errors"].as_array().unwrap().len()),
            (Some(&data), 1),
            "{query}"
        );
    }
}

#[tokio::test]
async fn an_internal_error_or_a_panic_shows_a_request_id_and_nothing_else() {
    let server = serve(LIMITS).await;
    for query in ["{ required }", "{ panics }"] {
        let error = &server.ask(query).await["errors"][0];
        let id = error["extensions"]["requestId"].as_str().unwrap();
        assert_eq!(error["message"], format!("Internal error. The request id is {id}."));
        assert_eq!(error["extensions"], json!({ "code": "INTERNAL", "requestId": id }));
    }
}

#[tokio::test]
async fn a_large_operation_waits_for_memory_and_is_then_told_when_to_try_again() {
    let limits = Limits { operation_memory: 8 << 20, total_memory: 8 << 20, ..LIMITS };
    let server = serve(limits).await;
    fast_forward();
    // Each takes memory and then never ends. Their names differ so that they don't share an execution.
    let hog = |name| {
        server
            .post()
            .json(&json!({ "query": format!("query {name} {{ me {{ large endless }} }}") }))
            .send()
    };
    let refused = tokio::select! {
        response = hog("A") => response.unwrap(),
        response = hog("B") => response.unwrap(),
    };
    assert_eq!(refused.headers()["retry-after"], "5");
    let error = refused.json::<Value>().await.unwrap()["errors"][0].take();
    assert_eq!(error["extensions"], json!({ "code": "UNAVAILABLE", "retryAfter": 5 }));
    assert_eq!(server.ask("{ fine }").await["data"]["fine"], 1);
}

#[tokio::test]
async fn answers_that_nobody_reads_count_against_the_total_memory() {
    let limits = Limits { operation_memory: 32 << 20, response: 32 << 20, read_cache: 0, ..LIMITS };
    let server = serve(limits).await;
    let query = json!({ "query": "{ me { a: large b: large c: large d: large } }" });
    let ask = || server.post().header("accept-encoding", "identity").json(&query).send();
    let unread = ask().await.unwrap();
    fast_forward();
    assert_eq!(ask().await.unwrap().headers()["retry-after"], "5");
    drop(unread);
    assert!(!ask().await.unwrap().headers().contains_key("retry-after"));
}

#[tokio::test]
async fn an_operation_that_waits_for_memory_holds_up_no_other() {
    let limits =
        Limits { operation_memory: 8 << 20, total_memory: 8 << 20, response: 8 << 20, ..LIMITS };
    let server = serve(limits).await;
    fast_forward();
    let ask = async |name| {
        let query = format!("query {name} {{ me {{ a: locked b: locked large }} }}");
        server.ask(&query).await["data"]["me"]["b"].take()
    };
    assert_eq!(tokio::join!(ask("A"), ask("B"), ask("C")), (json!(1), json!(1), json!(1)));
}

#[tokio::test]
async fn an_operation_that_runs_too_long_is_stopped() {
    let server = serve(Limits { execution_time: Duration::from_millis(20), ..LIMITS }).await;
    let expected = json!({
        "message": "An operation may run for at most 20ms.",
        "extensions": { "code": "LIMIT_EXCEEDED" },
    });
    assert_eq!(server.ask("{ endless }").await["errors"], json!([expected]));
}

#[tokio::test]
async fn uploaded_files_reach_their_resolver_alone_or_in_a_batch() {
    let server = serve(LIMITS).await;
    let map = json!({ "0": ["variables.files.1"], "1": ["variables.files.0"] });
    let (_, response) = server.upload(read_request(2), map, &["a,b", "c"]).await;
    assert_eq!(response, json!({ "data": { "read": "1.csv=c;0.csv=a,b;" } }));

    let map = json!({ "0": ["0.variables.files.0", "1.variables.files.0"] });
    let (_, response) =
        server.upload(json!([read_request(1), read_request(1)]), map, &["same"]).await;
    assert_eq!(
        response,
        json!([{ "data": { "read": "0.csv=same;" } }, { "data": { "read": "0.csv=same;" } }])
    );
}

#[tokio::test]
async fn files_may_come_to_the_upload_limit_and_no_more() {
    let server = serve(LIMITS).await;
    let map = json!({ "0": ["variables.files.0"], "1": ["variables.files.1"] });
    assert_eq!(
        server
            .upload(read_request(2), map.clone(), &[&"a".repeat(4000), &"b".repeat(1000)])
            .await
            .0,
        200
    );
    for second in [1001, 50_000] {
        let (status, response) = server
            .upload(read_request(2), map.clone(), &[&"a".repeat(4000), &"b".repeat(second)])
            .await;
        assert_eq!(
            (status, &response["errors"][0]["message"]),
            (413, &json!("An upload may be at most 5000 bytes."))
        );
    }
}

#[tokio::test]
async fn a_map_that_does_not_fit_its_files_is_refused() {
    let server = serve(LIMITS).await;
    for (map, files) in [
        (json!({ "0": ["variables.files.0"] }), &[][..]),
        (json!({}), &["stray"]),
        (json!({ "0": ["variables.files.7"] }), &["lost"]),
        (json!(["not a map"]), &[]),
    ] {
        let (status, response) = server.upload(read_request(1), map, files).await;
        assert_eq!(
            (status, &response["errors"][0]["extensions"]["code"]),
            (400, &json!("INVALID_INPUT"))
        );
    }
}

#[tokio::test]
async fn text_can_not_pass_for_a_file() {
    let response =
        serve(LIMITS).await.ask(r##"mutation { read(files: ["#__graphql_file__:0"]) }"##).await;
    assert_eq!(
        response["errors"][0]["extensions"],
        json!({ "code": "INVALID_INPUT", "field": "files[0]" })
    );
}

#[tokio::test]
async fn a_socket_with_no_room_for_its_buffer_is_closed_after_all_its_results() {
    let response = 8 << 20;
    let limits = Limits { operation_memory: response, total_memory: 128 << 20, response, ..LIMITS };
    let server = serve(limits).await;
    let ask = async |socket: &mut WebSocketStream<TcpStream>| {
        let request = r#"{"type":"subscribe","id":"1","payload":{"query":"{ large }"}}"#;
        socket.send(Message::text(request)).await.unwrap();
        assert!(socket.next().await.unwrap().unwrap().len() > 5 << 20);
        assert!(socket.next().await.unwrap().unwrap().to_text().unwrap().contains("complete"));
    };
    let mut kept = server.acknowledged_socket().await;
    ask(&mut kept).await;
    let mut closed = server.acknowledged_socket().await;
    let running = r#"{"type":"subscribe","id":"2","payload":{"query":"{ slow }"}}"#;
    closed.send(Message::text(running)).await.unwrap();
    let request = r#"{"type":"subscribe","id":"1","payload":{"query":"{ large }"}}"#;
    closed.send(Message::text(request)).await.unwrap();
    for _next_or_complete in 0..4 {
        assert!(closed.next().await.unwrap().unwrap().is_text());
    }
    let Message::Close(Some(close)) = closed.next().await.unwrap().unwrap() else { panic!() };
    assert_eq!(u16::from(close.code), 1013);
    ask(&mut kept).await;
}

#[tokio::test]
async fn a_socket_that_never_initialises_is_closed_after_ten_seconds() {
    let server = serve(LIMITS).await;
    let mut socket = server.socket().await;
    let start = fast_forward();
    let close = loop {
        if let Message::Close(frame) = socket.next().await.unwrap().unwrap() {
            break frame.unwrap();
        }
    };
    assert_eq!((u16::from(close.code), start.elapsed().as_secs_f32().round()), (4408, 10.0));
}

#[tokio::test]
async fn a_peer_that_answers_no_ping_is_dropped_within_thirty_seconds() {
    let server = serve(LIMITS).await;
    let mut unresponsive = server.acknowledged_socket().await.into_inner();
    let start = fast_forward();
    unresponsive.read_to_end(&mut Vec::new()).await.unwrap();
    assert!((20..30).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
}

#[tokio::test]
async fn a_quiet_viewer_who_answers_pings_is_kept() {
    let server = serve(LIMITS).await;
    let mut socket = server.acknowledged_socket().await;
    let start = fast_forward();
    while start.elapsed() < Duration::from_secs(300) {
        assert!(socket.next().await.unwrap().unwrap().is_ping());
    }
}

#[tokio::test]
async fn an_idle_connection_is_kept_for_longer_than_a_proxy_keeps_it() {
    let server = serve(Limits { request_time: Duration::from_secs(15), ..LIMITS }).await;
    let ask = async |stream: &mut TcpStream| {
        stream.write_all(b"HEAD /nowhere HTTP/1.1\r\nHost: podium\r\n\r\n").await.unwrap();
        let mut answer = [0; 1000];
        let length = stream.read(&mut answer).await.unwrap();
        assert!(answer[..length].starts_with(b"HTTP/1.1 "));
    };
    let connect = async || TcpStream::connect(server.address).await.unwrap();
    let mut used = connect().await;
    let mut spare = connect().await;
    let mut abandoned = connect().await;
    ask(&mut used).await;
    let start = fast_forward();
    tokio::time::sleep(Duration::from_secs(125)).await;
    ask(&mut used).await;
    ask(&mut spare).await;
    abandoned.read_to_end(&mut Vec::new()).await.unwrap();
    assert!((145..155).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
}

#[tokio::test]
async fn a_static_file_is_compressed_once_and_only_for_those_who_accept_that() {
    static FILE: [u8; 4096] = [b'x'; 4096];
    let files = CompressedFiles::default();
    let body = async |coding: &str| {
        let request = [(header::ACCEPT_ENCODING, coding.parse().unwrap())].into_iter().collect();
        axum::body::to_bytes(files.respond(&FILE, &request).into_body(), FILE.len()).await.unwrap()
    };
    let (first, second) = (body("gzip, deflate").await, body("gzip").await);
    assert_eq!(first.as_ptr(), second.as_ptr());
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&*first).read_to_end(&mut unpacked).unwrap();
    assert_eq!((unpacked, body("identity").await), (FILE.to_vec(), FILE[..].into()));
}
