//! The parts of a room that outlast any activity, and who gets a seat among them.

pub mod admission;
mod context;
pub mod ownership;
pub mod places;
pub mod reminders;
pub mod restoring;
pub mod rights;
pub mod seating;
mod voice;

pub use context::{Context, Setup};
pub use voice::Voice;
