//! The pad: one character's drawer for entering a call or a state, and reading the ruling.

mod extras;
mod keys;
mod ruling;
mod state;

use rules_core::aon::CharacterId;
use rules_core::aon::combat::Timer;
use rules_core::aon::field::words;
use rules_core::time::Timestamp;
use yew::prelude::*;

use self::extras::{MassDrawer, MoreDrawer};
pub use self::keys::state_keys;
use self::keys::{CallKeys, ClubKeys, OfferKeys, StateKeys};
use self::ruling::Outcome;
use self::state::{Chosen, Extra, Pad, Tap};
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::Drawer;
use crate::widgets::aon::body::{Body, body_parts};
use crate::widgets::aon::fighter::{Clocks, Hits, TriageWord, Vitals, clocks_of};

#[derive(Properties, PartialEq)]
pub struct PadDrawerProps {
    pub who: CharacterId,
    /// Its calls are part of the fight that has just ended.
    #[prop_or_default]
    pub is_late: bool,
    pub onclose: Callback<()>,
}

#[component]
pub fn PadDrawer(
    &PadDrawerProps {
        who,
        is_late,
        ref onclose,
    }: &PadDrawerProps,
) -> Html {
    let store = use_ticking_campaign();
    let (pad, ontap) = use_pad(who, store.last_moment_of_fight().filter(|_| is_late));
    let onplace = use_callback(ontap.clone(), |at, ontap| ontap.emit(Tap::Location(at)));
    // A toast under the drawer would offer an older Undo than the pad's own.
    use_effect_with(store.toaster().clone(), |toaster| toaster.dismiss());
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    let vitals = Vitals::of(them);
    let (state, call) = match &pad.chosen {
        Chosen::Nothing => (None, None),
        Chosen::State(triage) => (Some(*triage), None),
        Chosen::Call(call) => (None, Some(call.name().clone())),
    };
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
                    <StateKeys chosen={state} ontap={&ontap} />
                    <div class="aiming">
                        <Body {parts} ontap={onplace} />
                        <CallKeys chosen={call.clone()} ontap={&ontap} />
                    </div>
                    if !store.catalogue.additions.calls.is_empty() {
                        <ClubKeys additions={store.catalogue.additions.clone()} chosen={call} ontap={&ontap} />
                    }
                    <Outcome pad={pad.clone()} ontap={&ontap} {onclose} />
                    <Clocks clocks={clocks_of(&store, who, &[Timer::Injury, Timer::DeathCount])} />
                    <OfferKeys {who} {offers} has_kit={store.catalogue.additions.has_kit()}
                        ontap={&ontap} />
                </div>
            </Drawer>
            if pad.extra == Some(Extra::Mass) {
                <MassDrawer {who} details={pad.details.clone()} {ontap} />
            } else if pad.extra == Some(Extra::More) {
                <MoreDrawer {who} details={pad.details.clone()} {ontap} />
            }
        </>
    }
}

/// Like `use_reducer`, but a tap may write to the journal, which a reducer must not.
#[hook]
fn use_pad(who: CharacterId, late: Option<Timestamp>) -> (Pad, Callback<Tap>) {
    let (store, redraw) = (use_campaign(), use_force_update());
    let pad = use_mut_ref(|| {
        let mut pad = Pad::new(who);
        pad.late = late;
        pad
    });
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
