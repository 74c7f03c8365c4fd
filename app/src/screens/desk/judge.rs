//! The verdict on one swap, and what this phone's holder may do about it.

use rules_core::aon::campaign::SkillFact;
use rules_core::aon::skills::{Judgement, Swap};
use rules_core::aon::{CharacterId, RequestId, words};
use rules_core::limits::checked_note;
use yew::prelude::*;

use super::listing::{consequences, refusal_list};
use super::{Role, address, when};
use crate::platform::{page, random};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::share;
use crate::widgets::{Glyph, button, edit, form, icon_button, link, submit, tag, text, text_field};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Being tried out on the trees.
    Skills,
    /// Being entered at the desk, in place of any ask that waited there.
    Desk,
    /// Waiting at the desk.
    Queue,
}

#[derive(Properties, PartialEq)]
pub struct JudgeProps {
    pub store: Aon,
    pub who: CharacterId,
    pub swap: Swap,
    pub place: Place,
    /// The swap has been dealt with, or put aside.
    #[prop_or_default]
    pub onclose: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Accept,
    Waive,
    Refuse,
    Wait,
    Send,
}

/// A waiver or refusal whose note is being written.
#[derive(Clone, Default)]
struct Noting {
    action: Option<Action>,
    note: String,
    error: Option<String>,
}

/// The card of a swap that waits at the desk.
pub fn queued_swap(store: &Aon, who: CharacterId, swap: &Swap) -> Html {
    let (store, swap) = (store.clone(), swap.clone());
    html! { <div class="card" key={who.0}><Judge {store} {who} {swap} place={Place::Queue} /></div> }
}

#[component]
pub fn Judge(props: &JudgeProps) -> Html {
    let noting = use_state(Noting::default);
    let JudgeProps {
        store,
        who,
        swap,
        place,
        onclose,
    } = props;
    let judgement = store.check_swap(*who, swap);
    let (badge, verdict) = match judgement.is_legal() {
        true => ("badge good", "Legal"),
        false => ("badge bad", "Not legal"),
    };
    let asked = words::sentence(words::swap(&store.catalogue, swap));
    let (title, aside) = match place {
        Place::Queue => (
            format!("{}: {asked}", store.name_of(*who)),
            link("Change", "button quiet", &address::quick_swap(*who)),
        ),
        _ => (
            asked,
            icon_button(Glyph::Close, "Clear this swap", onclose.reform(|_| ())),
        ),
    };
    let actions = match noting.action {
        Some(action) if action == Action::Refuse || !judgement.is_legal() => {
            note_form(props, action, &noting)
        }
        _ => tag("div", "actions", buttons(props, &judgement, &noting)),
    };

    let details = vec![
        when(
            !judgement.is_legal(),
            refusal_list(&store.catalogue, &judgement.refusals),
        ),
        consequences(&store.catalogue, &judgement),
    ];
    html! {
        <section class="verdict" aria-label={format!("{}'s swap", store.name_of(*who))}>
            <header>
                <p role="status">{ text("span", badge, verdict) }{ " " }{ text("strong", "", &title) }</p>
                { aside }
            </header>
            <div class="verdict-details" tabindex="0">{ for details }</div>
            { actions }
        </section>
    }
}

fn buttons(
    props: &JudgeProps,
    judgement: &Judgement,
    noting: &UseStateHandle<Noting>,
) -> Vec<Html> {
    let now = |label, class, action| button(label, class, on_act(props, action, "").reform(|_| ()));
    let noted = |label, action| {
        let open_note = edit(noting, move |noting, _| {
            noting.action = Some(action);
            page::focus_soon(".verdict input");
        });
        button(label, "", open_note)
    };
    match (Role::of(&props.store), judgement.is_legal()) {
        (Role::Member, true) => vec![now("Ask my referee", "primary", Action::Send)],
        (Role::Member, false) => vec![now("Ask for a waiver", "", Action::Send)],
        (Role::Alone, true) => vec![now("Make this swap", "primary", Action::Accept)],
        (Role::Alone, false) => vec![noted("Allow it anyway", Action::Waive)],
        (Role::Referee, legal) => vec![
            when(props.place != Place::Queue, now("Later", "", Action::Wait)),
            noted("Refuse", Action::Refuse),
            match legal {
                true => now("Accept", "primary", Action::Accept),
                false => noted("Waive", Action::Waive),
            },
        ],
    }
}

fn note_form(props: &JudgeProps, action: Action, noting: &UseStateHandle<Noting>) -> Html {
    let (label, confirm) = match action {
        Action::Waive => ("Why is it allowed?", "Accept with this note"),
        _ => ("Note (optional)", "Refuse this swap"),
    };
    let act = on_act(props, action, &noting.note);
    let onsubmit = edit(noting, move |noting, ()| {
        match checked_note(noting.note.trim()) {
            Ok("") if action == Action::Waive => {
                noting.error = Some("A waiver needs a note.".into())
            }
            Ok(_) => act.emit(()),
            Err(error) => noting.error = Some(error.to_string()),
        }
    });
    let on_note = edit(noting, |noting, note| {
        (noting.note, noting.error) = (note, None)
    });
    let cancel = button(
        "Cancel",
        "",
        edit(noting, |noting, _| *noting = Noting::default()),
    );
    form(
        onsubmit,
        vec![
            text_field(label, &noting.note, noting.error.as_deref(), on_note),
            tag("div", "actions", vec![cancel, submit(confirm)]),
        ],
    )
}

fn on_act(props: &JudgeProps, action: Action, note: &str) -> Callback<()> {
    let (store, who, swap) = (props.store.clone(), props.who, props.swap.clone());
    let (place, onclose, note) = (props.place, props.onclose.clone(), note.to_owned());
    Callback::from(move |()| {
        let verdict = store.verdict_on(who, &swap, &note);
        let request = || Some(RequestId(random::id()));
        let (fact, outcome) = match action {
            Action::Accept | Action::Waive => (SkillFact::Accept(verdict), "may"),
            Action::Refuse => (SkillFact::Refuse(verdict), "may not"),
            Action::Wait => (store.ask_for(who, &swap, None), "asks to"),
            Action::Send => (store.ask_for(who, &swap, request()), "asks to"),
        };
        let superseded =
            (store.desk.waiting_for(who)).filter(|it| place == Place::Desk && it.swap != swap);
        let facts = superseded
            .map(|_| SkillFact::Withdraw(who))
            .into_iter()
            .chain([fact]);
        let told = format!(
            "{} {outcome} {}.",
            store.name_of(who),
            words::swap(&store.catalogue, &swap)
        );
        store.tell(facts.map(Into::into).collect(), told);
        onclose.emit(());
        match (action, place) {
            (Action::Send, _) => share("referee").go(),
            (_, Place::Desk) => Route::Week.replace(),
            _ => {}
        }
    })
}
