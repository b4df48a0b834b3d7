//! One face of a font: its name, the characters that it covers, and how it shapes text into glyphs.

use std::fmt;
use std::sync::{Arc, OnceLock};

use fontdb::{Database, FaceInfo, Source};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use resvg::usvg::FontData;
use skrifa::font::Variation;
use skrifa::{Font, GlyphId, Tag};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A font file in memory.
#[derive(Clone)]
pub struct FontFile(Bytes);

impl FontFile {
    /// Returns `None` if the bytes contain no font face.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(Arc::new(bytes))).filter(|file| !file.faces().is_empty())
    }

    pub(super) fn bundled(bytes: &'static [u8]) -> Self {
        Self(Arc::new(bytes))
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.0).as_ref()
    }

    pub(super) fn faces(&self) -> Vec<Face> {
        let mut database = Database::new();
        database.load_font_source(Source::Binary(self.0.clone()));
        database.faces().cloned().map(Face::new).collect()
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "FontFile({} bytes)", self.bytes().len())
    }
}

/// A font face. A system font's file is kept in memory only after the face has been used.
pub struct Face {
    pub info: FaceInfo,
    loaded: OnceLock<Option<(Bytes, Font)>>,
    /// For a system font, the ranges of characters that it covers, as sorted pairs of first and
    /// last code points.
    coverage: OnceLock<Vec<(u32, u32)>>,
}

#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub id: GlyphId,
    /// The byte offset in the run at which the glyph's cluster starts.
    pub cluster: usize,
    /// In ems.
    pub advance: f32,
}

impl Face {
    pub fn new(info: FaceInfo) -> Self {
        Self { info, loaded: OnceLock::new(), coverage: OnceLock::new() }
    }

    pub fn has_family(&self, family: &str) -> bool {
        self.info.families.iter().any(|(name, _)| name.eq_ignore_ascii_case(family))
    }

    pub fn has(&self, character: char) -> bool {
        if let Source::Binary(_) = self.info.source {
            return self.font().is_some_and(|font| font.charmap().map_unicode(character).is_some());
        }
        let ranges = self.coverage.get_or_init(|| self.ranges());
        let code = u32::from(character);
        ranges.get(ranges.partition_point(|range| range.1 < code)).is_some_and(|it| it.0 <= code)
    }

    pub fn font(&self) -> Option<&Font> {
        self.load().map(|(_, font)| font)
    }

    pub fn data(&self) -> Option<FontData> {
        self.load().map(|(bytes, _)| FontData { data: bytes.clone(), index: self.info.index })
    }

    /// Shapes text into glyphs. `weight` affects only variable fonts.
    pub fn shape(&self, text: &str, weight: u16, right_to_left: bool) -> Option<Vec<Glyph>> {
        let mut font = self.font()?.clone();
        if !font.axes().is_empty() {
            let weight = Variation::new(Tag::new(b"wght"), weight.into());
            font = font.instance_builder().variations([weight]).build();
        }
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new()).ok()?;

        let em = f32::from(font.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = glyphs.map(|(glyph, position)| Glyph {
            id: GlyphId::new(glyph.glyph_id),
            cluster: glyph.cluster as usize,
            advance: position.x_advance as f32 / em,
        });
        Some(glyphs.collect())
    }

    fn load(&self) -> Option<&(Bytes, Font)> {
        self.loaded.get_or_init(|| self.read()).as_ref()
    }

    fn read(&self) -> Option<(Bytes, Font)> {
        let bytes: Bytes = match &self.info.source {
            Source::Binary(bytes) | Source::SharedFile(_, bytes) => bytes.clone(),
            Source::File(path) => Arc::new(std::fs::read(path).ok()?),
        };
        Some((bytes.clone(), Font::new(bytes, self.info.index)?))
    }

    fn ranges(&self) -> Vec<(u32, u32)> {
        let Some((_, font)) = self.read() else { return Vec::new() };
        let mut codes: Vec<u32> = font.charmap().unicodes().map(|(code, _)| code).collect();
        codes.sort_unstable();
        codes.chunk_by(|a, b| b - a <= 1).map(|run| (run[0], run[run.len() - 1])).collect()
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.info.post_script_name)
    }
}
