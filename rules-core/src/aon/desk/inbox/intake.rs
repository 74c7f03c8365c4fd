//! What became of the requests in one scan or paste.

use std::fmt;

use crate::phrases::counted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Whose the new ones are.
    pub new: Vec<String>,
    /// New ones that only take an earlier request back.
    pub withdrawals: usize,
    /// Already waiting, or judged.
    pub known: usize,
    pub other_campaign: usize,
    /// Too old to be judged.
    pub stale: usize,
    pub no_room: usize,
    /// Sealed with a key that is unknown here or revoked, or changed on the way.
    pub unopened: usize,
}

impl fmt::Display for Intake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.new.as_slice() {
            [] => write!(out, "No new requests.")?,
            [name] => write!(out, "Got {name}'s request.")?,
            all => write!(out, "Got {} requests.", all.len())?,
        }
        let left_out = [
            (self.withdrawals, "taken back"),
            (self.known, "seen before"),
            (self.other_campaign, "for another club"),
            (
                self.unopened,
                "sealed with a key that this phone lacks or has revoked, or changed on the way",
            ),
            (self.stale, "weeks old"),
            (self.no_room, "left out until some are judged"),
        ];
        for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
            write!(out, " {} {why}.", counted(count, "was", "were"))?;
        }
        if self.unopened > 0 {
            write!(
                out,
                " Catch up with the other referees, or invite that player again."
            )?;
        }
        Ok(())
    }
}
