#include "app/controls_file.h"

#include "core/text.h"

#include <string.h>

static_assert(+MAX_PROFILES == +BINDINGS_MAX_DEVICES && +MAX_ACTIONS == +BINDINGS_MAX_ACTIONS &&
                  +BINDINGS_PER_ACTION == +BINDINGS_SLOTS && +MAX_AXES == +BINDINGS_MAX_AXES &&
                  +TUNE_COUNT <= +BINDINGS_MAX_TUNING && +INPUT_MAX_PLAYERS == +BINDINGS_PLAYERS &&
                  +AID_COUNT <= +BINDINGS_MAX_AIDS,
              "the file holds all that can be set");

static const char *const kind_keys[DEVICE_KIND_COUNT] = {"keyboard", "keyboard_left", "keyboard_right", "pad",
                                                         "joystick"};
static const char *const aid_keys[AID_COUNT] = {"manual_gears", "traction_control", "abs", "drift_assist"};

static bool has_source(int kind, const char *text) {
    return source_from_text(kind, text).type != SOURCE_NONE;
}

static BindingWords words_of_the_game(void) {
    BindingWords words = {.kinds = kind_keys,
                          .aids = aid_keys,
                          .kind_count = DEVICE_KIND_COUNT,
                          .aid_count = AID_COUNT,
                          .action_count = action_table_size,
                          .tuning_count = TUNE_COUNT,
                          .has_source = has_source};
    for (int i = 0; i < action_table_size; i++) {
        words.actions[i] = action_table[i].key;
    }
    for (int i = 0; i < TUNE_COUNT; i++) {
        words.tuning[i] =
            (SettingField){.key = tune_specs[i].key, .low = tune_specs[i].low, .high = tune_specs[i].high};
    }
    return words;
}

// A file may be older than these actions, whose defaults must not double what the player chose for another.
static void yield_defaults(const SavedDevice *saved, DeviceProfile *profile) {
    Controls newer = CONTROL_USE_ITEM | controls_in_group(ACTIONS_TAG);
    for (int i = 0; i < action_table_size; i++) {
        const ControlAction *action = &action_table[i];
        Controls rivals = controls_heeded(action->when) & ~action->control;
        for (int slot = 0; slot < BINDINGS_PER_ACTION && action->control & newer && !saved->actions[i].given;
             slot++) {
            if (profile_controls(profile, profile->bindings[i][slot], true) & rivals) {
                profile->bindings[i][slot] = (InputSource){0};
            }
        }
    }
}

static void apply(const SavedDevice *saved, DeviceProfile *profile) {
    for (int i = 0; i < action_table_size; i++) {
        for (int slot = 0;
             slot < BINDINGS_PER_ACTION && saved->actions[i].given && profile_has_action(profile, i);
             slot++) {
            profile->bindings[i][slot] = source_from_text(profile->kind, saved->actions[i].sources[slot]);
        }
    }
    for (int i = 0; i < MAX_AXES && profile->kind == DEVICE_JOYSTICK; i++) {
        if (saved->axes[i].given) {
            profile->travels[i] = (Travel){saved->axes[i].low, saved->axes[i].rest, saved->axes[i].high};
        }
    }
    for (int i = 0; i < TUNE_COUNT; i++) {
        if (saved->tuning[i].given && profile_has_tune(profile, i)) {
            profile->tuning[i] = saved->tuning[i].value;
        }
    }
    yield_defaults(saved, profile);
}

static void describe(const DeviceProfile *profile, SavedDevice *saved) {
    saved->kind = profile->kind;
    text_copy(saved->guid, sizeof saved->guid, profile->id);
    text_copy(saved->name, sizeof saved->name, profile->name);
    for (int i = 0; i < action_table_size; i++) {
        saved->actions[i].given = profile_has_action(profile, i);
        for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
            text_copy(saved->actions[i].sources[slot], sizeof saved->actions[i].sources[slot],
                      source_text(profile->kind, profile->bindings[i][slot]).text);
        }
    }
    for (int i = 0; i < MAX_AXES; i++) {
        saved->axes[i].given = profile_is_calibrated(profile, i);
        saved->axes[i].low = profile->travels[i].low;
        saved->axes[i].rest = profile->travels[i].rest;
        saved->axes[i].high = profile->travels[i].high;
    }
    for (int i = 0; i < TUNE_COUNT; i++) {
        saved->tuning[i].given = profile_has_tune(profile, i);
        saved->tuning[i].value = profile->tuning[i];
    }
}

// A device that is as it came is left out, so that it gains from better defaults in a later version.
static void describe_all(const Devices *devices, Bindings *bindings) {
    memset(bindings, 0, sizeof *bindings);
    for (int i = 0; i < devices->profile_count; i++) {
        if (!profile_is_default(&devices->profiles[i])) {
            describe(&devices->profiles[i], &bindings->devices[bindings->device_count++]);
        }
    }
    for (int player = 0; player < INPUT_MAX_PLAYERS; player++) {
        memcpy(bindings->aids[player], devices->aids[player], sizeof devices->aids[player]);
    }
}

bool controls_file_load(ControlsFile *file, Devices *devices, Error *error) {
    BindingWords words = words_of_the_game();
    Bindings *found = &file->current;
    describe_all(devices, found);
    DocumentState state = file_player_path(FOLDER_CONFIG, "controls.json", file->path, error)
                              ? bindings_load(file->path, &words, found, error)
                              : DOCUMENT_LEFT_ALONE;
    file->left_alone = state == DOCUMENT_LEFT_ALONE;
    if (state == DOCUMENT_READ) {
        for (const SavedDevice *saved = found->devices; saved < found->devices + found->device_count;
             saved++) {
            apply(saved, devices_profile(devices, saved->kind, saved->guid, saved->name, false));
        }
        for (int player = 0; player < INPUT_MAX_PLAYERS; player++) {
            memcpy(devices->aids[player], found->aids[player], sizeof devices->aids[player]);
        }
    }
    describe_all(devices, &file->stored);
    return document_is_sound(state);
}

bool controls_file_save(ControlsFile *file, const Devices *devices, Error *error) {
    describe_all(devices, &file->current);
    // Both were zeroed whole, padding included.
    if (file->left_alone || memcmp((char *)&file->current, (char *)&file->stored, sizeof file->stored) == 0) {
        return true;
    }
    describe_all(devices, &file->stored); // even if it fails, which is then told once and not on every screen
    BindingWords words = words_of_the_game();
    return bindings_save(file->path, &words, &file->stored, error);
}
