//! One server, and the load process that holds its crowd.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use core_affinity::CoreId;

use crate::contender::Contender;
use crate::load::{Order, Reply};
use crate::options::Cores;
use crate::process::Process;
use crate::procfs;
use crate::server::Server;

pub struct Rig {
    pub contender: Contender,
    /// The size of crowd that it was started for.
    pub members: usize,
    /// Ended before the load, so that what lingers in TIME_WAIT holds only the server's port.
    server: Server,
    load: Process,
}

/// What one order took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// By the load's clock.
    pub elapsed: Duration,
    /// Until the server was idle again. Far less than `elapsed` means that the load or the disk
    /// set the pace.
    pub server_cpu: Duration,
}

impl Rig {
    pub fn start(contender: Contender, members: usize, cores: Cores) -> Result<Self> {
        let (server_core, load_core) = choose(cores)?.unzip();
        let server = Server::start(contender, members, server_core)?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--bench", "--contenders", &contender.to_string().to_lowercase()]);
        command.args(["--as-load", &server.address.to_string()]);
        let load = Process::start(&mut command, load_core)?;
        let mut rig = Self { contender, members, server, load };
        rig.run(Order::Nothing)?;
        Ok(rig)
    }

    pub fn run(&mut self, order: Order) -> Result<Cost> {
        let cost = self.time(order);
        cost.with_context(|| format!("{}: {order:?}{}", self.contender, self.server.log_tail()))
    }

    pub fn resident_bytes(&self) -> Result<u64> {
        procfs::resident_bytes(self.server.process.id())
    }

    fn time(&mut self, order: Order) -> Result<Cost> {
        let cpu_before = procfs::cpu_time(self.server.process.id())?;
        self.load.write_line(&serde_json::to_string(&order)?)?;
        let reply: Reply = serde_json::from_str(&self.load.read_line()?)?;
        let elapsed = reply.map_err(|failure| anyhow!(failure))?;
        self.server.wait_until_idle()?;
        let server_cpu = procfs::cpu_time(self.server.process.id())?.saturating_sub(cpu_before);
        Ok(Cost { elapsed, server_cpu })
    }
}

/// The core for the server and the core for the load.
fn choose(cores: Cores) -> Result<Option<(CoreId, CoreId)>> {
    match (cores, core_affinity::get_core_ids().unwrap_or_default().as_slice()) {
        (Cores::Unpinned, _) => Ok(None),
        (Cores::Pinned, &[load, server, ..]) => Ok(Some((server, load))),
        (Cores::Pinned, _) => bail!("pinning needs two cores; try --cores unpinned"),
    }
}
