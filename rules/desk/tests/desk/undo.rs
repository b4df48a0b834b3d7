use crate::*;

#[test]
fn undoing_an_early_bust_moves_everyone_after_it_and_gives_the_seat_back() {
    let mut night = Night::running(5, config());
    let seat = night.player(1).seat;
    let busts = [1, 2, 3].map(|player| night.run(bust(player, &[])));
    night.run(undo(busts[0]));
    assert_eq!(night.positions(), [3, 5, 4, 3, 3]);
    assert_eq!(night.player(1).seat, seat);
}

#[test]
fn an_undone_bust_gets_a_new_seat_if_the_old_one_is_taken() {
    let mut night = Night::running(4, Config { seats_per_table: 4, ..config() });
    let mistake = night.run(bust(1, &[]));
    night.run(NEWCOMER);
    night.run(undo(mistake));
    assert_eq!(night.player(1).seat.unwrap().table, 2);
}

#[test]
fn an_undone_buy_in_takes_the_player_out_and_they_keep_their_number() {
    let mut night = Night::running(3, config());
    night.run(undo(ActionNumber(3)));
    assert_eq!(night.desk.standings(night.now).of(EntrantId(3)), None);
    assert_eq!(night.desk.next_entrant(), EntrantId(4));
    night.run(Command::BuyIn { entrant: EntrantId(3), seat: None });
}

#[test]
fn an_undo_that_makes_a_later_action_impossible_names_it() {
    let mut night = Night::running(4, Config { rebuy: offer(1), reentry: offer(1), ..config() });
    let top_up = night.run(rebuy(3));
    let knockout = night.run(bust(1, &[2]));
    let comeback = night.run(reenter(1));
    assert_eq!(night.conflict(undo(ActionNumber(3))), Some(top_up));
    assert_eq!(night.conflict(undo(ActionNumber(2))), Some(knockout));
    assert_eq!(night.conflict(undo(knockout)), Some(comeback));
}

#[test]
fn a_blocked_undo_lists_all_that_is_in_its_way_in_an_order_that_works() {
    let mut night = Night::running(4, Config { rebuy: offer(1), reentry: offer(1), ..config() });
    let top_up = night.run(rebuy(1));
    night.run(rebuy(3));
    let knockout = night.run(bust(2, &[1]));
    let comeback = night.run(reenter(2));
    let payment = night.run(hand_over(1, 500));
    let Err(Error::Blocked { by, undo_first, .. }) = night.attempt(undo(ActionNumber(1))) else {
        panic!("expected the undo to be blocked")
    };
    assert_eq!((by, &undo_first), (top_up, &vec![top_up, comeback, knockout, payment]));
    for action in undo_first.into_iter().chain([ActionNumber(1)]) {
        night.run(undo(action));
    }
}

#[test]
fn the_start_is_undone_with_its_clock_until_the_first_bust() {
    let mut night = Night::running(3, config());
    let start = ActionNumber(4);
    night.run(Command::Clock { change: ClockChange::Next });
    night.wait(5);
    let first_bust = night.run(bust(3, &[]));
    assert!(!night.desk.is_undoable(night.desk.record(start).unwrap(), night.now));
    assert_eq!(night.conflict(undo(start)), Some(first_bust));
    night.run(undo(first_bust));
    night.run(undo(start));
    night.wait(30);
    let fresh = Night::new(config());
    assert_eq!(
        (night.status(), night.desk.clock(night.now)),
        (Status::Pending, fresh.desk.clock(night.now))
    );

    night.run(Command::Start);
    night.wait(1);
    assert_eq!(night.desk.clock(night.now).remaining, TimeDelta::minutes(19));
}

#[test]
fn a_second_undo_names_the_first() {
    let mut night = Night::running(3, config());
    let mistake = night.run(bust(1, &[]));
    let reversal = night.run(undo(mistake));
    assert_eq!(night.conflict(undo(mistake)), Some(reversal));
    assert_eq!(night.conflict(undo(reversal)), None);
    assert_eq!(night.attempt(undo(ActionNumber(0))), Err(Error::NotFound("action")));
}

#[test]
fn a_move_is_undone_only_while_the_old_seat_is_free() {
    let mut night = Night::running(3, config());
    let seat = night.player(1).seat;
    let moved = night.run(Command::Move { entrant: EntrantId(1), to: Seat { table: 2, seat: 1 } });
    let arrival = night.run(Command::BuyIn { entrant: EntrantId::NEW, seat });
    assert_eq!(night.conflict(undo(moved)), Some(arrival));
    night.run(undo(arrival));
    night.run(undo(moved));
    assert_eq!((night.player(1).seat, night.player(1).moves), (seat, 0));
}

#[test]
fn a_move_from_a_table_that_was_then_broken_is_undone_where_the_player_sits() {
    let mut night = Night::running(3, config());
    let to = Seat { table: 3, seat: 1 };
    let moved = night.run(Command::Move { entrant: EntrantId(1), to });
    night.run(Command::BreakTable { table: 1 });
    night.run(undo(moved));
    assert_eq!(night.player(1).seat, Some(to));
    night.run(undo(ActionNumber(1)));
}

#[test]
fn undoing_a_rebuy_ranks_a_later_hand_by_the_stacks_that_are_left() {
    let mut night = Night::running(4, Config { rebuy: offer(1), ..config() });
    let mistake = night.run(rebuy(1));
    night.run(Command::Bust { busts: vec![out(1, &[]), out(2, &[])] });
    assert_eq!(night.positions(), [3, 4, 2, 2]);
    night.run(undo(mistake));
    assert_eq!(night.positions(), [3, 3, 2, 2]);
}

#[test]
fn undoing_the_close_of_registration_opens_it_again() {
    let mut night = Night::running(2, config());
    let mistake = night.run(Command::CloseRegistration);
    night.conflict(NEWCOMER);
    night.run(undo(mistake));
    night.run(NEWCOMER);
}
