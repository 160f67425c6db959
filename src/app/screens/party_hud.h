// What a network round adds to the HUD: names, chat, the link's figures and a spectator's controls.
#pragma once

#include "app/app.h"

void party_hud_draw(App *app);
// Only the chat.
void party_hud_draw_talk(App *app);
void party_hud_controls(App *app);
