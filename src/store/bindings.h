// controls.json: how each model of device is set up, and each player's aids. The caller supplies the words.
#pragma once

#include "store/document.h"
#include "store/settings.h"

enum {
    BINDINGS_VERSION = 1,
    BINDINGS_MAX_DEVICES = 48,
    BINDINGS_MAX_ACTIONS = 64,
    BINDINGS_SLOTS = 2,
    BINDINGS_MAX_AXES = 16,
    BINDINGS_MAX_TUNING = 16,
    BINDINGS_PLAYERS = 4,
    BINDINGS_MAX_AIDS = 8,
    BINDINGS_AXIS_END = 32767,
};

typedef struct {
    const char *const *kinds, *const *aids;
    const char *actions[BINDINGS_MAX_ACTIONS];
    SettingField tuning[BINDINGS_MAX_TUNING];
    int kind_count, aid_count, action_count, tuning_count;
    // Whether a device of that kind has such a key, button or axis.
    bool (*has_source)(int kind, const char *text);
} BindingWords;

// What is not `given` keeps its default.
typedef struct {
    int kind;
    char guid[40], name[64];
    struct {
        bool given;
        char sources[BINDINGS_SLOTS][32]; // empty for none
    } actions[BINDINGS_MAX_ACTIONS];
    struct {
        bool given;
        int low, rest, high;
    } axes[BINDINGS_MAX_AXES];
    struct {
        bool given;
        int value;
    } tuning[BINDINGS_MAX_TUNING];
} SavedDevice;

typedef struct {
    SavedDevice devices[BINDINGS_MAX_DEVICES];
    int device_count;
    bool aids[BINDINGS_PLAYERS][BINDINGS_MAX_AIDS];
} Bindings;

// `bindings` comes with the default aids and no devices, and is of no use unless the state is sound.
DocumentState bindings_load(const char *path, const BindingWords *words, Bindings *bindings, Error *error);
bool bindings_save(const char *path, const BindingWords *words, const Bindings *bindings, Error *error);
