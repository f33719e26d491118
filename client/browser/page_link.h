// A browser's way to a server. It takes the place of proto/link/secure_client.c.
#pragma once

#include "proto/link/secure_link.h"

// The server that sent this page. A page can reach no other.
void page_link_set_server(const Address *address);
