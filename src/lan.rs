//! `--lan`: serving the phones at a venue, which may have no internet.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};
use podium_service::App;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::cli::Settings;
use crate::print;

/// Prefixes of the names of interfaces that belong to containers, virtual machines and VPNs. A
/// phone can't reach such an interface.
const VIRTUAL: [&str; 12] = [
    "br-",
    "cni",
    "docker",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "vmnet",
    "wg",
];

/// Returns this computer's address on the network that phones are most likely to share with it.
pub fn address() -> Result<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(|it| it.is_oper_up());
    let own = interfaces.filter_map(|it| match it.ip() {
        IpAddr::V4(ip) => Some((it.name, ip)),
        IpAddr::V6(_) => None,
    });
    let candidates = ranked(own.collect());
    if let [_, others @ ..] = &candidates[..]
        && !others.is_empty()
    {
        tracing::warn!(
            ?others,
            "this computer is on several networks; choose another with --listen ADDRESS:4000"
        );
    }
    candidates.first().copied().context("this computer is on no network; join the Wi-Fi first")
}

/// Returns the addresses that a phone could reach, the likeliest first.
fn ranked(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        !(is_virtual || ip.is_loopback() || ip.is_link_local())
    });
    // Linux calls a wireless interface something like wlan0, and Windows calls it Wi-Fi.
    interfaces.sort_by_key(|(name, ip)| (!ip.is_private(), !name.starts_with(['w', 'W'])));
    interfaces.into_iter().map(|(_, ip)| ip).collect()
}

/// With `--lan`, prints the address for people to open.
pub fn announce(app: &App, settings: &Settings) -> Result<()> {
    if !settings.lan {
        return Ok(());
    }
    let url = app.url("/");
    // A scanner needs dark on light, so the colours are set here and not left to the terminal's
    // theme.
    let code = QrCode::new(&url)?.render::<Dense1x2>().build();
    let code: String = code.lines().map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect();
    Ok(print(&format!("\nOn this network, open {url} or scan this:\n\n{code}\n"))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wi_fi_comes_first_and_what_no_phone_can_reach_is_left_out() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth1", "198.51.100.4"),
            ("eth0", "10.1.0.7"),
            ("eth2", "169.254.3.3"),
            ("wg0", "10.9.0.2"),
            ("wlp3s0", "192.168.8.20"),
        ];
        let ranked = ranked(interfaces.map(|(name, ip)| (name.into(), ip.parse().unwrap())).into());
        assert_eq!(format!("{ranked:?}"), "[192.168.8.20, 10.1.0.7, 198.51.100.4]");
    }
}
