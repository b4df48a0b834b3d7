use serde_json::json;

use crate::*;

#[test]
fn a_log_stored_in_the_first_format_still_loads() {
    let seat = |seat| json!({ "table": 1, "seat": seat });
    let stored = json!([
        { "type": "buy_in", "entrant": 1, "seat": seat(1) },
        { "type": "buy_in", "entrant": 2, "seat": seat(2) },
        { "type": "start" },
        { "type": "clock", "change": { "type": "pause" },
          "anchor": { "level": 2, "remaining_ms": 60_000, "running": false } },
        { "type": "bust",
          "knockouts": [{ "entrant": 1, "seat": seat(1), "stack": 500, "hitmen": [2] }] },
        { "type": "undo", "action": 5, "unseated": [],
          "seated": [{ "entrant": 1, "seat": seat(1) }] },
    ]);
    let actions: Vec<Action> = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(actions), stored);

    let log: Vec<_> = actions.into_iter().map(|action| (action, DateTime::UNIX_EPOCH)).collect();
    let desk = Desk::restore(config(), &log).unwrap();
    assert_eq!((desk.active_count(), desk.clock(DateTime::UNIX_EPOCH).level), (2, 2));
}

#[test]
fn a_chop_that_was_stored_without_a_count_keeps_its_results() {
    let share = |n| json!({ "entrant": n, "position": n, "amount": 10_000 });
    let stored = json!([
        { "type": "buy_in", "entrant": 1, "seat": { "table": 1, "seat": 1 } },
        { "type": "buy_in", "entrant": 2, "seat": { "table": 1, "seat": 2 } },
        { "type": "start" },
        { "type": "deal", "deal": { "method": "chip_chop", "shares": [share(1), share(2)] } },
        { "type": "mark_paid", "entrant": 2, "amount": 10_000 },
    ]);
    let actions: Vec<Action> = serde_json::from_value(stored).unwrap();
    let log: Vec<_> = actions.into_iter().map(|action| (action, DateTime::UNIX_EPOCH)).collect();
    let night = Night { desk: Desk::restore(config(), &log).unwrap(), ..Night::new(config()) };
    let results = night.column(|row| (row.position.unwrap(), row.prize.0, row.owed.0));
    assert_eq!(results, [(1, 10_000, 10_000), (2, 10_000, 0)]);
    assert_eq!(night.payouts(), [12_500, 7_500]);
}

#[test]
fn an_action_that_does_not_fit_changes_nothing() {
    let mut night = Night::running(2, config());
    let before = night.desk.clone();
    let clash = Action::BuyIn { entrant: EntrantId(3), seat: night.player(1).seat.unwrap() };
    assert!(night.desk.apply(&clash, night.now).is_err());
    assert_eq!(night.desk, before);
}
