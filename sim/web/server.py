"""Serves the site from memory, to this machine only."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

# Not `mimetypes`, which on Windows takes them from a registry that often has scripts wrong.
_TYPES = {
    ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript",
    ".wasm": "application/wasm", ".zip": "application/zip", ".png": "image/png",
    ".txt": "text/plain", ".webmanifest": "application/manifest+json",
}  # fmt: skip


class Server(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self, files: dict[str, bytes], port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = urlsplit(self.path).path[1:] or "index.html"
        if name not in self.server.files:
            self.send_error(404)
            return
        data = self.server.files[name]
        self.send_response(200)
        self.send_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass
