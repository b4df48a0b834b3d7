use podium_service::platform::outbound::{Policy, delay};

fn allowed<'a>(policy: &Policy, addresses: &'a str) -> Vec<&'a str> {
    addresses.split_whitespace().filter(|it| policy.allows(it.parse().unwrap())).collect()
}

#[test]
fn private_loopback_link_local_and_reserved_addresses_are_refused() {
    let special = "0.0.0.0 10.255.255.255 100.64.0.1 127.0.0.1 127.255.0.9 169.254.0.1 172.16.0.0 172.31.255.255
        192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1 255.255.255.255
        :: ::1 ::7f00:1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 fc00::1 fd12::1 fe80::1 fec0::1 ff02::1
        2001::1 2001:db8::1 2002:a00:1::1 3fff::1 4000::1";
    assert_eq!(allowed(&Policy::default(), special), [""; 0]);
}

#[test]
fn the_public_addresses_beside_them_are_allowed() {
    let public =
        "9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255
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

#[test]
fn delays_grow_to_four_hours_and_are_jittered_by_a_fifth() {
    let range = |failures| [0, 255].map(|jitter| delay(failures, jitter).num_seconds());
    assert_eq!(
        [1, 2, 3, 8, 9, 1000].map(range),
        [[4, 6], [12, 18], [36, 54], [8748, 13122], [11520, 17280], [11520, 17280]]
    );
}

#[test]
fn an_address_in_a_url_is_judged_however_it_is_written() {
    for host in [
        "127.1",
        "0x7f000001",
        "2130706433",
        "0177.0.0.1",
        "[::ffff:a00:1]",
        "LOCALHOST.",
        "a.localhost",
        "0",
    ] {
        assert!(!Policy::default().allows_url(&format!("http://{host}/hook")), "{host}");
    }
    assert!(Policy::default().allows_url("https://hooks.example.com/localhost"));
}
