//! Laying a grid over a code whose finders are known, and reading it.

use quircs::Code;

use crate::bitmap::{Bitmap, Point};
use crate::finders::Finder;

/// How far, in modules, tilting can move the small square near the fourth corner.
const DRIFT_MAX: i32 = 10;
const STEPS_A_MODULE: i32 = 3;

/// The top left finder's centre, and the ways from it to the other two.
#[derive(Clone, Copy)]
struct Axes {
    origin: Point,
    across: Point,
    down: Point,
}

pub fn read(bitmap: &Bitmap, [corner, right, below]: [Finder; 3]) -> Option<String> {
    let axes = Axes {
        origin: corner.centre,
        across: right.centre - corner.centre,
        down: below.centre - corner.centre,
    };
    // A row of pixels cuts a turned square on the slant, which makes its modules look wider.
    let upright = |way: Point| way.x.abs().max(way.y.abs()) / way.length();
    let modules = |way: Point, far: Finder| {
        way.length() / (upright(way) * (corner.module + far.module) / 2.0)
    };
    let apart = (modules(axes.across, right) + modules(axes.down, below)) / 2.0;
    let mark = alignment_mark(bitmap, axes, apart);
    let likeliest = ((apart - 10.0) / 4.0).round() as isize;
    [0, 1, -1, 2, -2]
        .into_iter()
        .filter_map(|off| usize::try_from(likeliest.saturating_add(off)).ok())
        .filter(|version| (1..=40).contains(version))
        .find_map(|version| decode(bitmap, axes, mark, 17 + 4 * version))
}

/// The centre of the small square near the fourth corner, which the smallest codes lack.
fn alignment_mark(bitmap: &Bitmap, axes: Axes, apart: f32) -> Option<Point> {
    let (across, down) = (axes.across * (1.0 / apart), axes.down * (1.0 / apart));
    let expected = axes.origin + (across + down) * (apart - 3.0);
    let likeness = |centre: Point| {
        let fits = |&(x, y): &(i32, i32)| {
            let dark = x.abs().max(y.abs()) != 1;
            bitmap.is_dark(centre + across * x as f32 + down * y as f32) == Some(dark)
        };
        square(2).filter(fits).count()
    };
    let step = 1.0 / STEPS_A_MODULE as f32;
    let places: Vec<(usize, Point)> = square(DRIFT_MAX * STEPS_A_MODULE)
        .map(|(x, y)| expected + (across * x as f32 + down * y as f32) * step)
        .map(|centre| (likeness(centre), centre))
        .filter(|(likeness, _)| *likeness >= 22)
        .collect();
    let off = |centre: Point| (centre - expected).length() as usize;
    let &(best, nearest) = places
        .iter()
        .min_by_key(|(fit, centre)| (25 - fit, off(*centre)))?;
    let (mut sum, mut count) = (Point::new(0.0, 0.0), 0.0);
    for &(fit, centre) in &places {
        if fit == best && (centre - nearest).length() < 1.5 * across.length() {
            (sum, count) = (sum + centre, count + 1.0);
        }
    }
    Some(sum * (1.0 / count))
}

fn square(reach: i32) -> impl Iterator<Item = (i32, i32)> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)))
}

fn decode(bitmap: &Bitmap, axes: Axes, mark: Option<Point>, size: usize) -> Option<String> {
    let apart = size as f32 - 7.0;
    let nearness = mark
        .filter(|_| size > 21)
        .map_or(Point::new(1.0, 1.0), |mark| {
            nearness(axes, mark, (apart - 3.0) / apart)
        });
    let module = |x: usize, y: usize| {
        let (u, v) = ((x as f32 - 3.0) / apart, (y as f32 - 3.0) / apart);
        let (right, below) = (u * nearness.x, v * nearness.y);
        let way = (axes.across * right + axes.down * below) * (1.0 / (1.0 - u - v + right + below));
        bitmap.is_dark(axes.origin + way) == Some(true)
    };
    let mut code = Code {
        size: size as i32,
        ..Code::default()
    };
    for cell in (0..size * size).filter(|cell| module(cell % size, cell / size)) {
        code.cell_bitmap[cell / 8] |= 1 << (cell % 8);
    }
    Some(String::from_utf8_lossy(&code.decode().ok()?.payload).into())
}

/// The perspective, as weights for the two far finders that put the grid's point (`along`,
/// `along`) on the mark.
fn nearness(axes: Axes, mark: Point, along: f32) -> Point {
    let (way, area) = (mark - axes.origin, axes.across.cross(axes.down));
    let shares = Point::new(way.cross(axes.down), axes.across.cross(way)) * (1.0 / area);
    shares * ((1.0 - 2.0 * along) / (along * (1.0 - shares.x - shares.y)))
}
