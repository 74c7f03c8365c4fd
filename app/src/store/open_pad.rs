//! The pad that is open. It is kept above the screens, so that it lasts through a look at the rules.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::field::Pad;
use yew::prelude::*;

use crate::routes::{self, FieldRoute, Route};

/// With the screen that it opens over.
type Kept = Option<(Rc<RefCell<Pad>>, FieldRoute)>;

#[derive(Clone)]
pub struct OpenPad {
    kept: Kept,
    setter: UseStateSetter<Kept>,
    route: Route,
}

#[hook]
pub fn use_open_pad() -> OpenPad {
    use_context().expect("`App` provides the open pad")
}

#[derive(Properties, PartialEq)]
pub struct OpenPadProviderProps {
    pub route: Route,
    pub children: Html,
}

#[component]
pub fn OpenPadProvider(OpenPadProviderProps { route, children }: &OpenPadProviderProps) -> Html {
    let kept = use_state(Kept::default);
    let context = OpenPad {
        kept: (*kept).clone(),
        setter: kept.setter(),
        route: route.clone(),
    };
    use_effect_with(route.clone(), {
        let open = context.clone();
        move |_| {
            if open.kept.is_some() && open.showing().is_none() && open.set_aside().is_none() {
                open.close();
            }
        }
    });
    html! { <ContextProvider<OpenPad> {context}>{ children.clone() }</ContextProvider<OpenPad>> }
}

impl OpenPad {
    /// Goes to `home`, if this is another screen.
    pub fn open(&self, pad: Pad, home: FieldRoute) {
        self.setter.set(Some((Rc::new(pad.into()), home)));
        if self.route != home.into() {
            routes::go(home);
        }
    }

    /// Turns the pad that is showing to them, or else opens theirs over `home`.
    pub fn turn_to(&self, who: CharacterId, home: FieldRoute) {
        match (self.showing(), &self.kept) {
            (Some(pad), _) if pad.borrow().who() == who => {}
            (Some(pad), Some((_, home))) => self.open(pad.borrow().afresh_for(who), *home),
            _ => self.open(Pad::new(who), home),
        }
    }

    pub fn close(&self) {
        self.setter.set(None);
    }

    /// The pad, if it is open over this screen.
    pub fn showing(&self) -> Option<Rc<RefCell<Pad>>> {
        let (pad, home) = self.kept.as_ref()?;
        (self.route == (*home).into()).then(|| pad.clone())
    }

    /// Where the pad waits, while the rules are being read.
    pub fn set_aside(&self) -> Option<FieldRoute> {
        let (_, home) = self.kept.as_ref()?;
        matches!(self.route, Route::Rules(_)).then_some(*home)
    }
}

impl PartialEq for OpenPad {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.kept.as_ref().map(|it| Rc::as_ptr(&it.0)));
        own == others && self.route == other.route
    }
}
