#include "app/preferences.h"

#include "app/game.h"
#include "app/sound.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_LAPS = 3, FIRST_BOTS = 7, FIRST_VOLUME = 80 };

bool preferences_load(Preferences *preferences, const Options *options, Preset first_preset, Error *error) {
    const struct {
        SettingField field;
        int first, given;
    } rows[PREFERENCE_COUNT] = {
        [PREFER_CAR] = {{"car", 0, CAR_MODEL_COUNT - 1, car_model_names}, 0, options->car_model},
        [PREFER_PAINT] = {{"paint", 0, game_paints().count - 1, NULL}, 0, OPTION_UNSET},
        [PREFER_CAMERA] = {{"camera", 0, CAMERA_KIND_COUNT - 1, camera_names}, CAMERA_CHASE, options->camera},
        [PREFER_LAPS] = {{"laps", 1, MAX_LAPS, NULL}, FIRST_LAPS, options->laps},
        [PREFER_BOTS] = {{"bots", 0, MAX_SEATS - 1, NULL}, FIRST_BOTS, options->bots},
        [PREFER_SKILL] = {{"skill", 0, SKILL_COUNT - 1, skill_names}, SKILL_NORMAL, options->skill},
        [PREFER_PRESET] = {{"preset", 0, PRESET_COUNT - 1, preset_names}, first_preset, options->preset},
        [PREFER_CONTROLS_SHOWN] = {{"controls_shown", 0, UINT8_MAX, NULL}, 0, OPTION_UNSET},
        [PREFER_MOTION_BLUR] = {{"motion_blur", 0, 1, NULL}, 1, OPTION_UNSET},
        [PREFER_VOLUMES +
            VOLUME_MASTER] = {{"master_volume", 0, VOLUME_FULL, NULL}, FIRST_VOLUME, OPTION_UNSET},
        [PREFER_VOLUMES +
            VOLUME_ENGINES] = {{"engines_volume", 0, VOLUME_FULL, NULL}, FIRST_VOLUME, OPTION_UNSET},
        [PREFER_VOLUMES +
            VOLUME_EFFECTS] = {{"effects_volume", 0, VOLUME_FULL, NULL}, FIRST_VOLUME, OPTION_UNSET},
        [PREFER_VOLUMES +
            VOLUME_AMBIENCE] = {{"ambience_volume", 0, VOLUME_FULL, NULL}, FIRST_VOLUME, OPTION_UNSET},
        [PREFER_VOLUMES +
            VOLUME_MUSIC] = {{"music_volume", 0, VOLUME_FULL, NULL}, FIRST_VOLUME, OPTION_UNSET},
    };
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        preferences->fields[i] = rows[i].field;
        preferences->stored[i] = rows[i].first;
    }
    PreferredTexts *texts = &preferences->texts;
    const char *user = getenv("USER");
    *texts = (PreferredTexts){0};
    text_copy(texts->name, sizeof texts->name, user && user[0] ? user : "Player");
    SettingsFile *file = &preferences->file;
    *file = (SettingsFile){.fields = preferences->fields,
                           .field_count = PREFERENCE_COUNT,
                           .texts = {{"name", texts->name, sizeof texts->name},
                                     {"address", texts->address, sizeof texts->address}},
                           .left_alone = true};
    bool loaded = file_player_path(FOLDER_CONFIG, "settings.json", file->path, error) &&
                  settings_load(file, preferences->stored, error);
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        preferences->values[i] = rows[i].given == OPTION_UNSET ? preferences->stored[i] : rows[i].given;
        preferences->seen[i] = preferences->values[i];
    }
    preferences->stored_texts = *texts;
    return loaded;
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
