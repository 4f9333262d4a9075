use std::fs;

use axum::body::to_bytes;
use tempfile::TempDir;

use super::*;
use crate::config::Config;
use crate::input::Lang;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG: &[u8] = b"\xff\xd8\xff\xe0";
const WEBP: &[u8] = b"RIFF\0\0\0\0WEBP";

/// Each file starts as a PNG does, and goes on with its own name.
fn folder_of(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in names {
        fs::write(folder.path().join(name), [PNG, name.as_bytes()].concat()).unwrap();
    }
    folder
}

fn config_of(folder: &TempDir, lang: Lang) -> Config {
    Config { pictures: Some(folder.path().into()), lang, ..Config::default() }
}

async fn get(folder: &TempDir, subject: Subject, request: &HeaderMap) -> Response {
    Pictures::new(Some(folder.path().into())).answer(subject, request).await
}

/// The name of the file that is sent for a prize.
async fn file_for(folder: &TempDir, prize: &str) -> Option<String> {
    let response = get(folder, Subject::Prize(prize.into()), &HeaderMap::new()).await;
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
    Some(String::from_utf8(body.strip_prefix(PNG)?.into()).unwrap())
}

#[tokio::test]
async fn a_prize_finds_its_file_with_or_without_its_grade_in_any_case_or_form() {
    let decomposed = "\u{110f}\u{1165}\u{11b8}.png";
    let files = ["tv.PNG", "1등 TV.jpg", decomposed, "Mug.webp", "Mug (Dev).png", "A_B test.png"];
    let folder = folder_of(&[&files[..], &["logo.png"]].concat());
    for (prize, file) in [
        ("TV", Some("tv.PNG")),
        ("Second prize ＴＶ", Some("tv.PNG")),
        ("1등 tv", Some("1등 TV.jpg")),
        ("3등 컵", Some(decomposed)),
        ("3rd Mug (Sales)", Some("Mug.webp")),
        ("3rd Mug (Dev)", Some("Mug (Dev).png")),
        ("A/B test", Some("A_B test.png")),
        ("CCTV", None),
        ("TV stand", None),
        ("Cap with logo", None),
        ("", None),
    ] {
        assert_eq!(file_for(&folder, prize).await.as_deref(), file, "{prize}");
    }
}

#[tokio::test]
async fn only_pictures_in_the_folder_itself_are_sent() {
    let outside = folder_of(&["private.png"]);
    let private = outside.path().join("private");
    let folder = folder_of(&["notes.txt", "drawing.svg", ".hidden.png"]);
    fs::write(folder.path().join("disguised.png"), "<svg></svg>").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(private.with_extension("png"), folder.path().join("link.png"))
        .unwrap();
    let sibling = format!("../{}/private", outside.path().file_name().unwrap().display());
    let absolute = private.to_str().unwrap();
    for name in ["notes", "drawing", ".hidden", "disguised", "link", ".", &sibling, absolute] {
        let response = get(&folder, Subject::Prize(name.into()), &HeaderMap::new()).await;
        assert_eq!(response.status(), StatusCode::NOT_FOUND, "{name}");
    }
}

#[tokio::test]
async fn a_picture_is_sent_whole_as_what_it_is_and_again_only_when_it_changes() {
    let folder = folder_of(&[]);
    let mut request = HeaderMap::new();
    for (start, kind) in [(PNG, "image/png"), (JPEG, "image/jpeg"), (WEBP, "image/webp")] {
        let content = [start, &b"0123456789".repeat(20_000)].concat();
        fs::write(folder.path().join("Logo.png"), &content).unwrap();
        let response = get(&folder, Subject::Logo, &request).await;
        assert_eq!(response.headers()[header::CONTENT_TYPE], kind);
        request.insert(header::IF_NONE_MATCH, response.headers()[header::ETAG].clone());
        assert_eq!(to_bytes(response.into_body(), usize::MAX).await.unwrap(), content);
        assert_eq!(get(&folder, Subject::Logo, &request).await.status(), StatusCode::NOT_MODIFIED);
    }
}

#[test]
fn the_start_names_each_picture_and_why_a_file_is_not_used() {
    let names = ["background.jpg", "huge.png", "logo.png", "logo.webp", "tv.svg", ".DS_Store"];
    let folder = folder_of(&names);
    fs::create_dir(folder.path().join("old")).unwrap();
    for (name, bytes) in [("background.jpg", 20 << 20), ("huge.png", (20 << 20) + 1)] {
        let file = File::options().write(true).open(folder.path().join(name)).unwrap();
        file.set_len(bytes).unwrap();
    }
    assert_eq!(
        report(&config_of(&folder, Lang::En)),
        [
            "Pictures (2): background.jpg, logo.png",
            "  huge.png is not used: it is larger than 20 MiB",
            "  logo.webp is not used: logo.png has the same name",
            "  old is not used: folders and links are not read",
            "  tv.svg is not used: it is not a PNG, JPEG or WebP picture",
        ]
    );
    assert_eq!(report(&config_of(&folder_of(&[]), Lang::Ko)), ["그림: 아직 없습니다"]);
    assert!(report(&Config::default()).is_empty());
}

#[test]
fn a_folder_that_does_not_exist_stops_the_start() {
    let folder = folder_of(&[]);
    let config = config_of(&folder, Lang::En);
    assert_eq!(check(&config), Ok(()));
    let path = folder.path().display().to_string();
    folder.close().unwrap();
    assert!(check(&config).unwrap_err().contains(&format!("--pictures {path}")));
}
