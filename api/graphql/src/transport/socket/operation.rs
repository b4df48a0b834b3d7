//! The task of one operation on a socket.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::connection::Connection;
use super::message::{OperationHandle, Outgoing};
use crate::engine::{Operation, errors_json};
use crate::error::{Code, Failure};
use crate::transport::outbox::Ending;

/// Runs a query or a mutation, and sends its result followed by `complete`.
pub(super) async fn run_request(
    connection: Arc<Connection>,
    handle: Arc<OperationHandle>,
    operation: Operation,
) {
    connection.outbox.wait_for_room().await;
    if handle.is_cancelled() {
        return handle.finish();
    }
    connection.is_running_request.store(true, Ordering::Relaxed);
    let reply = connection.state.engine.execute(operation).await;
    connection.is_running_request.store(false, Ordering::Relaxed);
    handle.finish();
    connection.queue(Outgoing::Next(handle.clone(), reply.json));
    connection.send(Outgoing::Complete(handle));
}

pub(super) async fn subscribe(
    connection: Arc<Connection>,
    handle: Arc<OperationHandle>,
    operation: Operation,
) {
    let mut subscription = match Box::pin(connection.state.engine.subscribe(operation)).await {
        Ok(subscription) => subscription,
        Err(failures) => return fail(&connection, handle, failures),
    };
    let queue = |json| connection.queue(Outgoing::Next(handle.clone(), json));
    let ending = loop {
        if let Err(ending) = connection.outbox.forward(&mut subscription, queue).await {
            break ending;
        }
        // If a mutation on this socket caused the event, its result is about to be queued. Yielding
        // lets one write carry both messages.
        if connection.is_running_request.load(Ordering::Relaxed) {
            tokio::task::yield_now().await;
        }
        connection.flush();
    };
    match ending {
        Ending::Complete => {
            handle.finish();
            connection.send(Outgoing::Complete(handle));
        }
        Ending::TooSlow => connection.too_slow.notify_one(),
        // The socket is about to close with 4403, after which a client tries a fresh token.
        Ending::Failed(failure) if failure.code() == Code::UNAUTHENTICATED => {}
        Ending::Failed(failure) => fail(&connection, handle, failure.into()),
    }
}

/// Ends an operation with an `error` message. The socket stays open.
pub(super) fn fail(connection: &Connection, handle: Arc<OperationHandle>, failures: Vec<Failure>) {
    let errors = errors_json(failures);
    handle.finish();
    connection.send(Outgoing::Error(handle, errors));
}
