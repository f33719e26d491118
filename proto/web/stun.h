// The little of STUN (RFC 5389) that an ICE-lite server needs: it answers a browser's checks that
// the way is open, and remembers nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STUN_ANSWER_BYTES = 64 };

// Whether it is a whole STUN message that was signed with the password.
bool stun_is_signed(const uint8_t *message, size_t size, const char *password);

// Tells the sender of a binding request its own address. False if the request is malformed, is not
// signed, or is shorter than the answer.
bool stun_answer(const uint8_t *request, size_t size, const char *password, uint32_t ip,
                 uint16_t port, uint8_t answer[STUN_ANSWER_BYTES]);

uint32_t stun_fingerprint(const uint8_t *bytes, size_t size);
