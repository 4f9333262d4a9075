//! Draw lots together on a Korean ladder (사다리 타기), over `nc`, telnet or a browser.
//!
//! This crate is mostly the `sadari` program. As a library it offers two things: a [`Server`] to
//! start inside your own tests, and a [`Receipt`] to check a draw.
//!
//! # A server in a test
//!
//! ```
//! use sadari::{Config, Receipt, Server};
//! use tokio::io::{AsyncReadExt, AsyncWriteExt};
//! use tokio::net::TcpStream;
//!
//! # #[tokio::main] // In a test, this is #[tokio::test].
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let config = Config::default()
//!     .with("bind", "127.0.0.1")?
//!     .with("port", "0")?
//!     .with("web_port", "off")?
//!     .with("history", "off")?;
//! let server = Server::bind(config).await?;
//! let address = server.local_addr();
//! let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
//! let running = tokio::spawn(server.run(async { drop(stopped.await) }));
//!
//! let mut client = TcpStream::connect(address).await?;
//! client.write_all(b"1\npobi\n/add honux,crong\n/pick 1\n/receipt\n").await?;
//! client.shutdown().await?;
//! let mut transcript = String::new();
//! client.read_to_string(&mut transcript).await?;
//!
//! let receipt = Receipt::parse(transcript.lines().last().unwrap().as_bytes())?;
//! receipt.verify()?;
//! assert_eq!(receipt.names, ["pobi", "honux", "crong"]);
//!
//! drop(stop);
//! running.await?;
//! # Ok(())
//! # }
//! ```

mod cli;
mod config;
mod dialogue;
mod event;
mod game;
mod history;
mod hub;
mod input;
mod list_file;
mod net;
mod record;
mod room;
mod server;
mod tcp;
#[cfg(test)]
mod testing;
mod text;
mod view;
mod web;

#[doc(hidden)]
pub use cli::main;
pub use config::{Config, ConfigError};
pub use record::{Receipt, ReceiptError};
pub use server::{Server, StartError};
