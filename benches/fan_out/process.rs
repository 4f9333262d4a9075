//! A child process that is spoken to in lines, and ended when dropped.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use core_affinity::CoreId;

/// How long any one wait may take. Only a fault comes near it.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Process {
    child: Child,
    /// A pipe cannot be read with a deadline, and a channel can.
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command, core: Option<CoreId>) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // A child inherits the affinity of the thread that starts it. So it is pinned from its
        // first instruction, and tokio and Go size their pools for one core.
        let spawn = || {
            ensure!(core.is_none_or(core_affinity::set_for_current), "cannot pin to {core:?}");
            command.spawn().with_context(|| format!("cannot start {:?}", command.get_program()))
        };
        let mut child = thread::scope(|scope| scope.spawn(spawn).join().expect("no panic"))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn write_line(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(self.child.stdin.as_mut().expect("it is piped"), "{line}")?)
    }

    /// It outwaits the child's own deadline, whose error says more.
    pub fn read_line(&mut self) -> Result<String> {
        self.lines.recv_timeout(PATIENCE * 2).context("the process did not answer")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the child is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
