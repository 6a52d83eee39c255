"""A proxy that cuts moto's listings into pages of one item, which moto does not do by itself."""
import http.server
import threading
import urllib.error
import urllib.parse
import urllib.request
import xml.etree.ElementTree as ET

EC2_LISTS = {"DescribeVpcs": "vpcSet", "DescribeSubnets": "subnetSet", "DescribeRouteTables": "routeTableSet",
             "DescribeImages": "imagesSet", "DescribeSecurityGroups": "securityGroupInfo"}


def parse(body):
    root = ET.fromstring(body)
    for element in root.iter():
        element.tag = element.tag.split("}")[-1]
    return root


def ec2_page(body, name, token):
    """The first page is empty, as it can be on AWS when a filter is given."""
    root, number = parse(body), int(token or 0)
    items = list(root.find(name))
    root.find(name)[:] = items[number - 1:number] if number else []
    if number < len(items):
        ET.SubElement(root, "nextToken").text = str(number + 1)
    return ET.tostring(root)


def zone_page(body, start):
    root = parse(body)
    zones = list(root.find("HostedZones"))
    ids = [zone.findtext("Id").split("/")[-1] for zone in zones]
    at = ids.index(start) if start else 0
    root.find("HostedZones")[:] = zones[at:at + 1]
    if at + 1 < len(zones):
        root.find("IsTruncated").text = "true"
        ET.SubElement(root, "NextDNSName").text = zones[at + 1].findtext("Name")
        ET.SubElement(root, "NextHostedZoneId").text = ids[at + 1]
    return ET.tostring(root)


def start(moto):
    """Returns the proxy's URL, and a list of the calls that asked for a later page."""
    later = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def relay(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            form = dict(urllib.parse.parse_qsl(sent.decode() or urllib.parse.urlsplit(self.path).query))
            token = form.pop("NextToken", None) or form.get("hostedzoneid")
            action = form.get("Action", urllib.parse.urlsplit(self.path).path.split("/")[-1])
            if action in EC2_LISTS:
                sent = urllib.parse.urlencode(form).encode()
            headers = {k: v for k, v in self.headers.items() if k.lower() not in ("content-length", "accept-encoding")}
            try:
                reply = urllib.request.urlopen(urllib.request.Request(moto + self.path, sent or None, headers, method=self.command))
            except urllib.error.HTTPError as refusal:
                reply = refusal
            body = reply.read()
            if reply.status == 200 and action in EC2_LISTS:
                body = ec2_page(body, EC2_LISTS[action], token)
            elif reply.status == 200 and action == "hostedzonesbyname":
                body = zone_page(body, token)
            if token:
                later.append(action)
            self.send_response(reply.status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = relay

        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}", later
