//! Prevents CSV injection, by adding the leading apostrophe that stops a spreadsheet from running
//! text as a formula.
//!
//! Text that already looks escaped is escaped again, so that `unescape` undoes `escape` exactly.

/// The characters that can start a formula. A line feed is included because reading a file turns a
/// carriage return into a line feed.
const TRIGGERS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\n'];

pub fn escape(text: String) -> String {
    if needs_escape(&text) { format!("'{text}") } else { text }
}

pub fn unescape(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_escape(rest)).unwrap_or(text)
}

fn needs_escape(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(TRIGGERS)
}
