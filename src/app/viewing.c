#include "app/viewing.h"

#include "ui/style.h"
#include "view/debug_lines.h"

#define TOLD_S 2.0f
#define TOLD_FADE_S 0.3f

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

void viewing_apply(const Viewing *viewing, const Preferences *preferences, unsigned without,
                   Display *display) {
    without |= preferences->values[PREFER_MOTION_BLUR] ? 0 : 1U << EFFECT_MOTION_BLUR;
    display->quality = (Quality){preferences->values[PREFER_PRESET], without};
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
        style_glass(painter, rect_around(at, label_width(painter, style, viewing->notice) + 32, 36));
        label_draw(painter, at, style, viewing->notice);
        painter->layer = LAYER_PLAIN;
        viewing->notice_left_s -= elapsed_s;
    }
}
