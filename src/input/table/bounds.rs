//! How large a table may be.

pub const MOST_BYTES: usize = 10 << 20;
pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 200;
pub const MOST_PRIZES: usize = 1000;
pub const MOST_OF_A_PRIZE: usize = 10_000;

/// Of the choices `only`, each of which looks through the table for its column.
pub const MOST_ONLY: usize = 50;

/// How much work a file may cause before it is refused as too large.
///
/// A workbook's own size does not tell, since a few bytes can repeat a text in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub(super) file_bytes: usize,
    pub(super) unpacked_bytes: usize,
    /// Of all cells together.
    pub(super) text_bytes: usize,
}

impl Allowance {
    pub const FULL: Self =
        Self { file_bytes: MOST_BYTES, unpacked_bytes: 64 << 20, text_bytes: 32 << 20 };

    /// Enough for a few thousand people, and spent in a moment.
    pub const SMALL: Self =
        Self { file_bytes: 512 << 10, unpacked_bytes: 2 << 20, text_bytes: 128 << 10 };
}
