//! Which addresses the server may dial for a user.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use ipnet::IpNet;

/// From IANA's registries of special-purpose addresses. Of IPv6, only 2000::/3 is public at all.
static SPECIAL: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
                  192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 \
                  224.0.0.0/3 ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    ranges.split(' ').filter_map(|range| range.parse().ok()).collect()
});

/// Public addresses, and whatever ranges the operator adds.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub also_allowed: Vec<IpNet>,
}

impl Policy {
    pub fn allows(&self, address: IpAddr) -> bool {
        let address = unwrapped(address);
        let is_in = |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
        is_in(&self.also_allowed) || !is_in(&SPECIAL)
    }
}

/// An IPv6 address that stands for an IPv4 one, mapped or through NAT64, is judged as that one.
fn unwrapped(address: IpAddr) -> IpAddr {
    const NAT64: u128 = Ipv6Addr::new(0x64, 0xff9b, 0, 0, 0, 0, 0, 0).to_bits();
    match address.to_canonical() {
        IpAddr::V6(v6) if v6.to_bits() >> 32 == NAT64 >> 32 => {
            Ipv4Addr::from_bits(v6.to_bits() as u32).into()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed<'a>(policy: &Policy, addresses: &'a str) -> Vec<&'a str> {
        addresses.split_whitespace().filter(|it| policy.allows(it.parse().unwrap())).collect()
    }

    #[test]
    fn private_loopback_link_local_and_reserved_addresses_are_refused() {
        let special = "0.0.0.0 10.255.255.255 100.64.0.1 127.0.0.1 127.255.0.9 169.254.0.1 172.16.0.0 172.31.255.255
            192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1 255.255.255.255
            :: ::1 ::7f00:1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 fc00::1 fd12::1 fe80::1 fec0::1 ff02::1
            2001::1 2001:db8::1 2002:a00:1::1 3fff::1 4000::1";
        assert_eq!(SPECIAL.len(), 21, "a range does not parse");
        assert_eq!(allowed(&Policy::default(), special), [""; 0]);
    }

    #[test]
    fn the_public_addresses_beside_them_are_allowed() {
        let public = "9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255
            ::ffff:11.0.0.1 64:ff9b::b00:1 2001:200::1 2600::1";
        assert_eq!(allowed(&Policy::default(), public).len(), 11);
    }

    #[test]
    fn the_operator_allows_a_range_and_no_more() {
        let policy = Policy { also_allowed: vec!["10.1.0.0/16".parse().unwrap()] };
        assert_eq!(
            allowed(&policy, "10.1.2.3 ::ffff:10.1.0.1 10.2.0.1 127.0.0.1"),
            ["10.1.2.3", "::ffff:10.1.0.1"]
        );
    }
}
