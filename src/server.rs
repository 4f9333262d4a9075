//! Binds the doors, runs, and shuts down.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::config::{Config, Switch};
use crate::history::{History, HistoryError};
use crate::hub::{Hub, survey_saved_rooms};
use crate::net::Listener;
use crate::room::ListMerge;
use crate::{list_file, tcp, web};

/// A server that is listening, and serves once it is [run](Server::run).
#[non_exhaustive]
pub struct Server {
    hub: Running,
    terminals: Listener,
    browsers: Option<Listener>,
    history: Option<PathBuf>,
}

/// Why a server could not start. The text names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct StartError(String);

/// Ends the hub's tasks when a server is dropped without a shutdown.
struct Running(Arc<Hub>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.halt();
    }
}

impl Server {
    /// Opens the ports and the history. Clients can connect from now on.
    ///
    /// # Errors
    ///
    /// If a port, a list, a folder of pictures or a history file that `config` names cannot be used. Likewise if the
    /// default history is there and cannot be used. If the default web port cannot, or no default
    /// history can be created, it logs a warning and does without.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let reading = tokio::task::spawn_blocking(move || {
            web::pictures::check(&config).map_err(StartError)?;
            match list_file::for_lobby(&config) {
                Ok(lobby_list) => Ok(Config { lobby_list, ..config }),
                Err(error) => Err(StartError(format!("{error:#}"))),
            }
        });
        let config = reading.await.map_err(|error| StartError(error.to_string()))??;
        let terminals = listen(&config, config.port, "--port")?;
        let browsers = match config.web_port {
            Switch::Off => None,
            Switch::Chosen(port) => Some(listen(&config, port, "--web-port")?),
            Switch::Default => {
                let port = if config.port == 0 { 0 } else { Config::DEFAULT_WEB_PORT };
                let listener = listen(&config, port, "--web-port");
                listener
                    .inspect_err(|error| tracing::warn!("running without browsers: {error}"))
                    .ok()
            }
        };

        let opening = tokio::task::spawn_blocking(move || {
            let (mut history, path) =
                open_history(config.history.clone(), config.rules.entropy.is_seeded())?;
            let rooms = survey_saved_rooms(&mut history, &config).ok_or_else(|| {
                StartError("--list is for the lobby, which is saved and open in another server; stop that one, or name another file with --history".into())
            })?;
            Ok((rooms, history, path, config))
        });
        let (rooms, history, path, config) =
            opening.await.map_err(|error| StartError(error.to_string()))??;
        let hub = Hub::new(config, history);
        hub.add_saved(rooms);
        Ok(Self { hub: Running(hub), terminals, browsers, history: path })
    }

    /// Where `nc`, telnet and scripts connect. With port 0, this tells the port that was picked.
    #[must_use]
    pub fn local_addr(&self) -> SocketAddr {
        self.terminals.address()
    }

    /// Where browsers connect, if they can.
    #[must_use]
    pub fn web_addr(&self) -> Option<SocketAddr> {
        self.browsers.as_ref().map(Listener::address)
    }

    pub(crate) fn config(&self) -> &Config {
        &self.hub.0.config
    }

    pub(crate) fn list_merge(&self) -> Option<ListMerge> {
        self.hub.0.list_merge()
    }

    pub(crate) fn history_file(&self) -> Option<&Path> {
        self.history.as_deref()
    }

    /// Serves until `shutdown` completes. It then reveals any ladder that is out, says goodbye,
    /// and returns within about two seconds. Dropping this future stops the server too.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let hub = &self.hub.0;
        if let Some(browsers) = self.browsers {
            hub.spawn(web::accept(Arc::clone(hub), browsers, self.terminals.address()));
        }
        hub.spawn(tcp::accept(Arc::clone(hub), self.terminals));
        shutdown.await;
        hub.shut_down().await;
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Server").field("local_addr", &self.local_addr()).finish_non_exhaustive()
    }
}

fn listen(config: &Config, port: u16, flag: &str) -> Result<Listener, StartError> {
    Listener::bind(config.bind, port).map_err(|error| {
        let remedy = remedy(error.kind(), port, flag);
        StartError(format!("cannot listen on port {port}: {error}; {remedy}"))
    })
}

fn remedy(cause: ErrorKind, port: u16, flag: &str) -> String {
    match cause {
        ErrorKind::AddrInUse => {
            format!("stop the program that uses it, or choose another with {flag}")
        }
        ErrorKind::PermissionDenied if port < 1024 => format!("choose one above 1023 with {flag}"),
        // Hyper-V reserves blocks of high ports.
        ErrorKind::PermissionDenied => {
            format!("the system reserves it, so choose a distant one with {flag}, or 0 for any")
        }
        _ => "give --bind an address of this machine, or leave it out".to_owned(),
    }
}

fn open_history(
    choice: Switch<PathBuf>,
    is_seeded: bool,
) -> Result<(History, Option<PathBuf>), StartError> {
    let on_disk = match choice {
        Switch::Chosen(path) => Some(open_file(path, |_| Ok(()))?),
        // Predictable draws have no place among real ones.
        Switch::Default if !is_seeded => {
            let path = Config::default_history();
            let is_there = path.as_ref().is_some_and(|path| path.exists());
            let path = path.ok_or(StartError("there is no home folder".into()));
            match path.and_then(|path| open_file(path, |it| std::fs::create_dir_all(it))) {
                Ok(opened) => Some(opened),
                // To run without it would be to run without the rooms that are saved in it.
                Err(error) if is_there => return Err(error),
                Err(error) => {
                    tracing::warn!("draws will not be saved: {error}");
                    None
                }
            }
        }
        Switch::Default | Switch::Off => None,
    };
    match on_disk {
        Some((history, path)) => Ok((history, Some(path))),
        None => Ok((History::in_memory().map_err(|error| StartError(error.to_string()))?, None)),
    }
}

fn open_file(
    path: PathBuf,
    prepare_folder: fn(&Path) -> io::Result<()>,
) -> Result<(History, PathBuf), StartError> {
    let prepared = path.parent().map_or(Ok(()), prepare_folder).map_err(HistoryError::from);
    match prepared.and_then(|()| History::open(&path)) {
        Ok(history) => Ok((history, path)),
        Err(error) => Err(StartError(format!(
            "cannot use {} as the history: {error}; name another file with --history, or use --history off",
            path.display()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_for_a_denied_port_fits_the_port() {
        assert!(remedy(ErrorKind::PermissionDenied, 80, "--port").contains("above 1023"));
        assert!(remedy(ErrorKind::PermissionDenied, 4242, "--port").contains("reserves it"));
    }
}
