//! What is said about a list that was read from a table.
