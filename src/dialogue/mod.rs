//! State machines for one person: the solo games, and the conversation that routes each line.

mod bridge;
mod conversation;
mod ladder;
mod shape;
mod solo;
mod standalone;

pub use conversation::{Conversation, Venue};
pub use standalone::{Standalone, State};
