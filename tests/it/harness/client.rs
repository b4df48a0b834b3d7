//! A GraphQL client that calls the server over HTTP, as one player or as a visitor.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};

use super::{TEST_TIMEOUT, Value, json};

/// The server's current address. The server takes a new port on each start, so its clients share
/// this value in order to keep working after a restart.
#[derive(Clone, Default)]
pub struct Address(Arc<Mutex<Option<SocketAddr>>>);

impl Address {
    pub fn set(&self, address: SocketAddr) {
        *self.0.lock().unwrap() = Some(address);
    }
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    address: Address,
    pub token: Option<String>,
    /// The player's id, once signed in.
    pub id: Value,
}

impl Client {
    pub(super) fn visitor(address: &Address) -> Self {
        let http = plain_http().timeout(TEST_TIMEOUT).build().unwrap();
        Self { http, address: address.clone(), token: None, id: Value::Null }
    }

    pub fn address(&self) -> SocketAddr {
        self.address.0.lock().unwrap().unwrap()
    }

    /// Returns a client for this player that calls the server which `other` calls.
    pub fn at(&self, other: &Self) -> Self {
        Self { token: self.token.clone(), id: self.id.clone(), ..other.clone() }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// Runs a mutation that returns an `AuthPayload`, such as `tokenRefresh`, and returns a client
    /// with the new token.
    pub async fn via(&self, field: &str) -> Self {
        let auth = self.mutate(&format!("{field} {{ token viewer {{ player {{ id }} }} }}")).await;
        Self {
            id: auth["viewer"]["player"]["id"].clone(),
            ..self.with_token(auth["token"].as_str().unwrap())
        }
    }

    pub async fn as_guest(&self, name: &str) -> Self {
        self.via(&format!("guestCreate(name: {})", json!(name))).await
    }

    pub async fn signing_in(&self, field: &str, username: &str, password: &str) -> Self {
        self.via(&format!("{field}(username: {}, password: {})", json!(username), json!(password)))
            .await
    }

    /// Creates an API key and returns a client that uses it, whose `id` is the key's id. The key's
    /// scope is `REPORT` if there is a `target`, and `READ` otherwise.
    pub async fn key(&self, target: Option<&Value>) -> Self {
        let scope = target.map_or("READ".to_owned(), |id| format!("REPORT, targetId: {id}"));
        let field = format!(r#"apiKeyCreate(name: "Bot", scope: {scope})"#);
        let made = self.mutate(&format!("{field} {{ secret apiKey {{ id }} }}")).await;
        Self {
            id: made["apiKey"]["id"].clone(),
            ..self.with_token(made["secret"].as_str().unwrap())
        }
    }

    /// Runs a query with this selection, and returns `OK` or the first error's code.
    pub async fn try_read(&self, selection: &str) -> String {
        code_of(&self.send(&format!("{{ {selection} }}"), json!({})).await)
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("http://{}{path}", self.address()));
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub async fn get(&self, path: &str) -> reqwest::Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    /// Fetches one of the server's absolute URLs.
    pub async fn download(&self, url: &Value) -> reqwest::Response {
        let url = reqwest::Url::parse(url.as_str().unwrap()).unwrap();
        self.get(url.path()).await
    }

    pub fn post(&self) -> RequestBuilder {
        self.request(Method::POST, "/graphql")
    }

    /// Sends an operation and returns the whole response, including any errors.
    pub async fn send(&self, query: &str, variables: Value) -> Value {
        let body = json!({ "query": query, "variables": variables });
        self.post().json(&body).send().await.unwrap().json().await.unwrap()
    }

    /// Runs a mutation field that takes `$file`, and returns the whole response.
    pub async fn upload(&self, field: &str, file: impl Into<Vec<u8>>) -> Value {
        let query = format!("mutation($file: Upload!) {{ {field} }}");
        let form = Form::new()
            .text(
                "operations",
                json!({ "query": query, "variables": { "file": null } }).to_string(),
            )
            .text("map", r#"{"0": ["variables.file"]}"#)
            .part("0", Part::bytes(file.into()).file_name("players.csv"));
        self.post().multipart(form).send().await.unwrap().json().await.unwrap()
    }

    /// Sends an operation that must succeed, and returns the value of its only root field.
    pub async fn ask(&self, query: &str, variables: Value) -> Value {
        let response = self.send(query, variables).await;
        assert_eq!(response.get("errors"), None, "{query}");
        response["data"].as_object().unwrap().values().next().unwrap().clone()
    }

    /// Sends an operation that must fail, and returns its first error.
    pub async fn error(&self, query: &str, variables: Value) -> Value {
        let response = self.send(query, variables).await;
        response.get("errors").unwrap_or_else(|| panic!("{query} gave {response}"))[0].clone()
    }

    /// Runs a mutation field, and returns `OK` or the first error's code.
    pub async fn attempt(&self, field: &str) -> String {
        code_of(&self.send(&format!("mutation {{ {field} {{ __typename }} }}"), json!({})).await)
    }

    /// Runs a mutation field that must succeed.
    pub async fn run(&self, field: &str) {
        self.mutate(&format!("{field} {{ __typename }}")).await;
    }

    /// Runs a mutation field that must succeed, and returns its value. `field` includes a
    /// selection.
    pub async fn mutate(&self, field: &str) -> Value {
        self.ask(&format!("mutation {{ {field} }}"), json!({})).await
    }

    /// Runs a query with this selection, which must succeed, and returns the root field's value.
    pub async fn read(&self, selection: &str) -> Value {
        self.ask(&format!("{{ {selection} }}"), json!({})).await
    }

    pub async fn is_signed_in(&self) -> bool {
        let response = self.send("{ viewer { __typename } }", json!({})).await;
        assert!(["OK", "UNAUTHENTICATED"].contains(&&*code_of(&response)), "{response}");
        !response["data"]["viewer"].is_null()
    }
}

/// Builds an HTTP client that trusts no certificates, which saves the time to load them.
pub fn plain_http() -> reqwest::ClientBuilder {
    #[expect(deprecated, reason = "it is the provider that the server is built with")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().tls_certs_only([]).no_proxy()
}

/// Returns `OK` for a response without errors, and otherwise the first error's code.
pub fn code_of(response: &Value) -> String {
    response
        .get("errors")
        .map_or("OK", |errors| errors[0]["extensions"]["code"].as_str().unwrap())
        .to_owned()
}
