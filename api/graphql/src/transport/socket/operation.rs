//! The task of one operation on a socket.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::connection::Line;
use super::message::{Outgoing, Ticket};
use crate::engine::{Operation, errors_json};
use crate::error::{Code, Failure};
use crate::transport::outbox::Ending;

/// A query or a mutation: one result, and then `complete`.
pub(super) async fn answer(line: Arc<Line>, ticket: Arc<Ticket>, operation: Operation) {
    line.outbox.room().await;
    if ticket.withdrawn.load(Ordering::Relaxed) {
        return ticket.finished.store(true, Ordering::Release);
    }
    line.is_answering.store(true, Ordering::Relaxed);
    let reply = line.shared.engine.execute(operation).await;
    line.is_answering.store(false, Ordering::Relaxed);
    ticket.finished.store(true, Ordering::Release);
    line.queue(Outgoing::Next(ticket.clone(), reply.json));
    line.send(Outgoing::Complete(ticket));
}

pub(super) async fn subscribe(line: Arc<Line>, ticket: Arc<Ticket>, operation: Operation) {
    let mut feed = match Box::pin(line.shared.engine.subscribe(operation)).await {
        Ok(feed) => feed,
        Err(failures) => return fail(&line, ticket, failures),
    };
    let queue = |json| line.queue(Outgoing::Next(ticket.clone(), json));
    let ending = loop {
        if let Err(ending) = line.outbox.forward(&mut feed, queue).await {
            break ending;
        }
        // The mutation that caused an event is about to be answered, and one write can carry both.
        if line.is_answering.load(Ordering::Relaxed) {
            tokio::task::yield_now().await;
        }
        line.flush();
    };
    match ending {
        Ending::Complete => {
            ticket.finished.store(true, Ordering::Release);
            line.send(Outgoing::Complete(ticket));
        }
        Ending::TooSlow => line.too_slow.notify_one(),
        // The socket is about to close with 4403, after which a client tries a fresh token.
        Ending::Failed(failure) if failure.code() == Code::UNAUTHENTICATED => {}
        Ending::Failed(failure) => fail(&line, ticket, failure.into()),
    }
}

/// Ends an operation with an `error` message. The socket stays open.
pub(super) fn fail(line: &Line, ticket: Arc<Ticket>, failures: Vec<Failure>) {
    let errors = errors_json(failures);
    ticket.finished.store(true, Ordering::Release);
    line.send(Outgoing::Error(ticket, errors));
}
