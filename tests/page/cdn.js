// Plays the CDN from the npm packages. It is a proxy, which every browser can be told to use, and
// it answers for the two hosts alone. Its certificate is made on the spot, so browsers must not check it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import http from "node:http";
import https from "node:https";

import { PACKAGES } from "../../web/js/runtimes/packages.js";

const FOLDERS = { "cdn.jsdelivr.net": "/npm", "unpkg.com": "" };
const HOSTS = Object.keys(FOLDERS);

function fileAt(host, path) {
  for (const { package: name, version, files } of Object.values(PACKAGES)) {
    const file = files.find((file) => path === `${FOLDERS[host]}/${name}@${version}/${file.path}`);
    if (file) return new URL(`../../node_modules/${name}/${file.path}`, import.meta.url);
  }
}

/** Set `fault` to a function that answers in the place of `faultyHosts`. `requests` lists the paths asked for. */
export async function startCdn() {
  const options = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOSTS[0]} -keyout - -out -`.split(" ");
  const pem = execFileSync("openssl", options, { stdio: "pipe" });
  const cdn = { requests: [], fault: undefined, faultyHosts: HOSTS };
  const site = https.createServer({ key: pem, cert: pem }, (request, response) => {
    cdn.requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    const file = fileAt(request.headers.host, request.url);
    if (cdn.fault && cdn.faultyHosts.includes(request.headers.host)) cdn.fault(response);
    else if (file) createReadStream(file).pipe(response);
    else response.writeHead(404).end();
  });
  const proxy = http.createServer((_, response) => response.writeHead(403).end());
  proxy.on("connect", (request, socket) => {
    socket.on("error", () => {}).unref();
    if (!HOSTS.some((host) => request.url === `${host}:443`)) return socket.destroy();
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    site.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(cdn, { port: proxy.address().port });
}
