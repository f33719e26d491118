// What a swarm measured, for people and for scripts.
#pragma once

#include <stdio.h>

#include "client/bot/swarm.h"

void report_print(const Swarm *swarm, FILE *out);
bool report_write_json(const Swarm *swarm, FILE *out);
