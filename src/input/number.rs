//! Whole numbers, as people type them.

use crate::text;

/// Decimal digits and nothing else. A number too large to hold is as large as can be, and so
/// out of every range.
pub fn number(typed: &str) -> Option<usize> {
    if typed.is_empty() {
        return None;
    }
    let mut number: usize = 0;
    for character in typed.chars() {
        let digit = text::narrow(character).to_digit(10)?;
        number = number.saturating_mul(10).saturating_add(digit as usize);
    }
    Some(number)
}
