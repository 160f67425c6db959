// The Options: a screen of the main menu's, and a panel over a round.
#pragma once

#include "app/monitor.h"
#include "app/screens/credits.h"
#include "app/screens/screens.h"

typedef enum {
    SETTINGS_TABS,
    SETTINGS_SIZES,
    SETTINGS_TRIAL,
    SETTINGS_RESTORE,
    SETTINGS_CREDITS
} SettingsPage;

typedef struct {
    Monitor monitor;
    Panel returns_to;
    int tab;
    SettingsPage page, next_page;
    Ui covered_ui;  // the tabs', while another page is shown
    ListState size; // in the list of resolutions
    Credits credits;
} SettingsPanel;

// Once the preferences have loaded: shapes the window by them.
void settings_start(App *app);
// Once a frame, whatever the screen: puts the preferences into effect.
void settings_follow(App *app, float elapsed_s);
// Over the current screen. Closing it goes back to the panel that opened it, if one did.
void settings_open(App *app);
