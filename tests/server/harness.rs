//! Starts the binary in an empty folder, and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::time::Duration;

use process_control::{ChildExt, Control};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sadari");

/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// An empty working folder that is also the home folder, so that nothing else is read or written.
pub struct Home(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let ours =
            std::env::vars().map(|(name, _)| name).filter(|name| name.starts_with("SADARI_"));
        ours.for_each(|name| _ = command.env_remove(name));
        command.env_remove("RUST_LOG").current_dir(&self.0);
        command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.0.path())));
        command
    }

    /// The arguments are split at spaces.
    pub fn sadari(&self, arguments: &str) -> Command {
        let mut command = self.command(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        run(&mut self.sadari(arguments), input)
    }

    pub fn serve(&self, arguments: &str) -> Server {
        Server::spawn(self.sadari(arguments).stderr(Stdio::null()))
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    // The program may stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = finish(child);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Waits for a program to end by itself.
pub fn finish(child: Child) -> Output {
    let ending = child.controlled_with_output().time_limit(PATIENCE).terminate_for_timeout();
    ending.wait().unwrap().expect("the program did not end").into_std_lossy()
}

/// A running server, which is killed when this is dropped.
pub struct Server {
    pub child: Child,
    pub address: SocketAddr,
    pub stdout: BufReader<ChildStdout>,
    home: Option<Home>,
}

impl Server {
    /// In a folder of its own, with no history file.
    pub fn start(arguments: &str) -> Self {
        Self::start_with(arguments, &[])
    }

    pub fn start_with(arguments: &str, variables: &[(&str, &str)]) -> Self {
        let home = Home::new();
        let mut command = home.sadari(arguments);
        command.env("SADARI_HISTORY", "off").envs(variables.iter().copied()).stderr(Stdio::null());
        let mut server = Self::spawn(&mut command);
        server.home = Some(home);
        server
    }

    /// On a free port of loopback, unless a flag says otherwise.
    pub fn spawn(command: &mut Command) -> Self {
        command.env("SADARI_BIND", "127.0.0.1").env("SADARI_PORT", "0");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        Self { address: read_address(&mut stdout, "listening on "), child, stdout, home: None }
    }

    /// Reads the second line of output, so it can be called only once.
    pub fn web_address(&mut self) -> SocketAddr {
        read_address(&mut self.stdout, "web on ")
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.address)
    }

    pub fn member(&self, room: &str, name: &str) -> Client {
        let mut client = self.connect();
        let answer = client.ask(&format!("/join {room}\n{name}"));
        assert!(answer.contains("방에 입장했습니다."), "{answer}");
        client
    }

    /// Sends a whole script in one write, as `nc -N` does, and gives all that is answered.
    pub fn script(&self, input: &str) -> String {
        let mut client = self.connect();
        client.send(input);
        client.stream().shutdown(Shutdown::Write).unwrap();
        client.rest()
    }

    #[cfg(unix)]
    pub fn send_signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for the server to stop, and gives the exit code.
    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> Option<i32> {
        self.send_signal(name);
        let status = self.child.controlled().time_limit(PATIENCE).wait().unwrap();
        status.expect("the server did not stop").into_std_lossy().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_address(stdout: &mut impl BufRead, prefix: &str) -> SocketAddr {
    let mut line = String::new();
    stdout.read_line(&mut line).unwrap();
    line.strip_prefix(prefix)
        .unwrap_or_else(|| panic!("not {prefix:?}: {line:?}"))
        .trim_end()
        .parse()
        .unwrap()
}

pub struct Client(pub BufReader<TcpStream>);

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn stream(&self) -> &TcpStream {
        self.0.get_ref()
    }

    pub fn send(&mut self, text: &str) {
        self.stream().write_all(text.as_bytes()).unwrap();
    }

    /// Everything up to and including the line that holds `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let mut seen = String::new();
        loop {
            let start = seen.len();
            let read = self.0.read_line(&mut seen);
            assert!(matches!(read, Ok(1..)), "no {text:?} ({read:?}) in\n{seen}");
            if seen[start..].contains(text) {
                return seen;
            }
        }
    }

    /// Sends lines, and gives all that arrives before the `pong` that follows them.
    #[track_caller]
    pub fn ask(&mut self, lines: &str) -> String {
        self.send(&format!("{lines}\n/ping sync\n"));
        let seen = self.until("pong sync");
        seen[..seen.rfind("pong sync").unwrap()].to_owned()
    }

    pub fn rest(mut self) -> String {
        let mut text = String::new();
        self.0.read_to_string(&mut text).unwrap();
        text
    }
}
