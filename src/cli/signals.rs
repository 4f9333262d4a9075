//! The ways in which a server is told to stop. Each lets it reveal its ladders and say goodbye.

use std::io;

/// Listens from now on, and completes at Ctrl-C, `kill`, or the closing of the terminal.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // With a handler, a history that outgrows its quota fails one draw and not the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let mut signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
    if !is_hang_up_ignored() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

/// Whether this runs under `nohup`, which a handler would undo. The system call that tells is
/// `unsafe`, but a child inherits the answer: it survives the signal only if that is ignored.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

/// Listens from now on, and completes at Ctrl-C, Ctrl-Break, or the closing of the console.
#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (mut interrupt, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
        }
    })
}
