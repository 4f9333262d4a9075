//! Starts each contender on loopback, set up so that no limit or chore holds it back.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use core_affinity::CoreId;
use tempfile::TempDir;

use crate::contender::Contender;
use crate::process::{PATIENCE, Process};
use crate::procfs;

/// sadari's own, given to the floor and Redis. NATS takes the system's largest.
pub const BACKLOG: i32 = 4096;

/// How sadari and the floor say where they are.
pub const LISTENING: &str = "listening on ";

const LOG: &str = "log";

pub struct Server {
    pub address: SocketAddr,
    pub process: Process,
    /// After `process`, so that it is removed once nothing writes there.
    folder: TempDir,
}

/// Room for the members, for whoever else a scenario connects, and for a server's own files.
pub fn capacity_for(members: usize) -> usize {
    members + 1000
}

impl Server {
    pub fn start(contender: Contender, members: usize, core: Option<CoreId>) -> Result<Self> {
        // The system's temporary folder may be in memory, where storing a draw would be free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let log = File::options().create(true).append(true).open(folder.path().join(LOG))?;
        let mut command = Command::new(contender.program()?);
        // No configuration or variable of whoever runs this may reach a server.
        command.env_clear().current_dir(&folder).stderr(log);
        let chosen = configure(&mut command, contender, capacity_for(members), folder.path())?;
        let mut process = Process::start(&mut command, core)?;
        let address = match chosen {
            Some(address) => wait_until("it listens", || Ok(TcpStream::connect(address).is_ok()))
                .map(|()| address),
            None => announced_address(&mut process),
        };
        let address = address
            .with_context(|| format!("{contender} did not start{}", log_tail(folder.path())))?;
        Ok(Self { address, process, folder })
    }

    /// Waits out work that trails a round, such as collecting garbage, so that it does not fall
    /// in the turn of the next server on the same core.
    pub fn wait_until_idle(&self) -> Result<()> {
        let mut idle_looks = 0;
        wait_until("the server is idle", || {
            idle_looks = if procfs::is_busy(self.process.id())? { 0 } else { idle_looks + 1 };
            Ok(idle_looks == 3)
        })
    }

    pub fn log_tail(&self) -> String {
        log_tail(self.folder.path())
    }
}

/// Gives the address, for the servers that cannot pick a port and tell it.
fn configure(
    command: &mut Command,
    contender: Contender,
    capacity: usize,
    folder: &Path,
) -> Result<Option<SocketAddr>> {
    let settings: fn(SocketAddr, usize) -> String = match contender {
        Contender::Sadari => {
            command.args(["--bind", "127.0.0.1", "--port", "0", "--web-port", "off"]);
            command.args(["--start", "room", "--history", "history.db"]);
            command.envs([("SADARI_BROADCASTS_PER_SECOND", "0"), ("SADARI_IDLE_SECONDS", "0")]);
            let limits = ["SADARI_CONNECTIONS", "SADARI_ROOM_MEMBERS", "SADARI_ROOMS"];
            command.envs(limits.map(|limit| (limit, capacity.to_string())));
            return Ok(None);
        }
        Contender::Floor => {
            command.args(["--bench", "--as-floor"]);
            return Ok(None);
        }
        Contender::Redis => redis_settings,
        Contender::Nats => {
            command.arg("--config");
            nats_settings
        }
    };
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
    let file = folder.join("server.conf");
    fs::write(&file, settings(address, capacity))?;
    command.arg(file);
    Ok(Some(address))
}

fn redis_settings(address: SocketAddr, capacity: usize) -> String {
    let (ip, port) = (address.ip(), address.port());
    format!(
        "bind {ip}
         port {port}
         tcp-backlog {BACKLOG}
         maxclients {capacity}
         timeout 0
         save \"\"
         appendonly no
         client-output-buffer-limit pubsub 0 0 0
         logfile {LOG}"
    )
}

fn nats_settings(address: SocketAddr, capacity: usize) -> String {
    format!(
        "listen: \"{address}\"
         max_connections: {capacity}
         ping_interval: \"24h\"
         write_deadline: \"{PATIENCE:?}\""
    )
}

fn announced_address(process: &mut Process) -> Result<SocketAddr> {
    let line = process.read_line()?;
    Ok(line.strip_prefix(LISTENING).with_context(|| format!("it said {line:?}"))?.parse()?)
}

fn wait_until(what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    let deadline = Instant::now() + PATIENCE;
    while !holds()? {
        ensure!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(1));
    }
    Ok(())
}

/// For an error message, since the log is removed with its folder.
fn log_tail(folder: &Path) -> String {
    let log = fs::read_to_string(folder.join(LOG)).unwrap_or_default();
    let skipped = log.lines().count().saturating_sub(5);
    log.lines().skip(skipped).map(|line| format!("\n    log: {line}")).collect()
}
