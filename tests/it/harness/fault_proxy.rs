//! A connection to PostgreSQL or Redis that a test can cut.

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Whole,
    /// Connections are closed.
    Cut,
    /// Connections stay open, and carry nothing.
    Silent,
}

pub struct Cable {
    /// The server's URL, by way of the cable.
    pub url: String,
    state: watch::Sender<State>,
    _task: AbortOnDropHandle<()>,
}

impl Cable {
    pub async fn to(url: &str) -> Self {
        let (mut url, listener) =
            (url::Url::parse(url).unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let (server, near) =
            (url.socket_addrs(|| Some(5432)).unwrap()[0], listener.local_addr().unwrap());
        url.set_ip_host(near.ip()).and(url.set_port(Some(near.port()))).unwrap();
        let (state, states) = watch::channel(State::Whole);
        let task = tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(near, server, states.clone()));
            }
        });
        Self { url: url.into(), state, _task: AbortOnDropHandle::new(task) }
    }

    pub fn set_whole(&self, is_whole: bool) {
        self.state.send_replace(if is_whole { State::Whole } else { State::Cut });
    }

    /// Drops all traffic, as a failed network does, until it is made whole.
    pub fn silence(&self) {
        self.state.send_replace(State::Silent);
    }
}

async fn carry(mut near: TcpStream, server: SocketAddr, mut state: watch::Receiver<State>) {
    let Ok(mut far) = TcpStream::connect(server).await else { return };
    near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
    tokio::select! {
        biased;
        _ = state.wait_for(|state| *state != State::Whole) => {}
        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
    }
    let _ = state.wait_for(|state| *state != State::Silent).await;
}
