//! Sockets and addresses, for both doors.

mod lan;
mod listener;

pub use lan::reachable_addresses;
pub use listener::Listener;
