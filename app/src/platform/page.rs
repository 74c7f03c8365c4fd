//! The address bar, the window's events and the document around the app.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use rules_core::names::file_name;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// What follows the `#`.
pub fn address() -> String {
    let hash = web_sys::window().and_then(|window| window.location().hash().ok());
    match hash.as_deref().and_then(|hash| hash.strip_prefix('#')) {
        None | Some("") => "/".into(),
        Some(address) => address.into(),
    }
}

/// The app's own address, with no screen.
pub fn site_address() -> String {
    let href = web_sys::window().and_then(|window| window.location().href().ok());
    href.unwrap_or_default()
        .split('#')
        .next()
        .unwrap_or_default()
        .into()
}

pub fn go(href: &str) {
    if let Some(window) = web_sys::window() {
        let _ = window.location().set_hash(href);
    }
}

/// Opens the phone's dialler on a number.
pub fn dial(number: &str) {
    if let Some(window) = web_sys::window() {
        let _ = window.location().set_href(&format!("tel:{number}"));
    }
}

pub fn replace(href: &str) {
    if let Some(window) = web_sys::window() {
        let _ = window.location().replace(href);
    }
}

/// A browser that saves the page as a PDF names the file after its title.
pub fn print(game: &str, contents: &str) {
    set_title(file_name(game, contents, "pdf").trim_end_matches(".pdf"));
    if let Some(window) = web_sys::window() {
        let _ = window.print();
    }
}

/// Calls `heard` for each such event on the window, until the listener is dropped.
pub fn listen(event: &'static str, heard: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(
        web_sys::window()?.as_ref(),
        event,
        move |_| heard(),
    ))
}

/// Makes the browser ask before the page is closed or reloaded, until the listener is dropped.
pub fn ask_before_leaving() -> Option<EventListener> {
    let (window, options) = (
        web_sys::window()?,
        EventListenerOptions::enable_prevent_default(),
    );
    let ask = |leaving: &Event| leaving.prevent_default();
    Some(EventListener::new_with_options(
        &window,
        "beforeunload",
        options,
        ask,
    ))
}

/// As in `80-laptop.css`.
pub fn is_wide() -> bool {
    let width = web_sys::window().and_then(|window| window.inner_width().ok()?.as_f64());
    width >= Some(1024.0)
}

/// Whether the pad hides the screen under it. `51-field.css` has the same size.
pub fn is_small() -> bool {
    let size = web_sys::window().and_then(|window| {
        (window.inner_width().ok()?.as_f64()).zip(window.inner_height().ok()?.as_f64())
    });
    size.is_some_and(|(width, height)| width <= 544.0 && height <= 800.0)
}

pub fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

#[wasm_bindgen]
extern "C" {
    /// See `www/early/theme.js`.
    #[wasm_bindgen(js_name = aonTheme)]
    pub fn set_theme(theme: &str);
}

pub fn set_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// Puts the keyboard and screen reader at the top of a new screen, as loading a page would.
pub fn start_at_top() {
    if let Some(main) = element("main") {
        let _ = main.focus();
    }
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Focuses the first match once it has been drawn. On a slow phone Yew draws over several turns of
/// the page, and a drawer takes no focus until it is open, so this tries for a while.
pub fn focus_soon(selector: &'static str) {
    focus_within(selector, 50);
}

fn focus_within(selector: &'static str, tries: u8) {
    let takes_focus = move || {
        let found = document()?.query_selector(selector).ok()??;
        found.unchecked_ref::<HtmlElement>().focus().ok()?;
        (document()?.active_element()? == found).then_some(())
    };
    let attempt = move || {
        if takes_focus().is_none() && tries > 1 {
            focus_within(selector, tries - 1);
        }
    };
    Timeout::new(10, attempt).forget();
}

/// Scrolls no more than is needed to show all of it, once its screen has been laid out.
pub fn reveal_soon(element: Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    let reveal = move || element.scroll_into_view_with_scroll_into_view_options(&options);
    Timeout::new(50, reveal).forget();
}

pub fn element(id: &str) -> Option<HtmlElement> {
    Some(document()?.get_element_by_id(id)?.unchecked_into())
}

/// The content of one of the page's `meta` elements.
pub(super) fn meta(name: &str) -> Option<String> {
    let found = document()?.query_selector(&format!("meta[name={name}]"));
    found.ok()??.get_attribute("content")
}

pub(super) fn document() -> Option<Document> {
    web_sys::window()?.document()
}
