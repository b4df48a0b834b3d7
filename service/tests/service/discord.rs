use podium_service::webhook::escape_for_discord;

#[test]
fn a_name_can_neither_mention_nor_format_nor_link() {
    assert_eq!(
        escape_for_discord("Cup: @everyone <@&1> **a** [b](https://c)").replace('\u{200B}', "·"),
        r"Cup: @·everyone \<@·&1\> \*\*a\*\* \[b\](https:·//c)"
    );
    assert!(escape_for_discord(&"*".repeat(5000)).chars().count() <= 2000);
}
