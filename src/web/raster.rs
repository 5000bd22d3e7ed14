//! Clouds of points, written straight into pixels: fifty times faster than a canvas call each.

use plotters::style::RGBColor;
use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::figures::Surface;

/// Paints `points`, as (right, down, opacity) between 0 and 1, over the rectangle at `corner`.
pub fn cloud(
    surface: &Surface,
    corner: (f64, f64),
    size: (f64, f64),
    colour: RGBColor,
    points: impl ExactSizeIterator<Item = [f32; 3]>,
) {
    // The fewer the points, the larger each.
    let spacing = (size.0 * size.1 / points.len().max(1) as f64).sqrt();
    let radius = (spacing / 6.0).clamp(0.55 * surface.density, 4.5 * surface.density) as f32;
    let reach = (radius + 0.5) as usize;
    let (width, height) = (size.0 as usize + 2 * reach + 1, size.1 as usize + 2 * reach + 1);

    // How much of each nearby pixel a dot covers.
    let offsets = (0..=2 * reach).flat_map(|row| (0..=2 * reach).map(move |column| (row, column)));
    let cover = |(row, column): (usize, usize)| {
        let distance = libm::hypotf(row as f32 - reach as f32, column as f32 - reach as f32);
        (row * width + column, (radius + 0.5 - distance).min(1.0))
    };
    let stamp: Vec<(usize, f32)> = offsets.map(cover).filter(|&(_, cover)| cover > 0.1).collect();

    let mut pixels = [colour.0, colour.1, colour.2, 0].repeat(width * height);
    for [right, down, opacity] in
        points.filter(|point| (0.0..=1.0).contains(&point[0]) && (0.0..=1.0).contains(&point[1]))
    {
        let first = (down * size.1 as f32) as usize * width + (right * size.0 as f32) as usize;
        for &(offset, cover) in &stamp {
            if let Some(alpha) = pixels.get_mut(4 * (first + offset) + 3) {
                *alpha += (f32::from(255 - *alpha) * cover * opacity) as u8;
            }
        }
    }
    if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width as u32) {
        let _ = surface.context.put_image_data(&image, corner.0 - reach as f64, corner.1 - reach as f64);
    }
}
