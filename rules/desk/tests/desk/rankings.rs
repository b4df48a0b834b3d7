use crate::*;

#[test]
fn active_players_come_first_by_chips_and_then_name() {
    let mut night = Night::running(4, config());
    night.run(count(&[100, 100, 300]));
    night.run(bust(4, &[]));
    let names = ["Zoe", "Abe", "Max", "Ada"];
    let rows = night.desk.rankings(night.now, |entrant| names[entrant.0 as usize - 1]);
    assert_eq!(rows.iter().map(|row| row.entrant.0).collect::<Vec<_>>(), [3, 2, 1, 4]);
}

#[test]
fn a_re_entry_cancels_the_bust_and_a_late_entrant_moves_those_out_down_one() {
    let mut night = Night::running(4, Config { reentry: offer(1), ..config() });
    night.run(bust(1, &[]));
    night.run(bust(2, &[]));
    night.run(reenter(1));
    assert_eq!(night.positions(), [3, 4, 3, 3]);
    night.run(NEWCOMER);
    assert_eq!(night.positions(), [4, 5, 4, 4, 4]);
}

#[test]
fn players_out_on_one_hand_rank_by_stack_and_equal_stacks_share_places_and_prizes() {
    let mut night = Night::running(4, config());
    night.run(count(&[900, 500, 500, 100]));
    night.run(Command::Bust { busts: vec![out(2, &[1]), out(3, &[1]), out(4, &[1])] });
    assert_eq!(night.positions(), [1, 2, 2, 4]);
    assert_eq!(night.column(|row| row.prize.0), [20_000, 10_000, 10_000, 0]);
    assert_eq!(night.column(|row| row.points), [4, 3, 3, 1]);
}

#[test]
fn it_closes_with_one_player_left_and_undoing_a_bust_reopens_it() {
    let mut night = Night::running(2, config());
    let last = night.run(bust(1, &[]));
    assert_eq!(night.status(), Status::Complete);
    night.conflict(NEWCOMER);
    night.run(undo(last));
    assert_eq!(night.status(), Status::Running);
}

#[test]
fn while_someone_can_re_enter_it_closes_when_registration_does() {
    let late_registration = Some(Deadline::Level(2));
    let mut night = Night::running(2, Config { reentry: offer(1), late_registration, ..config() });
    night.run(bust(1, &[]));
    night.conflict(bust(2, &[]));
    night.wait(39);
    assert_eq!(night.status(), Status::Running);
    night.wait(1);
    assert_eq!(night.status(), Status::Complete);
}

#[test]
fn playing_time_leaves_out_the_wait_for_a_re_entry() {
    let mut night = Night::running(3, Config { reentry: offer(1), ..config() });
    for command in [bust(1, &[]), reenter(1), bust(1, &[]), bust(2, &[])] {
        night.wait(10);
        night.run(command);
    }
    night.conflict(reenter(1));
    assert_eq!(night.column(|row| row.playing_time.num_minutes()), [20, 40, 40]);
    assert_eq!(night.column(|row| row.action_count), [4, 2, 1]);
}

#[test]
fn each_formula_scores_fourth_of_a_hundred_in_its_own_way() {
    let formulas = [PointsFormula::Linear, PointsFormula::SquareRoot, PointsFormula::TopTen];
    assert_eq!(formulas.map(|formula| formula.points(4, 100)), [97, 500, 12]);
}

#[test]
fn a_re_entry_window_outlasts_late_registration_unless_staff_close_both() {
    let window = Some(Window { from_level: None, until: Some(Deadline::Level(3)) });
    let reentry = offer(2).map(|offer| Offer { window, ..offer });
    let late_registration = Some(Deadline::Level(1));
    let mut night = Night::running(2, Config { reentry, late_registration, ..config() });
    night.wait(20);
    night.conflict(NEWCOMER);
    for command in [bust(1, &[]), reenter(1), bust(1, &[])] {
        night.run(command);
    }
    assert_eq!(night.status(), Status::Running);
    night.run(Command::CloseRegistration);
    assert_eq!(night.status(), Status::Complete);
}
