//! What the screens offer: from the table and a filled form, the taps that can be made.
//! The forms are kept as drafts, so the names of their parts are a saved format.

use serde::{Deserialize, Serialize};

use super::{Attempt, Caster, Casting, Fact, Realm, Refusal, Settings, Sheet, Spell, Table};
use crate::tabletop::control::{EditorOffers, Offer, Saved};
use crate::tabletop::edit::Editable;
use crate::tabletop::roster::Id;
use crate::tabletop::{SystemFact, Tabletop};

impl Saved for Sheet {
    fn added(id: Id, new: Self) -> SystemFact {
        Fact::Save(id, new).into()
    }

    fn changed(id: Id, edit: Self::Edit) -> SystemFact {
        Fact::Edit(id, edit).into()
    }

    fn removed(id: Id) -> SystemFact {
        Fact::Remove(id).into()
    }
}

impl Saved for Spell {
    fn added(id: Id, new: Self) -> SystemFact {
        Fact::SaveSpell(id, new).into()
    }

    fn changed(id: Id, edit: Self::Edit) -> SystemFact {
        Fact::EditSpell(id, edit).into()
    }

    fn removed(id: Id) -> SystemFact {
        Fact::RemoveSpell(id).into()
    }
}

pub fn settings(table: &Table, edited: &Settings) -> EditorOffers {
    EditorOffers::of_settings(Fact::EditSettings(table.settings.edit_to(edited)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CastForm {
    /// With none, `own` is cast.
    pub listed: Option<Id>,
    pub own: Spell,
    pub counts_at_the_table: bool,
}

/// What a [`CastForm`] comes to.
pub struct CastProspect {
    /// The one chosen, if it is still on the list.
    pub listed: Option<Id>,
    pub notes: String,
    pub attempt: Result<Attempt, Refusal>,
    pub offer: Offer,
}

impl CastForm {
    pub fn new(table: &Table, who: Id) -> Self {
        let caster = table.casters.get(who).ok();
        let known = caster.and_then(|it| it.sheet.realms.first());
        Self {
            listed: table.spells.iter().next().map(|(id, _)| id),
            own: Spell::new("A spell", known.map_or(Realm::Aeromancy, |it| it.0), 1),
            counts_at_the_table: table.settings.targets.is_none(),
        }
    }

    /// `successes` is what was counted at the table, if they are counted there.
    pub fn prospect(&self, table: &Table, who: Id, successes: Option<i32>) -> CastProspect {
        let listed = self
            .listed
            .and_then(|id| Some((id, table.spells.get(id).ok()?)));
        let (listed, spell) = listed.unzip();
        let casting = Casting {
            who,
            listed,
            spell: spell.unwrap_or(&self.own).clone(),
            successes: self.counts_at_the_table.then_some(successes.unwrap_or(0)),
        };
        CastProspect {
            listed,
            notes: casting.spell.notes.clone(),
            attempt: table.attempt(&casting),
            offer: Offer::shown("Cast", Fact::Cast(casting)),
        }
    }
}

/// Only while the latest casting is a failure.
pub fn critical(game: &Tabletop) -> Option<Offer> {
    let (who, failure) = game.nova.just_failed?;
    game.allowed(Offer::shown(
        "It was a critical failure",
        Fact::CriticalIn(who, failure),
    ))
}

/// Only for a caster who has lost Magick.
pub fn restore(who: Id, caster: &Caster) -> Option<Offer> {
    (caster.lost > 0).then(|| Offer::brief("Restore Magick by hand", Fact::Restore(who)))
}
