//! Renders a broadcast once for each distinct view, not once for each member.

use std::collections::HashMap;

use crate::room::{Broadcast, Edition};
use crate::view::View;

/// Clients choose their views, so what is kept for them needs a bound.
const MOST_COMMON: usize = 16;
const MOST_PART_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Renders {
    /// So short that a scan beats a hash, and this is the hottest path there is.
    common: Vec<(View, Box<[u8]>)>,
    parts: HashMap<(View, Edition), Box<[u8]>>,
    part_bytes: usize,
}

impl Renders {
    pub fn append(
        &mut self,
        broadcast: &Broadcast,
        edition: Edition,
        view: View,
        out: &mut Vec<u8>,
    ) {
        let known = match &edition {
            Edition::Common => self
                .common
                .iter()
                .find(|(known, _)| *known == view.without_width())
                .map(|(_, it)| it),
            Edition::Pictured | Edition::Part(_) => self.parts.get(&(view, edition.clone())),
            Edition::Own(_) => None,
        };
        if let Some(bytes) = known {
            return out.extend_from_slice(bytes);
        }
        let start = out.len();
        view.render(&broadcast.event(&edition), out);
        let bytes = &out[start..];
        match edition {
            Edition::Common if self.common.len() < MOST_COMMON => {
                self.common.push((view.without_width(), bytes.into()));
            }
            Edition::Pictured | Edition::Part(_) if self.part_bytes < MOST_PART_BYTES => {
                self.part_bytes += bytes.len();
                self.parts.insert((view, edition), bytes.into());
            }
            _ => {}
        }
    }
}
