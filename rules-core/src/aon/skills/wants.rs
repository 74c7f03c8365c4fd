//! What players look for in a skill, in their own words, and how to tell that a skill has it.

use crate::aon::combat::Additions;
use crate::aon::stored::{BaseCall, Grants, Keyword, Skill};
use crate::names::search_key;

/// So much of a word, as it is typed, finds what the whole would.
const LETTERS_TO_GO_BY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    Healing,
    Armour,
    Toughness,
    BigDamage,
    Weapons,
    Range,
    Control,
    Resistance,
    Powers,
}

#[rustfmt::skip]
const SAID_AS: [(Want, &str); 9] = [
    (Want::Healing, "heal healer healing medic doctor surgeon nurse cleric support mend revive"),
    (Want::Armour, "armour armor armoured armored mail plate defence defense protect protection tank"),
    (Want::Toughness, "tough tougher toughness tank tanky health hp hitpoints sturdy survive durable hard-to-kill"),
    (Want::BigDamage, "damage dps hit-hard hit-harder killer nuke attack offence offense"),
    (Want::Weapons, "weapon fighter warrior soldier knight sword melee"),
    (Want::Range, "archer bow arrow ranged range ranger shoot throw crossbow"),
    (Want::Control, "control stun knockdown knock push pull crowd disable debuff"),
    (Want::Resistance, "resist resistance immune immunity ignore"),
    (Want::Powers, "magic magical spell mage wizard caster sorcerer power"),
];

impl Want {
    /// `query` is a [`search_key`].
    pub fn in_query(query: &str) -> Vec<Self> {
        let typed = Vec::from_iter(query.split(|it: char| !it.is_alphanumeric()));
        let meant = |is_typed: &dyn Fn(&str) -> bool| {
            let meant = SAID_AS.iter().filter(|it| it.1.split(' ').any(is_typed));
            Vec::from_iter(meant.map(|it| it.0))
        };
        let joined = format!("-{}-", typed.join("-"));
        let whole = meant(&|word| {
            ["-", "s-"]
                .iter()
                .any(|end| joined.contains(&format!("-{word}{end}")))
        });
        match typed[..] {
            [begun] if whole.is_empty() && begun.len() >= LETTERS_TO_GO_BY => {
                meant(&|word| word.starts_with(begun))
            }
            _ => whole,
        }
    }

    pub fn is_met_by(self, skill: &Skill, additions: &Additions) -> bool {
        use BaseCall::*;
        let grants = &skill.grants;
        let made = grants.calls_made();
        let deals = |calls: &[BaseCall]| {
            (made.iter()).any(|it| additions.dealt_by(it).is_some_and(|it| calls.contains(&it)))
        };
        let trains = |words: &[&str]| {
            (grants.training.iter())
                .any(|it| words.iter().any(|word| search_key(it).contains(word)))
        };
        match self {
            Self::Healing => made.iter().any(|it| additions.is_friendly(it)),
            Self::Armour => grants.armour > 0 || trains(&["armo", "shield"]),
            Self::Toughness => grants.body > 0,
            Self::BigDamage => deals(&[Double, Triple, Quad, Through, Blast, Cleave, Crush, Slay]),
            Self::Weapons => !grants.training.is_empty() || deals(&[Double, Triple, Quad, Cleave]),
            Self::Range => trains(&["range", "bow", "thrown"]),
            Self::Control => {
                let hinders = |it| {
                    additions
                        .call(it)
                        .is_some_and(|it| it.gives.is_some() && !it.is_friendly())
                };
                deals(&[Strikedown, Disarm, Repel, Attract, Drop]) || made.iter().any(hinders)
            }
            Self::Resistance => !grants.calls_withstood().is_empty(),
            Self::Powers => grants.ability.is_some(),
        }
    }
}

impl Grants {
    /// Freely, or by its ability.
    pub(super) fn calls_made(&self) -> Vec<Keyword> {
        let by_ability = self.ability.iter().flat_map(|it| it.makes());
        self.calls.iter().cloned().chain(by_ability).collect()
    }

    pub(super) fn calls_withstood(&self) -> Vec<Keyword> {
        let by_ability = self.ability.iter().flat_map(|it| &it.answers);
        (self.resists.iter().chain(&self.immune).chain(by_ability))
            .cloned()
            .collect()
    }
}
