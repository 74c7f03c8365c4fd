//! Editing a sheet, a spell or the settings. The draft is the edit itself, so it leaves alone
//! whatever has been changed meanwhile, here or on another phone.

use rules_core::tabletop::control::{EditorOffers, Saved};
use rules_core::tabletop::edit::Editable;
use rules_core::tabletop::roster::Id;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::faults::Faults;
use super::pages::RuleLink;
use super::sending::{Foreseen, Send};
use super::sitting::use_sitting;
use crate::platform::random;
use crate::routes::TabletopRoute;
use crate::widgets::{Dock, Draft, Heading, KeptDraft, Part, use_phone_draft};

/// A draft that belongs to this table. `name` says which form, and for whom.
#[hook]
pub fn use_form<T>(name: &str, start: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let system = use_sitting().system;
    use_phone_draft(&format!("tabletop/{system}/{name}"), start)
}

pub struct Editing<T> {
    pub value: Part<T>,
    /// The one that it has, or will have once it is saved.
    pub id: Id,
    pub ondiscard: Option<Callback<MouseEvent>>,
    pub onsent: Callback<()>,
    saved: Option<T>,
}

/// Edits what was saved under an id, or else `blank`.
#[hook]
pub fn use_editing<T>(what: &str, saved: Option<(Id, T)>, blank: T) -> Editing<T>
where
    T: Editable + 'static,
    T::Edit: Clone + Default + PartialEq + Serialize + DeserializeOwned,
{
    let (id, saved) = saved.unzip();
    let name = id.map_or(format!("{what}/new"), |id| format!("{what}/{id}"));
    let draft = use_form(&name, T::Edit::default());
    let fresh_id = use_memo((), |()| Id(random::id()));
    let start = saved.clone().unwrap_or(blank);
    let value = start.edited(&draft);
    Editing {
        value: Part::new(
            value,
            draft.edit(move |edit, new| *edit = start.edit_to(&new)),
        ),
        id: id.unwrap_or(*fresh_id),
        ondiscard: draft.restored(),
        onsent: draft.on_discard(),
        saved,
    }
}

impl<T: Saved> Editing<T> {
    pub fn offers(&self, finished: T) -> EditorOffers {
        EditorOffers::new(self.id, self.saved.as_ref(), finished)
    }
}

#[derive(Properties, PartialEq)]
pub struct EditorPageProps {
    pub who: Option<Id>,
    pub ondiscard: Option<Callback<MouseEvent>>,
    pub children: Html,
}

/// The page on which a character is made or corrected.
#[component]
pub fn EditorPage(props: &EditorPageProps) -> Html {
    let at = use_sitting();
    let (title, back) = match props.who {
        Some(who) => (
            "Edit character",
            TabletopRoute::Play {
                system: at.system,
                who,
            },
        ),
        None => ("New character", at.home()),
    };
    html! {
        <>
            <Heading {title} {back} />
            <KeptDraft ondiscard={props.ondiscard.clone()} />
            { props.children.clone() }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct EditorEndProps {
    pub offers: EditorOffers,
    pub onsent: Callback<()>,
    /// The running figure.
    #[prop_or_default]
    pub tally: AttrValue,
    /// Whose page follows. With nobody, the table's.
    #[prop_or_default]
    pub who: Option<Id>,
}

/// Remove, why the rules would refuse the save if they would, and Save.
#[component]
pub fn EditorEnd(props: &EditorEndProps) -> Html {
    let at = use_sitting();
    let EditorOffers { save, remove } = props.offers.clone();
    let next = (props.who).map_or(at.home(), |who| TabletopRoute::Play {
        system: at.system,
        who,
    });
    html! {
        <>
            if let Some(offer) = remove {
                <Faults>
                    <Send {offer} class="danger" next={at.home()} onsent={&props.onsent} />
                </Faults>
            }
            <Foreseen tap={save.tap.clone()} />
            <Dock>
                if !props.tally.is_empty() {
                    <output class="tally">{ &props.tally }</output>
                }
                <Send offer={save} class="primary" {next} onsent={&props.onsent} />
            </Dock>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SettingsEndProps {
    pub offers: EditorOffers,
    pub onsent: Callback<()>,
    pub ondiscard: Option<Callback<MouseEvent>>,
}

#[component]
pub fn SettingsEnd(props: &SettingsEndProps) -> Html {
    html! {
        <>
            <KeptDraft ondiscard={props.ondiscard.clone()} />
            <RuleLink label="Read the rulings" section="rulings" />
            <EditorEnd offers={props.offers.clone()} onsent={&props.onsent} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    /// Nobody, or somebody who is not here, makes a new one.
    pub who: Option<Id>,
}
