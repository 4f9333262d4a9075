//! What groups really do, from the first line to the last.

mod class;
mod nicknames;
mod party;
mod secrets;
mod sheets;
mod slips;
