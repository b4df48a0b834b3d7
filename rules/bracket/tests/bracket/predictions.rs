use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

/// A whole prediction, in which `choose` says whether each match goes to the home side.
fn filled(cup: &Competition, mut choose: impl FnMut([Seed; 2]) -> bool) -> Prediction {
    let (bracket, mut prediction) = (&cup.brackets()[0], Prediction::default());
    for (index, _) in bracket.matches().filter(|&(index, _)| bracket.pick_worth(index).is_some()) {
        let [Slot::Team(home), Slot::Team(away)] = prediction.choices(bracket)[index.0] else {
            panic!("{index:?} lacks a choice")
        };
        let pick = if choose([home, away]) { home } else { away };
        prediction = prediction.with(bracket, &[(index, Some(pick))].into()).unwrap();
    }
    prediction
}

fn favourites(cup: &Competition) -> Prediction {
    filled(cup, |[home, away]| home < away)
}

fn marks(cup: &Competition, prediction: &Prediction) -> (u32, u32, u32, bool) {
    let it = cup.answer_key(0).mark(prediction);
    (it.points, it.correct, it.possible, it.called_champion)
}

fn worths(cup: &Competition) -> Vec<u32> {
    cup.matches().map(|(key, _)| cup.brackets()[0].pick_worth(key.index).unwrap_or(0)).collect()
}

#[test]
fn each_winners_round_is_worth_twice_the_last_and_byes_and_the_reset_nothing() {
    assert_eq!(worths(&cup(WITH_THIRD, 6)), [0, 1, 0, 1, 2, 2, 1, 4]);
    assert_eq!(worths(&cup(DOUBLE, 4)), [1, 1, 1, 2, 1, 4, 0]);
    assert_eq!(worths(&cup(LEAGUE, 2)), [0]);
}

#[test]
fn a_pick_must_follow_from_the_earlier_ones_and_a_change_clears_what_no_longer_does() {
    let cup = cup(DOUBLE, 4);
    let (bracket, whole) = (&cup.brackets()[0], favourites(&cup));
    let change =
        |index, team| whole.with(bracket, &BTreeMap::from([(MatchIndex(index), Some(Seed(team)))]));
    let picks =
        |it: &Prediction| it.picks().map(|(index, team)| (index.0, team.0)).collect::<Vec<_>>();
    assert_eq!(picks(&whole), [(0, 1), (1, 2), (2, 3), (3, 1), (4, 2), (5, 1)]);
    assert_eq!(change(2, 1), Err(BadPick::NotAChoice(MatchIndex(2))));
    assert_eq!(change(6, 1), Err(BadPick::NoPick(MatchIndex(6))));
    assert_eq!(picks(&change(0, 4).unwrap()), [(0, 4), (1, 2), (2, 3)]);
    assert_eq!(picks(&change(2, 4).unwrap()), [(0, 1), (1, 2), (2, 4), (3, 1), (4, 2), (5, 1)]);
}

#[test]
fn a_pick_scores_whoever_the_opponent_was_and_a_correction_rescores() {
    let mut cup = cup(SINGLE, 4);
    let prediction = favourites(&cup);
    assert_eq!(marks(&cup, &prediction), (0, 0, 4, false));
    beats(&mut cup, 3, 2);
    beats(&mut cup, 4, 1);
    assert_eq!(marks(&cup, &prediction), (0, 0, 0, false));
    beats(&mut cup, 1, 4);
    beats(&mut cup, 1, 3);
    assert_eq!(marks(&cup, &prediction), (3, 2, 3, true));
}

#[test]
fn the_grand_finals_pick_is_of_the_champion_after_any_reset() {
    let mut cup = cup(DOUBLE, 2);
    let prediction = favourites(&cup);
    beats(&mut cup, 1, 2);
    beats(&mut cup, 2, 1);
    assert_eq!(marks(&cup, &prediction), (1, 1, 3, false));
    beats(&mut cup, 1, 2);
    assert_eq!(marks(&cup, &prediction), (3, 2, 3, true));
}

#[test]
fn a_team_that_leaves_takes_its_possible_points_along() {
    let mut cup = cup(SINGLE, 3);
    let prediction = favourites(&cup);
    cup.withdraw(Seed(1), NOW).unwrap();
    assert_eq!(marks(&cup, &prediction), (0, 0, 1, false));
}

#[test]
fn points_only_rise_and_possible_points_only_fall_until_they_meet() {
    let mut rng = StdRng::seed_from_u64(9);
    for (format, teams) in [SINGLE, WITH_THIRD, DOUBLE]
        .into_iter()
        .flat_map(|it| (2..14).map(move |teams| (it, teams)))
    {
        let mut cup = cup(format, teams);
        let prediction = filled(&cup, |_| rng.random());
        let mut before = marks(&cup, &prediction);
        assert_eq!(before.2, worths(&cup).iter().sum::<u32>());
        while let Some(&key) = playable(&cup).first() {
            let action = match rng.random_range(0..12) {
                0 => Action::Forfeit(Forfeit::Both),
                roll => win_for(Side::BOTH[roll % 2]),
            };
            cup.play(key, action, Protect, NOW).unwrap();
            let now = marks(&cup, &prediction);
            assert!(
                now.0 >= before.0 && now.2 <= before.2,
                "{format:?} of {teams}: {before:?} to {now:?}"
            );
            before = now;
        }
        assert_eq!(before.0, before.2);
    }
}
