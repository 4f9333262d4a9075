//! What Linux says about a process and the machine.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

pub fn resident_bytes(process: u32) -> Result<u64> {
    // Unlike the counters in `status`, this is exact.
    bytes(&format!("/proc/{process}/smaps_rollup"), "Rss")
}

/// The time that its living threads have spent on a core, in the kernel too.
pub fn cpu_time(process: u32) -> Result<Duration> {
    let on_core = |line: &String| -> Result<Duration> {
        Ok(Duration::from_nanos(line.split(' ').next().unwrap_or_default().parse()?))
    };
    of_each_thread(process, "schedstat")?.iter().map(on_core).sum()
}

/// Whether any thread is running, or waiting for a core or the disk.
pub fn is_busy(process: u32) -> Result<bool> {
    let is_awake = |stat: &String| {
        stat.rsplit_once(") ").is_some_and(|(_name, state)| state.starts_with(['R', 'D']))
    };
    Ok(of_each_thread(process, "stat")?.iter().any(is_awake))
}

pub fn machine() -> Result<String> {
    let processor = field("/proc/cpuinfo", "model name").unwrap_or(std::env::consts::ARCH.into());
    let cores = std::thread::available_parallelism()?;
    let gibibytes = bytes("/proc/meminfo", "MemTotal")? as f64 / f64::from(1 << 30);
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease")?;
    Ok(format!("{processor}, {cores} cores, {gibibytes:.0} GiB, Linux {}", kernel.trim()))
}

fn of_each_thread(process: u32, file: &str) -> Result<Vec<String>> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))?;
    // A thread may end between the listing and the reading.
    Ok(threads
        .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join(file)).ok())
        .collect())
}

fn bytes(path: &str, key: &str) -> Result<u64> {
    Ok(field(path, key)?.trim_end_matches(" kB").parse::<u64>()? * 1024)
}

fn field(path: &str, key: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    let (_, value) = fields
        .find(|(name, _)| name.trim() == key)
        .with_context(|| format!("no {key} in {path}"))?;
    Ok(value.trim().to_owned())
}
