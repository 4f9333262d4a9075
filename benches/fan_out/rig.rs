//! One server, and the load process that holds its crowd.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use core_affinity::CoreId;

use crate::contender::Contender;
use crate::load::{Done, Order, Reply, Target};
use crate::options::{Cores, Plan};
use crate::process::Process;
use crate::procfs;
use crate::server::{Limits, Server};

pub struct Rig {
    pub contender: Contender,
    /// The size of crowd that it was started for.
    pub members: usize,
    is_websocket: bool,
    empty_bytes: u64,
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
    /// What the crowd received.
    pub bytes: u64,
}

impl Rig {
    pub fn start(
        plan: &Plan,
        contender: Contender,
        members: usize,
        limits: Limits,
    ) -> Result<Self> {
        let (server_core, load_core) = choose(plan.cores)?.unzip();
        let server = Server::start(plan, contender, members, limits, server_core)?;
        let is_websocket = contender.uses_websocket(plan.clients);
        let dialect = contender.dialect(plan.clients);
        let target = Target { address: server.address, dialect, is_websocket };
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--bench", "--as-load", &serde_json::to_string(&target)?]);
        let load = Process::start(&mut command, load_core)?;
        let mut rig = Self { contender, members, is_websocket, empty_bytes: 0, server, load };
        rig.run(Order::CatchUp)?;
        rig.empty_bytes = rig.resident_bytes()?;
        Ok(rig)
    }

    pub fn run(&mut self, order: Order) -> Result<Cost> {
        // Pings that came while the others had their turns are no part of this one.
        let ready = if self.is_websocket { self.time(Order::CatchUp).map(drop) } else { Ok(()) };
        let cost = ready.and_then(|()| self.time(order));
        cost.with_context(|| format!("{}: {order:?}{}", self.contender, self.server.log_tail()))
    }

    /// A crowd comes in by this order, and is then checked.
    pub fn enter(&mut self, order: Order) -> Result<Cost> {
        let cost = self.run(order)?;
        self.run(Order::RollCall)?;
        Ok(cost)
    }

    /// A draw is finished by this order, and is then checked.
    pub fn draw(&mut self, order: Order) -> Result<Cost> {
        let cost = self.run(order)?;
        self.run(Order::CheckDraw)?;
        Ok(cost)
    }

    pub fn resident_bytes(&self) -> Result<u64> {
        procfs::resident_bytes(self.server.process.id())
    }

    /// The growth in resident memory since the start, divided by the members.
    pub fn bytes_a_member(&self) -> Result<f64> {
        Ok(self.resident_bytes()?.saturating_sub(self.empty_bytes) as f64 / self.members as f64)
    }

    fn time(&mut self, order: Order) -> Result<Cost> {
        let cpu_before = procfs::cpu_time(self.server.process.id())?;
        self.load.write_line(&serde_json::to_string(&order)?)?;
        let reply: Reply = serde_json::from_str(&self.load.read_line()?)?;
        let Done { elapsed, bytes } = reply.map_err(|failure| anyhow!(failure))?;
        self.server.wait_until_idle()?;
        let server_cpu = procfs::cpu_time(self.server.process.id())?.saturating_sub(cpu_before);
        Ok(Cost { elapsed, server_cpu, bytes })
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
