//! The variables that a template sees. All text in them is fit for XML.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use podium_recap::ordinal;

use super::hero::Hero;
use super::text::clean;
use super::{Block, Card, Shape, ranking};

pub fn of(card: &Card, shape: Shape) -> Value {
    let hero = Hero::of(card);
    let highlights = ranking::highlights(card, hero.as_ref().map(|hero| &*hero.block.key));
    let hero = hero.map(|hero| {
        context! {
            place => hero.place,
            ordinal => hero.place.map(ordinal).unwrap_or_default(),
            field => hero.field,
            headline => clean(&hero.headline()),
            details => Value::from_iter(hero.details().iter().map(|detail| clean(detail))),
            ..block(&hero.block)
        }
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
        highlights => Value::from_iter(highlights.iter().map(block)),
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
        number => block.number.map(number),
        team => optional(&block.team),
        player => optional(&block.player),
        figure => ranking::is_figure(block),
        length => block.value.chars().count().max(sublabel.chars().count() / 2),
    }
}

/// An integer if it is whole, so that it prints as "8" and not "8.0".
fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { number.into() }
}

/// Empty for none, so that filters never make the word "None" of it.
fn optional(text: &Option<String>) -> String {
    text.as_deref().map(clean).unwrap_or_default()
}
