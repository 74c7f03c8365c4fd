//! Check this phone: each thing that the field needs of it, tried, with a plain verdict.

use rules_core::aon::field::Alarm;
use rules_core::phone_check::Check;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::locked_trial::LockedTrial;
use crate::platform::offline::{self, Readiness};
use crate::platform::{camera, files, storage, vibration, wake_lock};
use crate::routes::SettingsRoute;
use crate::store::use_phone;
use crate::widgets::Heading;

#[component]
pub fn CheckThisPhone() -> Html {
    let (phone, has_buzzed) = (use_phone(), use_state(|| false));
    let card = |&check: &Check| {
        let (passed, phone, has_buzzed) = (phone.passed(check), phone.clone(), has_buzzed.clone());
        let (badge, word) = match passed {
            None => ("badge", "Not tried"),
            Some(true) => ("badge good", "Works"),
            Some(false) => ("badge bad", "Does not work"),
        };
        let is_asking = check == Check::Vibration && *has_buzzed;
        let onverdict = Callback::from({
            let has_buzzed = has_buzzed.setter();
            move |passed| {
                has_buzzed.set(false);
                phone.set_passed(check, passed);
            }
        });
        let ontry = {
            let onverdict = onverdict.clone();
            move |_| {
                let (onverdict, has_buzzed) = (onverdict.clone(), has_buzzed.setter());
                spawn_local(async move {
                    match try_out(check).await {
                        Some(passed) => onverdict.emit(passed),
                        None => has_buzzed.set(true),
                    }
                });
            }
        };
        html! {
            <section class="card stack" aria-label={check.title()}>
                <header class="heading"><h2>{ check.title() }</h2><span class={badge}>{ word }</span></header>
                <p role="status">{ check.verdict(passed) }</p>
                if check == Check::LockedAlarm {
                    <LockedTrial {onverdict} />
                } else if is_asking {
                    <div class="actions">
                        <button type="button" onclick={onverdict.reform(|_| true)}>{ "I felt it" }</button>
                        <button type="button" onclick={onverdict.reform(|_| false)}>{ "I felt nothing" }</button>
                    </div>
                } else {
                    <button type="button" onclick={ontry}>{ "Try it" }</button>
                }
            </section>
        }
    };
    html! {
        <div class="stack">
            <Heading title="Check this phone" back={SettingsRoute::Settings} />
            <div class="columns">{ for Check::ALL.iter().map(card) }</div>
        </div>
    }
}

/// `None` if only the user can tell.
async fn try_out(check: Check) -> Option<bool> {
    Some(match check {
        Check::LockedAlarm => return None,
        Check::Vibration => return (!vibration::buzz(Alarm::MinuteLeft)).then_some(false),
        Check::ScreenOn => wake_lock::is_granted().await,
        Check::Camera => camera::opens().await,
        Check::Sharing => files::can_share_files(),
        Check::Storage => storage::ask_to_persist().await,
        Check::Offline => offline::readiness() == Readiness::Ready,
    })
}
