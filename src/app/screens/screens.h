// The states of the window. Each is a file that defines a Screen, for app_go to go to.
#pragma once

#include "core/base.h"

typedef struct App App;

// Only `interface` is required.
typedef struct {
    const char *subtitle; // for the window's title bar
    bool driving;
    void (*enter)(App *app);
    void (*leave)(App *app);
    void (*advance)(App *app, double elapsed_s);
    // Returns false while it has nothing to show. A change of this function between screens is faded.
    bool (*draw_scene)(App *app);
    // Lays out the widgets and acts on them: once for each input event, then once to draw (see ui/ui.h).
    void (*interface)(App *app);
    // It is given INPUT_DROP and INPUT_QUIT to act on, as one that holds unsaved work must be.
    bool guards_work;
} Screen;

// An interface that stands in for a screen's own, while that screen goes on running and drawing its scene.
typedef void (*Panel)(App *app);

// In a network game: the host's rules, the last round's results, and the menu and chat of a round.
void rules_panel(App *app);
void last_round_panel(App *app);
void round_menu_panel(App *app);
void chat_panel(App *app);

extern const Screen menu_screen, chooser_screen, loading_screen, countdown_screen, race_screen, pause_screen,
    photo_screen, results_screen, join_screen, connecting_screen, password_screen, lobby_screen,
    gathering_screen, scores_screen, settings_screen;
