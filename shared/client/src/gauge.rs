//! A stat as a bar.

/// How many of a bar's cells a stat fills. It is empty exactly when the number beside it reads 0.
pub fn cells_filled(value: f64, max: f64, cells: usize) -> usize {
    ((value.floor() / max * cells as f64).ceil() as usize).min(cells)
}
