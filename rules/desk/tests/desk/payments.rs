use crate::*;

#[test]
fn a_payment_is_what_was_handed_over_whether_too_little_or_too_much() {
    let mut night = Night::running(3, config());
    night.run(bust(3, &[]));
    let figures = |night: &Night| (night.player(3).paid.0, night.player(3).owed.0);
    night.run(hand_over(3, 2_500));
    assert_eq!(figures(&night), (2_500, 3_500));
    night.run(hand_over(3, 4_000));
    assert_eq!(figures(&night), (6_500, -500));
    night.conflict(pay(3));
    night.run(hand_over(3, -500));
    assert_eq!(figures(&night), (6_000, 0));
    assert_eq!(night.invalid(hand_over(3, 0)), "amount");
    night.conflict(hand_over(4, 100));
}

#[test]
fn a_bounty_that_was_paid_to_the_wrong_player_is_owed_back() {
    let mut night = Night::running(4, Config { bounty: Money(2_000), ..config() });
    let knockout = night.run(bust(4, &[1]));
    night.run(pay(1));
    night.run(amend(knockout, Some(&[2]), None));
    assert_eq!(night.column(|row| row.owed.0), [-2_000, 2_000, 0, 0]);
    night.run(undo(knockout));
    let sheet = night.desk.cash_sheet(night.now);
    let debt = Balance { entrant: EntrantId(1), amount: Money(2_000) };
    assert_eq!((sheet.overpaid.0, sheet.debts, sheet.in_box.0), (2_000, vec![debt], 42_000));
}

#[test]
fn an_unpaid_buy_in_is_in_the_pool_and_not_in_the_box() {
    let mut night = Night::running(3, config());
    for sale in [2, 3].map(ActionNumber) {
        night.run(Command::MarkUnpaid { sale });
        night.conflict(Command::MarkUnpaid { sale });
    }
    let figures = |night: &Night| {
        let sheet = night.desk.cash_sheet(night.now);
        [sheet.prizes, sheet.unpaid, sheet.in_box, sheet.paid].map(|sum| sum.0)
    };
    assert_eq!(figures(&night), [30_000, 22_000, 11_000, 0]);
    night.run(hand_over(2, -11_000));
    assert_eq!(figures(&night), [30_000, 11_000, 22_000, 0]);

    let mut cancelled = night.clone();
    cancelled.run(Command::Cancel);
    assert_eq!(cancelled.column(|row| row.owed.0), [11_000, 11_000, 0]);

    night.run(bust(3, &[]));
    assert_eq!((night.player(3).prize.0, night.player(3).owed.0), (6_000, -5_000));
}
