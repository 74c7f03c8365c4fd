//! Finding the three large squares at a code's corners.

use crate::bitmap::{Bitmap, Point};

/// Any line through a finder's centre crosses these widths, dark first.
const STRIPES: [f32; 5] = [1.0, 1.0, 3.0, 1.0, 1.0];
/// Both bound the work that a patterned shirt can cause.
const SIGHTINGS_MAX: usize = 200;
const FINDERS_MAX: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Finder {
    pub centre: Point,
    /// A seventh of its width along a row of pixels.
    pub module: f32,
    /// How many rows crossed it.
    rows: f32,
}

/// Finders that could be one code's top left, top right and bottom left, the likeliest first.
pub fn corners(bitmap: &Bitmap) -> Vec<[Finder; 3]> {
    let finders = finders(bitmap);
    let mut found = Vec::new();
    for &corner in &finders {
        for &right in &finders {
            for &below in &finders {
                let three = [corner, right, below];
                found.extend(skew(three).map(|skew| (skew, three)));
            }
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().map(|(_, three)| three).collect()
}

/// How far three finders are from a square's corners, if they are near enough.
fn skew([corner, right, below]: [Finder; 3]) -> Option<f32> {
    let (across, down) = (right.centre - corner.centre, below.centre - corner.centre);
    let from_square = (down - Point::new(-across.y, across.x)).length() / across.length();
    let uneven = ((right.module - corner.module).abs() + (below.module - corner.module).abs())
        / corner.module;
    (from_square < 0.5 && uneven < 0.8).then_some(from_square + uneven)
}

fn finders(bitmap: &Bitmap) -> Vec<Finder> {
    let mut finders = Vec::new();
    for y in 0..bitmap.height {
        let mut widths = [0.0; 5];
        let mut x = 0.0;
        for run in bitmap.row(y).chunk_by(|a, b| a == b) {
            widths = [widths[1], widths[2], widths[3], widths[4], run.len() as f32];
            x += widths[4];
            if run[0] && module_of(widths).is_some() {
                let middle = x - widths[4] - widths[3] - widths[2] / 2.0;
                if let Some(finder) = confirm(bitmap, Point::new(middle, y as f32 + 0.5)) {
                    add_sighting(&mut finders, finder);
                }
            }
        }
    }
    finders.sort_by(|a, b| b.rows.total_cmp(&a.rows));
    finders.truncate(FINDERS_MAX);
    finders
}

fn module_of(widths: [f32; 5]) -> Option<f32> {
    let module = widths.iter().sum::<f32>() / 7.0;
    let fits = |(width, stripe): (f32, f32)| {
        width > 0.0 && (width - stripe * module).abs() <= module * (0.5 + stripe / 6.0)
    };
    widths.into_iter().zip(STRIPES).all(fits).then_some(module)
}

fn confirm(bitmap: &Bitmap, point: Point) -> Option<Finder> {
    let (point, tall) = cross(bitmap, point, Point::new(0.0, 1.0))?;
    let (centre, wide) = cross(bitmap, point, Point::new(1.0, 0.0))?;
    cross(bitmap, centre, Point::new(0.7, 0.7))?;
    let module = (tall + wide) / 2.0;
    ((tall - wide).abs() < module / 2.0).then_some(Finder {
        centre,
        module,
        rows: 1.0,
    })
}

/// The middle and module of the stripes along a line, if they are a finder's.
fn cross(bitmap: &Bitmap, from: Point, step: Point) -> Option<(Point, f32)> {
    let from = Point::new(from.x.floor() + 0.5, from.y.floor() + 0.5);
    let outward = |sign: f32| {
        let mut reached = 0.0;
        [true, false, true].map(|dark| {
            let start = reached;
            while bitmap.is_dark(from + step * (sign * reached)) == Some(dark) {
                reached += 1.0;
            }
            reached - start
        })
    };
    let (back, on) = (outward(-1.0), outward(1.0));
    let module = module_of([back[2], back[1], back[0] + on[0] - 1.0, on[1], on[2]])?;
    // Each of the three rings gives a middle; their mean is steadier than any one.
    let lean = 3.0 * (on[0] - back[0]) + 2.0 * (on[1] - back[1]) + (on[2] - back[2]);
    Some((from + step * (lean / 6.0), module))
}

fn add_sighting(finders: &mut Vec<Finder>, new: Finder) {
    let same = |known: &Finder| (known.centre - new.centre).length() < 2.0 * known.module;
    match finders.iter().position(same) {
        Some(place) => {
            let known = &mut finders[place];
            known.rows += 1.0;
            known.centre = known.centre + (new.centre - known.centre) * (1.0 / known.rows);
            known.module += (new.module - known.module) / known.rows;
        }
        None if finders.len() < SIGHTINGS_MAX => finders.push(new),
        None => {}
    }
}
