use crate::*;

fn knockout_night() -> Night {
    Night::running(6, Config { bounty: Money(2_000), progressive: true, ..config() })
}

#[test]
fn a_new_hitman_moves_no_place_and_every_later_bounty_follows() {
    let mut night = knockout_night();
    let first = night.run(bust(6, &[5]));
    night.run(bust(5, &[1]));
    night.run(bust(4, &[1]));
    let winnings = |night: &Night| night.column(|row| row.bounty_winnings.0);
    let before = (night.positions(), winnings(&night));

    let amendment = night.run(amend(first, Some(&[2]), None));
    assert_eq!(
        (night.positions(), winnings(&night)),
        (before.0.clone(), vec![2_000, 1_000, 0, 0, 0, 0])
    );
    assert_eq!(night.desk.knockouts(first).unwrap()[0].hitmen, [EntrantId(2)]);
    night.run(undo(amendment));
    assert_eq!((night.positions(), winnings(&night)), before);
}

#[test]
fn a_bust_that_was_entered_late_gives_what_entering_it_on_time_would_have() {
    let mut on_time = knockout_night();
    for (victim, hitman) in [(6, 5), (5, 4), (4, 1)] {
        on_time.run(bust(victim, &[hitman]));
    }
    let mut late = knockout_night();
    late.run(bust(5, &[4]));
    late.run(Command::Move { entrant: EntrantId(6), to: Seat { table: 2, seat: 1 } });
    late.run(bust(4, &[1]));
    let forgotten = late.run(bust(6, &[1]));
    assert_eq!(late.invalid(amend(forgotten, Some(&[5]), None)), "hitmanIds");
    late.run(amend(forgotten, Some(&[5]), Some(6)));

    let results =
        |night: &Night| night.column(|row| (row.position, row.bounty, row.bounty_winnings));
    assert_eq!(results(&late), results(&on_time));
}

#[test]
fn a_bust_moves_up_as_well_as_down_even_after_the_end() {
    let mut night = Night::running(4, config());
    let busts = [4, 3, 2].map(|player| night.run(bust(player, &[1])));
    night.run(amend(busts[0], None, Some(2)));
    assert_eq!((night.status(), night.positions()), (Status::Complete, vec![1, 3, 4, 2]));
    assert_eq!(night.column(|row| row.prize.0), [20_000, 8_000, 0, 12_000]);
    night.run(amend(busts[2], None, Some(4)));
    assert_eq!(night.positions(), [1, 4, 3, 2]);
    for impossible in [0, 1, 5] {
        assert_eq!(night.invalid(amend(busts[0], None, Some(impossible))), "position");
    }
}

#[test]
fn a_bust_cannot_move_to_before_something_that_its_player_did() {
    let mut night = Night::running(5, config());
    let by_four = night.run(bust(5, &[4]));
    let of_four = night.run(bust(4, &[1]));
    assert_eq!(night.conflict(amend(of_four, None, Some(5))), Some(by_four));
    night.run(NEWCOMER);
    let latecomer = night.run(bust(6, &[1]));
    assert_eq!(night.conflict(amend(latecomer, None, Some(6))), None);
}

#[test]
fn players_who_went_out_on_one_hand_move_together_and_keep_their_own_hitmen() {
    let mut night = Night::running(6, config());
    let single = night.run(bust(6, &[1]));
    let double = night.run(Command::Bust { busts: vec![out(4, &[1]), out(5, &[1])] });
    night.conflict(amend(single, None, Some(5)));
    let (victim, hitmen) = (Some(EntrantId(5)), Some(vec![EntrantId(2)]));
    night.run(Command::AmendBust { bust: double, victim, hitmen, position: Some(5) });
    assert_eq!(night.positions(), [3, 3, 3, 5, 5, 4]);
    assert_eq!(night.column(|row| row.bounties_collected), [2, 1, 0, 0, 0, 0]);
}

#[test]
fn a_moved_hand_is_still_ranked_by_the_count_before_it() {
    let mut night = Night::running(5, config());
    night.run(bust(5, &[1]));
    night.run(count(&[15_000, 19_500, 500, 15_000]));
    let double = night.run(Command::Bust { busts: vec![out(3, &[1]), out(4, &[1])] });
    night.run(amend(double, None, Some(4)));
    assert_eq!(night.positions()[2..], [5, 4, 3]);
}

#[test]
fn corrections_of_places_are_undone_last_first() {
    let mut night = Night::running(6, config());
    let busts = [2, 3, 4, 5, 6].map(|player| night.run(bust(player, &[1])));
    let first = night.run(amend(busts[4], None, Some(6)));
    let second = night.run(amend(busts[0], None, Some(6)));
    assert_eq!(night.conflict(undo(first)), Some(second));
    night.run(undo(second));
    night.run(undo(first));
    assert_eq!(night.positions(), [1, 6, 5, 4, 3, 2]);
}

#[test]
fn only_a_bust_that_stands_can_be_amended() {
    let mut night = Night::running(3, Config { reentry: offer(1), ..config() });
    assert_eq!(night.invalid(amend(ActionNumber(1), Some(&[2]), None)), "actionId");
    let first = night.run(bust(3, &[1]));
    assert_eq!(night.invalid(amend(first, None, None)), "hitmanIds");
    let comeback = night.run(reenter(3));
    night.conflict(amend(first, None, Some(3)));
    night.run(amend(first, Some(&[2]), None));
    night.run(undo(comeback));
    let reversal = night.run(undo(first));
    assert_eq!(night.conflict(amend(first, Some(&[1]), None)), Some(reversal));
}
