use podium_bracket::Section::*;

use crate::*;

fn best_of(format: Format, usual: u32, rounds: &[(Section, Option<i32>, u32)]) -> Plan {
    let rounds =
        rounds.iter().map(|&(section, round, best_of)| RoundLength { section, round, best_of });
    Plan { best_of: BestOf { usual, rounds: rounds.collect() }, ..format.into() }
}

#[test]
fn a_round_is_named_from_the_start_or_from_the_end() {
    let lengths = |plan, teams| {
        let cup = cup(plan, teams);
        cup.matches().map(|(key, _)| cup.brackets()[0].best_of(key.index)).collect::<Vec<_>>()
    };
    let rounds = [(Winners, Some(1), 1), (Winners, Some(-1), 5)];
    assert_eq!(lengths(best_of(SINGLE, 3, &rounds), 8), [1, 1, 1, 1, 3, 3, 5]);
    assert_eq!(lengths(best_of(DOUBLE, 1, &[(GrandFinal, None, 7)]), 2), [1, 7, 7]);
    assert_eq!(lengths(best_of(swiss(3), 1, &[(Group, Some(-1), 3)]), 2), [1]);
}

#[test]
fn games_are_added_until_one_decides_the_match() {
    let mut cup = cup(best_of(SINGLE, 3, &[]), 2);
    let games = [score(10, 8), Score { overtimes: 2, ..score(11, 13) }, score(4, 10)];
    let statuses = games.map(|game| {
        cup.play(key(0), Action::ReportGame(game), Protect, NOW).unwrap();
        cup[key(0)].status()
    });
    assert_eq!(statuses, [Status::Running, Status::Running, Status::Ended]);
    let tally = Tally {
        score: Score { overtimes: 2, ..score(1, 2) },
        games: games.to_vec(),
        tie_winner: None,
    };
    assert_eq!(cup[key(0)].play.tally, Some(tally));
    assert_eq!(cup.play(key(0), Action::ReportGame(games[0]), Protect, NOW), Err(Error::Ended));
}

#[test]
fn a_score_that_the_series_cannot_have_is_refused_with_the_reason() {
    let refusal = |length, (home, away), games: &[(u32, u32)]| {
        let games = games.iter().map(|&(home, away)| score(home, away)).collect();
        let report = Action::Report(Tally { score: score(home, away), games, tie_winner: None });
        cup(best_of(SINGLE, length, &[]), 2)
            .play(key(0), report, Protect, NOW)
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(3, (1, 0), &[]).ends_with("is not over at 1–0."));
    assert!(refusal(3, (3, 0), &[]).ends_with("so it can't be 3–0."));
    assert!(refusal(3, (2, 0), &[(1, 0), (0, 1)]).ends_with("its games come to 1–1, not 2–0."));
    assert!(refusal(3, (2, 1), &[(1, 0), (1, 0), (0, 1)]).ends_with("was over before game 3."));
    assert!(refusal(3, (2, 0), &[(1, 1)]).ends_with("each of its games needs a winner."));
    assert!(refusal(1, (2, 0), &[(1, 0)]).ends_with("takes no game scores."));
}

#[test]
fn a_best_of_two_can_be_drawn() {
    let mut plan = best_of(LEAGUE, 2, &[]);
    plan.scoring.allows_draws = true;
    let mut cup = cup(plan, 2);
    for game in [score(1, 0), score(0, 1)] {
        cup.play(key(0), Action::ReportGame(game), Protect, NOW).unwrap();
    }
    assert_eq!(cup[key(0)].outcome(Side::Home), Some(Outcome::Draw));
}

#[test]
fn a_rounds_length_can_change_until_one_of_its_matches_has_a_score() {
    let mut cup = cup(SINGLE, 4);
    beats(&mut cup, 1, 4);
    assert_eq!(cup.replan(vec![best_of(SINGLE, 3, &[])]), Err(Error::RoundHasScores));
    assert_eq!(cup.replan(vec![DOUBLE.into()]), Err(Error::StageStarted(0)));
    cup.replan(vec![best_of(SINGLE, 1, &[(Winners, Some(-1), 3)])]).unwrap();
    assert_eq!(cup.brackets()[0].best_of(MatchIndex(2)), 3);
}
