//! What a room says, from when it is said until the driver takes it.

mod announcer;
mod broadcast;
mod movement;
mod outbox;

pub use announcer::Status;
pub use broadcast::{Broadcast, rough_bytes};
pub use outbox::{Effect, Outbox};
