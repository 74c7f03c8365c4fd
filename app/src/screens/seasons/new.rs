//! Starting a new season, with who carries over and what stays behind.

use rules_core::exchange::seasons::{NewSeason, NotStarted};
use rules_core::names::undirected;
use yew::prelude::*;

use super::files::SaveAndCheck;
use crate::platform::clock;
use crate::routes::{self, FieldRoute, SeasonRoute, ShareRoute};
use crate::store::use_campaign;
use crate::widgets::{
    Alert, Chip, ChipGroup, Dock, Heading, Link, Notice, Section, TextInput, Toggle, use_draft,
};

#[component]
pub fn Starting() -> Html {
    let store = use_campaign();
    let year = clock::year(store.now());
    let form = use_draft("new-season", NewSeason::suggested(&store, year));
    let refusal = use_state(|| None::<NotStarted>);
    let preview = store.read(|book| form.preview(book));
    let start = store.on({
        let (form, refusal) = (form.clone(), refusal.setter());
        move |store| match store.change(|book| form.start(book)) {
            Ok(season) => {
                store.toaster().say(format!(
                    "{} has begun. Your colleagues follow when they catch up with you.",
                    form.name.trim()
                ));
                form.discard();
                store.phone().switch_to(season);
                routes::replace(SeasonRoute::List);
            }
            Err(why) => refusal.set(Some(why)),
        }
    });
    let list = |lines: &[String]| html! { <ul class="points">{ for lines.iter().map(|it| html! { <li>{ undirected(it) }</li> }) }</ul> };
    let person = |&(who, chosen): &_| {
        html! {
            <Chip {chosen} onclick={form.edit(move |it, _| it.toggle(who))}>{ store.name_of(who) }</Chip>
        }
    };
    html! {
        <div class="stack narrow">
            <Heading title="New season" back={SeasonRoute::List} />
            if store.session.is_on() {
                <Notice words={NotStarted::SessionIsOn.to_string()}>
                    <Link class="button" to={FieldRoute::Board}>{ "Go to the field" }</Link>
                </Notice>
            } else if store.book().held().runs().any(|it| it.0.writer.phone() != store.phone().id()) {
                <Notice words="Catch up with the other referees first, so that it begins from all that they recorded.">
                    <Link class="button" to={ShareRoute::Referees}>{ "Catch up" }</Link>
                </Notice>
            }
            if NewSeason::asks_old_name(&store) {
                <TextInput label="Name for the season that is ending" value={form.old_name.clone()}
                    onchange={form.edit(|it, name| it.old_name = name)} />
            }
            <TextInput label="Name for the new season" value={form.name.clone()}
                onchange={form.edit(|it, name| it.name = name)} />
            if !preview.people.is_empty() {
                <ChipGroup label="Who plays on? Tap anyone who has left">{ for preview.people.iter().map(person) }</ChipGroup>
            }
            <Section title="Carries over">{ list(&preview.carries_over) }</Section>
            <Section title="Stays behind">{ list(&preview.stays_behind) }</Section>
            if *refusal == Some(NotStarted::NoRoom) {
                <Alert words="This phone has no room for both seasons. Save this one as a file and check it. Then start again, and it will leave the phone to make room." />
                <SaveAndCheck season={store.id()} onsave={store.on_back_up()} />
            } else if let Some(why) = &*refusal {
                <Alert words={why.to_string()} />
                if matches!(why, NotStarted::Lost(_)) {
                    <Toggle label="Nobody has them. Begin without them" checked={form.despite_loss}
                        onchange={form.edit(|it, yes| it.despite_loss = yes)} />
                }
            }
            <Dock><button type="button" class="primary" onclick={start}>{ "Start the season, for good" }</button></Dock>
        </div>
    }
}
