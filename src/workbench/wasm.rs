//! The few calls that cross between JavaScript and WebAssembly.

use wasm_bindgen::prelude::*;

use super::Listener;

// `web/src/engine/worker.ts` puts `listener` in the worker's scope.
#[wasm_bindgen(js_namespace = listener)]
extern "C" {
    fn progress(progress: &str);
    fn file(language: &str, name: &str, bytes: Vec<u8>);
    fn found(summary: &str);
    fn panicked(message: &str);
}

struct Worker;

impl Listener for Worker {
    fn progress(&self, now: &str) {
        progress(now);
    }

    fn file(&self, language: &str, name: &str, bytes: Vec<u8>) {
        file(language, name, bytes);
    }

    fn found(&self, summary: &str) {
        found(summary);
    }
}

/// Without this a panic would say only "unreachable".
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "JavaScript reaches it")]
pub fn answer(name: &str, request: &str) -> Result<String, JsError> {
    super::answer(name, request, &Worker).map_err(|error| JsError::new(&error.to_string()))
}
