use podium_service::webhook::inert;

#[test]
fn a_name_can_neither_mention_nor_format_nor_link() {
    assert_eq!(
        inert("Cup: @everyone <@&1> **a** [b](https://c)").replace('\u{200B}', "·"),
        r"Cup: @·everyone \<@·&1\> \*\*a\*\* \[b\](https:·//c)"
    );
    assert!(inert(&"*".repeat(5000)).chars().count() <= 2000);
}
