//! Opening a file or code.

mod mail;

pub use mail::Mail;
