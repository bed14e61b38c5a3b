//! Logistic regression, for weighing a few signs against each other.

pub(crate) fn logistic(weights: &[f32], signs: &[f32]) -> f32 {
    debug_assert_eq!(weights.len(), signs.len());
    let odds: f32 = weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
    1.0 / (1.0 + libm::expf(-odds))
}
