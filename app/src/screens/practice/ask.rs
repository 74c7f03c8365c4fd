//! Ask: any state and any call, touching no campaign.

use std::rc::Rc;

use rules_core::aon::combat::words;
use rules_core::aon::practice::{Happening, Situation};
use rules_core::aon::skills::{Aspect, Catalogue};
use rules_core::aon::stored::{Keyword, Location, Reply, Triage, Worn};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::played::{Explanation, Outcome, use_ground};
use crate::routes::RulesRoute;
use crate::widgets::{
    Choices, Dock, Draft, Heading, Section, Select, TextInput, Toggle, choosing, optional, options,
    use_phone_draft,
};

const BODY_HITS_MAX: u32 = 4;
const ARMOUR_HITS_MAX: u32 = 6;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Question {
    state: Situation,
    call: String,
    at: Location,
    reply: Option<Reply>,
}

#[component]
pub fn Ask() -> Html {
    let ground = use_ground();
    let first = Question {
        state: Situation::default(),
        call: "single".into(),
        at: Location::Torso,
        reply: None,
    };
    let question = use_phone_draft("ask", first);
    let played = ground.additions.read_call(&question.call).ok().map(|call| {
        let mut situation = question.state.clone();
        situation.then = Happening::Call(call, question.at, question.reply);
        Rc::new(situation.play(&ground))
    });
    html! {
        <div class="stack">
            <Heading title="Ask" back={RulesRoute::Book} />
            <div class="columns">
                <TheCharacter question={&question} />
                <TheCall {question} />
                if let Some(played) = played.clone() {
                    <Section title="Why"><Explanation {played} /></Section>
                }
            </div>
            <Dock>
                <div role="status" aria-label="Ruling">
                    if let Some(played) = played {
                        <Outcome {played} />
                    } else {
                        <p class="muted">{ "No ruling until the call can be read." }</p>
                    }
                </div>
            </Dock>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    question: Draft<Question>,
}

fn places() -> Vec<(Location, String)> {
    options(Location::ALL.iter().copied(), words::location)
}

#[component]
fn TheCharacter(QuestionProps { question }: &QuestionProps) -> Html {
    let (state, additions) = (&question.state, use_ground().additions);
    let ids = |ids: Vec<&str>| Vec::from_iter(ids.into_iter().map(String::from));
    let statuses = ids(additions.statuses.iter().map(|it| it.id.as_str()).collect());
    let items = ids(additions.items.iter().map(|it| it.id.as_str()).collect());
    let words = Catalogue {
        additions: additions.clone(),
        ..Catalogue::default()
    }
    .words_for(Aspect::Immune);
    let name_of_status = |id: String| additions.status_name(&id.as_str().into()).to_owned();
    let name_of_item = |id: String| additions.item_name(&id.as_str().into()).to_owned();
    let up_to = |most: u32| options(0..=most, |count| count);
    let body_max = state.body_max.min(BODY_HITS_MAX);
    html! {
        <Section title="The character">
            <div class="fields">
                <Select label="Triage" of={choosing(
                    options(Triage::ALL.iter().copied(), Triage::word),
                    state.triage,
                    question.edit(|it, triage| it.state.triage = triage),
                )} />
                <Select label="Most body hits" of={choosing(
                    up_to(BODY_HITS_MAX),
                    body_max,
                    question.edit(|it, hits| it.state.body_max = hits),
                )} />
                <Select label="Armour worn" of={choosing(
                    options(Worn::ALL.iter().copied(), |it| it.word().replace('-', " ")),
                    state.worn,
                    question.edit(|it, worn| it.state.wear(worn)),
                )} />
                <Select label="Armour hits left" of={choosing(
                    up_to(ARMOUR_HITS_MAX),
                    state.armour,
                    question.edit(|it, hits| it.state.armour = hits),
                )} />
                if state.can_lack_hits() {
                    <Select label="Body hits left" of={choosing(
                        up_to(body_max),
                        state.body.min(body_max),
                        question.edit(|it, hits| it.state.body = hits),
                    )} />
                }
                if state.triage.is_injured() {
                    <Select label="Injured at" of={choosing(
                        places(),
                        state.hurt_at,
                        question.edit(|it, at| it.state.hurt_at = at),
                    )} />
                }
                if !statuses.is_empty() {
                    <Select label="Status" of={choosing(
                        optional("none", statuses, name_of_status),
                        state.status.as_ref().map(ToString::to_string),
                        question.edit(|it, id: Option<String>| { it.state.status = id.as_deref().map(Into::into); }),
                    )} />
                }
                if !items.is_empty() {
                    <Select label="Carries" of={choosing(
                        optional("nothing", items, name_of_item),
                        state.item.as_ref().map(ToString::to_string),
                        question.edit(|it, id: Option<String>| { it.state.item = id.as_deref().map(Into::into); }),
                    )} />
                }
                if *additions != Default::default() || state.immune.is_some() {
                    <Select label="Immune to" of={choosing(
                        optional("nothing", words, |it| additions.spelling(&it).to_owned()),
                        state.immune.clone(),
                        question.edit(|it, word| it.state.immune = word),
                    )} />
                }
            </div>
            if state.triage.can_be_treated() {
                <Toggle label="Under treatment" checked={state.treated}
                    onchange={question.edit(|it, treated| it.state.treated = treated)} />
            }
        </Section>
    }
}

#[component]
fn TheCall(QuestionProps { question }: &QuestionProps) -> Html {
    let additions = use_ground().additions;
    let call = additions.read_call(&question.call);
    let error = call.as_ref().err().map(words::call_error);
    let call = call.ok();
    let spelt = |name: &Keyword| additions.spelling(name).to_owned();
    html! {
        <Section title="The call">
            <TextInput label="Call" value={question.call.clone()} {error}
                onchange={question.edit(|it, typed| it.call = typed)} />
            <div class="fields">
                <Select label="Reply" of={choosing(
                    optional("none", Reply::ALL.iter().copied(), Reply::word),
                    question.reply,
                    question.edit(|it, reply| it.reply = reply),
                )} />
                if call.as_ref().is_none_or(|it| additions.is_aimed(it)) {
                    <Select label="Lands on"
                        of={choosing(places(), question.at, question.edit(|it, at| it.at = at))} />
                }
            </div>
            <Choices label="Or pick one" of={choosing(
                options(additions.call_names().iter().map(spelt), |it| it),
                call.map(|call| spelt(call.name())),
                question.edit(|it, name| it.call = name),
            )} />
        </Section>
    }
}
