//! A PostgreSQL and a Redis of a test's own, which it can stop and start.

use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use podium_service::db::{Db, Location};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::Child;

use super::eventually;

/// One that stays free while its server is down, because it is below those that the system hands out.
pub fn spare_port() -> u16 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || {
        10_000 + ((std::process::id() * 97 + TRIED.fetch_add(1, Ordering::Relaxed)) % 20_000) as u16
    };
    std::iter::repeat_with(next)
        .find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok())
        .unwrap()
}

pub struct Postgres {
    dir: TempDir,
    port: u16,
    /// PostgreSQL refuses to run as root.
    is_root: bool,
}

impl Postgres {
    pub fn new() -> Self {
        let dir = TempDir::new().unwrap();
        let is_root = dir.path().metadata().unwrap().uid() == 0;
        if is_root {
            assert!(
                Command::new("chown").arg("postgres").arg(dir.path()).status().unwrap().success()
            );
        }
        let postgres = Self { dir, port: spare_port(), is_root };
        assert!(postgres.run(
            "initdb",
            &["--auth=trust", "--username=podium", "--encoding=UTF8", "--no-locale", "--no-sync"]
        ));
        postgres.start();
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://podium@127.0.0.1:{}/postgres", self.port)
    }

    pub async fn connect(&self) -> Db {
        Db::connect(&Location::Postgres(self.url())).await.unwrap()
    }

    pub fn start(&self) {
        let options = format!(
            "-h 127.0.0.1 -p {} -c unix_socket_directories='' -c fsync=off -c max_connections=200",
            self.port
        );
        assert!(self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]));
    }

    /// Without a checkpoint, as in a crash.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    /// Debian keeps the server's programs off the PATH, and `pg_config` knows where.
    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let folder = Command::new("pg_config")
            .arg("--bindir")
            .output()
            .expect("this test needs PostgreSQL")
            .stdout;
        let program = format!("{}/{program}", String::from_utf8(folder).unwrap().trim());
        let as_owner: &[&str] =
            if self.is_root { &["runuser", "-u", "postgres", "--"] } else { &["env"] };
        let mut command = Command::new(as_owner[0]);
        command.args(&as_owner[1..]).args([&program, "-D", "data"]).args(arguments);
        command.current_dir(self.dir.path()).stdout(Stdio::null()).stderr(Stdio::null());
        tokio::task::block_in_place(|| command.status().unwrap().success())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

pub struct Redis {
    port: u16,
    child: Option<Child>,
}

impl Redis {
    pub async fn new() -> Self {
        let mut redis = Self { port: spare_port(), child: None };
        redis.start().await;
        redis
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// It is empty each time.
    pub async fn start(&mut self) {
        let mut command = tokio::process::Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--save", "", "--port", &self.port.to_string()]);
        self.child = Some(
            command
                .stdout(Stdio::null())
                .kill_on_drop(true)
                .spawn()
                .expect("this test needs Redis"),
        );
        eventually("Redis listens", async || {
            TcpStream::connect(("127.0.0.1", self.port)).await.is_ok()
        })
        .await;
    }

    pub async fn stop(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }
}
