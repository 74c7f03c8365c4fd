//! What screens that are not yet components still call. It goes when the last of them does.

mod forms;
mod layout;
pub mod route;

use std::cell::RefCell;

use crate::store::Phone;

thread_local! {
    pub static PHONE: RefCell<Option<Phone>> = const { RefCell::new(None) };
}

fn this_phone() -> Phone {
    PHONE.with_borrow(Clone::clone).expect("App sets it")
}

pub mod widgets {
    use yew::prelude::*;

    pub use super::forms::*;
    pub use super::layout::*;
    use crate::widgets::{Drawer, Glyph, Icon};

    pub fn icon(glyph: Glyph) -> Html {
        html! { <Icon {glyph} /> }
    }

    pub fn sheet(title: &str, onclose: Callback<()>, body: Html) -> Html {
        html! { <Drawer title={title.to_owned()} {onclose}>{ body }</Drawer> }
    }
}

pub mod toast {
    use super::this_phone;

    pub fn say(text: impl Into<String>) {
        this_phone().toaster().say(text);
    }
    pub fn offer(text: String, label: &'static str, action: yew::Callback<()>) {
        this_phone().toaster().offer(text, label, action);
    }
    pub fn dismiss() {
        this_phone().toaster().dismiss();
    }
}

pub mod phone {
    use rules_core::journal::{Book, Game, JournalId, PhoneId, PhoneStorage, WriterId};

    use super::this_phone;

    pub fn storage() -> std::rc::Rc<PhoneStorage> {
        this_phone().storage().clone()
    }
    pub fn id() -> PhoneId {
        this_phone().id()
    }
    pub fn new_writer() -> WriterId {
        this_phone().new_writer()
    }
    pub fn book<G: Game>(id: JournalId) -> Book<G> {
        this_phone().book(id)
    }
    pub fn setting(name: &str) -> Option<String> {
        this_phone().setting(name)
    }
    pub fn set(name: &str, value: &str) {
        this_phone().set(name, value);
    }
    pub fn is_muted() -> bool {
        this_phone().is_muted()
    }
    pub fn set_rain_locked(locked: bool) {
        this_phone().set_rain_locked(locked);
    }
    pub fn open_campaign() -> Option<JournalId> {
        this_phone().open_campaign()
    }
    pub fn switch_to(campaign: JournalId) {
        this_phone().switch_to(campaign);
    }
    pub fn journals<G: Game>() -> Vec<(JournalId, String)> {
        this_phone().journals::<G>()
    }
    pub fn delete_campaign(campaign: JournalId) {
        this_phone().delete_campaign(campaign);
    }
    pub fn redraw() {
        this_phone().redraw();
    }
}

#[macro_export]
macro_rules! part {
    ($part:ident, $file:ident: $function:ty = $path:expr) => {
        pub static $part: $crate::legacy::Part<$function> = $crate::legacy::Part($path);
    };
}

pub struct Part<F>(pub F);

impl<F: Copy> Part<F> {
    pub async fn load(&self) -> Result<F, std::fmt::Error> {
        Ok(self.0)
    }
}

impl<A> Part<fn(A) -> yew::Html> {
    pub fn show(&self, argument: A) -> yew::Html {
        self.0(argument)
    }
}
