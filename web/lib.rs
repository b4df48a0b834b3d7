//! The files of the front end, as `build.rs` made them.

use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$OUT_DIR/dist");

/// Returns the contents of the file at `path`, such as `index.html`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    Some(FILES.get_file(path)?.contents())
}
