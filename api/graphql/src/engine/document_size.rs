//! Checks the size that a document would have with its fragments expanded. The check never expands
//! them, so its time is linear in the length of the text.

use std::collections::{HashMap, HashSet};

use apollo_compiler::ast::{
    Argument, Definition, DirectiveList, Document, FragmentDefinition, Selection, Value,
};
use apollo_compiler::{Name, Node};

use crate::Limits;
use crate::error::{Failure, Result};

/// How deeply brackets of any kind may nest. Fields and fragments together may nest twice as
/// deeply. The value is above `Limits::MAX_DEPTH`, to leave room for arguments and inline
/// fragments.
pub(super) const MAX_NESTING: usize = 60;
/// The most literal values in a document, which is enough to list the teams of the largest bracket.
/// A string counts as one more value for every 64 bytes.
pub(super) const MAX_VALUES: usize = 100_000;

/// The most arguments of one field, or fields of one input object. No type in the schema has this
/// many. They are limited because validation compares two such lists in quadratic time.
const MAX_INPUTS: usize = 100;

pub(super) fn too_many(limit: usize, what: &str) -> Failure {
    Failure::limit(format!(
        "With its fragments expanded, a document may have at most {limit} {what}."
    ))
}

pub(super) fn too_deep(limits: &Limits) -> Failure {
    Failure::limit(format!("A document may be at most {} levels deep.", limits.depth))
}

/// Refuses a document that would be too large with its fragments expanded. All operations and
/// unused fragments are counted, because validation visits them all.
pub(super) fn check(document: &Document, limits: &Limits) -> Result<()> {
    let definitions = || document.definitions.iter();
    let fragments = || definitions().filter_map(Definition::as_fragment_definition);
    let definitions_by_name = fragments().map(|fragment| (&fragment.name, &**fragment)).collect();
    let mut measurer = Measurer { definitions_by_name, limits, fragments: HashMap::new() };
    let mut total = Size::default();
    for operation in definitions().filter_map(Definition::as_operation_definition) {
        for variable in &operation.variables {
            total.add(Size {
                items: 1,
                ..variable.default_value.as_deref().map(Size::of_value).unwrap_or_default()
            });
            total.add(Size::of_directives(&variable.directives));
        }
        total.add(Size::of_directives(&operation.directives));
        total.add(measurer.selections(&operation.selection_set, 0)?);
    }
    for fragment in fragments() {
        if !measurer.fragments.contains_key(&fragment.name) {
            total.add(measurer.fragment(&fragment.name, 0)?);
        }
    }

    let within =
        |count, limit, what| if count <= limit { Ok(()) } else { Err(too_many(limit, what)) };
    if total.depth > limits.depth {
        return Err(too_deep(limits));
    }
    if total.repeats > 0 {
        return Err(Failure::invalid("An input object may have each of its fields only once."));
    }
    within(total.widest, MAX_INPUTS, "arguments of one field, or fields of one input object")?;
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
    /// The number of fields that are repeated within an input object. apollo-compiler doesn't check
    /// for them.
    repeats: usize,
    /// The most arguments of one field, or fields of one input object.
    widest: usize,
    /// The deepest nesting of fields.
    depth: usize,
    /// The deepest nesting of fields and fragments together.
    nesting: usize,
}

impl Size {
    fn add(&mut self, other: Self) {
        self.items = self.items.saturating_add(other.items);
        self.values = self.values.saturating_add(other.values);
        self.aliases = self.aliases.saturating_add(other.aliases);
        self.directives = self.directives.saturating_add(other.directives);
        self.repeats = self.repeats.saturating_add(other.repeats);
        self.widest = self.widest.max(other.widest);
        self.depth = self.depth.max(other.depth);
        self.nesting = self.nesting.max(other.nesting);
    }

    /// Measures an input value. Each variable in the value counts as an item.
    fn of_value(value: &Value) -> Self {
        let mut size = Self { values: 1, ..Self::default() };
        match value {
            Value::Variable(_) => size.items = 1,
            Value::String(text) => size.values += text.len() / 64,
            Value::List(items) => items.iter().for_each(|item| size.add(Self::of_value(item))),
            Value::Object(fields) => {
                let names: HashSet<_> = fields.iter().map(|(name, _)| name).collect();
                (size.widest, size.repeats) = (fields.len(), fields.len() - names.len());
                fields.iter().for_each(|(_, field)| size.add(Self::of_value(field)));
            }
            _ => {}
        }
        size
    }

    fn of_arguments(arguments: &[Node<Argument>]) -> Self {
        let mut size = Self { widest: arguments.len(), ..Self::default() };
        for value in arguments.iter().map(|argument| Self::of_value(&argument.value)) {
            size.add(Self { items: value.items.max(1), ..value });
        }
        size
    }

    fn of_directives(directives: &DirectiveList) -> Self {
        let mut size = Self { directives: directives.len(), ..Self::default() };
        directives.iter().for_each(|directive| size.add(Self::of_arguments(&directive.arguments)));
        size
    }
}

struct Measurer<'a> {
    definitions_by_name: HashMap<&'a Name, &'a FragmentDefinition>,
    limits: &'a Limits,
    /// The size of each fragment, so that it is measured only once. `None` marks a fragment that is
    /// still being measured, which is how cycles are found.
    fragments: HashMap<&'a Name, Option<Size>>,
}

impl<'a> Measurer<'a> {
    /// Measures a selection set that is nested inside `above` fields and fragments.
    fn selections(&mut self, set: &'a [Selection], above: usize) -> Result<Size> {
        let mut total = Size::default();
        for selection in set {
            if above >= 2 * MAX_NESTING {
                return Err(too_deep(self.limits));
            }
            let mut size = match selection {
                Selection::Field(field) => {
                    let mut size = self.selections(&field.selection_set, above + 1)?;
                    size.depth += 1;
                    size.add(Size {
                        aliases: field.alias.iter().count(),
                        ..Size::of_arguments(&field.arguments)
                    });
                    size
                }
                Selection::InlineFragment(inline) => {
                    self.selections(&inline.selection_set, above + 1)?
                }
                Selection::FragmentSpread(spread) => {
                    self.fragment(&spread.fragment_name, above + 1)?
                }
            };
            size.nesting += 1;
            if above + size.nesting > 2 * MAX_NESTING {
                return Err(too_deep(self.limits));
            }
            size.add(Size { items: 1, ..Size::default() });
            size.add(Size::of_directives(match selection {
                Selection::Field(it) => &it.directives,
                Selection::InlineFragment(it) => &it.directives,
                Selection::FragmentSpread(it) => &it.directives,
            }));
            total.add(size);
        }
        Ok(total)
    }

    fn fragment(&mut self, name: &'a Name, above: usize) -> Result<Size> {
        // Validation reports a fragment that doesn't exist.
        let Some(&fragment) = self.definitions_by_name.get(name) else {
            return Ok(Size::default());
        };
        match self.fragments.get(name) {
            Some(Some(size)) => Ok(*size),
            Some(None) => Err(Failure::invalid(format!("Fragment \"{name}\" spreads itself."))),
            None => {
                self.fragments.insert(name, None);
                let mut size = self.selections(&fragment.selection_set, above)?;
                size.add(Size::of_directives(&fragment.directives));
                self.fragments.insert(name, Some(size));
                Ok(size)
            }
        }
    }
}
