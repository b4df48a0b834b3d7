use podium_service::platform::collation::sort_key;

#[test]
fn numbers_go_by_value_and_accents_and_case_only_break_ties() {
    let names =
        ["ada", "Ada", "Bo", "écart", "Łucja", "Player 2", "player 10", "zoo", "Жанна", "Юрий"];
    assert!(names.is_sorted_by_key(|name| sort_key(name)));
}

/// The directory stores sort keys, and ICU may change them in any minor version. If this test fails
/// after an upgrade, add a migration that computes the stored keys again.
#[test]
fn the_keys_are_still_those_that_directories_have_stored() {
    assert_eq!(
        hex::encode(sort_key("abcdefghijklmnopqrstuvwxyz 0 42 1234567")),
        "2b2d2f31333537393b3d3f41434547494b4d4f51535557595b5d04100204102c0410840d3910659001250125"
    );
}
