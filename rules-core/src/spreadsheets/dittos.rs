//! Cells that say "the same as above".

use std::collections::BTreeMap;

use super::columns::Column;
use super::problem::{Cause, Problem};
use super::records::Record;
use super::values::is_ditto;
use crate::limits::{IMPORT_BYTES_MAX, PastLimit};

#[derive(Default)]
pub(super) struct Dittos {
    /// The last cell in each place that was not blank.
    above: BTreeMap<usize, String>,
    bytes_copied: usize,
}

impl Dittos {
    /// What is copied counts towards the limit on a file's size.
    pub fn fill(&mut self, record: &mut Record, places: &[Option<Column>]) -> Result<(), Problem> {
        use Column::{Id, Name, Notes};
        for (place, text) in &mut record.cells {
            if matches!(
                places.get(*place),
                None | Some(None | Some(Name | Id | Notes))
            ) {
                continue;
            }
            match self.above.get(place).filter(|_| is_ditto(text)) {
                Some(above) => {
                    self.bytes_copied += above.len();
                    if self.bytes_copied > IMPORT_BYTES_MAX {
                        return Err(Cause::Limit(PastLimit::Bytes).into());
                    }
                    text.clone_from(above);
                }
                None => _ = self.above.insert(*place, text.clone()),
            }
        }
        Ok(())
    }
}
