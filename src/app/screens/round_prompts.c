#include "app/screens/round_prompts.h"

#include "app/screens/round.h"
#include "core/text.h"
#include "sim/pod.h"

#include <string.h>

// The first time, the controls stay for this long after the green light.
#define BRIEFING_S 6.0f
#define FADE_S 0.3f
#define ROW_HEIGHT 36.0f
#define PADDING 14.0f
// The HUD's lower corners take this share of a pane's width, and what lies between them this share of its
// height.
#define CORNERS_SHARE 0.5f
#define FOOT_SHARE 0.1f
// In a lower pane the controls shrink, so as to leave the car in sight.
#define FULL_SIZE_HEIGHT 520.0f
#define NOTICE_WIDTH 400.0f
#define NOTICE_HEIGHT 76.0f
enum { MAX_PROMPTS = 8 };

typedef struct {
    Phrase keys[MAX_PROMPTS];
    Prompt prompts[MAX_PROMPTS];
    int count;
} Briefing;

ControlName prompts_key(const App *app, int player, Control control) {
    return sofa_count(app) > 1 ? devices_name(input_devices(app->input), player, control)
                               : input_name(app->input, control);
}

static const Device *device_of(const App *app, int player) {
    const Devices *devices = input_devices(app->input);
    return sofa_count(app) > 1 ? devices_of_player(devices, player) : &devices->slots[devices->last_used];
}

const char *prompts_device_name(const App *app, int player) {
    return devices_is_missing(input_devices(app->input), player) ? "No controller"
                                                                 : device_of(app, player)->profile->name;
}

static bool is_driven_by_hand(const App *app) {
    return !app->options->autopilot && !round_is_watched(app);
}

void prompts_begin_round(App *app) {
    int *shown =
            &app->preferences.values[round_is_aimed(app) ? PREFER_TAG_CONTROLS_SHOWN : PREFER_CONTROLS_SHOWN],
        before = *shown;
    app->briefed_players = 0;
    if (!is_driven_by_hand(app) || app->tested_by || app->viewing.hud_hidden) {
        return;
    }
    for (int player = 0; player < sofa_count(app); player++) {
        int kind = 1 << device_of(app, player)->profile->kind;
        if (!(before & kind) && !devices_is_missing(input_devices(app->input), player)) {
            app->briefed_players |= 1U << player;
            *shown |= kind;
        }
    }
}

// A stick that does both is named once.
static void add_prompt(Briefing *briefing, ControlName first, ControlName second, const char *action) {
    bool pair = second.text[0] && strcmp(first.text, second.text) != 0;
    if (first.text[0]) {
        Phrase *key = &briefing->keys[briefing->count];
        *key = pair ? phrase("%s %s", first.text, second.text) : phrase("%s", first.text);
        briefing->prompts[briefing->count++] = (Prompt){key->text, action};
    }
}

static void list_controls(const App *app, int player, Briefing *briefing) {
    static const struct {
        Control first, second;
        const char *action;
    } controls[] = {
        {CONTROL_THROTTLE, CONTROL_THROTTLE, "Drive"},       {CONTROL_BRAKE, CONTROL_BRAKE, "Brake"},
        {CONTROL_STEER_LEFT, CONTROL_STEER_RIGHT, "Steer"},  {CONTROL_SHIFT_DOWN, CONTROL_SHIFT_UP, "Gears"},
        {CONTROL_HANDBRAKE, CONTROL_HANDBRAKE, "Handbrake"}, {CONTROL_RESET, CONTROL_RESET, "Reset"},
        {CONTROL_CAMERA, CONTROL_CAMERA, "Camera"},          {CONTROL_USE_ITEM, CONTROL_USE_ITEM, "Item"},
    };
    static_assert(COUNT_OF(controls) <= MAX_PROMPTS, "a briefing holds them all");
    bool shifts = input_devices(app->input)->aids[player][AID_MANUAL_GEARS];
    bool has_items = twist_value(&game_world(app->race.game)->setup.twists, TWIST_ITEMS);
    Controls unused = (shifts ? 0 : CONTROL_SHIFT_DOWN) | (has_items ? 0 : CONTROL_USE_ITEM);
    briefing->count = 0;
    for (int i = 0; i < COUNT_OF(controls); i++) {
        if (!(controls[i].first & unused)) {
            add_prompt(briefing, prompts_key(app, player, controls[i].first),
                       prompts_key(app, player, controls[i].second), controls[i].action);
        }
    }
}

static void list_pod_controls(const App *app, int player, Briefing *briefing) {
    const ControlName none = {0};
    DeviceKind kind = device_of(app, player)->profile->kind;
    ControlName move = prompts_key(app, player, CONTROL_FORWARD);
    if (device_kind_is_keys(kind)) {
        text_copy(move.text, sizeof move.text,
                  phrase("%s %s %s %s", move.text, prompts_key(app, player, CONTROL_STRAFE_LEFT).text,
                         prompts_key(app, player, CONTROL_BACKWARD).text,
                         prompts_key(app, player, CONTROL_STRAFE_RIGHT).text)
                      .text);
    }
    bool has_mouse = kind == DEVICE_KEYBOARD || kind == DEVICE_LEFT_KEYS;
    briefing->count = 0;
    add_prompt(briefing, move, none, "Move");
    add_prompt(briefing, has_mouse ? (ControlName){"Mouse"} : prompts_key(app, player, CONTROL_AIM_LEFT),
               has_mouse ? none : prompts_key(app, player, CONTROL_AIM_RIGHT), "Aim");
    add_prompt(briefing, prompts_key(app, player, CONTROL_FIRE), none, "Fire");
    if (world_ring(game_world(app->race.game)) > 0) {
        add_prompt(briefing, prompts_key(app, player, CONTROL_PREVIOUS_FREQUENCY),
                   prompts_key(app, player, CONTROL_NEXT_FREQUENCY), "Shift: only like colours hit");
    }
    add_prompt(briefing, prompts_key(app, player, CONTROL_SCORES), none, "Scores");
    add_prompt(briefing, prompts_key(app, player, CONTROL_POD_VIEW), none, "View");
}

// In one row or two, between the map and the dial, and smaller if need be.
static void draw_briefing(Painter painter, Rect pane, const Briefing *briefing) {
    const Prompt *prompts = briefing->prompts;
    float room = pane.width * (1 - CORNERS_SHARE), most = fminf(pane.height / FULL_SIZE_HEIGHT, 1);
    int rows = style_prompts_width(&painter, prompts, briefing->count) + 2 * PADDING > room / most ? 2 : 1;
    int upper = (briefing->count + rows - 1) / rows, lower = briefing->count - upper;
    float width = 2 * PADDING + fmaxf(style_prompts_width(&painter, prompts, upper),
                                      style_prompts_width(&painter, prompts + upper, lower));
    float scale = fminf(room / width, most), height = rows * ROW_HEIGHT + PADDING;
    painter = painter_scaled(&painter, scale);
    vec2s centre =
        v2(rect_centre(pane).x / scale, (rect_bottom(pane) - FOOT_SHARE * pane.height) / scale - height / 2);
    painter_panel(&painter, rect_around(centre, width, height), STYLE_RADIUS, COLOUR_GLASS);
    centre.y -= (rows - 1) * ROW_HEIGHT / 2;
    style_prompts(&painter, centre, ALIGN_CENTRE, prompts, upper);
    style_prompts(&painter, v2(centre.x, centre.y + ROW_HEIGHT), ALIGN_CENTRE, prompts + upper, lower);
}

void prompts_draw_missing(Painter *painter, vec2s centre, const char *name) {
    LabelStyle title = style_display(21, COLOUR_TEXT, ALIGN_CENTRE);
    title.max_width = NOTICE_WIDTH - 2 * PADDING;
    style_glass(painter, rect_around(centre, NOTICE_WIDTH, NOTICE_HEIGHT));
    label_draw(painter, v2(centre.x, centre.y - 13), title, phrase("%s has no controller", name).text);
    label_draw(painter, v2(centre.x, centre.y + 16), style_body(15, COLOUR_ACCENT, ALIGN_CENTRE),
               "Plug one in, or press a button on a spare one.");
}

void prompts_draw(App *app, const Pane *pane) {
    Painter *painter = app->display.painter;
    Rect rect = stage_pane_rect(&app->race, pane, painter);
    bool first_time = app->briefed_players >> pane->player & 1;
    if (!is_driven_by_hand(app)) {
        return;
    }
    if (devices_is_missing(input_devices(app->input), pane->player)) {
        prompts_draw_missing(painter, rect_centre(rect),
                             game_world(app->race.game)->setup.seats[pane->rig.seat].name);
        return;
    }
    float left_s = (first_time ? BRIEFING_S : 0) - game_time_s(app->race.game);
    if (left_s > 0 && (first_time || stage_is_split(&app->race))) {
        Briefing briefing;
        (round_is_aimed(app) ? list_pod_controls : list_controls)(app, pane->player, &briefing);
        Painter faded = *painter;
        faded.layer.opacity = ramp(0, FADE_S, left_s);
        draw_briefing(faded, rect, &briefing);
    }
}

void prompts_offer_seat(App *app) {
    if (!app->pressed || app->event.player != NO_PLAYER) {
        return;
    }
    int player = devices_stand_in(input_devices(app->input), app->event.device);
    if (player != NO_PLAYER) {
        app->pressed = 0;
        ui_take(&app->ui, app->ui.event.type);
        app_notify(app, "%s is now on %s.", sofa_choices(app, player).name, prompts_device_name(app, player));
    }
}
