//! How each emblem is drawn.

use crate::aon::stored::Emblem;

/// An SVG path to be stroked, in a square of 24.
pub fn emblem_path(emblem: Emblem) -> &'static str {
    match emblem {
        Emblem::Sword => "M21 3v4L11 17l-4-4L17 3zM5 11l8 8M9 15l-5 5M2.5 18.5l3 3",
        Emblem::Eye => {
            "M2 14q10-11 20 0-10 11-20 0M12 11a3 3 0 100 6 3 3 0 000-6M12 2v3M5 4l1.5 3M19 4l-1.5 3"
        }
        Emblem::Phial => "M9 3h6M10 3v6l-5 9q-1 3 2 3h10q3 0 2-3l-5-9V3M7 15h10",
        Emblem::Flame => "M12 2q1 5 5 8a7 7 0 11-10.5 .5Q8 13 10 13q-1-7 2-11",
        Emblem::Antlers => {
            "M9 15l3 7 3-7zM10 15Q4 12 4 3M5.5 9.5L2 9M7 12q3-3 2-8M14 15q6-3 6-12M18.5 9.5L22 9M17 12q-3-3-2-8"
        }
        Emblem::Moon => "M13 3a9 9 0 108 12A8 8 0 0113 3",
        Emblem::Wave => {
            "M2 6q2.5-4 5 0t5 0 5 0 5 0M2 12q2.5-4 5 0t5 0 5 0 5 0M2 18q2.5-4 5 0t5 0 5 0 5 0"
        }
        Emblem::Star => "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
        Emblem::Tower => "M5 3v5l3 2v11h8V10l3-2V3h-3v2h-2.5V3h-3v2H8V3zM12 21v-4",
        Emblem::Leaf => "M5 19Q3 4 20 4q0 17-15 15M3 21l11-11",
    }
}
