//! Colours, in sRGB.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Color {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * opacity).round() as u8, ..self }
    }

    /// Interpolates from this colour, when `share` is 0, to `other`, when it is 1.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8
        };
        let rgb = std::array::from_fn(|channel| mix(self.rgb[channel], other.rgb[channel]));
        Self { rgb, alpha: mix(self.alpha, other.alpha) }
    }
}

impl From<Color> for tiny_skia::Color {
    fn from(Color { rgb: [red, green, blue], alpha }: Color) -> Self {
        Self::from_rgba8(red, green, blue, alpha)
    }
}
