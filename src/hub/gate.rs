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
}

/// One connection's place in the counts. Dropping it frees the place, even in a panic.
pub struct Permit {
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
        let is_address_full = self.bounds.per_address.is_some_and(|most| from_there >= most);
        let fault = if counts.total >= self.bounds.total {
            Fault::ServerFull
        } else if is_address_full && !address.is_loopback() {
            Fault::TooManyFromAddress
        } else {
            counts.total += 1;
            counts.by_address.insert(address, from_there + 1);
            return Ok(Permit { gate: Arc::clone(self), address });
        };
        tracing::debug!(%address, reason = fault.code(), "refused");
        Err(Refusal { fault, may_linger: Arc::clone(&self.refusals).try_acquire_owned().ok() })
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        let counts = self.counts.lock();
        counts.total == 0 && counts.by_address.is_empty()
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
        if let Some(before @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, before - 1);
        }
        self.gate.freed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
