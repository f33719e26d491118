// A player's lasting identity, with no account: an Ed25519 key pair that the game makes.
//
// To prove that it holds the key, a client signs the hash of its connection's handshake. Only that
// one connection has that hash, so a proof is of no use to a server that has been shown it.
#pragma once

#include "proto/link/keys.h"
#include "proto/wire/records.h"

#define PLAYER_KEY_FILE "player.key" // In the user's config folder.
#define SECRET_PREFIX "dragline-key-"

enum { SECRET_TEXT_SIZE = sizeof SECRET_PREFIX - 1 + KEY_TEXT_SIZE, HANDSHAKE_HASH_BYTES = 32 };

typedef struct Identity {
  uint8_t seed[KEY_BYTES];
  char id[PLAYER_ID_SIZE]; // What servers know the player by: a hash of the public key, in hex.
} Identity;

Identity identity_make(void);
// Reads the user's key, or makes it. If that fails, `identity` is a fresh one all the same.
bool identity_load(Identity *identity, Error *error);
// Makes this the user's key. The one that it replaces is kept in a file beside it.
bool identity_save(const Identity *identity, Error *error);

// The secret as one word, to carry to another machine. identity_find finds that in any text.
void identity_format(const Identity *identity, char text[SECRET_TEXT_SIZE]);
bool identity_find(Identity *identity, const char *text, Error *error);

// A link within one process has no handshake, and its hash is all zeros.
void identity_prove(const Identity *identity, const uint8_t hash[HANDSHAKE_HASH_BYTES],
                    Hello *hello);
// False if the proof is wrong. A guest has no key and needs none, and gets an empty id.
bool identity_check(const Hello *hello, const uint8_t hash[HANDSHAKE_HASH_BYTES],
                    char id[PLAYER_ID_SIZE]);

bool player_id_parse(const char *text, char id[PLAYER_ID_SIZE]); // In either letter case.
