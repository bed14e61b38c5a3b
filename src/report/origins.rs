//! A claim's count of origins, as every report gives it.

use crate::findings::Claim;
use crate::text::counted;

/// "1 origin", "2–3 origins".
pub(crate) fn in_words(claim: &Claim) -> String {
    match claim.origins {
        [lowest, highest] if lowest == highest => counted(lowest, "origin"),
        [lowest, highest] => format!("{lowest}–{highest} origins"),
    }
}
