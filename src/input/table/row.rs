//! One row of cells, as a spreadsheet shows them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    /// How many cells were written, empty ones too, if the separator can also be part of a cell.
    pub separated_cells: Option<usize>,
    pub cells: Vec<Cell>,
}

/// A sheet can have millions of these, so the fields are small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub text: Box<str>,
    pub stored: Stored,
    /// A merged cell or a ditto mark shows the cell that is so far above it and to its left.
    pub rows_up: u16,
    pub columns_left: u8,
}

/// What a workbook keeps behind the text of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stored {
    #[default]
    Text,
    Count(u16),
    OtherNumber,
    /// A formula gives 0 when it refers to an empty cell.
    FormulaZero,
}

impl Row {
    pub fn new(number: usize) -> Self {
        Self { number, separated_cells: None, cells: Vec::new() }
    }

    /// A row of one cell that is already clean.
    pub fn lone(number: usize, text: &str) -> Self {
        Self { cells: vec![Cell { text: text.into(), ..Cell::default() }], ..Self::new(number) }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// Up to the last cell that has anything.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }

    /// The cells that have anything, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| &*cell.text).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub fn texts(&self) -> Vec<&str> {
        self.filled().map(|(_, cell)| cell).collect()
    }

    pub fn repeats(&self, other: &Row) -> bool {
        self.filled().eq(other.filled())
    }

    /// The cells of these columns, which are added if the row is too short.
    pub fn cells_mut(&mut self, columns: std::ops::Range<usize>) -> &mut [Cell] {
        if self.cells.len() < columns.end {
            self.cells.resize(columns.end, Cell::default());
        }
        &mut self.cells[columns]
    }
}
