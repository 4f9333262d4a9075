//! The page's bundle, embedded so that the binary is all that a LAN needs.
//!
//! A script's or style's name holds a hash of its content, so a browser keeps it for good. The HTML
//! that names them is checked on every visit, so no cache hides an upgrade.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "src/web/bundle"]
struct Bundle;

/// Each file is compressed once, and every response borrows those bytes.
static FILES: LazyLock<HashMap<Cow<'static, str>, File>> = LazyLock::new(|| {
    Bundle::iter().filter_map(|name| Some((name.clone(), File::load(&name)?))).collect()
});

const CHECK_EACH_VISIT: &str = "no-cache";
const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";

struct File {
    plain: Cow<'static, [u8]>,
    gzipped: Vec<u8>,
    kind: &'static str,
    caching: &'static str,
    /// In its quotes.
    tag: String,
}

/// The answer to a request with these headers for a file of the bundle.
pub fn file(name: &str, request: &HeaderMap) -> Option<Response> {
    Some(FILES.get(name)?.respond(request))
}

/// The answer for a picture that was made for this request.
pub fn svg(picture: String, request: &HeaderMap) -> Option<Response> {
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::VARY, "accept-encoding")];
    if !takes_gzip(request) {
        return Some((headers, picture).into_response());
    }
    let gzipped = gzip(picture.as_bytes(), Compression::fast())?;
    Some((headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response())
}

impl File {
    fn load(name: &str) -> Option<Self> {
        let embedded = Bundle::get(name)?;
        let (kind, caching) = match name.rsplit_once('.')?.1 {
            "html" => ("text/html; charset=utf-8", CHECK_EACH_VISIT),
            "txt" => ("text/plain; charset=utf-8", CHECK_EACH_VISIT),
            "css" => ("text/css; charset=utf-8", KEEP_FOR_GOOD),
            "js" => ("text/javascript; charset=utf-8", KEEP_FOR_GOOD),
            _ => return None,
        };
        let gzipped = gzip(&embedded.data, Compression::best())?;
        let tag = format!("\"{}\"", hex::encode(&embedded.metadata.sha256_hash()[..8]));
        Some(Self { plain: embedded.data, gzipped, kind, caching, tag })
    }

    fn respond(&'static self, request: &HeaderMap) -> Response {
        let caching = [
            (header::CACHE_CONTROL, self.caching.to_owned()),
            // It is weak because it stands for both encodings.
            (header::ETAG, format!("W/{}", self.tag)),
            (header::VARY, header::ACCEPT_ENCODING.to_string()),
        ];
        let kind = [(header::CONTENT_TYPE, self.kind)];
        if is_cached(request, &self.tag) {
            (StatusCode::NOT_MODIFIED, caching).into_response()
        } else if takes_gzip(request) {
            let encoding = [(header::CONTENT_ENCODING, "gzip")];
            (caching, kind, encoding, self.gzipped.as_slice()).into_response()
        } else {
            (caching, kind, &*self.plain).into_response()
        }
    }
}

fn gzip(plain: &[u8], level: Compression) -> Option<Vec<u8>> {
    let mut gzipped = Vec::new();
    GzEncoder::new(plain, level).read_to_end(&mut gzipped).ok()?;
    Some(gzipped)
}

/// Whether the browser already has the version with this tag.
pub fn is_cached(request: &HeaderMap, tag: &str) -> bool {
    items(request, header::IF_NONE_MATCH).any(|known| known.ends_with(tag))
}

fn takes_gzip(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|coding| coding == "gzip")
}

/// The comma-separated items of a header.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.get_all(name).into_iter().flat_map(HeaderValue::to_str);
    values.flat_map(|value| value.split(',')).map(str::trim)
}

#[cfg(test)]
mod tests {
    use axum::body::HttpBody;
    use flate2::read::GzDecoder;

    use super::*;

    const PAGES: [&str; 2] = ["index.html", "screen.html"];

    fn get(name: &str, header: HeaderName, value: &str) -> Response {
        file(name, &HeaderMap::from_iter([(header, value.parse().unwrap())])).unwrap()
    }

    /// The files that a page names.
    fn parts_of(page: &str) -> Vec<&'static str> {
        let html = str::from_utf8(&FILES[page].plain).unwrap();
        html.split('"').filter_map(|value| value.strip_prefix("/page/")).collect()
    }

    #[test]
    fn a_first_visit_is_three_files_and_at_most_45_kb() {
        let sent = |name| {
            let response = get(name, header::ACCEPT_ENCODING, "gzip, deflate");
            response.body().size_hint().exact().unwrap()
        };
        for page in PAGES {
            let parts = parts_of(page);
            assert_eq!(parts.len(), 2);
            let bytes: u64 = parts.into_iter().chain([page]).map(sent).sum();
            assert!(bytes <= 45_000, "{page} takes {bytes} bytes");
        }
    }

    #[test]
    fn a_second_visit_downloads_only_what_an_upgrade_changed() {
        for page in PAGES {
            let first = get(page, header::IF_NONE_MATCH, "W/\"another release\"");
            assert_eq!(first.status(), StatusCode::OK);
            assert_eq!(first.headers()[header::CACHE_CONTROL], "no-cache");
            let tag = first.headers()[header::ETAG].to_str().unwrap();
            assert_eq!(get(page, header::IF_NONE_MATCH, tag).status(), StatusCode::NOT_MODIFIED);
            for part in parts_of(page) {
                assert!(FILES[part].caching.contains("immutable"), "{part}");
            }
        }
    }

    #[test]
    fn gzip_is_sent_only_to_those_who_take_it() {
        for (accepted, is_gzip) in [("br, gzip", true), ("identity", false), ("gzip;q=0", false)] {
            let response = get("index.html", header::ACCEPT_ENCODING, accepted);
            assert_eq!(response.headers().contains_key(header::CONTENT_ENCODING), is_gzip);
        }
        let File { plain, gzipped, .. } = &FILES["index.html"];
        let mut unpacked = Vec::new();
        GzDecoder::new(gzipped.as_slice()).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, **plain);
    }
}
