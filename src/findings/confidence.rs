//! How likely a finding is to be right.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The chance that a finding is right, in hundredths. In JSON it is a number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Confidence(u8);

impl Confidence {
    /// That of what a person has set. The models never give it.
    pub const CERTAIN: Self = Confidence(100);

    /// From 0 to 1.
    pub fn chance(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub(crate) fn percent(self) -> usize {
        self.0.into()
    }

    /// Whether the finding is more likely wrong than right.
    pub(crate) fn is_unsure(self) -> bool {
        self.0 < 50
    }
}

impl Default for Confidence {
    fn default() -> Self {
        Confidence::CERTAIN
    }
}

impl From<f64> for Confidence {
    /// Rounds a chance, and holds it between 0 and 1.
    fn from(chance: f64) -> Self {
        Confidence((chance.clamp(0.0, 1.0) * 100.0).round() as u8)
    }
}

impl From<Confidence> for f64 {
    fn from(confidence: Confidence) -> Self {
        confidence.chance()
    }
}

impl fmt::Display for Confidence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}%", self.0)
    }
}
