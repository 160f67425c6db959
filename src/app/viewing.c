#include "app/viewing.h"

#include "ui/style.h"
#include "view/debug_lines.h"

#define TOLD_S 2.0f
#define TOLD_FADE_S 0.3f
// With this, the menus have taken up their margins.
#define MOST_CROWDED_ZOOM 1.08f
#define PER_CENT 100.0f

static const char *const debug_view_names[DEBUG_VIEW_COUNT] = {
    [INSPECT_NOTHING] = "Debug views off", [INSPECT_ALBEDO] = "Albedo",
    [INSPECT_NORMALS] = "Normals",         [INSPECT_DEPTH] = "Depth",
    [INSPECT_FINISH] = "Gloss and glow",   [INSPECT_OCCLUSION] = "Ambient occlusion",
    [INSPECT_VELOCITY] = "Velocity",       [DEBUG_COLLISION] = "Collision shapes",
    [DEBUG_NAVIGATION] = "Navigation mesh"};

static void tell(Viewing *viewing, const char *notice) {
    viewing->notice = notice;
    viewing->notice_left_s = TOLD_S;
}

static void toggle_blur(Viewing *viewing, int *values) {
    if (quality_has((Quality){.preset = values[PREFER_PRESET]}, EFFECT_MOTION_BLUR)) {
        values[PREFER_MOTION_BLUR] = !values[PREFER_MOTION_BLUR];
        tell(viewing, values[PREFER_MOTION_BLUR] ? "Motion blur on" : "Motion blur off");
    } else {
        tell(viewing, "Motion blur needs the high preset");
    }
}

void viewing_handle(Viewing *viewing, Controls pressed, Preferences *preferences) {
    viewing->hud_hidden ^= (pressed & CONTROL_HUD) != 0;
    viewing->meter_shown ^= (pressed & CONTROL_METER) != 0;
    if (pressed & CONTROL_DEBUG_VIEW) {
        viewing->debug_view = (viewing->debug_view + 1) % DEBUG_VIEW_COUNT;
        tell(viewing, debug_view_names[viewing->debug_view]);
    }
    if (pressed & CONTROL_MOTION_BLUR) {
        toggle_blur(viewing, preferences->values);
    }
}

// The rate that is asked for, or else the most that the frame cap and the display let through.
static int reachable_fps(const int *values, const Window *window) {
    const int limits[] = {values[PREFER_FRAME_CAP], values[PREFER_VSYNC] ? window_refresh_hz(window) : 0};
    int fps = values[PREFER_TARGET_FPS];
    for (int i = 0; i < COUNT_OF(limits); i++) {
        fps = limits[i] > 0 ? min_int(fps, limits[i]) : fps;
    }
    return fps;
}

void viewing_pace(Viewing *viewing, const Preferences *preferences, const Display *display, float frame_s,
                  bool driving) {
    const int *values = preferences->values;
    viewing->lowest_scale =
        governor_scale_of(driving ? FEWEST_LINES_DRIVING : FEWEST_LINES_IN_MENUS, display->viewport.height);
    if (!values[PREFER_AUTOMATIC_SCALE]) {
        viewing->governor = (Governor){0};
    } else if (viewing->governor.scale == 0) {
        viewing->governor = governor_at(SCALE_FULL);
    } else if (frame_s > 0 && (driving || viewing->governor.scale >= viewing->lowest_scale)) {
        viewing->governor = governor_after(
            viewing->governor, frame_s, 1.0f / reachable_fps(values, display->window), viewing->lowest_scale);
    }
}

int viewing_render_scale(const Viewing *viewing, const Preferences *preferences) {
    return viewing->governor.scale > 0 ? max_int(viewing->governor.scale, viewing->lowest_scale)
                                       : preferences->values[PREFER_RENDER_SCALE];
}

Taste viewing_taste(const Viewing *viewing, const Preferences *preferences) {
    const int *values = preferences->values;
    return (Taste){
        .render_scale = viewing_render_scale(viewing, preferences) / PER_CENT,
        .widening_rad = glm_rad(values[PREFER_FIELD_OF_VIEW]),
        .shake = values[PREFER_SHAKE] / PER_CENT,
        .steady = values[PREFER_REDUCED_FLASHING],
        .colour_safe = values[PREFER_COLOUR_SAFE],
        .imperial = values[PREFER_UNITS] == UNITS_IMPERIAL,
    };
}

void viewing_apply(const Viewing *viewing, const Preferences *preferences, bool alone, Display *display) {
    const int *values = preferences->values;
    display->quality = (Quality){.preset = values[PREFER_PRESET]};
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        display->quality.without |= values[PREFER_EFFECTS + effect] ? 0 : 1U << effect;
    }
    display_set_taste(display, viewing_taste(viewing, preferences));
    float zoom = values[PREFER_INTERFACE_SCALE] / PER_CENT;
    display->painter->zoom = alone ? zoom : fminf(zoom, MOST_CROWDED_ZOOM);
    display->painter->text_zoom = zoom / display->painter->zoom;
    display->inspection = viewing->debug_view < INSPECT_COUNT ? viewing->debug_view : INSPECT_NOTHING;
}

void viewing_draw_lines(const Viewing *viewing, const Stage *stage, Painter *painter) {
    if (viewing->debug_view == DEBUG_COLLISION) {
        debug_lines_collision(painter, stage->panes[0].camera, game_world(stage->game),
                              game_shown(stage->game));
    } else if (viewing->debug_view == DEBUG_NAVIGATION) {
        debug_lines_navigation(painter, stage->panes[0].camera, game_world(stage->game),
                               game_shown(stage->game), stage->panes[0].rig.seat);
    }
}

void viewing_finish_frame(Viewing *viewing, Display *display, float elapsed_s) {
    Painter *painter = display->painter;
    painter->layer = LAYER_PLAIN;
    meter_record(&viewing->meter, elapsed_s);
    if (viewing->meter_shown) {
        meter_draw(&viewing->meter, painter, renderer_stats(display->renderer));
    }
    if (viewing->notice_left_s > 0) {
        LabelStyle style = style_body(16, COLOUR_TEXT, ALIGN_CENTRE);
        vec2s at = v2(painter->size.x / 2, painter->size.y - 110);
        painter->layer.opacity = ramp(0, TOLD_FADE_S, viewing->notice_left_s);
        style_notice(painter, at, style, viewing->notice);
        painter->layer = LAYER_PLAIN;
        viewing->notice_left_s -= elapsed_s;
    }
}
