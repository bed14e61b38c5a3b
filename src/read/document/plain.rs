//! Plain text.

use crate::read::draft::{Drafts, site};
use crate::read::error::Result;
use crate::read::options::Field;
use crate::read::source::Hints;
use crate::read::{encoding, prose};

pub(in crate::read) fn parse(bytes: &[u8], hints: &Hints) -> Result<Drafts> {
    let mut drafts = super::split::drafts(prose::lines(&encoding::decode(bytes, hints.encoding)));
    if let ([Ok(draft)], Some(url)) = (&mut drafts[..], &hints.url) {
        draft.fill(Field::Url, url);
        draft.fill(Field::Outlet, &site(url).unwrap_or_default());
    }
    Ok(drafts)
}
