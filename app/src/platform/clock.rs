//! The phone's clock and calendar.

use js_sys::Date;
use rules_core::time::Timestamp;

const WEEKDAYS: [&str; 7] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// The phone's own time. Screens use the store's, which has clock corrections in it.
pub fn now() -> Timestamp {
    Timestamp(Date::now() as i64)
}

/// `2026-03-07`, in the phone's time zone, as are those below.
pub fn iso_date(at: Timestamp) -> String {
    let date = local(at);
    format!(
        "{}-{:02}-{:02}",
        date.get_full_year(),
        date.get_month() + 1,
        date.get_date()
    )
}

/// `Sat 7 Mar 2026`.
pub fn day(at: Timestamp) -> String {
    format!(
        "{} {}",
        WEEKDAYS[local(at).get_day() as usize % 7],
        date(at)
    )
}

/// `7 Mar 2026`.
pub fn date(at: Timestamp) -> String {
    let date = local(at);
    let month = MONTHS[date.get_month() as usize % 12];
    format!("{} {month} {}", date.get_date(), date.get_full_year())
}

pub fn year(at: Timestamp) -> u32 {
    local(at).get_full_year()
}

/// `19:04:05`.
pub fn time_of_day(at: Timestamp) -> String {
    let date = local(at);
    format!(
        "{:02}:{:02}:{:02}",
        date.get_hours(),
        date.get_minutes(),
        date.get_seconds()
    )
}

fn local(at: Timestamp) -> Date {
    Date::new(&(at.0 as f64).into())
}
