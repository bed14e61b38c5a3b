//! The reading room: a case, served to a browser.
//!
//! Each page is a plain function of a [`Visit`](visit::Visit), run off the server's thread. Pages are rendered here
//! and work without scripts. All of them lie directly under the run's token, so every link is relative and carries it.

mod correct;
mod fields;
mod guard;
mod needs;
mod pages;
mod refusal;
mod room;
mod upload;
mod uploads;
mod visit;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, get};

pub(crate) use room::Room;

use crate::report::html::STYLE;
use guard::Guard;
use refusal::Refusal;
use visit::{form, page};

/// A bound port, and the secret that opens it.
pub(crate) struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    pub(crate) fn bind(address: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        Ok(Server { guard: Guard::new(listener.local_addr()?)?, listener })
    }

    pub(crate) fn link(&self) -> String {
        self.guard.link()
    }

    pub(crate) fn link_for_one_use(&self) -> String {
        self.guard.link_for_one_use()
    }

    /// Serves until the process ends. Every change is in the case before it is answered, so any end will do.
    pub(crate) fn run(self, room: Room) -> io::Result<()> {
        let app = Router::new()
            .nest(&self.guard.prefix(), routes())
            .fallback(async || Refusal::not_found("page"))
            .with_state(Arc::new(room))
            .layer(from_fn_with_state(Arc::new(self.guard), guard::admit));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await })
    }
}

fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/", page(pages::brief::home))
        .route("/story", page(pages::brief::story))
        .route("/claim", page(pages::brief::claim))
        .route("/ask", page(pages::ask::answer))
        .route("/article", page(pages::brief::article))
        .route("/articles", page(pages::articles::list))
        .route("/cast", page(pages::cast::list))
        .route("/person", page(pages::cast::person))
        .route("/timeline", page(pages::timeline::list))
        .route("/sources", page(pages::sources::table))
        .route("/statements", page(pages::sources::statements))
        .route("/search", page(pages::search::results))
        .route("/review", page(pages::review::queue))
        .route("/corrections", page(pages::review::history))
        .route("/check", page(pages::check::blank).merge(form(pages::check::findings)))
        .route("/check-word", pages::check::word_route())
        .route("/add", page(pages::add::start).merge(upload::route()))
        .route("/export", page(pages::export::choices))
        .route("/correct-statement", page(correct::forms::statement))
        .route("/correct-claim", page(correct::forms::claim))
        .route("/correct-evidence", page(correct::forms::evidence))
        .route("/correct-voice", page(correct::forms::voice))
        .route("/correct-article", page(correct::forms::article))
        .route("/correct-link", page(correct::forms::link))
        .route("/correct-person", page(correct::forms::person))
        .route("/correct", form(correct::make))
        .route("/undo", form(correct::undo))
        .route("/remove", page(pages::remove::confirm).merge(form(pages::remove::carry_out)))
        .route("/pages.css", asset("text/css; charset=utf-8", STYLE))
        .route("/room.css", asset("text/css; charset=utf-8", include_str!("../../assets/room.css")))
        .route("/room.js", asset("text/javascript; charset=utf-8", include_str!("../../assets/room.js")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("../../assets/icon.svg")))
}

fn asset(kind: &'static str, content: &'static str) -> MethodRouter<Arc<Room>> {
    get(async move || ([(CONTENT_TYPE, kind)], content))
}
