//! A GraphQL client that calls the server over a WebSocket.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;

use super::{Client, TEST_TIMEOUT, Value, json};

pub struct Socket(WebSocketStream<TcpStream>);

impl Client {
    /// Opens a socket without sending `connection_init`.
    pub async fn open(&self, protocol: &str) -> Socket {
        let url = format!("ws://{}/graphql", self.address()).parse().unwrap();
        let request = ClientRequestBuilder::new(url).with_sub_protocol(protocol);
        let stream = TcpStream::connect(self.address()).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Socket(tokio_tungstenite::client_async(request, stream).await.unwrap().0)
    }

    /// Opens a socket, sends `connection_init` and waits for the acknowledgement.
    pub async fn socket(&self) -> Socket {
        let mut socket = self.open("graphql-transport-ws").await;
        socket.send(self.connection_init()).await;
        assert_eq!(socket.receive().await, Ok(json!({ "type": "connection_ack" })));
        socket
    }

    pub fn connection_init(&self) -> Value {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        json!({ "type": "connection_init", "payload": { "Authorization": bearer } })
    }

    /// Opens a socket with one subscription, and returns the socket and the first event.
    pub async fn watch(&self, query: &str) -> (Socket, Value) {
        let mut socket = self.socket().await;
        socket.subscribe("1", query).await;
        let first = socket.event().await;
        (socket, first)
    }
}

impl Socket {
    pub async fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn subscribe(&mut self, id: &str, query: &str) {
        self.send(json!({ "type": "subscribe", "id": id, "payload": { "query": query } })).await;
    }

    /// The next message, or the code with which the server closed.
    pub async fn receive(&mut self) -> Result<Value, u16> {
        // The server's pings must not put the deadline off.
        let deadline = tokio::time::Instant::now() + TEST_TIMEOUT;
        loop {
            match tokio::time::timeout_at(deadline, self.0.next()).await.unwrap().unwrap().unwrap()
            {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => {
                    let _ = self.0.flush().await;
                    return Err(frame.unwrap().code.into());
                }
                _ => {}
            }
        }
    }

    /// The root field's value in the next message, which must be a result without errors.
    pub async fn event(&mut self) -> Value {
        let message = self.receive().await.unwrap();
        assert_eq!(
            (&message["type"], message["payload"].get("errors")),
            (&json!("next"), None),
            "{message}"
        );
        message["payload"]["data"].as_object().unwrap().values().next().unwrap().clone()
    }

    /// The first error in the next message, which must be an `error`.
    pub async fn error(&mut self) -> Value {
        let message = self.receive().await.unwrap();
        assert_eq!(message["type"], "error", "{message}");
        message["payload"][0].clone()
    }
}
