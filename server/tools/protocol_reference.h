// The generated part of docs/protocol.md.
#pragma once

void protocol_reference_print(void); // As Markdown, on standard output.
