//! The variables that a template can use. Characters that XML forbids are removed from all their
//! text.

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
    // Collected in reverse, so that the first block with each key overwrites the later ones.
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

/// Converts a whole number to an integer, so that it prints as "8" and not "8.0".
fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { number.into() }
}

/// Converts missing text to an empty string, so that a template's filters never turn it into the
/// word "None".
fn optional(text: &Option<String>) -> String {
    text.as_deref().map(clean).unwrap_or_default()
}
