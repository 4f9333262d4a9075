//! Mends a ring in which the search left neighbours who must be apart.
//!
//! This is Palmer's way to find a Hamiltonian cycle. It cannot fail if everyone may stand beside
//! at least half of the players.

#[cfg(test)]
mod tests;

use super::CannotKeepApart;
use super::costs::Costs;

/// `ring` has the column in each place. Every round parts a forbidden pair and makes none, so there
/// are no more rounds than players.
pub fn mend(ring: &mut [usize], costs: &Costs) -> Result<(), CannotKeepApart> {
    let count = ring.len();
    while let Some(broken) = (0..count).find(|&i| !costs.may_meet(ring[i], ring[(i + 1) % count])) {
        ring.rotate_left(broken);
        let fits =
            |&j: &usize| costs.may_meet(ring[0], ring[j]) && costs.may_meet(ring[1], ring[j + 1]);
        let last = (2..count - 1).find(fits).ok_or(CannotKeepApart)?;
        ring[1..=last].reverse();
    }
    Ok(())
}
