//! Identifies the sender of a request by its IP address and its token.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

use super::ServerState;
use super::listen::Peer;
use crate::backend::Client;

pub(super) fn identify(
    state: &ServerState,
    Peer(peer): Peer,
    headers: &HeaderMap,
) -> Arc<dyn Client> {
    let address = address(peer.ip(), headers, &state.options.trusted_proxies);
    warn_of_untrusted_proxy(state, peer.ip().to_canonical(), headers);
    let authorization =
        headers.get(header::AUTHORIZATION).map(|value| String::from_utf8_lossy(value.as_bytes()));
    state.backend.client(address, authorization.as_deref())
}

fn warn_of_untrusted_proxy(state: &ServerState, peer: IpAddr, headers: &HeaderMap) {
    let is_forwarded =
        || ["x-forwarded-for", "x-real-ip", "forwarded"].iter().any(|&it| headers.contains_key(it));
    let proxies = &state.options.trusted_proxies;
    if !state.proxy_warning.is_completed() && is_forwarded() && !is_trusted(peer, proxies) {
        state.proxy_warning.call_once(|| {
            tracing::warn!(
                "a request came through a proxy at {peer} that is not trusted, so everyone \
                 behind it shares one address and its rate limits; if the proxy is yours, have it \
                 set X-Forwarded-For and start Podium with --trusted-proxies {peer}"
            );
        });
    }
}

/// Returns the client's IP address. Each proxy appends the address of its own peer to
/// `X-Forwarded-For`. The list is therefore read from the end, and the client is the first address
/// that does not belong to a trusted proxy.
fn address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse::<IpAddr>().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
    });
    let mut address = peer.to_canonical();
    while is_trusted(address, proxies)
        && let Some(Some(hop)) = hops.next()
    {
        address = hop.to_canonical();
    }
    address
}

fn is_trusted(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(peer: &str, forwarded: &[&str]) -> String {
        let headers = forwarded
            .iter()
            .map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
        address(peer.parse().unwrap(), &headers.collect(), &["10.0.0.0/8".parse().unwrap()])
            .to_string()
    }

    #[test]
    fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
        assert_eq!(seen("192.0.2.1", &["198.51.100.7"]), "192.0.2.1");
        assert_eq!(seen("10.0.0.1", &["198.51.100.7:4711"]), "198.51.100.7");
        assert_eq!(
            seen("::ffff:10.0.0.1", &["203.0.113.9, 198.51.100.7", "10.0.0.2"]),
            "198.51.100.7"
        );
        assert_eq!(seen("10.0.0.1", &["203.0.113.9, unknown"]), "10.0.0.1");
    }
}
