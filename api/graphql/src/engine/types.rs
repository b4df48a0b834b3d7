//! The schema in apollo-compiler's form, for validating and planning. It is parsed from the SDL
//! that async-graphql prints.

use std::collections::HashMap;
use std::sync::Arc;

use apollo_compiler::schema::ExtendedType;
use apollo_compiler::validation::Valid;
use apollo_compiler::{Name, Schema};

use crate::backend::Backend;

pub(super) struct Types {
    pub schema: Valid<Schema>,
    /// The application, which validates values of the custom scalar types.
    pub backend: Arc<dyn Backend>,
    objects: HashMap<Name, Vec<Name>>,
}

impl Types {
    pub fn new(sdl: &str, backend: Arc<dyn Backend>) -> Self {
        let schema = Schema::parse(sdl, "schema.graphql").expect("a printed schema parses");
        let interfaces = schema.implementers_map().into_iter();
        let mut objects: HashMap<_, _> =
            interfaces.map(|(name, it)| (name, it.objects.into_iter().collect())).collect();
        for (name, ty) in &schema.types {
            if let ExtendedType::Union(union) = ty {
                objects
                    .insert(name.clone(), union.members.iter().map(|it| Name::clone(it)).collect());
            }
        }
        // A test validates the schema, so the server doesn't spend time on that at every start.
        Self { schema: Valid::assume_valid(schema), backend, objects }
    }

    /// Returns the possible object types of an interface or a union.
    pub fn objects(&self, name: &Name) -> &[Name] {
        self.objects.get(name).map_or(&[], Vec::as_slice)
    }
}
