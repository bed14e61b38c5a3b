//! A claim's count of origins, as every report gives it.

use crate::text::counted;
use crate::trace::{Claim, Position, Standing};

/// "1 origin", "2–3 origins".
pub(crate) fn in_words(claim: &Claim) -> String {
    match claim.origins {
        [lowest, highest] if lowest == highest => counted(lowest, "origin"),
        [lowest, highest] => format!("{lowest}–{highest} origins"),
    }
}

/// Whether a position is in the highest count of origins.
pub(super) fn is_counted(position: &Position) -> bool {
    matches!(position.standing, Standing::Origin | Standing::Possible)
}
