//! An entry of a stated length, which fails if the file ends sooner: half an article must not pass for a whole one.

use std::io::{self, Read, Take};

pub(super) struct Exactly<R>(Take<R>);

impl<R: Read> Exactly<R> {
    pub(super) fn new(length: u64, stream: R) -> Self {
        Exactly(stream.take(length))
    }
}

impl<R: Read> Read for Exactly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if self.0.limit() > 0 && !buffer.is_empty() => Err(io::ErrorKind::UnexpectedEof.into()),
            read => Ok(read),
        }
    }
}
