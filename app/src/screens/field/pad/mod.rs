//! The pad: one character's drawer for entering a call or a state, and reading the ruling.

mod extras;
mod keys;
mod ruling;
mod state;

use rules_core::aon::combat::Timer;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use self::extras::{MassDrawer, MoreDrawer};
use self::keys::{CallKeys, OfferKeys, StateKeys};
use self::ruling::Outcome;
use self::state::{Extra, Pad, Tap};
use crate::store::use_campaign;
use crate::widgets::Drawer;
use crate::widgets::body::{Body, body_parts};
use crate::widgets::fighter::{Clocks, Hits, TriageWord, Vitals, clocks_of};

#[derive(Properties, PartialEq)]
pub struct PadDrawerProps {
    pub who: CharacterId,
    pub onclose: Callback<()>,
}

#[component]
pub fn PadDrawer(&PadDrawerProps { who, ref onclose }: &PadDrawerProps) -> Html {
    let store = use_campaign();
    let (pad, ontap) = use_pad(who);
    let onplace = use_callback(ontap.clone(), |at, ontap| ontap.emit(Tap::Location(at)));
    // A toast under the drawer would offer an older Undo than the pad's own.
    use_effect_with(store.toaster().clone(), |toaster| toaster.dismiss());
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    let vitals = Vitals::of(them);
    let parts = body_parts(them, |at| {
        Some(words::blow_preview(&store, who, &pad.blow_at(at, &store)?))
    });
    let offers: Vec<_> = (store.offers(who).iter())
        .map(|offer| (offer.fact(who), words::offer(&store, who, offer)))
        .collect();
    html! {
        <>
            <Drawer title={store.name_of(who).to_owned()} {onclose}>
                <div class="pad">
                    <div class="vitals">
                        <TriageWord {vitals} />
                        if let Some(left) = store.field.left(who, Timer::Injury) {
                            <b class="figures">{ left.to_string() }</b>
                        }
                        <Hits {vitals} />
                    </div>
                    <StateKeys chosen={pad.chosen} ontap={&ontap} />
                    <div class="aiming">
                        <Body {parts} ontap={onplace} />
                        <CallKeys chosen={pad.chosen} ontap={&ontap} />
                    </div>
                    <Outcome pad={pad.clone()} ontap={&ontap} {onclose} />
                    <Clocks clocks={clocks_of(&store, who, &[Timer::Injury, Timer::DeathCount])} />
                    <OfferKeys {who} {offers} ontap={&ontap} />
                </div>
            </Drawer>
            if pad.extra == Some(Extra::Mass) {
                <MassDrawer {who} details={pad.details} {ontap} />
            } else if pad.extra == Some(Extra::More) {
                <MoreDrawer {who} details={pad.details} {ontap} />
            }
        </>
    }
}

/// Like `use_reducer`, but a tap may write to the journal, which a reducer must not.
#[hook]
fn use_pad(who: CharacterId) -> (Pad, Callback<Tap>) {
    let (store, redraw) = (use_campaign(), use_force_update());
    let pad = use_mut_ref(|| Pad::new(who));
    let shown = pad.borrow().clone();
    let ontap = use_callback((), move |tap, ()| {
        let mut next = pad.borrow().clone();
        if let Some(write) = next.tap(tap, &store.latest()) {
            store.change(|book| next.write(write, book));
        }
        pad.replace(next);
        redraw.force_update();
    });
    (shown, ontap)
}
