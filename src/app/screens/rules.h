// The next round of a network game: the host's panel that sets it, and the card on which everybody sees it.
#pragma once

#include "app/app.h"

void rules_draw_card(App *app, Rect card);
