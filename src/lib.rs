//! Draw lots together on a Korean ladder.

mod config;
mod game;
mod protocol;
mod text;
#[cfg(test)]
mod testing;
