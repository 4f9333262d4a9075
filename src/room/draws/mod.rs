//! A room's draws, and the one door by which their results leave.
//!
//! A [`Drawn`] has every result, and hands none of them out as an event. Events come only from a
//! [`Shown`], which knows what has been revealed, and they hold nothing else. A secret draw is
//! [`Sealed`] until then.

mod drawn;
mod envelope;
mod news;
mod participants;
mod purpose;
mod recent;
mod sealed;
mod secrets;
mod shown;

pub use drawn::{Drawn, Share};
pub use envelope::{Envelope, Opened, Proof};
pub use news::{Edition, News};
pub use participants::Participants;
pub use purpose::{Purpose, WinId};
pub use recent::Recent;
pub use sealed::{Look, Sealed, Unsealed};
pub use secrets::Secrets;
pub use shown::{Shown, Telling};
