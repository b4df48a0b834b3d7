//! The options for a hand's video.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// 1080 × 1080
    #[default]
    Square,
    /// 1920 × 1080
    Landscape,
}

impl Shape {
    /// Width and height, in pixels.
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Square => (1080, 1080),
            Self::Landscape => (1920, 1080),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// H.264, which needs nothing installed.
    #[default]
    Mp4,
    /// VP9, which needs ffmpeg.
    Webm,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub shape: Shape,
    pub format: Format,
    /// The playback speed, which is clamped to the range from 0.5 to 2.
    pub speed: f32,
    /// If there is a title, the video opens with a title card that shows the title, the stakes and
    /// the hand's summary.
    pub title: Option<String>,
    /// A small line of text at the bottom of every frame.
    pub watermark: Option<String>,
    /// Whether hands that are face up show their chance of winning.
    pub equities: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            shape: Shape::default(),
            format: Format::default(),
            speed: 1.0,
            title: None,
            watermark: None,
            equities: false,
        }
    }
}
