use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Shows the page that offers the stored data as a file. See `www/early/rescue.js`.
    #[wasm_bindgen(js_name = aonRescue)]
    fn rescue(reason: &str);
}

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| rescue(&panic.to_string())));
    aon_app::platform::offline::start();
    aon_app::platform::tap_guard::start();
    let document = web_sys::window().and_then(|window| window.document());
    match document.and_then(|document| document.get_element_by_id("app")) {
        Some(root) => drop(yew::Renderer::<aon_app::App>::with_root(root).render()),
        None => rescue("The page has no place for the app."),
    }
}
