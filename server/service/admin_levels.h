// The admin's commands about levels and their boards. admin_commands.c lists and explains them.
#pragma once

#include "server/service/admin_call.h"

void admin_list_levels(AdminCall *call, const char *argument);
void admin_reload(AdminCall *call, const char *argument);
void admin_review_level(AdminCall *call, const char *name); // Approve, hide or show.
void admin_remove_level(AdminCall *call, const char *name);
void admin_rotate(AdminCall *call, const char *names);
void admin_list_records(AdminCall *call, const char *name);
void admin_strike(AdminCall *call, const char *id);
