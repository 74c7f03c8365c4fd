//! Pieces that several screens share.

pub mod offline;
