use super::*;

const SEMIS: &str = "1 A>D; 1 B<C";
const TO_GRAND_FINAL: &str = "1 A>D; 1 B>C; 2 A>B; -1 D<C; -2 B>C";

fn double(finals: &str) -> Value {
    export(DOUBLE, 4, &format!("{TO_GRAND_FINAL}; {finals}"))
}

#[test]
fn a_third_place_match_is_known_by_its_round_or_its_label() {
    let mut cup = export(SINGLE, 4, &format!("{SEMIS}; 2 A<C; 0 D>B"));
    assert_eq!(places(&cup), "1C 2A 3D 4B");
    (cup["matches"][3]["round"], cup["matches"][3]["identifier"]) = (2.into(), "3P".into());
    assert_eq!(places(&cup), "1C 2A 3D 4B");
    assert_eq!(plan(&cup).format, Format::Single { third_place: true });
}

#[test]
fn an_unplayed_third_place_match_and_those_for_lower_places_are_left_out() {
    assert_eq!(places(&export(SINGLE, 4, &format!("{SEMIS}; 2 A<C; 0 D?B"))), "1C 2A 3B 3D");
    let cup = export(SINGLE, 6, "1 D>E; 1 C>F; 2 A>D; 2 B>C; 3 A>B; 0 E<F; 0 C<D");
    assert_eq!(places(&cup), "1A 2B 3D 4C 5E 5F");
}

#[test]
fn a_reset_decides_whichever_sides_the_teams_are_on() {
    for finals in ["3 A<B; 3 B>A", "3 B>A; 3 A<B", "3 A<B; 4 A<B"] {
        assert_eq!(places(&double(finals)), "1B 2A 3C 4D", "{finals}");
    }
    assert_eq!(places(&double("3 A<B; 3 B<A")), "1A 2B 3C 4D");
}

#[test]
fn a_reset_that_was_not_needed_opens_if_the_grand_final_is_corrected() {
    for finals in ["3 A>B", "3 B<A; 3 A?B"] {
        let mut cup = import(&double(finals));
        assert_eq!((cup.champion(), cup[key(6)].status()), (Some(Seed(1)), Status::Skipped));
        cup.play(key(5), result(0, 1), Downstream::Protect, NOW).unwrap();
        assert_eq!(cup[key(6)].status(), Status::Ready);
    }
}

#[test]
fn a_reset_that_is_still_to_be_played_is_unfinished_until_the_organiser_ends_it() {
    let mut cup = double("3 A<B; 3 B?A");
    assert_eq!(places(&cup), "1B 2A 3C 4D");
    cup["state"] = Value::Null;
    assert_eq!(refusal(&cup), "The tournament has not finished: match 107 has no result.");
}

#[test]
fn a_single_grand_final_has_no_reset() {
    let mut cup = double("3 A>B");
    cup["grand_finals_modifier"] = "single match".into();
    assert_eq!(plan(&cup).format, Format::Double { reset: false });
}

#[test]
fn a_grand_final_that_is_skipped_goes_to_the_unbeaten_team() {
    for matches in [TO_GRAND_FINAL, "1 A>D; 1 B>C; 2 A>B; -1 D<C"] {
        let mut cup = export(DOUBLE, 4, matches);
        cup["grand_finals_modifier"] = "skip".into();
        assert_eq!(places(&cup), "1A 2B 3C 4D");
    }
}

#[test]
fn teams_can_start_on_the_losers_side() {
    assert_eq!(places(&export(DOUBLE, 4, "1 A>B; -1 C<D; -2 B<D; 2 A>D")), "1A 2D 3B 4C");
}

#[test]
fn what_is_no_bracket_is_refused_with_its_cause() {
    for (kind, matches, cause) in [
        (SINGLE, "1 A>B; 1 A>C; 2 A>D", "\"A\" plays twice in round 1"),
        (SINGLE, "1 A>B; 2 B>C", "\"B\" plays on after losing"),
        (SINGLE, "1 A>B; 1 C>D", "the bracket doesn't come down to one final"),
        (SINGLE, "1 A=B", "match 101 has no winner"),
        (SINGLE, "1 A>A", "match 101 has the same participant on both sides"),
        (SINGLE, "1 A>Z", "match 101 has a player 26 who is not a participant"),
        (SINGLE, "4000000000 A>B", "match 101 is in round 4000000000"),
        (SINGLE, "1 A>B; -1 B>C", "match 102 is on a losers' side that isn't there"),
        (SINGLE, "1 A>B; 0 B>C", "\"C\" plays for a place but is not in the bracket"),
        (DOUBLE, "1 A>D; 1 B>C; 2 A>B; 3 A>B", "\"C\" loses once and never plays again"),
        (DOUBLE, "1 A>B; -1 A>C; 2 A>B", "\"A\" is among the losers but never lost"),
        (DOUBLE, "1 A>B; 2 A>B; 2 A<B", "match 103 is not the grand final that was due"),
    ] {
        let sentence = format!("The export is inconsistent: {cause}.");
        assert_eq!(refusal(&export(kind, 4, matches)), sentence);
    }
}
