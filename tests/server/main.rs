//! The `sadari` binary, through its sockets, files and standard streams.

mod clients;
mod command_line;
mod games;
mod harness;
mod history;
mod layers;
mod manual;
mod released;
mod room;
mod strain;
mod verify;
mod web;
