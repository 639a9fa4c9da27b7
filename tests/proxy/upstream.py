"""An OpenAI-compatible server that answers as a test tells it to, and notes what it was sent."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def event(delta=None, finish_reason=None, index=0):
    choice = {"index": index, "delta": delta or {}, "finish_reason": finish_reason}
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
    return f"data: {json.dumps(chunk, ensure_ascii=False)}\n\n".encode()


DONE = b"data: [DONE]\n\n"


class Call(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # One call to a connection, so that this object goes on describing it.
        self.close_connection = True
        self.server.calls.append(self)
        self.server.script(self)

    do_GET = do_POST

    @property
    def json(self):
        return json.loads(self.body)

    def answer(self, fields, status=200, **headers):
        body = json.dumps(fields).encode()
        self.start(status, {"Content-Type": "application/json", "Content-Length": len(body), **headers})
        self.wfile.write(body)

    def say(self, content, **message):
        """As a stream, if that was asked for."""
        if self.json.get("stream"):
            return self.stream(*(event({"content": each}) for each in content), event(None, "stop"), DONE)
        choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}}
        return self.answer({"id": "c", "choices": [{**choice, "finish_reason": "stop"}]})

    def stream(self, *steps, ends=True):
        """Each step is bytes to send, or a function to call."""
        self.start(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        for step in (*steps, b"") if ends else steps:
            step() if callable(step) else self.wfile.write(b"%x\r\n%s\r\n" % (len(step), step))

    def start(self, status, headers):
        self.send_response(status)
        for name, value in {**headers, "Connection": "close"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class ScriptedUpstream(ThreadingHTTPServer):
    """`script` is given each Call. A context manager."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Call)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def reset(self):
        self.calls, self.script = [], lambda call: call.say("Noted.")

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)
