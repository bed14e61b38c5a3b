//! Whom a fetch goes through, and whom it trusts. All servers are the tests' own, on loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::thread;

use crate::*;

/// What `extract` prints and complains of, with only these variables set.
fn extract(url: &str, variables: &[(&str, &str)]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firsthand"));
    let output = command.args(["extract", url]).env_clear().envs(variables.iter().copied()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn listen(answer: impl Fn(TcpStream) + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || listener.incoming().flatten().for_each(answer));
    port
}

fn answer(mut stream: impl Read + Write, body: &str) {
    BufReader::new(&mut stream).lines().map_while(Result::ok).find(String::is_empty);
    _ = write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len());
}

/// Grants any request of RFC 1928, and then plays the site itself.
fn socks(mut stream: TcpStream) {
    for reply in [&[5, 0][..], &[5, 0, 0, 1, 127, 0, 0, 1, 0, 80]] {
        assert!(stream.read(&mut [0; 300]).unwrap() > 0);
        stream.write_all(reply).unwrap();
    }
    answer(stream, "It came through the proxy.");
}

#[test]
fn a_page_is_fetched_through_the_proxy_or_not_at_all() {
    // Loopback is spelled so that it is not exempt from the proxy.
    let site = format!("http://[::ffff:127.0.0.1]:{}/", listen(|stream| answer(stream, "It came directly.")));
    let proxy = listen(socks);
    for scheme in ["socks5", "socks5h"] {
        let printed = extract(&site, &[("ALL_PROXY", &format!("{scheme}://127.0.0.1:{proxy}"))]);
        assert!(printed.contains("It came through the proxy."), "{scheme}: {printed}");
    }
    let printed = extract(&site, &[("ALL_PROXY", &format!("gopher://127.0.0.1:{proxy}"))]);
    assert!(printed.contains("ALL_PROXY is not the address of an HTTP or SOCKS proxy"), "{printed}");
}

#[test]
fn https_trusts_the_systems_certificates_and_no_others() {
    let [own, strangers] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap());
    #[expect(deprecated, reason = "it is the provider that the product is built with")]
    let server = rustls::ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let server = server.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let key = rustls::pki_types::PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
    let server = Arc::new(server.with_single_cert(vec![own.cert.der().clone()], key.into()).unwrap());
    let port = listen(move |stream| {
        answer(rustls::StreamOwned::new(rustls::ServerConnection::new(server.clone()).unwrap(), stream), FIRST);
    });

    let store = tempfile::NamedTempFile::new().unwrap();
    for (trusted, words) in [(&own, FIRST), (&strangers, "not fetched")] {
        fs::write(&store, trusted.cert.pem()).unwrap();
        let printed =
            extract(&format!("https://127.0.0.1:{port}/"), &[("SSL_CERT_FILE", store.path().to_str().unwrap())]);
        assert!(printed.contains(words), "{printed}");
    }
}
