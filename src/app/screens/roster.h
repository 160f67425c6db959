// The lobby's table of players, the leader first. A host can select one to remove them.
#pragma once

#include "app/app.h"

// The least that shows every player.
float roster_height(const Lobby *lobby);
void roster(App *app, Rect rect);
