//! Prevents CSV injection, by adding the leading apostrophe that stops a spreadsheet from running
//! text as a formula.
//!
//! Text that already looks escaped is escaped again, so that `unescape` undoes `escape` exactly.

/// The characters that can start a formula. A line feed is included because reading a file turns a
/// carriage return into a line feed.
const TRIGGERS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\n'];

pub fn guard(text: String) -> String {
    if needs_guard(&text) { format!("'{text}") } else { text }
}

pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(TRIGGERS)
}
