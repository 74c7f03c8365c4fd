//! Downtime: a player writing it, and a referee answering it.

use rules_core::aon::combat::words;
use rules_core::aon::downtime::{Downtime, Gifts};
use rules_core::aon::membership::Wish;
use rules_core::aon::{ItemId, RequestId};
use rules_core::limits::checked_note;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::request::{RequestProps, request_card, tell};
use crate::platform::random;
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::{Form, Section, Select, TextArea, choosing, optional, use_draft};

fn answered(downtime: &Downtime) -> Html {
    html! {
        <li class="downtime">
            <small>{ format!("Week {}", downtime.week) }</small>
            <blockquote class="as-typed">{ &downtime.text }</blockquote>
            <p class="as-typed">{ downtime.answer.as_deref().unwrap_or("No answer yet.") }</p>
        </li>
    }
}

/// This week's, and then the thread, newest first.
#[component]
pub fn MyDowntime(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let open = store.open_downtime(who);
    let written = open.map_or("", |it| &it.text);
    let typed = use_draft("downtime", written.to_owned());
    let checked = checked_note(typed.trim());
    let fact = checked.map(|text| {
        store
            .write_downtime(who, text, RequestId(random::id()))
            .into()
    });
    let (error, teller) = (typed.error(&fact), store.clone());
    let onsubmit = typed.submit(fact.ok(), move |fact| {
        teller.tell(vec![fact], "Your downtime is in your request.");
    });
    let thread = store.downtime_of(who).rev().filter(|it| Some(*it) != open);
    html! {
        <Section title="Downtime">
            <Form {onsubmit}>
                <TextArea label={format!("What does {} do between games?", store.name_of(who))}
                    value={typed.to_string()} {error} onchange={typed.edit(|text, new| *text = new)} />
                if typed.trim() != written {
                    <button type="submit" class="primary">{ "Put it in my request" }</button>
                }
            </Form>
            <ul class="rows">{ for thread.map(answered) }</ul>
        </Section>
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Answering {
    text: String,
    gifts: Gifts,
}

#[component]
pub fn DowntimeToAnswer(RequestProps { request }: &RequestProps) -> Html {
    let store = use_campaign();
    let form = use_draft(&format!("answer/{}", request.id), Answering::default());
    let (Wish::Downtime(text), additions) = (&request.wish, &store.catalogue.additions) else {
        return Html::default();
    };
    let answer = match form.text.trim() {
        "" if form.gifts == Gifts::default() => "Noted.",
        answer => answer,
    };
    let facts = checked_note(answer)
        .map(|it| rules_core::aon::downtime::answered(request, it, form.gifts.clone()));
    let (error, teller, asked) = (form.error(&facts), store.clone(), request.clone());
    let onsubmit = form.submit(facts.ok(), move |facts| {
        tell(&teller, "Answered", &asked, facts)
    });
    let asked = request.clone();
    let refuse = store.on(move |store| tell(store, "Refused", &asked, asked.refused(store, "")));
    let items = additions
        .items
        .iter()
        .filter(|it| !it.retired)
        .map(|it| it.id.clone());
    let items = optional("Add…", items, |id| words::carried(additions, &id, 1));
    let give = form
        .edit(|form, item: Option<ItemId>| item.into_iter().for_each(|it| form.gifts.add_one(it)));
    // As a key, it puts the list back to “Add…” after each choice.
    let given: u32 = form.gifts.items.iter().map(|it| it.1).sum();
    let statuses = store
        .statuses_for_downtime()
        .into_iter()
        .map(|it| it.id.clone());
    let statuses = optional("None", statuses, |id| additions.status_name(&id).to_owned());
    let answers = html! {
        <Form {onsubmit}>
            <blockquote class="as-typed">{ text }</blockquote>
            if store.downtime_of(request.who).next().is_some() {
                <details>
                    <summary>{ "Earlier downtime" }</summary>
                    <ul class="rows">{ for store.downtime_of(request.who).rev().map(answered) }</ul>
                </details>
            }
            <TextArea label="Your answer" value={form.text.clone()} {error}
                onchange={form.edit(|form, text| form.text = text)} />
            <div class="fields">
                if items.len() > 1 {
                    <Select key={given} label="Give an item" of={choosing(items, Some(None), give)} />
                }
                if statuses.len() > 1 {
                    <Select label="Give a status" of={choosing(statuses, Some(form.gifts.status.clone()),
                        form.edit(|form, status| form.gifts.status = status))} />
                }
            </div>
            <div class="actions">
                for (place, (id, count)) in form.gifts.items.iter().enumerate() {
                    <button type="button" class="member"
                        onclick={form.edit(move |form, _| _ = form.gifts.items.remove(place))}>
                        { format!("Take back {}", words::carried(additions, id, *count)) }
                    </button>
                }
                if !request.objections(&store).is_empty() {
                    <button type="button" aria-keyshortcuts="R" onclick={refuse}>{ "Refuse" }</button>
                }
                if store.character(request.who).is_some() {
                    <button type="submit" class="primary">{ "Answer" }</button>
                }
            </div>
        </Form>
    };
    request_card(&store, request, Vec::new(), answers)
}
