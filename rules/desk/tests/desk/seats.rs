use crate::*;

fn sizes(night: &Night) -> Vec<u8> {
    night.desk.tables().map(Table::players).collect()
}

/// Six-handed tables, filled from seat 1.
fn seated(tables: &[u8]) -> Night {
    let mut night = Night::new(Config { seats_per_table: 6, ..config() });
    for (table, &players) in (1..).zip(tables) {
        for seat in 1..=players {
            night.run(Command::BuyIn { entrant: EntrantId::NEW, seat: Some(Seat { table, seat }) });
        }
    }
    night.run(Command::Start);
    night
}

#[test]
fn the_draw_spreads_players_evenly_over_the_starting_tables() {
    assert_eq!(sizes(&Night::running(12, Config { starting_tables: 3, ..config() })), [4, 4, 4]);
}

#[test]
fn a_chosen_seat_must_exist_and_be_free() {
    let mut night = seated(&[2]);
    let buy_in =
        |seat| Command::BuyIn { entrant: EntrantId::NEW, seat: Some(Seat { table: 1, seat }) };
    night.conflict(buy_in(1));
    assert_eq!(night.invalid(buy_in(7)), "seat.seat");
}

#[test]
fn the_player_due_the_big_blind_is_advised_to_move_when_tables_differ_by_two() {
    let mut night = seated(&[5, 4]);
    assert_eq!(night.desk.advice(), Advice::default());
    let target = Target::Seat(Seat { table: 2, seat: 4 });
    night.run(Command::Bust { busts: vec![Bust { target, hitmen: vec![], stack: None }] });
    let advised = night.desk.advice().balance.unwrap();
    assert_eq!((advised.entrant, advised.to), (EntrantId(4), Seat { table: 2, seat: 4 }));

    night.run(Command::SetButton { seat: Seat { table: 1, seat: 3 } });
    night.conflict(accept(advised));
    let advised = night.desk.advice().balance.unwrap();
    assert_eq!(advised.entrant, EntrantId(1));
    night.run(accept(advised));
    assert_eq!(sizes(&night), [4, 4]);
}

#[test]
fn a_table_is_broken_only_when_the_others_have_room() {
    let mut night = seated(&[5, 4, 4]);
    night.conflict(Command::BreakTable { table: 2 });
    night.run(bust(6, &[]));
    assert_eq!(night.desk.advice().break_table, Some(2));
    night.run(Command::BreakTable { table: 2 });
    assert_eq!(sizes(&night), [6, 6]);
}

#[test]
fn a_bust_undone_after_the_final_table_redraw_does_not_reopen_an_old_table() {
    let mut night = seated(&[3, 3]);
    let mistake = night.run(bust(6, &[]));
    assert!(night.desk.advice().final_table);
    night.run(Command::Redraw);
    night.run(undo(mistake));
    assert_eq!(sizes(&night), [6]);
}
