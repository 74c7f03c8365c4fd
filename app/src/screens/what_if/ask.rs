//! Ask: any state and any call, touching no campaign.

use std::rc::Rc;

use rules_core::aon::combat::{BaseCall, Call, Location, Reply, Triage};
use rules_core::aon::practice::{Happening, Situation};
use rules_core::aon::profile::Worn;
use rules_core::aon::words;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::played::{Explanation, Outcome, use_rules};
use crate::routes::RulesRoute;
use crate::widgets::{
    Choices, Dock, Draft, Heading, Section, Select, TextField, Toggle, optional, options,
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
    let rules = use_rules();
    let first = Question {
        state: Situation::default(),
        call: "single".into(),
        at: Location::Torso,
        reply: None,
    };
    let question = use_phone_draft("ask", first);
    let played = Call::parse(&question.call).ok().map(|call| {
        let mut situation = question.state;
        situation.then = Happening::Call(call, question.at, question.reply);
        Rc::new(situation.play(rules))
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
    let state = question.state;
    let up_to = |most: u32| options(0..=most, |count| count);
    let body_max = state.body_max.min(BODY_HITS_MAX);
    html! {
        <Section title="The character">
            <div class="fields">
                <Select<Triage> label="Triage" value={state.triage}
                    options={options(Triage::ALL.iter().copied(), Triage::word)}
                    onchange={question.edit(|it, triage| it.state.triage = triage)} />
                <Select<u32> label="Most body hits" value={body_max} options={up_to(BODY_HITS_MAX)}
                    onchange={question.edit(|it, hits| it.state.body_max = hits)} />
                <Select<Worn> label="Armour worn" value={state.worn}
                    options={options(Worn::ALL.iter().copied(), |it| it.word().replace('-', " "))}
                    onchange={question.edit(|it, worn| it.state.wear(worn))} />
                <Select<u32> label="Armour hits left" value={state.armour}
                    options={up_to(ARMOUR_HITS_MAX)}
                    onchange={question.edit(|it, hits| it.state.armour = hits)} />
                if state.can_lack_hits() {
                    <Select<u32> label="Body hits left" value={state.body.min(body_max)}
                        options={up_to(body_max)}
                        onchange={question.edit(|it, hits| it.state.body = hits)} />
                }
                if state.triage.is_injured() {
                    <Select<Location> label="Injured at" value={state.hurt_at} options={places()}
                        onchange={question.edit(|it, at| it.state.hurt_at = at)} />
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
    let call = Call::parse(&question.call);
    let error = call.as_ref().err().map(words::call_error);
    let call = call.ok();
    html! {
        <Section title="The call">
            <TextField label="Call" value={question.call.clone()} {error}
                onchange={question.edit(|it, typed| it.call = typed)} />
            <div class="fields">
                <Select<Option<Reply>> label="Reply" value={question.reply}
                    options={optional("none", Reply::ALL.iter().copied(), Reply::word)}
                    onchange={question.edit(|it, reply| it.reply = reply)} />
                if call.is_none_or(Call::is_aimed) {
                    <Select<Location> label="Lands on" value={question.at} options={places()}
                        onchange={question.edit(|it, at| it.at = at)} />
                }
            </div>
            <Choices<BaseCall> label="Or pick one" value={call.map(|call| call.base())}
                options={options(BaseCall::ALL.iter().copied(), BaseCall::word)}
                onchange={question.edit(|it, base: BaseCall| it.call = base.to_string())} />
        </Section>
    }
}
