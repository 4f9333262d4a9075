//! The secret that decides a room's next draw.

use crate::game::{Commitment, Entropy, Secret};
use crate::input::RoomName;

#[derive(Clone, Debug)]
pub struct Secrets {
    entropy: Entropy,
    room_key: String,
    spent: u64,
    games: u64,
    /// Decides the next draw, or the one that is being revealed.
    current: Secret,
    /// The seal of a secret draw from an earlier run.
    shunned: Option<Commitment>,
}

impl Secrets {
    pub fn new(room: &RoomName, entropy: Entropy) -> Self {
        let room_key = room.key();
        Self {
            current: nth(&entropy, &room_key, 0),
            entropy,
            room_key,
            spent: 0,
            games: 0,
            shunned: None,
        }
    }

    pub fn current(&self) -> &Secret {
        &self.current
    }

    pub fn commitment(&self) -> Commitment {
        self.current.commitment()
    }

    pub fn is_seeded(&self) -> bool {
        self.entropy.is_seeded()
    }

    pub fn renew(&mut self) {
        self.spent += 1;
        self.current = nth(&self.entropy, &self.room_key, self.spent);
        if self.shunned == Some(self.commitment()) {
            self.renew();
        }
    }

    /// A seed gives the same secrets in every run, and a public draw would give this one away.
    pub fn shun(&mut self, sealed: Commitment) {
        self.shunned = Some(sealed);
        if sealed == self.commitment() {
            self.renew();
        }
    }

    /// For the next game that is no draw. It has nothing to do with the sealed secret.
    pub fn for_a_game(&self) -> Secret {
        self.entropy.secret(&format!("game {} {}", self.room_key, self.games + 1))
    }

    pub fn count_game(&mut self) {
        self.games += 1;
    }

    /// How many draws the room has made in this run.
    pub fn spent(&self) -> u64 {
        self.spent
    }
}

fn nth(entropy: &Entropy, room_key: &str, spent: u64) -> Secret {
    entropy.secret(&format!("room {room_key} {spent}"))
}
