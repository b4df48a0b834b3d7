//! The kinds of poker action, and a one-line summary of each action.

use async_graphql::Enum;
use podium_desk::{Action, ClockChange, EntrantId, Knockout, Money, Record, Seat, Status};

use super::PokerTournament;
use super::term_summary::changed_terms;

/// What an action did. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
pub(super) enum PokerActionKind {
    /// A player took a place.
    Register,
    /// A registered player gave their place up.
    Unregister,
    /// A player paid and was seated.
    BuyIn,
    /// A player bought more chips.
    Rebuy,
    /// A player took an add-on.
    AddOn,
    /// A player who was out paid and was seated again.
    Reentry,
    /// The tournament and its clock started.
    Start,
    /// Staff closed registration.
    CloseRegistration,
    /// The players in `busts` went out on one hand.
    Bust,
    /// The bust in `amends` got other hitmen or another position.
    BustAmendment,
    /// Staff recorded `counts`.
    ChipCount,
    /// A player made `move`.
    Move,
    /// A table was broken, and its players took `seats`.
    BreakTable,
    /// Everyone was drawn into `seats`.
    Redraw,
    /// A table's `button` was set.
    Button,
    /// The clock was paused, resumed, stepped, jumped or adjusted.
    Clock,
    /// The `levels` were replaced.
    Levels,
    /// The payouts were changed.
    Payouts,
    /// The terms were changed.
    Terms,
    /// A `deal` was proposed.
    DealProposal,
    /// A `deal` was confirmed.
    Deal,
    /// A player was handed `amountPaid` or handed it in, or `unpaidReceipt` was marked as not yet paid.
    Payment,
    /// The tournament was cancelled.
    Cancel,
    /// The action in `undoes` was reversed.
    Undo,
}

impl From<&Action> for PokerActionKind {
    fn from(action: &Action) -> Self {
        match action {
            Action::Register { .. } => Self::Register,
            Action::Unregister { .. } => Self::Unregister,
            Action::BuyIn { .. } => Self::BuyIn,
            Action::Rebuy { .. } => Self::Rebuy,
            Action::AddOn { .. } => Self::AddOn,
            Action::Reenter { .. } => Self::Reentry,
            Action::Start => Self::Start,
            Action::CloseRegistration => Self::CloseRegistration,
            Action::Bust { .. } => Self::Bust,
            Action::CountChips { .. } => Self::ChipCount,
            Action::Move { .. } => Self::Move,
            Action::BreakTable { .. } => Self::BreakTable,
            Action::Redraw { .. } => Self::Redraw,
            Action::SetButton { .. } => Self::Button,
            Action::Clock { .. } => Self::Clock,
            Action::SetLevels { .. } => Self::Levels,
            Action::SetPayouts { .. } => Self::Payouts,
            Action::ProposeDeal { .. } => Self::DealProposal,
            Action::Deal { .. } => Self::Deal,
            Action::MarkPaid { .. } | Action::MarkUnpaid { .. } => Self::Payment,
            Action::AmendBust { .. } => Self::BustAmendment,
            Action::SetTerms { .. } => Self::Terms,
            Action::Cancel => Self::Cancel,
            Action::Undo { .. } => Self::Undo,
        }
    }
}

/// Describes an action in one line. The line has none of a player's own sums of money in it, so
/// anyone who sees the tournament may read it.
pub(super) fn summary(tournament: &PokerTournament, record: &Record) -> String {
    let desk = tournament.desk();
    let target = record.action.target().and_then(|number| desk.record(number));
    let name = |entrant: &EntrantId| tournament.whole.player(*entrant).name.as_str();
    let place = |Seat { table, seat }: &Seat| format!("table {table}, seat {seat}");
    let knockout = |out: &Knockout| match out.hitmen.iter().map(name).collect::<Vec<_>>() {
        hitmen if hitmen.is_empty() => format!("{} went out", name(&out.entrant)),
        hitmen => format!("{} was put out by {}", name(&out.entrant), hitmen.join(" and ")),
    };
    match &record.action {
        Action::Register { entrant } => format!("{} registered", name(entrant)),
        Action::Unregister { entrant } => format!("{} gave up their place", name(entrant)),
        Action::BuyIn { entrant, seat } => {
            format!("{} bought in at {}", name(entrant), place(seat))
        }
        Action::Rebuy { entrant } => format!("{} took a rebuy", name(entrant)),
        Action::AddOn { entrant } => format!("{} took an add-on", name(entrant)),
        Action::Reenter { entrant, seat } => {
            format!("{} re-entered at {}", name(entrant), place(seat))
        }
        Action::Start => "The tournament started".into(),
        Action::CloseRegistration => "Registration was closed".into(),
        Action::Bust { knockouts } => knockouts.iter().map(knockout).collect::<Vec<_>>().join("; "),
        Action::AmendBust { bust, knockouts, moved } => {
            let place = moved.as_ref().map(|it| {
                let victims = desk.knockouts(*bust).unwrap_or_default();
                let names: Vec<_> = victims.iter().map(|out| name(&out.entrant)).collect();
                format!("{} went out in place {}", names.join(" and "), it.position)
            });
            let changes: Vec<_> = knockouts.iter().map(knockout).chain(place).collect();
            match changes.is_empty() {
                true => "A bust's place was confirmed".into(),
                false => format!("Corrected: {}", changes.join("; ")),
            }
        }
        Action::CountChips { counts } => match counts.as_slice() {
            [only] => format!("{} was counted at {}", name(&only.entrant), only.chips.0),
            all => format!("{} stacks were counted", all.len()),
        },
        Action::Move { entrant, to, .. } => format!("{} moved to {}", name(entrant), place(to)),
        Action::BreakTable { table, .. } => format!("Table {table} was broken"),
        Action::Redraw { .. } => "The seats were redrawn".into(),
        Action::SetButton { seat } => format!("The button went to {}", place(seat)),
        Action::Clock { change: ClockChange::Pause, .. } => "The clock was paused".into(),
        Action::Clock { change: ClockChange::Resume, .. } => "The clock was resumed".into(),
        Action::Clock { change: ClockChange::Adjust { seconds }, .. } => {
            format!("The time left was changed by {seconds:+} s")
        }
        Action::Clock { anchor, .. } => format!("The clock was set to level {}", anchor.level),
        Action::SetLevels { .. } => "The levels were changed".into(),
        Action::SetPayouts { .. } => "The payouts were changed".into(),
        Action::ProposeDeal { .. } => "A deal was proposed".into(),
        Action::Deal { .. } => "A deal was agreed".into(),
        Action::SetTerms { terms, currency, corrects_sales, .. } => {
            let currency = currency.iter().map(|code| format!("currency {code}"));
            let changes = changed_terms(&tournament.whole.header, &record.terms, terms);
            let changes = currency.chain(changes).collect::<Vec<_>>().join("; ");
            let verb = if *corrects_sales { "corrected on every sale" } else { "changed" };
            format!("The terms were {verb}: {changes}")
        }
        Action::MarkPaid { entrant, amount } if *amount > Money::ZERO => {
            let mut later = desk.records().rev().take_while(|it| it.number > record.number);
            let is_refund = desk.status(tournament.now) == Status::Cancelled
                && later.all(|it| it.action != Action::Cancel);
            format!("{} was {}", name(entrant), if is_refund { "refunded" } else { "paid" })
        }
        // That a player owes money is as private as the sum.
        Action::MarkPaid { .. } | Action::MarkUnpaid { .. } => {
            format!(
                "{}'s balance was updated",
                record.entrants.iter().map(name).collect::<String>()
            )
        }
        Action::Cancel => "The tournament was cancelled".into(),
        Action::Undo { .. } => {
            format!("Undone: {}", target.map(|it| summary(tournament, it)).unwrap_or_default())
        }
    }
}
