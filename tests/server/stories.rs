//! What groups really do, from the first line to the last.

mod class;
mod party;
mod secrets;
mod slips;
