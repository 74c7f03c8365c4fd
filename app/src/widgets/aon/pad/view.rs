//! The pad's layout.

use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::{Extra, Pad, PadTap};
use rules_core::aon::stored::{Location, Triage};
use yew::prelude::*;

use super::extras::{OverThePad, mass_call, more};
use super::keys::{CallKeys, DoingKeys, StateKeys};
use super::outcome::Outcome;
use crate::widgets::Drawer;
use crate::widgets::aon::body::{Body, Previews, body_parts, previews};
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals};
use crate::widgets::aon::inputs::button;

/// A pad, and what its owner adds to it.
pub struct PadView<'a> {
    pub pad: &'a Pad,
    pub campaign: &'a Campaign,
    pub keys: Keys,
    pub title: String,
    pub onclose: &'a Callback<()>,
    /// Beside the triage word.
    pub clock: Html,
    /// Under the ruling.
    pub advice: Html,
    /// Beside its reasons.
    pub under_why: Html,
    /// At the end of "more".
    pub under_more: Html,
    pub foot: Html,
}

/// What is kept from one draw to the next, so that keys which a ruling leaves alone are not drawn.
pub struct Keys {
    ontap: Callback<PadTap>,
    onstate: Callback<Triage>,
    onplace: Callback<Location>,
    /// What the chosen call would do at each place.
    previews: Rc<Option<Previews>>,
}

#[hook]
pub fn use_keys(pad: &Pad, campaign: &Campaign, ontap: Callback<PadTap>) -> Keys {
    let onstate = use_callback(ontap.clone(), |word, ontap| ontap.emit(PadTap::State(word)));
    let onplace = use_callback(ontap.clone(), |at, ontap| ontap.emit(PadTap::Location(at)));
    let previews = use_memo(pad.aim(campaign), |aim| {
        aim.as_ref()
            .map(|aim| previews(|at| aim.preview(at, campaign)))
    });
    Keys {
        ontap,
        onstate,
        onplace,
        previews,
    }
}

impl PadView<'_> {
    pub fn draw(self) -> Html {
        let (pad, campaign, ontap) = (self.pad, self.campaign, &self.keys.ontap);
        let Some(them) = campaign.field.fighter(pad.who()) else {
            return Html::default();
        };
        let vitals = Vitals::of(them);
        let beside = html! {
            <div class="vitals"><TriageWord {vitals} />{ self.clock }<Hits {vitals} /></div>
        };
        let rulings = pad.why().map(|all| {
            Vec::from_iter(
                all.into_iter()
                    .map(|it| (campaign.name_of(it.who).to_owned(), it)),
            )
        });
        html! {
            <>
                <Drawer class="pad-drawer" title={self.title} onclose={self.onclose} {beside} foot={Some(self.foot)}>
                    <div class="pad">
                        <StateKeys chosen={pad.chosen_state()} ontap={&self.keys.onstate} />
                        <div class="aiming">
                            <Body parts={body_parts(them, *self.keys.previews)} ontap={&self.keys.onplace} />
                            <CallKeys class="calls" keys={pad.call_keys(campaign)} {ontap} />
                        </div>
                        <CallKeys class="calls club" keys={pad.added_keys(campaign)} {ontap} />
                        <Outcome prompt={pad.prompt(campaign)} readout={pad.readout().cloned()}
                            amendments={pad.amendments().to_vec()} undo={pad.undo_offer()}
                            why={pad.why_offer()} {rulings} {ontap} advice={self.advice}
                            under_why={self.under_why} />
                        <DoingKeys offers={pad.doings(campaign)} {ontap} />
                    </div>
                </Drawer>
                if pad.extra() == Some(Extra::Mass) {
                    <OverThePad key="mass" title="Mass call" {ontap}>
                        { mass_call(pad, campaign, ontap) }
                    </OverThePad>
                } else if pad.extra() == Some(Extra::Target) {
                    <OverThePad key="target" title={pad.ability_question(campaign)} {ontap}>
                        <div class="chips">
                            for offer in pad.ability_targets(campaign) {
                                { button(offer, ontap) }
                            }
                        </div>
                    </OverThePad>
                } else if pad.extra() == Some(Extra::More) {
                    <OverThePad key="more" title="More" {ontap}>
                        { more(pad, campaign, ontap) }{ self.under_more }
                    </OverThePad>
                }
            </>
        }
    }
}
