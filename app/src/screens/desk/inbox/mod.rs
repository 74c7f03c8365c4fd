//! Players' requests, on a referee's phone.

mod request;
mod requests;

pub use requests::Requests;
