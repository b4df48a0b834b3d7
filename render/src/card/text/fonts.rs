//! Finds the face for a font family or a character among the bundled fonts, the operator's fonts
//! and the system's fonts.
//!
//! Fonts are parsed on first use. The system's fonts are searched only for something that the
//! others lack.

use std::sync::OnceLock;

use fontdb::Database;
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStyle};

use super::face::{Face, FontFile};
use crate::paint::INTER;

static EMOJI: &[u8] = include_bytes!("../../../fonts/Twemoji.ttf");
static DISPLAY: &[u8] = include_bytes!("../../../fonts/InterDisplay-Black.otf");

/// An index into a list of all faces: the bundled ones, then the operator's, then the system's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FaceId(usize);

impl FaceId {
    const INTER: Self = Self(0);
    pub const EMOJI: Self = Self(2);

    /// A `font-family` name that makes the rasteriser use exactly this face.
    pub fn family(self) -> String {
        format!("podium-face-{}", self.0)
    }

    fn from_family(family: &str) -> Option<Self> {
        family.strip_prefix("podium-face-")?.parse().ok().map(Self)
    }
}

#[derive(Debug)]
pub struct Fonts {
    files: Vec<FontFile>,
    own: OnceLock<Vec<Face>>,
    system: OnceLock<Vec<Face>>,
}

impl Fonts {
    pub fn new(custom: Vec<FontFile>) -> Self {
        let bundled = [INTER, DISPLAY, EMOJI].map(FontFile::bundled);
        let files = bundled.into_iter().chain(custom).collect();
        Self { files, own: OnceLock::new(), system: OnceLock::new() }
    }

    pub fn face(&self, id: FaceId) -> Option<&Face> {
        let own = self.own();
        own.get(id.0).or_else(|| self.system().get(id.0 - own.len()))
    }

    /// Returns the family's face that best matches the weight and style.
    pub fn find(&self, family: &str, weight: u16, italic: bool) -> Option<FaceId> {
        let nearest = |faces: &[Face]| {
            let named = faces.iter().enumerate().filter(|(_, face)| face.has_family(family));
            named.min_by_key(|(_, face)| distance(face, weight, italic)).map(|(index, _)| index)
        };
        nearest(self.own()).or_else(|| Some(self.own().len() + nearest(self.system())?)).map(FaceId)
    }

    /// Returns the faces that have a character, with the system's faces last.
    pub fn with_character(&self, character: char) -> impl Iterator<Item = (FaceId, &Face)> {
        let system = std::iter::once_with(|| self.system()).flatten();
        let faces = self.own().iter().chain(system).enumerate();
        faces.filter(move |(_, face)| face.has(character)).map(|(id, face)| (FaceId(id), face))
    }

    fn own(&self) -> &[Face] {
        self.own.get_or_init(|| self.files.iter().flat_map(FontFile::faces).collect())
    }

    /// Returns the system's faces, with those that look most like the bundled ones first. The order
    /// is the same on every start.
    fn system(&self) -> &[Face] {
        self.system.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            let mut faces: Vec<Face> = database.faces().cloned().map(Face::new).collect();
            // macOS has a font with a placeholder for every character.
            faces.retain(|face| !face.info.post_script_name.contains("LastResort"));
            faces.sort_by_cached_key(|face| {
                let name = face.info.post_script_name.clone();
                (face.info.monospaced, !name.contains("Sans"), distance(face, 700, false), name)
            });
            faces
        })
    }
}

fn distance(face: &Face, weight: u16, italic: bool) -> (bool, bool, u16) {
    let slanted = face.info.style != fontdb::Style::Normal;
    let stretched = face.info.stretch != fontdb::Stretch::Normal;
    (slanted != italic, stretched, face.info.weight.0.abs_diff(weight))
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let italic = font.style() != FontStyle::Normal;
        let found = font.families().iter().find_map(|family| match family {
            FontFamily::Named(name) => {
                FaceId::from_family(name).or_else(|| self.find(name, font.weight(), italic))
            }
            _ => None,
        });
        Some(FontKey(found.unwrap_or(FaceId::INTER).0 as u64))
    }

    fn select_fallback(&self, character: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.with_character(character)
            .map(|(id, _)| FontKey(id.0 as u64))
            .find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.face(FaceId(key.0 as usize))?.data()
    }
}

#[cfg(test)]
mod tests {
    use crate::card::{Card, Renderer, Shape};

    fn titled(title: &str) -> Card {
        Card { title: title.to_owned(), ..Card::default() }
    }

    #[test]
    fn fonts_are_loaded_only_when_text_needs_them() {
        let renderer = Renderer::new(None).unwrap();
        assert!(renderer.fonts.own.get().is_none());

        renderer.png(&titled("Zoë Nguyễn Дмитрий Νίκος A♠ 👩🏽‍🚀 🇺🇦 1️⃣ ❤️"), Shape::Preview).unwrap();
        assert!(renderer.fonts.system.get().is_none());

        renderer.svg(&titled("שלום"), Shape::Preview).unwrap();
        assert!(renderer.fonts.system.get().is_some());
    }

    #[test]
    fn a_script_without_a_font_is_spelt_in_the_png_and_kept_in_the_svg() {
        let renderer = Renderer::new(None).unwrap();
        renderer.fonts.system.set(Vec::new()).unwrap();
        let png = |title| renderer.png(&titled(title), Shape::Preview).unwrap();

        assert!(png("王伟") == png("Wang Wei"));
        assert!(renderer.svg(&titled("王伟"), Shape::Preview).unwrap().contains(">王伟</text>"));
    }
}
