use podium_service::platform::text::{name, web_url};

#[test]
fn a_name_is_trimmed_and_measured_in_characters() {
    assert_eq!(name("name", &format!(" {} ", "ż".repeat(100))).unwrap().chars().count(), 100);
    let error = name("name", &"ż".repeat(101)).unwrap_err();
    assert_eq!(error.to_string(), "`name` must be at most 100 characters long.");
}

#[test]
fn a_name_shows_something_on_one_line() {
    for bad in ["", " \t", "\u{200B} \u{FEFF}", "two\nlines", "nul\0", "para\u{2029}graph"] {
        assert!(name("name", bad).is_err(), "{bad:?}");
    }
    assert!(name("name", "👩‍👩‍👧 <b>O'Brien</b>").is_ok());
}

#[test]
fn only_plain_web_addresses_are_urls() {
    for bad in
        ["javascript:alert(1)", "data:image/png;base64,AA", "/a.png", "https://me:pw@example.com/"]
    {
        assert!(web_url("avatarUrl", bad).is_err(), "{bad}");
    }
    assert_eq!(
        web_url("avatarUrl", "https://example.com/a \"b\".png").unwrap(),
        "https://example.com/a%20%22b%22.png"
    );
}
