//! Seeded random evenings of starts, reports and corrections.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::*;

#[derive(Debug, Clone)]
enum Step {
    Start,
    Report(Side),
    Correct(Side, Downstream),
}

fn step() -> impl Strategy<Value = Step> {
    let side = || prop_oneof![Just(Side::Home), Just(Side::Away)];
    let downstream = prop_oneof![Just(Downstream::Protect), Just(Downstream::Reset)];
    prop_oneof![
        1 => Just(Step::Start),
        6 => side().prop_map(Step::Report),
        2 => (side(), downstream).prop_map(|(side, downstream)| Step::Correct(side, downstream)),
    ]
}

fn take(bracket: &mut Bracket, step: &Step, pick: Index) -> Option<Result<Changes, Error>> {
    let wanted = |status| match step {
        Step::Correct(..) => status == Status::Ended,
        _ => matches!(status, Status::Ready | Status::Running),
    };
    let choices: Vec<_> =
        bracket.matches().filter(|(_, it)| wanted(it.status())).map(|(index, _)| index).collect();
    let index = *(!choices.is_empty()).then(|| pick.get(&choices))?;
    Some(match *step {
        Step::Start => bracket.start(index, NOW),
        Step::Report(side) => bracket.report(index, win_for(side), Downstream::Protect, NOW),
        Step::Correct(side, downstream) => bracket.report(index, win_for(side), downstream, NOW),
    })
}

fn assert_sound(bracket: &Bracket, format: Format) {
    assert_eq!(*bracket, Bracket::restore(bracket.layout().clone(), |index| bracket[index].play));
    let matches = || bracket.matches().map(|(_, it)| it);
    assert!(matches().all(|it| it.play.has_begun() == matches!(it.status(), Status::Running | Status::Ended)));
    assert_eq!(
        bracket.is_complete(),
        !matches().any(|it| matches!(it.status(), Status::Ready | Status::Running))
    );

    let standings = bracket.standings();
    let ended = matches().filter(|it| it.status() == Status::Ended).count() as u32;
    assert_eq!(standings.iter().map(|row| row.wins).sum::<u32>(), ended);
    assert_eq!(standings.iter().map(|row| row.losses).sum::<u32>(), ended);
    for row in &standings {
        let open = matches()
            .filter(|it| it.status().is_open() && it.slots.contains(&Slot::Team(row.team)));
        assert_eq!(
            open.count(),
            usize::from(row.place.is_none()),
            "{row:?} is placed or has one match to play"
        );
        if format != WITH_THIRD {
            let lives = if format == Format::Double { 2 } else { 1 };
            assert_eq!(row.losses == lives, row.place > Some(1), "{row:?}");
        }
    }
    if bracket.is_complete() {
        for row in &standings {
            let ahead = standings.iter().filter(|other| other.place < row.place).count() as u32;
            assert_eq!(row.place, Some(ahead + 1));
        }
        assert_eq!(bracket.champion(), Some(standings[0].team));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(4096),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_sequence_keeps_the_bracket_sound_and_able_to_finish(
        format in prop_oneof![Just(SINGLE), Just(WITH_THIRD), Just(Format::Double)],
        teams in 2..24usize,
        steps in prop::collection::vec((step(), any::<Index>()), 0..90),
    ) {
        let mut bracket = bracket(format, teams);
        for (step, pick) in steps {
            let before = bracket.clone();
            match take(&mut bracket, &step, pick) {
                Some(Ok(changes)) => {
                    let mut untouched = bracket.matches().filter(|(index, _)| !changes.matches.contains(index));
                    prop_assert!(untouched.all(|(index, it)| *it == before[index]));
                }
                Some(Err(error)) => {
                    prop_assert!(matches!(error, Error::WouldReset(_)));
                    prop_assert_eq!(&bracket, &before);
                }
                None => {}
            }
            assert_sound(&bracket, format);
        }
        play_out(&mut bracket);
        prop_assert!(bracket.is_complete());
        assert_sound(&bracket, format);
    }
}
