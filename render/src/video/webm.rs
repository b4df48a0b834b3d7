//! Encodes VP9 in a WebM file by running the ffmpeg on the `PATH`. ffmpeg is given only pixels, and
//! never any text from a user.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Encoder, FRAME_RATE, KEYFRAME_INTERVAL, Yuv};
use crate::{Error, Result};

const PROGRAM: &str = "ffmpeg";
const CODEC: &str = "libvpx-vp9";
const COLOR_FLAGS: &str =
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
const VIDEO_FILE: &str = "video.webm";
const LOG_FILE: &str = "log";

pub struct Webm {
    ffmpeg: Child,
    /// ffmpeg writes to a file in this folder. It can't write to a pipe, because it has to seek
    /// back to fill in the duration and the index.
    folder: TempDir,
}

impl Webm {
    pub fn is_available() -> bool {
        has_codec(PROGRAM)
    }

    pub fn start(size: (u32, u32)) -> Result<Self> {
        Self::start_with(PROGRAM, size)
    }

    fn start_with(program: &str, (width, height): (u32, u32)) -> Result<Self> {
        if !has_codec(program) {
            return Err(Error::NoFfmpeg);
        }
        let folder = TempDir::with_prefix("podium-video-")?;
        let arguments = format!(
            "-loglevel error \
             -f rawvideo -pixel_format yuv420p -video_size {width}x{height} \
             -framerate {FRAME_RATE} {COLOR_FLAGS} -i pipe:0 \
             -c:v {CODEC} -deadline realtime -cpu-used 8 -threads 1 -static-thresh 1 \
             -crf 24 -qmin 22 -b:v 0 -g {KEYFRAME_INTERVAL} {COLOR_FLAGS}"
        );
        let ffmpeg = Command::new(program)
            .args(arguments.split_whitespace())
            .arg(folder.path().join(VIDEO_FILE))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(folder.path().join(LOG_FILE))?)
            .spawn()?;
        Ok(Self { ffmpeg, folder })
    }

    /// Closes ffmpeg's input and waits for it to end.
    fn close(&mut self) -> Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let log = fs::read(self.folder.path().join(LOG_FILE))?;
        let log = String::from_utf8_lossy(&log);
        let reason = log.lines().next().unwrap_or("it gave no reason");
        Err(Error::Encoding(format!("ffmpeg ended with {status}: {reason}")))
    }
}

impl Encoder for Webm {
    fn push(&mut self, picture: &Yuv, _has_changed: bool) -> Result<()> {
        let input =
            self.ffmpeg.stdin.as_mut().ok_or_else(|| Error::encoding("ffmpeg has ended"))?;
        let written = picture.planes.iter().try_for_each(|plane| input.write_all(plane));
        // If the write failed, prefer ffmpeg's own error message to "broken pipe".
        written.or_else(|error| self.close().and(Err(error.into())))
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.close()?;
        Ok(fs::read(self.folder.path().join(VIDEO_FILE))?)
    }
}

impl Drop for Webm {
    fn drop(&mut self) {
        // Both calls do nothing if ffmpeg has already exited. The folder is deleted after this
        // method returns, when nothing can still be writing to it.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}

fn has_codec(program: &str) -> bool {
    let listing = Command::new(program).arg("-encoders").stdin(Stdio::null()).output();
    listing.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains(CODEC))
}

#[cfg(test)]
mod tests {
    use nix::errno::Errno;
    use nix::sys::signal;
    use nix::unistd::Pid;

    use super::*;
    use crate::paint::{Canvas, theme};

    const SIZE: (u32, u32) = (640, 640);

    fn blank() -> Yuv {
        Yuv::new(&Canvas::new(SIZE, theme::BACKGROUND).unwrap())
    }

    #[test]
    fn a_missing_program_or_one_without_vp9_is_named_as_the_reason() {
        for program in ["no-such-ffmpeg", "true"] {
            assert!(matches!(Webm::start_with(program, SIZE), Err(Error::NoFfmpeg)));
        }
    }

    #[test]
    #[ignore = "needs ffmpeg"]
    fn an_abandoned_video_leaves_no_process_and_no_file() {
        let mut webm = Webm::start(SIZE).unwrap();
        webm.push(&blank(), true).unwrap();
        let process = Pid::from_raw(webm.ffmpeg.id() as i32);
        let folder = webm.folder.path().to_owned();
        drop(webm);
        assert_eq!(signal::kill(process, None), Err(Errno::ESRCH));
        assert!(!folder.exists());
    }

    #[test]
    #[ignore = "needs ffmpeg"]
    fn a_failure_gives_ffmpegs_own_reason() {
        let error = Webm::start((0, 0)).unwrap().push(&blank(), true).unwrap_err().to_string();
        assert!(
            error.contains("ffmpeg ended with exit status") && error.contains("0x0"),
            "{error}"
        );
    }
}
