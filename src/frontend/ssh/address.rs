//! Parses the listen address, and chooses the address shown in the join command.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

/// Addresses reserved for documentation (RFC 5737, RFC 3849), which only a default route matches.
const UNROUTED_IPV4: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
const UNROUTED_IPV6: Ipv6Addr = Ipv6Addr::new(0x2001, 0xdb8, 0xffff, 0, 0, 0, 0, 1);

/// Name prefixes of interfaces that lead only to containers, virtual machines or tunnels. They are
/// consulted only on a network without a default route.
const VIRTUAL_INTERFACE_PREFIXES: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "lxc",
    "vmnet",
    "vboxnet",
    "utun",
    "vEthernet",
    "VMware",
    "VirtualBox",
];

/// Resolves `text` of the form `[HOST:]PORT`, preferring IPv4. The default host is the loopback.
pub(crate) fn resolve_listen_address(text: &str) -> Option<SocketAddr> {
    match text.parse::<u16>() {
        Ok(port) => Some((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6),
    }
}

/// Returns the address at which clients can reach a server bound to `listen_address`. A wildcard
/// is replaced by the source address of the default route, or else by an interface's address. No
/// packet is sent.
pub(super) fn find_advertised_address(listen_address: SocketAddr) -> SocketAddr {
    if !listen_address.ip().is_unspecified() {
        return listen_address;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let active_interfaces = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .map(|interface| (interface.name.as_str(), interface.ip()));
    let ip = choose_advertised_ip(listen_address.is_ipv6(), find_source_ip, active_interfaces);
    SocketAddr::new(ip, listen_address.port())
}

/// Returns the local address from which the routing table would reach `destination`, or `None` if
/// there is no route. Connecting a UDP socket only looks the route up, and sends nothing.
fn find_source_ip(destination: IpAddr) -> Option<IpAddr> {
    const DISCARD_PORT: u16 = 9;
    let wildcard: IpAddr = if destination.is_ipv6() {
        Ipv6Addr::UNSPECIFIED.into()
    } else {
        Ipv4Addr::UNSPECIFIED.into()
    };
    let socket = UdpSocket::bind((wildcard, 0)).ok()?;
    socket.connect((destination, DISCARD_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Returns the local address that other hosts are most likely to reach: that of a default route,
/// which `find_source_ip` looks up, or else the best of the named `interfaces`. IPv6 is considered,
/// and preferred, only if `is_ipv6` is set.
fn choose_advertised_ip<'a>(
    is_ipv6: bool,
    find_source_ip: impl Fn(IpAddr) -> Option<IpAddr>,
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
) -> IpAddr {
    let is_usable = |ip: &IpAddr| match ip {
        IpAddr::V4(_) => true,
        IpAddr::V6(ip) => is_ipv6 && !ip.is_unicast_link_local(),
    };
    let destinations = [UNROUTED_IPV6.into(), UNROUTED_IPV4.into()].into_iter().filter(is_usable);
    if let Some(default_route_ip) = destinations.filter_map(find_source_ip).find(is_usable) {
        return default_route_ip;
    }
    let best_interface = interfaces.filter(|(_, ip)| is_usable(ip)).min_by_key(|&(name, ip)| {
        let is_virtual = VIRTUAL_INTERFACE_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        let is_link_local = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (ip.is_loopback(), is_virtual, is_link_local, ip.is_ipv6() != is_ipv6)
    });
    best_interface.map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    type Interface = (&'static str, &'static str);

    const LOOPBACK: Interface = ("lo", "127.0.0.1");
    const DOCKER: Interface = ("docker0", "172.17.0.1");
    const LINK_LOCAL_IPV6: Interface = ("eth0", "fe80::1");
    const GLOBAL_IPV6: Interface = ("eth0", "2001:db8::7");
    const WIRELESS: Interface = ("wlan0", "198.51.100.7");

    /// Returns the address chosen on a simulated host with `interfaces`, of which `default_routes`
    /// have a default route.
    fn choose_ip(is_ipv6: bool, default_routes: &[Interface], interfaces: &[Interface]) -> String {
        let find_source_ip = |destination: IpAddr| {
            let mut ips = default_routes.iter().map(|(_, ip)| ip.parse::<IpAddr>().unwrap());
            ips.find(|ip| ip.is_ipv6() == destination.is_ipv6())
        };
        let interfaces = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        choose_advertised_ip(is_ipv6, find_source_ip, interfaces).to_string()
    }

    #[test]
    fn listen_address_defaults_to_the_loopback() {
        for (text, expected) in
            [("2222", "127.0.0.1:2222"), ("0.0.0.0:2222", "0.0.0.0:2222"), ("[::1]:22", "[::1]:22")]
        {
            assert_eq!(resolve_listen_address(text).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn listen_address_without_a_valid_port_is_rejected() {
        for text in ["", "65536", "-1", "127.0.0.1", "127.0.0.1:x"] {
            assert_eq!(resolve_listen_address(text), None, "{text}");
        }
    }

    #[test]
    fn route_lookup_returns_the_source_address() {
        assert_eq!(find_source_ip(Ipv4Addr::LOCALHOST.into()), Some(Ipv4Addr::LOCALHOST.into()));
    }

    #[test]
    fn default_route_is_preferred_to_a_virtual_adapter_of_any_name() {
        for name in
            ["vboxnet0", "utun3", "bridge100", "VMware Network Adapter VMnet8", "Ethernet 2"]
        {
            let interfaces = [LOOPBACK, (name, "192.168.56.1"), WIRELESS];
            assert_eq!(choose_ip(false, &[WIRELESS], &interfaces), WIRELESS.1, "{name}");
        }
    }

    #[test]
    fn ipv6_default_route_is_used_only_by_an_ipv6_listener() {
        assert_eq!(choose_ip(true, &[GLOBAL_IPV6, WIRELESS], &[]), GLOBAL_IPV6.1);
        assert_eq!(choose_ip(false, &[GLOBAL_IPV6, WIRELESS], &[]), WIRELESS.1);
        assert_eq!(choose_ip(true, &[LINK_LOCAL_IPV6, WIRELESS], &[]), WIRELESS.1);
    }

    #[test]
    fn physical_interface_is_preferred_without_a_default_route() {
        let interfaces = [LOOPBACK, DOCKER, LINK_LOCAL_IPV6, GLOBAL_IPV6, WIRELESS];
        assert_eq!(choose_ip(false, &[], &interfaces), WIRELESS.1);
        assert_eq!(choose_ip(true, &[], &interfaces), GLOBAL_IPV6.1);
    }

    #[test]
    fn virtual_interface_and_then_the_loopback_are_the_fallbacks() {
        assert_eq!(choose_ip(false, &[], &[LOOPBACK, DOCKER, GLOBAL_IPV6]), DOCKER.1);
        assert_eq!(choose_ip(true, &[], &[LOOPBACK, DOCKER, LINK_LOCAL_IPV6]), DOCKER.1);
        assert_eq!(choose_ip(false, &[], &[]), LOOPBACK.1);
    }
}
