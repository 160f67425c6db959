// The window's part in a network game, in which the server says which screen is next.
#pragma once

#include "app/app.h"

// To the lobby of a new game, or else sets the app's message.
void visit_host(App *app);
// `password` may be null.
void visit_join(App *app, const char *address, const char *password);
// Call it every frame while there is a party.
void visit_follow(App *app);
// Frees the round, and leaves the party if there is one.
void visit_end(App *app);
