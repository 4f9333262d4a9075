//! `sadari serve`: the process around a [`Server`].

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use super::{args, signals, startup};
use crate::Server;
use crate::config::Config;

/// How long the exit waits for a disk, or a reader of the log, that has stopped answering.
const LAST_WAIT: Duration = Duration::from_millis(200);

pub fn run(args: args::Serve) -> anyhow::Result<ExitCode> {
    let (mut config, config_file) = args.settings.load(Vec::new(), false)?;
    let log_guard = start_logging();
    fit_descriptors(&mut config);

    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        // Listening for signals comes first: a script may send one as soon as it reads the port.
        let stop = signals::stop()?;
        let server = Server::bind(config).await?;
        let text = startup::text(&server, config_file.as_deref(), io::stdout().is_terminal());
        // Nobody need be reading.
        let _ = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "started");
        server.run(stop).await;
        tracing::info!("stopped");
        Ok(ExitCode::SUCCESS)
    });
    runtime.spawn_blocking(|| drop(log_guard));
    runtime.shutdown_timeout(LAST_WAIT);
    outcome
}

/// Logs go through a bounded queue that drops when full, so that a paused terminal or an unread
/// pipe cannot stop the server. The guard flushes it.
fn start_logging() -> WorkerGuard {
    let queue = NonBlockingBuilder::default();
    let (writer, guard) = queue.buffered_lines_limit(2048).finish(io::stderr());
    let filter =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let subscriber = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    subscriber.with_writer(writer).log_internal_errors(false).init();
    guard
}

/// Raises the limit on open files, and lowers the limits on connections to what that allows.
#[cfg(unix)]
fn fit_descriptors(config: &mut Config) {
    /// For the listeners, the runtime, the history and the refusals in progress.
    const RESERVED: usize = 28;
    let Ok(allowed) = rlimit::increase_nofile_limit(u64::MAX) else { return };
    let allowed = usize::try_from(allowed).unwrap_or(usize::MAX);
    let limits = &mut config.limits;
    // A room holds one file open while it is saved, and another during a reveal.
    let for_rooms = (2 * limits.rooms).min(allowed / 32);
    let mut spare = allowed.saturating_sub(RESERVED + for_rooms);
    if config.web_port != crate::config::Switch::Off {
        // The page gets what the members leave, and at least an eighth.
        let for_pages = spare.saturating_sub(limits.connections).max(spare / 8).max(1);
        limits.page_connections = limits.page_connections.min(for_pages);
        spare = spare.saturating_sub(limits.page_connections);
    }
    let fitting = spare.max(1);
    if fitting < limits.connections {
        tracing::warn!(
            "the limit on open files allows {fitting} connections; `ulimit -n` raises it"
        );
        limits.connections = fitting;
    }
}

#[cfg(not(unix))]
fn fit_descriptors(_: &mut Config) {}
