//! PostgreSQL and Redis servers that belong to one test, which can stop and start them.

use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};

use podium_service::platform::db::{Db, Location, postgres};
use sea_orm::sqlx::{AssertSqlSafe, Executor};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::Child;

use super::eventually;

/// Finds a free port below the range that the system assigns by itself, so that the port stays free
/// while a test has its server stopped.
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

    /// Runs statements as the superuser, even while the database is read-only by default.
    pub async fn administer(&self, statements: &[&str]) {
        let mut connection = postgres::connect(&self.url()).await.unwrap();
        for statement in statements {
            connection.execute(AssertSqlSafe(*statement)).await.unwrap();
        }
    }

    /// Makes a certificate authority and a certificate from it for `localhost`, and turns TLS on.
    /// Returns the folder that holds `ca.crt` and `other.crt`, an authority that has signed
    /// nothing.
    pub async fn with_tls(&self) -> &Path {
        let script = "new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'
            $new -subj /CN=ca -keyout ca.key -out ca.crt
            $new -subj /CN=other -keyout other.key -out other.crt
            $new -subj /CN=localhost -CA ca.crt -CAkey ca.key -keyout data/server.key -out data/server.crt \
                -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        assert!(self.as_owner("sh").args(["-ec", script]).status().unwrap().success());
        self.administer(&["ALTER SYSTEM SET ssl = on"]).await;
        self.stop();
        self.start();
        self.dir.path()
    }

    /// Starts PgBouncer in front of this server, with `settings` added to its configuration.
    /// Returns the process and the URL that connects through PgBouncer.
    pub async fn pooler(&self, settings: &str) -> (Child, String) {
        let port = spare_port();
        let dir = self.dir.path();
        let config = format!(
            "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n{settings}\n",
            self.port
        );
        std::fs::write(dir.join("users.txt"), "\"podium\" \"\"\n").unwrap();
        std::fs::write(dir.join("pgbouncer.ini"), config).unwrap();
        let mut command = tokio::process::Command::new("/usr/sbin/pgbouncer");
        command
            .args(self.is_root.then_some("--user=postgres"))
            .arg("pgbouncer.ini")
            .current_dir(dir);
        let child = command
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .expect("this test needs PgBouncer");
        eventually("PgBouncer listens", async || {
            TcpStream::connect(("127.0.0.1", port)).await.is_ok()
        })
        .await;
        (child, format!("postgres://podium@127.0.0.1:{port}/postgres"))
    }

    pub fn start(&self) {
        let options = format!(
            "-h 127.0.0.1 -p {} -c unix_socket_directories='' -c fsync=off -c max_connections=200",
            self.port
        );
        assert!(self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]));
    }

    /// Stops the server without a checkpoint, as a crash would.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    /// Runs one of PostgreSQL's programs and returns whether it succeeded. Debian keeps these
    /// programs off the PATH, so `pg_config` is asked where they are.
    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let folder = Command::new("pg_config")
            .arg("--bindir")
            .output()
            .expect("this test needs PostgreSQL")
            .stdout;
        let program = format!("{}/{program}", String::from_utf8(folder).unwrap().trim());
        let mut command = self.as_owner(&program);
        tokio::task::block_in_place(|| {
            command.args(["-D", "data"]).args(arguments).status().unwrap().success()
        })
    }

    fn as_owner(&self, program: &str) -> Command {
        let as_owner: &[&str] =
            if self.is_root { &["runuser", "-u", "postgres", "--"] } else { &["env"] };
        let mut command = Command::new(as_owner[0]);
        command.args(&as_owner[1..]).arg(program);
        command.current_dir(self.dir.path()).stdout(Stdio::null()).stderr(Stdio::null());
        command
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

    /// Starts Redis with no data, because it saves nothing to disk.
    pub async fn start(&mut self) {
        let mut command = tokio::process::Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--save", "", "--port", &self.port.to_string()]);
        let child = command.stdout(Stdio::null()).kill_on_drop(true).spawn();
        self.child = Some(child.expect("this test needs Redis"));
        eventually("Redis listens", async || {
            TcpStream::connect(("127.0.0.1", self.port)).await.is_ok()
        })
        .await;
    }

    pub async fn stop(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }
}
