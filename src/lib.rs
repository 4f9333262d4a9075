//! Draw lots together on a Korean ladder.

mod config;
mod dialogue;
mod game;
mod history;
mod protocol;
mod room;
mod text;
mod view;
#[cfg(test)]
mod testing;
