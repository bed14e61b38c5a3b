use super::attention::{LIMIT, attend, fixed_point};
use super::layer::EPSILON;
use super::projections::GROUP_WIDTH as HEAD_WIDTH;
use super::weights::{Tensors, tiled};
use super::*;
use crate::model::vocabulary::PIECE_TABLE;

static TAGGER: &[u8] = include_bytes!("../../../model/tagger.onnx");

/// What an expression gives with each kernel that this processor has.
macro_rules! on_every_path {
    ($kernel:ident => $value:expr) => {{
        let mut results = Vec::new();
        results.extend(Some(Portable).map(|$kernel| $value));
        #[cfg(target_arch = "x86_64")]
        results.extend(x86::Avx2::detect().map(|$kernel| $value));
        #[cfg(target_arch = "x86_64")]
        results.extend(x86::Avx512::detect().map(|$kernel| $value));
        #[cfg(target_arch = "x86_64")]
        results.extend(x86::AvxVnni::detect().map(|$kernel| $value));
        #[cfg(target_arch = "aarch64")]
        results.extend(arm::Neon::detect().map(|$kernel| $value));
        results
    }};
}

fn window(length: usize) -> Input {
    let scattered = |size: usize| (0..length).map(move |i| ((i + length) * 7919 % size) as i32);
    Input { pieces: scattered(3000).map(|i| 2000 + i).collect(), shapes: scattered(26).collect(), firsts: Vec::new() }
}

fn two_layers_without_head() -> Network {
    let mut network = Network { head: None, ..Network::minilm(TAGGER, PIECE_TABLE) };
    network.layers.truncate(2);
    network
}

fn bits(results: &[Rows]) -> Vec<u32> {
    results.iter().flat_map(|rows| &rows.values).map(|value| value.to_bits()).collect()
}

#[test]
fn every_path_gives_the_same_bits() {
    let (network, windows) = (two_layers_without_head(), [3, 45, 17].map(window));
    let results = on_every_path!(kernel => bits(&network.run_with(kernel, &windows)));
    assert_eq!(results[0].len(), 65 * WIDTH);
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn every_path_attends_by_distance_to_the_same_bits() {
    let table = include_bytes!("../../../model/judge/pieces.data");
    let mut network = Network::deberta(&[include_bytes!("../../../model/judge/layers.safetensors")], table);
    network.layers.truncate(1);
    let windows = [31, MOST_PIECES, 17].map(|length| Input { shapes: Vec::new(), ..window(length) });
    let results = on_every_path!(kernel => bits(&network.run_with(kernel, &windows)));
    assert!(!results[0].is_empty() && results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_window_gives_the_same_bits_in_any_batch() {
    let (network, windows) =
        (two_layers_without_head(), [3, 192, 29, 4, 191, 32, 160, 189, 33, 177, 64, 5].map(window));
    assert!(stack(&windows).len() < windows.len());
    let alone: Vec<Rows> = windows.chunks(1).flat_map(|window| network.run(window)).collect();
    assert!(bits(&network.run(&windows)) == bits(&alone));
    assert!(network.run(&[]).is_empty());
}

#[test]
fn every_path_is_close_to_the_textbook() {
    let (network, windows) = (Network::minilm(TAGGER, PIECE_TABLE), [window(37)]);
    let expected = textbook(&windows[0]);
    for rows in on_every_path!(kernel => network.run_with(kernel, &windows).remove(0)) {
        let pairs = expected.iter().enumerate().flat_map(|(piece, row)| row.iter().zip(rows.row(piece)));
        let error: f32 = pairs.map(|(expected, found)| (expected - found).powi(2)).sum();
        let size: f32 = expected.iter().map(|row| dot(row, row)).sum();
        assert!((error / size).sqrt() < 0.03, "relative error {}", (error / size).sqrt());
    }
}

#[test]
fn the_largest_products_are_exact() {
    let inputs = vec![Lanes([u32::MAX; LANES]); WIDTH];
    let weights = [63_i8, -63].repeat(12);
    let matrix: Vec<u8> = weights.iter().flat_map(|weight| [weight.cast_unsigned(); 4 * WIDTH]).collect();
    let expected: Vec<_> = weights.iter().map(|&weight| [i32::from(weight) * 255 * 1536; LANES]).collect();
    let results = on_every_path!(kernel => {
        let mut sums = vec![[0; LANES]; weights.len()];
        kernel.multiply(&inputs, &tiled(&matrix, weights.len()), |i, sum| sums[i] = sum.0);
        sums
    });
    assert!(results.iter().all(|sums| *sums == expected));
}

#[test]
fn attention_clips_instead_of_overflowing() {
    let blocks = vec![[[fixed_point((-1e6).into()); _]; _]; 6];
    let results = on_every_path!(kernel => {
        let mut attended = vec![[Lanes::ZERO; WIDTH]; 6];
        attend(kernel, &blocks, (WIDTH / HEAD_WIDTH, None), &(0..192), &mut attended, &mut Default::default());
        attended
    });
    assert!(results.iter().flatten().flatten().flat_map(|feature| feature.0).all(|value| (value + LIMIT).abs() < 0.2));
}

#[test]
fn the_approximations_are_close() {
    for x in (-3000..3000).map(|i| i as f32 / 100.0) {
        assert!((Lanes::from(x).gelu().0[0] - gelu(x)).abs() < 3e-4, "gelu({x})");
        assert!((Lanes::from(-x.abs()).exp2().0[0] / (-x.abs()).exp2() - 1.0).abs() < 5e-6, "exp2({x})");
    }
}

type Matrix = Vec<Vec<f32>>;

/// The tagger in floats, a row for each piece, with only its weights quantised.
fn textbook(window: &Input) -> Matrix {
    let (mut file, _) = Tensors::parse(TAGGER);
    let [scales, shapes, positions] = ["pieces.scales", "shapes.weight", "positions.weight"].map(|x| file.floats(x));
    let embedded = window.pieces.iter().zip(&window.shapes).enumerate().map(|(position, (&piece, &shape))| {
        let (piece, shape) = (piece as usize, shape as usize);
        let meaning = |i: usize| f32::from(PIECE_TABLE[piece * WIDTH + i].cast_signed()) * scales[piece];
        (0..WIDTH).map(|i| meaning(i) + shapes[shape * WIDTH + i] + positions[position * WIDTH + i]).collect()
    });
    let mut states = norm(&mut file, "norm", embedded.collect());
    for layer in 0..6 {
        let name = |part| format!("layers.{layer}.{part}");
        let attended = attention(&linear(&mut file, &name("qkv"), &states));
        let mixed = add(linear(&mut file, &name("mix"), &attended), &states);
        states = norm(&mut file, &name("mix_norm"), mixed);
        let mut widened = linear(&mut file, &name("up"), &states);
        widened.iter_mut().flatten().for_each(|x| *x = gelu(*x));
        let narrowed = add(linear(&mut file, &name("down"), &widened), &states);
        states = norm(&mut file, &name("down_norm"), narrowed);
    }
    affine(&states, &file.floats("head.weight"), &file.floats("head.bias"))
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn add(mut left: Matrix, right: &Matrix) -> Matrix {
    left.iter_mut().flatten().zip(right.iter().flatten()).for_each(|(left, right)| *left += right);
    left
}

fn affine(inputs: &Matrix, weight: &[f32], bias: &[f32]) -> Matrix {
    inputs.iter().map(|x| weight.chunks(x.len()).zip(bias).map(|(row, bias)| dot(x, row) + bias).collect()).collect()
}

fn linear(file: &mut Tensors, name: &str, inputs: &Matrix) -> Matrix {
    let (bytes, scales) = (file.bytes(&format!("{name}.weight")), file.floats(&format!("{name}.scales")));
    let weight = bytes.iter().enumerate().map(|(i, byte)| f32::from(byte.cast_signed()) * scales[i / inputs[0].len()]);
    affine(inputs, &weight.collect::<Vec<_>>(), &file.floats(&format!("{name}.bias")))
}

fn norm(file: &mut Tensors, name: &str, mut rows: Matrix) -> Matrix {
    let [weight, bias] = ["weight", "bias"].map(|part| file.floats(&format!("{name}.{part}")));
    for row in &mut rows {
        let mean = row.iter().sum::<f32>() / WIDTH as f32;
        let deviation = (row.iter().map(|x| (x - mean).powi(2)).sum::<f32>() / WIDTH as f32 + EPSILON).sqrt();
        row.iter_mut().enumerate().for_each(|(i, x)| *x = (*x - mean) / deviation * weight[i] + bias[i]);
    }
    rows
}

fn attention(qkv: &Matrix) -> Matrix {
    let width = qkv[0].len() / 3;
    let one_head = |query: &[f32], at: usize| {
        let score = |row: &[f32]| dot(&query[at..][..HEAD_WIDTH], &row[width + at..]) / (HEAD_WIDTH as f32).sqrt();
        let highest = qkv.iter().map(|row| score(row)).fold(f32::MIN, f32::max);
        let weights: Vec<f32> = qkv.iter().map(|row| (score(row) - highest).exp()).collect();
        let total: f32 = weights.iter().sum();
        let values = 2 * width + at..2 * width + at + HEAD_WIDTH;
        values.map(move |i| qkv.iter().zip(&weights).map(|(row, weight)| row[i] * weight / total).sum::<f32>())
    };
    qkv.iter().map(|query| (0..width).step_by(HEAD_WIDTH).flat_map(|at| one_head(query, at)).collect()).collect()
}

/// By the normal distribution's power series.
fn gelu(x: f32) -> f32 {
    let near = f64::from(x).clamp(-6.0, 6.0);
    let (mut term, mut sum) = (near, 0.0);
    for n in 1..60 {
        sum += term;
        term *= near * near / f64::from(2 * n + 1);
    }
    x * (0.5 + sum * (-near * near / 2.0).exp() / std::f64::consts::TAU.sqrt()) as f32
}
