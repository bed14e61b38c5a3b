//! `firsthand serve`

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use super::add;
use super::correct::default_author;
use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::progress::{tell, with_spinner};
use crate::case::Case;
use crate::id::content_id;
use crate::serve::{Room, Server};
use crate::text::printable;

#[derive(Debug, clap::Args)]
#[command(mut_arg("paths", |paths| paths.required(false)))]
pub(super) struct ServeArgs {
    #[command(flatten)]
    input: InputArgs,

    /// The case that keeps the articles and corrections [default: a PATH that is one, or else a file in this folder]
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,

    /// The port to listen on [default: any free one]
    #[arg(long, value_name = "NUMBER")]
    port: Option<u16>,

    /// The address to listen on. On any but loopback, others on the network can read what is sent
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,

    /// Who your corrections are recorded as [default: $FIRSTHAND_AUTHOR, or else your login name]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// Print the link, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(arguments: ServeArgs, intake: &mut Intake) -> Result<(), Failure> {
    let ServeArgs { mut input, case, port, host, author, no_open } = arguments;
    let address = SocketAddr::new(host, port.unwrap_or(0));
    let server = Server::bind(address).map_err(|error| {
        Failure::Refused(format!("cannot listen on {address} ({error}); try another --port or --host"))
    })?;
    let path = take_case(case, &mut input.paths)?;
    let case = Case::open_or_create(std::path::absolute(path)?)?;
    let added = (!input.paths.is_empty()).then(|| add::to_case(&case, &input, intake)).transpose()?;
    let kept_in = printable(&case.path().to_string_lossy());
    let author = author.unwrap_or_else(default_author);
    let room = with_spinner("Tracing", || Room::new(case, input.options(), author, added.as_ref()))?;

    if !host.is_loopback() {
        tell("warning", "the pages and their link cross the network unencrypted; an SSH tunnel is safer than --host");
    }
    let link = server.link();
    writeln!(io::stdout(), "Articles and corrections are kept in {kept_in}")?;
    writeln!(io::stdout(), "The reading room is open until you press Ctrl-C:\n\n    {link}\n")?;
    if !no_open && io::stdout().is_terminal() {
        // The link is printed too, so a failure needs no word.
        _ = open::that_detached(server.link_for_one_use());
    }
    server.run(room).map_err(|error| Failure::Refused(format!("the server stopped: {error}")))
}

/// Decides where the case lives, and leaves among the paths only what is to be added to it.
fn take_case(named: Option<PathBuf>, paths: &mut Vec<PathBuf>) -> Result<PathBuf, Failure> {
    let is_case = |path: &mut PathBuf| Case::is_at(path) || path.extension().is_some_and(|end| end == "firsthand");
    let mut cases: Vec<PathBuf> = paths.extract_if(.., is_case).chain(named).collect();
    cases.dedup();
    if cases.len() > 1 {
        return Err(Failure::Refused("the reading room shows one case at a time; name only one".to_owned()));
    }
    Ok(cases.pop().unwrap_or_else(|| default_case(paths)))
}

/// The same inputs always lead to the same case, so corrections are found again. Other inputs never do.
fn default_case(paths: &[PathBuf]) -> PathBuf {
    let mut whole: Vec<PathBuf> = paths.iter().map(|path| path.canonicalize().unwrap_or(path.clone())).collect();
    whole.sort();
    let Some(first) = whole.first() else { return "untitled.firsthand".into() };
    let stem = first.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(40).collect();
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("articles");
    let names: Vec<_> = whole.iter().map(|path| Path::to_string_lossy(path)).collect();
    format!("{stem}-{}.firsthand", &content_id("", names.iter().map(|name| &**name))[..6]).into()
}
