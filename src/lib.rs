//! Draw lots together on a Korean ladder.

mod config;
mod dialogue;
mod game;
mod protocol;
mod room;
mod text;
#[cfg(test)]
mod testing;
