//! The page in a real Chromium, and for one evening in WebKit. The tests themselves are in `browser/`.

use std::path::Path;
use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser");

#[test]
#[ignore = "needs Node.js 20 or later, Chromium, WebKitWebDriver, Xvfb and `npm ci` in tests/browser"]
fn the_page_works_in_browsers() {
    for program in ["node", "chromium"] {
        let answer = Command::new(program).arg("--version").output();
        assert!(answer.is_ok_and(|it| it.status.success()), "`{program}` must be on the PATH");
    }
    let has_driver = Path::new(FOLDER).join("node_modules/playwright-core").exists();
    assert!(has_driver, "run `npm ci` in {FOLDER} first");

    let status = Command::new("node")
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .current_dir(FOLDER)
        .env("SADARI", env!("CARGO_BIN_EXE_sadari"))
        .status()
        .expect("node starts");
    assert!(status.success(), "a browser test failed; its report is above");
}
