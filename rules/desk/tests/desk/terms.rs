use crate::*;

const CHEAPER: Charge = Charge { cost: Money(6_000), ..BUY_IN };

#[test]
fn what_nobody_has_paid_on_changes_at_any_time() {
    let mut night = Night::running(2, Config { max_players: Some(2), rebuy: offer(1), ..config() });
    night.conflict(NEWCOMER);
    let rebuy_offer = Some(Offer { charge: CHEAPER, limit: Some(2), window: None });
    night.run(set_terms(
        Config { max_players: Some(3), rebuy: rebuy_offer, ..night.terms() },
        false,
    ));
    for command in [NEWCOMER, rebuy(1), rebuy(1)] {
        night.run(command);
    }
    assert_eq!(night.column(|row| row.invested.0), [23_000, 11_000, 11_000]);

    night.conflict(set_terms(Config { max_players: Some(2), ..night.terms() }, false));
    let fewer = rebuy_offer.map(|it| Offer { limit: Some(1), ..it });
    night.conflict(set_terms(Config { rebuy: fewer, ..night.terms() }, false));
}

#[test]
fn an_undo_judges_each_sale_by_the_terms_of_its_time() {
    let mut night = Night::running(3, config());
    night.wait(50);
    night.run(NEWCOMER);
    night.run(set_terms(Config { late_registration: Some(Deadline::Level(1)), ..config() }, false));
    night.conflict(NEWCOMER);
    night.run(undo(ActionNumber(1)));
    assert_eq!(night.desk.entrant_count(), 3);
}

#[test]
fn a_price_that_was_paid_names_its_sales_and_is_corrected_on_all_of_them() {
    let mut night = Night::running(3, Config { bounty: Money(2_000), ..config() });
    let void = night.run(NEWCOMER);
    night.run(undo(void));
    night.run(bust(3, &[1]));
    let right = Config { buy_in: CHEAPER, bounty: Money(1_000), ..config() };
    let Err(Error::Sold { message, sales, balances }) =
        night.attempt(set_terms(right.clone(), false))
    else {
        panic!("expected the sales to be named")
    };
    assert_eq!(
        message,
        "That price has been paid, on receipts 1, 2, 3. Correct those sales, or undo them."
    );
    assert_eq!(sales, [1, 2, 3].map(ActionNumber));

    night.run(set_terms(right, true));
    assert_eq!(night.column(|row| row.owed.0), [6_000, 5_000, 7_400]);
    let previewed = balances.unwrap().into_iter().map(|it| it.amount).collect::<Vec<_>>();
    assert_eq!(previewed, night.column(|row| row.owed));
    let costs: Vec<_> = night.desk.receipts().map(|it| it.price.charge.cost.0).collect();
    assert_eq!(costs, [6_000, 6_000, 6_000, 11_000]);
    assert!(night.desk.receipts().all(|it| it.handed_over == BUY_IN.cost));
    let sheet = night.desk.cash_sheet(night.now);
    assert_eq!([sheet.taken.0, sheet.prizes.0, sheet.in_box.0], [18_000, 12_000, 33_000]);
}

#[test]
fn a_sold_offer_is_not_withdrawn_and_a_deal_holds_the_prices() {
    let mut night = Night::running(3, Config { rebuy: offer(1), ..config() });
    let sale = night.run(rebuy(1));
    let refusal = night.attempt(set_terms(config(), true));
    assert!(matches!(refusal, Err(Error::Sold { sales, balances: None, .. }) if sales == [sale]));

    let proposal = night.run(propose(DealMethod::Even));
    night.run(confirm(proposal));
    let refusal = night.attempt(set_terms(Config { buy_in: CHEAPER, ..night.terms() }, true));
    assert!(matches!(refusal, Err(Error::Sold { balances: None, .. })));
    night.conflict(set_terms(Config { guarantee: Money(1_000_000), ..night.terms() }, false));
    night.run(set_terms(Config { points: PointsFormula::TopTen, ..night.terms() }, false));
}

#[test]
fn new_terms_never_end_a_tournament() {
    let mut night = Night::running(2, Config { reentry: offer(1), ..config() });
    night.run(bust(2, &[]));
    night.conflict(set_terms(config(), false));
    night.run(Command::CloseRegistration);
    assert_eq!(night.status(), Status::Complete);
}

#[test]
fn new_terms_reach_players_who_are_out_but_never_reopen_a_tournament() {
    let mut night = Night::running(3, config());
    night.run(bust(3, &[]));
    let mut finished = night.clone();
    night.run(set_terms(Config { reentry: offer(1), ..config() }, false));
    night.run(reenter(3));

    finished.run(bust(2, &[]));
    finished.conflict(set_terms(Config { reentry: offer(1), ..config() }, false));
}

#[test]
fn smaller_tables_give_new_seats_to_those_who_lose_theirs() {
    let mut night = Night::running(9, config());
    let in_seat_nine = night.desk.occupant(Seat { table: 1, seat: 9 }).unwrap();
    let mistake = night.run(bust(in_seat_nine.0, &[]));
    night.run(set_terms(Config { seats_per_table: 6, ..config() }, false));
    night.run(undo(mistake));
    assert_eq!(night.desk.tables().map(|table| table.players()).collect::<Vec<_>>(), [6, 3]);
}

#[test]
fn a_reentry_follows_the_buy_in_unless_it_has_a_price_of_its_own() {
    let cheaper = TermChanges { buy_in: Some(CHEAPER), ..TermChanges::default() };
    let after = |charge| {
        let reentry = Some(Offer { charge, limit: Some(1), window: None });
        cheaper.clone().apply(&Config { reentry, ..config() }).unwrap().reentry.unwrap().charge
    };
    let own = Charge { cost: Money(9_000), ..BUY_IN };
    assert_eq!([after(BUY_IN), after(own)], [CHEAPER, own]);
}
