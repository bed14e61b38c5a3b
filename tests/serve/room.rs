//! A running server, and just enough of a browser to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use scraper::{Html, Selector};

pub(crate) const BRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge");

pub(crate) fn firsthand(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firsthand"));
    command.current_dir(folder);
    command
}

pub(crate) struct Room {
    server: Child,
    /// All that it printed before the link.
    pub(crate) greeting: String,
    pub(crate) host: String,
    /// The token, between slashes.
    pub(crate) prefix: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    head: String,
    pub(crate) body: String,
}

impl Room {
    pub(crate) fn open(folder: &Path, arguments: &[&str]) -> Self {
        let mut server = firsthand(folder).arg("serve").args(arguments).stdout(Stdio::piped()).spawn().unwrap();
        let (mut printed, mut output) = (String::new(), BufReader::new(server.stdout.as_mut().unwrap()));
        while !printed.contains("http://") && output.read_line(&mut printed).unwrap() > 0 {}
        let (greeting, link) = printed.trim().split_once("http://").expect("a link");
        let (host, prefix) = link.split_at(link.find('/').unwrap());
        Room { server, greeting: greeting.into(), host: host.into(), prefix: prefix.into() }
    }

    /// Sends a request's line and headers exactly as given.
    pub(crate) fn send(&self, head: &str, body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(&[head.as_bytes(), b"\r\nConnection: close\r\n\r\n", body].concat()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) fn head(&self, method: &str, page: &str) -> String {
        let page = page.trim_start_matches("./").split('#').next().unwrap();
        format!("{method} {}{page} HTTP/1.1\r\nHost: {}", self.prefix, self.host)
    }

    pub(crate) fn get(&self, page: &str) -> Reply {
        self.send(&self.head("GET", page), b"")
    }

    /// The page that the first such link on a page leads to.
    pub(crate) fn follow(&self, from: &Reply, selector: &str) -> Reply {
        self.get(from.values(selector, "href").first().unwrap_or_else(|| panic!("no {selector} in {}", from.body)))
    }

    pub(crate) fn post(&self, page: &str, fields: &[(&str, &str)]) -> Reply {
        self.post_as(page, "application/x-www-form-urlencoded", &serde_urlencoded::to_string(fields).unwrap())
    }

    /// Uploads parts, each given by the rest of its `Content-Disposition`, and waits until they are in.
    pub(crate) fn upload(&self, parts: &[(&str, &str)]) -> Reply {
        let part = |(names, content): &(&str, &str)| {
            format!("--cut\r\nContent-Disposition: form-data; {names}\r\n\r\n{content}\r\n")
        };
        let body = parts.iter().map(part).collect::<String>() + "--cut--\r\n";
        assert_eq!(self.post_as("add", "multipart/form-data; boundary=cut", &body).status, 303);
        loop {
            match self.get("add") {
                page if page.texts("[data-running]").is_empty() => return page,
                _ => std::thread::sleep(Duration::from_millis(50)),
            }
        }
    }

    fn post_as(&self, page: &str, kind: &str, body: &str) -> Reply {
        let head = format!("{}\r\nContent-Type: {kind}\r\nContent-Length: {}", self.head("POST", page), body.len());
        self.send(&head, body.as_bytes())
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

impl Reply {
    pub(crate) fn of_file(path: &Path) -> Self {
        Reply { status: 200, head: String::new(), body: std::fs::read_to_string(path).unwrap() }
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
    }

    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        let page = Html::parse_document(&self.body);
        page.select(&Selector::parse(selector).unwrap()).map(|element| element.text().collect()).collect()
    }

    pub(crate) fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    pub(crate) fn values(&self, selector: &str, attribute: &str) -> Vec<String> {
        let page = Html::parse_document(&self.body);
        page.select(&Selector::parse(selector).unwrap()).filter_map(|it| Some(it.attr(attribute)?.into())).collect()
    }
}
