//! A swap being put together, and the slots as it would leave them. It changes nothing.

use rules_core::aon::campaign::Standing;
use rules_core::aon::skills::{Sheet, Swap};
use rules_core::aon::{CharacterId, SkillId, words};
use yew::prelude::*;

use super::address::Page;
use super::judge::{Judge, Place};
use crate::store::{Aon, toast};
use crate::widgets::{edit, row_words, tag, text};

pub struct Draft<'a> {
    pub store: &'a Aon,
    pub who: CharacterId,
    pub sheet: &'a Sheet,
    pub swap: UseStateHandle<Swap>,
}

impl<'a> Draft<'a> {
    pub fn new(store: &'a Aon, who: CharacterId, swap: UseStateHandle<Swap>) -> Option<Self> {
        let sheet = &store.character(who)?.sheet;
        Some(Self {
            store,
            who,
            sheet,
            swap,
        })
    }

    pub fn standing(&self, id: &SkillId) -> Standing {
        self.store.standing(self.who, &self.swap, id)
    }

    /// "Taking" or "Dropping", if the swap moves this skill.
    pub fn change_to(&self, id: &SkillId) -> Option<&'static str> {
        if self.swap.drop.contains(id) {
            return Some("Dropping");
        }
        self.swap.take.contains(id).then_some("Taking")
    }

    /// Drops the skill if it is held and otherwise takes it, or takes that choice back.
    pub fn on_toggle(&self, id: &SkillId) -> Callback<MouseEvent> {
        let (id, chosen) = (id.clone(), self.change_to(id).is_some());
        let held = self.sheet.standing_if_held(&id).is_some();
        edit(&self.swap, move |swap, _| {
            toast::dismiss();
            swap.take.retain(|other| *other != id);
            swap.drop.retain(|other| *other != id);
            match (chosen, held) {
                (true, _) => {}
                (false, true) => swap.drop.push(id.clone()),
                (false, false) => swap.take.push(id.clone()),
            }
        })
    }

    /// The verdict so far, kept under the thumb. It goes last on its screen.
    pub fn panel(&self, place: Place) -> Html {
        if self.swap.is_empty() {
            return Html::default();
        }
        let (store, who, swap) = (self.store.clone(), self.who, (*self.swap).clone());
        let onclose = edit(&self.swap, |swap, ()| *swap = Swap::default());
        tag(
            "div",
            "dock draft",
            vec![html! { <Judge {store} {who} {swap} {place} {onclose} /> }],
        )
    }

    /// Each slot is a button that drops what it holds.
    pub fn slots_to_drop(&self) -> Html {
        slots(self.store, self.sheet, &|id, class, caption| {
            let change = self.change_to(id);
            let name = self.store.catalogue.skill_name(id);
            html! {
                <button type="button" class={classes!(class, change.map(|_| "leaving"))}
                    aria-pressed={change.is_some().to_string()} onclick={self.on_toggle(id)}>
                    { row_words(name, change.unwrap_or(caption)) }
                </button>
            }
        })
    }
}

/// Each slot is a link to what it holds.
pub fn slot_links(store: &Aon, who: CharacterId, sheet: &Sheet, dropping: &[SkillId]) -> Html {
    slots(store, sheet, &|id, class, caption| {
        let leaving = dropping.contains(id);
        html! {
            <a class={classes!(class, leaving.then_some("leaving"))}
                href={Page::Skill(id.clone()).of(who).href()}>
                { row_words(store.catalogue.skill_name(id), if leaving { "Dropping" } else { caption }) }
            </a>
        }
    })
}

/// `filled` is given the skill, its classes and its caption.
fn slots(
    store: &Aon,
    sheet: &Sheet,
    filled: &dyn Fn(&SkillId, &'static str, &str) -> Html,
) -> Html {
    let mut tiles = Vec::new();
    for slot in &sheet.slots {
        let earned = words::counted(sheet.interactives(&slot.skill), "interactive");
        tiles.push(match slot.taken_in >= store.week {
            _ if sheet.is_suspended(&slot.skill) => {
                filled(&slot.skill, "skill suspended", "Suspended")
            }
            true => filled(&slot.skill, "skill held", "New this week"),
            false => filled(&slot.skill, "skill held", &earned),
        });
    }
    tiles.extend((sheet.backgrounds.iter()).map(|id| filled(id, "skill background", "Background")));
    while tiles.len() < store.skill_rules.slots {
        tiles.push(text("span", "skill vacant", "Empty slot"));
    }
    let tiles = tiles.into_iter().map(|tile| tag("li", "", vec![tile]));
    html! { <ul class="skill-grid" aria-label="Slots">{ for tiles }</ul> }
}
