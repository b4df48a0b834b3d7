//! The errors that rendering can fail with.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the render was cancelled")]
    Cancelled,
    #[error("WebM needs an ffmpeg with the libvpx-vp9 encoder on the PATH; MP4 needs nothing")]
    NoFfmpeg,
    #[error("the picture could not be drawn: {0}")]
    Drawing(String),
    #[error("the cards' design can't be used: {0}")]
    Design(String),
    #[error("the video could not be encoded: {0}")]
    Encoding(String),
    #[error("the video could not be written: {0}")]
    Io(#[from] std::io::Error),
}

impl Error {
    pub(crate) fn drawing(cause: impl ToString) -> Self {
        Self::Drawing(cause.to_string())
    }

    pub(crate) fn encoding(cause: impl ToString) -> Self {
        Self::Encoding(cause.to_string())
    }
}
