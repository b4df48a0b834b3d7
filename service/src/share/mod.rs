//! What people post and link to: the share cards of recaps, and the previews of links.

pub mod card;
pub mod preview;
