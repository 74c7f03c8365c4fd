//! A screen, written top to bottom as a function of the table and of what has been typed.
//!
//! A screen starts from a value, such as a saved sheet, and passes each part of it to a field.
//! The field draws itself and lays whatever was typed over that part, so the screen ends up with
//! the edited value, to preview with the rules and hand to a button. All fields share one
//! callback, which keeps some two hundred of them small to download.

mod actions;
mod fields;
mod overlay;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;

pub use actions::Then;
use rules_core::tabletop::odds::Odds;
use rules_core::tabletop::report::Sum;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::{System, Tabletop};
use yew::functional::UseForceUpdateHandle;
use yew::prelude::*;

use self::overlay::Overlay;
use super::figures;
use crate::platform::random;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{self, heading_with, link, notice, row_link, tag, text};

/// What has been typed on one screen. It lasts until the address changes.
pub struct Draft {
    typed: RefCell<BTreeMap<String, String>>,
    /// Whether a button has been tried, before which an empty name is not yet a fault.
    tried: Cell<bool>,
    overlay: RefCell<Overlay>,
    fresh_id: Id,
    redraw: UseForceUpdateHandle,
}

impl Draft {
    pub fn new(redraw: UseForceUpdateHandle) -> Self {
        Self {
            typed: RefCell::default(),
            tried: Cell::new(false),
            overlay: RefCell::default(),
            fresh_id: Id(random::id()),
            redraw,
        }
    }
}

pub struct Page {
    pub store: Store<Tabletop>,
    pub system: System,
    draft: Rc<Draft>,
    drawn: Vec<Html>,
    /// Tells apart fields with the same label.
    scope: String,
    /// The first fault in the fields that the next button would send.
    fault: Option<String>,
}

impl Page {
    pub(super) fn new(store: &Store<Tabletop>, system: System, draft: Rc<Draft>) -> Self {
        Self {
            store: store.clone(),
            system,
            draft,
            drawn: Vec::new(),
            scope: String::new(),
            fault: None,
        }
    }

    pub fn fresh_id(&self) -> Id {
        self.draft.fresh_id
    }

    /// An address under this system's own.
    pub fn route(&self, steps: &str) -> Route {
        let path = format!("{}/{steps}", self.system);
        Route::TabletopAt {
            path: path.trim_end_matches('/').to_owned(),
        }
    }

    pub fn push(&mut self, html: Html) {
        self.drawn.push(html);
    }

    /// Puts what `draw` draws inside one element.
    pub fn within<R>(
        &mut self,
        name: &'static str,
        class: &'static str,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let from = self.drawn.len();
        let result = draw(self);
        self.wrap(from, name, class);
        result
    }

    #[inline(never)]
    fn wrap(&mut self, from: usize, name: &'static str, class: &'static str) {
        let children = self.drawn.split_off(from);
        self.push(tag(name, class, children));
    }

    /// Short fields, side by side.
    pub fn fields(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within("div", "fields", draw);
    }

    pub fn buttons(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within("div", "actions", draw);
    }

    pub fn rows(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within("ul", "rows", draw);
    }

    pub fn dock(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within("div", "dock", draw);
    }

    /// Holds two [`column`](Self::column)s, which sit side by side on a wide screen.
    pub fn columns<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.within("div", "columns", draw)
    }

    pub fn column<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.within("div", "stack", draw)
    }

    /// Fields and buttons that neither hold back nor wait for the rest of the screen.
    pub fn apart(&mut self, draw: impl FnOnce(&mut Self)) {
        let outside = self.fault.take();
        draw(self);
        self.fault = outside;
    }

    /// A small form of its own.
    pub fn card(&mut self, title: &str, draw: impl FnOnce(&mut Self)) {
        self.within("section", "card stack", |page| {
            page.subheading(title);
            page.scoped(title, |page| page.apart(draw));
        });
    }

    /// A titled group of fields.
    pub fn group(&mut self, legend: &str, draw: impl FnOnce(&mut Self)) {
        self.within("fieldset", "card stack", |page| {
            page.push(text("legend", "", legend));
            page.scoped(legend, draw);
        });
    }

    pub fn scoped<R>(&mut self, scope: &str, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.scope.len();
        self.scope = self.key(scope);
        let result = draw(self);
        self.scope.truncate(outer);
        result
    }

    fn key(&self, label: &str) -> String {
        format!("{}/{label}", self.scope)
    }

    /// `back` is an address under this system's own.
    pub fn heading(&mut self, title: &str, back: &str) {
        self.push(widgets::heading(title, Some(self.route(back))));
    }

    pub fn editor_heading(&mut self, who: Id, is_saved: bool) {
        if is_saved {
            self.heading("Edit character", &format!("play/{who}"));
        } else {
            self.heading("New character", "");
        }
    }

    /// The top of a character's page, with a tab for each `(address, label)`.
    pub fn character_heading(&mut self, who: Id, name: &str, tabs: &[(&str, &str)], current: &str) {
        let edit = link("Edit", "button quiet", &self.route(&format!("edit/{who}")));
        self.push(heading_with(name, Some(self.route("")), edit));
        let tabs = tabs.iter().map(|&(tab, label)| {
            let href = self.route(&format!("play/{who}/{tab}")).href();
            let current = (tab == current).then_some("page");
            html! { <a class="button" {href} aria-current={current}>{ label }</a> }
        });
        self.push(tag("nav", "segments", tabs.collect()));
    }

    /// The top of a table's page: each character as `(id, name, state)`, and a way to add one.
    pub fn table_heading(&mut self, characters: &[(Id, &str, String)]) {
        self.push(widgets::heading(self.system.title(), Some(Route::Tabletop)));
        if characters.is_empty() {
            self.hint("No one is at this table yet. Make a character to begin.");
        }
        self.rows(|page| {
            for (id, name, state) in characters {
                page.row(name, state, &format!("play/{id}"));
            }
        });
    }

    /// The bottom of a table's page.
    pub fn table_footer(&mut self, settings: &str) {
        self.latest();
        self.rows(|page| {
            page.row("Log", "Every roll and change, to read or strike out", "log");
            page.row("Settings", settings, "settings");
            let path = page.system.to_string();
            page.push(row_link(
                "Rule book",
                "Rules, credit and errata",
                &Route::RulesAt { path },
            ));
        });
        self.dock(|page| page.link("New character", "button primary", "edit/new"));
    }

    pub fn row(&mut self, title: &str, detail: &str, steps: &str) {
        self.push(row_link(title, detail, &self.route(steps)));
    }

    pub fn link(&mut self, label: &str, class: &'static str, steps: &str) {
        self.push(link(label, class, &self.route(steps)));
    }

    /// A link to a section of this system's page in the rule book.
    pub fn rule(&mut self, label: &str, section: &str) {
        let path = format!("{}/{section}", self.system);
        self.push(link(label, "authority", &Route::RulesAt { path }));
    }

    pub fn subheading(&mut self, title: &str) {
        self.push(text("h2", "", title));
    }

    pub fn hint(&mut self, words: &str) {
        self.push(text("small", "prose", words));
    }

    pub fn warn(&mut self, words: &dyn Display) {
        self.push(notice(&words.to_string(), Vec::new()));
    }

    /// Warns, and holds back the next button.
    pub fn forbid(&mut self, words: &str) {
        self.warn(&words);
        self.fault.get_or_insert_with(|| words.to_owned());
    }

    /// Odds are left out while a field is at fault, since they would be those of another roll.
    pub fn odds(&mut self, title: &str, odds: &Odds) {
        if self.fault.is_none() {
            self.push(figures::odds(title, odds));
        }
    }

    pub fn sum(&mut self, sum: &Sum) {
        self.push(figures::sum(sum));
    }

    /// The running figure of an editor, for its dock.
    pub fn tally(&mut self, words: &str) {
        self.push(text("output", "tally", words));
    }
}
