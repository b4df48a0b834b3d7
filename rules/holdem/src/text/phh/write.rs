//! Writes a hand as PHH.

use super::fields::usual_positions;
use super::{IMPLIED_SHOW_SUFFIX, LATE_SHOW_PREFIX};
use crate::text::fixed_point::has_spare_decimals;
use crate::{Action, Amount, Cards, Hand, Play, Seat, Settlement, Turn};

pub fn write(hand: &Hand) -> String {
    let table = hand.table();
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let amounts = |all: Vec<Amount>| list(all.into_iter().map(|it| table.unit.plain(it)).collect());
    let by_seat = |of: fn(&Seat) -> Amount| table.seats.iter().map(of).collect::<Vec<_>>();
    let forced = |mut all: Vec<Amount>| {
        if table.is_heads_up() {
            all.reverse();
        }
        amounts(all)
    };
    let texts = |of: fn(&Seat) -> &str| {
        list(table.seats.iter().map(|seat| toml::Value::from(of(seat)).to_string()).collect())
    };
    let blinds = by_seat(|seat| if seat.blind > 0 { seat.blind } else { -seat.post });
    let is_usual = table.seats.iter().map(|seat| seat.position).eq(usual_positions(&blinds));
    let trims = !table.dead_antes && table.seats.iter().any(|seat| seat.ante > 0);
    let has_names = table.seats.iter().any(|seat| seat.name.is_some());

    let Settlement { rake, reruns, cash_outs, .. } = hand.settlement();
    let cash_out = |seat| match hand.settlement().cash_out(seat) {
        Some(amount) => table.unit.plain(amount),
        None => false.to_string(),
    };
    let boards = list(reruns.iter().map(|board| format!("'{}'", Cards(board))).collect());

    let fields = [
        ("variant", Some("'NT'".to_owned())),
        ("ante_trimming_status", Some(trims.to_string())),
        ("antes", Some(forced(by_seat(|seat| seat.ante)))),
        ("blinds_or_straddles", Some(forced(blinds))),
        ("min_bet", Some(table.unit.plain(table.min_bet))),
        ("starting_stacks", Some(amounts(by_seat(|seat| seat.stack)))),
        ("actions", Some(format!("[\n{}]", actions(hand)))),
        ("players", has_names.then(|| texts(Seat::label))),
        ("finishing_stacks", hand.finishing_stacks().map(amounts)),
        ("currency_symbol", table.unit.sign.map(|sign| format!("'{sign}'"))),
        ("_positions", (!is_usual).then(|| texts(|seat| seat.position.label()))),
        ("_hero", table.hero.map(|seat| (seat + 1).to_string())),
        ("_decimals", has_spare_decimals(hand).then(|| table.unit.decimals.to_string())),
        ("_any_raise", table.any_raise.then(|| true.to_string())),
        ("_rake", (*rake > 0).then(|| table.unit.plain(*rake))),
        (
            "_cash_outs",
            (!cash_outs.is_empty()).then(|| list((0..table.seats.len()).map(cash_out).collect())),
        ),
        ("_reruns", (!reruns.is_empty()).then_some(boards)),
    ];
    fields.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn actions(hand: &Hand) -> String {
    let table = hand.table();
    let deals =
        table.seats.iter().zip(1..).map(|(seat, n)| format!("d dh p{n} {}", Cards(&seat.cards)));
    let rest = hand.actions().map(|action| match action {
        Action::Board(cards) => format!("d db {}", Cards(&cards)),
        Action::Play { seat, play } => match (seat + 1, play) {
            (n, Play::Fold) => format!("p{n} f"),
            (n, Play::Check | Play::Call) => format!("p{n} cc"),
            (n, Play::RaiseTo(total)) => format!("p{n} cbr {}", table.unit.plain(total)),
            (n, Play::Show) => format!("p{n} sm {}", Cards(&table.seats[seat].cards)),
            (n, Play::Muck) => format!("p{n} sm"),
        },
    });
    let mut rest: Vec<String> = rest.collect();
    // pokerkit holds the showdown as soon as the betting is over, and mucks for any player who
    // doesn't show at that point. So every show is written there.
    let is_board = |turn: &Turn| matches!(turn.action, Action::Board(_));
    let showdown = hand.turns().iter().rposition(|it| it.decision.is_some()).map_or(0, |at| at + 1);
    let mut implied: Vec<usize> = hand.tabled_unshown().collect();
    let turns = hand.turns().iter().zip(&mut rest).skip(showdown);
    for (turn, written) in turns.skip_while(|it| !is_board(it.0)) {
        if let Action::Play { seat, play: Play::Show } = turn.action {
            implied.push(seat);
            written.insert_str(0, LATE_SHOW_PREFIX);
        }
    }
    let show = |seat: usize| {
        format!("p{} sm {} {IMPLIED_SHOW_SUFFIX}", seat + 1, Cards(&table.seats[seat].cards))
    };
    rest.splice(showdown..showdown, implied.into_iter().map(show));
    deals.chain(rest).map(|action| format!("  '{action}',\n")).collect()
}
