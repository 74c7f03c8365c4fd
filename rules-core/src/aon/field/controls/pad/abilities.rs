//! An ability's button, which makes its call on a target and spends one use on it.

use super::ledger::Ledger;
use super::state::{Chosen, Pad};
use super::taps::{Extra, PadTap};
use crate::aon::campaign::Campaign;
use crate::aon::combat::Action;
use crate::aon::control::Offer;
use crate::aon::field::{Amendment, FieldFact, words};
use crate::aon::stored::{Keyword, Using};
use crate::aon::{CharacterId, SkillId};
use crate::names::capitalised;

impl Pad {
    /// One for each call that an ability of theirs could make now.
    pub fn abilities(campaign: &Campaign, who: CharacterId) -> Vec<Offer<PadTap>> {
        let Some(them) = (campaign.field.fighter(who)).filter(|_| !campaign.has_left_play(who))
        else {
            return Vec::new();
        };
        let (additions, mut offers) = (campaign.field.additions(), Vec::new());
        for slotted in &them.profile.abilities {
            let skill = &slotted.skill;
            for name in slotted.ability.makes() {
                if them.can_use(&Using::Ability(skill.clone()), &name, additions) {
                    let ability = words::action(campaign, who, &Action::Activate(skill.clone()));
                    let label =
                        format!("{} with {ability}", capitalised(additions.spelling(&name)));
                    offers.push(Offer::new(PadTap::Use(skill.clone(), name), label));
                }
            }
        }
        offers
    }

    /// What the drawer that asks for a target is called.
    pub fn ability_question(&self, campaign: &Campaign) -> String {
        let spelling = |name| campaign.field.additions().spelling(name);
        let call = self.abilitys_call().map_or("", spelling);
        format!("{} on whom?", capitalised(call))
    }

    pub fn ability_targets(&self, campaign: &Campaign) -> Vec<Offer<PadTap>> {
        let Some(name) = self.abilitys_call() else {
            return Vec::new();
        };
        let additions = campaign.field.additions();
        let others = campaign.within_mass_call(Some(self.who));
        let several = (others.len() > 1 && additions.mass(name.clone()).is_some())
            .then(|| Offer::new(PadTap::Show(Some(Extra::Mass)), "Several, as a mass call"));
        let themselves = additions.is_friendly(name).then_some(self.who);
        (themselves.into_iter().chain(others))
            .map(|who| Offer::new(PadTap::On(Some(who)), campaign.name_of(who)))
            .chain([Offer::new(PadTap::On(None), "Someone else")])
            .chain(several)
            .collect()
    }

    pub(super) fn abilitys_call(&self) -> Option<&Keyword> {
        self.details.ability.as_ref().map(|(_, name)| name)
    }

    pub(super) fn begin_ability(&mut self, skill: SkillId, name: Keyword) {
        self.drop_spent_details();
        (self.details.by, self.details.ability) = (Some(self.who), Some((skill, name)));
        (self.chosen, self.extra) = (Chosen::Nothing, Some(Extra::Target));
    }

    pub(super) fn aim_ability(&mut self, target: Option<CharacterId>, book: &mut dyn Ledger) {
        let Some(name) = self.abilitys_call().cloned() else {
            return;
        };
        if let Some(target) = target {
            (self.who, self.last) = (target, None);
            self.choose(name.into(), book);
        } else {
            let (call, by) = (self.flavoured(&name.into()), self.details.by);
            let fact = (book.state()).call_in_play(call, Vec::new(), None, by, None, Vec::new());
            self.enter(self.with_ability(fact), book);
        }
    }

    pub(super) fn with_ability(&self, call: FieldFact) -> FieldFact {
        match self.details.by.zip(self.details.ability.clone()) {
            Some((by, (skill, _))) => {
                Amendment::MadeBy(by, Some(Using::Ability(skill))).applied_to(&call)
            }
            None => call,
        }
    }

    pub(super) fn drop_ability(&mut self) {
        if self.details.ability.take().is_some() {
            self.details.by = None;
        }
    }
}
