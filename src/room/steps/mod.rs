//! Changes as values, and the one step that can be taken back.
//!
//! A command only reads the room, and gives a refusal or a [`Change`]. Applying a change leaves a
//! [`Trace`], which holds its [`Inverse`] if it has one, and the [`Undo`] slot takes note of that.

mod change;
mod inverse;
mod undo;

pub use change::{Change, Listing, Renaming, Source};
pub use inverse::{Inverse, Part, Removal, Reversal};
pub use undo::{Author, Step, Trace, Undo};
