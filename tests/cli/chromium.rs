//! Just enough of Chromium's DevTools protocol, spoken over pipes, to test pages.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/// Chromium speaks on descriptors 3 and 4, and as root starts only without its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec "$@" --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
  --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe \
  3<&0 4>&1 </dev/null >/dev/null 2>&1"#;

pub(crate) struct Chromium {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    /// All that the page has done since it was opened.
    events: Vec<Value>,
    _profile: TempDir,
}

impl Chromium {
    /// None if no browser is installed, unless `REQUIRE_BROWSER` is set.
    pub(crate) fn start() -> Option<Self> {
        let runs = |name: &&str| {
            Command::new(name).arg("--version").output().is_ok_and(|ran| ran.status.success())
        };
        let Some(name) = NAMES.into_iter().filter(|_| cfg!(unix)).find(runs) else {
            assert!(std::env::var_os("REQUIRE_BROWSER").is_none(), "no Chromium was found");
            // The test harness would hide what `eprintln!` writes.
            std::io::stderr()
                .write_all(b"\nLEFT OUT: the tests of the pages need Chromium.\n")
                .unwrap();
            return None;
        };
        let profile = tempfile::tempdir().unwrap();
        let mut process = Command::new("sh")
            .args([
                "-c",
                LAUNCH,
                "sh",
                name,
                &format!("--user-data-dir={}", profile.path().display()),
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self {
            process,
            replies,
            session: None,
            calls: 0,
            events: Vec::new(),
            _profile: profile,
        };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": target["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        Some(browser)
    }

    fn send(&mut self, method: &str, params: Value) -> std::io::Result<()> {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{message}\0")
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium has stopped");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        // An unanswered dialog would block the page for ever.
        assert_ne!(message["method"], "Page.javascriptDialogOpening", "a name was run as a script");
        self.events.push(message.clone());
        message
    }

    pub(crate) fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params).unwrap();
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
        }
    }

    pub(crate) fn open(&mut self, page: &Path, width: u32) {
        let screen =
            json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.events.clear();
        self.call("Page.navigate", json!({ "url": format!("file://{}", page.display()) }));
        while self.events("Page.loadEventFired").next().is_none() {
            self.receive();
        }
    }

    pub(crate) fn eval(&mut self, script: &str) -> Value {
        let mut result =
            self.call("Runtime.evaluate", json!({ "expression": script, "returnByValue": true }));
        assert!(result["exceptionDetails"].is_null(), "{script}: {result}");
        result["result"]["value"].take()
    }

    /// How many sheets of paper the open page takes.
    pub(crate) fn printed_pages(&mut self) -> usize {
        let printed = self.call("Page.printToPDF", json!({ "preferCSSPageSize": true }));
        let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
        String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
    }

    pub(crate) fn events(&self, method: &str) -> impl Iterator<Item = &Value> {
        self.events
            .iter()
            .filter(move |event| event["method"] == method)
            .map(|event| &event["params"])
    }

    /// What the page has written to the console, or thrown.
    pub(crate) fn complaints(&self) -> Vec<&Value> {
        let kinds = ["Log.entryAdded", "Runtime.consoleAPICalled", "Runtime.exceptionThrown"];
        kinds.into_iter().flat_map(|kind| self.events(kind)).collect()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.session = None;
        let _ = self.send("Browser.close", json!({}));
        let _ = self.process.wait();
    }
}
