//! Many clients on one thread. Every server is read by this same loop.

use std::io::ErrorKind;
use std::net::Shutdown;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mio::{Events, Interest, Poll, Token};
use socket2::SockRef;

use super::member::{Member, Seat};
use super::{Target, timed};
use crate::process::PATIENCE;
use crate::server::BACKLOG;

/// How many may be connected and not yet welcomed. If the backlog overflowed, the clock would
/// measure the kernel's one-second retry.
const MOST_ARRIVING: usize = BACKLOG as usize / 2;

/// How many sockets are read in one step.
const STEP: usize = 256;

/// What the inboxes may hold together. A server that floods fails the run, and not the machine.
const MOST_KEPT_BYTES: u64 = 2 << 30;

pub struct Crowd {
    pub target: Target,
    /// The hosts come first, one for each room.
    pub members: Vec<Member>,
    poll: Poll,
    events: Events,
    buffer: Vec<u8>,
    received_bytes: u64,
    checked_bytes: u64,
}

/// The members whose part of a round has not all come yet.
struct Wait<F> {
    is_done: F,
    is_pending: Vec<bool>,
    pending: usize,
    deadline: Instant,
}

impl<F: Fn(&Member) -> bool> Wait<F> {
    fn new(members: &[Member], is_done: F) -> Self {
        let is_pending: Vec<_> = members.iter().map(|member| !is_done(member)).collect();
        let pending = is_pending.iter().filter(|&&is_pending| is_pending).count();
        Self { is_done, is_pending, pending, deadline: Instant::now() + PATIENCE }
    }
}

impl Crowd {
    pub fn new(target: Target) -> Result<Self> {
        let (poll, events) = (Poll::new()?, Events::with_capacity(STEP));
        let buffer = vec![0; 1 << 16];
        Ok(Self {
            target,
            members: Vec::new(),
            poll,
            events,
            buffer,
            received_bytes: 0,
            checked_bytes: 0,
        })
    }

    /// An empty crowd for the same server.
    pub fn another(&self) -> Result<Self> {
        Self::new(self.target)
    }

    pub fn received_bytes(&self) -> u64 {
        self.received_bytes
    }

    pub fn hosts(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().take_while(|member| member.is_host)
    }

    pub fn room_size(&self) -> usize {
        self.members.len() / self.hosts().count()
    }

    /// The first `hosts` seats are in before the others start, since the first to enter is host.
    pub fn join(&mut self, seats: &[Seat], hosts: usize) -> Result<()> {
        self.admit(&seats[..hosts], true)?;
        self.admit(&seats[hosts..], false)
    }

    pub fn leave(&mut self) -> Result<Duration> {
        let elapsed = timed(|| {
            self.members.iter().try_for_each(|member| member.socket.shutdown(Shutdown::Write))?;
            self.collect(|member| member.was_closed)
        });
        self.members.clear();
        elapsed
    }

    /// Closes with a reset, which leaves no port in TIME_WAIT.
    pub fn hang_up(self) -> Result<()> {
        let reset =
            |member: &Member| SockRef::from(&member.socket).set_linger(Some(Duration::ZERO));
        Ok(self.members.iter().try_for_each(reset)?)
    }

    /// Reads until `is_done` holds for every member.
    pub fn collect(&mut self, is_done: impl Fn(&Member) -> bool) -> Result<()> {
        let mut wait = Wait::new(&self.members, is_done);
        self.read_down_to(0, &mut wait)
    }

    /// Like [`Self::collect`], but never sleeps, and calls `between` before every step.
    pub fn collect_between(
        &mut self,
        is_done: impl Fn(&Member) -> bool,
        mut between: impl FnMut() -> Result<()>,
    ) -> Result<()> {
        let mut wait = Wait::new(&self.members, is_done);
        while wait.pending > 0 {
            between()?;
            self.step(&mut wait, Duration::ZERO)?;
        }
        Ok(())
    }

    /// Reads some of the sockets that have something, and gives their number.
    pub fn read_step(&mut self) -> Result<usize> {
        self.read(Duration::ZERO)?;
        Ok(self.events.iter().count())
    }

    pub fn catch_up(&mut self) -> Result<()> {
        while self.read_step()? > 0 {}
        Ok(())
    }

    pub fn read_until(&mut self, moment: Instant) -> Result<()> {
        while let Some(left) = moment.checked_duration_since(Instant::now()) {
            self.read(left)?;
        }
        Ok(())
    }

    /// Checks each inbox, and empties it for the next round.
    pub fn check(&mut self, check: impl Fn(&Member) -> Result<()>) -> Result<()> {
        self.checked_bytes = self.received_bytes;
        self.members.iter_mut().try_for_each(|member| {
            check(member).with_context(|| member.describe())?;
            member.inbox.clear();
            Ok(())
        })
    }

    fn admit(&mut self, seats: &[Seat], are_hosts: bool) -> Result<()> {
        let dialect = self.target.dialect;
        let is_in = |member: &Member| member.has_received(dialect.welcome(member.is_host));
        // Those who are in already are not waited for.
        let mut wait = Wait::new(&[], is_in);
        wait.is_pending.resize(self.members.len(), false);
        for &seat in seats {
            let mut member = Member::connect(self.target, seat, are_hosts)?;
            let token = Token(self.members.len());
            self.poll.registry().register(&mut member.socket, token, Interest::READABLE)?;
            self.members.push(member);
            wait.is_pending.push(true);
            wait.pending += 1;
            self.read_down_to(MOST_ARRIVING - 1, &mut wait)?;
        }
        self.read_down_to(0, &mut wait)
    }

    fn read_down_to(
        &mut self,
        most: usize,
        wait: &mut Wait<impl Fn(&Member) -> bool>,
    ) -> Result<()> {
        while wait.pending > most {
            self.step(wait, wait.deadline.saturating_duration_since(Instant::now()))?;
        }
        Ok(())
    }

    fn step(&mut self, wait: &mut Wait<impl Fn(&Member) -> bool>, timeout: Duration) -> Result<()> {
        if Instant::now() >= wait.deadline {
            let first = wait.is_pending.iter().position(|&is_pending| is_pending).unwrap_or(0);
            bail!(
                "gave up on {} members, such as {}",
                wait.pending,
                self.members[first].describe()
            );
        }
        self.read(timeout)?;
        for event in &self.events {
            let Token(index) = event.token();
            let member = &self.members[index];
            if wait.is_pending[index] && (wait.is_done)(member) {
                wait.is_pending[index] = false;
                wait.pending -= 1;
            }
            let is_cut_off = member.was_closed && wait.is_pending[index];
            ensure!(!is_cut_off, "the server closed {}", member.describe());
        }
        Ok(())
    }

    /// Leaves in `events` the sockets that it has read.
    fn read(&mut self, timeout: Duration) -> Result<()> {
        match self.poll.poll(&mut self.events, Some(timeout)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => self.events.clear(),
            polled => polled?,
        }
        for event in &self.events {
            let member = &mut self.members[event.token().0];
            self.received_bytes += member.receive(&mut self.buffer, event.is_read_closed())? as u64;
            let unchecked = self.received_bytes - self.checked_bytes;
            ensure!(unchecked <= MOST_KEPT_BYTES, "too much was sent, as to {}", member.describe());
        }
        Ok(())
    }
}
