use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use serde_json::{Value, json};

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

    fn request(&self, route: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        write!(
            stream,
            "{route} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn post(&self, headers: &str, body: &str) -> String {
        self.request("POST /api/river/0", headers, body)
    }

    fn body(&self, route: &str, body: &str) -> String {
        let response = self.request(route, "Host: localhost", body);
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        response.split_once("\r\n\r\n").unwrap().1.to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn the_routes_answer_as_they_were_released() {
    let server = Server::start();
    let river = |index: usize, text| {
        serde_json::from_str::<Value>(&server.body(&format!("POST /api/river/{index}"), text))
            .unwrap()
    };
    assert_eq!(
        river(0, "0,1,2,3,6"),
        json!({"riverCount": 1, "river": {
            "text": "0,1,2,3,6", "stones": [0, 1, 2, 3, 6], "canCross": true, "furthest": 6,
            "arrivals": [[0, 0], [1, 1], [1, 1], [1, 2], [3, 3]], "winning": [[0, 0], [1, 1], [], [2, 2], [3, 3]],
            "word": "Yes", "sentence": "the frog reaches 6 in 3 jumps (5 stones, 0 to 6).",
            "reason": null, "route": [0, 1, 3, 6], "routes": "1",
        }})
    );
    assert_eq!(
        river(1, "[0,1] [0,2]"),
        json!({"riverCount": 2, "river": {
            "text": "0,2", "stones": [0, 2], "canCross": false, "furthest": 0,
            "arrivals": [[0, 0], []], "winning": [[], []],
            "word": "No", "sentence": "the frog gets no further than 0 (2 stones, 0 to 2).",
            "reason": "Its first jump must be 1. The next stone, 2, is 2 away.", "route": null, "routes": "0",
        }})
    );
    assert_eq!(
        river(0, "0,1,x"),
        json!({"problem": {
            "message": "x is not a number", "line": 1, "column": 5,
            "snippet": {"before": "0,1,", "fault": "x", "after": ""},
        }})
    );
    assert_eq!(
        river(1, "0,1"),
        json!({"riverCount": 1, "problem": {"message": "the text has no such river"}})
    );
    assert_eq!(
        server.body("GET /api/random/7", ""),
        "0,1,2,3,5,6,8,11,13,16,21"
    );
    assert_eq!(
        server.body("GET /api/random/8", ""),
        "0,1,2,3,4,5,6,8,9,10,11,15"
    );
    assert_eq!(
        server.body("POST /api/page", "0,2"),
        run(&["explain", "--html", "0,2"]).stdout
    );
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start();
    assert!(
        server
            .post("Host: localhost", "0,1")
            .contains(r#""canCross":true"#)
    );
    assert!(
        server
            .post("Host: other.invalid", "0,1")
            .starts_with("HTTP/1.1 403")
    );
    assert!(
        server
            .post("Host: localhost\r\nOrigin: http://other.invalid", "0,1")
            .starts_with("HTTP/1.1 403")
    );
}

#[test]
fn the_request_limit_is_inclusive() {
    let server = Server::start();
    let text = |length: usize| "0,1".to_owned() + &" ".repeat(length - 3);
    assert!(
        server
            .post("Host: localhost", &text(1 << 20))
            .starts_with("HTTP/1.1 200")
    );
    assert!(
        server
            .post("Host: localhost", &text((1 << 20) + 1))
            .starts_with("HTTP/1.1 413")
    );
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["serve", "--no-open", "--port", &port]).assert_refused(&format!("port {port} is in use"));
}
