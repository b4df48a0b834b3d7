//! The state of a WebSocket that its reading task and its operations share.
//!
//! The task that queues a message also writes it, which avoids waking the socket's own task for
//! every message. The socket's task takes over writing only when the peer doesn't keep up.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::{Context, Poll, Waker, ready};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedSemaphorePermit};

use super::message::{Outgoing, Protocol};
use crate::engine::FREE_BYTES;
use crate::transport::ServerState;
use crate::transport::outbox::Outbox;

pub(super) struct Connection {
    pub state: Arc<ServerState>,
    pub protocol: Protocol,
    pub outbox: Outbox<Outgoing>,
    /// Notified by a subscription that has found the client too slow, to have the socket closed.
    pub too_slow: Notify,
    /// Notified when the socket's buffer has outgrown the memory for it. The buffer never shrinks, so
    /// the socket is closed once its results have been sent.
    pub buffer_too_large: Notify,
    buffer_share: Mutex<Option<OwnedSemaphorePermit>>,
    /// Set while a query or a mutation runs.
    pub is_running_request: AtomicBool,
    /// `None` once the socket has been taken away to be closed.
    socket_state: Mutex<Option<SocketState>>,
}

struct SocketState {
    socket: Box<WebSocket>,
    /// Wakes the socket's own task.
    task: Waker,
    status: WriteStatus,
    /// The latest large result, which holds its share of the memory until its copy has been written.
    unsent: Option<Utf8Bytes>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WriteStatus {
    Idle,
    /// A write is waiting for the peer to read.
    Stalled,
    Failed,
}

impl Connection {
    pub fn new(state: Arc<ServerState>, protocol: Protocol, socket: Box<WebSocket>) -> Self {
        let socket_state = SocketState {
            socket,
            task: Waker::noop().clone(),
            status: WriteStatus::Idle,
            unsent: None,
        };
        Self {
            outbox: Outbox::new(state.options.limits.queue),
            state,
            protocol,
            too_slow: Notify::new(),
            buffer_too_large: Notify::new(),
            buffer_share: Mutex::default(),
            is_running_request: false.into(),
            socket_state: Mutex::new(Some(socket_state)),
        }
    }

    pub fn send(&self, outgoing: Outgoing) {
        self.queue(outgoing);
        self.flush();
    }

    /// Queues a message, which is written by the next [`flush`](Self::flush).
    pub fn queue(&self, outgoing: Outgoing) {
        let bytes = outgoing.bytes();
        self.outbox.push(outgoing, bytes);
    }

    /// Writes as much as the socket accepts without waiting, and leaves the rest to the socket's
    /// task.
    pub fn flush(&self) {
        if let Some(socket_state) =
            self.socket_state.lock().as_mut().filter(|it| it.status == WriteStatus::Idle)
            && self.write(socket_state) == WriteStatus::Failed
        {
            socket_state.task.wake_by_ref();
        }
    }

    /// Counts the buffer that a message of this size, in either direction, leaves behind.
    pub fn count_buffer(&self, bytes: usize) {
        if !self.state.engine.memory.keep_buffer(&mut self.buffer_share.lock(), bytes) {
            self.buffer_too_large.notify_one();
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.socket_state
            .lock()
            .as_ref()
            .is_some_and(|socket_state| socket_state.status == WriteStatus::Stalled)
    }

    /// Continues stalled writes, and returns only when a write fails. The socket's own task must be
    /// the caller.
    pub async fn write_until_failed(&self) {
        self.write_until(|status| status == WriteStatus::Failed).await;
    }

    /// Continues stalled writes until the outbox is empty or a write fails. The socket's own task
    /// must be the caller.
    pub async fn write_until_drained(&self) {
        self.write_until(|status| status != WriteStatus::Stalled).await;
    }

    pub async fn receive(&self) -> Option<Result<Message, axum::Error>> {
        poll_fn(|cx| match &mut *self.socket_state.lock() {
            Some(socket_state) => socket_state.socket.poll_next_unpin(cx),
            None => Poll::Ready(None),
        })
        .await
    }

    /// Takes the socket out so that it can be closed. Later messages are not written.
    pub fn take_socket(&self) -> Option<Box<WebSocket>> {
        Some(self.socket_state.lock().take()?.socket)
    }

    async fn write_until(&self, is_done: impl Fn(WriteStatus) -> bool) {
        poll_fn(|cx| {
            let Some(socket_state) = &mut *self.socket_state.lock() else { return Poll::Ready(()) };
            socket_state.task.clone_from(cx.waker());
            if is_done(self.write(socket_state)) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Sends everything in the outbox, in as few writes as possible. If writing stalls, the
    /// socket's task is woken when it can continue.
    fn write(&self, SocketState { socket, task, status, unsent }: &mut SocketState) -> WriteStatus {
        let cx = &mut Context::from_waker(task);
        let was_stalled = *status == WriteStatus::Stalled;
        let mut attempt = || {
            if was_stalled {
                ready!(socket.poll_flush_unpin(cx))?;
            }
            loop {
                ready!(socket.poll_ready_unpin(cx))?;
                let Some(outgoing) = self.outbox.try_pop() else {
                    return socket.poll_flush_unpin(cx);
                };
                if let Outgoing::Next(_, json) = &outgoing
                    && json.len() > FREE_BYTES
                {
                    *unsent = Some(json.clone());
                    self.count_buffer(json.len());
                }
                if let Some(message) = outgoing.frame(self.protocol) {
                    socket.start_send_unpin(message)?;
                }
            }
        };
        if *status != WriteStatus::Failed {
            *status = match attempt() {
                Poll::Ready(Ok(())) => WriteStatus::Idle,
                Poll::Pending => WriteStatus::Stalled,
                Poll::Ready(Err(_)) => WriteStatus::Failed,
            };
        }
        if *status != WriteStatus::Stalled {
            *unsent = None;
        }
        *status
    }
}
