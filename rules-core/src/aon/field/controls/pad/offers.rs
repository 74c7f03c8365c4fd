//! The taps that the pad offers, and what it shows beside them.

use super::entered::Entered;
use super::readout::Readout;
use super::state::{Chosen, Pad};
use super::taps::{Extra, PadTap};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::location;
use crate::aon::combat::{Fighter, Ruling};
use crate::aon::control::Offer;
use crate::aon::field::controls::shapes::Menu;
use crate::aon::field::{Doing, FieldEvent, words};
use crate::aon::stored::{BaseCall, Keyword, Location, Reply, Response, Triage};
use crate::time::Span;

/// Those with a key of their own.
const COMMON_CALLS: [BaseCall; 10] = {
    use BaseCall::*;
    [
        Mark, Single, Double, Through, Cleave, Blast, Bandage, Treat, Cure, Heal,
    ]
};
/// One row of them. The rest are under "more".
const ADDED_KEYS_MAX: usize = 4;
const MINUTES_AGO: [i64; 4] = [1, 2, 5, 10];

#[derive(Clone, Debug, PartialEq)]
pub struct CallKey {
    pub offer: Offer<PadTap>,
    pub kind: KeyKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    /// It waits for a tap on the body.
    Aimed {
        is_chosen: bool,
    },
    Friendly,
    Hostile,
    /// It opens a second drawer.
    Opener,
}

impl Pad {
    /// Every tap that can be reached now, but for a call that is typed.
    pub fn offers(&self, campaign: &Campaign) -> Vec<Offer<PadTap>> {
        let mut all = Vec::new();
        match self.extra {
            None => {
                all.extend(
                    Triage::ALL
                        .iter()
                        .map(|&it| Offer::new(PadTap::State(it), it.word())),
                );
                all.extend(
                    Location::ALL
                        .iter()
                        .map(|&at| Offer::new(PadTap::Location(at), location(at))),
                );
                let keys = [self.call_keys(campaign), self.added_keys(campaign)];
                all.extend(keys.into_iter().flatten().map(|key| key.offer));
                all.extend_from_slice(self.amendments());
                all.extend(self.undo_offer().into_iter().chain(self.why_offer()));
                all.extend(self.doings(campaign));
                return all;
            }
            Some(Extra::Mass) => {
                all.extend(self.within_reach(campaign).into_iter().map(|it| it.0));
                all.extend(
                    self.responses(campaign)
                        .into_iter()
                        .flat_map(|it| it.offers),
                );
                all.extend(self.mass_calls(campaign));
            }
            Some(Extra::Target) => all.extend(self.ability_targets(campaign)),
            Some(Extra::More) => {
                let menus = [
                    self.caller(campaign),
                    self.flavour(campaign),
                    self.reply(),
                    self.ago(),
                ];
                all.extend(menus.into_iter().flat_map(|it| it.offers));
                all.extend(Self::rare_calls(campaign));
                all.extend(self.routine_doings(campaign));
            }
        }
        all.push(Self::way_back());
        all
    }

    /// Whose it is. An ability's call passes it to the target.
    pub fn who(&self) -> CharacterId {
        self.who
    }

    pub fn extra(&self) -> Option<Extra> {
        self.extra
    }

    /// The state that a tap on the body would place.
    pub fn chosen_state(&self) -> Option<Triage> {
        match self.chosen {
            Chosen::State(triage) => Some(triage),
            Chosen::Nothing | Chosen::Call(_) => None,
        }
    }

    /// What it is waiting for.
    pub fn prompt(&self, campaign: &Campaign) -> String {
        let (details, additions) = (&self.details, &campaign.catalogue.additions);
        let details = [
            details
                .flavour
                .as_ref()
                .map(|it| additions.spelling(it).into()),
            self.late.then(|| "from the last fight".into()),
            details.by.map(|by| format!("by {}", campaign.name_of(by))),
            details.reply.map(|reply| format!("“{reply}”")),
            (!details.ago.is_zero()).then(|| format!("{} ago", details.ago)),
        ];
        let details: String = (details.iter().flatten())
            .map(|detail| format!(" · {detail}"))
            .collect();
        match &self.chosen {
            Chosen::Call(call) => {
                let call = additions.shouted(call).to_uppercase();
                format!("{call}{details}: tap where it landed.")
            }
            Chosen::State(_) => "Tap the injury's place, if you know it.".into(),
            Chosen::Nothing => format!("Tap a call, or a state above{details}."),
        }
    }

    pub fn readout(&self) -> Option<&Readout> {
        self.last.as_ref().map(|last| &last.readout)
    }

    /// Every ruling that the last entry brought, while its reasons are asked for.
    pub fn why(&self) -> Option<Vec<Ruling>> {
        let events = self.standing().filter(|_| self.shows_why)?.events.iter();
        Some(events.filter_map(FieldEvent::ruling).cloned().collect())
    }

    pub fn why_offer(&self) -> Option<Offer<PadTap>> {
        self.standing().map(|_| Offer::new(PadTap::Why, "Why"))
    }

    pub fn undo_offer(&self) -> Option<Offer<PadTap>> {
        let label = if self.last.as_ref()?.is_undone {
            "Put back"
        } else {
            "Undo"
        };
        Some(Offer::new(PadTap::Undo, label))
    }

    /// What could be added to the last call.
    pub fn amendments(&self) -> &[Offer<PadTap>] {
        self.standing().map_or(&[], |last| &last.amendments)
    }

    pub fn call_keys(&self, campaign: &Campaign) -> Vec<CallKey> {
        COMMON_CALLS
            .map(|base| self.key(base.into(), campaign))
            .into()
    }

    /// The row under those: the first of the club's own calls, and the ways to the rest.
    pub fn added_keys(&self, campaign: &Campaign) -> Vec<CallKey> {
        let openers =
            [(Extra::Mass, "mass"), (Extra::More, "more")].map(|(extra, label)| CallKey {
                offer: Offer::new(PadTap::Show(Some(extra)), label),
                kind: KeyKind::Opener,
            });
        let names = campaign.catalogue.additions.own_call_names().into_iter();
        let own = names
            .take(ADDED_KEYS_MAX)
            .map(|name| self.key(name, campaign));
        own.chain(openers).collect()
    }

    /// What else applies to them as they are now.
    pub fn doings(&self, campaign: &Campaign) -> Vec<Offer<PadTap>> {
        let mut offers = self.doings_that(campaign, |it| !it.is_routine());
        offers.extend(Self::abilities(campaign, self.who));
        offers
    }

    /// The rest, which are under "more".
    pub fn routine_doings(&self, campaign: &Campaign) -> Vec<Offer<PadTap>> {
        self.doings_that(campaign, Doing::is_routine)
    }

    fn doings_that(&self, campaign: &Campaign, are: fn(&Doing) -> bool) -> Vec<Offer<PadTap>> {
        let offer = |doing| {
            let label = words::doing(campaign, self.who, &doing);
            Offer::new(PadTap::Do(doing), label)
        };
        let doings = campaign.doings(self.who).into_iter();
        doings.filter(are).map(offer).collect()
    }

    /// From a second drawer.
    pub fn way_back() -> Offer<PadTap> {
        Offer::new(PadTap::Show(None), "Back to the pad")
    }

    /// Whom a mass call could reach, and whether they are picked.
    pub fn within_reach(&self, campaign: &Campaign) -> Vec<(Offer<PadTap>, bool)> {
        let offer = |who| {
            let is_picked = self.picked.iter().any(|it| it.0 == who);
            (
                Offer::new(PadTap::Target(who), campaign.name_of(who)),
                is_picked,
            )
        };
        campaign
            .within_mass_call(self.details.by)
            .into_iter()
            .map(offer)
            .collect()
    }

    /// How each target of a mass call could meet it.
    pub fn responses(&self, campaign: &Campaign) -> Vec<Menu<PadTap>> {
        let targets = self.targets(campaign);
        let picked = self.picked.iter().filter(|it| targets.contains(&it.0));
        let menus = picked.map(|&(who, ref chosen)| {
            let replies = Reply::ALL
                .iter()
                .map(|&it| (Response::Reply(it), it.to_string()));
            let abilities = campaign
                .field
                .fighter(who)
                .into_iter()
                .flat_map(Fighter::answers);
            let answers = abilities.map(|it| {
                let label = words::uses_left(campaign, who, &it.skill);
                (Response::Answer(it.skill.clone()), label)
            });
            Menu::optional(
                format!("{}'s reply", campaign.name_of(who)),
                "No reply",
                replies.chain(answers),
                chosen.clone(),
                |response| PadTap::Response(who, response),
            )
        });
        menus.collect()
    }

    /// None until there is a target.
    pub fn mass_calls(&self, campaign: &Campaign) -> Vec<Offer<PadTap>> {
        if self.targets(campaign).is_empty() {
            return Vec::new();
        }
        let additions = &campaign.catalogue.additions;
        let offer = |name: Keyword| {
            let tap = PadTap::Mass(additions.mass(name.clone())?);
            Some(Offer::new(tap, additions.spelling(&name)))
        };
        additions
            .call_names()
            .into_iter()
            .filter(|name| self.abilitys_call().is_none_or(|own| own == name))
            .filter_map(offer)
            .collect()
    }

    pub fn caller(&self, campaign: &Campaign) -> Menu<PadTap> {
        let people = campaign
            .on_field()
            .into_iter()
            .map(|who| (who, campaign.name_of(who)));
        Menu::optional(
            "Caller",
            "Not named",
            people,
            self.details.by,
            PadTap::Caller,
        )
    }

    pub fn flavour(&self, campaign: &Campaign) -> Menu<PadTap> {
        let additions = &campaign.catalogue.additions;
        let all = additions.flavours_in_play();
        let flavours = all.iter().map(|it| (it.clone(), additions.spelling(it)));
        let chosen = self.details.flavour.clone();
        Menu::optional("Flavour", "None", flavours, chosen, PadTap::Flavour)
    }

    pub fn reply(&self) -> Menu<PadTap> {
        let replies = Reply::ALL.iter().map(|&it| (it, it.word()));
        Menu::of("Reply", replies, self.details.reply, PadTap::Reply)
    }

    pub fn ago(&self) -> Menu<PadTap> {
        let times = MINUTES_AGO
            .map(Span::minutes)
            .map(|ago| (ago, ago.to_string()));
        Menu::of(
            "It happened this long ago",
            times,
            Some(self.details.ago),
            PadTap::Ago,
        )
    }

    /// Every call but the common ones.
    pub fn rare_calls(campaign: &Campaign) -> Vec<Offer<PadTap>> {
        let additions = &campaign.catalogue.additions;
        let mut names = additions.call_names();
        names.retain(|name| !matches!(name, Keyword::Call(base) if COMMON_CALLS.contains(base)));
        let offer = |name: &Keyword| {
            Offer::new(PadTap::Call(name.clone().into()), additions.spelling(name))
        };
        names.iter().map(offer).collect()
    }

    fn key(&self, name: Keyword, campaign: &Campaign) -> CallKey {
        let (additions, call) = (&campaign.catalogue.additions, name.clone().into());
        let kind = if additions.is_aimed(&call) {
            let is_chosen = matches!(&self.chosen, Chosen::Call(it) if *it.name() == name);
            KeyKind::Aimed { is_chosen }
        } else if additions.is_friendly(&name) {
            KeyKind::Friendly
        } else {
            KeyKind::Hostile
        };
        let offer = Offer::new(PadTap::Call(call), additions.spelling(&name));
        CallKey { offer, kind }
    }

    fn standing(&self) -> Option<&Entered> {
        self.last.as_ref().filter(|last| !last.is_undone)
    }
}
