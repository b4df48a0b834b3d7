//! The kinds of poker action, and a one-line summary of each action.

use async_graphql::Enum;
use podium_desk::{Action, ClockChange, EntrantId, Knockout, Seat};

use super::PokerTournament;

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
    /// A `deal` was proposed.
    DealProposal,
    /// A `deal` was confirmed.
    Deal,
    /// A player was handed `amountPaid`.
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
            Action::MarkPaid { .. } => Self::Payment,
            Action::Cancel => Self::Cancel,
            Action::Undo { .. } => Self::Undo,
        }
    }
}

/// Describes an action in one line. The line has no sums of money in it, so anyone who sees the
/// tournament may read it.
pub(super) fn summary(tournament: &PokerTournament, action: &Action) -> String {
    let name = |entrant: &EntrantId| tournament.whole.player(*entrant).name.as_str();
    let place = |Seat { table, seat }: &Seat| format!("table {table}, seat {seat}");
    let knockout = |out: &Knockout| match out.hitmen.iter().map(name).collect::<Vec<_>>() {
        hitmen if hitmen.is_empty() => format!("{} went out", name(&out.entrant)),
        hitmen => format!("{} was put out by {}", name(&out.entrant), hitmen.join(" and ")),
    };
    match action {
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
        Action::MarkPaid { entrant, .. } => format!("{} was paid", name(entrant)),
        Action::Cancel => "The tournament was cancelled".into(),
        Action::Undo { action, .. } => {
            let undone =
                tournament.desk().record(*action).map(|it| summary(tournament, &it.action));
            format!("Undone: {}", undone.unwrap_or_default())
        }
    }
}
