use std::collections::HashMap;

use podium_season::{Meeting, Ratings, Record, Tally};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A tournament of matches, each with its time, its winners and its losers. Players are letters.
fn record(matches: &[(i64, &str, &str)]) -> Record<char> {
    let mut record = Record::default();
    for (number, &(at, winners, losers)) in (0..).zip(matches) {
        record.lineups.extend([winners, losers].map(|side| side.chars().collect()));
        let sides = [2 * number, 2 * number + 1];
        record.meetings.push(Meeting { number, at, sides, winner: Some(0), score: Some([2, 1]) });
    }
    record
}

fn value(ratings: &Ratings<char>, player: char) -> f64 {
    ratings.get(player).expect("a rating").value.round()
}

#[test]
fn a_first_win_moves_both_ratings_by_what_the_method_gives() {
    // With c = √(2 × 350² + 2 × 175²), the change is 350² ÷ c ÷ 2.
    let ratings = Ratings::of(&[&record(&[(0, "A", "B")])]);
    assert_eq!((value(&ratings, 'A'), value(&ratings, 'B')), (1611.0, 1389.0));
    assert_eq!(ratings.get('A').map(|it| (it.uncertainty.round(), it.matches)), Some((339.0, 1)));
    assert_eq!(ratings.chance(&['A'], &['B']).map(|it| (it * 100.0).round()), Some(60.0));
    assert_eq!((ratings.get('C'), ratings.chance(&['A'], &['C'])), (None, None));
}

#[test]
fn a_draw_between_equals_changes_only_their_uncertainty() {
    let mut drawn = record(&[(0, "A", "B")]);
    drawn.meetings[0].winner = None;
    let rating = Ratings::of(&[&drawn]).get('A').expect("a rating");
    assert_eq!((rating.value, rating.uncertainty.round()), (1500.0, 339.0));
}

#[test]
fn a_team_counts_through_its_players_and_gains_nothing_from_its_size() {
    let ratings = Ratings::of(&[&record(&[(0, "AB", "C")])]);
    assert_eq!(['A', 'B', 'C'].map(|it| value(&ratings, it)), [1594.0, 1594.0, 1406.0]);
    assert_eq!(ratings.of_team(&['A', 'Z']).map(|it| it.value.round()), Some(1547.0));
}

#[test]
fn overlapping_tournaments_are_rated_in_order_of_play() {
    let league = record(&[(1, "C", "D"), (9, "A", "B")]);
    let weekly = record(&[(5, "B", "A")]);
    let ratings = Ratings::of(&[&league, &weekly]);
    // The later win weighs more, because it was an upset.
    assert!(value(&ratings, 'A') > 1500.0);
    let [in_league, in_weekly] = [0, 1].map(|at| ratings.step('A', at).expect("a step"));
    assert_eq!(in_weekly.after.value.round(), 1389.0);
    assert_eq!((1500.0 + in_league.change + in_weekly.change).round(), value(&ratings, 'A'));
    assert_eq!(ratings.step('C', 1), None);
}

#[test]
fn the_ranking_finds_the_true_order_of_skill_in_noisy_results() {
    let mut random = StdRng::seed_from_u64(1);
    let players = ["A", "B", "C", "D", "E"];
    let mut night = |at: i64| {
        let pairs = (0..5).flat_map(|better| (better + 1..5).map(move |worse| (better, worse)));
        let matches = pairs.map(|(better, worse): (usize, usize)| {
            let is_upset = random.random_bool(1.0 / (1.0 + 3f64.powi((worse - better) as i32)));
            let (winner, loser) = if is_upset { (worse, better) } else { (better, worse) };
            (at, players[winner], players[loser])
        });
        record(&Vec::from_iter(matches))
    };
    let records = Vec::from_iter((0..30).map(&mut night));
    let ranking = Ratings::of(&Vec::from_iter(&records)).ranking();
    assert_eq!(String::from_iter(ranking.iter().map(|it| it.0)), "ABCDE");
}

#[test]
fn meetings_are_counted_from_the_side_that_is_asked_about() {
    let record = record(&[(0, "A", "B"), (1, "B", "A"), (2, "B", "A"), (3, "AC", "BD")]);
    let scores = Vec::from_iter(record.meetings_of(&['A'], &['B']).map(|it| (it.winner, it.score)));
    let lost = (Some(1), Some([1, 2]));
    assert_eq!(scores, [(Some(0), Some([2, 1])), lost, lost]);

    let mut tallies = HashMap::new();
    record.tally_opponents('A', &mut tallies);
    let tally = |wins, losses| Tally { wins, draws: 0, losses };
    assert_eq!(tallies, [('B', tally(2, 2)), ('D', tally(1, 0))].into());
}
