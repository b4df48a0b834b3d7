//! Which blocks are worth showing, and which of them leads. It goes by keys and numbers alone.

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

/// Their value is a name or a phrase, and not their number.
#[rustfmt::skip]
const WORDED: &[&str] = &[
    "champion", "runner_up", "third_place", "mvp", "nemesis", "victim", "partner", "badge", "hand",
    "prediction_winner", "most_knockouts", "bubble", "biggest_upset", "closest", "longest",
];

/// Places that can be shared.
const PODIUM: &[&str] = &["champion", "runner_up", "third_place"];

/// What leads for a player with a losing record, the best first.
const CONSOLATIONS: &[&str] = &["badge", "most_reacted", "biggest_blowout", "partner", "nemesis"];

/// How far a block falls for each earlier one with its key.
const REPEAT: usize = 24;

/// A figure leads only if it is among this many of the best blocks.
const CONTENDERS: usize = 6;

/// The blocks but for the hero's: the lead, and then the best first. None if none is fit to lead.
pub fn highlights(card: &Card, hero: Option<&str>) -> Vec<Block> {
    let record = card.blocks.iter().find(|block| block.key == "record");
    let won = record.and_then(|record| record.number);
    let (losing, winless) = (record.is_some_and(is_losing), won == Some(0.0));

    let mut blocks: Vec<Block> = Vec::new();
    for block in card.blocks.iter().filter(|block| Some(&*block.key) != hero) {
        match &*block.key {
            _ if block.value.trim().is_empty() || is_zero(block) => {}
            "conceded" if losing => {}
            "overtime" if winless => {}
            key if !PODIUM.contains(&key) => blocks.push(trimmed(block)),
            key if blocks.iter().any(|it| it.key == key) => {}
            key => blocks.extend(joint(card, key)),
        }
    }
    let repeats = |at: usize| blocks[..at].iter().filter(|it| it.key == blocks[at].key).count();
    let mut order: Vec<usize> = (0..blocks.len()).collect();
    order.sort_by_cached_key(|&at| rank(&blocks[at]) + REPEAT * repeats(at));
    let mut blocks: Vec<Block> = order.into_iter().map(|at| blocks[at].clone()).collect();

    let Some(lead) = lead(&blocks, losing) else {
        return Vec::new();
    };
    blocks[..=lead].rotate_right(1);
    blocks
}

/// All the blocks with a key as one, such as "Joint third place".
pub fn joint(card: &Card, key: &str) -> Option<Block> {
    let blocks: Vec<&Block> = card.blocks.iter().filter(|block| block.key == key).collect();
    let (&last, others) = blocks.split_last()?;
    if others.is_empty() {
        return Some(last.clone());
    }
    let names: Vec<&str> = others.iter().map(|block| &*block.value).collect();
    let alike = others.iter().all(|block| block.sublabel == last.sublabel);
    Some(Block {
        label: format!("Joint {}", last.label.to_lowercase()),
        value: format!("{} & {}", names.join(", "), last.value),
        sublabel: last.sublabel.as_ref().filter(|_| alike).map(|prize| format!("{prize} each")),
        team: None,
        player: None,
        ..last.clone()
    })
}

/// Whether the value is a short number or an emoji, and so can be drawn very large.
pub fn is_figure(block: &Block) -> bool {
    block.number.is_some() && !WORDED.contains(&&*block.key) && block.value.chars().count() <= 14
}

fn lead(blocks: &[Block], losing: bool) -> Option<usize> {
    // The number of `overtime` doesn't say whether its record is a winning one.
    let flatters = |it: &Block| !is_losing(it) && !matches!(&*it.key, "conceded" | "overtime");
    let best = if losing {
        CONSOLATIONS.iter().find_map(|key| blocks.iter().position(|block| block.key == *key))
    } else {
        blocks.iter().take(CONTENDERS).position(|block| is_figure(block) && flatters(block))
    };
    best.or_else(|| blocks.iter().position(flatters))
}

/// Without a sublabel that repeats the value, or that is a losing record.
fn trimmed(block: &Block) -> Block {
    let sublabel = match (&*block.key, block.number) {
        ("mvp", Some(won)) if block.team.as_ref() == Some(&block.value) => {
            Some(format!("{won:.0}% won"))
        }
        ("partner", Some(..50.0)) => None,
        _ => block.sublabel.clone(),
    };
    Block { sublabel, ..block.clone() }
}

fn rank(block: &Block) -> usize {
    let position = |key: &str| ORDER.iter().position(|it| *it == key);
    // One win is no streak.
    if is_losing(block) || block.key == "win_streak" && block.number == Some(1.0) {
        return ORDER.len();
    }
    position(&block.key).or(position("*")).unwrap_or_default()
}

fn is_losing(block: &Block) -> bool {
    block.key == "record" && block.number.is_some_and(|won| won < 50.0)
}

/// Such as "0", "0 points" or a record of "0–2".
fn is_zero(block: &Block) -> bool {
    is_figure(block) && block.number == Some(0.0)
}

/// Every key that has a rank.
pub fn keys() -> impl Iterator<Item = &'static str> {
    ORDER.iter().copied()
}
