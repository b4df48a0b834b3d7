//! Seeded random nights, with the invariants checked after every step.

use std::collections::BTreeSet;

use rand::RngExt;

use crate::*;

#[test]
fn random_nights_balance_undo_cleanly_and_restore_from_their_logs() {
    for seed in 0..60 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut night = Night::running(rng.random_range(3..10), random_config(&mut rng));
        for _ in 0..100 {
            night.wait(rng.random_range(0..3));
            let before = night.clone();
            let command = random_command(&night, &mut rng);
            // Shown only when the test fails.
            println!("seed {seed}: {command:?}");
            let Ok(number) = night.attempt(command) else { continue };
            assert_money_balances(&night);
            assert_seats_are_not_shared(&night);
            assert_positions_are_consistent(&night);
            assert_changed_rows_are_listed(&before.desk, &night);
            assert_undo_restores(&before, night.clone(), number);
        }
        assert_log_restores(&night.desk);
    }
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
    match rng.random_range(0..28) {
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
        21 if let Some(proposal) = desk.open_proposal(night.now) => confirm(proposal.number),
        21 | 25 if desk.active_count() < 5 => Command::ProposeDeal {
            terms: [DealTerms::Icm, DealTerms::ChipChop][a as usize % 2].clone(),
        },
        21 => Command::CloseRegistration,
        22 => Command::Clock { change: [ClockChange::Next, ClockChange::Previous][a as usize % 2] },
        23..=24 => undo(ActionNumber(last - rng.random_range(0..3))),
        _ => undo(ActionNumber(rng.random_range(1..=last))),
    }
}

fn assert_money_balances(night: &Night) {
    let (rows, sheet) = (night.rankings(), night.desk.cash_sheet(night.now));
    let sum = |figure: fn(&Standing) -> Money| rows.iter().map(figure).sum::<Money>();
    let receipts = || night.desk.receipts().filter(|receipt| !receipt.void);
    let taken: Money = receipts().map(|receipt| receipt.charge.cost).sum();
    let rake: Money = receipts().map(|receipt| receipt.charge.rake).sum();
    let prizes: Money = night.desk.payouts().into_iter().sum();
    assert_eq!([sum(|row| row.invested), sheet.taken, sheet.rake], [taken, taken, rake]);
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
        assert_eq!(row.seat.is_some(), row.status == EntryStatus::Active);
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
            EntryStatus::Deal => assert_eq!(row.position, Some(place)),
            EntryStatus::Busted => {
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
    if !after.desk.record(number).unwrap().action.is_undoable() {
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
    let stored = serde_json::to_string(&(desk.config(), log)).unwrap();
    let (config, log): (Config, Vec<(Action, DateTime<Utc>)>) =
        serde_json::from_str(&stored).unwrap();
    assert_eq!(&Desk::restore(config.clone(), &log).unwrap(), desk);

    let mut stepped = Desk::new(config).unwrap();
    for (action, at) in &log {
        stepped.apply(action, *at).unwrap();
    }
    assert_eq!(&stepped, desk);
}
