//! Turns a plan back into a document, which is what the executor takes.

use std::collections::HashMap;

use async_graphql::parser::types::{
    self as ast, DocumentOperations, ExecutableDocument, OperationDefinition, OperationType,
    SelectionSet,
};
use async_graphql::{Name, Pos, Positioned};
use async_graphql_value::Value;

use super::plan::{Field, Selection};

/// The response key under which an object tells its type. No client can write this name.
pub(super) const TYPE_KEY: &str = "#type";

/// An operation with these root fields.
pub(super) fn document(ty: OperationType, fields: &[Field]) -> ExecutableDocument {
    let operation = OperationDefinition {
        ty,
        variable_definitions: Vec::new(),
        directives: Vec::new(),
        selection_set: object(fields),
    };
    ExecutableDocument {
        operations: DocumentOperations::Single(nowhere(operation)),
        fragments: HashMap::new(),
    }
}

fn nowhere<T>(node: T) -> Positioned<T> {
    Positioned::new(node, Pos::default())
}

/// The executor makes null of an object without fields, so one that has none is asked its type.
fn object(fields: &[Field]) -> Positioned<SelectionSet> {
    let mut items: Vec<_> =
        fields.iter().filter(|field| field.definition.is_some()).map(executable).collect();
    if items.is_empty() {
        items.push(type_field());
    }
    nowhere(SelectionSet { items })
}

fn type_field() -> Positioned<ast::Selection> {
    nowhere(ast::Selection::Field(nowhere(ast::Field {
        alias: Some(nowhere(Name::new(TYPE_KEY))),
        name: nowhere(Name::new("__typename")),
        arguments: Vec::new(),
        directives: Vec::new(),
        selection_set: nowhere(SelectionSet::default()),
    })))
}

fn executable(field: &Field) -> Positioned<ast::Selection> {
    let on_type = |(name, fields): &(apollo_compiler::Name, Vec<Field>)| {
        let type_condition = Some(nowhere(ast::TypeCondition { on: nowhere(Name::new(name)) }));
        let fragment = ast::InlineFragment {
            type_condition,
            directives: Vec::new(),
            selection_set: object(fields),
        };
        nowhere(ast::Selection::InlineFragment(nowhere(fragment)))
    };
    let selection_set = match &field.selection {
        Selection::Leaf | Selection::TypeName(_) => nowhere(SelectionSet::default()),
        Selection::Object(fields) => object(fields),
        Selection::ByType(objects) => {
            let fragments = objects
                .iter()
                .filter(|(_, fields)| fields.iter().any(|it| it.definition.is_some()))
                .map(on_type);
            nowhere(SelectionSet { items: fragments.chain([type_field()]).collect() })
        }
    };
    let argument = |(name, value): (&Name, &Value)| {
        (nowhere(name.clone()), Positioned::new(value.clone(), field.position))
    };
    let executable = ast::Field {
        alias: (field.key != field.name).then(|| nowhere(Name::new(&field.key))),
        name: nowhere(Name::new(&field.name)),
        arguments: field.arguments.iter().map(argument).collect(),
        directives: Vec::new(),
        selection_set,
    };
    nowhere(ast::Selection::Field(Positioned::new(executable, field.position)))
}
