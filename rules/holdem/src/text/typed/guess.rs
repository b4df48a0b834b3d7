//! Plays a typed hand, filling in the stacks and folds that it leaves out.

use super::parsed::ParsedHand;
use super::seating::{self, labels};
use crate::text::draft::{Draft, Statement};
use crate::text::implied::Implied;
use crate::text::{Reading, Warning, fixed_point};
use crate::{Action, Amount, Intent, Play, Result, Step, Street, USUAL_STACK};

pub(super) fn play(parsed: &ParsedHand) -> Result<Reading> {
    let (mut draft, mut guessed) = seating::draft(parsed)?;
    // Each pass finds one stack from an all-in, and the hand is played again with it.
    let mut reading = loop {
        let mut found = None;
        let outcome = attempt(&draft, &guessed, &mut found);
        let Some(InferredStack { line, seat, stack }) = found else { break outcome? };
        guessed.retain(|&it| it != seat);
        let seat = &mut draft.table.seats[seat];
        seat.stack = stack;
        let message = format!(
            "{}'s stack is taken as {}, from the all-in.",
            seat.position,
            fixed_point::show(stack)
        );
        draft.warnings.push(Warning { line, message });
    };
    if !guessed.is_empty() {
        let who = labels(guessed.iter().map(|&seat| draft.table.seats[seat].position));
        reading
            .warn(draft.line, format!("A stack is taken as {USUAL_STACK} big blinds for {who}."));
    }
    reading.warnings.sort_by_key(|warning| warning.line);
    Ok(reading)
}

/// A starting stack that follows from the amount of an all-in. `stack` is fixed-point.
struct InferredStack {
    line: usize,
    seat: usize,
    stack: Amount,
}

fn attempt(draft: &Draft, guessed: &[usize], found: &mut Option<InferredStack>) -> Result<Reading> {
    let plays = |seat: usize| {
        draft.statements.iter().any(|(_, statement)| match *statement {
            Statement::Step(Step::Play { seat: Some(other), .. } | Step::FoldTo(Some(other)))
            | Statement::Implied(Some(other), _)
            | Statement::CheckTo(other)
            | Statement::Loses(other)
            | Statement::Wins(other, _) => other == seat,
            _ => false,
        })
    };
    let silent: Vec<usize> = (0..draft.table.seats.len()).filter(|&seat| !plays(seat)).collect();
    draft.clone().play(|reading, line, statement| {
        fold_silent(reading, line, statement, &silent);
        if found.is_none() {
            *found = find_stack(reading, line, statement).filter(|it| guessed.contains(&it.seat));
        }
    })
}

/// Before the flop, a player who never acts folds when the action passes them.
fn fold_silent(reading: &mut Reading, line: usize, statement: &Statement, silent: &[usize]) {
    let passes = matches!(
        statement,
        Statement::Step(Step::Play { seat: Some(_), .. } | Step::Board(_))
            | Statement::Implied(Some(_), _)
            | Statement::Loses(_)
            | Statement::Street(..)
            | Statement::Board(_)
            | Statement::Wins(..)
    );
    let mut folded = Vec::new();
    while let Some(next) = reading.hand.betting.decision()
        && passes
        && reading.hand.street() == Street::Preflop
        && next.to_call > 0
        && silent.contains(&next.seat)
        && reading.hand.apply(Action::Play { seat: next.seat, play: Play::Fold }).is_ok()
    {
        folded.push(reading.hand.table().seats[next.seat].position);
    }
    if !folded.is_empty() {
        reading.warn(
            line,
            format!("A fold is taken for {}, of whom no action is given.", labels(folded)),
        );
    }
}

fn find_stack(reading: &Reading, line: usize, statement: &Statement) -> Option<InferredStack> {
    let (Statement::Step(Step::Play { seat, intent: Intent::AllIn(Some(amount)) })
    | Statement::Implied(seat, Implied::AllInCall(amount))) = *statement
    else {
        return None;
    };
    let next =
        reading.hand.betting.decision().filter(|it| seat.is_none_or(|seat| seat == it.seat))?;
    let state = &reading.hand.betting.seats[next.seat];
    // The amount of an all-in that only calls is what it adds. The amount of an all-in that raises
    // is the player's total for the street.
    let is_short_call = matches!(statement, Statement::Implied(..)) && amount < next.to_call;
    let is_added = is_short_call || amount <= state.bet || state.bet + amount == next.highest_bet;
    let behind = if is_added { amount } else { amount - state.bet };
    let table = reading.hand.table();
    let stack = table.seats[next.seat].stack - state.stack + behind;
    Some(InferredStack {
        line,
        seat: next.seat,
        stack: stack.saturating_mul(fixed_point::unit_size(table.unit.decimals)),
    })
}
