use crate::*;

/// Stacks in the ratio 5 : 3 : 2, playing for 500.00, 300.00 and 200.00.
fn three_handed() -> Night {
    let mut night = uncounted();
    night.run(count(&[30_000, 18_000, 12_000]));
    night
}

fn uncounted() -> Night {
    Night::running(3, Config { guarantee: Money(100_000), rebuy: offer(1), ..config() })
}

fn custom(agreed: [i64; 3]) -> DealTerms {
    let amounts = (1..).map(EntrantId).zip(agreed.map(Money)).collect();
    DealTerms { amounts, ..DealTerms::new(DealMethod::Custom) }
}

fn amounts(night: &Night, terms: DealTerms) -> Result<Vec<i64>, Error> {
    let deal = night.desk.preview_deal(&terms, night.now)?;
    Ok(deal.shares.iter().map(|share| share.amount.0).collect())
}

fn agree(night: &mut Night, terms: DealTerms) -> ActionNumber {
    let proposal = night.run(Command::ProposeDeal { terms });
    night.run(confirm(proposal))
}

/// Expects a chip chop to be refused for its count, and returns how far out the count is.
#[track_caller]
fn miscount(night: &Night, accepts_difference: bool) -> i64 {
    match amounts(night, DealTerms { accepts_difference, ..DealTerms::new(DealMethod::ChipChop) }) {
        Err(Error::Miscounted { difference, .. }) => difference.0,
        other => panic!("expected a miscount, got {other:?}"),
    }
}

#[test]
fn each_method_divides_the_prizes_to_the_cent() {
    let by = |method| amounts(&three_handed(), DealTerms::new(method)).unwrap();
    assert_eq!(by(DealMethod::Icm), [38_393, 32_750, 28_857]);
    assert_eq!(by(DealMethod::ChipChop), [40_000, 32_000, 28_000]);
    assert_eq!(by(DealMethod::Even), [33_334, 33_333, 33_333]);
}

#[test]
fn a_chop_needs_everyone_counted_since_the_last_sale_or_bust() {
    let mut night = Night::running(4, Config { rebuy: offer(1), ..config() });
    assert_eq!(miscount(&night, true), 0);
    night.run(count(&[30_000, 10_000, 20_000]));
    assert_eq!(miscount(&night, true), 0);
    assert_eq!(night.desk.uncounted().collect::<Vec<_>>(), [EntrantId(4)]);

    night.run(count(&[30_000, 10_000, 20_000, 20_000]));
    let sale = night.run(rebuy(2));
    assert_eq!(miscount(&night, true), 0);
    night.run(undo(sale));
    night.run(propose(DealMethod::Icm));
    night.run(bust(4, &[1]));
    assert_eq!(miscount(&night, true), -20_000);
}

#[test]
fn only_a_small_difference_can_be_accepted() {
    let mut night = uncounted();
    night.run(count(&[33_001, 18_000, 12_000]));
    assert_eq!(miscount(&night, true), 3_001);
    night.run(count(&[27_000]));
    assert_eq!(miscount(&night, false), -3_000);
    agree(
        &mut night,
        DealTerms { accepts_difference: true, ..DealTerms::new(DealMethod::ChipChop) },
    );
    assert_eq!(night.payouts(), [38_947, 32_632, 28_421]);
}

#[test]
fn a_custom_deal_must_add_up_to_the_prizes_left() {
    let night = three_handed();
    assert_eq!(amounts(&night, custom([1, 0, 99_999])), Ok(vec![1, 0, 99_999]));
    let short = Error::WrongSum { sum: Money(3), wanted: Money(100_000) };
    assert_eq!(amounts(&night, custom([1, 1, 1])), Err(short));
    for wrong in [[-1, 1, 100_000], [i64::MAX; 3]] {
        assert!(matches!(amounts(&night, custom(wrong)), Err(Error::MoneyOutOfRange { .. })));
    }
}

#[test]
fn without_a_good_count_the_places_of_a_custom_deal_follow_the_money() {
    let mut stale = three_handed();
    stale.run(count(&[195_000]));
    for mut night in [uncounted(), stale] {
        agree(&mut night, custom([20_000, 25_000, 55_000]));
        assert_eq!(
            (night.positions(), night.payouts()),
            (vec![3, 2, 1], vec![55_000, 25_000, 20_000])
        );
    }
}

#[test]
fn players_whom_nothing_tells_apart_share_a_place_and_its_uncollected_bounties() {
    let mut night = Night::running(4, Config { bounty: Money(1_000), ..config() });
    night.run(bust(4, &[]));
    agree(&mut night, DealTerms::new(DealMethod::Even));
    assert_eq!(night.positions(), [1, 1, 1, 4]);
    assert_eq!(night.desk.winners(night.now), [1, 2, 3].map(EntrantId));
    assert_eq!(night.column(|row| row.bounty_winnings.0), [1_334, 1_333, 1_333, 0]);
}

#[test]
fn what_is_left_to_play_for_comes_off_the_top_prizes() {
    let chop =
        |play_for| DealTerms { play_for: Money(play_for), ..DealTerms::new(DealMethod::ChipChop) };
    let night = three_handed();
    assert_eq!(amounts(&night, chop(10_000)), Ok(vec![35_000, 29_000, 26_000]));
    assert_eq!(amounts(&night, chop(40_000)), Ok(vec![20_000; 3]));
    assert!(matches!(amounts(&night, chop(100_001)), Err(Error::MoneyOutOfRange { .. })));
}

#[test]
fn after_a_deal_with_something_to_play_for_the_winner_gets_it() {
    let mut night = three_handed();
    agree(&mut night, DealTerms { play_for: Money(10_000), ..custom([40_000, 30_000, 20_000]) });
    assert_eq!((night.status(), night.payouts()), (Status::Running, vec![50_000, 30_000, 20_000]));
    night.conflict(rebuy(1));
    night.conflict(NEWCOMER);
    night.run(pay(1));
    night.run(bust(1, &[3]));

    let mut second_deal = night.clone();
    agree(&mut second_deal, DealTerms::new(DealMethod::Even));
    assert_eq!(second_deal.column(|row| row.prize.0), [40_000, 35_000, 25_000]);

    night.run(bust(2, &[3]));
    assert_eq!((night.status(), night.positions()), (Status::Complete, vec![3, 2, 1]));
    assert_eq!(night.column(|row| row.owed.0), [0, 30_000, 30_000]);
    assert_eq!(night.payouts(), [30_000, 30_000, 40_000]);
}

#[test]
fn a_confirmed_deal_ends_the_tournament_with_the_assigned_positions_until_it_is_undone() {
    let mut night = three_handed();
    let proposal = night.run(propose(DealMethod::Icm));
    let assigning = |order: &[u32]| Command::ConfirmDeal {
        proposal,
        positions: Some(order.iter().copied().map(EntrantId).collect()),
    };
    for wrong in [&[2, 1][..], &[2, 2, 3], &[1, 2, 4]] {
        assert_eq!(night.invalid(assigning(wrong)), "positions");
    }
    let agreed = night.run(assigning(&[2, 1, 3]));
    assert_eq!((night.status(), night.positions()), (Status::Complete, vec![2, 1, 3]));
    assert_eq!((night.player(1).status, night.player(1).prize), (EntryStatus::Deal, Money(38_393)));
    night.run(undo(agreed));
    assert_eq!((night.status(), night.positions()), (Status::Running, vec![3, 3, 3]));
}

#[test]
fn a_proposal_goes_stale_when_the_stacks_change_or_another_is_made() {
    let mut night = three_handed();
    let icm = night.run(propose(DealMethod::Icm));
    let purchase = night.run(rebuy(3));
    assert_eq!(night.desk.open_proposal(night.now), None);
    night.conflict(confirm(icm));
    night.run(undo(purchase));
    assert_eq!(night.desk.open_proposal(night.now).unwrap().number, icm);

    let even = night.run(propose(DealMethod::Even));
    night.conflict(confirm(icm));
    assert_eq!(night.attempt(confirm(purchase)), Err(Error::NotFound("proposal")));
    night.run(confirm(even));
}

#[test]
fn an_even_proposal_goes_stale_when_a_count_changes_who_comes_first() {
    let mut night = three_handed();
    let proposal = night.run(propose(DealMethod::Even));
    night.run(count(&[12_000, 18_000, 30_000]));
    night.conflict(confirm(proposal));
}
