#include "proto/web/dtls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/tick.h"
#include "common/os/random.h"

enum {
  COOKIE_BYTES = 16,
  COOKIE_SECONDS = 15, // One is good for between this long and twice as long.
  FIRST_RESEND_US = 250000,
  LONGEST_RESEND_US = 2000000,
  HANDSHAKE_MESSAGE_MAX_BYTES = 16 << 10,
  CERTIFICATE_DAYS = 3650,
};

struct DtlsContext {
  SSL_CTX *ssl;
  BIO_METHOD *datagrams;
  uint64_t cookie_key[4];
};

static int read_datagram(BIO *bio, char *bytes, int size) {
  Dtls *dtls = BIO_get_data(bio);
  int received = (int)dtls->received_size;
  dtls->received_size = 0;
  BIO_clear_retry_flags(bio);
  if (received == 0 || received > size) {
    BIO_set_retry_read(bio);
    return -1;
  }
  memcpy(bytes, dtls->received, (size_t)received);
  return received;
}

static int write_datagram(BIO *bio, const char *bytes, int size) {
  const Dtls *dtls = BIO_get_data(bio);
  dtls->send(dtls->send_context, (const uint8_t *)bytes, (size_t)size);
  return size;
}

static long control_datagrams(BIO *bio, int command, long number, void *pointer) {
  (void)bio;
  (void)number;
  (void)pointer;
  return command == BIO_CTRL_FLUSH;
}

static void make_cookie(SSL *ssl, int periods_ago, uint8_t cookie[COOKIE_BYTES]) {
  const DtlsContext *context = SSL_CTX_get_app_data(SSL_get_SSL_CTX(ssl));
  const Dtls *dtls = BIO_get_data(SSL_get_rbio(ssl));
  const uint64_t facts[] = {
      dtls->remote, (uint64_t)(dtls->now_us / (COOKIE_SECONDS * MICROSECONDS) - periods_ago)};
  crypto_generichash(cookie, COOKIE_BYTES, (const uint8_t *)facts, sizeof facts,
                     (const uint8_t *)context->cookie_key, sizeof context->cookie_key);
}

static int give_cookie(SSL *ssl, unsigned char *cookie, unsigned *size) {
  make_cookie(ssl, 0, cookie);
  *size = COOKIE_BYTES;
  return 1;
}

static int check_cookie(SSL *ssl, const unsigned char *cookie, unsigned size) {
  uint8_t wanted[COOKIE_BYTES];
  for (int periods_ago = 0; periods_ago < 2 && size == COOKIE_BYTES; periods_ago++) {
    make_cookie(ssl, periods_ago, wanted);
    if (sodium_memcmp(cookie, wanted, COOKIE_BYTES) == 0)
      return 1;
  }
  return 0;
}

static unsigned next_resend_us(SSL *ssl, unsigned last_us) {
  (void)ssl;
  return last_us == 0 ? FIRST_RESEND_US : last_us < LONGEST_RESEND_US ? 2 * last_us : last_us;
}

static bool add_certificate(SSL_CTX *ssl) {
  EVP_PKEY *key = EVP_EC_gen("P-256");
  X509 *certificate = X509_new();
  X509_NAME *name = certificate ? X509_get_subject_name(certificate) : NULL;
  bool is_added = key && name &&
                  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"dragline",
                                             -1, -1, 0) &&
                  X509_set_issuer_name(certificate, name) &&
                  X509_set_version(certificate, X509_VERSION_3) &&
                  ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), os_random() >> 1) &&
                  X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, NULL) &&
                  X509_time_adj_ex(X509_getm_notAfter(certificate), CERTIFICATE_DAYS, 0, NULL) &&
                  X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256()) &&
                  SSL_CTX_use_certificate(ssl, certificate) && SSL_CTX_use_PrivateKey(ssl, key);
  X509_free(certificate);
  EVP_PKEY_free(key);
  return is_added;
}

DtlsContext *dtls_context_create(Error *error) {
  DtlsContext *context = memory_alloc(1, sizeof *context);
  SSL_CTX *ssl = context->ssl = SSL_CTX_new(DTLS_method());
  context->datagrams = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "datagrams");
  if (!ssl || !context->datagrams || !add_certificate(ssl)) {
    error_write(error, "cannot set DTLS up: %s", ERR_error_string(ERR_get_error(), NULL));
    dtls_context_destroy(context);
    return NULL;
  }
  BIO_meth_set_read(context->datagrams, read_datagram);
  BIO_meth_set_write(context->datagrams, write_datagram);
  BIO_meth_set_ctrl(context->datagrams, control_datagrams);

  for (size_t i = 0; i < sizeof context->cookie_key / sizeof(uint64_t); i++)
    context->cookie_key[i] = os_random();
  SSL_CTX_set_app_data(ssl, context);
  SSL_CTX_set_cookie_generate_cb(ssl, give_cookie);
  SSL_CTX_set_cookie_verify_cb(ssl, check_cookie);
  SSL_CTX_set_min_proto_version(ssl, DTLS1_2_VERSION);
  SSL_CTX_set_cipher_list(ssl, "ECDHE+AESGCM:ECDHE+CHACHA20");
  SSL_CTX_set_options(ssl, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(ssl, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_max_cert_list(ssl, HANDSHAKE_MESSAGE_MAX_BYTES);
  return context;
}

void dtls_context_destroy(DtlsContext *context) {
  if (!context)
    return;
  SSL_CTX_free(context->ssl);
  BIO_meth_free(context->datagrams);
  free(context);
}

void dtls_context_fingerprint(const DtlsContext *context, char text[FINGERPRINT_SIZE]) {
  uint8_t hash[EVP_MAX_MD_SIZE];
  unsigned size = 0;
  X509_digest(SSL_CTX_get0_certificate(context->ssl), EVP_sha256(), hash, &size);
  OPENSSL_buf2hexstr_ex(text, FINGERPRINT_SIZE, NULL, hash, size, ':');
}

void dtls_begin(Dtls *dtls, DtlsContext *context) {
  dtls->ssl = SSL_new(context->ssl);
  BIO *datagrams = BIO_new(context->datagrams);
  if (!dtls->ssl || !datagrams)
    abort(); // There is no memory.
  BIO_set_data(datagrams, dtls);
  BIO_set_init(datagrams, 1);
  SSL_set_bio(dtls->ssl, datagrams, datagrams);
  SSL_set_mtu(dtls->ssl, DTLS_DATAGRAM_BYTES);
  DTLS_set_timer_cb(dtls->ssl, next_resend_us);
}

void dtls_move(Dtls *to, Dtls *from) {
  *to = *from;
  from->ssl = NULL;
  BIO_set_data(SSL_get_rbio(to->ssl), to);
}

void dtls_end(Dtls *dtls) {
  if (dtls->ssl && dtls_is_open(dtls))
    SSL_shutdown(dtls->ssl);
  SSL_free(dtls->ssl);
  dtls->ssl = NULL;
  ERR_clear_error();
}

void dtls_feed(Dtls *dtls, const uint8_t *bytes, size_t size) {
  dtls->received = bytes;
  dtls->received_size = size;
}

bool dtls_listen(Dtls *dtls, const uint8_t *bytes, size_t size) {
  BIO_ADDR *unused = BIO_ADDR_new();
  dtls_feed(dtls, bytes, size);
  bool is_proved = unused && DTLSv1_listen(dtls->ssl, unused) == 1;
  BIO_ADDR_free(unused);
  ERR_clear_error();
  dtls->received_size = 0;
  return is_proved;
}

int dtls_read(Dtls *dtls, uint8_t *bytes, size_t size) {
  ERR_clear_error();
  int result = SSL_read(dtls->ssl, bytes, (int)size);
  if (result > 0)
    return result;
  dtls->received_size = 0;
  return SSL_get_error(dtls->ssl, result) == SSL_ERROR_WANT_READ ? 0 : -1;
}

void dtls_write(Dtls *dtls, const uint8_t *bytes, size_t size) {
  SSL_write(dtls->ssl, bytes, (int)size);
}

bool dtls_is_open(const Dtls *dtls) {
  return SSL_is_init_finished(dtls->ssl);
}

void dtls_resend_if_due(Dtls *dtls) {
  DTLSv1_handle_timeout(dtls->ssl);
}
