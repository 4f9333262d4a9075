//! Which address gives what.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use jiff::Timestamp;
use tungstenite::handshake::server::create_response_with_body;

use super::guard::{self, Guard};
use super::http::Visit;
use super::invitation::Invitation;
use super::pictures::{Pictures, Subject};
use super::preview::Previews;
use super::{assets, refusal};
use crate::config::Start;
use crate::hub::Hub;
use crate::input::{Line, RoomName};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

const FOREIGN_HOST: &str = "This is not a name of this sadari server. Use its IP address, or add the \
                            name to server.web_hosts in its configuration.\n";

const FOREIGN_ORIGIN: &str = "The Origin of this request must be this server's own page.\n";

/// A name and a code are far shorter, and a QR code holds little more.
const FRAGMENT_BYTES: usize = 2000;

struct Site {
    hub: Arc<Hub>,
    /// The name of this machine that mDNS answers to.
    local_name: String,
    guard: Guard,
    web: SocketAddr,
    terminals: SocketAddr,
    previews: Previews,
    pictures: Pictures,
}

type Shared = State<Arc<Site>>;

pub fn router(hub: Arc<Hub>, web: SocketAddr, terminals: SocketAddr) -> Router {
    let machine = gethostname::gethostname().to_string_lossy().to_lowercase();
    let guard = Guard::new(&machine, &hub.config.web_hosts);
    let local_name = format!("{}.local", machine.split('.').next().unwrap_or_default());
    let previews = Previews::new();
    let pictures = Pictures::new(hub.config.pictures.clone());
    let site = Arc::new(Site { hub, local_name, guard, web, terminals, previews, pictures });
    let page =
        |name| get(move |headers: HeaderMap| async move { found(assets::file(name, &headers)) });
    Router::new()
        .route("/", page("index.html"))
        .route("/r/{room}", page("index.html"))
        .route("/r/{room}/", page("index.html"))
        .route("/r/{room}/screen", page("screen.html"))
        .route_layer(middleware::from_fn_with_state(Arc::clone(&site), turn_away_newcomers))
        .route("/r/{room}/invitation", get(invitation))
        .route("/r/{room}/qr.svg", get(qr_code))
        .route("/r/{room}/qr.svg", post(qr_code).layer(DefaultBodyLimit::max(FRAGMENT_BYTES)))
        .route("/page/{file}", get(page_file))
        .route("/pictures/{subject}", get(picture))
        .route("/ws", get(open_socket).route_layer(middleware::from_fn(own_page_only)))
        .route("/list/preview", post(preview).route_layer(middleware::from_fn(own_page_only)))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), vet))
        .with_state(site)
}

/// Checks every request, and puts the security headers on every response.
async fn vet(State(site): Shared, mut request: Request, next: Next) -> Response {
    let host = site.guard.host(request.headers());
    let policy = policy(host.as_ref());
    let mut response = match host {
        None => (StatusCode::FORBIDDEN, FOREIGN_HOST).into_response(),
        Some(host) => {
            request.extensions_mut().insert(host);
            next.run(request).await
        }
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // One request for each connection. A WebSocket's handshake has said otherwise.
    headers.entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    // Another release may answer at the same address tomorrow.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

/// Past the page's bounds, a first request is refused. Those who have come further are answered if
/// they are quick, since a page without its script would stay blank.
async fn turn_away_newcomers(
    State(site): Shared,
    Extension(visit): Extension<Arc<Visit>>,
    request: Request,
    next: Next,
) -> Response {
    match &visit.refusal {
        Some(fault) => refusal::page(fault, site.hub.config.lang),
        None => next.run(request).await,
    }
}

async fn own_page_only(
    Extension(host): Extension<Authority>,
    request: Request,
    next: Next,
) -> Response {
    if !guard::is_own_origin(request.headers(), &host) {
        return (StatusCode::FORBIDDEN, FOREIGN_ORIGIN).into_response();
    }
    next.run(request).await
}

/// Names the vetted host, because Safari before 16 does not count a WebSocket as `'self'`.
fn policy(host: Option<&Authority>) -> HeaderValue {
    // A policy has no way to write an IPv6 address.
    let named = host.filter(|host| !host.host().starts_with('[')).and_then(|host| {
        let port = host.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let site = format!("{}{port}", host.host());
        format!("{POLICY}; connect-src 'self' ws://{site} wss://{site}").try_into().ok()
    });
    named.unwrap_or(HeaderValue::from_static(POLICY))
}

async fn page_file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    found(assets::file(&name, &headers))
}

async fn picture(
    State(site): Shared,
    Path(subject): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let mut query = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let subject = match (subject.as_str(), query.find(|(key, _)| key == "name")) {
        ("background", _) => Subject::Background,
        ("logo", _) => Subject::Logo,
        ("prize", Some((_, name))) => Subject::Prize(name.into_owned()),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    site.pictures.answer(subject, &headers).await
}

async fn open_socket(
    State(site): Shared,
    Extension(visit): Extension<Arc<Visit>>,
    request: Request,
) -> Response {
    // The page asks for the menu, so that it works whatever `--start` is set to for scripts.
    let wants_menu = request.uri().query() == Some("start=menu");
    let start = if wants_menu { Start::Menu } else { site.hub.config.start };
    match create_response_with_body(&request, Body::empty) {
        Ok(response) => {
            visit.upgrade.get_or_init(|| start);
            response
        }
        Err(error) => (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    }
}

async fn preview(State(site): Shared, request: Request) -> Response {
    site.previews.answer(request, &site.hub.config).await
}

async fn invitation(
    State(site): Shared,
    Extension(host): Extension<Authority>,
    Path(room): Path<String>,
) -> Response {
    let json = site.invite(&room, &host).and_then(|it| serde_json::to_string(&it).ok());
    found(json.map(|json| ([(header::CONTENT_TYPE, "application/json")], json)))
}

/// An envelope's link has its code in the fragment. That comes as the body, which nothing logs.
async fn qr_code(
    State(site): Shared,
    Extension(host): Extension<Authority>,
    Path(room): Path<String>,
    headers: HeaderMap,
    fragment: String,
) -> Response {
    let svg = site.invite(&room, &host).and_then(|it| it.qr_svg(&fragment));
    found(svg.and_then(|svg| assets::svg(svg, &headers)))
}

impl Site {
    fn invite(&self, room: &str, host: &Authority) -> Option<Invitation> {
        let room = RoomName::new(&Line::new(room).text()).ok()?;
        let uptime =
            Timestamp::now().duration_since(self.hub.started).try_into().unwrap_or_default();
        // With `--address`, it does not matter how the asker reached this server.
        let advertised = self.hub.config.address.map(|ip| SocketAddr::new(ip, self.web.port()));
        let name = self.hub.config.address_name.as_ref();
        let named = name.map(|name| format!("{name}:{}", self.web.port()));
        let host = match named.or(advertised.map(|web| web.to_string())) {
            Some(site) => &site.parse().ok()?,
            None => host,
        };
        let web = advertised.unwrap_or(self.web);
        let mut invitation = Invitation::new(&room, host, web, self.terminals, uptime);
        invitation.host_key = self.hub.config.host_key.is_some();
        if guard::address_of(host).is_some() {
            invitation.offer_local_url(&room, &format!("{}:{}", self.local_name, web.port()));
        }
        Some(invitation)
    }
}

fn found(response: Option<impl IntoResponse>) -> Response {
    response.ok_or(StatusCode::NOT_FOUND).into_response()
}
