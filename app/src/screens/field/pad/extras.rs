//! The drawers behind the pad's "mass" and "more".

use std::collections::BTreeSet;

use rules_core::aon::combat::{BaseCall, Call, Flavour, Reply};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Span;
use yew::prelude::*;

use super::state::{COMMON_CALLS, Details, Tap};
use crate::store::use_campaign;
use crate::widgets::{
    Chip, ChipGroup, Choices, Dock, Drawer, Form, Select, Strictures, TextField, optional, options,
    use_draft,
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
    // On a monster's pad, the monster is more likely the caster than a target.
    let picked =
        use_state(|| BTreeSet::from_iter(Some(props.who).filter(|&it| !store.is_monster(it))));
    let in_reach = store.within_mass_call(props.details.by);
    let targets: Vec<_> = (in_reach.iter().copied())
        .filter(|who| picked.contains(who))
        .collect();
    let people = in_reach.iter().map(|&who| {
        let (chosen, picked) = (picked.contains(&who), picked.clone());
        let onclick = move |_| picked.set(&*picked ^ &BTreeSet::from([who]));
        html! { <Chip {chosen} {onclick}>{ store.name_of(who) }</Chip> }
    });
    let calls = BaseCall::ALL.iter().filter_map(|&base| {
        let tap = Tap::CallOn(Call::new(true, None, base).ok()?, targets.clone());
        let onclick = props.ontap.reform(move |_| tap.clone());
        Some(html! { <button type="button" {onclick}>{ base.word() }</button> })
    });
    html! {
        <OverThePad title="Mass call" ontap={&props.ontap}>
            <ChipGroup label="Who was within 5 m, in the caller's arc?">{ for people }</ChipGroup>
            if targets.is_empty() {
                <p class="muted">{ "Pick at least one target." }</p>
            } else {
                <ChipGroup label="Then the call">{ for calls }</ChipGroup>
            }
        </OverThePad>
    }
}

#[component]
pub fn MoreDrawer(props: &ExtraProps) -> Html {
    let ExtraProps {
        who,
        details,
        ontap,
    } = props;
    let (store, now) = (use_campaign(), *details);
    let typed = use_draft("typed-call", String::new());
    let call = Call::parse(&typed).map_err(|error| words::call_error(&error));
    let error = typed.error(&call);
    let oncall = ontap.reform(Tap::Call);
    let onsubmit = typed.submit(call.ok(), move |call| oncall.emit(call));
    let set = ontap.reform(Tap::Details);
    // Tapping a chosen reply or time again clears it.
    let on_reply = set.reform(move |reply| Details {
        reply: Some(reply).filter(|&it| now.reply != Some(it)),
        ..now
    });
    let on_ago = set.reform(move |ago| Details {
        ago: if ago == now.ago { Span::ZERO } else { ago },
        ..now
    });
    let rare_calls = BaseCall::ALL.iter().filter(|it| !COMMON_CALLS.contains(it));
    html! {
        <OverThePad title="More" {ontap}>
            <div class="fields">
                <Select<Option<CharacterId>> label="Caller" value={now.by}
                    options={optional("Not named", store.on_field(), |who| store.name_of(who))}
                    onchange={set.reform(move |by| Details { by, ..now })} />
                <Select<Option<Flavour>> label="Flavour" value={now.flavour}
                    options={optional("None", Flavour::ALL.iter().copied(), Flavour::word)}
                    onchange={set.reform(move |flavour| Details { flavour, ..now })} />
            </div>
            <Choices<Reply> label="Reply" value={now.reply} onchange={on_reply}
                options={options(Reply::ALL.iter().copied(), Reply::word)} />
            <Choices<Span> label="It happened this long ago" value={now.ago} onchange={on_ago}
                options={options(MINUTES_AGO.map(Span::minutes), |ago| ago)} />
            <Form {onsubmit}>
                <TextField label="Type another call" value={typed.to_string()} {error}
                    onchange={typed.edit(|typed, text| *typed = text)} />
            </Form>
            <ChipGroup label="Or pick one">
                for &base in rare_calls {
                    <button type="button" onclick={ontap.reform(move |_| Tap::Call(base.into()))}>
                        { base.word() }
                    </button>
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
