// What is drawn, by the player's preferences and by the keys for the HUD, the frame meter, debug views and
// motion blur.
#pragma once

#include "app/governor.h"
#include "app/preferences.h"
#include "app/stage.h"
#include "platform/controls.h"
#include "view/debug_meter.h"

// After the G-buffer's layers, which are the Inspections.
enum { DEBUG_COLLISION = INSPECT_COUNT, DEBUG_NAVIGATION, DEBUG_VIEW_COUNT };

// Zero is the ordinary picture.
typedef struct {
    bool hud_hidden, meter_shown;
    int debug_view;
    Meter meter;
    int lowest_scale;   // on this screen
    Governor governor;  // its scale is 0 while the render scale is fixed
    const char *notice; // says what the last key did
    float notice_left_s;
} Viewing;

void viewing_handle(Viewing *viewing, Controls pressed, Preferences *preferences);
// Tells the automatic render scale how long a frame with a scene in it took. A menu keeps the scale that
// driving had for later.
void viewing_pace(Viewing *viewing, const Preferences *preferences, const Display *display, float frame_s,
                  bool driving);
// In per cent.
int viewing_render_scale(const Viewing *viewing, const Preferences *preferences);
Taste viewing_taste(const Viewing *viewing, const Preferences *preferences);
// Sets the display's quality, taste and inspection, and the size of the interface. Only a HUD that is `alone`
// on the screen has room for all of a large interface scale. Elsewhere small text makes up the rest.
void viewing_apply(const Viewing *viewing, const Preferences *preferences, bool alone, Display *display);
// Over the scene, and under the interface.
void viewing_draw_lines(const Viewing *viewing, const Stage *stage, Painter *painter);
// Over everything, once a frame.
void viewing_finish_frame(Viewing *viewing, Display *display, float elapsed_s);
