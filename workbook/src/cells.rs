//! A cell's value as the text that was most likely typed into it.

use calamine::Data;

const SECONDS_A_DAY: f64 = 86_400.0;
/// The days from which Excel counts a date, up to the year 9999.
const DATES: std::ops::Range<f64> = 1.0..2_958_466.0;

pub fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(it) if it.is_duration() || !DATES.contains(&it.as_f64()) => {
            clock((it.as_f64() * SECONDS_A_DAY).round() as u64)
        }
        Data::DateTime(it) => {
            let (year, month, day, hour, minute, second, _) = it.to_ymd_hms_milli();
            moment(&format!(
                "{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"
            ))
        }
        Data::DateTimeIso(text) => moment(text),
        Data::DurationIso(text) => seconds_in(text).map_or_else(|| text.clone(), clock),
        // As many digits as a spreadsheet shows, so that a sum such as 0.1 * 30 is whole.
        Data::Float(number) => format!("{number:.10}")
            .trim_end_matches('0')
            .trim_end_matches('.')
            .into(),
        other => other.to_string(),
    }
}

fn moment(iso: &str) -> String {
    iso.trim_end_matches("T00:00:00").replace('T', " ")
}

/// In full, since nothing tells whether the sheet showed `2:00` for hours or for minutes.
fn clock(seconds: u64) -> String {
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// Of `PT00H30M00S`.
fn seconds_in(duration: &str) -> Option<u64> {
    let (hours, rest) = duration.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] =
        [hours, minutes, seconds].map(|it| it.parse::<u32>().ok().map(u64::from));
    Some(hours? * 3600 + minutes? * 60 + seconds?)
}
