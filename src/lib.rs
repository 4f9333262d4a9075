//! Draw lots together on a Korean ladder.

mod game;
mod protocol;
#[cfg(test)]
mod testing;
mod text;
