//! Fields. Each lays what was typed over the value that it is given, or says why it cannot.

use std::fmt::Display;

use rules_core::tabletop::input::{BadInput, Field, check_name, check_note};
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::{Id, Listed, Roster};
use yew::prelude::*;

use super::Page;
use crate::widgets::{Glyph, button, choices, icon_button, text};
use crate::widgets::{number_field, select_field, text_area, text_field, toggle};

impl Page {
    fn typed(&self, label: &str) -> Option<String> {
        self.draft.typed.borrow().get(&self.key(label)).cloned()
    }

    fn typed_index(&self, label: &str) -> Option<usize> {
        self.typed(label)?.parse().ok()
    }

    fn on_type(&self, label: &str) -> Callback<String> {
        let (draft, key) = (self.draft.clone(), self.key(label));
        Callback::from(move |typed| {
            draft.typed.borrow_mut().insert(key.clone(), typed);
            draft.redraw.force_update();
        })
    }

    fn on_index(&self, label: &str) -> Callback<usize> {
        self.on_type(label).reform(|index: usize| index.to_string())
    }

    fn on_tap(&self, label: &str, index: usize) -> Callback<MouseEvent> {
        self.on_index(label).reform(move |_| index)
    }

    /// Notes a fault, and gives the words to show by its field. An empty field waits for a try.
    fn judge(&mut self, fault: Option<BadInput>, typed: &str) -> Option<String> {
        let words = fault?.to_string();
        self.fault.get_or_insert_with(|| words.clone());
        let begun = !matches!(typed.trim(), "" | "-");
        (begun || self.draft.tried.get()).then_some(words)
    }

    pub fn number(&mut self, field: Field, value: &mut i32) {
        self.number_as(field.name, field, value);
    }

    pub fn number_as(&mut self, label: &str, field: Field, value: &mut i32) {
        *value = self
            .read_number(label, field, Some(*value), true)
            .unwrap_or(*value);
    }

    /// `None` while it is empty or at fault.
    pub fn read_number(
        &mut self,
        label: &str,
        field: Field,
        start: Option<i32>,
        needed: bool,
    ) -> Option<i32> {
        let start = start.map(|number| number.to_string());
        let typed = self.typed(label).or(start).unwrap_or_default();
        let read = field.read(&typed);
        let fault = read
            .clone()
            .err()
            .filter(|_| needed || !typed.trim().is_empty());
        let error = self.judge(fault, &typed);
        self.push(number_field(
            label,
            &typed,
            error.as_deref(),
            field.min < 0,
            self.on_type(label),
        ));
        read.ok()
    }

    pub fn name(&mut self, label: &str, value: &mut String) {
        let typed = self.typed(label).unwrap_or_else(|| value.clone());
        let error = self.judge(check_name("A name", &typed).err(), &typed);
        self.push(text_field(
            label,
            &typed,
            error.as_deref(),
            self.on_type(label),
        ));
        typed.trim().clone_into(value);
    }

    /// Free text, on one line or several.
    pub fn note(&mut self, label: &'static str, long: bool, value: &mut String) {
        *value = self.typed(label).unwrap_or_else(|| value.clone());
        let error = self.judge(check_note(label, value).err(), value);
        let field = if long { text_area } else { text_field };
        self.push(field(label, value, error.as_deref(), self.on_type(label)));
    }

    pub fn tick(&mut self, label: &str, value: &mut bool) {
        *value = self.ticked(label, *value);
    }

    pub fn ticked(&mut self, label: &str, start: bool) -> bool {
        self.ticked_as(label, label, start)
    }

    /// For a label that changes, or that two ticks share.
    pub fn ticked_as(&mut self, label: &str, key: &str, start: bool) -> bool {
        let key = &format!("tick {key}");
        let ticked = self.typed_index(key).map_or(start, |index| index > 0);
        self.push(toggle(
            label,
            ticked,
            self.on_index(key).reform(usize::from),
        ));
        ticked
    }

    /// A tick that turns something on, as `fresh` if it was off.
    pub fn option<'a, T>(
        &mut self,
        label: &str,
        value: &'a mut Option<T>,
        fresh: T,
    ) -> Option<&'a mut T> {
        *value = self
            .ticked(label, value.is_some())
            .then(|| value.take().unwrap_or(fresh));
        value.as_mut()
    }

    /// A tick for each of `named`, which edits the ids `chosen`.
    pub fn ticks(&mut self, named: &[(Id, String)], chosen: &mut Vec<Id>) {
        let before = std::mem::take(chosen);
        for (id, name) in named {
            if self.ticked_as(name, &id.to_string(), before.contains(id)) {
                chosen.push(*id);
            }
        }
    }

    fn chosen(&self, label: &str, count: usize, start: usize) -> usize {
        self.typed_index(label)
            .filter(|&index| index < count)
            .unwrap_or(start)
    }

    /// One of a drop-down list, by its place there.
    pub fn pick(&mut self, label: &str, options: &[String], start: usize) -> usize {
        let options: Vec<&str> = options.iter().map(String::as_str).collect();
        self.pick_from(label, &options, start)
    }

    pub fn pick_from(&mut self, label: &str, options: &[&str], start: usize) -> usize {
        let chosen = self.chosen(label, options.len(), start);
        self.push(select_field(label, options, chosen, self.on_index(label)));
        chosen
    }

    /// One of a roster, or the last option, `other`.
    pub fn listed<'a, T: Listed>(
        &mut self,
        label: &str,
        roster: &'a Roster<T>,
        other: &str,
    ) -> (Option<Id>, Option<&'a T>) {
        let mut names: Vec<&str> = roster.iter().map(|(_, item)| item.name()).collect();
        names.push(other);
        roster.iter().nth(self.pick_from(label, &names, 0)).unzip()
    }

    /// A target with a sheet, or `None` for one whose figures must be typed.
    pub fn other_character(&mut self, mut named: Vec<(Id, String)>, than: Id) -> Option<Id> {
        named.retain(|(id, _)| *id != than);
        named.first()?;
        let mut names: Vec<&str> = named.iter().map(|(_, name)| &**name).collect();
        names.insert(0, "Someone with no sheet");
        let chosen = self.pick_from("Target", &names, 0).checked_sub(1)?;
        Some(named.get(chosen)?.0)
    }

    /// A small count whose every value has a name.
    pub fn grade(&mut self, label: &str, names: &[&str], value: &mut i32) {
        *value = self.pick_from(label, names, *value as usize) as i32;
    }

    /// One of a few, as a row of buttons.
    pub fn choose(&mut self, label: &str, options: &[&str], start: usize) -> usize {
        let chosen = self.chosen(label, options.len(), start);
        self.push(choices(label, options, Some(chosen), self.on_index(label)));
        chosen
    }

    /// One of a vocabulary's words.
    pub fn word<T: Copy + PartialEq + Display>(&mut self, label: &str, all: &[T], value: &mut T) {
        let start = all.iter().position(|word| word == value).unwrap_or(0);
        *value = all[self.pick_word(label, all.len(), &|index| &all[index], start)];
    }

    /// One of a vocabulary's words, or the first option, `none`.
    pub fn word_or<T: Copy + PartialEq + Display>(
        &mut self,
        label: &str,
        none: &str,
        all: &[T],
        value: &mut Option<T>,
    ) {
        let start = all
            .iter()
            .position(|word| Some(*word) == *value)
            .map_or(0, |at| at + 1);
        let word = |index: usize| match index.checked_sub(1) {
            Some(index) => &all[index] as &dyn Display,
            None => &none,
        };
        let chosen = self.pick_word(label, all.len() + 1, &word, start);
        *value = chosen.checked_sub(1).map(|index| all[index]);
    }

    #[inline(never)]
    fn pick_word<'a>(
        &mut self,
        label: &str,
        count: usize,
        word: &dyn Fn(usize) -> &'a dyn Display,
        start: usize,
    ) -> usize {
        let labels = (0..count).map(|index| match word(index).to_string() {
            unit if unit.len() <= 2 => unit,
            word => capital(&word),
        });
        self.pick(label, &labels.collect::<Vec<_>>(), start)
    }

    /// Edits a list. `fresh` makes an added item, given how many were added before it.
    pub fn list<T>(
        &mut self,
        noun: &str,
        items: &mut Vec<T>,
        fresh: &dyn Fn(usize) -> T,
        edit: &mut dyn FnMut(&mut Self, &mut T),
    ) {
        items.extend((0..self.added(noun)).map(fresh));
        let kept = self.list_rows(noun, items.len(), &mut |page, index| {
            edit(page, &mut items[index])
        });
        let mut kept = kept.into_iter();
        items.retain(|_| kept.next().unwrap_or(false));
    }

    fn added(&self, noun: &str) -> usize {
        self.typed_index(&format!("{noun}s added")).unwrap_or(0)
    }

    /// Rows keep their first place as their scope, so that removing one leaves the rest as typed.
    #[inline(never)]
    fn list_rows(
        &mut self,
        noun: &str,
        count: usize,
        edit: &mut dyn FnMut(&mut Self, usize),
    ) -> Vec<bool> {
        let mut shown = 0;
        let row = |index| {
            self.scoped(&format!("{noun} {index}"), |page| {
                let kept = page.typed("removed").is_none();
                if kept {
                    shown += 1;
                    page.within("fieldset", "card stack item", |page| {
                        page.push(text("legend", "", &format!("{} {shown}", capital(noun))));
                        edit(page, index);
                        let label = format!("Remove {noun} {shown}");
                        page.push(icon_button(Glyph::Close, &label, page.on_tap("removed", 1)));
                    });
                }
                kept
            })
        };
        let kept = (0..count).map(row).collect();
        let add = self.on_tap(&format!("{noun}s added"), self.added(noun) + 1);
        self.push(button(&format!("Add {noun}"), "", add));
        kept
    }
}
