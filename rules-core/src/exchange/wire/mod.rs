//! Codes and frames: how any message travels as text or QR codes.

pub(super) mod code;
pub(super) mod fountain;
pub(super) mod qr;
pub(super) mod refusal;
pub(super) mod scanner;
