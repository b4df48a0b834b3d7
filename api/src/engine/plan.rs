//! One operation with its variables, reduced to the fields that it will resolve.
//!
//! Fragments are written out, `@skip` and `@include` applied, and fields with one response key
//! merged, all of which async-graphql does loosely or not at all.

use std::collections::HashSet;
use std::sync::Arc;

use async_graphql::indexmap::IndexMap;
use async_graphql::parser::types::{
    self as ast, Directive, ExecutableDocument, OperationDefinition, OperationType, SelectionSet,
};
use async_graphql::{Name, Pos, Positioned};
use async_graphql_value::Value;

use super::coerce::Coercer;
use super::document::Document;
use super::measure::too_many;
use super::types::{self, Kind, Types};
use super::{Request, cost};
use crate::Limits;
use crate::error::{Failure, Result};

pub(super) struct Plan {
    pub kind: OperationType,
    pub fields: Vec<Field>,
    /// The most fields that it could resolve.
    pub cost: u64,
    pub document_hash: [u8; 32],
}

pub(super) struct Field {
    pub key: Name,
    pub name: Name,
    pub position: Pos,
    pub arguments: IndexMap<Name, Value>,
    /// `None` for `__typename`.
    pub definition: Option<Arc<types::Field>>,
    pub selection: Selection,
}

pub(super) enum Selection {
    Leaf,
    /// `__typename`, whose answer the plan knows, so the executor is not asked.
    TypeName(Name),
    Object(Vec<Field>),
    /// The fields for each object that an interface or union may be.
    ByType(Vec<(Name, Vec<Field>)>),
}

impl Plan {
    pub fn new(
        types: &Types,
        limits: &Limits,
        document: &Document,
        request: &mut Request,
    ) -> Result<Self> {
        let operation = choose(&document.parsed, request.operation_name.as_deref())?;
        let kind = operation.node.ty;
        let root = types
            .root(kind)
            .ok_or_else(|| Failure::invalid(format!("This schema has no {kind}.")))?;
        let (sent, files) = (std::mem::take(&mut request.variables), request.uploads.len());
        let coercer =
            Coercer::new(types, &operation.node.variable_definitions, sent, files, limits.body)?;
        let mut planner = Planner {
            types,
            document: &document.parsed,
            coercer,
            fields_left: limits.expanded_size,
            limits,
        };
        let fields = planner.fields(root, &[&operation.node.selection_set.node])?;

        if kind == OperationType::Subscription
            && !matches!(&*fields, [only] if only.definition.is_some())
        {
            return Err(Failure::invalid("A subscription must select exactly one of its fields.")
                .at(operation.pos));
        }
        let cost = cost::of(&fields);
        if cost > limits.cost {
            return Err(Failure::limit(format!(
                "An operation may cost at most {}, and this one costs {cost}. A field in a list counts once for \
                 each item that the list could hold, so ask for smaller pages or for fewer lists within lists.",
                limits.cost
            )));
        }
        Ok(Self { kind, fields, cost, document_hash: document.hash })
    }
}

fn choose<'a>(
    document: &'a ExecutableDocument,
    name: Option<&str>,
) -> Result<&'a Positioned<OperationDefinition>> {
    let mut candidates = document
        .operations
        .iter()
        .filter(|(own, _)| name.is_none() || own.map(Name::as_str) == name);
    match (candidates.next(), candidates.next()) {
        (Some((_, operation)), None) => Ok(operation),
        (None, _) => {
            Err(Failure::invalid("The document has no operation with that `operationName`."))
        }
        _ => Err(Failure::invalid(
            "The document has several operations, so `operationName` must choose one.",
        )),
    }
}

type Written<'a> = &'a Positioned<ast::Field>;

struct Planner<'a> {
    types: &'a Types,
    limits: &'a Limits,
    document: &'a ExecutableDocument,
    coercer: Coercer<'a>,
    /// A selection on an interface is planned once for each of its objects, so a plan can outgrow
    /// its document.
    fields_left: usize,
}

impl<'a> Planner<'a> {
    fn fields(&mut self, object: &Name, sets: &[&'a SelectionSet]) -> Result<Vec<Field>> {
        let (mut by_key, mut spread) = (IndexMap::new(), HashSet::new());
        for set in sets {
            self.collect(object, set, &mut by_key, &mut spread)?;
        }
        by_key.into_iter().map(|(key, written)| self.field(object, key, &written)).collect()
    }

    fn collect(
        &self,
        object: &Name,
        set: &'a SelectionSet,
        by_key: &mut IndexMap<&'a Name, Vec<Written<'a>>>,
        spread: &mut HashSet<&'a Name>,
    ) -> Result<()> {
        for selection in &set.items {
            if self
                .is_skipped(selection.node.directives())
                .map_err(|failure| failure.at(selection.pos))?
            {
                continue;
            }
            let (condition, inner) = match &selection.node {
                ast::Selection::Field(field) => {
                    by_key.entry(&field.node.response_key().node).or_default().push(field);
                    continue;
                }
                ast::Selection::InlineFragment(it) => {
                    (it.node.type_condition.as_ref(), &it.node.selection_set)
                }
                ast::Selection::FragmentSpread(it)
                    if !spread.insert(&it.node.fragment_name.node) =>
                {
                    continue;
                }
                ast::Selection::FragmentSpread(it) => {
                    match self.document.fragments.get(&it.node.fragment_name.node) {
                        Some(fragment) => {
                            (Some(&fragment.node.type_condition), &fragment.node.selection_set)
                        }
                        None => continue,
                    }
                }
            };
            if condition.is_none_or(|condition| self.types.is_a(object, &condition.node.on.node)) {
                self.collect(object, &inner.node, by_key, spread)?;
            }
        }
        Ok(())
    }

    fn is_skipped(&self, directives: &[Positioned<Directive>]) -> Result<bool> {
        for Positioned { node: directive, .. } in directives {
            if let ("skip" | "include", Some(condition)) =
                (directive.name.node.as_str(), directive.get_argument("if"))
                && self.coercer.condition(&condition.node)? == (directive.name.node == "skip")
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Merges the fields that were `written` with one response key, of which there is at least one.
    fn field(&mut self, object: &Name, key: &Name, written: &[Written<'a>]) -> Result<Field> {
        self.fields_left = self
            .fields_left
            .checked_sub(1)
            .ok_or_else(|| too_many(self.limits.expanded_size, "selections"))?;
        let (name, position) = (written[0].node.name.node.clone(), written[0].pos);
        let definition = self.types.field(object, &name).cloned();
        if definition.is_none() && name != "__typename" {
            return Err(Failure::invalid(format!(
                "Unknown field \"{name}\" on type \"{object}\"."
            ))
            .at(position));
        }

        let inputs = definition.as_ref().map_or(&[][..], |definition| &definition.arguments);
        let mut arguments_of = |it: Written<'_>| {
            self.coercer.arguments(&it.node.arguments, inputs).map_err(|e| e.at(it.pos))
        };
        let arguments = arguments_of(written[0])?;
        for other in &written[1..] {
            if other.node.name.node != name || arguments_of(other)? != arguments {
                let advice = format!(
                    "\"{key}\" stands for different fields or arguments. Give them different aliases."
                );
                return Err(Failure::invalid(advice).at(other.pos));
            }
        }

        let sets: Vec<_> = written.iter().map(|it| &it.node.selection_set.node).collect();
        let result = definition.as_ref().map(|definition| types::named(&definition.ty));
        let selection = match result.and_then(|result| Some((result, self.types.kind(result)?))) {
            Some((result, Kind::Object(_))) => Selection::Object(self.fields(result, &sets)?),
            Some((_, Kind::Abstract(objects))) => {
                let by_type =
                    objects.iter().map(|object| Ok((object.clone(), self.fields(object, &sets)?)));
                Selection::ByType(by_type.collect::<Result<_>>()?)
            }
            _ if sets.iter().any(|set| !set.items.is_empty()) => {
                return Err(Failure::invalid(format!("Field \"{name}\" has no fields to select."))
                    .at(position));
            }
            _ if definition.is_none() => Selection::TypeName(object.clone()),
            _ => Selection::Leaf,
        };
        Ok(Field { key: key.clone(), name, position, arguments, definition, selection })
    }
}
