"""A PDF's XMP packet, where it names its title and the standard that it keeps."""

from html import escape

ACCESSIBLE = {"pdfuaid:part": "1"}
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdfuaid": "http://www.aiim.org/pdfua/ns/id/",
}


def xmp_packet(title: str, properties: dict[str, str]) -> bytes:
    prefixes = sorted({"dc", *(name.partition(":")[0] for name in properties)})
    declared = "".join(f' xmlns:{prefix}="{_NAMESPACES[prefix]}"' for prefix in prefixes)
    others = "".join(f"<{name}>{_text(value)}</{name}>" for name, value in properties.items())
    return (
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>'
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f'<rdf:Description rdf:about=""{declared}>'
        f'<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{_text(title)}</rdf:li></rdf:Alt>'
        f"</dc:title>{others}</rdf:Description></rdf:RDF></x:xmpmeta>"
        '<?xpacket end="w"?>'
    ).encode()


def _text(text: str) -> str:
    """XML cannot hold a control character, even escaped."""
    return escape("".join(it if it.isprintable() else " " for it in text))
