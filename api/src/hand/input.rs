use async_graphql::{ID, InputObject};
use podium_holdem::{Card, Hand, Hole, Intent, Player, Setup, Step, Table, Unit, Visibility};
use podium_holdem::{parse_cards, parse_hole};
use podium_service::hand::Filing;
use podium_service::{Error, Result};

use super::CardReveal;
use super::enums::{HandActionKind, PokerPosition};
use crate::scalar::Amount;

/// A table, and perhaps what happened at it.
#[derive(InputObject)]
pub(super) struct HandInput {
    /// At most the big blind.
    small_blind: Amount,
    /// Also the least bet.
    big_blind: Amount,
    /// From each player.
    ante: Option<Amount>,
    /// From the big blind alone, in place of `ante`.
    big_blind_ante: Option<Amount>,
    /// Amounts are in units of 10^−decimals: 2 for cents. From 0 to 4.
    #[graphql(default)]
    decimals: i32,
    /// One of $ € £ ¥ ₹ ₩ ₽ ₺. Leave it out for chips.
    currency_sign: Option<String>,
    /// From 2 to 10. They must include BB; two are BB and BTN.
    players: Vec<HandPlayerInput>,
    /// The position of the player whose hand it is.
    hero: Option<PokerPosition>,
    /// The hand so far, or all of it. ILLEGAL_ACTION gives an index in this list.
    actions: Option<Vec<HandActionInput>>,
    /// At most 100 characters.
    title: Option<String>,
    /// At most 20, of 30 characters each.
    tags: Option<Vec<String>>,
    /// A collection to put it in.
    collection_id: Option<ID>,
}

/// One player at a table.
#[derive(InputObject)]
struct HandPlayerInput {
    /// If nobody has one, the players take the usual positions in the order of their seats.
    position: Option<PokerPosition>,
    /// At most 100 characters, and not another player's.
    name: Option<String>,
    /// Before antes and blinds. By default 100 big blinds.
    stack: Option<Amount>,
    /// More than the big blind.
    straddle: Option<Amount>,
    /// Such as `AsKh`. `??` is a card that isn't known.
    cards: Option<String>,
}

/// One step of a hand.
#[derive(InputObject)]
pub(super) struct HandActionInput {
    /// What it is.
    kind: HandActionKind,
    /// Whose it is. By default, whoever is next.
    position: Option<PokerPosition>,
    /// The total for the street, for a BET or RAISE.
    amount: Option<Amount>,
    /// For a BOARD or a SHOW, such as `Ks7d2c`. `??` is a card that isn't known.
    cards: Option<String>,
}

/// A player's hole cards.
#[derive(InputObject)]
pub(super) struct HoleCardsInput {
    /// Whose they are.
    position: PokerPosition,
    /// Such as `AsKh`, or `????` to forget them.
    cards: String,
}

/// A card to put in place of another. If it is in the hand already, the two change places.
#[derive(InputObject)]
pub(super) struct CardSwapInput {
    /// Such as `As`.
    from: String,
    /// Such as `Ah`.
    to: String,
}

/// What changes a hand's result once its betting is over. What is left out or null stays as it is.
#[derive(InputObject)]
pub(super) struct HandSettlementInput {
    /// The rake and any other fees. The winners pay it in proportion to what they win.
    rake: Option<Amount>,
    /// Up to two more boards. Each is its last cards, such as `2d7h` for a turn and a river.
    reruns: Option<Vec<String>>,
    /// They replace those that the hand has.
    cash_outs: Option<Vec<CashOutInput>>,
}

/// An amount that a player takes in place of their share of the pots.
#[derive(InputObject)]
struct CashOutInput {
    /// Who takes it.
    position: PokerPosition,
    /// How much.
    amount: Amount,
}

/// What others see of a hand. What is left out or null stays as it is.
#[derive(Default, InputObject)]
pub(super) struct HandVisibilityInput {
    /// When the hero's cards show.
    hero_cards: Option<CardReveal>,
    /// When the others' cards show.
    other_cards: Option<CardReveal>,
    /// Whether the players go by their positions alone, and the owner is not named.
    hide_names: Option<bool>,
}

impl HandInput {
    pub fn into_parts(self) -> Result<(Setup, Vec<HandActionInput>, Filing)> {
        let sign =
            self.currency_sign.map(|sign| sign.parse().unwrap_or(char::REPLACEMENT_CHARACTER));
        let setup = Setup {
            small_blind: self.small_blind.0,
            big_blind: self.big_blind.0,
            ante: self.ante.unwrap_or_default().0,
            big_blind_ante: self.big_blind_ante.unwrap_or_default().0,
            players: self
                .players
                .into_iter()
                .map(HandPlayerInput::into_player)
                .collect::<Result<_>>()?,
            hero: self.hero.map(Into::into),
            unit: Unit { decimals: self.decimals.try_into().unwrap_or(u8::MAX), sign },
        };
        let filing = Filing { title: self.title, ..filing(self.tags, self.collection_id)? };
        Ok((setup, self.actions.unwrap_or_default(), filing))
    }
}

pub(super) fn filing(tags: Option<Vec<String>>, collection: Option<ID>) -> Result<Filing> {
    let collection = collection.map(|id| id.parse().map_err(|_| Error::NotFound("collection")));
    Ok(Filing { title: None, tags: tags.unwrap_or_default(), collection: collection.transpose()? })
}

impl HandPlayerInput {
    fn into_player(self) -> Result<Player> {
        Ok(Player {
            position: self.position.map(Into::into),
            name: self.name,
            stack: self.stack.map(|it| it.0),
            straddle: self.straddle.map(|it| it.0),
            cards: self.cards.map(|it| hole("players.cards", &it)).transpose()?.unwrap_or_default(),
        })
    }
}

impl HandActionInput {
    pub fn step(&self, table: &Table) -> Result<Step> {
        use HandActionKind::*;
        let amount = self.amount.map(|it| it.0);
        let cards = self.cards.as_deref();
        for (field, is_given, is_taken) in [
            ("amount", amount.is_some(), matches!(self.kind, Call | Bet | Raise | AllIn)),
            ("cards", cards.is_some(), matches!(self.kind, Show | Board)),
            ("position", self.position.is_some(), self.kind != Board),
        ] {
            if is_given && !is_taken {
                return Err(Error::invalid(field, "must be left out for this kind of action"));
            }
        }
        let seat = self.position.map(|position| seat(table, position)).transpose()?;
        let intent =
            match self.kind {
                Board => return Ok(Step::Board(board("cards", cards.unwrap_or_default())?)),
                FoldToHero => return Ok(Step::FoldTo(seat)),
                Fold => Intent::Fold,
                Check => Intent::Check,
                Call => Intent::Call(amount),
                Bet | Raise => Intent::RaiseTo(amount.ok_or_else(|| {
                    Error::invalid("amount", "must be given for a bet or a raise")
                })?),
                AllIn => Intent::AllIn(amount),
                Show => {
                    Intent::Show(cards.map(|it| hole("cards", it)).transpose()?.unwrap_or_default())
                }
                Muck => Intent::Muck,
            };
        Ok(Step::Play { seat, intent })
    }
}

impl HoleCardsInput {
    pub fn at(&self, table: &Table) -> Result<(usize, Hole)> {
        Ok((seat(table, self.position)?, hole("players.cards", &self.cards)?))
    }
}

impl CardSwapInput {
    pub fn cards(&self) -> Result<(Card, Card)> {
        let card = |field, text| match parse_cards(text).as_deref() {
            Some(&[Some(card)]) => Ok(card),
            _ => Err(Error::invalid(field, "must be one card, such as As")),
        };
        Ok((card("from", &self.from)?, card("to", &self.to)?))
    }
}

impl HandSettlementInput {
    pub fn applied_to(&self, hand: &Hand) -> Result<Hand> {
        let mut settlement = hand.settlement().clone();
        settlement.rake = self.rake.map_or(settlement.rake, |it| it.0);
        if let Some(reruns) = &self.reruns {
            let rerun = |cards: &String| Ok(hand.rerun_ending(&board("reruns", cards)?)?);
            settlement.reruns = reruns.iter().map(rerun).collect::<Result<_>>()?;
        }
        if let Some(cash_outs) = &self.cash_outs {
            let cash_out = |it: &CashOutInput| Ok((seat(hand.table(), it.position)?, it.amount.0));
            settlement.cash_outs = cash_outs.iter().map(cash_out).collect::<Result<_>>()?;
        }
        Ok(hand.with_settlement(settlement)?)
    }
}

impl HandVisibilityInput {
    pub fn applied_to(self, old: Visibility) -> Visibility {
        Visibility {
            hero_cards: self.hero_cards.map_or(old.hero_cards, Into::into),
            other_cards: self.other_cards.map_or(old.other_cards, Into::into),
            names: self.hide_names.map_or(old.names, |hide| !hide),
        }
    }
}

pub(super) fn seat(table: &Table, position: PokerPosition) -> Result<usize> {
    let absent = || Error::invalid("position", "must be that of a player in this hand");
    table.seat_of(position.into()).ok_or_else(absent)
}

fn hole(field: &str, text: &str) -> Result<Hole> {
    parse_hole(text).ok_or_else(|| Error::invalid(field, "must be two cards, such as AsKh"))
}

pub(super) fn board(field: &str, text: &str) -> Result<Vec<Option<Card>>> {
    let cards = parse_cards(text).filter(|cards| (1..=5).contains(&cards.len()));
    cards.ok_or_else(|| Error::invalid(field, "must be one to five cards, such as Ks7d2c"))
}
