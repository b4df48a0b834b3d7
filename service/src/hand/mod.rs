//! Poker hands: entering them, the library, sharing and comments. Their videos are in [`video`].
//!
//! A [`Hand`] is reached by its id, which works for its owner alone, or by its link, which works
//! for anyone. A hand that is reached by its link is masked as it is loaded, so the value holds
//! nothing that is hidden. Every change goes through an `Edit`.

mod bust;
mod collection;
mod comment;
mod edit;
mod enter;
mod equity;
mod import;
mod library;
mod like;
mod model;
mod new;
mod prune;
mod share;
pub mod video;

pub use self::bust::{MAX_ON_BUST, attach, attached, detach};
pub use self::collection::{
    Collection, Totals, collect, collections, create_collection, delete_collection,
    find_collection, find_collections, rename_collection, totals,
};
pub(crate) use self::comment::CommentAdded;
pub use self::comment::{Comment, comment, comments, delete_comment};
pub(crate) use self::edit::Edit;
pub use self::enter::{
    AddedLine, After, actions_digest, add_line, add_step, amend, create, take_back,
};
pub(crate) use self::equity::Calculator;
pub use self::equity::equities;
pub use self::import::{Choices, Imported, Source, import};
pub use self::library::{
    Changes, Filter, MAX_TAGS, MAX_TAGS_LISTED, delete, list, tag_counts, tags, update,
};
pub use self::like::{like, liked, likers, unlike};
pub use self::model::{Hand, Handle, Key, find};
pub use self::new::{Filed, Filing};
pub use self::prune::prune;
pub use self::share::{set_visibility, share, unshare};
