//! The real binary, as a process of its own.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::process::{Child, Command};

use super::client::Address;
use super::{Client, Storage, TEST_TIMEOUT, eventually};

/// The `podium` command, unaffected by any settings or programs in the tester's environment.
pub fn podium<S: AsRef<std::ffi::OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podium"));
    command
        .args(arguments)
        .env_clear()
        .env("PATH", "/nowhere")
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}

pub struct Process {
    child: Child,
    output: PathBuf,
    address: Address,
}

impl Process {
    pub async fn serve(storage: &Storage, flags: &[&str]) -> Self {
        let mut command = podium(["serve"]);
        command.args(storage.serving_flags()).args(flags);
        Self::start(command, storage, Address::default()).await
    }

    /// Starts a server that must refuse to start, and returns the last line that it printed.
    pub async fn refusal(storage: &Storage, flags: &[&str]) -> String {
        let mut command = podium(["serve"]);
        command.args(storage.serving_flags()).args(flags);
        let mut process = Self::spawn(command, storage, Address::default());
        assert!(!process.wait().await.success());
        assert!(!process.output().contains("serving"), "{}", process.output());
        process.output().lines().last().unwrap().to_owned()
    }

    pub async fn work(storage: &Storage, flags: &[&str]) -> Self {
        let mut command = podium(["worker"]);
        command.args(flags);
        let process = Self::spawn(command, storage, Address::default());
        process.word_after("working").await;
        process
    }

    pub async fn demo(storage: &Storage) -> Self {
        let mut command = podium(["demo"]);
        command.env("TMPDIR", storage.dir.path()).env("PODIUM_DATA_DIR", storage.dir.path());
        Self::start(command, storage, Address::default()).await
    }

    /// Starts `podium demo` with `--data-dir`, so that its data is kept when it stops.
    pub async fn demo_in(storage: &Storage) -> Self {
        let mut command = podium(["demo", "--data-dir"]);
        command.arg(storage.dir.path());
        Self::start(command, storage, Address::default()).await
    }

    /// Kills the process without warning, and starts a new server on the same data.
    pub async fn crash_and_restart(self, storage: &Storage) -> Self {
        self.crash_and_restart_with(storage, &[]).await
    }

    pub async fn crash_and_restart_with(mut self, storage: &Storage, flags: &[&str]) -> Self {
        self.kill().await;
        self.serve_again(storage, flags).await
    }

    /// Starts a server in place of this one, which must have stopped. Existing clients call the new
    /// server.
    pub async fn serve_again(&self, storage: &Storage, flags: &[&str]) -> Self {
        let mut command = podium(["serve"]);
        command.args(storage.serving_flags()).args(flags);
        Self::start(command, storage, self.address.clone()).await
    }

    async fn start(command: Command, storage: &Storage, address: Address) -> Self {
        let process = Self::spawn(command, storage, address);
        let find = || {
            let output = process.output();
            let (_, rest) =
                output.split_once(" address=").or(output.split_once(r#""address":""#))?;
            rest.split_once([' ', '"'])?.0.parse().ok()
        };
        eventually("it serves", async || find().is_some()).await;
        process.address.set(find().unwrap());
        process
    }

    fn spawn(mut command: Command, storage: &Storage, address: Address) -> Self {
        let output = storage.dir.path().join("output.txt");
        let file = std::fs::File::create(&output).unwrap();
        command.args(["--listen", "127.0.0.1:0"]).stdout(file.try_clone().unwrap()).stderr(file);
        Self { child: command.spawn().unwrap(), output, address }
    }

    /// Everything that the process has printed and logged.
    pub fn output(&self) -> String {
        std::fs::read_to_string(&self.output).unwrap()
    }

    /// Waits until the process prints `marker`, and returns the next word of its output.
    pub async fn word_after(&self, marker: &str) -> String {
        let find = || {
            let output = self.output();
            Some(
                output
                    .split_once(marker)?
                    .1
                    .trim_start()
                    .split_once(char::is_whitespace)?
                    .0
                    .to_owned(),
            )
        };
        eventually(&format!("it prints {marker:?}"), async || find().is_some()).await;
        find().unwrap()
    }

    pub fn visitor(&self) -> Client {
        Client::visitor(&self.address)
    }

    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        self.wait().await
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id().unwrap() as i32), signal).unwrap();
    }

    pub async fn wait(&mut self) -> ExitStatus {
        tokio::time::timeout(TEST_TIMEOUT, self.child.wait()).await.unwrap().unwrap()
    }
}
