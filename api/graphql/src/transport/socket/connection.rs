//! The part of a socket that its operations share.
//!
//! Whoever queues a message writes it too, which spares waking the socket's own task for each. That
//! task takes over only when the peer doesn't keep up.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::{Context, Poll, Waker, ready};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::message::{Outgoing, Protocol};
use crate::transport::Shared;
use crate::transport::outbox::Outbox;

pub(super) struct Line {
    pub shared: Arc<Shared>,
    pub protocol: Protocol,
    pub outbox: Outbox<Outgoing>,
    pub too_slow: Notify,
    /// Set while a query or a mutation runs.
    pub is_answering: AtomicBool,
    /// `None` once the socket has been taken away to be closed.
    wire: Mutex<Option<Wire>>,
}

struct Wire {
    socket: Box<WebSocket>,
    /// Wakes the socket's own task.
    task: Waker,
    writing: Writing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Writing {
    Idle,
    /// A write waits for the peer.
    Stalled,
    Failed,
}

impl Line {
    pub fn new(shared: Arc<Shared>, protocol: Protocol, socket: Box<WebSocket>) -> Self {
        let wire = Wire { socket, task: Waker::noop().clone(), writing: Writing::Idle };
        Self {
            outbox: Outbox::new(shared.options.limits.queue),
            shared,
            protocol,
            too_slow: Notify::new(),
            is_answering: false.into(),
            wire: Mutex::new(Some(wire)),
        }
    }

    pub fn send(&self, outgoing: Outgoing) {
        self.queue(outgoing);
        self.flush();
    }

    /// It goes with the next [`flush`](Self::flush).
    pub fn queue(&self, outgoing: Outgoing) {
        let bytes = outgoing.bytes();
        self.outbox.push(outgoing, bytes);
    }

    /// Writes as much as the socket takes now, and leaves the rest to its task.
    pub fn flush(&self) {
        if let Some(wire) = self.wire.lock().as_mut().filter(|it| it.writing == Writing::Idle)
            && self.write(wire) == Writing::Failed
        {
            wire.task.wake_by_ref();
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.wire.lock().as_ref().is_some_and(|wire| wire.writing == Writing::Stalled)
    }

    /// For the socket's task: goes on with writes that have stalled, until one fails.
    pub async fn failed(&self) {
        self.write_until(|writing| writing == Writing::Failed).await;
    }

    /// The same, until nothing is left.
    pub async fn drained(&self) {
        self.write_until(|writing| writing != Writing::Stalled).await;
    }

    pub async fn receive(&self) -> Option<Result<Message, axum::Error>> {
        poll_fn(|cx| match &mut *self.wire.lock() {
            Some(wire) => wire.socket.poll_next_unpin(cx),
            None => Poll::Ready(None),
        })
        .await
    }

    /// Nothing more is written after this.
    pub fn take_socket(&self) -> Option<Box<WebSocket>> {
        Some(self.wire.lock().take()?.socket)
    }

    async fn write_until(&self, is_done: impl Fn(Writing) -> bool) {
        poll_fn(|cx| {
            let Some(wire) = &mut *self.wire.lock() else { return Poll::Ready(()) };
            wire.task.clone_from(cx.waker());
            if is_done(self.write(wire)) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Sends all that is queued, in as few writes as it takes. If that stalls, the socket's task is
    /// woken when it can go on.
    fn write(&self, Wire { socket, task, writing }: &mut Wire) -> Writing {
        let (cx, was_stalled) = (&mut Context::from_waker(task), *writing == Writing::Stalled);
        let mut attempt = || {
            if was_stalled {
                ready!(socket.poll_flush_unpin(cx))?;
            }
            loop {
                ready!(socket.poll_ready_unpin(cx))?;
                let Some(outgoing) = self.outbox.try_pop() else {
                    return socket.poll_flush_unpin(cx);
                };
                if let Some(message) = outgoing.frame(self.protocol) {
                    socket.start_send_unpin(message)?;
                }
            }
        };
        if *writing != Writing::Failed {
            *writing = match attempt() {
                Poll::Ready(Ok(())) => Writing::Idle,
                Poll::Pending => Writing::Stalled,
                Poll::Ready(Err(_)) => Writing::Failed,
            };
        }
        *writing
    }
}
