//! Calls, injuries and clocks.

mod calls;

pub use calls::BaseCall;
