//! The switches on this project's rulings. This is a saved format.

use serde::{Deserialize, Serialize};

use crate::tabletop::edit::edited_by_field;

edited_by_field! {
    SettingsEdit,
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Settings {
        /// Each level's price is paid in turn (R1).
        pub pay_each_level: bool,
        /// A ritual of under five rounds is divided as written, which multiplies it (R8).
        pub short_rituals_as_written: bool,
        /// A ritual may buy vulgar level 2 and beyond, and imbuements (R9).
        pub rituals_reach_higher: bool,
    }
}
