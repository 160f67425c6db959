#include "app/preferences.h"

#include "app/game.h"
#include "app/governor.h"
#include "app/sound.h"
#include "core/text.h"
#include "model/library.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_LAPS = 3, FIRST_BOTS = 7, FIRST_VOLUME = 80, FIRST_FPS = 60, FIRST_FPS_ON_LOW = 30 };

static const char *const unit_names[UNITS_COUNT] = {"km/h", "mph"};

static const char *const effect_keys[EFFECT_COUNT] = {
    [EFFECT_SHADOWS] = "shadows",
    [EFFECT_SSAO] = "ssao",
    [EFFECT_REFLECTIONS] = "reflections",
    [EFFECT_BLOOM] = "bloom",
    [EFFECT_MOTION_BLUR] = "motion_blur",
    [EFFECT_PARTICLES] = "particles",
    [EFFECT_FOG] = "fog",
    [EFFECT_NORMAL_MAPS] = "normal_maps",
    [EFFECT_LIGHTS] = "lights",
};

static const char *const volume_keys[VOLUME_COUNT] = {
    [VOLUME_MASTER] = "master_volume",   [VOLUME_ENGINES] = "engines_volume",
    [VOLUME_EFFECTS] = "effects_volume", [VOLUME_AMBIENCE] = "ambience_volume",
    [VOLUME_MUSIC] = "music_volume",
};

typedef struct {
    SettingField field;
    int first;
} Row;

static void describe(Preferences *preferences, Preset first_preset) {
    bool is_slow = first_preset == PRESET_LOW;
    Row rows[PREFERENCE_COUNT] = {
        [PREFER_CAR] = {{"car", 0, CAR_MODEL_COUNT - 1, car_model_names}, 0},
        [PREFER_PAINT] = {{"paint", 0, game_paints().count - 1, NULL}, 0},
        [PREFER_BODY] = {{"body", 0, INT32_MAX, NULL}, 0},
        [PREFER_CAMERA] = {{"camera", 0, CAMERA_KIND_COUNT - 1, camera_names}, CAMERA_CHASE},
        [PREFER_LAPS] = {{"laps", 1, MAX_LAPS, NULL}, FIRST_LAPS},
        [PREFER_BOTS] = {{"bots", 0, MAX_SEATS - 1, NULL}, FIRST_BOTS},
        [PREFER_SKILL] = {{"skill", 0, SKILL_COUNT - 1, skill_names}, SKILL_NORMAL},
        [PREFER_CONTROLS_SHOWN] = {{"controls_shown", 0, UINT8_MAX, NULL}, 0},
        [PREFER_TAG_CONTROLS_SHOWN] = {{"tag_controls_shown", 0, UINT8_MAX, NULL}, 0},
        [PREFER_FULLSCREEN] = {{"fullscreen", 0, 1, NULL}, 0},
        [PREFER_DISPLAY] = {{"display", 0, MAX_DISPLAYS - 1, NULL}, 0},
        [PREFER_WINDOW_WIDTH] = {{"window_width", 0, LONGEST_SIDE, NULL}, 0},
        [PREFER_WINDOW_HEIGHT] = {{"window_height", 0, LONGEST_SIDE, NULL}, 0},
        [PREFER_SCREEN_WIDTH] = {{"screen_width", 0, LONGEST_SIDE, NULL}, 0},
        [PREFER_SCREEN_HEIGHT] = {{"screen_height", 0, LONGEST_SIDE, NULL}, 0},
        [PREFER_VSYNC] = {{"vsync", 0, 1, NULL}, 1},
        [PREFER_FRAME_CAP] = {{"frame_cap", 0, 500, NULL}, 0},
        [PREFER_PRESET] = {{"preset", 0, PRESET_COUNT - 1, preset_names}, first_preset},
        [PREFER_AUTOMATIC_SCALE] = {{"automatic_scale", 0, 1, NULL}, is_slow},
        [PREFER_RENDER_SCALE] = {{"render_scale", SCALE_LOWEST, SCALE_FULL, NULL}, SCALE_FULL},
        [PREFER_TARGET_FPS] = {{"target_fps", 20, 500, NULL}, is_slow ? FIRST_FPS_ON_LOW : FIRST_FPS},
        [PREFER_FIELD_OF_VIEW] = {{"field_of_view", -16, 24, NULL}, 0},
        [PREFER_SHAKE] = {{"camera_shake", 0, 100, NULL}, 50},
        [PREFER_REDUCED_FLASHING] = {{"reduced_flashing", 0, 1, NULL}, 0},
        [PREFER_COLOUR_SAFE] = {{"colour_safe", 0, 1, NULL}, 0},
        [PREFER_INTERFACE_SCALE] = {{"interface_scale", 70, 125, NULL}, 100},
        [PREFER_UNITS] = {{"units", 0, UNITS_COUNT - 1, unit_names}, UNITS_METRIC},
    };
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        rows[PREFER_EFFECTS + effect] = (Row){{effect_keys[effect], 0, 1, NULL}, 1};
    }
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        rows[PREFER_VOLUMES + volume] = (Row){{volume_keys[volume], 0, VOLUME_FULL, NULL}, FIRST_VOLUME};
    }
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        preferences->fields[i] = rows[i].field;
        preferences->stored[i] = preferences->firsts[i] = rows[i].first;
    }
}

static void obey(int *values, const Options *options) {
    const struct {
        Preference preference;
        int value;
    } given[] = {
        {PREFER_CAR, options->car_model},
        {PREFER_BODY, options->body ? model_body_id(options->body) : OPTION_UNSET},
        {PREFER_CAMERA, options->camera},
        {PREFER_LAPS, options->laps},
        {PREFER_BOTS, options->bots},
        {PREFER_SKILL, options->skill},
        {PREFER_PRESET, options->preset},
        {PREFER_RENDER_SCALE, options->render_scale},
        {PREFER_AUTOMATIC_SCALE, options->render_scale == OPTION_UNSET ? OPTION_UNSET : 0},
    };
    for (int i = 0; i < COUNT_OF(given); i++) {
        if (given[i].value != OPTION_UNSET) {
            values[given[i].preference] = given[i].value;
        }
    }
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        values[PREFER_EFFECTS + effect] &= !(options->without & 1U << effect);
    }
}

bool preferences_load(Preferences *preferences, const Options *options, Preset first_preset, Error *error) {
    describe(preferences, first_preset);
    PreferredTexts *texts = &preferences->texts;
    const char *user = getenv("USER");
    *texts = (PreferredTexts){0};
    text_copy(texts->name, sizeof texts->name, user && user[0] ? user : "Player");
    SettingsFile *file = &preferences->file;
    *file = (SettingsFile){.fields = preferences->fields,
                           .field_count = PREFERENCE_COUNT,
                           .texts = {{"name", texts->name, sizeof texts->name},
                                     {"address", texts->address, sizeof texts->address},
                                     {"display_name", texts->display, sizeof texts->display}},
                           .left_alone = true};
    bool loaded = file_player_path(FOLDER_CONFIG, "settings.json", file->path, error) &&
                  settings_load(file, preferences->stored, error);
    memcpy(preferences->values, preferences->stored, sizeof preferences->values);
    obey(preferences->values, options);
    memcpy(preferences->seen, preferences->values, sizeof preferences->seen);
    preferences->stored_texts = *texts;
    return loaded;
}

void preferences_restore(Preferences *preferences) {
    for (int i = PREFER_VSYNC; i < PREFERENCE_COUNT; i++) {
        preferences->values[i] = preferences->firsts[i];
    }
}

bool preferences_save(Preferences *preferences, Error *error) {
    bool changed = !preferences->file.exists ||
                   memcmp(&preferences->texts, &preferences->stored_texts, sizeof preferences->texts) != 0;
    preferences->stored_texts = preferences->texts;
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        if (preferences->values[i] != preferences->seen[i]) {
            preferences->stored[i] = preferences->seen[i] = preferences->values[i];
            changed = true;
        }
    }
    preferences->file.exists = true; // even after a failure, which is then told once and not on every screen
    return !changed || settings_save(&preferences->file, preferences->stored, error);
}
