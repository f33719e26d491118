// The admin's commands about people. admin_commands.c lists and explains them.
#pragma once

#include "server/service/admin_call.h"

void admin_list_players(AdminCall *call, const char *argument);
void admin_kick(AdminCall *call, const char *who);
void admin_ban(AdminCall *call, const char *who);
void admin_unban(AdminCall *call, const char *who);
void admin_list_bans(AdminCall *call, const char *argument);
void admin_set_role(AdminCall *call, const char *who); // Promote, demote, allow or disallow.
void admin_list_roles(AdminCall *call, const char *argument);
