//! The items of a PHH hand's `actions`.

use toml::de::DeValue;

use super::fields::{number, text};
use crate::card::partial_hole;
use crate::error::quote;
use crate::text::site::apply_recorded_step;
use crate::{Action, Amount, Card, Error, Hand, Hole, Intent, Result, parse_cards};

/// One item of `actions`, parsed.
pub(super) enum Item {
    /// An item that changes nothing: a comment or an implied show.
    Nothing,
    /// A player at the showdown whose cards the file doesn't know.
    ShowsUnknown(usize),
    Deal(usize, Hole),
    Board(Vec<Option<Card>>),
    Play(usize, Intent),
}

pub(super) fn parse(value: &DeValue<'_>, players: usize) -> Result<Item> {
    let whole = text(value)?;
    let unreadable = || Error::unreadable(format!("{} is no action of Hold'em", quote(whole)));
    let seat = |word: &str| {
        let number = word.strip_prefix('p').and_then(|it| it.parse::<usize>().ok());
        match number.ok_or_else(unreadable)? {
            number if (1..=players).contains(&number) => Ok(number - 1),
            number => Err(Error::unreadable(format!("There is no player p{number}"))),
        }
    };
    let hole =
        |word: &str| parse_cards(word).and_then(|it| partial_hole(&it)).ok_or_else(unreadable);
    if whole.ends_with(super::IMPLIED_SHOW_SUFFIX) {
        return Ok(Item::Nothing);
    }
    let action = whole.strip_prefix(super::LATE_SHOW_PREFIX).unwrap_or(whole);
    let mut words = action.split('#').next().unwrap_or_default().split_ascii_whitespace();
    let words: [&str; 5] = std::array::from_fn(|_| words.next().unwrap_or_default());
    Ok(match words {
        ["", ..] => Item::Nothing,
        ["d", "dh", player, cards, ""] => Item::Deal(seat(player)?, hole(cards)?),
        ["d", "db", cards, "", _] => Item::Board(parse_cards(cards).ok_or_else(unreadable)?),
        [player, "f", "", ..] => Item::Play(seat(player)?, Intent::Fold),
        [player, "cc", "", ..] => Item::Play(seat(player)?, Intent::CheckOrCall),
        [player, "cbr", total, "", _] => Item::Play(seat(player)?, Intent::RaiseTo(number(total)?)),
        [player, "sm", "", ..] => Item::Play(seat(player)?, Intent::Muck),
        [player, "sm", "-", "", _] => Item::Play(seat(player)?, Intent::Show([None; 2])),
        [player, "sm", cards, "", _] => match (seat(player)?, hole(cards)?) {
            (seat, [None, None]) => Item::ShowsUnknown(seat),
            (seat, cards) => Item::Play(seat, Intent::Show(cards)),
        },
        _ => return Err(unreadable()),
    })
}

impl Item {
    pub fn amount_mut(&mut self) -> Option<&mut Amount> {
        match self {
            Self::Play(_, Intent::RaiseTo(total)) => Some(total),
            _ => None,
        }
    }

    pub fn apply(&self, hand: &mut Hand) -> Result<()> {
        match *self {
            Self::Nothing | Self::ShowsUnknown(_) => Ok(()),
            Self::Deal(..) if !hand.turns().is_empty() => {
                Err(hand.refusal("Hole cards are dealt before the betting"))
            }
            Self::Deal(seat, cards) => {
                hand.check_unseen(cards.into_iter().flatten())?;
                hand.add_known_cards(seat, cards)
            }
            Self::Board(ref cards) => hand.apply(Action::Board(cards.clone())),
            Self::Play(seat, intent) => apply_recorded_step(hand, seat, intent),
        }
    }
}

/// Mucks the unknown cards that were shown at a showdown, wherever known ones contest every pot that
/// they could win.
pub(super) fn muck_unknown<'a>(
    hand: &mut Hand,
    items: impl Iterator<Item = &'a Item>,
) -> Result<()> {
    for item in items {
        let &Item::ShowsUnknown(seat) = item else { continue };
        let is_known = |&it: &usize| {
            hand.table().seats[it].known_cards().is_some()
                && hand.betting.seats[it].mucked.is_none()
        };
        let mut own = hand.pots().into_iter().filter(|pot| pot.eligible.contains(&seat));
        let is_beaten = own.all(|pot| pot.eligible.iter().any(is_known));
        if is_beaten && !is_known(&seat) && hand.may_show().contains(&seat) {
            hand.apply_step(&crate::Step::Play { seat: Some(seat), intent: Intent::Muck })?;
        }
    }
    Ok(())
}
