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
        let mut child = command(&["serve", "--port", "0", "--no-open"])
            .spawn()
            .unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut url)
            .unwrap();
        let port = url
            .strip_prefix("http://127.0.0.1:")
            .unwrap()
            .strip_suffix("/\n")
            .unwrap();
        Self {
            address: format!("127.0.0.1:{port}"),
            child,
        }
    }

    fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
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
fn it_hands_out_the_page_alone_and_to_no_other_site() {
    let server = Server::start();
    let page = server.get("/?from=mail", "Host: localhost");
    assert!(page.contains("text/html") && page.ends_with(include_str!("../../frog-jump.html")));

    for (path, headers, status) in [
        ("/api/random/7", "Host: localhost", "404"),
        ("/", "Host: other.invalid", "403"),
        (
            "/",
            "Host: localhost\r\nOrigin: http://other.invalid",
            "403",
        ),
    ] {
        assert_eq!(server.get(path, headers).split(' ').nth(1), Some(status));
    }
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["serve", "--no-open", "--port", &port]).assert_refused(&format!("port {port} is in use"));
}
