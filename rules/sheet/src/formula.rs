//! The leading apostrophe that stops a spreadsheet from running text as a formula.
//!
//! Text that already looks guarded is guarded again, so that `unguard` undoes `guard` exactly.

/// A line feed is here because reading turns a carriage return into one.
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
