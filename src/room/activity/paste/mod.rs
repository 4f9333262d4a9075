//! What the host pastes.
//!
//! ```text
//! /add -----> Adding --(a table after all)--> Importing
//! /import --> Importing --> Reading --> idle
//! ```

mod adding;
mod importing;
mod reading;

pub use adding::{Adding, read_names};
pub use importing::Importing;
pub use reading::{Pasted, Reading, TableRead, TableToRead};

use super::Next;
use crate::event::{Cancellation, Event, Fault};
use crate::input::Paste;
use crate::room::ids::SeatId;
use crate::room::state::Voice;

/// The rest of the paste is still on its way from someone who is no longer the host.
fn cut_short(from: SeatId, paste: Paste, reason: Cancellation, cx: &mut Voice) -> Next {
    if reason == Cancellation::HostChanged {
        cx.tell(from, Event::Error(Fault::PasteCutShort));
        cx.drop_paste(from, paste);
    }
    Next::idle()
}
