//! Sockets and addresses, for both doors.

mod close;
mod lan;
mod listener;
mod retry;

pub use close::close_gently;
pub use lan::reachable_addresses;
pub use listener::Listener;
