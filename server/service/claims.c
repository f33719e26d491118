#include "server/service/claims.h"

static void remove_oldest(Claims *claims) {
  claims->counted -= claims->at[claims->first].is_counted;
  claims->first = (claims->first + 1) % CLAIMS_MAX;
  claims->count--;
}

void claims_add(Claims *claims, Claim claim) {
  if (claims->count == CLAIMS_MAX)
    remove_oldest(claims);
  claims->at[(claims->first + claims->count++) % CLAIMS_MAX] = claim;
  claims->counted += claim.is_counted;
}

void claims_use(Claims *claims, int64_t rooms_opened) {
  for (; rooms_opened > 0 && claims->count > 0; rooms_opened--)
    remove_oldest(claims);
}

void claims_expire(Claims *claims, int64_t now_us) {
  while (claims->count > 0 && claims->at[claims->first].expires_us <= now_us)
    remove_oldest(claims);
}
