//! Writes a hand as PokerStars does.

use crate::text::site::{Forced, hints, written};
use crate::{Action, Amount, Card, Cards, Hand, ORDINALS, Play, Position, Street, Table, Turn};

/// Writes a hand as PokerStars text. `number` is the hand number, by which a tracker tells hands
/// apart. `time` is in UTC, written as `2026/05/01 19:00:00`.
pub fn write(hand: &Hand, number: u64, time: &str) -> String {
    let mut writer = Writer { hand, table: hand.table(), lines: Vec::new() };
    writer.header(number, time);
    writer.posts();
    writer.play();
    writer.showdown();
    writer.awards();
    writer.summary();
    writer.lines.join("\n") + "\n"
}

struct Writer<'a> {
    hand: &'a Hand,
    table: &'a Table,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn header(&mut self, number: u64, time: &str) {
        let small = self.money(self.table.small_blind());
        let big = self.money(self.table.big_blind());
        let code = self.table.unit.code().map(|code| format!(" {code}")).unwrap_or_default();
        let name = hints::table_name(self.hand);
        let count = self.table.seats.len();
        let size = [2, 6, 9].into_iter().find(|&size| size >= count).unwrap_or(count);
        self.lines.extend([
            format!(
                "PokerStars Hand #{number}:  Hold'em No Limit ({small}/{big}{code}) - {time} UTC"
            ),
            format!("Table '{name}' {size}-max Seat #{count} is the button"),
        ]);
        for (seat, number) in self.table.seats.iter().zip(1..) {
            self.lines.push(format!(
                "Seat {number}: {} ({} in chips)",
                seat.label(),
                self.money(seat.stack)
            ));
        }
    }

    fn posts(&mut self) {
        for post in written::posts(self.table) {
            let kind = match post.kind {
                Forced::Ante => "the ante",
                Forced::SmallBlind => "small blind",
                Forced::Straddle => "straddle",
                _ => "big blind",
            };
            let said =
                format!("posts {kind} {}{}", self.money(post.amount), all_in(post.is_all_in));
            self.push_player_line(post.seat, said);
        }
    }

    fn play(&mut self) {
        self.lines.push("*** HOLE CARDS ***".to_owned());
        if let Some(hero) = self.table.hero {
            let cards = if self.table.seats[hero].has_known_card() {
                self.cards(hero)
            } else {
                String::new()
            };
            self.lines.push(format!("Dealt to {}{cards}", self.name(hero)));
        }
        self.uncalled(self.hand.uncalled_forced_bet);
        let reruns = written::rerun_streets(self.hand);
        for turn in self.hand.turns() {
            match turn.action {
                Action::Board(_) => {
                    let is_rerun = reruns.iter().any(|it| it.1 == turn.street);
                    self.street(is_rerun.then_some(0), turn.street, self.hand.board());
                }
                Action::Play { seat, play } => self.act(seat, play, turn),
            }
            self.uncalled(turn.returned);
        }
        reruns.into_iter().for_each(|(run, street, board)| self.street(Some(run), street, board));
    }

    fn street(&mut self, run: Option<usize>, street: Street, board: &[Option<Card>]) {
        let (before, rest) = board.split_at(street.cards_before());
        let before = if before.is_empty() {
            String::new()
        } else {
            format!("[{}] ", Cards(before).spaced())
        };
        let name = format!("{}{}", run_name(run), street.name().to_uppercase());
        let cards = Cards(&rest[..street.cards()]).spaced();
        self.lines.push(format!("*** {name} *** {before}[{cards}]"));
    }

    fn act(&mut self, seat: usize, play: Play, turn: &Turn) {
        let is_known = self.table.seats[seat].has_known_card() && self.table.hero != Some(seat);
        let said = match play {
            Play::Fold if is_known => format!("folds{}", self.cards(seat)),
            Play::Fold => "folds".to_owned(),
            Play::Check => "checks".to_owned(),
            Play::Call => format!("calls {}", self.money(turn.paid)),
            Play::RaiseTo(total) if turn.is_bet() => format!("bets {}", self.money(total)),
            Play::RaiseTo(total) => {
                let by = total - turn.decision.map_or(0, |it| it.highest_bet);
                format!("raises {} to {}", self.money(by), self.money(total))
            }
            Play::Show | Play::Muck => return,
        };
        self.push_player_line(seat, format!("{said}{}", all_in(turn.is_all_in)));
    }

    /// PokerStars has every show and muck after the board, whenever they were made.
    fn showdown(&mut self) {
        let hand = self.hand;
        if written::is_at_showdown(hand) && hand.betting.live().count() > 1 {
            let run = (!hand.settlement().reruns.is_empty()).then_some(0);
            self.lines.push(format!("*** {}SHOW DOWN ***", run_name(run)));
        }
        for (seat, play) in written::shows_and_mucks(hand) {
            let name = hand.made(seat).map(|it| format!(" ({it})")).unwrap_or_default();
            match play {
                Play::Show => {
                    self.push_player_line(seat, format!("shows{}{name}", self.cards(seat)))
                }
                _ => self.push_player_line(seat, "mucks hand".to_owned()),
            }
        }
    }

    fn awards(&mut self) {
        let (settlement, pots) = (self.hand.settlement(), self.hand.pots().len());
        let mut awards = self.hand.awards().unwrap_or_default();
        awards.sort_by_key(|award| (award.board, std::cmp::Reverse(award.pot)));
        for (index, award) in awards.iter().enumerate() {
            if index > 0 && awards[index - 1].board != award.board {
                self.lines.push(format!("*** {}SHOW DOWN ***", run_name(Some(award.board))));
            }
            for &(seat, amount) in
                award.shares.iter().filter(|it| settlement.cash_out(it.0).is_none())
            {
                let (name, amount) = (self.name(seat), self.money(amount));
                self.lines
                    .push(format!("{name} collected {amount} from {}", pot_name(award.pot, pots)));
            }
        }
        for &(seat, amount) in &settlement.cash_outs {
            let (name, amount) = (self.name(seat), self.money(amount));
            self.lines.push(format!("{name} cashed out the hand for {amount}"));
        }
    }

    fn summary(&mut self) {
        let pots = self.hand.pots();
        let won = self.hand.collected().unwrap_or_default();
        let parts = pots.iter().enumerate().filter(|_| pots.len() > 1).map(|(index, pot)| {
            let name = pot_name(index, pots.len());
            format!(" {}{} {}.", name[..1].to_uppercase(), &name[1..], self.money(pot.amount))
        });
        let (parts, total) = (parts.collect::<String>(), self.money(self.hand.total_pot()));
        self.lines.push("*** SUMMARY ***".to_owned());
        let (rake, reruns) = (self.hand.settlement().rake, self.hand.settlement().reruns.len());
        self.lines.push(format!("Total pot {total}{parts} | Rake {}", self.money(rake)));
        if reruns > 0 {
            let times = if reruns == 1 { "twice" } else { "three times" };
            self.lines.push(format!("Hand was run {times}"));
        }
        for run in (0..=reruns).filter(|_| !self.hand.board().is_empty()) {
            let (name, cards) = (run_name((reruns > 0).then_some(run)), self.hand.nth_board(run));
            self.lines.push(format!("{name}Board [{}]", Cards(cards).spaced()));
        }
        for seat in 0..self.table.seats.len() {
            let roles = [
                (seat + 1 == self.table.seats.len(), " (button)"),
                (self.table.seat_of(Position::Sb) == Some(seat), " (small blind)"),
                (self.table.seat_of(Position::Bb) == Some(seat), " (big blind)"),
            ];
            let roles: String = roles.iter().filter(|it| it.0).map(|it| it.1).collect();
            let outcome = self.outcome(seat, won.get(seat).copied());
            self.lines.push(format!("Seat {}: {}{roles}{outcome}", seat + 1, self.name(seat)));
        }
    }

    /// The end of a seat's line in the summary. `won` is `None` while the hand has no result.
    fn outcome(&self, seat: usize, won: Option<Amount>) -> String {
        let fold = Action::Play { seat, play: Play::Fold };
        let is_known = self.table.seats[seat].has_known_card();
        let with = self.hand.made(seat).map(|made| format!(" with {made}")).unwrap_or_default();
        let is_tabled = self.hand.is_tabled(seat) && is_known;
        let cards = if is_known { self.cards(seat) } else { String::new() };
        let is_unsaid = is_known && self.table.hero != Some(seat);
        let mucked = if is_unsaid { format!(" and mucked{cards}") } else { String::new() };
        match (self.hand.turns().iter().find(|turn| turn.action == fold), won) {
            (Some(Turn { street: Street::Preflop, .. }), _) => " folded before Flop".to_owned(),
            (Some(turn), _) => format!(" folded on the {}", turn.street.name()),
            (None, Some(0)) if is_tabled => format!(" showed{cards} and lost{with}"),
            (None, Some(0)) => format!(" mucked{cards}"),
            (None, Some(won)) if is_tabled => {
                format!(" showed{cards} and won ({}){with}", self.money(won))
            }
            (None, Some(won)) => format!(" collected ({}){mucked}", self.money(won)),
            (None, None) if is_unsaid && self.hand.betting.seats[seat].mucked.is_some() => {
                format!(" mucked{cards}")
            }
            (None, None) if is_unsaid => format!(" showed{cards}"),
            (None, None) => String::new(),
        }
    }

    fn uncalled(&mut self, returned: Option<(usize, Amount)>) {
        if let Some((seat, amount)) = returned {
            self.lines.push(format!(
                "Uncalled bet ({}) returned to {}",
                self.money(amount),
                self.name(seat)
            ));
        }
    }

    fn push_player_line(&mut self, seat: usize, said: String) {
        self.lines.push(format!("{}: {said}", self.name(seat)));
    }

    fn name(&self, seat: usize) -> &str {
        self.table.seats[seat].label()
    }

    fn cards(&self, seat: usize) -> String {
        format!(" [{}]", Cards(&self.table.seats[seat].cards).spaced())
    }

    fn money(&self, amount: Amount) -> String {
        self.table.unit.ungrouped(amount)
    }
}

/// What comes before a heading that belongs to one of several boards.
fn run_name(run: Option<usize>) -> String {
    run.map(|it| format!("{} ", ORDINALS[it].to_uppercase())).unwrap_or_default()
}

fn pot_name(index: usize, pots: usize) -> String {
    match (index, pots) {
        (_, 1) => "pot".to_owned(),
        (0, _) => "main pot".to_owned(),
        (_, 2) => "side pot".to_owned(),
        _ => format!("side pot-{index}"),
    }
}

fn all_in(is_all_in: bool) -> &'static str {
    if is_all_in { " and is all-in" } else { "" }
}
