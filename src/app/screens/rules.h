// The next round of a network game: the host's panel that sets it, and the card on which everybody sees it.
#pragma once

#include "app/app.h"

// Whether rolling another seed would change what is played.
bool rules_follow_seed(const Rules *rules);
void rules_draw_card(App *app, Rect card);
