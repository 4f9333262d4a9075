//! The `sadari` binary, through its sockets, files and standard streams.

mod clients;
mod command_line;
mod games;
mod harness;
mod history;
mod layers;
mod manual;
mod page_types;
mod program;
mod released;
mod room;
mod stories;
mod strain;
mod verify;
mod web;
