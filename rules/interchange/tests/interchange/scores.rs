use super::*;

fn play_of(state: &str) -> Play {
    import(&export(LEAGUE, 2, &format!("1 {state}")))[key(0)].play.clone()
}

#[test]
fn the_winner_decides_whatever_the_score_says() {
    for (state, expected) in [
        ("A>B 21-15", score(21, 15)),
        ("A<B 3-1", score(1, 3)),
        ("A>B 2-1,0-0,0-0", score(2, 1)),
        ("A>B 2147483647-0", score(2_147_483_647, 0)),
        ("A=B 2-2", score(2, 2)),
    ] {
        assert_eq!(play_of(state).tally, Some(expected.into()), "{state}");
    }
}

#[test]
fn a_score_that_is_missing_or_names_no_winner_is_not_made_up() {
    let (home, away) = (Some(Side::Home), Some(Side::Away));
    for (state, winner) in [
        ("A<B", away),
        ("A>B 0-0", home),
        ("A<B 2-2", away),
        ("A<B 2-0,0-1", away),
        ("A=B 2-1", None),
    ] {
        let play = play_of(state);
        assert_eq!((play.tally, play.winner), (None, winner), "{state}");
    }
}

#[test]
fn sets_are_the_games_of_a_series() {
    let games = vec![score(11, 7), score(9, 11), score(11, 2)];
    assert_eq!(
        play_of("A>B 11-7,9-11,11-2").tally,
        Some(Tally { score: score(2, 1), games, tie_winner: None })
    );
}

#[test]
fn each_round_is_as_long_as_its_series_need() {
    let matches = "1 D>E 2-0; 2 A>D 5-1,5-2; 2 B>C 21-9; 3 A<B 1-5,5-1,2-5,3-5";
    let mut cup = import(&export(SINGLE, 5, matches));
    assert_eq!([0, 1, 2, 3].map(|at| cup.brackets()[0].best_of(MatchIndex(at))), [1, 3, 3, 5]);
    assert_eq!(
        cup[key(2)].play.tally,
        Some(Tally { score: score(1, 0), games: vec![score(21, 9)], tie_winner: None })
    );
    let same = Action::Report(cup[key(3)].play.tally.clone().unwrap());
    cup.play(key(3), same, Downstream::Protect, NOW).unwrap();

    let drawn = export(LEAGUE, 3, "1 A=B 1-0,0-1; 2 A>C 1-0,1-0");
    assert_eq!(plan(&drawn).best_of, BestOf { usual: 2, rounds: Vec::new() });
}

#[test]
fn a_negative_score_or_the_flag_is_a_forfeit() {
    for (state, forfeit) in
        [("A>B 0--1", Forfeit::Away), ("A<B -1-0", Forfeit::Home), ("A=B -1--1", Forfeit::Both)]
    {
        assert_eq!((play_of(state).forfeit, play_of(state).tally), (Some(forfeit), None));
    }
    let mut cup = export(SINGLE, 2, "1 A<B");
    cup["matches"][0]["forfeited"] = true.into();
    assert_eq!(import(&cup)[key(0)].play.forfeit, Some(Forfeit::Home));
}

#[test]
fn a_score_that_is_no_score_is_refused() {
    for text in ["2147483648-0", "three-1", "3", "1.5-0", "é-1"] {
        assert_eq!(
            refusal(&export(SINGLE, 2, &format!("1 A>B {text}"))),
            format!("The score \"{text}\" of match 101 is not two whole numbers up to 2147483647.")
        );
    }
    let endless = export(SINGLE, 2, &format!("1 A>B {}", "1-0,".repeat(26)));
    assert_eq!(refusal(&endless), "There are more than 25 sets in match 101.");
}

#[test]
fn a_match_lasts_from_when_it_was_under_way_and_not_from_when_it_opened() {
    let minutes = |underway_at: Value| {
        let mut cup = export(SINGLE, 2, "1 A>B");
        cup["matches"][0]["started_at"] = "2021-03-04T09:00:00.000-06:00".into();
        cup["matches"][0]["underway_at"] = underway_at;
        cup["matches"][0]["completed_at"] = "2021-03-04T18:25:00Z".into();
        import(&cup)[key(0)].play.duration().map(|it| it.num_minutes())
    };
    assert_eq!(minutes("2021-03-04T12:00:00.000-06:00".into()), Some(25));
    assert_eq!(minutes("2021-03-04T12:30:00.000-06:00".into()), None);
    assert_eq!(minutes(Value::Null), None);
}
