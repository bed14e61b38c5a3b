//! Files that hold other files or many articles. They are streamed, and a bad entry costs only itself.

pub(super) mod archive;
mod exactly;
pub(super) mod feed;
pub(super) mod mail;
pub(super) mod warc;
