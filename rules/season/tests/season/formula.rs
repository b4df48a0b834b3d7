use podium_season::{Entry, Points, Record, Scoring};

/// The points for third place of 12, with 2 wins, 1 loss, 4 knockouts and 5 rebuys.
fn points(formula: &str) -> f64 {
    let record = Record { entrants: 12, buy_in: 2.5, prize_pool: 900.0, ..Record::default() };
    let entry =
        Entry { place: Some(3), wins: 2, losses: 1, knockouts: 4, rebuys: 5, ..Entry::new(()) };
    let scoring = Scoring::Formula(formula.into());
    scoring.scorer().expect(formula)(&record, &entry).as_f64()
}

#[test]
fn a_formula_has_arithmetic_functions_and_a_conditional() {
    for (formula, expected) in [
        ("10 * (entrants - place) + wins", 92.0),
        ("losses + 10 * knockouts + 100 * rebuys + buyIn + prizePool * 10", 9543.5),
        ("1 / 3", 0.33),
        ("7 / 2 + 7 % 2 + .5", 5.0),
        ("place ^ 2 + place ** 2", 18.0),
        ("-place + 2 * 3 ^ 2", 15.0),
        ("sqrt(entrants / place)", 2.0),
        ("min(place, 9, wins) + max(place, 9, wins)", 11.0),
        ("log(entrants)", 2.48),
        ("log(1000, 10)", 3.0),
        ("round(buyIn) + round(1.26, 1)", 4.3),
        ("if(place <= 3 and not wins = 0, 50, 1)", 50.0),
        ("if(place == 1 or losses != 1, 50, if(place > 2, 7, 1))", 7.0),
        ("IF (rebuys, 0, 1 / 0) + 2 * if(0, 5, 3)", 6.0),
        ("  Entrants × 2 −\u{a0}BUYIN ÷ 5\n", 23.5),
    ] {
        assert_eq!(points(formula), expected, "{formula}");
    }
}

#[test]
fn a_finish_for_which_a_formula_gives_no_number_is_worth_nothing() {
    for formula in ["1 / (place - 3)", "sqrt(-place)", "log(place - 3)", "9 ^ 9 ^ 9 ^ 9"] {
        assert_eq!(points(formula), 0.0, "{formula}");
    }
}

#[test]
fn a_bad_formula_is_refused_with_its_position() {
    for (formula, column, words) in [
        ("10 * plaec", Some(5), "“plaec” is not known"),
        ("2 × (place + é)", Some(13), "“é” is not known"),
        ("10 * (place + 1", Some(5), "never closed"),
        ("place)", Some(5), "never opened"),
        ("place ^ 2 + * 2", Some(12), "is missing"),
        ("10 place", Some(3), "is missing"),
        ("2(place)", Some(1), "is missing"),
        ("(1 + wins) (place)", Some(11), "is missing"),
        ("place +", Some(6), "is missing"),
        ("", Some(0), "is missing"),
        ("1,5 * place", Some(1), "with a point"),
        ("1.2.3", Some(0), "not a number"),
        ("sqrt place", Some(5), "followed by"),
        ("1 + sqrt(1, 2)", Some(4), "fewer arguments"),
        ("1 + if(place, 2)", Some(15), "a condition and two values"),
        ("if(place, 1, 2, 3)", Some(14), "a condition and two values"),
        ("if(place, , 3)", Some(10), "is missing"),
        ("10 / (place - 2)", None, "place 2 of 8"),
        ("sqrt", None, "no usable number"),
        // Strings, lists and tuples could take any amount of time or memory.
        ("'a' * 999999999", Some(0), "is not known"),
        ("[1] * 999999999", Some(0), "is not known"),
        ("max((1, 2) * 999999999)", Some(6), "commas only"),
        ("() * 999999999", Some(1), "is missing"),
        ("range(999999999)", Some(0), "is not known"),
        ("if(1, 2, 3) * (4, 5)", Some(16), "commas only"),
        (&"(".repeat(100), Some(20), "nested too deeply"),
        (&"1+".repeat(200), None, "at most 300"),
    ] {
        let refusal = Scoring::Formula(formula.into()).sample(8, 10.0).expect_err(formula);
        assert!(refusal.problem.contains(words), "{formula}: {}", refusal.problem);
        assert_eq!(refusal.columns.map(|it| it.start), column, "{formula}");
    }
}

#[test]
fn the_deepest_formulas_fit_on_the_stack() {
    assert_eq!(points(&("1+".repeat(149) + "1")), 150.0);
    assert_eq!(points(&("if(1,".repeat(20) + "7" + &",0)".repeat(20))), 7.0);
    assert_eq!(points(&("-".repeat(299) + "1")), -1.0);
}

#[test]
fn a_sample_gives_the_points_of_each_place() {
    let sample = |scoring: Scoring| {
        Vec::from_iter(scoring.sample(5, 10.0).expect("a sample").into_iter().map(Points::as_f64))
    };
    assert_eq!(sample(Scoring::default()), [5.0, 4.0, 3.0, 2.0, 1.0]);
    assert_eq!(sample(Scoring::Formula("wins + prizePool".into())), [53.0, 52.0, 51.0, 51.0, 50.0]);
    assert_eq!(sample(Scoring::ByPlace(vec![Points(250), Points(100)])), [2.5, 1.0, 0.0, 0.0, 0.0]);
}
