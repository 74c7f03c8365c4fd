//! Sending a message to another app, the clipboard or a file.

use std::rc::Rc;

use rules_core::exchange::{Message, Packed};
use rules_core::names::{file_name, undirected};
use yew::prelude::*;

use super::code::Code;
use crate::platform::page;
use crate::store::{Toaster, use_campaign, use_campaign_if_any, use_toaster};

/// Takes a file's name, the text, and what to do once it has left.
pub(super) type Way = fn(&Toaster, &str, String, Box<dyn FnOnce()>);

#[derive(Properties, PartialEq)]
pub struct SendButtonsProps {
    /// For the file, after the campaign's name.
    pub name: AttrValue,
    /// Tells whoever gets it what it is.
    pub title: AttrValue,
    /// Called at the tap, since a long message takes a while to pack.
    pub pack: Callback<(), Rc<Packed>>,
    /// Called only if it left the phone.
    #[prop_or_default]
    pub onsent: Callback<()>,
    /// What to call sending, where that is what the screen is for.
    #[prop_or_default]
    pub main_action: Option<&'static str>,
}

#[component]
pub fn SendButtons(props: &SendButtonsProps) -> Html {
    let toaster = use_toaster();
    let club = use_campaign_if_any()
        .map(|store| store.name.clone())
        .unwrap_or_default();
    let by = |way: Way| {
        let name = file_name(&club, &props.name, "txt");
        let (toaster, title) = (toaster.clone(), undirected(&*props.title));
        let (pack, onsent) = (props.pack.clone(), props.onsent.clone());
        Callback::from(move |_| {
            let (code, onsent) = (pack.emit(()).to_text(), onsent.clone());
            let text = format!(
                "{title}. Open it in Aon Referee, under Open a file or code. The app is at {}\n{code}\n",
                page::site_address()
            );
            way(&toaster, &name, text, Box::new(move || onsent.emit(())));
        })
    };
    html! {
        <div class="actions">
            <button type="button" onclick={by(Toaster::copy)}>{ "Copy" }</button>
            <button type="button" onclick={by(Toaster::save_and_name_file)}>{ "Save file" }</button>
            <button type="button" class={props.main_action.map(|_| "primary")} onclick={by(Toaster::send_text)}>
                { props.main_action.unwrap_or("Send…") }
            </button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CodeAndTextProps {
    pub name: AttrValue,
    pub title: AttrValue,
    pub message: Callback<(), Message>,
    /// As for [`SendButtons`].
    #[prop_or_default]
    pub main_action: Option<&'static str>,
}

/// A message as a code and as text. It is packed again only when the journal changes, so that the
/// code holds still between draws.
#[component]
pub fn CodeAndText(
    CodeAndTextProps {
        name,
        title,
        message,
        main_action,
    }: &CodeAndTextProps,
) -> Html {
    let store = use_campaign();
    let packed = use_memo(store.revision(), |_| message.emit(()).pack());
    html! {
        <>
            <Code message={&packed} />
            <SendButtons {name} {title} main_action={*main_action} pack={move |()| packed.clone()} />
        </>
    }
}
