//! State machines for one person: the solo games, and the conversation that routes each line.

mod bridge;
mod conversation;
mod games;
mod ladder;
mod shape;
mod solo;
mod standalone;

pub use conversation::{Conversation, Services};
pub use standalone::{Standalone, State};
