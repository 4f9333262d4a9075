//! Renders a broadcast once for each distinct view, not once for each member.

use std::collections::HashMap;

use crate::game::Name;
use crate::room::{Broadcast, Edition};
use crate::view::View;
use crate::view::colour::Concerned;

/// Clients choose their views, so what is kept for them needs a bound.
const MOST_COMMON: usize = 16;
const MOST_PART_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Renders {
    /// So short that a scan beats a hash, and this is the hottest path there is.
    common: Vec<(View, Shared)>,
    parts: HashMap<(View, Edition), Shared>,
    part_bytes: usize,
}

/// An edition as it looks to a reader who is nobody in particular.
struct Shared {
    bytes: Box<[u8]>,
    /// In the colour view, those for whom it has to be rendered apart.
    concerned: Option<Concerned>,
}

impl Renders {
    pub fn append(
        &mut self,
        broadcast: &Broadcast,
        edition: &Edition,
        (view, reader): (View, Option<&Name>),
        out: &mut Vec<u8>,
    ) {
        let is_apart = |shared: &Shared| {
            shared.concerned.as_ref().is_some_and(|it| it.includes(reader, view.used))
        };
        match self.shared(broadcast, edition, view.for_anyone()) {
            Some(shared) if !is_apart(shared) => out.extend_from_slice(&shared.bytes),
            _ => view.render_for(reader, &broadcast.event(edition), out),
        }
    }

    /// `None` if the edition is one reader's own, or if no more can be kept.
    fn shared(&mut self, broadcast: &Broadcast, edition: &Edition, view: View) -> Option<&Shared> {
        match edition {
            Edition::Own(_) => None,
            Edition::Common => {
                let view = view.for_lines();
                let place = self.common.iter().position(|(known, _)| *known == view);
                let place = place.unwrap_or(self.common.len());
                if place == self.common.len() && place < MOST_COMMON {
                    self.common.push((view, Shared::new(broadcast, edition, view)));
                }
                self.common.get(place).map(|(_, shared)| shared)
            }
            Edition::Pictured | Edition::Part(_) => {
                let key = (view, edition.clone());
                if self.part_bytes >= MOST_PART_BYTES {
                    return self.parts.get(&key);
                }
                Some(self.parts.entry(key).or_insert_with(|| {
                    let shared = Shared::new(broadcast, edition, view);
                    self.part_bytes += shared.bytes.len();
                    shared
                }))
            }
        }
    }
}

impl Shared {
    fn new(broadcast: &Broadcast, edition: &Edition, view: View) -> Self {
        let (event, mut bytes) = (broadcast.event(edition), Vec::new());
        view.render(&event, &mut bytes);
        // What the colour view leaves out, it leaves out for everyone.
        let may_differ = view.style.is_coloured() && !bytes.is_empty();
        let concerned = may_differ.then(|| Concerned::by(&event, view.style));
        Self { bytes: bytes.into(), concerned }
    }
}
