"""Mocks the services that Podium calls: an OpenID Connect issuer, a webhook receiver and a push service."""

import base64
import json
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self


def base64url(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


class MockServices(ThreadingHTTPServer):
    def __init__(self, key: Path) -> None:
        """`key` is the issuer's RSA key, in DER."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.key = str(key)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posted_paths: list[str] = []
        printed = subprocess.check_output(
            ["openssl", "rsa", "-inform", "DER", "-in", key, "-noout", "-modulus"]
        )
        modulus = base64url(bytes.fromhex(printed.decode().removeprefix("Modulus=")))
        self.documents: dict[str, object] = {
            "/.well-known/openid-configuration": {
                "issuer": self.url,
                "authorization_endpoint": f"{self.url}/auth",
                "token_endpoint": f"{self.url}/token",
                "jwks_uri": f"{self.url}/keys",
            },
            "/keys": {"keys": [{"kty": "RSA", "alg": "RS256", "kid": "rsa", "n": modulus, "e": "AQAB"}]},
        }

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def id_token(self, subject: str, name: str) -> str:
        now = int(time.time())
        payload = {
            "iss": self.url,
            "aud": "podium",
            "sub": subject,
            "name": name,
            "iat": now,
            "exp": now + 300,
        }
        parts: list[object] = [{"alg": "RS256", "kid": "rsa", "typ": "JWT"}, payload]
        signed = ".".join(base64url(json.dumps(part).encode()) for part in parts)
        sign = ["openssl", "dgst", "-sha256", "-keyform", "DER", "-sign", self.key]
        return f"{signed}.{base64url(subprocess.check_output(sign, input=signed.encode()))}"


class Handler(BaseHTTPRequestHandler):
    server: MockServices

    def do_GET(self) -> None:
        self.answer(200, json.dumps(self.server.documents[self.path]).encode())

    def do_POST(self) -> None:
        """A path under /busy asks the sender to come back in an hour, which leaves a job waiting."""
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(503 if self.path.startswith("/busy") else 200, b"{}")
        self.server.posted_paths.append(self.path)

    def answer(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if status == 503:
            self.send_header("Retry-After", "3600")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the requests out of the script's output."""
