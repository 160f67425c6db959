// The keys that change what is drawn: the HUD, the frame meter, debug views and motion blur.
#pragma once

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
    const char *notice; // says what the last key did
    float notice_left_s;
} Viewing;

void viewing_handle(Viewing *viewing, Controls pressed, Preferences *preferences);
// Sets the display's quality and inspection. `without` is the effects that the command line turns off.
void viewing_apply(const Viewing *viewing, const Preferences *preferences, unsigned without,
                   Display *display);
// Over the scene, and under the interface.
void viewing_draw_lines(const Viewing *viewing, const Stage *stage, Painter *painter);
// Over everything, once a frame.
void viewing_finish_frame(Viewing *viewing, Display *display, float elapsed_s);
