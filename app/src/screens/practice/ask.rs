//! Ask: the pad, with nothing recorded.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::field::words;
use rules_core::aon::practice::{self, Mortal};
use yew::prelude::*;

use super::kept::use_kept;
use super::played::use_ground;
use crate::routes::{self, Route, RulesRoute};
use crate::store::{use_campaign_if_any, use_open_pad};
use crate::widgets::aon::pad::{PadView, use_keys};
use crate::widgets::{Heading, RowLink, Section, Shared};

#[derive(Properties, PartialEq)]
pub struct AskProps {
    pub route: RulesRoute,
}

#[component]
pub fn Ask(AskProps { route }: &AskProps) -> Html {
    let (store, ground) = (use_campaign_if_any(), use_ground());
    let kept = use_kept();
    let asking = use_memo(route.clone(), |route| {
        let subject = (
            route.clone(),
            store.as_ref().map(|it| (it.id(), it.revision())),
        );
        let earlier = kept.ask.take().filter(|it| it.0 == subject);
        let ask = match *route {
            RulesRoute::AskAbout { who } => practice::Ask::about(&store.as_ref()?.latest(), who),
            RulesRoute::AskAboutA { mortal } => practice::Ask::about_a(mortal, &ground),
            _ => None,
        };
        let ask = earlier.or_else(|| Some((subject, Rc::new(RefCell::new(ask?)))));
        kept.ask.replace(ask.clone());
        ask.map(|it| it.1)
    });
    let people = store.iter().flat_map(|store| {
        let living = store.people().into_iter().filter(|it| !store.is_dead(it.0));
        living.map(|(who, _)| {
            html! { <RowLink title={store.name_of(who).to_owned()} to={RulesRoute::AskAbout { who }} /> }
        })
    });
    let people = Vec::from_iter(people);
    html! {
        <div class="stack">
            <Heading title="Ask" back={RulesRoute::Book} />
            <p class="muted">{ "Try any call on anyone, and see the ruling. Nothing is recorded." }</p>
            <div class="columns">
                <ul class="rows">
                    for &mortal in Mortal::ALL {
                        <RowLink title={mortal.name()} detail={mortal.detail()} to={RulesRoute::AskAboutA { mortal }} />
                    }
                </ul>
                if !people.is_empty() {
                    <Section title="As they are now"><ul class="rows">{ for people }</ul></Section>
                }
            </div>
            if let Some(ask) = (*asking).clone() {
                <AskDrawer {ask} is_in_the_game={matches!(route, RulesRoute::AskAbout { .. })} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AskDrawerProps {
    ask: Shared<RefCell<practice::Ask>>,
    /// They have a real pad too, for which this must not be taken.
    is_in_the_game: bool,
}

#[component]
fn AskDrawer(
    AskDrawerProps {
        ask,
        is_in_the_game,
    }: &AskDrawerProps,
) -> Html {
    let (real_pad, redraw) = (use_open_pad().set_aside(), use_force_update());
    let ontap = use_callback(Rc::as_ptr(ask), {
        let ask = Rc::clone(ask);
        move |tap, _| {
            ask.borrow_mut().tap(tap);
            redraw.force_update();
        }
    });
    let kept = use_kept();
    let onclose = Callback::from(move |()| {
        kept.ask.take();
        routes::replace(real_pad.map_or(RulesRoute::Ask.into(), Route::from));
    });
    let ask = ask.borrow();
    let (pad, campaign) = (ask.pad(), ask.campaign());
    let keys = use_keys(pad, campaign, ontap);
    let view = PadView {
        pad,
        campaign,
        keys,
        title: match is_in_the_game {
            true => format!("What if: {}", campaign.name_of(pad.who())),
            false => campaign.name_of(pad.who()).into(),
        },
        onclose: &onclose,
        clock: Html::default(),
        advice: html! { <p class="figures">{ words::advice(campaign, pad.who()).join(" ") }</p> },
        under_why: Html::default(),
        under_more: Html::default(),
        foot: html! {
            <div class="pad-foot asking">
                <strong>{ "Only asking. Nothing is recorded." }</strong>
                <button type="button" class="primary" onclick={onclose.reform(|_| ())}>
                    { if real_pad.is_some() { "Back to the pad" } else { "Done" } }
                </button>
            </div>
        },
    };
    view.draw()
}
