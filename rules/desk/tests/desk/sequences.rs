//! Seeded random nights, with the invariants checked after every step.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::*;

#[test]
fn random_nights_balance_undo_cleanly_and_restore_from_their_logs() {
    let mut kinds = HashSet::new();
    for seed in 0..80 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut night = Night::running(rng.random_range(3..10), random_config(&mut rng));
        for _ in 0..100 {
            night.wait(rng.random_range(0..3));
            let before = night.clone();
            let command = random_command(&night, &mut rng);
            // Shown only when the test fails.
            println!("seed {seed}: {command:?}");
            let number = match night.attempt(command.clone()) {
                Ok(number) => number,
                Err(Error::Blocked { undo_first, .. }) if !undo_first.is_empty() => {
                    let mut together = night.clone();
                    undo_first
                        .into_iter()
                        .map(undo)
                        .chain([command])
                        .for_each(|it| _ = together.run(it));
                    continue;
                }
                Err(_) => continue,
            };
            kinds.insert(discriminant(&night.desk.record(number).unwrap().action));
            assert_money_balances(&night);
            assert_seats_are_not_shared(&night);
            assert_positions_are_consistent(&night);
            assert_changed_rows_are_listed(&before.desk, &night);
            assert_undo_restores(&before, night.clone(), number);
        }
        assert_log_restores(&night.desk);
    }
    assert_eq!(kinds.len(), 23, "every kind of action but the levels and the button");
}

#[test]
fn undoing_any_action_equals_a_night_on_which_it_was_never_asked_for() {
    let results = |night: &Night| {
        let rows = night.column(|row| Standing { seat: None, action_count: 0, ..row.clone() });
        (night.status(), night.desk.cash_sheet(night.now), rows)
    };
    for seed in 0..40 {
        let mut rng = StdRng::seed_from_u64(seed);
        let opening = Night::running(6, random_config(&mut rng));
        let (mut night, mut asked) = (opening.clone(), Vec::new());
        for _ in 0..60 {
            let mut command = random_command(&night, &mut rng);
            if command == NEWCOMER {
                command = Command::BuyIn { entrant: night.desk.next_entrant(), seat: None };
            }
            let is_play = matches!(
                command,
                Command::BuyIn { .. }
                    | Command::Rebuy { .. }
                    | Command::AddOn { .. }
                    | Command::Reenter { .. }
                    | Command::Bust { .. }
            );
            if is_play && let Ok(number) = night.attempt(command.clone()) {
                asked.push((number, command));
            }
        }
        for &(target, _) in &asked {
            let (mut undone, mut never) = (night.clone(), opening.clone());
            let mut others = asked.iter().filter(|(number, _)| *number != target);
            match others.find(|(_, command)| never.attempt(command.clone()).is_err()) {
                Some(&(blocker, _)) => {
                    assert_eq!(undone.conflict(undo(target)), Some(blocker), "seed {seed}")
                }
                None => {
                    undone.run(undo(target));
                    assert_eq!(results(&undone), results(&never), "seed {seed}");
                }
            }
        }
    }
}

fn random_config(rng: &mut StdRng) -> Config {
    let bounty = [0, 2_000, 2_501][rng.random_range(0..3)];
    Config {
        bounty: Money(bounty),
        progressive: bounty % 2 == 1,
        rebuy: offer(2),
        add_on: offer(1),
        reentry: offer(rng.random_range(0..3)),
        late_registration: Some(Deadline::Level(rng.random_range(2..8))),
        max_players: Some(14),
        seats_per_table: rng.random_range(2..=10),
        guarantee: Money(rng.random_range(0..150_000)),
        payout_shares: rng.random_bool(0.7).then(|| vec![4_000, 2_500, 1_667, 1_100, 733]),
        payout_unit: Money(rng.random_range(1..500)),
        ..config()
    }
}

fn random_command(night: &Night, rng: &mut StdRng) -> Command {
    let desk = &night.desk;
    let [a, b, c] = [(); 3].map(|()| rng.random_range(1..desk.next_entrant().0));
    let seat = Seat { table: rng.random_range(1..4), seat: rng.random_range(1..5) };
    let last = desk.action_count();
    let busts: Vec<_> =
        desk.records().filter(|it| matches!(it.action, Action::Bust { .. })).collect();
    let some_bust = busts.choose(rng).map_or(ActionNumber(1), |it| it.number);
    match rng.random_range(0..44) {
        28 => amend(some_bust, Some(&[b]), None),
        29..=31 => amend(some_bust, rng.random_bool(0.5).then_some(&[b]), Some(c)),
        32 => hand_over(a, rng.random_range(-9_000..9_000)),
        33 => Command::MarkUnpaid { sale: ActionNumber(rng.random_range(1..=last)) },
        34 => set_terms(Config { buy_in: desk.config().buy_in, ..random_config(rng) }, true),
        35 => {
            let buy_in = Charge { cost: Money(rng.random_range(4_000..15_000)), ..BUY_IN };
            set_terms(Config { buy_in, ..night.terms() }, true)
        }
        36 => Command::SetPayouts { shares: Some(Some(vec![7_000, 3_000])), unit: None },
        37..=38 => full_count(night, rng),
        39..=41 if let Some(proposal) = desk.open_proposal(night.now) => confirm(proposal.number),
        42 if desk.started_at().is_none() => Command::Start,
        43 if rng.random_bool(0.05) => Command::Cancel,
        0..=1 => NEWCOMER,
        2 => Command::Register { entrant: EntrantId::NEW },
        3 => Command::BuyIn { entrant: EntrantId(a), seat: None },
        4 => rebuy(a),
        5 => Command::AddOn { entrant: EntrantId(a) },
        6..=7 => reenter(a),
        8..=12 => bust(a, &[b, c][..rng.random_range(0..3)]),
        13..=14 => Command::Bust { busts: vec![out(a, &[c]), out(b, &[c])] },
        15 => Command::Move { entrant: EntrantId(a), to: seat },
        16 => desk.advice().balance.map_or(Command::Redraw, accept),
        17 => Command::BreakTable { table: seat.table },
        18 => Command::CountChips { counts: vec![(EntrantId(a), Chips(b.into()))] },
        19 => pay(a),
        20 => Command::Unregister { entrant: EntrantId(a) },
        25 | 39..=41 if desk.active_count() < 5 => {
            let method = [DealMethod::Icm, DealMethod::ChipChop, DealMethod::Even][a as usize % 3];
            let play_for = Money([0, 1_001][b as usize % 2]);
            Command::ProposeDeal { terms: DealTerms { play_for, ..DealTerms::new(method) } }
        }
        21 => Command::CloseRegistration,
        22 => Command::Clock { change: [ClockChange::Next, ClockChange::Previous][a as usize % 2] },
        23..=24 => undo(ActionNumber(last - rng.random_range(0..3))),
        _ => undo(ActionNumber(rng.random_range(1..=last))),
    }
}

/// Counts every active player, with stacks that add up to the chips in play.
fn full_count(night: &Night, rng: &mut StdRng) -> Command {
    let active = night.rankings().into_iter().filter(|row| row.status == EntryStatus::Active);
    let mut counts: Vec<_> =
        active.map(|row| (row.entrant, Chips(5_000 * rng.random_range(1..4)))).collect();
    let rest = night.desk.chips_in_play() - counts.iter().map(|count| count.1).sum();
    if let Some(first) = counts.first_mut() {
        first.1 += rest;
    }
    Command::CountChips { counts }
}

fn assert_money_balances(night: &Night) {
    let (rows, sheet) = (night.rankings(), night.desk.cash_sheet(night.now));
    let sum = |figure: fn(&Standing) -> Money| rows.iter().map(figure).sum::<Money>();
    let receipts = || night.desk.receipts().filter(|receipt| !receipt.void);
    let taken: Money = receipts().map(|receipt| receipt.price.charge.cost).sum();
    let rake: Money = receipts().map(|receipt| receipt.price.charge.rake).sum();
    let prizes: Money = night.desk.payouts(night.now).into_iter().sum();
    assert_eq!([sum(|row| row.invested), sheet.taken], [taken, taken]);

    // What is in the box is worked out here from the log alone.
    let standing = night.desk.records().filter(|record| record.undone_by.is_none());
    let cash = standing.map(|record| match (&record.action, night.desk.receipt(record.number)) {
        (Action::MarkPaid { amount, .. }, _) => Money::ZERO - *amount,
        (_, Some(sale)) if !sale.unpaid => record.terms.price(sale.purchase).unwrap().charge.cost,
        _ => Money::ZERO,
    });
    assert_eq!(sheet.in_box, cash.sum());
    let debts: Money = sheet.debts.iter().map(|debt| debt.amount).sum();
    assert_eq!([debts, sheet.owed - debts], [sheet.unpaid + sheet.overpaid, sum(|row| row.owed)]);
    assert_eq!(sheet.in_box + sheet.overlay + debts, sheet.owed + sheet.in_play + sheet.rake);
    if night.status() == Status::Cancelled {
        return;
    }
    assert_eq!(sheet.rake, rake);
    if night.desk.entrant_count() > 0 {
        assert_eq!(taken + sheet.overlay, prizes + sheet.bounties + rake);
    }

    let bounties = sum(|row| row.bounty + row.bounty_winnings);
    if night.status() == Status::Complete || night.desk.config().progressive {
        assert_eq!(bounties, sheet.bounties);
    }
    if night.status() == Status::Complete {
        assert_eq!((sum(|row| row.prize), sheet.in_play), (prizes, Money::ZERO));
        assert_eq!(sum(|row| row.net), sheet.overlay - rake);
    }
}

fn assert_seats_are_not_shared(night: &Night) {
    let mut seats = BTreeSet::new();
    for row in night.rankings() {
        let is_playing = row.status == EntryStatus::Active && night.status() != Status::Cancelled;
        assert_eq!(row.seat.is_some(), is_playing);
        assert!(row.seat.is_none_or(|seat| seats.insert(seat)));
    }
    let at_tables = night.desk.tables().map(|table| usize::from(table.players()));
    assert_eq!(at_tables.sum::<usize>(), seats.len());
}

fn assert_positions_are_consistent(night: &Night) {
    let mut above = None;
    for (place, row) in (1..).zip(night.rankings()) {
        match row.status {
            EntryStatus::Registered => assert_eq!(row.position, None),
            EntryStatus::Active => assert_eq!(row.position, Some(night.desk.active_count())),
            EntryStatus::Deal | EntryStatus::Busted => {
                let tied = above == Some((row.position, row.busted_at));
                assert!(row.position == Some(place) || tied);
            }
        }
        above = Some((row.position, row.busted_at));
    }
}

fn assert_changed_rows_are_listed(before: &Desk, Night { desk, now, .. }: &Night) {
    let row = |desk: &Desk, entrant| {
        let row = desk.standings(*now).of(entrant)?;
        Some(Standing { position: None, points: 0, playing_time: TimeDelta::zero(), ..row })
    };
    let everyone = (1..desk.next_entrant().0).map(EntrantId);
    let changed: Vec<_> = everyone.filter(|&it| row(before, it) != row(desk, it)).collect();
    assert_eq!(desk.changed_since(before, *now), changed);
}

fn assert_undo_restores(before: &Night, mut after: Night, number: ActionNumber) {
    if !after.desk.is_undoable(after.desk.record(number).unwrap(), after.now) {
        return;
    }
    after.run(undo(number));
    let figures = |night: &Night| {
        let rows = night.column(|row| Standing { action_count: 0, ..row.clone() });
        (night.status(), night.desk.cash_sheet(night.now), rows)
    };
    assert_eq!(figures(&after), figures(before));
}

fn assert_log_restores(desk: &Desk) {
    let log: Vec<_> = desk.records().map(|record| (&record.action, record.at)).collect();
    let stored =
        serde_json::to_string(&(&desk.record(ActionNumber(1)).unwrap().terms.as_ref(), log))
            .unwrap();
    let (config, log): (Config, Vec<(Action, DateTime<Utc>)>) =
        serde_json::from_str(&stored).unwrap();
    assert_eq!(&Desk::restore(config.clone(), &log).unwrap(), desk);

    let mut stepped = Desk::new(config).unwrap();
    for (action, at) in &log {
        stepped.apply(action, *at).unwrap();
    }
    assert_eq!(&stepped, desk);
}
