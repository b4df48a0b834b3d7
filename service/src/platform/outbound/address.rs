//! Which IP addresses the server may connect to on a user's behalf.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use ipnet::IpNet;

/// The ranges that are not public, from IANA's registries of special-purpose addresses. In IPv6,
/// only 2000::/3 is public at all.
static NON_PUBLIC_RANGES: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
                  192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 \
                  224.0.0.0/3 ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    ranges.split(' ').filter_map(|range| range.parse().ok()).collect()
});

/// Allows public addresses, and any ranges that the operator adds.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub also_allowed: Vec<IpNet>,
}

impl Policy {
    pub fn allows(&self, address: IpAddr) -> bool {
        let address = embedded_ipv4_or_self(address);
        let is_in = |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
        is_in(&self.also_allowed) || !is_in(&NON_PUBLIC_RANGES)
    }
}

/// Returns the IPv4 address inside an IPv4-mapped or NAT64 address, and any other address
/// unchanged.
fn embedded_ipv4_or_self(address: IpAddr) -> IpAddr {
    const NAT64: u128 = Ipv6Addr::new(0x64, 0xff9b, 0, 0, 0, 0, 0, 0).to_bits();
    match address.to_canonical() {
        IpAddr::V6(v6) if v6.to_bits() >> 32 == NAT64 >> 32 => {
            Ipv4Addr::from_bits(v6.to_bits() as u32).into()
        }
        other => other,
    }
}
