//! Draw lots together on a Korean ladder.

mod game;
#[cfg(test)]
mod testing;
mod text;
