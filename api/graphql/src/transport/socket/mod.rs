//! GraphQL over WebSocket: `graphql-transport-ws`, and the legacy `graphql-ws`.
//!
//! One task reads a socket. Each operation has a task of its own, which sends its messages through
//! the socket's outbox, so a reader that stalls holds up nothing but itself.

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

use self::connection::Line;
use self::message::{Close, Outgoing, Protocol};
use self::session::Session;
use super::Shared;
use super::body::Rejection;
use crate::backend::Client;
use crate::error::{Code, Failure};

const INIT_TIME: Duration = Duration::from_secs(10);
/// A peer is pinged at every tick, and dropped when it has been silent through two of them.
const TICK: Duration = Duration::from_secs(9);
/// How long a closing socket's requests may take to finish.
const FINISH: Duration = Duration::from_secs(8);
/// How long a closing socket waits for its peer. A slow reader has much to get through first.
const FAREWELL: Duration = Duration::from_secs(2);
const SLOW_FAREWELL: Duration = Duration::from_secs(25);

pub(super) async fn upgrade(
    shared: Arc<Shared>,
    client: Arc<dyn Client>,
    request: Request,
) -> Result<Response, Rejection> {
    let (mut head, _) = request.into_parts();
    // Browsers don't apply CORS to sockets, so the list of origins is applied here.
    if let Some((allowed, origin)) =
        shared.options.cors_origins.as_ref().zip(head.headers.get(header::ORIGIN))
        && let Ok(origin) = origin.to_str()
        && !allowed.iter().any(|it| it == origin)
        && !shared.backend.is_own_origin(origin)
    {
        return Err(Rejection(
            StatusCode::FORBIDDEN,
            Failure::new(Code::FORBIDDEN, "This origin is not allowed."),
        ));
    }
    let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await;
    let upgrade = upgrade
        .map_err(|refusal| Rejection(refusal.status(), Failure::invalid(refusal.body_text())))?;

    // A message somewhat over the limit is read, so that it can be refused with the socket left open.
    let readable = shared.options.limits.body.saturating_mul(4);
    // The client's first choice is taken, because some go on with that whatever the answer says.
    let offers = head.headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).into_iter();
    let mut offers =
        offers.filter_map(|it| it.to_str().ok()).flat_map(|it| it.split(',')).map(str::trim);
    let choice = offers.find(|it| Protocol::named(it.as_bytes()).is_some()).map(str::to_owned);
    let upgrade = upgrade
        .protocols(choice)
        .max_message_size(readable)
        .max_frame_size(readable)
        .read_buffer_size(1024)
        .write_buffer_size(16 << 10);
    let connections = shared.connections.clone();
    // The socket is boxed, or each layer of this future would keep room for a copy.
    Ok(upgrade
        .on_upgrade(move |socket| connections.track_future(serve(shared, client, socket.into()))))
}

async fn serve(shared: Arc<Shared>, client: Arc<dyn Client>, socket: Box<WebSocket>) {
    let Some(protocol) = socket.protocol().and_then(|name| Protocol::named(name.as_bytes())) else {
        return Box::pin(farewell(socket, Some(Close::new(4406, "Subprotocol not acceptable"))))
            .await;
    };
    let line = Arc::new(Line::new(shared, protocol, socket));
    let mut session = Session::new(line.clone(), client);
    let close = tokio::select! {
        close = read(&mut session) => close,
        () = line.failed() => None,
    };
    if close.as_ref().is_some_and(|close| close.code != Close::TOO_SLOW) {
        let finish = async {
            // A request that waits for room needs the writing to go on.
            tokio::select! {
                () = session.finish_requests() => line.drained().await,
                () = line.failed() => {}
            }
        };
        let _ = Box::pin(timeout(FINISH, finish)).await;
    }
    drop(session);
    line.outbox.clear();
    if let Some(socket) = line.take_socket() {
        Box::pin(farewell(socket, close)).await;
    }
}

/// Ends with the close to send, or with `None` when the peer is gone.
async fn read(session: &mut Session) -> Option<Close> {
    let line = session.line.clone();
    let mut ticks = tokio::time::interval_at(Instant::now() + TICK, TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut init_deadline = pin!(tokio::time::sleep(INIT_TIME));
    let mut stop = pin!(line.shared.stop.cancelled());
    let mut silent_ticks = 0;
    loop {
        let client = session.client();
        let signed_out = async {
            match &client {
                Some(client) => client.signed_out().await,
                None => std::future::pending().await,
            }
        };
        // Nothing more is read from a peer that doesn't take the answers.
        let incoming = async {
            line.outbox.room().await;
            line.receive().await
        };
        let message = tokio::select! {
            message = incoming => message?,
            () = &mut stop => return Some(Close::new(1012, "The server is restarting")),
            () = &mut init_deadline, if client.is_none() => return Some(Close::new(4408, "Connection initialisation timeout")),
            () = line.too_slow.notified() => return Some(Close::new(Close::TOO_SLOW, "Too slow; resume with afterSequence")),
            failure = signed_out => return Some(Close::new(4403, failure.message())),
            _ = ticks.tick() => {
                // A peer that is taking a backlog can't have seen the ping. If it stops taking
                // it, the connection's own limit on a stalled write drops it.
                silent_ticks += u32::from(!line.is_stalled());
                if silent_ticks > 2 {
                    return Some(Close::new(1001, "No answer to pings"));
                }
                session.keep_alive();
                continue;
            }
        };
        silent_ticks = 0;
        let handled = match message {
            Ok(Message::Text(text)) => Box::pin(session.handle(text.as_bytes())).await,
            Ok(Message::Binary(bytes)) => Box::pin(session.handle(&bytes)).await,
            Ok(Message::Ping(_)) => {
                line.send(Outgoing::Flush);
                continue;
            }
            Ok(Message::Pong(_)) => Ok(()),
            Ok(Message::Close(_)) => return None,
            Err(error) => return session.unreadable(error),
        };
        if let Err(close) = handled {
            return Some(close);
        }
    }
}

/// Sends the close, and waits for the peer's so that ours isn't lost to a reset. Without one, it
/// answers the peer's own.
async fn farewell(mut socket: Box<WebSocket>, close: Option<Close>) {
    let Some(close) = close else { return drop(timeout(FAREWELL, socket.close()).await) };
    let patience = if close.code == Close::TOO_SLOW { SLOW_FAREWELL } else { FAREWELL };
    let _ = timeout(patience, async {
        socket
            .send(Message::Close(Some(CloseFrame {
                code: close.code,
                reason: close.reason.into(),
            })))
            .await?;
        while let Some(Ok(_)) = socket.next().await {}
        // The rest of a message that is too large can't be read, so only time helps there.
        if close.code == Close::TOO_LARGE {
            std::future::pending::<()>().await;
        }
        Ok::<_, axum::Error>(())
    })
    .await;
}
