//! `frog-jump serve`: the page at a local address.

use std::io::{self, Cursor, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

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
pub struct ServeArgs {
    #[command(flatten)]
    source: input::RiverSource,
    /// The port to listen on; 0 picks a free one [default: 4030, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &ServeArgs) -> Result<()> {
    let home = if args.source.is_given() {
        page::starting_on(&args.source.read("serve")?)?
    } else {
        page::BUILT.to_owned()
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

    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        let response = response_to(&request, &home);
        // A browser may hang up before it has the whole page.
        let _ = request.respond(response);
    }
    Ok(())
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is in use: choose another, or let --port 0 pick a free one")
        }
        _ => anyhow!("cannot listen on port {port}: {error}"),
    })
}

fn response_to(request: &Request, home: &str) -> Response<Cursor<Vec<u8>>> {
    if !is_from_this_computer(request) {
        let refusal = "frog-jump answers only its own page, at 127.0.0.1";
        return Response::from_string(refusal).with_status_code(403);
    }
    if request.url().split('?').next() != Some("/") {
        return Response::from_string("There is only the page, at /").with_status_code(404);
    }
    let html = Header::from_bytes("Content-Type", "text/html; charset=utf-8");
    Response::from_data(home).with_header(html.expect("that header is valid"))
}

/// Any site open in the browser can send requests to this port, by its own name too.
fn is_from_this_computer(request: &Request) -> bool {
    let names_a_site =
        |header: &&Header| header.field.equiv("Host") || header.field.equiv("Origin");
    request.headers().iter().filter(names_a_site).all(|header| {
        let address = header.value.as_str().trim_start_matches("http://");
        matches!(address.split(':').next(), Some("127.0.0.1" | "localhost"))
    })
}
