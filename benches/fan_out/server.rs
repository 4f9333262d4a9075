//! Starts each contender on loopback, as a rule set up so that no limit or chore holds it back.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use core_affinity::CoreId;
use tempfile::TempDir;

use crate::contender::{Clients, Contender};
use crate::options::Plan;
use crate::process::{PATIENCE, Process};
use crate::procfs;

/// sadari's own, given to the floor and Redis. NATS takes the system's largest.
pub const BACKLOG: i32 = 4096;

/// How sadari and the floor say where they are.
pub const LISTENING: &str = "listening on ";

const LISTENING_FOR_PHONES: &str = "web on ";

pub const HOST_KEY: &str = "benchmark";

const LOG: &str = "log";

/// Which of sadari's limits apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    Lifted,
    /// There is room for everyone, but lines are paced as usual. [`HOST_KEY`] makes a host.
    Paced,
    Default,
}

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
    pub fn start(
        plan: &Plan,
        contender: Contender,
        members: usize,
        limits: Limits,
        core: Option<CoreId>,
    ) -> Result<Self> {
        // The system's temporary folder may be in memory, where storing a draw would be free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let log = File::options().create(true).append(true).open(folder.path().join(LOG))?;
        let mut command = Command::new(contender.program(plan.baseline.as_deref())?);
        // No configuration or variable of whoever runs this may reach a server.
        command.env_clear().current_dir(&folder).stderr(log);
        let (capacity, is_websocket) =
            (capacity_for(members), contender.uses_websocket(plan.clients));
        let mut chosen = None;
        match contender {
            Contender::Sadari | Contender::Baseline | Contender::SadariTcp => {
                configure_sadari(&mut command, plan.clients, limits, capacity);
            }
            Contender::SadariColour => {
                configure_sadari(&mut command, plan.clients, limits, capacity);
                command.arg("--color");
            }
            Contender::Floor => {
                command.args(["--bench", "--as-floor"]);
            }
            // These cannot pick a port and tell it.
            Contender::Redis | Contender::Nats => {
                let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
                let settings = if contender == Contender::Nats {
                    command.arg("--config");
                    nats_settings(address, capacity, is_websocket)
                } else {
                    redis_settings(address, capacity)
                };
                let file = folder.path().join("server.conf");
                fs::write(&file, settings)?;
                command.arg(file);
                chosen = Some(address);
            }
        }
        let mut process = Process::start(&mut command, core)?;
        let address = match chosen {
            Some(address) => wait_until("it listens", || Ok(TcpStream::connect(address).is_ok()))
                .map(|()| address),
            None if is_websocket && contender == Contender::Sadari => {
                process.read_line().and_then(|_| announced(&mut process, LISTENING_FOR_PHONES))
            }
            None => announced(&mut process, LISTENING),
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

fn configure_sadari(command: &mut Command, clients: Clients, limits: Limits, capacity: usize) {
    command.args(["--bind", "127.0.0.1", "--port", "0", "--history", "history.db"]);
    if clients == Clients::Terminals {
        command.args(["--start", "room", "--web-port", "off"]);
    }
    if limits != Limits::Default {
        let sizes = ["SADARI_CONNECTIONS", "SADARI_ROOM_MEMBERS", "SADARI_ROOMS"];
        command.envs(sizes.map(|size| (size, capacity.to_string())));
        command.env("SADARI_IDLE_SECONDS", "0");
    }
    match limits {
        Limits::Lifted => command.env("SADARI_BROADCASTS_PER_SECOND", "0"),
        Limits::Paced => command.env("SADARI_HOST_KEY", HOST_KEY),
        Limits::Default => command,
    };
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

fn nats_settings(address: SocketAddr, capacity: usize, is_websocket: bool) -> String {
    let listening = if is_websocket {
        let ip = address.ip();
        format!("listen: \"{ip}:-1\", websocket {{ listen: \"{address}\", no_tls: true }}")
    } else {
        format!("listen: \"{address}\"")
    };
    format!(
        "{listening}
         max_connections: {capacity}
         ping_interval: \"24h\"
         write_deadline: \"{PATIENCE:?}\""
    )
}

fn announced(process: &mut Process, start: &str) -> Result<SocketAddr> {
    let line = process.read_line()?;
    let address = line.strip_prefix(start).with_context(|| format!("it said {line:?}"))?;
    Ok(address.parse()?)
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
