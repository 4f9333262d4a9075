//! Draw lots together on a Korean ladder.

mod config;
mod dialogue;
mod game;
mod history;
mod hub;
mod net;
mod protocol;
mod room;
mod tcp;
mod text;
mod view;
mod web;
#[cfg(test)]
mod testing;
