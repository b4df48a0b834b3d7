//! VP9 in a WebM file, made by the ffmpeg on the `PATH`. It is given pixels, and never any text.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Encoder, KEYFRAME_INTERVAL, RATE, Yuv};
use crate::{Error, Result};

const PROGRAM: &str = "ffmpeg";
const CODEC: &str = "libvpx-vp9";
const COLORS: &str =
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
const VIDEO: &str = "video.webm";
const LOG: &str = "log";

pub struct Webm {
    ffmpeg: Child,
    /// Through a pipe, ffmpeg couldn't go back to write the duration and the index.
    folder: TempDir,
}

impl Webm {
    pub fn is_available() -> bool {
        let listing = Command::new(PROGRAM).arg("-encoders").stdin(Stdio::null()).output();
        listing.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains(CODEC))
    }

    pub fn start((width, height): (u32, u32)) -> Result<Self> {
        if !Self::is_available() {
            return Err(Error::NoFfmpeg);
        }
        let folder = TempDir::with_prefix("podium-video-")?;
        let arguments = format!(
            "-loglevel error \
             -f rawvideo -pixel_format yuv420p -video_size {width}x{height} -framerate {RATE} \
             {COLORS} -i pipe:0 \
             -c:v {CODEC} -deadline realtime -cpu-used 8 -threads 1 -crf 26 -b:v 0 \
             -g {KEYFRAME_INTERVAL} {COLORS}"
        );
        let ffmpeg = Command::new(PROGRAM)
            .args(arguments.split_whitespace())
            .arg(folder.path().join(VIDEO))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(folder.path().join(LOG))?)
            .spawn()?;
        Ok(Self { ffmpeg, folder })
    }

    /// Closes ffmpeg's input and waits for it to end.
    fn close(&mut self) -> Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let log = fs::read(self.folder.path().join(LOG))?;
        let log = String::from_utf8_lossy(&log);
        let reason = log.lines().next().unwrap_or("it gave no reason");
        Err(Error::Encoding(format!("ffmpeg ended with {status}: {reason}")))
    }
}

impl Encoder for Webm {
    fn push(&mut self, picture: &Yuv) -> Result<()> {
        let input =
            self.ffmpeg.stdin.as_mut().ok_or_else(|| Error::encoding("ffmpeg has ended"))?;
        let written = picture.planes.iter().try_for_each(|plane| input.write_all(plane));
        // Why ffmpeg stopped says more than the broken pipe does.
        written.or_else(|error| self.close().and(Err(error.into())))
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.close()?;
        Ok(fs::read(self.folder.path().join(VIDEO))?)
    }
}

impl Drop for Webm {
    fn drop(&mut self) {
        // Both do nothing if it has ended. The folder goes afterwards, when nothing writes to it.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}
