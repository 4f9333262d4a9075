//! State machines for one person: the solo games, and the conversation that routes each line.

mod bridge;
mod conversation;
mod games;
mod identity;
mod ladder;
mod services;
mod shape;
mod solo;
mod standalone;

pub use conversation::{Conversation, Handled};
pub use services::Services;
pub use standalone::{Standalone, State};
