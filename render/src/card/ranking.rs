//! Which block is the hero, and which others are worth showing first.

use super::{Block, Card};

/// The best first. A key that isn't here ranks as `*`.
#[rustfmt::skip]
const ORDER: &[&str] = &[
    // A player's
    "record", "knockouts", "badge", "hand", "biggest_blowout", "win_streak",
    // Everyone's
    "prize_pool", "runner_up", "biggest_upset", "mvp", "most_knockouts", "total_score",
    "most_reacted", "biggest_bounty", "closest", "third_place", "entries", "prediction_winner",
    "highest_scoring", "bubble", "longest", "duration", "best_score",
    // A player's
    "scored", "time_played", "nemesis", "partner", "prediction", "victim", "overtime",
    "*",
    "total_matches", "attendance", "team_count", "overtime_matches", "conceded",
];

/// Their value is a name or a title, whatever it looks like.
#[rustfmt::skip]
const NAMED: &[&str] = &[
    "champion", "runner_up", "third_place", "mvp", "nemesis", "victim", "partner", "badge", "hand",
    "prediction_winner", "most_knockouts", "bubble",
];

/// How far a block falls for each earlier one with its key.
const REPEAT: usize = 24;

#[derive(Debug)]
pub struct Ranking<'a> {
    /// The placement, or else the champion. Champions who share the title are one block.
    pub hero: Option<Block>,
    /// The rest, best first. Zeros are left out unless there is nothing else.
    pub highlights: Vec<&'a Block>,
}

impl<'a> Ranking<'a> {
    pub fn of(card: &'a Card) -> Self {
        let with =
            |key: &str| card.blocks.iter().filter(|block| block.key == key).collect::<Vec<_>>();
        let hero = merge(&with("placement")).or_else(|| merge(&with("champion")));

        let is_hero = |block: &Block| hero.as_ref().is_some_and(|hero| hero.key == block.key);
        let mut rest: Vec<&Block> = card.blocks.iter().filter(|block| !is_hero(block)).collect();
        rest.retain(|block| !block.value.trim().is_empty());
        if !rest.iter().all(|block| is_zero(block)) {
            rest.retain(|block| !is_zero(block));
        }
        let repeats = |at: usize| rest[..at].iter().filter(|it| it.key == rest[at].key).count();
        let mut order: Vec<usize> = (0..rest.len()).collect();
        order.sort_by_cached_key(|&at| rank(rest[at]) + REPEAT * repeats(at));
        Self { hero, highlights: order.into_iter().map(|at| rest[at]).collect() }
    }
}

/// The place that a hero stands for.
pub fn place(hero: &Block) -> Option<u64> {
    if hero.key == "champion" {
        return Some(1);
    }
    let stated = hero.sublabel.as_deref().and_then(|sublabel| sublabel.strip_prefix("Place "));
    stated.and_then(first_number).or(hero.number.map(|place| place as u64))
}

/// Whether the value is a short number, perhaps with a unit, and so can be drawn very large.
pub fn is_figure(block: &Block) -> bool {
    let start: String = block.value.chars().take(2).collect();
    !NAMED.contains(&&*block.key)
        && block.value.chars().count() <= 14
        && first_number(&start).is_some()
}

fn merge(blocks: &[&Block]) -> Option<Block> {
    let (last, others) = blocks.split_last()?;
    let mut hero = Block::clone(last);
    if !others.is_empty() {
        let names: Vec<&str> = others.iter().map(|block| &*block.value).collect();
        hero.value = format!("{} & {}", names.join(", "), last.value);
        hero.sublabel.take_if(|_| others.iter().any(|block| block.sublabel != last.sublabel));
        if let Some(prize) = hero.sublabel.as_mut().filter(|it| it.starts_with("Won ")) {
            prize.push_str(" each");
        }
        (hero.team, hero.player) = (None, None);
        if hero.label == "Champion" {
            hero.label.push('s');
        }
    }
    Some(hero)
}

fn rank(block: &Block) -> usize {
    let position = |key: &str| ORDER.iter().position(|it| *it == key);
    match (&*block.key, &*block.value) {
        // One win is no streak.
        ("win_streak", "1") => ORDER.len(),
        (key, _) => position(key).or(position("*")).unwrap_or_default(),
    }
}

/// Such as "0", "0 points" or a record of "0–2".
fn is_zero(block: &Block) -> bool {
    let mut number = block.value.chars().take_while(|it| it.is_ascii_digit() || *it == '.');
    is_figure(block) && block.value.starts_with('0') && number.all(|it| matches!(it, '0' | '.'))
}

fn first_number(text: &str) -> Option<u64> {
    text.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// Every key that has a rank.
pub fn keys() -> impl Iterator<Item = &'static str> {
    ORDER.iter().copied()
}
