//! Code that is downloaded when it is first needed.
//!
//! The release build moves whatever is reached *only* through a part's function into a file of
//! its own. Name that function nowhere else, or its code returns to the first download.

use std::{future::Future, pin::Pin, sync::OnceLock};

use yew::prelude::*;

/// Declares a part: `part!(DESK, rest: fn(Route) -> Html = screens::desk::view);`.
///
/// The lower-case name is its file: `game` for what a fight needs, `tabletop`, or `rest`. More
/// files would cost bytes, since the code shared by each set of them gets a file too.
#[macro_export]
macro_rules! part {
    ($part:ident, $file:ident: $function:ty = $path:expr) => {
        pub static $part: $crate::parts::Part<$function> = {
            #[allow(non_snake_case)]
            fn $part() -> Result<$function, $crate::parts::NotDownloaded> {
                Ok($path)
            }
            let download = || Box::pin(async { $part() }) as _;
            $crate::parts::Part::new(download)
        };
    };
}

/// The part's file could not be fetched. Asking again tries again.
pub struct NotDownloaded;

type Download<F> = Pin<Box<dyn Future<Output = Result<F, NotDownloaded>>>>;

/// A function whose code may not be here yet.
pub struct Part<F> {
    download: fn() -> Download<F>,
    function: OnceLock<F>,
}

impl<F: Copy> Part<F> {
    pub const fn new(download: fn() -> Download<F>) -> Self {
        Self {
            download,
            function: OnceLock::new(),
        }
    }

    /// Downloads the code, the first time, and gives the function.
    pub async fn load(&self) -> Result<F, NotDownloaded> {
        let function = (self.download)().await?;
        Ok(*self.function.get_or_init(|| function))
    }
}

impl<A: Clone + 'static> Part<fn(A) -> Html> {
    /// The part's view of `argument`; until it is here, a notice that offers to retry on failure.
    pub fn show(&'static self, argument: A) -> Html {
        let view = Callback::from(move |()| self.function.get().map(|view| view(argument.clone())));
        let load = Callback::from(move |done: Callback<bool>| {
            yew::platform::spawn_local(async move { done.emit(self.load().await.is_ok()) });
        });
        html! { <OnDemand key={std::ptr::from_ref(self).addr()} {view} {load} /> }
    }
}

#[derive(Properties, PartialEq)]
struct OnDemandProps {
    view: Callback<(), Option<Html>>,
    load: Callback<Callback<bool>>,
}

#[component]
fn OnDemand(props: &OnDemandProps) -> Html {
    let failed = use_state(|| false);
    if let Some(view) = props.view.emit(()) {
        return view;
    }
    if *failed {
        return html! {
            <div class="starting" role="alert">
                <p>{ "This screen could not be downloaded. It needs a signal the first time." }</p>
                <button type="button" onclick={move |_| failed.set(false)}>{ "Try again" }</button>
            </div>
        };
    }
    // The download is shared, so a second render while waiting costs nothing.
    let done = Callback::from(move |loaded: bool| failed.set(!loaded));
    props.load.emit(done);
    html! { <p class="starting" role="status">{ "Opening…" }</p> }
}
