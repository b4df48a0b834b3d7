//! Chooses the suits that a text leaves out, and the rank of a brick. They fit all that is said, and
//! as far as possible make no flush or draw that isn't said.

use crate::card::repeated;
use crate::text::typed::Span;
use crate::text::typed::story::Holding;
use crate::text::typed::words::{Said, Texture};
use crate::{Card, Error, ErrorKind, Hole, Street, Suit};

/// The suits in the order in which they are tried.
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// What it costs to contradict a remark about a flush, and to make an unsaid flush or flush draw.
const UNTRUE: u32 = 1000;
const UNSAID_FLUSH: u32 = 200;
const UNSAID_DRAW: u32 = 50;

#[derive(Default)]
pub(super) struct Wanted {
    /// The cards of each street that has been dealt.
    pub board: Vec<Holding>,
    pub holes: Vec<Option<Holding>>,
    pub reruns: Vec<Holding>,
    /// The seats that are said to have, on a street, this many cards of one suit.
    pub flushes: Vec<(usize, Street, usize)>,
    pub flush_cards: Vec<Street>,
}

#[derive(Default)]
pub(super) struct Chosen {
    pub board: Vec<Option<Card>>,
    pub holes: Vec<Hole>,
    pub reruns: Vec<Vec<Option<Card>>>,
    pub assumed: Vec<Card>,
}

type Choice = Vec<Option<Card>>;

impl Wanted {
    pub fn holdings(&self) -> impl Iterator<Item = &Holding> {
        self.holes.iter().flatten().chain(&self.board)
    }
}

/// On failure, returns the cards that can't be dealt with the reason.
pub(super) fn choose(wanted: &Wanted) -> Result<Chosen, (Span, Error)> {
    let mut stated: Vec<Card> = Vec::new();
    for holding in wanted.holdings() {
        stated.extend(holding.cards.iter().filter_map(|it| it.card()));
        if let Some(card) = repeated(stated.iter().copied()) {
            return Err(refusal(holding, format!("{card} is already in this hand")));
        }
    }
    let mut on_board: Vec<u8> = wanted.board.iter().flat_map(ranks).collect();
    let mut bricks = |holding: &Holding| {
        let each = holding.cards.iter().filter(|it| matches!(it, Said::Brick(_)));
        each.map(|_| {
            let rank = brick_rank(wanted, &on_board);
            on_board.push(rank);
            rank
        })
        .collect::<Vec<_>>()
    };
    let mut boards: Vec<Choice> = vec![Vec::new()];
    for street in &wanted.board {
        let bricks = bricks(street);
        let extend = |board: &Choice| {
            let taken: Vec<Card> = board.iter().flatten().chain(&stated).copied().collect();
            choices(street, &bricks, &taken)
                .into_iter()
                .map(|new| [&board[..], &new].concat())
                .collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
        if boards.is_empty() {
            return Err(impossible(street));
        }
    }
    let mut best: Option<(u32, Chosen)> = None;
    let mut failure = None;
    for board in boards {
        match deal_holes(wanted, board, &stated) {
            Ok(found) if best.as_ref().is_none_or(|it| found.0 < it.0) => best = Some(found),
            Ok(_) => {}
            Err(error) => failure = Some(error),
        }
    }
    let (_, mut chosen) =
        best.ok_or_else(|| failure.unwrap_or_else(|| impossible(&Holding::default())))?;
    let mut dealt: Vec<Card> =
        chosen.holes.iter().flatten().chain(&chosen.board).flatten().copied().collect();
    for rerun in &wanted.reruns {
        stated.extend(rerun.cards.iter().filter_map(|it| it.card()));
        let cards = choices(rerun, &bricks(rerun), &dealt)
            .into_iter()
            .min_by_key(|it| most_of_a_suit(it.iter()))
            .ok_or_else(|| impossible(rerun))?;
        dealt.extend(cards.iter().flatten());
        chosen.reruns.push(cards);
    }
    chosen.assumed = dealt.into_iter().filter(|it| !stated.contains(it)).collect();
    Ok(chosen)
}

fn refusal(holding: &Holding, problem: String) -> (Span, Error) {
    (holding.span.clone(), Error::new(ErrorKind::Illegal(0), problem))
}

fn impossible(holding: &Holding) -> (Span, Error) {
    refusal(holding, "No suits fit these cards and the others in the hand".to_owned())
}

fn ranks(holding: &Holding) -> Vec<u8> {
    let rank = |said: &Said| if let Said::Rank(rank, _) = *said { Some(rank) } else { None };
    holding.cards.iter().filter_map(rank).collect()
}

/// The rank for a brick: a low one that pairs no card and brings nobody near a straight.
fn brick_rank(wanted: &Wanted, board: &[u8]) -> u8 {
    let hands: Vec<Vec<u8>> =
        wanted.holes.iter().flatten().map(ranks).chain([Vec::new()]).collect();
    let longest_run = |rank: u8, hole: &[u8]| {
        let has = |it: u8| {
            [it, it + 13].iter().any(|it| *it == rank || board.contains(it) || hole.contains(it))
        };
        (rank.saturating_sub(4).max(1)..=rank.min(10))
            .map(|low| (low..low + 5).filter(|&it| has(it)).count())
            .max()
    };
    let cost = |&rank: &u8| {
        let pairs = board.contains(&rank) || hands.iter().any(|it| it.contains(&rank));
        let runs = || hands.iter().filter_map(|it| longest_run(rank, it));
        (runs().any(|it| it == 5), pairs, runs().max().max(Some(3)))
    };
    (2..=14).min_by_key(cost).unwrap_or(2)
}

/// Every way to deal some cards that fits what is said of them and takes none of `taken`. A card
/// that is said in full is never refused.
fn choices(holding: &Holding, bricks: &[u8], taken: &[Card]) -> Vec<Choice> {
    let mut all: Vec<Choice> = vec![Vec::new()];
    let mut bricks = bricks.iter().copied();
    for &said in &holding.cards {
        let rank = match said {
            Said::Rank(rank, _) => rank,
            Said::Brick(_) => bricks.next().unwrap_or(2),
            Said::Unknown => 0,
        };
        let suits = SUITS.into_iter().filter(|&it| {
            said.suit().map_or(holding.is_red.is_none_or(|is_red| it.is_red() == is_red), |suit| {
                suit == it
            })
        });
        let mut cards: Vec<_> = suits
            .map(|suit| Card::new(rank, suit))
            .filter(|it| said.card().is_some() || it.is_none_or(|it| !taken.contains(&it)))
            .collect();
        cards.dedup();
        let with = |before: &Choice| {
            let new = cards.iter().filter(|it| it.is_none() || !before.contains(it));
            new.map(|&card| [&before[..], &[card]].concat()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(with).collect();
    }
    let is_open = holding.cards.iter().any(|it| it.card().is_none())
        && !holding.cards.contains(&Said::Unknown);
    all.retain(|cards| match holding.texture.filter(|_| is_open) {
        Some(Texture(count, Some(suit))) => {
            cards.iter().flatten().filter(|it| it.suit() == suit).count() == count
        }
        Some(Texture(count, None)) => most_of_a_suit(cards.iter()) == count,
        None => true,
    });
    all
}

fn most_of_a_suit<'a>(cards: impl Iterator<Item = &'a Option<Card>>) -> usize {
    let mut counts = [0; 4];
    cards.flatten().for_each(|card| counts[card.suit() as usize] += 1);
    counts.into_iter().max().unwrap_or_default()
}

/// Gives each player the cards that cost least with this board, and returns the cost of it all.
fn deal_holes(
    wanted: &Wanted,
    board: Choice,
    stated: &[Card],
) -> Result<(u32, Chosen), (Span, Error)> {
    let streets = || {
        [3, 4, 5]
            .into_iter()
            .filter(|&it| it <= board.len())
            .map(|it| (Street::with_board(it), &board[..it]))
    };
    let mut cost = 0;
    for (street, cards) in streets() {
        let most = most_of_a_suit(cards.iter());
        cost += if wanted.flush_cards.contains(&street) && most < 3 {
            UNTRUE
        } else {
            let count = |suit| cards.iter().flatten().filter(|it| it.suit() == suit).count();
            SUITS.map(|suit| [0, 0, 3, 10, 20, 30][count(suit)]).iter().sum()
        };
    }
    let mut taken: Vec<Card> = board.iter().flatten().chain(stated).copied().collect();
    let mut holes = Vec::new();
    for (seat, holding) in wanted.holes.iter().enumerate() {
        let Some(holding) = holding else {
            holes.push([None; 2]);
            continue;
        };
        let cost_of = |hole: &Choice| {
            let own = || wanted.flushes.iter().filter(|it| it.0 == seat);
            let on_street = streets().map(|(street, cards)| {
                let of_suit = |card: &Card| {
                    hole.iter().chain(cards).flatten().filter(|it| it.suit() == card.suit()).count()
                };
                let most = hole.iter().flatten().map(of_suit).max().unwrap_or_default();
                let allowed = own().map(|it| it.2).max().unwrap_or_default();
                match own().find(|it| it.1 == street) {
                    Some(said) if most.min(5) != said.2 => UNTRUE,
                    _ if most >= 5 && allowed < 5 && !wanted.flush_cards.contains(&street) => {
                        UNSAID_FLUSH
                    }
                    _ if most == 4 && allowed < 4 && street < Street::River => UNSAID_DRAW,
                    _ => u32::from(most == 3 && street == Street::Flop),
                }
            });
            on_street.sum::<u32>()
                + 3 * u32::from(holding.texture.is_none() && most_of_a_suit(hole.iter()) == 2)
        };
        let hole = choices(holding, &[], &taken)
            .into_iter()
            .min_by_key(cost_of)
            .ok_or_else(|| impossible(holding))?;
        cost += cost_of(&hole);
        taken.extend(hole.iter().flatten());
        holes.push([hole[0], hole[1]]);
    }
    Ok((cost, Chosen { board, holes, ..Chosen::default() }))
}
