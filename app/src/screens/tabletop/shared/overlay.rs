//! The drawer over a screen: real dice being typed in, or the latest result.

use rules_core::tabletop::dice::die;
use rules_core::tabletop::input::BadInput;
use rules_core::tabletop::{System, Tabletop};
use yew::prelude::*;

use super::faults::{Faults, use_faults};
use super::figures::{SumList, tone_class};
use super::inputs::OptionalNumber;
use super::sitting::{Overlay, Sending, Sitting, use_sitting};
use crate::platform::page::focus_soon;
use crate::store::Store;
use crate::widgets::{Alert, Dock, Drawer, Form, Part};

#[derive(Properties, PartialEq)]
pub struct SittingProviderProps {
    pub store: Store<Tabletop>,
    pub system: System,
    /// What can be done about the latest result.
    pub follow_up: Html,
    pub children: Html,
}

#[component]
pub fn SittingProvider(props: &SittingProviderProps) -> Html {
    let overlay = use_state(|| Overlay::None);
    let onclose = use_callback(overlay.setter(), |(), it| it.set(Overlay::None));
    let drawer = match (*overlay).clone() {
        Overlay::None => Html::default(),
        Overlay::Dice(sending) => html! { <DiceDrawer sending={*sending} {onclose} /> },
        Overlay::Result(refusal) => html! {
            <ResultDrawer {refusal} {onclose}>{ props.follow_up.clone() }</ResultDrawer>
        },
    };
    let context = Sitting {
        store: props.store.clone(),
        system: props.system,
        overlay,
    };
    html! {
        <ContextProvider<Sitting> {context}>
            { props.children.clone() }
            { drawer }
        </ContextProvider<Sitting>>
    }
}

#[derive(Properties, PartialEq)]
struct DiceDrawerProps {
    sending: Sending,
    onclose: Callback<()>,
}

#[component]
fn DiceDrawer(DiceDrawerProps { sending, onclose }: &DiceDrawerProps) -> Html {
    let refusal = use_sitting().preview(&sending.tap).err();
    let Some(&BadInput::DiceWanted {
        count,
        sides,
        ref purpose,
    }) = refusal.as_ref().and_then(|it| it.input())
    else {
        return Html::default();
    };
    html! {
        <Drawer title={format!("{purpose}: {count}d{sides}")} {onclose}>
            <Faults key={sending.tap.dice_thrown()}>
                <DiceForm sending={sending.clone()} {count} {sides} />
            </Faults>
        </Drawer>
    }
}

#[derive(Properties, PartialEq)]
struct DiceFormProps {
    sending: Sending,
    count: usize,
    sides: u8,
}

#[component]
fn DiceForm(
    &DiceFormProps {
        ref sending,
        count,
        sides,
    }: &DiceFormProps,
) -> Html {
    let (at, faults) = (use_sitting(), use_faults());
    let faces = Part::of_state(use_state(|| vec![None::<i32>; count]));
    use_effect_with((), |()| focus_soon("dialog input"));
    let (thrown, mut sending) = (sending.tap.dice_thrown(), sending.clone());
    let typed = faces
        .iter()
        .flatten()
        .filter_map(|&it| u8::try_from(it).ok());
    sending.tap = sending.tap.with_faces(typed);
    let onsubmit = move |()| {
        if faults.allow() {
            at.send(sending.clone());
        }
    };
    html! {
        <Form {onsubmit}>
            <div class="fields dice">
                for place in 0..faces.len() {
                    <OptionalNumber label={format!("Die {} (d{sides})", thrown + place + 1)}
                        limit={die(sides)}
                        of={faces.part(move |faces| &mut faces[place])} needed=true />
                }
            </div>
            <button type="submit" class="primary">{ "Enter" }</button>
        </Form>
    }
}

#[derive(Properties, PartialEq)]
struct ResultDrawerProps {
    refusal: Option<String>,
    onclose: Callback<()>,
    children: Html,
}

#[component]
fn ResultDrawer(props: &ResultDrawerProps) -> Html {
    let at = use_sitting();
    let latest = at.latest_of(at.system).cloned();
    use_effect_with(latest.as_ref().map(|it| it.0), |_| {
        focus_soon("dialog .dock .primary")
    });
    let Some((entry, ruling)) = latest else {
        return Html::default();
    };
    let onundo = props.onclose.reform(move |_| at.store.undo(vec![entry]));
    html! {
        <Drawer title={ruling.subject.clone()} onclose={&props.onclose}>
            <div class="verdict" role="status">
                <p class={tone_class(ruling.tone)}>{ &ruling.verdict }</p>
            </div>
            if !ruling.notes.is_empty() {
                <div class="notes">
                    for note in &ruling.notes {
                        <p>{ note }</p>
                    }
                </div>
            }
            for sum in ruling.sums.iter().cloned() {
                <SumList {sum} />
            }
            <div class="stack">
                <Faults key={entry.to_string()}>{ props.children.clone() }</Faults>
            </div>
            if let Some(words) = props.refusal.clone() {
                <Alert {words} />
            }
            <Dock>
                <button type="button" onclick={onundo}>{ "Undo" }</button>
                <button type="button" class="primary" onclick={props.onclose.reform(|_| ())}>
                    { "Done" }
                </button>
            </Dock>
        </Drawer>
    }
}
