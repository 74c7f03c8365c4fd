//! The drawers behind the pad's "mass" and "more".

use rules_core::aon::combat::{Fighter, Keyword, Reply, Response};
use rules_core::aon::{CharacterId, combat, field};
use rules_core::time::Span;
use yew::prelude::*;

use super::state::{COMMON_CALLS, Details, Tap};
use crate::store::use_campaign;
use crate::widgets::aon::Strictures;
use crate::widgets::{
    Chip, ChipGroup, Choices, Dock, Drawer, Form, Part, Select, TextField, choosing, optional,
    options, use_draft,
};

const MINUTES_AGO: [i64; 4] = [1, 2, 5, 10];

#[derive(Properties, PartialEq)]
pub struct ExtraProps {
    pub who: CharacterId,
    pub details: Details,
    pub ontap: Callback<Tap>,
}

#[component]
pub fn MassDrawer(props: &ExtraProps) -> Html {
    let store = use_campaign();
    let additions = &store.catalogue.additions;
    // On a monster's pad, the monster is more likely the caster than a target.
    let first = (!store.is_monster(props.who)).then_some((props.who, None));
    let picked =
        Part::<Vec<(CharacterId, Option<Response>)>>::of_state(use_state(|| Vec::from_iter(first)));
    let in_reach = store.within_mass_call(props.details.by);
    let is_picked = |who| picked.iter().any(|it| it.0 == who);
    let targets: Vec<_> = in_reach
        .iter()
        .copied()
        .filter(|&who| is_picked(who))
        .collect();
    let responses: Vec<_> = (picked.iter().filter(|it| targets.contains(&it.0)))
        .filter_map(|(who, response)| Some((*who, response.clone()?)))
        .collect();
    let people = in_reach.iter().map(|&who| {
        let chosen = is_picked(who);
        let onclick = picked.edit(move |all, _| {
            all.retain(|it| it.0 != who);
            all.extend((!chosen).then_some((who, None)));
        });
        html! { <Chip {chosen} {onclick}>{ store.name_of(who) }</Chip> }
    });
    let replies = (picked.iter().enumerate())
        .filter(|(_, it)| targets.contains(&it.0))
        .map(|(place, (who, response))| {
            let answers = store
                .field
                .fighter(*who)
                .into_iter()
                .flat_map(Fighter::answers);
            let offered = (Reply::ALL.iter().copied().map(Response::Reply))
                .chain(answers.map(|it| Response::Answer(it.skill.clone())));
            let options = optional("No reply", offered, |it| match it {
                Response::Reply(reply) => reply.to_string(),
                Response::Answer(skill) => field::words::uses_left(&store, *who, &skill),
            });
            html! {
                <Select label={format!("{}'s reply", store.name_of(*who))} of={choosing(
                    options,
                    response.clone(),
                    picked.edit(move |all, it| all[place].1 = it),
                )} />
            }
        });
    let calls = additions.call_names().into_iter().filter_map(|name| {
        let call = additions.mass(name.clone())?;
        Some(key(
            additions.spelling(&name),
            Tap::CallOn(call, targets.clone(), responses.clone()),
            &props.ontap,
        ))
    });
    html! {
        <OverThePad title="Mass call" ontap={&props.ontap}>
            <ChipGroup label="Who was within 5 m, in the caller's arc?">{ for people }</ChipGroup>
            if targets.is_empty() {
                <p class="muted">{ "Pick at least one target." }</p>
            } else {
                <details>
                    <summary>{ "Replies" }</summary>
                    <div class="fields">{ for replies }</div>
                </details>
                <ChipGroup label="Then the call">{ for calls }</ChipGroup>
            }
        </OverThePad>
    }
}

fn key(word: &str, tap: Tap, ontap: &Callback<Tap>) -> Html {
    html! { <button type="button" onclick={ontap.reform(move |_| tap.clone())}>{ word }</button> }
}

#[component]
pub fn MoreDrawer(props: &ExtraProps) -> Html {
    let ExtraProps {
        who,
        details,
        ontap,
    } = props;
    let (store, now) = (
        use_campaign(),
        Part::new(details.clone(), ontap.reform(Tap::Details)),
    );
    let additions = &store.catalogue.additions;
    let typed = use_draft("typed-call", String::new());
    let call = additions
        .read_call(&typed)
        .map_err(|error| combat::words::call_error(&error));
    let error = typed.error(&call);
    let oncall = ontap.reform(Tap::Call);
    let onsubmit = typed.submit(call.ok(), move |call| oncall.emit(call));
    // Tapping a chosen reply or time again clears it.
    let on_reply =
        now.edit(|it, reply| it.reply = Some(reply).filter(|&new| it.reply != Some(new)));
    let on_ago = now.edit(|it, ago| it.ago = if ago == it.ago { Span::ZERO } else { ago });
    let mut rare_calls = additions.call_names();
    rare_calls.retain(|name| !matches!(name, Keyword::Call(base) if COMMON_CALLS.contains(base)));
    html! {
        <OverThePad title="More" {ontap}>
            <div class="fields">
                <Select label="Caller" of={choosing(
                    optional("Not named", store.on_field(), |who| store.name_of(who)),
                    now.by,
                    now.edit(|it, by| it.by = by),
                )} />
                <Select label="Flavour" of={choosing(
                    optional("None", additions.flavour_words(), |it| additions.spelling(&it).to_owned()),
                    now.flavour.clone(),
                    now.edit(|it, flavour| it.flavour = flavour),
                )} />
            </div>
            <Choices label="Reply" of={choosing(
                options(Reply::ALL.iter().copied(), Reply::word),
                now.reply,
                on_reply,
            )} />
            <Choices label="It happened this long ago"
                of={choosing(options(MINUTES_AGO.map(Span::minutes), |ago| ago), now.ago, on_ago)} />
            <Form {onsubmit}>
                <TextField label="Type another call" value={typed.to_string()} {error}
                    onchange={typed.edit(|typed, text| *typed = text)} />
            </Form>
            <ChipGroup label="Or pick one">
                for name in rare_calls {
                    { key(additions.spelling(&name), Tap::Call(name.clone().into()), ontap) }
                }
            </ChipGroup>
            <Strictures who={*who} />
        </OverThePad>
    }
}

#[derive(Properties, PartialEq)]
struct OverThePadProps {
    title: AttrValue,
    ontap: Callback<Tap>,
    children: Html,
}

#[component]
fn OverThePad(props: &OverThePadProps) -> Html {
    let onclose = props.ontap.reform(|()| Tap::Show(None));
    html! {
        <Drawer title={&props.title} onclose={&onclose}>
            <div class="stack">
                { props.children.clone() }
                <Dock>
                    <button type="button" class="primary" onclick={onclose.reform(|_| ())}>
                        { "Back to the pad" }
                    </button>
                </Dock>
            </div>
        </Drawer>
    }
}
