//! The items of a PHH hand's `actions`.

use toml::de::DeValue;

use super::fields::{number, text};
use crate::card::partial_hole;
use crate::error::quote;
use crate::text::draft;
use crate::{Action, Amount, Card, Error, Hand, Hole, Intent, Result, Step, parse_cards};

/// One item of `actions`, parsed.
pub(super) enum Item {
    /// An item that changes nothing: a comment, an implied show, or a player who keeps their cards
    /// face down.
    Nothing,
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
            (_, [None, None]) => Item::Nothing,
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
            Self::Nothing => Ok(()),
            Self::Deal(..) if !hand.turns().is_empty() => {
                Err(hand.refusal("Hole cards are dealt before the betting"))
            }
            Self::Deal(seat, cards) => {
                hand.check_unseen(cards.into_iter().flatten())?;
                hand.add_known_cards(seat, cards)
            }
            Self::Board(ref cards) => hand.apply(Action::Board(cards.clone())),
            Self::Play(seat, Intent::CheckOrCall) if is_idle_check(hand, seat) => Ok(()),
            Self::Play(seat, intent) => {
                draft::apply_recorded_step(hand, &Step::Play { seat: Some(seat), intent })
            }
        }
    }
}

/// Whether this is a check by the only player with chips left, who had nothing to decide. pokerkit
/// records such checks, and the reader skips them.
fn is_idle_check(hand: &Hand, seat: usize) -> bool {
    let betting = &hand.betting;
    let with_chips = betting.live().filter(|&it| betting.seats[it].stack > 0);
    betting.to_act.is_none() && betting.live().count() > 1 && with_chips.eq([seat])
}
