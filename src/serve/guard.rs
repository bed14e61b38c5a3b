//! Keeps a case from everyone but the holder of the printed link, and from every other site in their browser.
//!
//! The token is in the path and not in a cookie, because a browser sends a host's cookies to all of its ports.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub(super) struct Guard {
    address: SocketAddr,
    token: String,
    /// Leads to the token once. Others on the machine can see the address that a browser is started with.
    ticket: String,
    is_ticket_used: AtomicBool,
}

impl Guard {
    pub(super) fn new(address: SocketAddr) -> io::Result<Self> {
        Ok(Guard { address, token: secret()?, ticket: secret()?, is_ticket_used: AtomicBool::new(false) })
    }

    pub(super) fn prefix(&self) -> String {
        format!("/{}/", self.token)
    }

    pub(super) fn link(&self) -> String {
        self.link_with(&self.token)
    }

    pub(super) fn link_for_one_use(&self) -> String {
        self.link_with(&self.ticket)
    }

    fn link_with(&self, secret: &str) -> String {
        let ip = if self.address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { self.address.ip() };
        format!("http://{}/{secret}/", SocketAddr::new(ip, self.address.port()))
    }

    fn check(&self, path: &str, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).filter(|host| self.is_own(host));
        let origin = format!("http://{}", host.ok_or("This server does not answer to that host name.")?);
        if headers.get_all(ORIGIN).iter().any(|given| *given != *origin) {
            return Err("This server takes no requests from other sites.");
        }
        // Digests are compared, so that the time taken says nothing of the token.
        let given = Sha256::digest(path.split('/').nth(1).unwrap_or_default());
        let uses_ticket =
            || given == Sha256::digest(&self.ticket) && !self.is_ticket_used.swap(true, Ordering::Relaxed);
        match given == Sha256::digest(&self.token) || uses_ticket() {
            true => Ok(()),
            false => Err("Open the link that `firsthand serve` printed. It is different in every run."),
        }
    }

    /// Any name but `localhost` is foreign: its owner could point it here. The port may differ, as through a tunnel.
    fn is_own(&self, host: &str) -> bool {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
        let bound = self.address.ip();
        match name.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip == bound || bound.is_unspecified(),
            Err(_) => name.eq_ignore_ascii_case("localhost"),
        }
    }
}

fn secret() -> io::Result<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(secret)))
}

pub(super) async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let mut response = match guard.check(path, request.headers()) {
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        Ok(()) if !path.starts_with(&guard.prefix()) => Redirect::to(&guard.prefix()).into_response(),
        Ok(()) => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_that_a_browser_is_started_with_opens_the_room_once() {
        let guard = Guard::new((Ipv4Addr::LOCALHOST, 80).into()).unwrap();
        let headers = HeaderMap::from_iter([(HOST, HeaderValue::from_static("localhost"))]);
        let opens = |link: String| guard.check(link.trim_start_matches("http://127.0.0.1:80"), &headers).is_ok();
        assert_eq!([guard.link_for_one_use(), guard.link_for_one_use(), guard.link()].map(opens), [true, false, true]);
    }
}
