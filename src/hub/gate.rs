//! Counts connections, in all and for each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::config::Limits;
use crate::event::Fault;

/// How many refused connections may stay open while they are told why.
const LINGERING_REFUSALS: usize = 8;

pub struct Gate {
    most: usize,
    most_per_address: usize,
    counts: Mutex<Counts>,
    refusals: Arc<Semaphore>,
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
    pub fn new(limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            most: limits.connections,
            most_per_address: limits.connections_per_address.unwrap_or(usize::MAX),
            counts: Mutex::default(),
            refusals: Arc::new(Semaphore::new(LINGERING_REFUSALS)),
        })
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Permit, Refusal> {
        let address = address.to_canonical();
        let mut counts = self.counts.lock();
        let from_there = counts.by_address.get(&address).copied().unwrap_or(0);
        let fault = if counts.total >= self.most {
            Fault::ServerFull
        } else if from_there >= self.most_per_address && !address.is_loopback() {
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

impl AsRef<Permit> for Permit {
    fn as_ref(&self) -> &Permit {
        self
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.gate.counts.lock();
        counts.total -= 1;
        if let Some(before @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, before - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_refuses_until_a_place_is_freed() {
        let gate = Gate::new(&Limits {
            connections: 4,
            connections_per_address: Some(1),
            ..Limits::default()
        });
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
