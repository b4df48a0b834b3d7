//! A TCP proxy in front of PostgreSQL or Redis, with which a test simulates a network fault.

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Forwarding,
    /// Connections are closed.
    Cut,
    /// Connections stay open, but no data passes.
    DroppingTraffic,
}

pub struct FaultProxy {
    /// The server's URL, with the proxy's address in place of the server's.
    pub url: String,
    state: watch::Sender<State>,
    _task: AbortOnDropHandle<()>,
}

impl FaultProxy {
    pub async fn to(url: &str) -> Self {
        let mut url = url::Url::parse(url).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap()[0];
        let proxy = listener.local_addr().unwrap();
        url.set_ip_host(proxy.ip()).and(url.set_port(Some(proxy.port()))).unwrap();
        let (state, states) = watch::channel(State::Forwarding);
        let task = tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(forward(client, server, states.clone()));
            }
        });
        Self { url: url.into(), state, _task: AbortOnDropHandle::new(task) }
    }

    /// Closes every connection, including new ones, until [`restore`](Self::restore) is called.
    pub fn cut(&self) {
        self.state.send_replace(State::Cut);
    }

    /// Forwards traffic again.
    pub fn restore(&self) {
        self.state.send_replace(State::Forwarding);
    }

    /// Drops all traffic without closing connections, as a failed network does, until
    /// [`restore`](Self::restore) is called.
    pub fn drop_traffic(&self) {
        self.state.send_replace(State::DroppingTraffic);
    }
}

async fn forward(mut client: TcpStream, server: SocketAddr, mut state: watch::Receiver<State>) {
    let Ok(mut upstream) = TcpStream::connect(server).await else { return };
    client.set_nodelay(true).and(upstream.set_nodelay(true)).unwrap();
    tokio::select! {
        biased;
        _ = state.wait_for(|state| *state != State::Forwarding) => {}
        _ = tokio::io::copy_bidirectional(&mut client, &mut upstream) => return,
    }
    let _ = state.wait_for(|state| *state != State::DroppingTraffic).await;
}
