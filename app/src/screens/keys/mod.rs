//! Inviting players, and revoking an invitation.

mod invitations;
mod slips;

pub use invitations::{Invitations, OneInvitation};
pub use slips::Slips;
