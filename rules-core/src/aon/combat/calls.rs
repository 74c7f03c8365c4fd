//! What can be shouted.

use crate::vocabulary::vocabulary;

vocabulary! {
    pub enum BaseCall {
        Mark = "mark",
        Single = "single",
        Double = "double",
        Triple = "triple",
        Quad = "quad",
        Through = "through",
        Blast = "blast",
        Cleave = "cleave",
        Strikedown = "strikedown",
        Disarm = "disarm",
        Repel = "repel",
        Attract = "attract",
        Crush = "crush",
        Drop = "drop",
        Slay = "slay",
        Bandage = "bandage",
        Treat = "treat",
        Cure = "cure",
        Heal = "heal",
    }
}
