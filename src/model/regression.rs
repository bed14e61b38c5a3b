//! Logistic regression, for weighing a few signs against each other.

pub(crate) fn logistic(weights: &[f32], signs: &[f32]) -> f32 {
    debug_assert_eq!(weights.len(), signs.len());
    let odds: f32 = weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
    1.0 / (1.0 + libm::expf(-odds))
}

/// By gradient descent with momentum. `shrinkage` is the precision of the prior that each weight is zero.
#[cfg(test)]
pub(crate) fn regression<const N: usize>(rows: &[([f32; N], bool)], shrinkage: f32) -> Vec<f32> {
    const STEPS: usize = 2_500;
    let (mut weights, mut speeds) = ([0.0; N], [0.0; N]);
    for _ in 0..STEPS {
        let mut slopes = weights.map(|weight| shrinkage * weight);
        for (signs, is_so) in rows {
            let error = logistic(&weights, signs) - f32::from(*is_so);
            slopes = std::array::from_fn(|i| slopes[i] + error * signs[i]);
        }
        speeds = std::array::from_fn(|i| 0.98 * speeds[i] + 0.3 * slopes[i] / rows.len() as f32);
        weights = std::array::from_fn(|i| weights[i] - speeds[i]);
    }
    weights.iter().map(|weight| (weight * 1000.0).round() / 1000.0).collect()
}

#[test]
fn a_regression_finds_the_rate_in_each_group() {
    let group = |sign: f32, right: usize| (0..100).map(move |row| ([1.0, sign], row < right));
    let weights = regression(&group(0.0, 90).chain(group(1.0, 30)).collect::<Vec<_>>(), 0.3);
    assert!((logistic(&weights, &[1.0, 0.0]) - 0.9).abs() < 0.03);
    assert!((logistic(&weights, &[1.0, 1.0]) - 0.3).abs() < 0.03);
}
