//! Serves the site from memory, to this machine alone.

use std::io::Write;
use std::net::Ipv4Addr;

use runner_core::{Problem, Problems};
use tiny_http::{Header, Response, Server};

use crate::files::SiteFile;

/// A browser keeps its storage by port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 8080;
const ANY_PORT: u16 = 0;

pub fn serve(files: &[SiteFile], port: Option<u16>) -> Result<(), Problems> {
    let listen = |port: u16| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = match port {
        Some(port) => listen(port),
        None => listen(USUAL_PORT).or_else(|_| listen(ANY_PORT)),
    };
    let server =
        server.map_err(|error| Problem::new("", format!("cannot listen: {error}"), "give --port another number"))?;
    _ = writeln!(std::io::stdout(), "Runner is at http://{}/ until you press Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let response = match find(files, request.url()) {
            Some(file) => Response::from_data(&file.bytes[..])
                .with_header(header("Content-Type", file.media_type))
                .with_header(header("Cache-Control", "no-cache")),
            None => Response::from_string("There is no such file.").with_status_code(404),
        };
        // A browser that has gone away needs no answer.
        _ = request.respond(response);
    }
    Ok(())
}

fn find<'a>(files: &'a [SiteFile], url: &str) -> Option<&'a SiteFile> {
    let name = match url.split('?').next()?.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    files.iter().find(|file| file.name == name)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("both are plain ASCII")
}
