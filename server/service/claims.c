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

RoomCounter claims_room_counter(const Claims *claims, const HostStatus *status) {
  enum { USUAL_SEATS = 2 };

  int count = status->rooms + claims->counted;
  int most = status->rooms + status->seats_left / USUAL_SEATS;
  bool has_space = most > count && !status->is_draining && !status->is_overloaded;
  return (RoomCounter){count, has_space ? most : count};
}
