//! The task of one operation on a socket.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::message::{Outgoing, Ticket};
use super::session::Line;
use crate::engine::{Operation, errors_json};
use crate::error::{ErrorCode, Failure};

/// A query or a mutation: one result, and then `complete`.
pub(super) async fn answer(line: Arc<Line>, ticket: Arc<Ticket>, operation: Operation) {
    line.outbox.room().await;
    let reply = line.shared.engine.execute(operation).await;
    ticket.finished.store(true, Ordering::Release);
    line.send(Outgoing::Next(ticket.clone(), reply.json));
    line.send(Outgoing::Complete(ticket));
}

pub(super) async fn subscribe(line: Arc<Line>, ticket: Arc<Ticket>, operation: Operation) {
    let mut feed = match Box::pin(line.shared.engine.subscribe(operation)).await {
        Ok(feed) => feed,
        Err(failures) => return fail(&line, ticket, failures),
    };
    while let Some(delivery) = feed.next().await {
        match delivery {
            Ok(delivery) => match line.outbox.room_for(&delivery).await {
                Ok(()) => line.send(Outgoing::Next(ticket.clone(), delivery.json)),
                Err(_) => return line.too_slow.notify_one(),
            },
            // The socket is about to close with 4403, after which a client tries a fresh token.
            Err(failure) if failure.code() == ErrorCode::Unauthenticated => return,
            Err(failure) => return fail(&line, ticket, failure.into()),
        }
    }
    ticket.finished.store(true, Ordering::Release);
    line.send(Outgoing::Complete(ticket));
}

/// Ends an operation with an `error` message. The socket stays open.
pub(super) fn fail(line: &Line, ticket: Arc<Ticket>, failures: Vec<Failure>) {
    let errors = errors_json(&line.shared.engine.app, failures);
    ticket.finished.store(true, Ordering::Release);
    line.send(Outgoing::Error(ticket, errors));
}
