#include "client/kinds/client_kind.h"

#define CLIENT_KIND_BY_NUMBER(number, name) [number] = &name##_client,

const ClientKind *client_kind_of(const Entity *entity) {
  static const ClientKind *const kinds[KIND_LIMIT] = {KIND_LIST(CLIENT_KIND_BY_NUMBER)};
  return kinds[entity->kind];
}
