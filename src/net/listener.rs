//! Listens for a crowd, and keeps listening whatever goes wrong.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::net::{TcpListener, TcpStream};

use super::retry::keep_trying;

/// With the usual 128 or 1,024, a hall that connects at once sees failures.
/// Winsock silently caps the number unless it is negated, which is its `SOMAXCONN_HINT`.
const BACKLOG: i32 = if cfg!(windows) { -4096 } else { 4096 };

/// Linux copies a listener's options to its connections, which saves six calls for each.
const INHERITS_OPTIONS: bool = cfg!(target_os = "linux");

#[derive(Debug)]
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Without an address it listens on every interface, IPv6 too where there is one.
    pub fn bind(address: Option<IpAddr>, port: u16) -> io::Result<Self> {
        let everywhere = IpAddr::from(Ipv4Addr::UNSPECIFIED);
        let socket = match address {
            Some(address) => listen(address, port)?,
            None => {
                listen(Ipv6Addr::UNSPECIFIED.into(), port).or_else(|error| match error.kind() {
                    ErrorKind::AddrInUse => Err(error),
                    _ => listen(everywhere, port),
                })?
            }
        };
        let address = (address.unwrap_or(everywhere), socket.local_addr()?.port()).into();
        Ok(Self { socket, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The next connection and where it comes from. Cancel-safe.
    pub async fn accept(&self) -> (TcpStream, IpAddr) {
        let (stream, peer) = keep_trying(|| self.socket.accept()).await;
        if !INHERITS_OPTIONS {
            tune(&SockRef::from(&stream));
        }
        (stream, peer.ip().to_canonical())
    }
}

fn listen(address: IpAddr, port: u16) -> io::Result<TcpListener> {
    let address = SocketAddr::new(address, port);
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // It allows a restart on the same port at once. On Windows it would allow stealing the port.
    socket.set_reuse_address(cfg!(unix))?;
    if INHERITS_OPTIONS {
        tune(&socket);
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Sends without delay, and finds a vanished peer within two minutes. A system may lack an
/// option, as older Windows lacks the count of probes, and the connection then does without it.
fn tune(socket: &Socket) {
    let keepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));
    #[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
    let keepalive = keepalive.with_interval(Duration::from_secs(10)).with_retries(6);
    let outcomes = [
        socket.set_tcp_nodelay(true),
        // Telnet's Synch is urgent data. Set aside, it leaves half a command to damage the next line.
        socket.set_out_of_band_inline(true),
        socket.set_tcp_keepalive(&keepalive),
        // Keepalive does not probe while sent data is unacknowledged.
        #[cfg(target_os = "linux")]
        socket.set_tcp_user_timeout(Some(Duration::from_secs(120))),
    ];
    for error in outcomes.into_iter().filter_map(Result::err) {
        tracing::debug!(%error, "a socket does without an option");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn an_option_that_is_refused_does_not_stop_the_others() {
        let knows_no_tcp = Socket::new(Domain::IPV4, Type::DGRAM, None).unwrap();
        assert!(knows_no_tcp.set_tcp_nodelay(true).is_err());
        tune(&knows_no_tcp);
        assert!(knows_no_tcp.keepalive().unwrap());
    }

    #[tokio::test]
    async fn connections_are_tuned() {
        let listener = Listener::bind(Some(Ipv4Addr::LOCALHOST.into()), 0).unwrap();
        let _client = TcpStream::connect(listener.address()).await.unwrap();
        let (stream, _) = listener.accept().await;
        let socket = SockRef::from(&stream);
        assert!(socket.tcp_nodelay().unwrap() && socket.keepalive().unwrap());
        #[cfg(target_os = "linux")]
        assert_eq!(socket.tcp_user_timeout().unwrap(), Some(Duration::from_secs(120)));
    }
}
