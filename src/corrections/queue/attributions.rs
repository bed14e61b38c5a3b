//! Sources that are counted on the strength of a statement that may be misread.

use super::{Counted, Doubt, Queue};
use crate::findings::{Claim, Correction, Standing};

impl Queue<'_> {
    /// Rejecting a statement changes a count only where the source has no other on the claim.
    pub(super) fn ask_attribution(&mut self, claim: &Claim, source: Counted) {
        let [passage] = &source.position.passages[..] else { return };
        let Some(statement) = source.statement(self.brief, passage) else { return };
        let is_unsure = statement.confidence.is_unsure() && statement.confirmed_by.is_empty();
        if !is_unsure || source.position.standing != Standing::Origin {
            return;
        }
        self.ask(claim, [&passage.article, &format!("statement {}", statement.number)], |brief| {
            let statement = brief.anchor_statement(&passage.article, statement.number)?;
            Some(Doubt {
                text: format!("Does the article attribute this to {}?", source.described(brief)),
                passages: vec![passage.clone()],
                yes: Correction::ConfirmStatement { statement: statement.clone() },
                no: Correction::RejectStatement { statement },
            })
        });
    }
}
