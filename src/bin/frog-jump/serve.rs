//! `frog-jump serve`: the page at a local address, and the routes under `/api`.
//!
//! The page needs none of those routes. They are released, so they go on answering.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Result, anyhow};
use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::StringRejection;
use axum::extract::{DefaultBodyLimit, Path, Request};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Json, Response};
use axum::routing::{get, post};
use frog_jump::River;
use frog_jump::present::page::random_river;
use frog_jump::present::page::reading::{self, LONGEST_TEXT, TEXT_TOO_LONG};
use frog_jump::present::river_data::RiverData;
use serde_json::json;

use crate::{input, page};

const EXAMPLES: &str = "\
The page is for this computer only (127.0.0.1), and it works offline. Stop with Ctrl-C.

Examples:
  frog-jump serve
  frog-jump serve 0,1,2,3,4,8,9,11
  frog-jump serve -f river.txt --port 8080 --no-open";

/// Fixed, so that a saved link opens again.
const USUAL_PORT: u16 = 4030;

/// Watch the method work, in your browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: input::Source,
    /// The port to listen on; 0 picks a free one [default: 4030, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let home = if args.source.is_given() {
        page::starting_on(&args.source.read("serve")?)?.into()
    } else {
        Bytes::from(page::BUILT)
    };
    let listener = match args.port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    let url = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "{url}")?;
    eprintln!("The page is at the address above. Stop with Ctrl-C.");
    if !args.no_open && open::that_detached(&url).is_err() {
        eprintln!("No browser could be opened from here: open the address yourself.");
    }

    let app = Router::new()
        .route("/", get(Html(home)))
        .route("/api/river/{index}", post(river))
        .route("/api/page", post(standalone_page))
        .route("/api/random/{seed}", get(random))
        .layer(DefaultBodyLimit::max(LONGEST_TEXT))
        .layer(middleware::from_fn(refuse_other_sites));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    Ok(runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })?)
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is in use: choose another, or let --port 0 pick a free one")
        }
        _ => anyhow!("cannot listen on port {port}: {error}"),
    })
}

/// Any site open in the browser can send requests to this port, by its own name too.
async fn refuse_other_sites(request: Request, next: Next) -> Response {
    let is_local = [header::HOST, header::ORIGIN].iter().all(|name| {
        request.headers().get(name).is_none_or(|value| {
            let address = value
                .to_str()
                .unwrap_or_default()
                .trim_start_matches("http://");
            matches!(address.split(':').next(), Some("127.0.0.1" | "localhost"))
        })
    });
    if is_local {
        next.run(request).await
    } else {
        (
            StatusCode::FORBIDDEN,
            "frog-jump answers only its own page, at 127.0.0.1",
        )
            .into_response()
    }
}

/// The river at `index` of the text in the body.
async fn river(Path(index): Path<usize>, body: Result<String, StringRejection>) -> Response {
    with_river(body, index, |river, river_count| {
        Ok(
            Json(json!({ "river": RiverData::of(&river)?, "riverCount": river_count }))
                .into_response(),
        )
    })
    .await
}

async fn standalone_page(body: Result<String, StringRejection>) -> Response {
    with_river(body, 0, |river, _| {
        Ok(Html(page::starting_on(&[river])?).into_response())
    })
    .await
}

async fn random(Path(seed): Path<u64>) -> Result<String, StatusCode> {
    random_river(seed).ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// Text that is no river is an ordinary answer while someone types, so it is not an HTTP error.
async fn with_river(
    body: Result<String, StringRejection>,
    index: usize,
    respond: fn(River, usize) -> Result<Response>,
) -> Response {
    let text = match body {
        Ok(text) => text,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return (rejection.status(), TEXT_TOO_LONG).into_response();
        }
        Err(rejection) => return rejection.into_response(),
    };
    let work = move || match reading::read(&text, index) {
        Ok((river, river_count)) => respond(river, river_count),
        Err(refusal) => Ok(Json(refusal).into_response()),
    };
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(response)) => response,
        _ => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
