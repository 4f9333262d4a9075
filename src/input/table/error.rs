//! Why a table, or one row of it, cannot be used. A name in snake case is the code on the wire.

use super::account::{Column, Quoted, Sheet};
use super::columns::Columns;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum TableError {
    /// As a file, or once it is unpacked.
    #[strum(serialize = "list_too_large")]
    TooLarge,
    TooManyRows,
    TooManyColumns,
    /// Another kind of file, or a damaged one.
    NotATable,
    #[strum(serialize = "list_has_password")]
    HasPassword,
    /// A quote that swallows every row after it.
    #[strum(serialize = "unclosed_cell")]
    UnclosedQuote {
        row: usize,
    },
    #[strum(serialize = "empty_list")]
    Empty,
    /// Every row was skipped, and this is the first.
    NoUsableRow(Skipped),
    /// Any of these could be the names.
    WhichColumn(Vec<Column>),
    /// The first sheet has no heading, and a later, longer one has.
    WhichSheet {
        likely: usize,
        sheets: Vec<Sheet>,
    },
    NoSuchColumn {
        asked: String,
        columns: Vec<Column>,
    },
    /// Only a workbook has `sheets` to choose from.
    NoSuchSheet {
        asked: String,
        sheets: Vec<Sheet>,
    },
    /// The row that was chosen as the heading has nothing.
    NoSuchRow {
        asked: String,
    },
    /// The label is unknown, or the file is not in that encoding.
    WrongEncoding {
        asked: String,
    },
    /// An encoding was chosen for a paste or a workbook.
    NoEncoding,
    /// The value of `hidden` or `only` has the wrong form, or the key is for the other kind of list.
    BadChoice {
        key: &'static str,
    },
    /// These rows hold names that the spreadsheet does not show.
    HiddenRows {
        names: Vec<Quoted>,
        columns: Vec<Column>,
    },
    /// No row has the values that `only` asks for.
    NoRowLeft(Vec<Column>),
    /// People were asked for.
    PrizeTable,
    /// Prizes were asked for, and no heading says where they are.
    NotPrizes(Vec<Column>),
    /// Any of these could be the counts of the prizes.
    WhichCount {
        columns: Vec<Column>,
        asked: Box<Columns>,
    },
    TooManyPrizes,
    EmptyPrizeList,
}

impl TableError {
    pub const CODES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// The columns to choose from, if another choice would help.
    pub fn columns(&self) -> Option<&[Column]> {
        match self {
            Self::WhichColumn(columns)
            | Self::NoSuchColumn { columns, .. }
            | Self::NotPrizes(columns)
            | Self::HiddenRows { columns, .. }
            | Self::NoRowLeft(columns)
            | Self::WhichCount { columns, .. } => Some(columns),
            Self::NoSuchSheet { .. }
            | Self::NoSuchRow { .. }
            | Self::NoEncoding
            | Self::BadChoice { .. } => Some(&[]),
            _ => None,
        }
    }

    /// The sheets to choose from, if that is what the error asks for.
    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::WhichSheet { sheets, .. } | Self::NoSuchSheet { sheets, .. } => sheets,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub row: usize,
    pub reason: SkipReason,
}

/// It holds nothing of the row, whose cells may be private.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum SkipReason {
    NameEmpty,
    NameTooLong {
        limit: usize,
    },
    NameReserved,
    /// Letters were lost when the file was saved.
    NameDamaged,
    /// A title, a heading, a total or a comment.
    NotAName,
    /// Several names in one cell, or a name with a phone number.
    NotOneName,
    BadTickets,
    /// More cells than the heading, so they may have slipped into the wrong columns.
    ExtraCells,
    /// A formula whose result was never stored.
    NoValue,
    /// A blank, such as `꽝`.
    NotAPrize,
    BadCount,
}

impl SkipReason {
    pub const CODES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub fn code(&self) -> &'static str {
        self.into()
    }
}
