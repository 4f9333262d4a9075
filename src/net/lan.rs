//! Finds the address that others on the LAN should type, without contacting anyone.

use std::net::{IpAddr, Ipv4Addr};

/// The usual names of container, virtual machine and VPN interfaces.
const VIRTUAL: [&str; 20] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "bridge",
    "cni",
    "podman",
    "lxd",
    "lxc",
    "incus",
    "tap",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
];

/// Where a server bound to `bound` can be reached, the likeliest first. Never empty.
pub fn reachable_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|it| it.is_oper_up());
    rank(up.map(|it| (it.name.as_str(), it.is_p2p(), it.ip())))
}

/// Takes each interface's name, whether it is point-to-point as a VPN is, and its address.
fn rank<'a>(interfaces: impl Iterator<Item = (&'a str, bool, IpAddr)>) -> Vec<IpAddr> {
    let ranked = interfaces.filter_map(|(name, is_tunnel, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
            Some(((is_virtual || is_tunnel, ip.is_link_local(), !ip.is_private()), ip))
        }
        _ => None,
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    if ranked.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    ranked.into_iter().map(|(_, ip)| ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The one that is called `회사` is point-to-point.
    fn ranked(interfaces: &[(&'static str, &str)]) -> Vec<String> {
        let interfaces =
            interfaces.iter().map(|&(name, ip)| (name, name == "회사", ip.parse().unwrap()));
        rank(interfaces).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn a_real_private_network_comes_first() {
        let laptop = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("utun3", "10.8.0.2"),
            ("eth0", "203.0.113.5"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.0.7"),
        ];
        assert_eq!(ranked(&laptop), ["192.168.0.7", "203.0.113.5", "172.17.0.1", "10.8.0.2"]);
        let tunnelled = [("회사", "10.0.0.2"), ("lxdbr0", "10.1.0.1"), ("이더넷", "192.168.0.7")];
        assert_eq!(ranked(&tunnelled)[0], "192.168.0.7");
        assert_eq!(ranked(&laptop[..1]), ["127.0.0.1"]);
    }
}
