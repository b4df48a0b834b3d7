//! Careers and badges.

mod career;
mod operations;
mod types;

pub(crate) use self::career::Career;
pub(crate) use self::operations::{BadgeMutation, BadgeQuery};
pub(crate) use self::types::Badge;
