//! Setting any one value by hand. The log shows each as a correction.

use std::convert::Infallible;

use super::shapes::{Menu, Tally};
use super::telling::told;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Timer;
use crate::aon::combat::words::location;
use crate::aon::control::{Deed, Tap};
use crate::aon::field::{Correction, FieldFact};
use crate::aon::stored::Location;
use crate::names::capitalised;
use crate::time::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct CorrectionTap(CharacterId, Correction);

impl CorrectionTap {
    /// Their hits, and the uses of each ability that counts them.
    pub fn tallies(campaign: &Campaign, who: CharacterId) -> Vec<Tally<Self>> {
        let Some(them) = campaign.field.fighter(who) else {
            return Vec::new();
        };
        let tally =
            |name: &str, (count, most): (u32, u32), set: &dyn Fn(u32) -> Correction| Tally {
                name: name.into(),
                detail: format!("{count} of {most}"),
                count,
                most,
                fewer: Self(who, set(count.saturating_sub(1))),
                more: Self(who, set(count.saturating_add(1))),
            };
        let profile = &them.profile;
        let hits = [
            tally(
                "Body hits",
                (them.body, profile.body_max),
                &Correction::Body,
            ),
            tally(
                "Armour hits",
                (them.armour, profile.armour_max),
                &Correction::Armour,
            ),
        ];
        let uses = profile.abilities.iter().filter_map(|slotted| {
            let name = campaign.catalogue.skill_name(&slotted.skill);
            let set = |left| Correction::UsesLeft(slotted.skill.clone(), left);
            Some(tally(name, them.uses(slotted)?, &set))
        });
        hits.into_iter().chain(uses).collect()
    }

    pub fn locations(campaign: &Campaign, who: CharacterId) -> Vec<Menu<Self>> {
        let them = campaign.field.fighter(who);
        let menu = |&at: &Location| {
            Some(Menu::of(
                capitalised(&location(at)),
                at.possible_harms().map(|harm| (harm, harm.word())),
                Some(them?.harm(at)),
                |harm| Self(who, Correction::Harm(at, harm)),
            ))
        };
        Location::ALL.iter().filter_map(menu).collect()
    }

    /// Those that can be set. A status's clock goes with the status.
    pub fn clocks() -> impl Iterator<Item = Timer> {
        Timer::ALL.iter().copied().filter(|&it| it != Timer::Status)
    }

    /// With no time left given, it ends the clock.
    pub fn clock(who: CharacterId, timer: Timer, left: Option<Span>) -> Self {
        Self(who, Correction::Clock(timer.into(), left))
    }
}

impl Tap for CorrectionTap {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        Ok(told([FieldFact::Correct(self.0, self.1.clone())]))
    }
}
