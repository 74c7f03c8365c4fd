//! What the screens that pass things between phones have in common.

mod announcement;
mod answers;
mod change_list;
mod clock_face;
mod clock_outlook;
mod code;
mod page;
mod private_link;
mod request_panel;
mod scanner;
mod sending;
mod this_week;
mod ways_in;

pub use announcement::Announcement;
pub use answers::{Answers, verdict, verdict_row};
pub use change_list::ChangeList;
pub use clock_face::{ClockTime, Face};
pub use clock_outlook::{ClockOutlook, OnsetChoice};
pub use code::{Code, Drawn, LinkCode};
pub use page::SharePage;
pub use private_link::{SendLink, invitation_link, link_to_message};
pub use request_panel::{RequestPanel, RequestProps};
pub use scanner::{Heard, Viewfinder};
pub use sending::{CodeAndText, SendButtons};
pub use this_week::SendThisWeek;
pub use ways_in::{IntakeNotices, OpenFile, WaysIn};
