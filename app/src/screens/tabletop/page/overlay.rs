//! The sheet over a screen: real dice being typed in, or the latest result.

use rules_core::tabletop::Fact;
use rules_core::tabletop::dice::die;
use rules_core::tabletop::input::BadInput;
use yew::prelude::*;

use super::{Draft, Page, Then};
use crate::platform::page::focus_soon;
use crate::screens::tabletop::figures;
use crate::widgets::{alert, button, form, sheet, submit, tag};

const DICE_SCOPE: &str = "dice";

#[derive(Clone, Default)]
pub(super) enum Overlay {
    #[default]
    None,
    /// A fact with the dice typed so far.
    Dice(Fact, Then),
    /// With why a follow-up was refused, if one was.
    Result(Option<String>),
}

impl Draft {
    pub(super) fn show(&self, overlay: Overlay) {
        match overlay {
            Overlay::None => {}
            Overlay::Dice(..) => focus_soon("dialog input"),
            Overlay::Result(_) => focus_soon("dialog .dock .primary"),
        }
        self.overlay.replace(overlay);
        self.redraw.force_update();
    }

    pub(super) fn forget_dice(&self) {
        self.tried.set(false);
        self.typed
            .borrow_mut()
            .retain(|key, _| !key.starts_with(DICE_SCOPE));
    }
}

impl Page {
    pub(super) fn on_show(&self, overlay: Overlay) -> Callback<()> {
        let draft = self.draft.clone();
        Callback::from(move |()| draft.show(overlay.clone()))
    }

    pub(in crate::screens::tabletop) fn finish(mut self, follow_up: &dyn Fn(&mut Page)) -> Html {
        let screen = std::mem::take(&mut self.drawn);
        // What is typed under a sheet is forgotten with the dice, at each new roll.
        (self.fault, self.scope) = (None, DICE_SCOPE.to_owned());
        let overlay = self.draft.overlay.borrow().clone();
        let title = match overlay {
            Overlay::None => None,
            Overlay::Dice(fact, then) => self.ask_for_dice(fact, then),
            Overlay::Result(refusal) => self.result(refusal, follow_up),
        };
        let close = self.on_show(Overlay::None);
        let over = title.map(|title| sheet(&title, close, tag("div", "stack", self.drawn)));
        html! { <>{ tag("div", "stack screen", screen) }{ over }</> }
    }

    fn ask_for_dice(&mut self, mut fact: Fact, then: Then) -> Option<String> {
        let refusal = self.store.preview(&fact).err()?;
        let BadInput::DiceWanted {
            count,
            sides,
            purpose,
        } = refusal.input()?
        else {
            return None;
        };
        self.within("div", "fields dice", |page| {
            for _ in 0..*count {
                let label = format!("Die {} (d{sides})", fact.dice.len() + 1);
                let face = page.read_number(&label, die(*sides), None, true);
                fact.dice.push(face.unwrap_or(0) as u8);
            }
        });
        self.push(submit("Enter"));
        let fields = std::mem::take(&mut self.drawn);
        self.push(form(self.on_send(fact, then), fields));
        Some(format!("{purpose}: {count}d{sides}"))
    }

    fn result(&mut self, refusal: Option<String>, follow_up: &dyn Fn(&mut Page)) -> Option<String> {
        let (entry, report) = self.store.latest_of(self.system)?.clone();
        self.push(figures::verdict(&report));
        self.drawn.extend(figures::workings(&report));
        self.column(follow_up);
        self.drawn
            .extend(refusal.map(|words| alert(&words, Vec::new())));
        let close = self.on_show(Overlay::None);
        let done = button("Done", "primary", close.reform(|_| ()));
        let undo = self.store.on(move |store| {
            close.emit(());
            store.undo(vec![entry]);
        });
        self.push(tag("div", "dock", vec![button("Undo", "", undo), done]));
        Some(report.subject.clone())
    }
}
