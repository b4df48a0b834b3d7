//! The limits on a document's size, checked in time that is linear in its text.

use std::collections::HashMap;

use async_graphql::parser::types::{Directive, ExecutableDocument, Selection, SelectionSet};
use async_graphql::{Name, Positioned};
use async_graphql_value::Value;

use crate::Limits;
use crate::error::{Failure, Result};

/// How deeply brackets of any kind, or fields and fragments together, may nest. It leaves room above
/// the depth limit for arguments and inline fragments, and is below the parser's own limit.
pub(super) const MAX_NESTING: usize = 60;
/// Enough to write out the largest bracket's teams. Each 64 bytes of a string count as one more.
pub(super) const MAX_VALUES: usize = 100_000;

pub(super) fn too_many(limit: usize, what: &str) -> Failure {
    Failure::limit(format!(
        "With its fragments expanded, a document may have at most {limit} {what}."
    ))
}

pub(super) fn too_deep(limits: &Limits) -> Failure {
    Failure::limit(format!("A document may be at most {} levels deep.", limits.depth))
}

/// Refuses a document that would be too large with its fragments written out. Every operation
/// counts, and so does a fragment that none uses, because validation visits them all.
pub(super) fn expanded(document: &ExecutableDocument, limits: &Limits) -> Result<()> {
    let mut measurer = Measurer { document, limits, fragments: HashMap::new() };
    let mut total = Size::default();
    for (_, operation) in document.operations.iter() {
        let variables = &operation.node.variable_definitions;
        total.add(Size { items: variables.len(), ..Size::default() });
        variables
            .iter()
            .for_each(|variable| total.add(Size::of_directives(&variable.node.directives)));
        total.add(Size::of_directives(&operation.node.directives));
        total.add(measurer.selections(&operation.node.selection_set.node, 0)?);
    }
    for name in document.fragments.keys() {
        if !measurer.fragments.contains_key(name) {
            total.add(measurer.fragment(name, 0)?);
        }
    }

    let within =
        |count, limit, what| if count <= limit { Ok(()) } else { Err(too_many(limit, what)) };
    if total.depth > limits.depth {
        return Err(too_deep(limits));
    }
    within(total.values, MAX_VALUES, "literal values")?;
    within(total.aliases, limits.aliases, "aliases")?;
    within(total.directives, limits.directives, "directives")?;
    within(total.items, limits.expanded_size, "selections, arguments and variables")
}

#[derive(Clone, Copy, Default)]
struct Size {
    items: usize,
    values: usize,
    aliases: usize,
    directives: usize,
    /// In fields.
    depth: usize,
    /// In fields and fragments.
    nesting: usize,
}

impl Size {
    fn add(&mut self, other: Self) {
        self.items = self.items.saturating_add(other.items);
        self.values = self.values.saturating_add(other.values);
        self.aliases = self.aliases.saturating_add(other.aliases);
        self.directives = self.directives.saturating_add(other.directives);
        self.depth = self.depth.max(other.depth);
        self.nesting = self.nesting.max(other.nesting);
    }

    fn of_arguments(arguments: &[(Positioned<Name>, Positioned<Value>)]) -> Self {
        let items = arguments.iter().map(|(_, value)| variables_in(&value.node).max(1)).sum();
        Self {
            items,
            values: arguments.iter().map(|(_, value)| values_in(&value.node)).sum(),
            ..Self::default()
        }
    }

    fn of_directives(directives: &[Positioned<Directive>]) -> Self {
        let mut size = Self { directives: directives.len(), ..Self::default() };
        directives
            .iter()
            .for_each(|directive| size.add(Self::of_arguments(&directive.node.arguments)));
        size
    }
}

fn variables_in(value: &Value) -> usize {
    match value {
        Value::Variable(_) => 1,
        Value::List(items) => items.iter().map(variables_in).sum(),
        Value::Object(fields) => fields.values().map(variables_in).sum(),
        _ => 0,
    }
}

fn values_in(value: &Value) -> usize {
    1 + match value {
        Value::String(text) => text.len() / 64,
        Value::List(items) => items.iter().map(values_in).sum(),
        Value::Object(fields) => fields.values().map(values_in).sum(),
        _ => 0,
    }
}

struct Measurer<'a> {
    document: &'a ExecutableDocument,
    limits: &'a Limits,
    /// Each fragment is measured once. `None` marks one that is being measured.
    fragments: HashMap<&'a Name, Option<Size>>,
}

impl<'a> Measurer<'a> {
    /// `above` is the nesting on the way here.
    fn selections(&mut self, set: &'a SelectionSet, above: usize) -> Result<Size> {
        let mut total = Size::default();
        for selection in &set.items {
            if above >= 2 * MAX_NESTING {
                return Err(too_deep(self.limits));
            }
            let mut size = match &selection.node {
                Selection::Field(field) => {
                    let mut size = self.selections(&field.node.selection_set.node, above + 1)?;
                    size.depth += 1;
                    size.add(Size {
                        aliases: field.node.alias.iter().count(),
                        ..Size::of_arguments(&field.node.arguments)
                    });
                    size
                }
                Selection::InlineFragment(inline) => {
                    self.selections(&inline.node.selection_set.node, above + 1)?
                }
                Selection::FragmentSpread(spread) => {
                    self.fragment(&spread.node.fragment_name.node, above + 1)?
                }
            };
            size.nesting += 1;
            if above + size.nesting > 2 * MAX_NESTING {
                return Err(too_deep(self.limits));
            }
            size.add(Size { items: 1, ..Size::default() });
            size.add(Size::of_directives(selection.node.directives()));
            total.add(size);
        }
        Ok(total)
    }

    fn fragment(&mut self, name: &'a Name, above: usize) -> Result<Size> {
        // Validation reports a fragment that doesn't exist.
        let Some(fragment) = self.document.fragments.get(name) else { return Ok(Size::default()) };
        match self.fragments.get(name) {
            Some(Some(size)) => Ok(*size),
            Some(None) => {
                Err(Failure::invalid(format!("Fragment \"{name}\" spreads itself."))
                    .at(fragment.pos))
            }
            None => {
                self.fragments.insert(name, None);
                let mut size = self.selections(&fragment.node.selection_set.node, above)?;
                size.add(Size::of_directives(&fragment.node.directives));
                self.fragments.insert(name, Some(size));
                Ok(size)
            }
        }
    }
}
