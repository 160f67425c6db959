// What the player has chosen. The command line overrides the saved choices without changing them.
#pragma once

#include "app/options.h"
#include "audio/soundscape.h"
#include "store/settings.h"

typedef enum {
    PREFER_CAR,
    PREFER_PAINT,
    PREFER_CAMERA,
    PREFER_LAPS,
    PREFER_BOTS,
    PREFER_SKILL,
    PREFER_PRESET,
    PREFER_MOTION_BLUR,
    PREFER_CONTROLS_SHOWN, // a bit for each DeviceKind that a race has explained
    PREFER_VOLUMES,        // the first of them, in the order of Volume
    PREFERENCE_COUNT = PREFER_VOLUMES + VOLUME_COUNT
} Preference;

enum { TYPED_ADDRESS_SIZE = 128 };

typedef struct {
    char name[NAME_SIZE];
    char address[TYPED_ADDRESS_SIZE]; // the last that was typed and tried
} PreferredTexts;

typedef struct {
    int values[PREFERENCE_COUNT]; // in force; the screens change these
    int seen[PREFERENCE_COUNT];   // `values` at the last load or save
    int stored[PREFERENCE_COUNT];
    PreferredTexts texts, stored_texts;
    SettingField fields[PREFERENCE_COUNT];
    SettingsFile file;
} Preferences;

// Always leaves usable values. False means that there is something to tell the player.
bool preferences_load(Preferences *preferences, const Options *options, Preset first_preset, Error *error);
// Writes the file if the player has changed anything, or if there is none yet.
bool preferences_save(Preferences *preferences, Error *error);
