//! Reduces one operation and its variables to the fields that will be resolved.
//!
//! Planning expands fragments, applies `@skip` and `@include`, and merges fields that have the same
//! response key. async-graphql does these things either incompletely or not at all.

use std::collections::HashSet;

use apollo_compiler::ast::{self, DirectiveList, FieldDefinition};
use apollo_compiler::executable::{self, SelectionSet};
use apollo_compiler::schema::ExtendedType;
use apollo_compiler::{Name, Node};
use async_graphql::Pos;
use async_graphql::indexmap::IndexMap;
use async_graphql::parser::types::OperationType;

use super::Request;
use super::coerce::{Arguments, Coercer};
use super::document::Document;
use super::document_size::too_many;
use super::types::Types;
use crate::Limits;
use crate::error::{Failure, Result};

/// The most times that a list can occur on one path through a query.
const MAX_LAPS: usize = 3;

pub(super) struct Plan {
    pub kind: OperationType,
    pub fields: Vec<Field>,
    pub document_hash: [u8; 32],
}

pub(super) struct Field {
    pub key: Name,
    pub name: Name,
    pub position: Pos,
    pub arguments: Arguments,
    /// `None` for `__typename`.
    pub definition: Option<Node<FieldDefinition>>,
    pub selection: Selection,
}

pub(super) enum Selection {
    Leaf,
    /// The `__typename` field. The plan knows its value, so the executor is not asked for it.
    TypeName(Name),
    Object(Vec<Field>),
    /// The selected fields for each possible object type of an interface or a union.
    ByType(Vec<(Name, Vec<Field>)>),
}

impl Plan {
    pub fn new(
        types: &Types,
        limits: &Limits,
        document: &Document,
        request: &mut Request,
    ) -> Result<Self> {
        let name = request.operation_name.as_deref();
        let operation = document.parsed.operations.get(name).map_err(|_| {
            Failure::invalid(match name {
                Some(_) => "The document has no operation with that `operationName`.",
                None => "The document has several operations, so `operationName` must choose one.",
            })
        })?;
        let kind = match operation.operation_type {
            ast::OperationType::Query => OperationType::Query,
            ast::OperationType::Mutation => OperationType::Mutation,
            ast::OperationType::Subscription => OperationType::Subscription,
        };
        let mut coercer = Coercer::new(types, request.uploads.len(), limits.body);
        for variable in &operation.variables {
            let sent = request.variables.remove(variable.name.as_str());
            coercer
                .declare(variable, sent)
                .map_err(|it| it.at(document.position(variable.location())))?;
        }
        let fields_left = limits.expanded_size;
        let mut planner = Planner { types, document, coercer, fields_left, limits };
        let fields = planner.fields(operation.object_type(), &[&operation.selection_set])?;

        refuse_cycles(&fields, &mut Vec::new())?;
        Ok(Self { kind, fields, document_hash: document.hash })
    }
}

/// Refuses a query that keeps going round the same list, such as a tournament's matches, whose size
/// grows exponentially. The budget would stop it too, but only after much work. `path` holds the
/// lists that `fields` are inside.
fn refuse_cycles<'a>(fields: &'a [Field], path: &mut Vec<&'a Node<FieldDefinition>>) -> Result<()> {
    for field in fields {
        let depth = path.len();
        if let Some(list) = field.definition.as_ref().filter(|it| it.ty.is_list()) {
            if path.iter().filter(|outer| outer.ptr_eq(list)).count() == MAX_LAPS {
                return Err(Failure::limit(format!(
                    "A query may go through the same list at most {MAX_LAPS} times, and this one \
                     goes through `{}` more often.",
                    field.name
                ))
                .at(field.position));
            }
            path.push(list);
        }
        match &field.selection {
            Selection::Leaf | Selection::TypeName(_) => {}
            Selection::Object(fields) => refuse_cycles(fields, path)?,
            Selection::ByType(objects) => {
                objects.iter().try_for_each(|(_, fields)| refuse_cycles(fields, path))?;
            }
        }
        path.truncate(depth);
    }
    Ok(())
}

type Occurrence<'a> = &'a Node<executable::Field>;

struct Planner<'a> {
    types: &'a Types,
    limits: &'a Limits,
    document: &'a Document,
    coercer: Coercer<'a>,
    /// How many more fields the plan may have. A selection on an interface is planned once for each
    /// possible type, so a plan can be larger than its document.
    fields_left: usize,
}

impl<'a> Planner<'a> {
    fn fields(&mut self, object: &Name, sets: &[&'a SelectionSet]) -> Result<Vec<Field>> {
        let mut by_key = IndexMap::new();
        let mut spread = HashSet::new();
        for set in sets {
            self.collect(object, set, &mut by_key, &mut spread)?;
        }
        by_key.into_iter().map(|(key, occurrences)| self.field(object, key, &occurrences)).collect()
    }

    fn collect(
        &self,
        object: &Name,
        set: &'a SelectionSet,
        by_key: &mut IndexMap<&'a Name, Vec<Occurrence<'a>>>,
        spread: &mut HashSet<&'a Name>,
    ) -> Result<()> {
        for selection in &set.selections {
            if self.is_skipped(selection.directives())? {
                continue;
            }
            let inner = match selection {
                executable::Selection::Field(field) => {
                    by_key.entry(field.response_name()).or_default().push(field);
                    continue;
                }
                executable::Selection::InlineFragment(inline) => &inline.selection_set,
                executable::Selection::FragmentSpread(it) if spread.insert(&it.fragment_name) => {
                    &self.document.parsed.fragments[&it.fragment_name].selection_set
                }
                executable::Selection::FragmentSpread(_) => continue,
            };
            if inner.ty == *object || self.types.schema.is_subtype(&inner.ty, object) {
                self.collect(object, inner, by_key, spread)?;
            }
        }
        Ok(())
    }

    fn is_skipped(&self, directives: &DirectiveList) -> Result<bool> {
        for directive in directives {
            if let Some(condition) = directive.specified_argument_by_name("if")
                && self.coercer.condition(condition)? == (directive.name == "skip")
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Merges the occurrences of one response key into a single field. `occurrences` must not be
    /// empty.
    fn field(
        &mut self,
        object: &Name,
        key: &Name,
        occurrences: &[Occurrence<'a>],
    ) -> Result<Field> {
        self.fields_left = self
            .fields_left
            .checked_sub(1)
            .ok_or_else(|| too_many(self.limits.expanded_size, "selections"))?;
        let types = self.types;
        let first = occurrences[0];
        let key = key.clone();
        let name = first.name.clone();
        let position = self.document.position(first.location());
        if name == "__typename" {
            let arguments = Arguments::new();
            let selection = Selection::TypeName(object.clone());
            return Ok(Field { key, name, position, arguments, definition: None, selection });
        }
        // A field that was selected on an interface uses the object's definition, which has the
        // object's weight.
        let definition = types.schema.type_field(object, &name).unwrap_or(&first.definition);
        let mut arguments_of = |it: Occurrence<'_>| {
            self.coercer
                .arguments(&it.arguments, &definition.arguments)
                .map_err(|it| it.at(position))
        };
        let arguments = arguments_of(first)?;
        for other in &occurrences[1..] {
            // apollo-compiler's validation treats two lists as equal if one is a prefix of the
            // other, so the arguments are compared again here.
            if arguments_of(other)? != arguments {
                let advice = format!(
                    "\"{key}\" stands for different arguments. Give them different aliases."
                );
                return Err(Failure::invalid(advice).at(position));
            }
        }

        let sets: Vec<_> = occurrences.iter().map(|it| &it.selection_set).collect();
        let result = definition.ty.inner_named_type();
        let selection = match types.schema.types.get(result) {
            Some(ExtendedType::Object(_)) => Selection::Object(self.fields(result, &sets)?),
            Some(ExtendedType::Interface(_) | ExtendedType::Union(_)) => {
                let objects = types.objects(result).iter();
                let by_type = objects.map(|it| Ok((it.clone(), self.fields(it, &sets)?)));
                Selection::ByType(by_type.collect::<Result<_>>()?)
            }
            _ => Selection::Leaf,
        };
        Ok(Field {
            key,
            name,
            position,
            arguments,
            definition: Some(definition.clone()),
            selection,
        })
    }
}
