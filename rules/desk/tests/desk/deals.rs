use crate::*;

/// Stacks of 5,000, 3,000 and 2,000, playing for 500.00, 300.00 and 200.00.
fn three_handed() -> Night {
    let mut night =
        Night::running(3, Config { guarantee: Money(100_000), rebuy: offer(1), ..config() });
    night.run(count(&[5_000, 3_000, 2_000]));
    night
}

fn amounts(terms: DealTerms) -> Result<Vec<i64>, Error> {
    let night = three_handed();
    let deal = night.desk.preview_deal(&terms, night.now)?;
    Ok(deal.shares.iter().map(|share| share.amount.0).collect())
}

#[test]
fn icm_gives_383_93_and_327_50_and_288_57() {
    assert_eq!(amounts(DealTerms::Icm), Ok(vec![38_393, 32_750, 28_857]));
}

#[test]
fn a_chip_chop_gives_everyone_the_lowest_prize_and_the_rest_by_chips() {
    assert_eq!(amounts(DealTerms::ChipChop), Ok(vec![40_000, 32_000, 28_000]));
}

#[test]
fn an_even_deal_gives_the_odd_unit_to_the_chip_leader() {
    assert_eq!(amounts(DealTerms::Even), Ok(vec![33_334, 33_333, 33_333]));
}

#[test]
fn a_custom_deal_must_add_up_to_the_prizes_left() {
    let custom =
        |agreed: [i64; 3]| DealTerms::Custom((1..).map(EntrantId).zip(agreed.map(Money)).collect());
    assert_eq!(amounts(custom([1, 0, 99_999])), Ok(vec![1, 0, 99_999]));
    for wrong in [[1, 1, 1], [-1, 1, 100_000], [i64::MAX; 3]] {
        assert!(matches!(amounts(custom(wrong)), Err(Error::Invalid { .. })));
    }
}

#[test]
fn a_confirmed_deal_ends_the_tournament_with_the_assigned_positions_until_it_is_undone() {
    let mut night = three_handed();
    let proposal = night.run(Command::ProposeDeal { terms: DealTerms::Icm });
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
    let icm = night.run(Command::ProposeDeal { terms: DealTerms::Icm });
    let purchase = night.run(rebuy(3));
    assert_eq!(night.desk.open_proposal(night.now), None);
    night.conflict(confirm(icm));
    night.run(undo(purchase));
    assert_eq!(night.desk.open_proposal(night.now).unwrap().number, icm);

    let even = night.run(Command::ProposeDeal { terms: DealTerms::Even });
    night.conflict(confirm(icm));
    assert_eq!(night.attempt(confirm(purchase)), Err(Error::NotFound("proposal")));
    night.run(confirm(even));
}

#[test]
fn an_even_proposal_goes_stale_when_a_count_changes_who_comes_first() {
    let mut night = Night::running(3, config());
    night.run(count(&[3, 2, 1]));
    let proposal = night.run(Command::ProposeDeal { terms: DealTerms::Even });
    night.run(count(&[1, 2, 3]));
    night.conflict(confirm(proposal));
}
