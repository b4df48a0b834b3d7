//! Chooses which blocks a card shows and in what order. The first of them, which is drawn largest,
//! is called the lead. Blocks are ranked by their keys and numbers, and not by their wording.

use super::{Block, Card};

/// Block keys, from the most interesting to the least. A key that isn't listed has the rank of `*`.
#[rustfmt::skip]
const ORDER: &[&str] = &[
    // Blocks about one player.
    "record", "knockouts", "rating_change", "badge", "hand", "biggest_blowout", "win_streak",
    // Blocks about the whole tournament.
    "prize_pool", "runner_up", "biggest_upset", "mvp", "most_knockouts", "total_score", "outdid_seed",
    "most_reacted", "biggest_bounty", "closest", "third_place", "entries", "prediction_winner",
    "highest_scoring", "bubble", "longest", "duration", "best_score",
    // Blocks about a season.
    "most_titles", "top_rated", "most_events", "event_count",
    // Less interesting blocks about one player.
    "scored", "time_played", "nemesis", "partner", "prediction", "victim", "overtime",
    "*",
    "total_matches", "attendance", "team_count", "overtime_matches", "conceded",
];

/// The keys of blocks whose value is a name or a phrase, even if they also have a number.
#[rustfmt::skip]
const TEXT_VALUED: &[&str] = &[
    "champion", "runner_up", "third_place", "mvp", "nemesis", "victim", "partner", "badge", "hand",
    "prediction_winner", "most_knockouts", "bubble", "biggest_upset", "closest", "longest",
    "outdid_seed", "most_titles", "top_rated", "most_events",
];

/// The keys of the places that several teams or players can share.
const PODIUM: &[&str] = &["champion", "runner_up", "third_place"];

/// The preferred leads for a player with a losing record, with the best first.
const LEADS_AFTER_LOSING: &[&str] =
    &["badge", "most_reacted", "biggest_blowout", "partner", "nemesis"];

/// How many ranks a block drops for each earlier block with the same key.
const REPEAT_PENALTY: usize = 24;

/// A figure is preferred as the lead only if it is among this many of the highest-ranked blocks.
const LEAD_CANDIDATES: usize = 6;

/// Returns the blocks to show besides the hero: the lead, and then the rest by rank. The list is
/// empty if no block is suitable as the lead.
pub fn highlights(card: &Card, hero: Option<&str>) -> Vec<Block> {
    let record = card.blocks.iter().find(|block| block.key == "record");
    let won = record.and_then(|record| record.number);
    let losing = record.is_some_and(is_losing);
    let winless = won == Some(0.0);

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
    order.sort_by_cached_key(|&at| rank(&blocks[at]) + REPEAT_PENALTY * repeats(at));
    let mut blocks: Vec<Block> = order.into_iter().map(|at| blocks[at].clone()).collect();

    let Some(lead) = lead(&blocks, losing) else {
        return Vec::new();
    };
    blocks[..=lead].rotate_right(1);
    blocks
}

/// Merges all the blocks that have `key` into one, with a label such as "Joint third place".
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
    block.number.is_some()
        && !TEXT_VALUED.contains(&&*block.key)
        && block.value.chars().count() <= 14
}

fn lead(blocks: &[Block], losing: bool) -> Option<usize> {
    // The number of `overtime` doesn't say whether its record is a winning one.
    let can_lead = |it: &Block| !is_losing(it) && !matches!(&*it.key, "conceded" | "overtime");
    let best = if losing {
        LEADS_AFTER_LOSING.iter().find_map(|key| blocks.iter().position(|block| block.key == *key))
    } else {
        blocks.iter().take(LEAD_CANDIDATES).position(|block| is_figure(block) && can_lead(block))
    };
    best.or_else(|| blocks.iter().position(can_lead))
}

/// Copies a block, and shortens or removes a sublabel that repeats the value or shows a losing
/// record.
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
    // A losing record ranks last, and so does a streak of only one win.
    if is_losing(block) || block.key == "win_streak" && block.number == Some(1.0) {
        return ORDER.len();
    }
    position(&block.key).or(position("*")).unwrap_or_default()
}

fn is_losing(block: &Block) -> bool {
    block.key == "record" && block.number.is_some_and(|won| won < 50.0)
}

/// Whether a block's figure is zero, such as "0", "0 points" or a record of "0–2".
fn is_zero(block: &Block) -> bool {
    is_figure(block) && block.number == Some(0.0)
}

/// Every key that has a rank.
pub fn keys() -> impl Iterator<Item = &'static str> {
    ORDER.iter().copied()
}
