//! The door for browsers: the page, and a WebSocket into the same loop as every other client.
//!
//! An HTTP connection carries one request, so a phone that has its page holds nothing but its
//! WebSocket. Those connections have a bound of their own, and take no member's place.

mod assets;
mod guard;
mod http;
mod invitation;
mod messages;
pub mod pictures;
mod preview;
mod refusal;
mod routes;
mod socket;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use crate::config::Limits;
use crate::hub::{Bounds, Gate, Hub, Refusal};
use crate::net::Listener;

/// How many connections a browser opens to one site at once.
const CONNECTIONS_OF_A_BROWSER: usize = 6;

/// How long newcomers are left in the kernel's queue for a place, before they are refused.
const WAIT_FOR_A_PLACE: Duration = Duration::from_secs(1);

/// `terminals` is the address of the other door, for the projector to show.
pub async fn accept(hub: Arc<Hub>, listener: Listener, terminals: SocketAddr) {
    let router = routes::router(Arc::clone(&hub), listener.address(), terminals);
    let gate = Gate::new(page_bounds(&hub.config.limits));
    // A rush passes in moments and is waited out. Once a wait has been in vain, nobody else is
    // kept waiting until someone has got in again.
    let mut is_jammed = false;
    loop {
        if !is_jammed {
            is_jammed = timeout(WAIT_FOR_A_PLACE, gate.vacancy()).await.is_err();
        }
        let (stream, address) = listener.accept().await;
        let admission = gate.admit(address);
        is_jammed &= admission.is_err();
        if !matches!(admission, Err(Refusal { may_linger: None, .. })) {
            hub.spawn(http::serve(Arc::clone(&hub), router.clone(), stream, address, admission));
        }
    }
}

/// An eighth of the places is kept for those who are being told that there is none.
fn page_bounds(limits: &Limits) -> Bounds {
    let refusals = limits.page_connections / 8;
    let per_address = limits.connections_per_address;
    Bounds {
        total: limits.page_connections - refusals,
        per_address: per_address.map(|most| most.saturating_mul(CONNECTIONS_OF_A_BROWSER)),
        refusals: refusals.max(1),
    }
}
