"""What a phone on the box's own Wi-Fi is told when it checks for the internet.

Until its check succeeds, a phone offers a sign-in window, which forgets its storage and so would
lose a seat. That window gets only the welcome page. After that the checks succeed, so that the
phone stays on this Wi-Fi and its own browser can be used.
"""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from device.web.files import NEVER_KEPT

APPLES_ANSWER = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n"
# Android's makers each have hosts of their own, and some add to the path.
ANDROIDS_PATH = re.compile(r"/gen(erate)?_?204[\w-]*", re.ASCII)
ANSWERS_BY_PATH = {
    "/hotspot-detect.html": APPLES_ANSWER,
    "/library/test/success.html": APPLES_ANSWER,
    "/connecttest.txt": "Microsoft Connect Test",
    "/ncsi.txt": "Microsoft NCSI",
    "/success.txt": "success\n",
    "/canonical.html": (
        '<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>'
    ),
    "/check_network_status.txt": "NetworkManager is online\n",
}
ANSWERS_BY_HOST = {
    "captive.apple.com": APPLES_ANSWER,
    "netcts.cdn-apple.com": APPLES_ANSWER,
    "connectivity-check.ubuntu.com": "",
}


def answer_to_a_probe(host: str, path: str) -> str | None:
    """The body that means success, which is empty for a 204. None if the request is no probe."""
    if ANDROIDS_PATH.fullmatch(path):
        return ""
    return ANSWERS_BY_PATH.get(path, ANSWERS_BY_HOST.get(host.removesuffix(".")))


def succeed(request: Request, body: str) -> Response:
    headers = Headers({"Cache-Control": NEVER_KEPT, "Connection": "close"})
    if not body:
        return Response(HTTPStatus.NO_CONTENT, "No Content", headers)
    headers["Content-Type"] = "text/html" if body.startswith("<") else "text/plain"
    headers["Content-Length"] = str(len(body))
    return Response(
        HTTPStatus.OK, "OK", headers, b"" if request.method == "HEAD" else body.encode()
    )
