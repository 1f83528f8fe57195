use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use crate::support::{command, run};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut child = command(&["serve", "--port", "0", "--no-open"]).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix("/\n").unwrap();
        Self { address: format!("127.0.0.1:{port}"), child }
    }

    fn post(&self, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        write!(stream, "POST /api/river/0 HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start();
    assert!(server.post("Host: localhost", "0,1").contains(r#""canCross":true"#));
    assert!(server.post("Host: other.invalid", "0,1").starts_with("HTTP/1.1 403"));
    assert!(
        server.post("Host: localhost\r\nOrigin: http://other.invalid", "0,1").starts_with("HTTP/1.1 403")
    );
}

#[test]
fn the_request_limit_is_inclusive() {
    let server = Server::start();
    let text = |length: usize| "0,1".to_owned() + &" ".repeat(length - 3);
    assert!(server.post("Host: localhost", &text(1 << 20)).starts_with("HTTP/1.1 200"));
    assert!(server.post("Host: localhost", &text((1 << 20) + 1)).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["serve", "--no-open", "--port", &port]).assert_refused(&format!("port {port} is in use"));
}
