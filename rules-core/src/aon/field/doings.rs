//! What can be entered for one character in a single tap.

use super::{Amendment, FieldFact};
use crate::aon::campaign::Campaign;
use crate::aon::combat::Action;
use crate::aon::stored::{Keyword, Triage, Using};
use crate::aon::{CharacterId, ItemId};

/// Something that can be entered for one character, besides a call or a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doing {
    Act(Action),
    /// Their own item, for a friendly call on themselves.
    UseItem(ItemId, Keyword),
    Respawn,
    WasHelped,
    ConfirmDeath,
    /// An outcome that a referee has heard, with no blow logged.
    Becomes(Triage),
    /// One who is still alive by the record.
    Died,
    /// One whose death a new day overruled.
    KeepAlive,
    JoinFight,
    LeaveFight,
}

impl Doing {
    /// Whether it could be done at most times, and so tells nothing of how they are now.
    pub(super) fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::Act(Action::Rest | Action::Repair | Action::StartRite)
                | Self::JoinFight
                | Self::LeaveFight
        )
    }

    pub fn fact(&self, who: CharacterId) -> FieldFact {
        match self {
            Self::Act(action) => FieldFact::of_action(who, action.clone()),
            Self::UseItem(item, name) => Amendment::MadeBy(who, Some(Using::Item(item.clone())))
                .applied_to(&FieldFact::plain_call(name.clone(), who, None)),
            Self::Respawn => FieldFact::Respawn(vec![who]),
            Self::WasHelped => FieldFact::WasHelped(who),
            Self::ConfirmDeath => FieldFact::ConfirmDeath(who),
            Self::Becomes(triage) => FieldFact::set(who, *triage, None),
            Self::Died => FieldFact::set(who, Triage::Dead, None),
            Self::KeepAlive => FieldFact::KeepAlive(who),
            Self::JoinFight => FieldFact::FightStarts(vec![who]),
            Self::LeaveFight => FieldFact::FightEnds(vec![who]),
        }
    }
}

impl Campaign {
    /// What is worth entering for someone now, the most pressing first.
    pub fn doings(&self, who: CharacterId) -> Vec<Doing> {
        let Some(them) = self.field.fighter(who) else {
            return Vec::new();
        };
        let mut doings = Vec::new();
        if self.is_monster(who) {
            doings.push(Doing::Respawn);
        } else if them.is_dead_unless_helped() {
            doings.extend(self.ways_to_settle(who));
        }
        doings.extend(self.actions(who));
        doings.extend(self.items_to_use(who));
        if them.is_fighting() {
            doings.push(Doing::LeaveFight);
        } else if !them.is_dead() {
            doings.push(Doing::JoinFight);
        }
        doings
    }

    /// Leaves out the abilities that are spent by making a call, or by answering one.
    pub fn actions(&self, who: CharacterId) -> Vec<Doing> {
        let Some(them) = self.field.fighter(who) else {
            return Vec::new();
        };
        let stands_alone = |action: &Action| match action {
            Action::Activate(skill) => them.ability(skill).is_some_and(|slotted| {
                let ability = &slotted.ability;
                let only_answers = !ability.answers.is_empty() && ability.gives.is_none();
                ability.makes().is_empty() && !only_answers
            }),
            _ => true,
        };
        let actions = them.offers().into_iter().filter(stands_alone);
        actions.map(Doing::Act).collect()
    }

    pub fn items_to_use(&self, who: CharacterId) -> Vec<Doing> {
        let (additions, mut doings) = (self.field.additions(), Vec::new());
        let carried = self
            .field
            .fighter(who)
            .filter(|them| them.can_act())
            .map(|them| &them.items);
        for item in carried
            .into_iter()
            .flatten()
            .filter_map(|(id, _)| additions.item(id))
        {
            for name in item.makes.iter().filter(|name| additions.is_friendly(name)) {
                doings.push(Doing::UseItem(item.id.clone(), name.clone()));
            }
        }
        doings
    }

    /// The two ways to settle someone whose life is in doubt, with the one that spares them first.
    pub fn ways_to_settle(&self, who: CharacterId) -> [Doing; 2] {
        let death = if self.is_dead(who) {
            Doing::ConfirmDeath
        } else {
            Doing::Died
        };
        [Doing::WasHelped, death]
    }
}
