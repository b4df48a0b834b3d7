use crate::*;

fn change(night: &mut Night, change: ClockChange) -> (u32, i64) {
    night.run(Command::Clock { change });
    shown(night)
}

/// The level and the minutes left in it.
fn shown(night: &Night) -> (u32, i64) {
    let clock = night.desk.clock(night.now);
    (clock.level, clock.remaining.num_minutes())
}

#[test]
fn the_clock_runs_through_levels_and_breaks_and_stays_in_the_last() {
    let mut night = Night::running(2, config());
    night.wait(83);
    let clock = night.desk.clock(night.now);
    assert_eq!((clock.level, clock.current), (5, Level::Break { seconds: 600 }));
    assert_eq!(clock.next_level_at, Some(night.now + TimeDelta::minutes(7)));
    night.wait(10_000);
    assert_eq!((shown(&night), night.desk.clock(night.now).next_level_at), ((29, 0), None));
}

#[test]
fn staff_pause_resume_step_jump_and_adjust() {
    let mut night = Night::running(2, config());
    night.wait(5);
    change(&mut night, ClockChange::Pause);
    night.wait(60);
    assert_eq!(change(&mut night, ClockChange::Resume), (1, 15));
    night.conflict(Command::Clock { change: ClockChange::Previous });
    assert_eq!(change(&mut night, ClockChange::Adjust { seconds: 600 }), (1, 25));
    assert_eq!(change(&mut night, ClockChange::Next), (2, 20));
    assert_eq!(change(&mut night, ClockChange::Jump { level: 5 }), (5, 10));
    assert_eq!(change(&mut night, ClockChange::Previous), (4, 20));
}

#[test]
fn new_levels_keep_the_time_already_played() {
    let mut night = Night::running(2, config());
    night.wait(25);
    night.run(Command::SetLevels { structure: Structure::Preset(Preset::DeepStack) });
    assert_eq!(shown(&night), (2, 35));
    let too_few = Structure::Custom(vec![Level::Break { seconds: 60 }]);
    night.conflict(Command::SetLevels { structure: too_few });
}

#[test]
fn an_add_on_keeps_its_own_window_and_a_rebuy_without_one_follows_registration() {
    let window = Some(Window { from_level: Some(5), until: Some(Deadline::Level(5)) });
    let add_on = Some(Offer { charge: BUY_IN, limit: Some(1), window });
    let late_registration = Some(Deadline::Time(DateTime::UNIX_EPOCH + TimeDelta::hours(1)));
    let mut night =
        Night::running(2, Config { add_on, rebuy: offer(9), late_registration, ..config() });
    night.run(rebuy(1));
    night.conflict(Command::AddOn { entrant: EntrantId(1) });
    night.wait(80);
    night.conflict(rebuy(1));
    night.run(Command::AddOn { entrant: EntrantId(1) });
    night.wait(10);
    night.conflict(Command::AddOn { entrant: EntrantId(2) });
}

#[test]
fn the_next_change_is_the_next_level_or_an_earlier_deadline() {
    let after = |minutes| Some(DateTime::UNIX_EPOCH + TimeDelta::minutes(minutes));
    let late_registration = after(30).map(Deadline::Time);
    let mut night = Night::running(2, Config { late_registration, ..config() });
    assert_eq!(night.desk.clock(night.now).next_break_at, after(80));
    for (wait, next) in [(0, 20), (20, 30), (10, 40)] {
        night.wait(wait);
        assert_eq!(night.desk.next_change_at(night.now), after(next));
    }
    night.run(bust(1, &[]));
    assert_eq!(night.desk.next_change_at(night.now), None);
}

#[test]
fn an_undo_that_reopens_play_takes_the_clock_up_where_it_stopped() {
    let late_registration = Some(Deadline::Level(1));
    let mut night = Night::running(2, Config { late_registration, ..config() });
    night.wait(5);
    let last = night.run(bust(1, &[]));
    night.wait(100);
    night.run(undo(last));
    night.wait(1);
    let clock = night.desk.clock(night.now);
    assert_eq!((clock.level, clock.remaining.num_minutes(), clock.running), (1, 14, true));
    night.run(NEWCOMER);
}

#[test]
fn the_clock_never_runs_backwards_when_a_deadline_or_an_undo_ends_play() {
    let late_registration = Some(Deadline::Level(2));
    let mut waiting =
        Night::running(2, Config { reentry: offer(1), late_registration, ..config() });
    waiting.run(bust(1, &[]));
    waiting.wait(100);

    let mut undone = Night::running(3, config());
    undone.run(bust(1, &[]));
    undone.wait(40);
    undone.run(undo(ActionNumber(3)));
    undone.wait(60);

    for night in [waiting, undone] {
        let ended_at = DateTime::UNIX_EPOCH + TimeDelta::minutes(40);
        assert_eq!(
            (night.desk.ended_at(night.now), night.desk.clock(night.now).level),
            (Some(ended_at), 3)
        );
    }
}
