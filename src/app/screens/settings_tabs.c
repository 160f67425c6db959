#include "app/screens/settings_tabs.h"

#include "ui/text_field.h"

#include <stdlib.h>
#include <string.h>

#define TABS_HEIGHT 48.0f
#define ROW_HEIGHT 48.0f
#define ROW_GAP 6.0f
#define SAMPLE_PITCH 30.0f
enum { ROWS_PER_COLUMN = 6, VOLUME_STEP = 5 };

static const int frame_caps[] = {0, 30, 60, 75, 90, 120, 144, 165, 240, 360};
static const int targets_fps[] = {30, 45, 60, 75, 90, 120, 144, 165, 240};
static const WindowSize window_sizes[] = {{3840, 2160}, {3440, 1440}, {2560, 1440},
                                          {2560, 1080}, {1920, 1080}, {1600, 900},
                                          {1280, 720},  {960, 540},   {640, 360}};

static const struct {
    const char *label, *blurb;
} effects[EFFECT_COUNT] = {
    [EFFECT_SHADOWS] = {"Shadows", "Cast by the sun and the moon."},
    [EFFECT_SSAO] = {"Ambient occlusion", "Soft shade in corners and under cars."},
    [EFFECT_REFLECTIONS] = {"Reflections", "In paint, water and wet roads."},
    [EFFECT_BLOOM] = {"Bloom", "The glow round bright lights."},
    [EFFECT_MOTION_BLUR] = {"Motion blur", "Smears what rushes past."},
    [EFFECT_PARTICLES] = {"Particles", "Smoke, dust, sparks and rain."},
    [EFFECT_FOG] = {"Fog", "Haze in the distance."},
    [EFFECT_NORMAL_MAPS] = {"Surface detail", "Bumps in tarmac, rock and brick."},
    [EFFECT_LIGHTS] = {"Lights", "From lanterns and headlamps."},
};

static const char *const volume_labels[VOLUME_COUNT] = {
    [VOLUME_MASTER] = "Master",     [VOLUME_ENGINES] = "Engines", [VOLUME_EFFECTS] = "Effects",
    [VOLUME_AMBIENCE] = "Ambience", [VOLUME_MUSIC] = "Music",
};

// Rows fill the left column, and then the right.
typedef struct {
    App *app;
    Ui *ui;
    int *values;
    Rect room;
    int count;
} Sheet;

static Rect next_row(Sheet *sheet) {
    int index = sheet->count++;
    Rect row = rect_half(sheet->room, index / ROWS_PER_COLUMN, WIDGET_GAP);
    return (Rect){row.x, row.y + index % ROWS_PER_COLUMN * (ROW_HEIGHT + ROW_GAP), row.width, ROW_HEIGHT};
}

// Of the row that was laid out last.
static void explain(const Sheet *sheet, const char *blurb) {
    if (ui_last_has_focus(sheet->ui)) {
        parts_blurb(sheet->app, blurb);
    }
}

static bool toggle(Sheet *sheet, const char *label, Preference preference, const char *blurb) {
    bool on = sheet->values[preference];
    bool flipped = widget_toggle(sheet->ui, next_row(sheet), label, &on);
    sheet->values[preference] = on;
    explain(sheet, blurb);
    return flipped;
}

static Phrase per_cent(int value) {
    return phrase("%d%%", value);
}

static Phrase degrees(int value) {
    return phrase("%s%d°", value > 0 ? "+" : value < 0 ? "−" : "", abs(value));
}

static void slider(Sheet *sheet, const char *label, Preference preference, int step, Phrase (*format)(int)) {
    const SettingField *field = &sheet->app->preferences.fields[preference];
    widget_range(sheet->ui, next_row(sheet), label, &sheet->values[preference],
                 (Range){field->low, field->high, step, format});
}

// The file may hold a rate that is between two of `rates`.
static void frame_rate(Sheet *sheet, const char *label, Preference preference, const int *rates, int count) {
    int *fps = &sheet->values[preference], lower = *fps, higher = *fps;
    for (int i = 0; i < count; i++) {
        lower = rates[i] < *fps ? rates[i] : lower;
        higher = rates[count - 1 - i] > *fps ? rates[count - 1 - i] : higher;
    }
    int step = widget_steps(sheet->ui, next_row(sheet), label, *fps ? phrase("%d fps", *fps).text : "None",
                            lower != *fps, higher != *fps);
    *fps = (int[]){lower, *fps, higher}[step + 1];
}

Phrase settings_name_size(WindowSize size) {
    return phrase("%d × %d", size.width, size.height);
}

int settings_list_sizes(const Window *window, WindowSize sizes[SETTINGS_MOST_SIZES]) {
    WindowDisplay displays[MAX_DISPLAYS] = {0};
    window_displays(displays);
    WindowMode mode = window_mode(window);
    const WindowDisplay *display = &displays[min_int(mode.display, MAX_DISPLAYS - 1)];
    if (mode.fullscreen) {
        memcpy(sizes, display->resolutions, sizeof display->resolutions);
        return display->resolution_count;
    }
    int count = 0;
    for (const WindowSize *size = window_sizes; size < window_sizes + COUNT_OF(window_sizes); size++) {
        if (size->width <= display->desktop.width && size->height <= display->desktop.height) {
            sizes[count++] = *size;
        }
    }
    return count;
}

void settings_try(App *app, WindowMode mode) {
    Error error;
    bool applied = monitor_try(&app->settings.monitor, mode, &error);
    app->settings.next_page = applied ? SETTINGS_TRIAL : SETTINGS_TABS;
    if (!applied) {
        app_complain(app, &error);
    }
}

static void pick_display(Sheet *sheet, WindowMode mode) {
    WindowDisplay displays[MAX_DISPLAYS];
    int count = window_displays(displays);
    Phrase shown = phrase("%d of %d", mode.display + 1, count);
    int step = widget_steps(sheet->ui, next_row(sheet), "Display", shown.text, count > 1, count > 1);
    explain(sheet, mode.display_name[0] ? mode.display_name : "The screen that the game is on.");
    if (step != 0 && count > 1) {
        mode.display = wrap_int(mode.display + step, count);
        mode.display_name[0] = '\0';
        mode.size = mode.fullscreen ? (WindowSize){0} : mode.size;
        settings_try(sheet->app, mode);
    }
}

static void display_tab(Sheet *sheet) {
    App *app = sheet->app;
    WindowMode mode = window_mode(app->display.window);
    bool fullscreen = mode.fullscreen;
    if (widget_toggle(sheet->ui, next_row(sheet), "Full screen", &fullscreen)) {
        WindowMode other = mode;
        other.fullscreen = fullscreen;
        other.size = monitor_preferred(&app->preferences, fullscreen).size;
        settings_try(app, other);
    }
    pick_display(sheet, mode);
    if (widget_link(sheet->ui, next_row(sheet), "Resolution", settings_name_size(mode.size).text)) {
        app->settings.next_page = SETTINGS_SIZES;
    }
    if (toggle(sheet, "Vsync", PREFER_VSYNC, "Waits for the display, so that the picture never tears.")) {
        window_set_vsync(app->display.window, sheet->values[PREFER_VSYNC]);
    }
    frame_rate(sheet, "Frame cap", PREFER_FRAME_CAP, frame_caps, COUNT_OF(frame_caps));
    explain(sheet, "Fewer frames keep a laptop cool and quiet.");
    slider(sheet, "Interface scale", PREFER_INTERFACE_SCALE, 5, per_cent);
    explain(sheet, "The size of the menus, the HUD and their text.");
}

static void effect_row(Sheet *sheet, Effect effect) {
    Preset needed = sheet->values[PREFER_PRESET];
    while (!quality_has((Quality){.preset = needed}, effect)) {
        needed++;
    }
    if (needed == (Preset)sheet->values[PREFER_PRESET]) {
        toggle(sheet, effects[effect].label, PREFER_EFFECTS + effect, effects[effect].blurb);
        return;
    }
    Rect row = next_row(sheet);
    widget_row(sheet->ui, row, effects[effect].label, BUTTON_PLAIN);
    label_draw(sheet->ui->painter, v2(rect_right(row) - 20, rect_centre(row).y),
               style_body(16, colour_faded(COLOUR_MUTED, 0.7f), ALIGN_RIGHT),
               phrase("Needs %s", phrase_sentence(preset_names[needed]).text).text);
    explain(sheet, effects[effect].blurb);
}

static void graphics_tab(Sheet *sheet) {
    App *app = sheet->app;
    parts_preference(app, next_row(sheet), "Preset", PREFER_PRESET);
    explain(sheet, "How far you see in detail, and which effects there can be.");
    toggle(sheet, "Automatic scale", PREFER_AUTOMATIC_SCALE, "Draws fewer pixels when the frame rate drops.");
    if (sheet->values[PREFER_AUTOMATIC_SCALE]) {
        frame_rate(sheet, "Hold", PREFER_TARGET_FPS, targets_fps, COUNT_OF(targets_fps));
        explain(sheet, phrase("The scene is now drawn at %d%%.",
                              viewing_render_scale(&app->viewing, &app->preferences))
                           .text);
    } else {
        slider(sheet, "Render scale", PREFER_RENDER_SCALE, SCALE_STEP, per_cent);
        explain(sheet, "Of the scene alone: text stays sharp.");
    }
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        effect_row(sheet, effect);
    }
}

static void draw_samples(Painter *painter, Rect top, Rect bottom) {
    style_glass(painter, (Rect){top.x, top.y, top.width, rect_bottom(bottom) - top.y});
    vec2s at = v2(top.x + 20, rect_centre(top).y + 4);
    const struct {
        const char *text;
        PaletteTone tone;
    } words[] = {{"−0.250", TONE_GAIN},
                 {"+0.250", TONE_LOSS},
                 {"Gold", TONE_GOLD},
                 {"Silver", TONE_SILVER},
                 {"Bronze", TONE_BRONZE}};
    for (int i = 0; i < COUNT_OF(words); i++) {
        Colour colour = palette_colour(painter->taste, words[i].tone);
        at.x += label_draw(painter, at, style_value(18, colour, ALIGN_LEFT), words[i].text) + 20;
    }
    Paints paints = game_paints();
    for (int i = 0; i < paints.count; i++) {
        style_paint_dot(painter, v2(top.x + (i + 1) * SAMPLE_PITCH, rect_centre(bottom).y - 4), 10,
                        paints.colours[i]);
    }
}

static void comfort_tab(Sheet *sheet) {
    slider(sheet, "Field of view", PREFER_FIELD_OF_VIEW, 2, degrees);
    explain(sheet, "Added to every camera that you drive from.");
    slider(sheet, "Camera shake", PREFER_SHAKE, 10, per_cent);
    explain(sheet, "On impacts and rough ground.");
    toggle(sheet, "Reduced flashing", PREFER_REDUCED_FLASHING,
           "No lightning, and no light that pulses or flickers.");
    toggle(sheet, "Colour-blind palette", PREFER_COLOUR_SAFE,
           "For times, medals, warnings, paints and the map.");
    Rect top = next_row(sheet);
    draw_samples(sheet->ui->painter, top, next_row(sheet));
}

static void sound_tab(Sheet *sheet) {
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        slider(sheet, volume_labels[volume], PREFER_VOLUMES + volume, VOLUME_STEP, per_cent);
        sheet->app->sound.auditioning |=
            ui_last_has_focus(sheet->ui) && (volume == VOLUME_ENGINES || volume == VOLUME_AMBIENCE);
    }
}

static void player_tab(Sheet *sheet) {
    text_field(sheet->ui, next_row(sheet),
               (TextField){"Name", "Player", sheet->app->preferences.texts.name, NAME_SIZE, BUTTON_PLAIN});
    explain(sheet, "For records and LAN games, from your next round or game.");
    const char *const units[UNITS_COUNT] = {"Metric (km/h)", "Imperial (mph)"};
    widget_choice(sheet->ui, next_row(sheet), "Units", &sheet->values[PREFER_UNITS], units, UNITS_COUNT);
    explain(sheet, "For speeds and distances.");
}

static const char *const tab_names[] = {"Display", "Graphics", "Comfort", "Sound", "Player"};
static void (*const tabs[COUNT_OF(tab_names)])(Sheet *sheet) = {display_tab, graphics_tab, comfort_tab,
                                                                sound_tab, player_tab};

void settings_run_tabs(App *app, Rect room) {
    Ui *ui = &app->ui;
    Rect strip = {room.x, room.y, room.width, TABS_HEIGHT};
    if (widget_tabs(ui, strip, &app->settings.tab, tab_names, COUNT_OF(tab_names))) {
        ui_focus(ui, min_int(ui->focus, 1));
    }
    ui_name(ui, "Tabs");
    room.y += TABS_HEIGHT + 2 * ROW_GAP;
    tabs[app->settings.tab](&(Sheet){.app = app, .ui = ui, .values = app->preferences.values, .room = room});
}
