//! The pad: one character's sheet for entering a call or a state, and reading the ruling.

mod entering;
mod extras;
mod ruling;

use std::cell::RefCell;
use std::rc::Rc;

use entering::{Chosen, Extra, Pad, Tap};
use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::{BaseCall, Fighter, Location, Timer, Triage};
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::page;
use crate::route::Route;
use crate::store::{Aon, toast};
use crate::widgets::fighter::{body, clocks, hits, short, triage, triage_class, triage_shape};
use crate::widgets::{button, chip, link, sheet, tag, text};

const COMMON_CALLS: [BaseCall; 10] = {
    use BaseCall::*;
    [
        Mark, Single, Double, Through, Cleave, Blast, Bandage, Treat, Cure, Heal,
    ]
};

/// Everything that a part of the pad draws from.
#[derive(Clone)]
pub struct Context {
    store: Aon,
    pad: Pad,
    send: Callback<Tap>,
    held: Rc<Held>,
}

/// Each draw of the pad makes a new one, so whatever takes it is drawn too.
impl PartialEq for Context {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Context {
    #[inline(never)]
    fn on(&self, tap: Tap) -> Callback<MouseEvent> {
        self.send.reform(move |_| tap.clone())
    }
}

/// What lasts from one draw of the pad to the next.
struct Held {
    pad: RefCell<Pad>,
    redraw_ruling: RefCell<Callback<()>>,
}

pub fn view(store: &Aon, who: CharacterId, onclose: Callback<()>) -> Html {
    html! { <PadSheet key={who.0} store={store.clone()} {who} {onclose} /> }
}

#[derive(Properties, PartialEq)]
struct PadProps {
    store: Aon,
    who: CharacterId,
    onclose: Callback<()>,
}

#[component]
fn PadSheet(
    PadProps {
        store,
        who,
        onclose,
    }: &PadProps,
) -> Html {
    let redraw = use_force_update();
    let held = use_memo((), |()| Held {
        pad: RefCell::new(Pad::new(*who)),
        redraw_ruling: RefCell::default(),
    });
    // A toast under the sheet would offer an older Undo than the pad's own.
    use_effect_with((), |()| toast::dismiss());
    let Some(them) = store.field.fighter(*who) else {
        return Html::default();
    };
    let send = Callback::from({
        let (held, store) = (held.clone(), store.drawing_late());
        move |tap| {
            let before = held.pad.borrow().clone();
            let was_in_sight = before.extra.is_none();
            held.pad.replace(before.after(tap, &store));
            // The referee is waiting for the ruling, so it is painted ahead of the keys around it.
            if was_in_sight && store.is_behind() {
                held.redraw_ruling.borrow().emit(());
            } else {
                redraw.force_update();
            }
        }
    });
    let context = Context {
        store: store.clone(),
        pad: held.pad.borrow().clone(),
        send,
        held: held.clone(),
    };
    let left = store
        .field
        .left(*who, Timer::Injury)
        .map(|left| left.to_string());
    let parts = vec![
        tag(
            "div",
            "vitals",
            vec![
                triage(them),
                text("b", "figures", &left.unwrap_or_default()),
                hits(them),
            ],
        ),
        states(&context),
        tag(
            "div",
            "aiming",
            vec![figure(&context, them), calls(&context)],
        ),
        ruling::view(&context, onclose),
        clocks(store, *who, &[Timer::Injury, Timer::DeathCount]),
        offers(&context, them),
    ];
    let extra = context.pad.extra.map(|_| extras::VIEW.show(context));
    let pad = sheet(
        store.name_of(*who),
        onclose.clone(),
        tag("div", "pad", parts),
    );
    // Yew matches children from the last, so each keeps a place even while it is absent. An
    // element around the two would leave the page before they closed, and lose the focus.
    [pad, extra.unwrap_or_default()].into_iter().collect()
}

fn states(context: &Context) -> Html {
    let each = Triage::ALL.iter().map(|&state| {
        let chosen = context.pad.chosen == Chosen::State(state);
        let class = [triage_class(state), if chosen { "chosen" } else { "" }].join(" ");
        let parts = vec![triage_shape(state), short(state.word()).into()];
        named_button(
            state.word().into(),
            class,
            context.on(Tap::State(state)),
            parts,
        )
    });
    html! { <div class="states" role="group" aria-label="Set the state">{ for each }</div> }
}

fn figure(context: &Context, them: &Fighter) -> Html {
    let Context { store, pad, .. } = context;
    body(them, &|at: Location, mut name, mut parts| {
        if let Some(blow) = pad.blow_at(at) {
            let outcome = words::blow_preview(store, pad.who, &blow);
            name = format!("{name}: {outcome}");
            parts.push(text("em", "", short(outcome)));
        }
        named_button(name, "part".into(), context.on(Tap::Location(at)), parts)
    })
}

fn named_button(
    name: String,
    class: String,
    onclick: Callback<MouseEvent>,
    parts: Vec<Html>,
) -> Html {
    html! { <button type="button" {class} aria-label={name} {onclick}>{ for parts }</button> }
}

fn calls(context: &Context) -> Html {
    let chosen = |base| matches!(context.pad.chosen, Chosen::Call(call) if call.base() == base);
    let mut each: Vec<Html> = (COMMON_CALLS.iter())
        .map(|&base| match base.is_aimed() {
            true => chip(
                base.word(),
                chosen(base),
                context.on(Tap::Call(base.into())),
            ),
            false => button(
                base.word(),
                if base.heals() { "heals" } else { "" },
                context.on(Tap::Call(base.into())),
            ),
        })
        .collect();
    each.push(button(
        "mass",
        "quiet",
        context.on(Tap::Show(Some(Extra::Mass))),
    ));
    each.push(button(
        "more",
        "quiet",
        context.on(Tap::Show(Some(Extra::More))),
    ));
    tag("div", "calls", each)
}

/// What else applies to this character now.
fn offers(context: &Context, them: &Fighter) -> Html {
    let (store, who) = (&context.store, context.pad.who);
    let mut each = Vec::new();
    let mut offer = |label: &str, fact| each.push(button(label, "", context.on(Tap::Enter(fact))));
    if store.is_monster(who) {
        offer("Respawn", FieldFact::Respawn(vec![who]));
    } else if them.is_dead_unless_helped() {
        offer("Was helped", FieldFact::WasHelped(who));
        offer("Confirm", FieldFact::ConfirmDeath(who));
    }
    for action in them.offers() {
        offer(
            &words::action(store, who, &action),
            FieldFact::of_action(who, action),
        );
    }
    if them.is_fighting() {
        offer("Leave the fight", FieldFact::FightEnds(vec![who]));
    } else if !them.is_dead() {
        offer("Join the fight", FieldFact::FightStarts(vec![who]));
    }
    each.push(link(
        "Correct by hand",
        "button quiet",
        &page(&format!("correct/{who}")),
    ));
    each.push(link("Log", "button quiet", &Route::LogOf { who }));
    tag("div", "chips", each)
}
