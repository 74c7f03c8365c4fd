//! All that exists only for entries of format 1.
//!
//! Such an entry is stored as it was written. It is converted to today's nearest fact when it is
//! applied, because some meant "the latest roll" or "the next free key". Where a rule has since
//! been mended, the old rule is here too, so that the mending changes no past.

mod alcar;
mod apply;
mod facts;
mod mage;
mod nova;
mod tempered;

pub(super) use apply::apply;
pub use apply::converted;
pub use facts::*;
