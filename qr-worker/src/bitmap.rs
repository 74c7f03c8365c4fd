//! A picture reduced to dark and light, and the points in it.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    dark: Vec<bool>,
}

impl Bitmap {
    /// A pixel is dark if it is darker than those around it, since glare and shade are uneven.
    pub fn new(width: usize, brightness: &[u8]) -> Self {
        let height = brightness.len().checked_div(width).unwrap_or(0);
        // Each total is of all the pixels above and to the left. Only differences are used.
        let mut totals = vec![0_u32; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = 0_u32;
            for x in 0..width {
                row = row.wrapping_add(brightness[y * width + x].into());
                let above = totals[y * (width + 1) + x + 1];
                totals[(y + 1) * (width + 1) + x + 1] = above.wrapping_add(row);
            }
        }
        let total = |x: usize, y: usize| totals[y * (width + 1) + x];
        let reach = width.min(height) / 12 + 1;
        let mut dark = Vec::with_capacity(width * height);
        for y in 0..height {
            let (top, bottom) = (y.saturating_sub(reach), height.min(y + reach));
            for x in 0..width {
                let (left, right) = (x.saturating_sub(reach), width.min(x + reach));
                let around = (total(right, bottom).wrapping_sub(total(left, bottom)))
                    .wrapping_sub(total(right, top).wrapping_sub(total(left, top)));
                let area = ((right - left) * (bottom - top)) as u64;
                let here = u64::from(brightness[y * width + x]) * area;
                dark.push(here * 100 < u64::from(around) * 96);
            }
        }
        Self {
            width,
            height,
            dark,
        }
    }

    pub fn row(&self, y: usize) -> &[bool] {
        &self.dark[y * self.width..][..self.width]
    }

    /// `None` outside the picture.
    pub fn is_dark(&self, point: Point) -> Option<bool> {
        let (x, y) = (point.x as usize, point.y as usize);
        let inside = point.x >= 0.0 && point.y >= 0.0 && x < self.width && y < self.height;
        inside.then(|| self.dark[y * self.width + x])
    }
}
