//! The one reader of lists that come as tables: pasted rows, CSV and workbooks.
