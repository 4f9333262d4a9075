//! Why the history could not be read or written.

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("it is not a sadari history")]
    Foreign,
    #[error("it has schema {0}, which needs a newer sadari")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is busy, because another program has locked it")]
    Busy,
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
}

pub type Result<T> = std::result::Result<T, HistoryError>;

impl HistoryError {
    /// Nothing is wrong with the file, and a later try may work.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy)
    }
}

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}
