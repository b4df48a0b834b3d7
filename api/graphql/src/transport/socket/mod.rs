//! GraphQL over WebSocket, with the `graphql-transport-ws` protocol or the legacy `graphql-ws`.
//!
//! Each socket has one task that reads from it. Each operation has a task of its own, which sends
//! messages through the socket's outbox, so a client that stops reading delays only itself.

mod connection;
mod message;
mod operation;
mod session;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequestParts, Request};
use axum::http::{StatusCode, header};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, timeout};

use self::connection::Connection;
use self::message::{Close, Outgoing, Protocol};
use self::session::Session;
use super::ServerState;
use super::body::Rejection;
use crate::backend::Client;
use crate::error::{Code, Failure};

const INIT_TIMEOUT: Duration = Duration::from_secs(10);
/// How often a peer is pinged. It is dropped after two whole intervals of silence.
const PING_INTERVAL: Duration = Duration::from_secs(9);
/// How long the queries and mutations on a closing socket may take to finish.
const FINISH_TIMEOUT: Duration = Duration::from_secs(8);
/// How long a closing socket waits for the peer's close frame.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// The close timeout for a client that was too slow, which has a backlog to read before it reaches
/// the close frame.
const SLOW_CLIENT_CLOSE_TIMEOUT: Duration = Duration::from_secs(25);

pub(super) async fn upgrade(
    state: Arc<ServerState>,
    client: Arc<dyn Client>,
    request: Request,
) -> Result<Response, Rejection> {
    let (mut head, _) = request.into_parts();
    // Browsers don't apply CORS to sockets, so the list of origins is applied here.
    if let Some((allowed, origin)) =
        state.options.cors_origins.as_ref().zip(head.headers.get(header::ORIGIN))
        && let Ok(origin) = origin.to_str()
        && !allowed.iter().any(|it| it == origin)
        && !state.backend.is_own_origin(origin)
    {
        return Err(Rejection(
            StatusCode::FORBIDDEN,
            Failure::new(Code::FORBIDDEN, "This origin is not allowed."),
        ));
    }
    let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await;
    let upgrade = upgrade
        .map_err(|refusal| Rejection(refusal.status(), Failure::invalid(refusal.body_text())))?;

    // A message of up to four times the size limit is still read, so that its operation can be
    // refused without closing the socket.
    let readable = state.options.limits.body.saturating_mul(4);
    // Choose the first supported protocol in the client's list, because some clients use their
    // first choice whatever the server answers.
    let offers = head.headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).into_iter();
    let mut offers =
        offers.filter_map(|it| it.to_str().ok()).flat_map(|it| it.split(',')).map(str::trim);
    let choice = offers.find(|it| Protocol::from_name(it.as_bytes()).is_some()).map(str::to_owned);
    let upgrade = upgrade
        .protocols(choice)
        .max_message_size(readable)
        .max_frame_size(readable)
        .read_buffer_size(1024)
        .write_buffer_size(16 << 10);
    let connections = state.connections.clone();
    // The socket is boxed, because otherwise each nested future would reserve space for a copy of
    // it.
    Ok(upgrade
        .on_upgrade(move |socket| connections.track_future(serve(state, client, socket.into()))))
}

async fn serve(state: Arc<ServerState>, client: Arc<dyn Client>, socket: Box<WebSocket>) {
    let Some(protocol) = socket.protocol().and_then(|name| Protocol::from_name(name.as_bytes()))
    else {
        return Box::pin(close_socket(
            socket,
            Some(Close::new(4406, "Subprotocol not acceptable")),
        ))
        .await;
    };
    let connection = Arc::new(Connection::new(state, protocol, socket));
    let mut session = Session::new(connection.clone(), client);
    let close = tokio::select! {
        close = read(&mut session) => close,
        () = connection.write_until_failed() => None,
    };
    if close.as_ref().is_some_and(|close| !close.is_too_slow) {
        let finish = async {
            // Writing must continue meanwhile, because a request may be waiting for room in the
            // outbox.
            tokio::select! {
                () = session.finish_requests() => connection.write_until_drained().await,
                () = connection.write_until_failed() => {}
            }
        };
        let _ = Box::pin(timeout(FINISH_TIMEOUT, finish)).await;
    }
    drop(session);
    connection.outbox.clear();
    if let Some(socket) = connection.take_socket() {
        Box::pin(close_socket(socket, close)).await;
    }
}

/// Reads and handles messages until the socket has to close. Returns the close frame to send, or
/// `None` if the peer has closed the socket or disconnected.
async fn read(session: &mut Session) -> Option<Close> {
    let connection = session.connection.clone();
    let mut ticks = tokio::time::interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut init_deadline = pin!(tokio::time::sleep(INIT_TIMEOUT));
    let mut stop = pin!(connection.state.stop.cancelled());
    let mut silent_ticks = 0;
    loop {
        let client = session.client();
        let signed_out = async {
            match &client {
                Some(client) => client.signed_out().await,
                None => std::future::pending().await,
            }
        };
        // Apply backpressure: stop reading from a peer that isn't reading its responses.
        let incoming = async {
            connection.outbox.wait_for_room().await;
            connection.receive().await
        };
        let message = tokio::select! {
            message = incoming => message?,
            () = &mut stop => return Some(Close::new(1012, "The server is restarting")),
            () = &mut init_deadline, if client.is_none() => {
                return Some(Close::new(4408, "Connection initialisation timeout"));
            }
            () = connection.too_slow.notified() => return Some(Close::too_slow()),
            () = connection.buffer_too_large.notified() => {
                let reason = "No memory to keep this socket's buffer; reconnect";
                return Some(Close::new(Close::TRY_AGAIN, reason));
            }
            failure = signed_out => return Some(Close::new(4403, failure.message())),
            _ = ticks.tick() => {
                // A peer that is still reading a backlog can't have seen the ping, so this interval
                // doesn't count. If the peer stops reading, the write timeout drops it.
                silent_ticks += u32::from(!connection.is_stalled());
                if silent_ticks > 2 {
                    return Some(Close::new(1001, "No answer to pings"));
                }
                session.keep_alive();
                continue;
            }
        };
        silent_ticks = 0;
        match &message {
            Ok(Message::Text(text)) => connection.count_buffer(text.len()),
            Ok(Message::Binary(bytes)) => connection.count_buffer(bytes.len()),
            _ => {}
        }
        let handled = match message {
            Ok(Message::Text(text)) => Box::pin(session.handle_message(text.as_bytes())).await,
            Ok(Message::Binary(bytes)) => Box::pin(session.handle_message(&bytes)).await,
            Ok(Message::Ping(_)) => {
                connection.send(Outgoing::Flush);
                continue;
            }
            Ok(Message::Pong(_)) => Ok(()),
            Ok(Message::Close(_)) => return None,
            Err(error) => return session.close_for_read_error(error),
        };
        if let Err(close) = handled {
            return Some(close);
        }
    }
}

/// Sends a close frame and waits for the peer's, so that a TCP reset doesn't discard ours. If
/// `close` is `None`, it only replies to the peer's close frame.
async fn close_socket(mut socket: Box<WebSocket>, close: Option<Close>) {
    let Some(close) = close else { return drop(timeout(CLOSE_TIMEOUT, socket.close()).await) };
    let close_timeout = if close.is_too_slow { SLOW_CLIENT_CLOSE_TIMEOUT } else { CLOSE_TIMEOUT };
    let _ = timeout(close_timeout, async {
        socket
            .send(Message::Close(Some(CloseFrame {
                code: close.code,
                reason: close.reason.into(),
            })))
            .await?;
        while let Some(Ok(_)) = socket.next().await {}
        // After an oversized message the socket can't be read any more, so wait for the whole
        // timeout to let the peer receive the close frame.
        if close.code == Close::TOO_LARGE {
            std::future::pending::<()>().await;
        }
        Ok::<_, axum::Error>(())
    })
    .await;
}
