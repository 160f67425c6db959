#include "app/screens/parts.h"

#include "modes/modes.h"
#include "session/match.h"

#include <ctype.h>
#include <string.h>

#define MAX_WIDTH 1640.0f
#define MAX_HEIGHT 800.0f
#define MARGIN 48.0f
#define SIDE_MARGIN 64.0f
// What the screens are laid out to fill. A larger interface takes its room from the margins.
#define MIN_AREA_WIDTH (PAINTER_MIN_WIDTH - 2 * SIDE_MARGIN)
#define MIN_AREA_HEIGHT (PAINTER_MIN_HEIGHT - 2 * MARGIN)
#define MESSAGE_WIDTH 480.0f
#define MESSAGE_PADDING 20.0f
#define BLURB_WIDTH 640.0f
#define TURNTABLE_FIRST_RAD 3.7f
#define TURNTABLE_RADPS 0.35f
#define VEIL_OPACITY 0.62f
enum { MAX_HINTS = 8 };

Rect parts_area(const App *app) {
    Rect area = painter_area(app->display.painter, MAX_WIDTH, 0);
    return rect_around(rect_centre(area), fmaxf(area.width - 2 * SIDE_MARGIN, MIN_AREA_WIDTH),
                       fmaxf(fminf(area.height, MAX_HEIGHT) - 2 * MARGIN, MIN_AREA_HEIGHT));
}

void parts_shade(App *app) {
    float left = parts_area(app).x;
    style_side_shade(app->display.painter, left + COLUMN_WIDTH * 0.25f, left + COLUMN_WIDTH * 1.7f);
}

void parts_veil(App *app) {
    app->display.painter->layer = LAYER_PLAIN;
    painter_fill(app->display.painter, colour_faded(COLOUR_NIGHT, VEIL_OPACITY));
}

void parts_heading(App *app, const char *caption, const char *title) {
    Rect area = parts_area(app);
    label_draw(app->display.painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               phrase_capitals(caption).text);
    label_draw(app->display.painter, v2(area.x, area.y + 48), style_display(56, COLOUR_TEXT, ALIGN_LEFT),
               title);
}

bool parts_preference(App *app, Rect rect, const char *label, Preference preference) {
    const SettingField *field = &app->preferences.fields[preference];
    int *value = &app->preferences.values[preference];
    return field->names ? widget_choice(&app->ui, rect, label, value, field->names, field->high + 1)
                        : widget_stepper(&app->ui, rect, label, value, field->low, field->high);
}

bool parts_mode(App *app, Rect rect, int *mode) {
    const char *titles[MODE_COUNT];
    for (int i = 0; i < MODE_COUNT; i++) {
        titles[i] = modes[i]->title;
    }
    return widget_choice(&app->ui, rect, "Mode", mode, titles, MODE_COUNT);
}

bool parts_theme(App *app, Rect rect, int *theme, bool from_file) {
    const char *names[1 + THEME_COUNT] = {from_file ? "the file's" : "by seed"};
    memcpy(&names[1], theme_names, sizeof theme_names);
    int choice = *theme - THEME_BY_SEED;
    bool changed = widget_choice(&app->ui, rect, "Theme", &choice, names, COUNT_OF(names));
    *theme = choice + THEME_BY_SEED;
    return changed;
}

bool parts_offers_cars(const Mode *mode) {
    int first = match_next_model(mode, 0, 0);
    return match_next_model(mode, first, 1) != first;
}

bool parts_offers_bodies(App *app, const Mode *mode) {
    return app->bodies.count > 0 && car_model_class(sofa_seat(app, 0, mode).car_model) == CAR_CLASS_WHEELED;
}

void parts_car_rows(App *app, Rect *row, float gap, const Mode *mode) {
    const char *title = app->car_specs[sofa_seat(app, 0, mode).car_model].title;
    int step = parts_offers_cars(mode)
                   ? widget_steps(&app->ui, rect_next_row(row, gap), "Car", title, true, true)
                   : 0;
    if (step != 0) {
        sofa_step_car(app, 0, mode, step);
    }
    if (parts_offers_bodies(app, mode)) {
        bodies_row(&app->bodies, &app->ui, rect_next_row(row, gap), &app->preferences.values[PREFER_BODY]);
    }
}

void parts_settings_buttons(App *app, Rect row) {
    if (widget_button(&app->ui, rect_half(row, 0, WIDGET_GAP), "Options", BUTTON_PLAIN)) {
        settings_open(app);
    }
    if (widget_button(&app->ui, rect_half(row, 1, WIDGET_GAP), "Controls", BUTTON_PLAIN)) {
        controls_open(app);
    }
}

const Favourites *parts_read_favourites(App *app) {
    Error error;
    if (!favourites_load(&app->favourites, &error)) {
        app_complain(app, &error);
    }
    return &app->favourites;
}

void parts_star(App *app, Favourite favourite, bool starred) {
    Error error;
    if (!favourites_set(&app->favourites, favourite, starred, &error)) {
        app_complain(app, &error);
    }
}

void parts_reset_turntable(App *app) {
    app->turntable_rad = TURNTABLE_FIRST_RAD;
}

void parts_turn_turntable(App *app, double elapsed_s) {
    app->turntable_rad = wrap_around(app->turntable_rad + TURNTABLE_RADPS * (float)elapsed_s, TAU);
}

void parts_blurb(App *app, const char *text) {
    Rect area = parts_area(app);
    LabelStyle style = style_body(16, COLOUR_TEXT, ALIGN_RIGHT);
    style.max_width = BLURB_WIDTH;
    style_notice(app->display.painter, v2(rect_right(area), rect_bottom(area)), style, text);
}

void parts_message(App *app) {
    Error shown = app->message;
    if (!shown.message[0]) {
        return;
    }
    if (strcspn(shown.message, ".:") > strcspn(shown.message, " ")) { // a name is left as it was typed
        shown.message[0] = (char)toupper((unsigned char)shown.message[0]);
    }
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    LabelStyle style = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = MESSAGE_WIDTH - 2 * MESSAGE_PADDING;
    float height = label_paragraph_height(painter, style, shown.message) + 2 * MESSAGE_PADDING;
    Rect panel = {rect_right(area) - MESSAGE_WIDTH, area.y, MESSAGE_WIDTH, height};
    style_glass(painter, panel);
    painter_outline(painter, panel, STYLE_RADIUS, 2, COLOUR_ALERT);
    label_paragraph(painter, v2(panel.x + MESSAGE_PADDING, panel.y + MESSAGE_PADDING + style.size / 2), style,
                    shown.message);
}

void parts_figure(Painter *painter, vec2s at, const char *caption, const char *figure) {
    label_draw(painter, at, style_caption(COLOUR_MUTED, ALIGN_LEFT), caption);
    label_draw(painter, v2(at.x, at.y + 23), style_body(19, COLOUR_TEXT, ALIGN_LEFT), figure);
}

typedef struct {
    Phrase keys[MAX_HINTS];
    Prompt prompts[MAX_HINTS];
} Prompts;

static Phrase keys_for(const Input *input, Controls controls) {
    Controls lowest = controls & -controls, rest = controls & ~lowest;
    ControlName first = input_name(input, lowest), second = input_name(input, rest ? rest : lowest);
    return strcmp(first.text, second.text) == 0 ? phrase("%s", first.text)
                                                : phrase("%s %s", first.text, second.text);
}

static void name_keys(const App *app, const Hint *hints, int count, Prompts *out) {
    assert(count <= MAX_HINTS);
    for (int i = 0; i < count; i++) {
        out->keys[i] = keys_for(app->input, hints[i].controls);
        out->prompts[i] = (Prompt){out->keys[i].text, hints[i].action};
    }
}

void parts_hints(App *app, vec2s at, Align align, const Hint *hints, int count) {
    Prompts named;
    name_keys(app, hints, count, &named);
    style_prompts(app->display.painter, at, align, named.prompts, count);
}

float parts_hints_width(const App *app, const Hint *hints, int count) {
    Prompts named;
    name_keys(app, hints, count, &named);
    return style_prompts_width(app->display.painter, named.prompts, count);
}

void parts_hints_on_glass(App *app, vec2s centre, const Hint *hints, int count) {
    painter_panel(app->display.painter, rect_around(centre, parts_hints_width(app, hints, count) + 32, 48),
                  STYLE_RADIUS, COLOUR_GLASS);
    parts_hints(app, centre, ALIGN_CENTRE, hints, count);
}

void parts_footer(App *app, const Hint *hints, int count) {
    Rect area = parts_area(app);
    parts_hints(app, v2(area.x, rect_bottom(area)), ALIGN_LEFT, hints, count);
}

Phrase parts_extent(Taste taste, const Minimap *map) {
    return map->setting == SETTING_COURT ? phrase("%s wide", phrase_height(taste, map->length_m).text)
                                         : phrase_distance(taste, map->length_m, 2);
}

const char *parts_rise(const Minimap *map) {
    return map->setting == SETTING_COURT ? "HEIGHT" : "CLIMB";
}

Phrase parts_course_name(const Course *course) {
    return course->from_file ? phrase("%s", course->track.name) : phrase("Seed %u", course->seed);
}
