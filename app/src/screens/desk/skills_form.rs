//! The part of a character's form that says what they hold, what they once held, and for how long.

use rules_core::aon::SkillId;
use rules_core::aon::skills::{Catalogue, Correction, Sheet, Skill, TimeHeld};
use yew::prelude::*;

use super::listing::{BACKGROUNDS, matching, shelves};
use super::when;
use crate::store::Aon;
use crate::widgets::*;

const INTERACTIVES_MAX: u32 = 9999;
const SUGGESTIONS_MAX: usize = 8;

#[derive(Clone)]
pub struct SkillsForm {
    entries: Vec<Entry>,
    query: String,
}

#[derive(Clone)]
struct Entry {
    id: SkillId,
    held: bool,
    interactives: String,
}

/// An empty field is 0.
pub fn whole_number(typed: &str, most: u32) -> Result<u32, String> {
    let number = if typed.trim().is_empty() {
        Ok(0)
    } else {
        typed.trim().parse()
    };
    (number.ok().filter(|number| *number <= most))
        .ok_or_else(|| format!("Enter a whole number from 0 to {most}."))
}

impl SkillsForm {
    pub fn of(sheet: &Sheet) -> Self {
        let past = sheet
            .ever_held
            .keys()
            .filter(|id| sheet.standing_if_held(id).is_none());
        let entries = sheet
            .skills()
            .chain(&sheet.backgrounds)
            .chain(past)
            .map(|id| Entry {
                id: id.clone(),
                held: sheet.standing_if_held(id).is_some(),
                interactives: sheet.interactives(id).to_string(),
            });
        Self {
            entries: entries.collect(),
            query: String::new(),
        }
    }

    /// How it differs from the sheet, or `None` if a number cannot be read.
    pub fn correction(&self, before: &Sheet) -> Option<Correction> {
        let removed = before
            .ever_held
            .keys()
            .filter(|id| self.entry(id).is_none());
        let mut correction = Correction {
            forget: removed.cloned().collect(),
            ..Correction::default()
        };
        for Entry {
            id,
            held,
            interactives,
        } in &self.entries
        {
            let interactives = whole_number(interactives, INTERACTIVES_MAX).ok()?;
            match (before.standing_if_held(id).is_some(), held) {
                (false, true) => correction.hold.push(id.clone()),
                (true, false) => correction.release.push(id.clone()),
                _ => {}
            }
            if interactives != before.interactives(id) || !(*held || before.has_held(id)) {
                correction.earned.push(TimeHeld {
                    skill: id.clone(),
                    interactives,
                });
            }
        }
        Some(correction)
    }

    /// Keeps only what a new character can have.
    pub fn start_afresh(&mut self, catalogue: &Catalogue) {
        self.entries.retain_mut(|entry| {
            entry.interactives = "0".into();
            entry.held && catalogue.skill(&entry.id).is_some_and(|it| it.background)
        });
    }

    fn entry(&self, id: &SkillId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == *id)
    }

    /// Adds the skill as held, or removes it altogether.
    fn toggled(&self, id: &SkillId) -> Self {
        let mut entries = self.entries.clone();
        entries.retain(|entry| entry.id != *id);
        if self.entry(id).is_none() {
            entries.push(Entry {
                id: id.clone(),
                held: true,
                interactives: "0".into(),
            });
        }
        Self {
            entries,
            query: String::new(),
        }
    }

    pub fn view(&self, store: &Aon, established: bool, on: Callback<Self>) -> Html {
        let (catalogue, nobody) = (&store.catalogue, Sheet::default());
        let pick = |skill: &&Skill| {
            let (form, id) = (self.clone(), skill.id.clone());
            chip(
                &skill.name,
                self.entry(&id).is_some(),
                on.reform(move |_| form.toggled(&id)),
            )
        };
        let backgrounds = shelves(catalogue, &nobody)
            .pop()
            .filter(|shelf| shelf.id == BACKGROUNDS);
        let backgrounds =
            backgrounds.map(|shelf| group("Backgrounds", shelf.skills.iter().map(pick).collect()));
        let mut parts = vec![backgrounds.unwrap_or_default(), self.crowding(store)];
        if !established {
            parts.push(text(
                "small",
                "",
                "A new character starts with no skills, and takes them by swapping.",
            ));
            return tag("div", "stack", parts);
        }
        let form = self.clone();
        parts.push(search_field(
            "Add a skill",
            &self.query,
            on.reform(move |query| Self {
                query,
                ..form.clone()
            }),
        ));
        let mut suggestions = Html::default();
        if !self.query.trim().is_empty() {
            let mut found = matching(catalogue, &nobody, &self.query);
            found.retain(|skill| self.entry(&skill.id).is_none());
            suggestions = match found.is_empty() {
                true => text("p", "muted", "No other skill matches that."),
                false => tag(
                    "div",
                    "chips",
                    found.iter().take(SUGGESTIONS_MAX).map(pick).collect(),
                ),
            };
        }
        parts.extend([
            suggestions,
            tag("div", "stack", (0..self.entries.len()).map(|at| self.entry_view(store, at, &on)).collect()),
            text("small", "", "Skills entered here are not checked. They count as a week old, with their costs paid. One that is no longer held keeps its cost and its bars."),
        ]);
        tag("div", "stack", parts)
    }

    fn crowding(&self, store: &Aon) -> Html {
        let (held, slots) = (
            self.entries.iter().filter(|it| it.held).count(),
            store.skill_rules.slots,
        );
        let crowded = format!("That is {held} for {slots} slots. Backgrounds give way first.");
        when(held > slots, notice(&crowded, Vec::new()))
    }

    fn entry_view(&self, store: &Aon, at: usize, on: &Callback<Self>) -> Html {
        let entry = &self.entries[at];
        let with = |change: fn(&mut Entry, String)| {
            let form = self.clone();
            on.reform(move |typed| {
                let mut form = form.clone();
                change(&mut form.entries[at], typed);
                form
            })
        };
        let name = store.catalogue.skill_name(&entry.id);
        let error = whole_number(&entry.interactives, INTERACTIVES_MAX).err();
        let on_earned = with(|entry, typed| entry.interactives = typed);
        let on_held = with(|entry, _| entry.held = !entry.held).reform(|_| String::new());
        let (form, id) = (self.clone(), entry.id.clone());
        let parts = vec![
            text("legend", "", name),
            number_field(
                "Interactives",
                &entry.interactives,
                error.as_deref(),
                false,
                on_earned,
            ),
            toggle("Held now", entry.held, on_held),
            icon_button(
                Glyph::Close,
                &format!("Remove {name}"),
                on.reform(move |_| form.toggled(&id)),
            ),
        ];
        tag("fieldset", "card held-entry", parts)
    }
}
