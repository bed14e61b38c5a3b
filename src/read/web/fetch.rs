//! Fetches the URLs that the user gave, and nothing else, at a polite pace.

use std::cell::{OnceCell, RefCell};
use std::io::Read;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use rustc_hash::FxHashMap;
use ureq::http::Response;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};
use url::Url;

use crate::read::error::{Problem, Result};
use crate::read::limits::DOWNLOAD;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(30);
const REDIRECTS: usize = 10;
const RETRIES: usize = 2;
/// Between the pages of one host.
const PAUSE: Duration = Duration::from_secs(1);
/// A server that asks for a longer wait is reported instead, and left alone for that long.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(crate) fn is_url(text: &str) -> bool {
    ["http://", "https://"]
        .iter()
        .any(|scheme| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

/// By what a server can tell that it has nothing new. Each is empty if the server gave none.
#[derive(Clone, Default)]
pub(crate) struct FeedState {
    pub(crate) etag: String,
    pub(crate) modified: String,
}

pub(crate) struct Fetched {
    /// After redirects.
    pub(in crate::read) url: String,
    pub(in crate::read) content_type: String,
    pub(in crate::read) body: Vec<u8>,
    pub(in crate::read) state: FeedState,
}

#[derive(Default)]
pub(in crate::read) struct Fetcher {
    agent: OnceCell<Agent>,
    /// When each host may next be asked.
    next_turn: RefCell<FxHashMap<String, Instant>>,
}

impl Fetcher {
    pub(in crate::read) fn get(&self, url: &str) -> Result<Fetched> {
        self.get_if_changed(url, &FeedState::default())?.ok_or_else(|| failed("the server answered 304 Not Modified"))
    }

    pub(in crate::read) fn get_if_changed(&self, url: &str, known: &FeedState) -> Result<Option<Fetched>> {
        let mut url = Url::parse(url).map_err(failed)?;
        let (mut redirects, mut retries) = (0, 0);
        self.wait_for_turn(&url)?;
        loop {
            let response = self.request(&url, known);
            self.leave_alone(&url, PAUSE);
            let response = response?;
            match response.status().as_u16() {
                200 | 203 => return download(response, url).map(Some),
                304 => return Ok(None),
                301..=303 | 307 | 308 if redirects == REDIRECTS => {
                    return Err(failed(format!("more than {REDIRECTS} redirects")));
                }
                301..=303 | 307 | 308 => {
                    let next = url.join(header(&response, "location")).ok().filter(|next| is_url(next.as_str()));
                    let next = next.ok_or_else(|| failed("a redirect that leads to no http(s) URL"))?;
                    if next.host() != url.host() {
                        self.wait_for_turn(&next)?;
                    }
                    (url, redirects) = (next, redirects + 1);
                }
                429 | 503 => {
                    self.leave_alone(&url, retry_after(header(&response, "retry-after")).unwrap_or(PAUSE).max(PAUSE));
                    if retries == RETRIES {
                        return Err(failed(format!("the server answered {} each time", response.status())));
                    }
                    self.wait_for_turn(&url)?;
                    retries += 1;
                }
                401 | 402 => return Err(Problem::Wall("paywall or sign-in page")),
                _ => return Err(failed(format!("the server answered {}", response.status()))),
            }
        }
    }

    fn request(&self, url: &Url, known: &FeedState) -> Result<Response<Body>> {
        let mut request = self.agent.get_or_init(agent).get(&url[..url::Position::AfterQuery]);
        for (name, value) in [("if-none-match", &known.etag), ("if-modified-since", &known.modified)] {
            request = if value.is_empty() { request } else { request.header(name, value) };
        }
        if matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")) {
            request = request.config().proxy(None).build();
        } else if let Some(name) = unusable_proxy() {
            return Err(failed(format!("{name} is not the address of an HTTP or SOCKS proxy")));
        }
        request.call().map_err(cause)
    }

    fn leave_alone(&self, url: &Url, time: Duration) {
        self.next_turn.borrow_mut().insert(url.authority().to_owned(), Instant::now() + time);
    }

    fn wait_for_turn(&self, url: &Url) -> Result {
        let turn = self.next_turn.borrow().get(url.authority()).copied();
        match turn.map_or(Duration::ZERO, |turn| turn.saturating_duration_since(Instant::now())) {
            wait if wait > LONGEST_WAIT => {
                Err(failed(format!("the server asks to wait {} seconds", wait.as_secs() + 1)))
            }
            wait => {
                thread::sleep(wait);
                Ok(())
            }
        }
    }
}

/// The client passes over a proxy that it cannot use, and the site would then see the user's own address.
fn unusable_proxy() -> Option<&'static str> {
    let names = ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
    let is_set = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(|value| (name, value));
    let (name, value) = names.into_iter().find_map(is_set)?;
    value.to_str().is_none_or(|value| Proxy::new(value).is_err()).then_some(name)
}

fn agent() -> Agent {
    let trusted = rustls_native_certs::load_native_certs().certs;
    let trusted = RootCerts::from(trusted.iter().map(|certificate| Certificate::from_der(certificate).to_owned()));
    #[expect(deprecated, reason = "it lacks post-quantum key exchange, but the other provider takes minutes to build")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .user_agent(concat!("firsthand/", env!("CARGO_PKG_VERSION")))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).root_certs(trusted).build())
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(TIMEOUT))
        .http_status_as_error(false)
        .max_redirects(0)
        .build()
        .into()
}

fn download(response: Response<Body>, url: Url) -> Result<Fetched> {
    let too_large = Problem::TooLarge("the download", DOWNLOAD);
    if response.body().content_length().is_some_and(|length| length > DOWNLOAD as u64) {
        return Err(too_large);
    }
    // The client unpacks what it asked for, and then takes this header away.
    if let coding @ ("br" | "deflate" | "zstd" | "compress") = header(&response, "content-encoding") {
        return Err(failed(format!("the server packed the page with {coding}, which was not offered")));
    }
    let [etag, modified] = ["etag", "last-modified"].map(|name| header(&response, name).to_owned());
    let (content_type, mut body) = (header(&response, "content-type").to_owned(), Vec::new());
    response
        .into_body()
        .into_reader()
        .take(DOWNLOAD as u64 + 1)
        .read_to_end(&mut body)
        .map_err(|error| cause(error.into()))?;
    if body.len() > DOWNLOAD {
        Err(too_large)
    } else {
        Ok(Fetched { url: url.into(), content_type, body, state: FeedState { etag, modified } })
    }
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> &'a str {
    response.headers().get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok()).unwrap_or_default()
}

/// Seconds, or the time to come back at.
fn retry_after(value: &str) -> Option<Duration> {
    let seconds = value.trim().parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into()));
    seconds.or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok())
}

fn cause(error: ureq::Error) -> Problem {
    match error {
        ureq::Error::Timeout(_) => failed("the server did not answer in time"),
        ureq::Error::Io(error) => failed(error),
        error => failed(error),
    }
}

fn failed(cause: impl ToString) -> Problem {
    Problem::Fetch(cause.to_string())
}
