//! What the command line says about receipts and the history.
