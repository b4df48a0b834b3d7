use crate::*;

#[test]
fn thirteen_buy_ins_and_four_rebuys_pay_1640_900_and_600() {
    let buy_in = Charge { cost: Money(200), rake: Money(20), chips: Chips(5_000) };
    let terms = Offer { charge: Charge { rake: Money(0), ..buy_in }, limit: None, window: None };
    let config = Config { buy_in, rebuy: Some(terms), payout_unit: Money(50), ..config() };
    let mut night = Night::running(13, config);
    for player in 1..=4 {
        night.run(rebuy(player));
    }
    assert_eq!(night.payouts(), [1_640, 900, 600]);
    assert_eq!(
        (night.desk.chips_in_play(), night.desk.average_stack()),
        (Chips(85_000), Chips(6_538))
    );
}

#[test]
fn the_house_adds_an_overlay_until_the_entries_pass_the_guarantee() {
    let mut night = Night::running(3, Config { guarantee: Money(35_000), ..config() });
    assert_eq!((night.desk.pool().total, night.desk.pool().overlay), (Money(35_000), Money(5_000)));
    night.run(NEWCOMER);
    assert_eq!((night.desk.pool().total, night.desk.pool().overlay), (Money(40_000), Money(0)));
}

#[test]
fn with_fewer_players_than_paid_places_the_shares_are_scaled_up() {
    assert_eq!(Night::running(2, config()).payouts(), [12_500, 7_500]);
}

#[test]
fn the_default_table_pays_the_whole_pool_best_place_first() {
    let mut night = Night::new(Config::new(BUY_IN));
    for _ in 0..100 {
        night.run(NEWCOMER);
        let payouts = night.desk.payouts(night.now);
        assert!(payouts.is_sorted_by(|better, worse| better >= worse));
        assert_eq!(payouts.into_iter().sum::<Money>(), night.desk.pool().total);
    }
}

#[test]
fn terms_that_are_wrong_name_their_field() {
    let free_reentry =
        Offer { charge: Charge { cost: Money(1_000), ..BUY_IN }, limit: None, window: None };
    for (config, expected) in [
        (Config { payout_shares: Some(vec![60, 40]), ..config() }, "payoutShares"),
        (Config { payout_unit: Money(0), ..config() }, "payoutUnit"),
        (Config { seats_per_table: 11, ..config() }, "seatsPerTable"),
        (Config { bounty: Money(10_001), ..config() }, "bounty"),
        (Config { bounty: Money(1), reentry: Some(free_reentry), ..config() }, "bounty"),
        (Config { structure: Structure::Custom(vec![]), ..config() }, "levels"),
        (Config::new(Charge { cost: Money(i64::MAX), ..BUY_IN }), "buyIn.cost"),
        (Config::new(Charge { rake: Money(-1), ..BUY_IN }), "buyIn.rake"),
    ] {
        assert!(
            matches!(Desk::new(config), Err(Error::Invalid { field, .. } | Error::MoneyOutOfRange { field, .. }) if field == expected)
        );
    }
}

#[test]
fn a_tournament_stops_taking_money_before_its_sums_lose_precision() {
    let charge = Charge { cost: Money(MAX_AMOUNT), ..BUY_IN };
    let terms = Offer { charge, limit: None, window: None };
    let mut night = Night::running(2, Config { rebuy: Some(terms), ..Config::new(charge) });
    while night.attempt(rebuy(1)).is_ok() {}
    assert_eq!(night.desk.cash_sheet(night.now).taken, Money(MAX_TOTAL));
}

#[test]
fn a_registration_holds_a_place_and_nobody_buys_in_twice() {
    let mut night = Night::running(2, Config { max_players: Some(3), ..config() });
    night.run(Command::Register { entrant: EntrantId::NEW });
    night.conflict(NEWCOMER);
    let third = Command::BuyIn { entrant: EntrantId(3), seat: None };
    night.run(third.clone());
    night.conflict(third);
}

#[test]
fn receipts_count_on_past_one_that_is_void() {
    let mut night = Night::running(2, Config { rebuy: offer(1), ..config() });
    let mistake = night.run(rebuy(1));
    night.conflict(rebuy(1));
    night.run(undo(mistake));
    night.run(rebuy(1));
    let receipts: Vec<_> =
        night.desk.receipts().map(|receipt| (receipt.number, receipt.void)).collect();
    assert_eq!(receipts, [(1, false), (2, false), (3, true), (4, false)]);
}

#[test]
fn a_prize_that_falls_after_it_was_paid_shows_as_overpaid() {
    let mut night = Night::running(3, config());
    night.run(bust(3, &[]));
    assert_eq!(night.desk.cash_sheet(night.now).owed, Money(6_000));
    night.run(pay(3));
    night.conflict(pay(3));
    night.run(NEWCOMER);
    let sheet = night.desk.cash_sheet(night.now);
    assert_eq!([sheet.paid, sheet.owed, sheet.overpaid], [6_000, 0, 6_000].map(Money));
}

#[test]
fn cancelling_refunds_what_each_player_is_out_of_pocket() {
    let mut night = Night::running(3, Config { rebuy: offer(1), ..config() });
    night.run(rebuy(1));
    night.run(bust(3, &[]));
    night.run(pay(3));
    night.run(Command::Cancel);
    let refunds: Vec<_> = night.desk.refunds().iter().map(|refund| refund.amount.0).collect();
    assert_eq!(refunds, [22_000, 11_000, 3_000]);
    assert_eq!(night.desk.cash_sheet(night.now).owed, Money(36_000));
    night.conflict(NEWCOMER);
    night.conflict(undo(ActionNumber(1)));

    assert_eq!(night.desk.pool().total, Money::ZERO);
    assert_eq!(night.column(|row| (row.net.0, row.owed.0)), [(0, 22_000), (0, 11_000), (0, 3_000)]);
    let refunded = [1, 2, 3].map(|player| night.run(pay(player)));
    assert_eq!(
        (night.desk.cash_sheet(night.now).owed, night.desk.refunds()),
        (Money::ZERO, vec![])
    );
    night.run(undo(refunded[1]));
    assert_eq!(night.desk.cash_sheet(night.now).owed, Money(11_000));
}
