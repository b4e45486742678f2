//! The few calls that cross between JavaScript and WebAssembly.

use wasm_bindgen::prelude::*;

use super::Listener;
use crate::sim::Team;

// `web/src/engine/worker.ts` puts `listener` in the worker's scope.
#[wasm_bindgen(js_namespace = listener)]
extern "C" {
    fn ask() -> String;
    fn given() -> String;
    fn progress(progress: &str);
    fn file(language: &str, name: &str, bytes: Vec<u8>);
    fn found(summary: &str);
    fn offer(own: Vec<u8>);
    fn portion(index: u32) -> Vec<u8>;
    fn answered(json: &str);
    fn crashed(message: &str);
}

// The browser can suspend only WebAssembly, so no glue may stand between `work` and `wait`. There
// is none for a call that passes nothing but numbers.
#[wasm_bindgen(raw_module = "../src/engine/waiting")]
extern "C" {
    fn wait();
}

struct Worker {
    place: u32,
    size: u32,
}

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

    fn team(&self) -> Option<&dyn Team> {
        (self.size > 1).then_some(self)
    }
}

impl Team for Worker {
    fn size(&self) -> u64 {
        self.size.into()
    }

    fn place(&self) -> u64 {
        self.place.into()
    }

    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>> {
        offer(own);
        wait();
        (0..self.size - 1).map(portion).collect()
    }
}

/// Without this a panic would say only "unreachable".
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// Answers the listener's request, as one of `size` workers.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "JavaScript reaches it")]
pub fn work(place: u32, size: u32) {
    match super::answer(&ask(), &given(), &Worker { place, size }) {
        Ok(json) => answered(&json),
        Err(error) => crashed(&error.to_string()),
    }
}
