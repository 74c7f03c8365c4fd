//! The four systems, by name.

use crate::vocabulary::vocabulary;

vocabulary! {
    pub enum System { Alcar = "alcar", Tempered = "tempered", Nova = "nova", Mage = "mage" }
}

impl System {
    pub fn title(self) -> &'static str {
        ["Alcar's d10", "Tempered Magic", "Nova Magik", "Mage, 8div3"][self as usize]
    }
}
