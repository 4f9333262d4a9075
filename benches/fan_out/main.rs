//! How fast a message reaches a crowd: sadari against a floor, Redis and NATS.
//!
//! This process only directs. Every server is a process of its own, and so is the load on each,
//! because one process may not be allowed the descriptors for four crowds. The floor and the
//! loads are this same program, started again with a hidden flag.

mod contender;
mod floor;
mod load;
mod options;
mod process;
mod procfs;
mod report;
mod results;
mod rig;
mod run;
mod scenario;
mod server;
mod solo;
mod websocket;

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Parser;

use contender::Contender;
use options::Options;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without `--bench` and with flags meant for tests.
    if !std::env::args().any(|argument| argument == "--bench") {
        eprintln!("fan_out is a benchmark: run it with `cargo bench`");
        return Ok(());
    }
    ensure!(cfg!(target_os = "linux"), "this benchmark needs Linux: it reads /proc and pins cores");
    let options = Options::parse();
    match &options.as_load {
        Some(target) => load::obey(serde_json::from_str(target)?),
        None if options.as_floor => floor::serve(),
        None => direct(options),
    }
}

fn direct(mut options: Options) -> Result<()> {
    let started = Instant::now();
    // Every child inherits the raised limit.
    #[cfg(unix)]
    {
        let needed = server::capacity_for(options.largest_room()) as u64;
        let allowed = rlimit::increase_nofile_limit(u64::MAX)?;
        ensure!(allowed >= needed, "{needed} open files are needed, and {allowed} are allowed");
    }
    let baseline = options.baseline.as_deref();
    match baseline {
        Some(_) => drop(Contender::Baseline.program(baseline)?),
        None => options.contenders.retain(|&contender| contender != Contender::Baseline),
    }
    println!("{}", report::setting(&options.contenders, baseline)?);
    options.contenders.retain(|contender| contender.program(baseline).is_ok());
    ensure!(!options.contenders.is_empty(), "none of the chosen servers is installed");
    for plan in options.plans() {
        println!("{}", report::tables(&plan, &run::measure(&plan)?));
    }
    eprintln!("every check passed, in {:.0?}", started.elapsed());
    Ok(())
}
