// What several screens have in common.
#pragma once

#include "app/app.h"

#define COLUMN_WIDTH 400.0f

// Where menus go: clear of the edges, and not too far apart on an ultrawide screen.
Rect parts_area(const App *app);
// Darkens the scene behind a column of widgets at the left of that area.
void parts_shade(App *app);
// Darkens all of it, behind a screen that is full of panels.
void parts_veil(App *app);
// A small caption over a large title, from the area's top left corner.
void parts_heading(App *app, const char *caption, const char *title);

// A widget for one of the player's preferences.
bool parts_preference(App *app, Rect rect, const char *label, Preference preference);

// For an index into `modes`.
bool parts_mode(App *app, Rect rect, int *mode);
// And for a Theme or THEME_BY_SEED.
bool parts_theme(App *app, Rect rect, int *theme, bool from_file);

// Whether the mode has more than one vehicle to choose from.
bool parts_offers_cars(const Mode *mode);
// Whether the first player is on wheels in it, and has bodies in their folder.
bool parts_offers_bodies(App *app, const Mode *mode);
// The first player's rows for those two, as far as they are offered, from `row` down.
void parts_car_rows(App *app, Rect *row, float gap, const Mode *mode);
// The buttons that open the panels of settings, side by side.
void parts_settings_buttons(App *app, Rect row);

// Each brings `app->favourites` up to date with the file, and reports any fault.
const Favourites *parts_read_favourites(App *app);
void parts_star(App *app, Favourite favourite, bool starred);

// The turntable that shows a car off. It starts with the nose towards the player.
void parts_reset_turntable(App *app);
void parts_turn_turntable(App *app, double elapsed_s);

// A line of explanation, at the bottom right.
void parts_blurb(App *app, const char *text);
// The app's message, if it has one, at the top right.
void parts_message(App *app);
// A caption over a figure.
void parts_figure(Painter *painter, vec2s at, const char *caption, const char *figure);

typedef struct {
    Controls controls; // one, or a pair
    const char *action;
} Hint;

// A row of prompts for the device in use, and its width.
void parts_hints(App *app, vec2s at, Align align, const Hint *hints, int count);
float parts_hints_width(const App *app, const Hint *hints, int count);
// The same over a scene.
void parts_hints_on_glass(App *app, vec2s centre, const Hint *hints, int count);
// The same, along the bottom of the area.
void parts_footer(App *app, const Hint *hints, int count);

// A track's length, or how far it is across an arena; and the word for the height that either spans.
Phrase parts_extent(Taste taste, const Minimap *map);
const char *parts_rise(const Minimap *map);

// "Seed 42", or the name of a track from a file.
Phrase parts_course_name(const Course *course);
