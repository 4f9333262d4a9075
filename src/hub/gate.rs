//! Counts connections, in all and for each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

use crate::event::Fault;

/// How many connections a gate lets in at once.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub total: usize,
    /// Loopback is exempt.
    pub per_address: Option<usize>,
    /// How many refused connections may stay open while they are told why.
    pub refusals: usize,
}

pub struct Gate {
    bounds: Bounds,
    counts: Mutex<Counts>,
    refusals: Arc<Semaphore>,
    freed: Notify,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
    /// The seats that are held for connections which dropped.
    held: HashMap<IpAddr, usize>,
}

/// One connection's place in the counts. Dropping it frees the place, even in a panic.
pub struct Permit {
    gate: Arc<Gate>,
    address: IpAddr,
}

/// A held seat's place in the count of its address.
pub struct HeldSeat {
    gate: Arc<Gate>,
    address: IpAddr,
}

pub struct Refusal {
    pub fault: Fault,
    /// `None` if so many are being refused that this one must be closed at once.
    pub may_linger: Option<OwnedSemaphorePermit>,
}

impl Gate {
    pub fn new(bounds: Bounds) -> Arc<Self> {
        Arc::new(Self {
            bounds,
            counts: Mutex::default(),
            refusals: Arc::new(Semaphore::new(bounds.refusals.min(Semaphore::MAX_PERMITS))),
            freed: Notify::new(),
        })
    }

    /// Completes when the total is below its bound. Only one task may wait here.
    pub async fn vacancy(&self) {
        while self.counts.lock().total >= self.bounds.total {
            self.freed.notified().await;
        }
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Permit, Refusal> {
        let address = address.to_canonical();
        let mut counts = self.counts.lock();
        let from_there = counts.by_address.get(&address).copied().unwrap_or(0);

        let fault = if counts.total >= self.bounds.total {
            Fault::ServerFull
        } else if self.is_too_many(from_there + 1, address) {
            Fault::TooManyFromAddress
        } else {
            counts.total += 1;
            counts.by_address.insert(address, from_there + 1);
            return Ok(Permit { gate: Arc::clone(self), address });
        };
        tracing::debug!(%address, reason = fault.code(), "refused");
        Err(Refusal { fault, may_linger: Arc::clone(&self.refusals).try_acquire_owned().ok() })
    }

    pub fn hold_seat(self: &Arc<Self>, address: IpAddr) -> HeldSeat {
        *self.counts.lock().held.entry(address).or_default() += 1;
        HeldSeat { gate: Arc::clone(self), address }
    }

    /// Held seats keep out a new seat but no connection, since their owners need one to come back.
    pub fn ensure_space_for_seat(&self, address: IpAddr) -> Result<(), Fault> {
        let counts = self.counts.lock();
        let from_there =
            [&counts.by_address, &counts.held].map(|it| it.get(&address).copied().unwrap_or(0));
        if self.is_too_many(from_there.iter().sum(), address) {
            Err(Fault::TooManySeats)
        } else {
            Ok(())
        }
    }

    fn is_too_many(&self, count: usize, address: IpAddr) -> bool {
        self.bounds.per_address.is_some_and(|most| count > most) && !address.is_loopback()
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        let counts = self.counts.lock();
        counts.total == 0 && counts.by_address.is_empty() && counts.held.is_empty()
    }
}

impl Permit {
    pub fn address(&self) -> IpAddr {
        self.address
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.gate.counts.lock();
        counts.total -= 1;
        count_down(&mut counts.by_address, self.address);
        self.gate.freed.notify_one();
    }
}

impl Drop for HeldSeat {
    fn drop(&mut self) {
        count_down(&mut self.gate.counts.lock().held, self.address);
    }
}

fn count_down(counts: &mut HashMap<IpAddr, usize>, address: IpAddr) {
    if let Some(before @ 2..) = counts.remove(&address) {
        counts.insert(address, before - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn held_seats_keep_out_new_seats_but_not_the_connections_that_resume_them() {
        let gate = Gate::new(Bounds { total: 9, per_address: Some(2), refusals: 1 });
        let phone: IpAddr = "192.0.2.1".parse().unwrap();
        let mut held = vec![gate.hold_seat(phone), gate.hold_seat(phone)];
        let _connection = gate.admit(phone).ok().unwrap();
        assert_eq!(gate.ensure_space_for_seat(phone), Err(Fault::TooManySeats));
        held.pop();
        assert_eq!(gate.ensure_space_for_seat(phone), Ok(()));
    }

    #[test]
    fn each_limit_refuses_until_a_place_is_freed() {
        let gate = Gate::new(Bounds { total: 4, per_address: Some(1), refusals: 1 });
        let admit = |ip: &str| gate.admit(ip.parse().unwrap()).map_err(|refusal| refusal.fault);
        let first = admit("192.0.2.1").unwrap();
        assert_eq!(admit("::ffff:192.0.2.1").err(), Some(Fault::TooManyFromAddress));
        let others = ["127.0.0.1", "::ffff:127.0.0.1", "192.0.2.2"].map(|ip| admit(ip).unwrap());
        assert_eq!(admit("127.0.0.1").err(), Some(Fault::ServerFull));
        drop(first);
        assert!(admit("192.0.2.1").is_ok());
        drop(others);
        assert!(gate.is_empty());
    }
}
