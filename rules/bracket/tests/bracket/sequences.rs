//! Property tests that run seeded random sequences of actions in every format.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::*;

#[derive(Debug, Clone)]
enum Step {
    /// An action on a match that can be played.
    Play(Action),
    /// An action on a match that has ended.
    Correct(Action),
    Withdraw,
    Reinstate,
    StartStage,
    ResetStage,
}

fn step() -> impl Strategy<Value = Step> {
    let result = || {
        prop_oneof![
            8 => (0..4u32, 0..4u32).prop_map(|(home, away)| result(home, away)),
            1 => select(vec![Forfeit::Home, Forfeit::Away, Forfeit::Both]).prop_map(Action::Forfeit),
        ]
    };
    prop_oneof![
        3 => Just(Step::Play(Action::Start)),
        50 => result().prop_map(Step::Play),
        6 => result().prop_map(Step::Correct),
        2 => Just(Step::Correct(Action::Reopen)),
        3 => Just(Step::Withdraw),
        4 => Just(Step::Reinstate),
        8 => Just(Step::StartStage),
        1 => Just(Step::ResetStage),
    ]
}

fn plans() -> impl Strategy<Value = Vec<Plan>> {
    let first_to_two = Format::Swiss(Swiss { rounds: None, through_at: Some(2), out_at: Some(2) });
    let twice = Format::RoundRobin { groups: 2, meetings: 2 };
    let elimination = vec![SINGLE, WITH_THIRD, DOUBLE, Format::Double { reset: false }];
    let any_format = [elimination.clone(), vec![LEAGUE, twice, swiss(4), first_to_two]].concat();
    let points = proptest::option::of(Just(Points { win: 300, draw: 100, loss: 0 }));
    let first = (select(any_format), any::<bool>(), points).prop_map(|(format, draws, points)| {
        let mut plan = Plan::from(format);
        (plan.scoring.allows_draws, plan.scoring.points) = (draws, points);
        plan
    });
    let second = proptest::option::of(select([elimination, vec![LEAGUE, swiss(2)]].concat()));
    (first, second)
        .prop_map(|(first, second)| [first].into_iter().chain(second.map(Plan::from)).collect())
}

fn take(
    cup: &mut Competition,
    step: Step,
    pick: Index,
    downstream: Downstream,
) -> Option<Result<Changes, Error>> {
    fn one<T: Copy>(pick: Index, choices: Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| *pick.get(&choices))
    }
    let teams = cup.brackets()[0].seeding().to_vec();
    let ended = cup.matches().filter(|(_, it)| it.status() == Status::Ended).map(|(key, _)| key);
    let ended: Vec<_> = ended.collect();
    Some(match step {
        Step::Play(action) => cup.play(one(pick, playable(cup))?, action, downstream, NOW),
        Step::Correct(action) => cup.play(one(pick, ended)?, action, downstream, NOW),
        Step::Withdraw => cup.withdraw(one(pick, teams)?, NOW),
        Step::Reinstate => {
            let gone = teams.into_iter().filter(|&team| cup.is_withdrawn(team)).collect();
            cup.reinstate(one(pick, gone)?, downstream, NOW)
        }
        Step::StartStage => cup.start_stage(1, None, NOW),
        Step::ResetStage => cup.reset_stage(pick.index(cup.current() + 1), downstream, NOW),
    })
}

/// Checks that applying `changes` to the old matches, as the database code does, gives the new
/// matches.
fn assert_changes_cover(before: &Competition, after: &Competition, changes: &Changes) {
    let mut rows: std::collections::BTreeMap<_, _> = before.matches().collect();
    rows.retain(|key, _| !changes.dropped.contains(key));
    rows.extend(changes.matches.iter().map(|&key| (key, &after[key])));
    assert_eq!(rows, after.matches().collect());
}

fn assert_sound(cup: &Competition, plans: &[Plan], teams: usize) {
    let all = || (0..teams).map(Seed::at);
    let (stages, gone) =
        (cup.brackets().iter().map(stored), all().filter(|&it| cup.is_withdrawn(it)));
    assert_eq!(*cup, Competition::restore(plans.to_vec(), stages.collect(), gone).unwrap());
    assert!(cup.brackets()[..cup.current()].iter().all(Bracket::is_complete));
    assert_eq!(cup.brackets()[cup.current()].is_complete(), playable(cup).is_empty());
    assert!(
        playable(cup)
            .iter()
            .flat_map(|&key| cup[key].teams().unwrap())
            .all(|it| !cup.is_withdrawn(it))
    );
    let matches = || cup.matches().map(|(_, it)| it);
    assert!(matches().all(|it| it.teams().is_some() || it.play == Play::default()));

    let standings = cup.standings();
    let mut listed: Vec<_> = standings.iter().map(|row| row.team).collect();
    listed.sort();
    assert_eq!(listed, all().collect::<Vec<_>>());
    let sum =
        |figure: fn(Record) -> i64| standings.iter().map(|row| figure(row.record)).sum::<i64>();
    let count = |wanted: fn(&Match) -> bool| matches().filter(|it| wanted(it)).count() as i64;
    assert_eq!(sum(|it| (it.wins - it.byes).into()), count(|it| it.winner().is_some()));
    assert_eq!(
        sum(|it| (it.matches() - it.byes).into()),
        2 * count(|it| it.status() == Status::Ended)
    );
    assert_eq!(sum(|it| it.score_difference()), 0);
    for row in &standings {
        assert!(row.place.is_none() || cup.next_match(row.team).is_none(), "{row:?} plays on");
        if cup.is_complete() {
            let ahead = standings.iter().filter(|other| other.place < row.place).count() as u32;
            assert_eq!(row.place, Some(ahead + 1));
        }
    }
    if cup.is_complete() {
        assert!(standings.is_sorted_by_key(|row| row.place));
        assert_eq!(cup.champion(), (standings[1].place != Some(1)).then_some(standings[0].team));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(4096),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_sequence_keeps_every_format_sound_and_able_to_finish(
        plans in plans(),
        teams in 4..12usize,
        steps in prop::collection::vec((step(), any::<Index>(), select(vec![Protect, Reset])), 0..90),
    ) {
        let mut cup = Competition::start(plans.clone(), teams, NOW).unwrap();
        for (step, pick, downstream) in steps {
            let (before, is_reset) = (cup.clone(), matches!(step, Step::ResetStage));
            match take(&mut cup, step, pick, downstream) {
                Some(Ok(changes)) => {
                    assert_changes_cover(&before, &cup, &changes);
                    prop_assert!(downstream == Reset || is_reset || changes.reset.is_empty());
                }
                Some(Err(_)) => prop_assert_eq!(&cup, &before),
                None => continue,
            }
            assert_sound(&cup, &plans, teams);
        }
        play_out(&mut cup);
        if !cup.is_complete() {
            cup.start_stage(1, None, NOW).unwrap();
            play_out(&mut cup);
        }
        prop_assert!(cup.is_complete());
        assert_sound(&cup, &plans, teams);
    }
}
