//! The variables that a template sees. All text in them is fit for XML.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::ranking::{self, Ranking};
use super::text::clean;
use super::{Block, Card, Shape};

pub fn of(card: &Card, shape: Shape) -> Value {
    let Ranking { hero, highlights } = Ranking::of(card);
    let hero = hero.map(|hero| {
        let place = ranking::place(&hero);
        context!(place, ordinal => place.map(ordinal).unwrap_or_default(), ..block(&hero))
    });
    let blocks: Vec<Value> = card.blocks.iter().map(block).collect();
    // Backwards, so that the first with each key is the one that stays.
    let keys = card.blocks.iter().map(|block| clean(&block.key));
    let by_key: BTreeMap<String, Value> = keys.zip(blocks.iter().cloned()).rev().collect();
    let (width, height) = shape.size();
    context! {
        width,
        height,
        title => clean(&card.title),
        date => optional(&card.date),
        player => optional(&card.player),
        team => optional(&card.team),
        hero,
        highlights => Value::from_iter(highlights.into_iter().map(block)),
        block => Value::from_pairs(by_key),
        blocks,
    }
}

fn block(block: &Block) -> Value {
    let sublabel = block.sublabel.as_deref().unwrap_or_default();
    context! {
        key => clean(&block.key),
        label => clean(&block.label),
        value => clean(&block.value),
        sublabel => optional(&block.sublabel),
        number => block.number,
        team => optional(&block.team),
        player => optional(&block.player),
        figure => ranking::is_figure(block),
        length => block.value.chars().count().max(sublabel.chars().count() / 2),
    }
}

fn ordinal(place: u64) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// Empty for none, so that filters never make the word "None" of it.
fn optional(text: &Option<String>) -> String {
    text.as_deref().map(clean).unwrap_or_default()
}
